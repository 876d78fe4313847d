"""Reading a folder that has one subfolder a level."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from statistics import fmean
from typing import Literal, NamedTuple, Protocol

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.level_names import Band, easiest_first, grade_band
from readlevel_gui.grading.profile import MOST_LEVELS
from readlevel_gui.grading.verdict import Estimate, Status, Verdict
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.text.spans import Span, without
from readlevel_gui.text.text_key import text_key
from readlevel_gui.workflows.discovery import PassedOver, is_picture

MOST_TEXTS = 2000
_LAYOUT = "Make a subfolder for each level, such as Grade 3 and Grade 4, and put its texts in it."


class FolderChecker(Protocol):
    def list_documents(self, path: str, progress: Progress) -> list[str]: ...

    def check_files(
        self, paths: Sequence[str], criteria: Criteria, progress: Progress
    ) -> Generator[tuple[str, str, Verdict]]: ...


class FolderError(ReadLevelError):
    """The folder is not laid out as levels, or is past a limit."""


class LevelledText(NamedTuple):
    path: str
    level: str
    text: str
    estimate: Estimate  # The standard method's.
    story: int = 0  # Versions of one story share it.
    cuts: tuple[Span, ...] = ()  # What was left out.

    @property
    def passage(self) -> str:
        return without(self.text, self.cuts)


class Skipped(NamedTuple):
    path: str
    reason: str  # With what to do about it.
    is_unread: bool = False


@dataclass(frozen=True)
class LabelledFolder:
    path: str
    levels: tuple[str, ...]  # Easiest first. Each has a text.
    order_from: Literal["names", "texts", "teacher"]
    texts: tuple[LevelledText, ...]
    skipped: tuple[Skipped, ...]
    may_be_grades: bool = True  # She may say that "1", "2" and "3" are not.
    passed_over: PassedOver = field(default_factory=PassedOver, compare=False)

    @property
    def bands(self) -> tuple[Band, ...] | None:
        """Each level's grades, if every name is a grade and they are in the grades' order."""
        bands = tuple(filter(None, map(grade_band, self.levels)))
        are_grades = len(bands) == len(self.levels) and bands == tuple(sorted(bands))
        return bands if are_grades and self.may_be_grades else None

    @property
    def counts(self) -> Counter[str]:
        return Counter(text.level for text in self.texts)

    def with_levels(self, levels: Sequence[str]) -> "LabelledFolder":
        """Only these levels, in this order."""
        texts = tuple(text for text in self.texts if text.level in levels)
        is_in_order = list(levels) == [level for level in self.levels if level in levels]
        order_from = self.order_from if is_in_order else "teacher"
        return replace(self, levels=tuple(levels), order_from=order_from, texts=texts)

    def require_two_levels(self) -> None:
        if len(self.levels) < 2:
            found = f"Only {self.levels[0]} has" if self.levels else "No subfolder has"
            raise FolderError(f"{found} texts to learn from, and two levels are needed. {_LAYOUT}")


def read_labelled_folder(
    bench: FolderChecker, folder: str, progress: Progress = unwatched, several_levels: bool = False
) -> LabelledFolder:
    """With `several_levels`, a text may sit under more than one level, as in a study of raters."""
    from readlevel_gui.workflows.stories import story_numbers  # The window need not wait for it.

    paths = bench.list_documents(folder, progress)
    # Only a picture with text is one of the texts, or can make its subfolder a level.
    passed_over, pictures = PassedOver(), [path for path in paths if is_picture(path)]
    share = len(pictures) / max(1, len(paths))
    with closing(bench.check_files(pictures, Criteria(), stage(progress, 0, share))) as checked:
        pictured = [
            (path, text, verdict)
            for path, text, verdict in checked
            if not passed_over.takes(path, verdict.status, verdict.message)
        ]
    paths = sorted([path for path in paths if not is_picture(path)] + [p for p, *_ in pictured])
    level_of = _levels_of(paths, folder)
    skipped = [
        Skipped(path, "It is not in a level's subfolder. Move it into one.")
        for path in paths
        if path not in level_of
    ]
    skipped += _empty_subfolders(folder, paths)
    copies = defaultdict(list)
    documents = [path for path in level_of if not is_picture(path)]
    with closing(bench.check_files(documents, Criteria(), stage(progress, share, 1))) as checked:
        for path, text, verdict in chain(checked, (one for one in pictured if one[0] in level_of)):
            if verdict.estimate:
                found = LevelledText(path, level_of[path], text, verdict.estimate, 0, verdict.cuts)
                copies[text_key(text)].append(found)
            else:
                skipped.append(Skipped(path, verdict.message or "", verdict.status is Status.ERROR))
    sifted = [one for same in copies.values() for one in _sift(same, folder, several_levels)]
    skipped += (one for one in sifted if isinstance(one, Skipped))
    texts = [one for one in sifted if isinstance(one, LevelledText)]
    stories = story_numbers([text.passage for text in texts])
    texts = [text._replace(story=story) for text, story in zip(texts, stories, strict=True)]
    levels, by_names = easiest_first(mean_grades(texts)) if texts else ([], False)
    return LabelledFolder(
        folder,
        tuple(levels),
        "names" if by_names else "texts",
        tuple(texts),
        tuple(sorted(skipped)),
        passed_over=passed_over,
    )


def mean_grades(texts: Iterable[LevelledText]) -> dict[str, float]:
    """How hard the standard method finds each level."""
    grades = defaultdict(list)
    for text in texts:
        grades[text.level].append(text.estimate.grade)
    return {level: fmean(of_level) for level, of_level in grades.items()}


def _levels_of(paths: Sequence[str], folder: str) -> dict[str, str]:
    """Two subfolders that name one level, such as "3rd" and "Grade 3", count as the first."""
    names: dict[Band | str, str] = {}
    level_of = {}
    for path in paths:
        parts = Path(path).relative_to(folder).parts
        if len(parts) > 1 or (parts and os.path.isdir(path)):
            name = _level_name(parts[0])
            level_of[path] = names.setdefault(grade_band(name) or name.casefold(), name)
    for found, most, what in ((level_of, MOST_TEXTS, "texts"), (names, MOST_LEVELS, "levels")):
        if len(found) > most:
            raise FolderError(
                f"This folder has {len(found):,} {what}, and the limit is {most:,}. Choose fewer."
            )
    return level_of


def _level_name(subfolder: str) -> str:
    name = unicodedata.normalize("NFC", subfolder.encode(errors="replace").decode())
    return " ".join(name.split()) or "?"


def _empty_subfolders(folder: str, paths: Sequence[str]) -> Iterator[Skipped]:
    used = {Path(path).relative_to(folder).parts[:1] for path in paths}
    if () in used:  # The folder itself could not be listed.
        raise FolderError("This folder could not be opened. Check that you may read it.")
    for part in Path(folder).iterdir():
        if part.is_dir() and (part.name,) not in used and not part.name.startswith((".", "_")):
            yield Skipped(str(part), "This subfolder has no texts. Add some to make it a level.")


def _sift(
    same: Sequence[LevelledText], folder: str, several_levels: bool
) -> Iterator[LevelledText | Skipped]:
    """What becomes of the files that hold one text."""
    # "Story.txt" is kept before "Story (2).txt".
    first_at = {text.level: text for text in sorted(same, key=lambda text: -len(text.path))}
    for text in same:
        others = [other for level, other in first_at.items() if level != text.level]
        if others and not several_levels:
            name = os.path.relpath(others[0].path, folder)
            reason = f"The same text is under another level, as {name}. Delete the wrong one."
            yield Skipped(text.path, reason)
        elif text is not first_at[text.level]:
            name = os.path.relpath(first_at[text.level].path, folder)
            yield Skipped(text.path, f"It is a duplicate of {name}, which is used. Nothing to do.")
        else:
            yield text
