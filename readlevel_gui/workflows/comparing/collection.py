"""Texts with known levels, from a labelled folder or a corpus file, ready for any method."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.arrays import Ints
from readlevel_gui.grading.level_names import Band, easiest_first, grade_band
from readlevel_gui.grading.measurements import standard_features
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.methods.flesch_kincaid import traditional_features
from readlevel_gui.grading.methods.interface import Sample
from readlevel_gui.grading.profile import MOST_LEVELS
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.reading.files import read_file
from readlevel_gui.reading.source import Source
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.text_key import text_key
from readlevel_gui.training.classifiers.interface import story_folds
from readlevel_gui.workflows.comparing.corpus_file import Row, read_corpus_file
from readlevel_gui.workflows.discovery import is_picture
from readlevel_gui.workflows.labelled_folder import (
    FolderError,
    LabelledFolder,
    read_labelled_folder,
)
from readlevel_gui.workflows.reports.wording import counted
from readlevel_gui.workflows.stories import story_numbers
from readlevel_gui.workflows.workbench import Workbench

MOST_TEXTS, MOST_WORDS = 5000, 1_000_000
FEWEST_STORIES = 3  # A level: one to test on, one to set thresholds by, and one to learn from.


class _Entry(NamedTuple):
    text: str
    level: str
    story: object
    fold: int | None = None
    estimates: Mapping[str, Estimate] = {}


@dataclass(frozen=True)
class LevelledTexts:
    names: tuple[str, ...]  # Of the levels, easiest first.
    samples: Sequence[Sample]
    places: Ints  # Each sample's level, as an index of `names`.
    stories: Ints
    folds: Ints | None = None  # A corpus's own.
    notes: tuple[str, ...] = ()  # What was left out, and why.
    folder: LabelledFolder | None = None  # That they were read from.

    @property
    def bands(self) -> list[Band]:
        """Each level's grades; none unless every level is named for its own grades."""
        bands = [band for name in self.names if (band := grade_band(name))]
        middles = [band.middle for band in bands]
        return bands if len(bands) == len(self.names) and middles == sorted(set(middles)) else []

    def splits(self, count: int | None = None) -> list[tuple[Ints, Ints]]:
        """Texts to learn from and texts to test on. A corpus's folds serve if they are sound."""
        if count is None and self.folds is not None:
            own = [
                (np.flatnonzero(self.folds != fold), np.flatnonzero(self.folds == fold))
                for fold in np.unique(self.folds)
            ]
            if all(self._is_sound(*split) for split in own):
                return own
        return story_folds(self.places, self.stories, count or 5)

    def _is_sound(self, learnt: Ints, held: Ints) -> bool:
        has_every_level = set(self.places[learnt]) == set(self.places)
        return has_every_level and set(self.stories[learnt]).isdisjoint(self.stories[held])


def read_levelled_texts(
    bench: Workbench,
    path: str,
    needs: Collection[str],
    without: Collection[str] = (),
    progress: Progress = unwatched,
) -> LevelledTexts:
    """Each sample gets the estimates of the shipped methods in `needs`."""
    folder = None
    if os.path.isdir(path):
        folder = read_labelled_folder(bench, path, stage(progress, 0, 0.6))
        entries, notes = _of_folder(folder, path)
        progress = stage(progress, 0.6, 1)
    else:
        entries, notes = _of_corpus(Path(path))
    levels = list(dict.fromkeys(entry.level for entry in entries))
    unwanted = {find_level(name, levels) for name in without}
    entries = [entry for entry in entries if entry.level not in unwanted]
    entries = _of_levels_with_enough_stories(entries, notes)
    samples = _samples(entries, bench.models, needs, progress)

    difficulties = defaultdict(list)
    for entry, sample in zip(entries, samples, strict=True):
        formula = traditional_features(sample.body)["flesch_kincaid"]
        grade = entry.estimates[STANDARD].grade if entry.estimates else formula
        difficulties[entry.level].append(grade)
    names, by_names = easiest_first({name: fmean(all_) for name, all_ in difficulties.items()})
    if not by_names:
        notes.append("The levels' names have no order, so it comes from the texts' difficulty.")
    folds = _folds(entries, notes)
    return LevelledTexts(
        tuple(names),
        samples,
        np.array([names.index(entry.level) for entry in entries]),
        np.unique([str(entry.story) for entry in entries], return_inverse=True)[1],
        folds,
        tuple(notes),
        folder,
    )


def read_unlevelled_texts(
    bench: Workbench, path: str, needs: Collection[str], progress: Progress = unwatched
) -> list[Sample]:
    if os.path.isdir(path):
        files = (file for file in bench.list_documents(path) if not is_picture(file))
        texts = [Source(read_file(Path(file))).passage for file in files]
    else:
        texts = [row.text for row in read_corpus_file(Path(path))]
    entries = [_Entry(text, "", None) for text in texts if _has_letters(text)]
    if not entries:
        raise ReadLevelError(f"There are no texts in {Path(path).name}.")
    return _samples(entries, bench.models, needs, progress)


def find_level(typed: str, names: Sequence[str]) -> str:
    wanted = unicodedata.normalize("NFC", typed).casefold()
    for name in names:
        if name.casefold() in (wanted, f"grade {wanted}"):
            return name
    raise FolderError(f"There is no level {typed!r}. The levels are {', '.join(names)}.")


def _of_folder(folder: LabelledFolder, path: str) -> tuple[list[_Entry], list[str]]:
    folder.require_two_levels()
    entries = [
        _Entry(t.passage, t.level, t.story, None, {STANDARD: t.estimate}) for t in folder.texts
    ]
    notes = [f"Left out {os.path.relpath(s.path, path)}: {s.reason}" for s in folder.skipped]
    return entries, notes


def _of_corpus(path: Path) -> tuple[list[_Entry], list[str]]:
    rows = read_corpus_file(path)
    usable = (row for row in rows if row.level and _has_letters(row.text))
    kept = list({text_key(row.text): row for row in usable}.values())
    _refuse_too_much([row.text for row in kept])
    entries = [
        _Entry(row.text, row.level or "", story, row.fold)
        for row, story in zip(kept, _stories(kept), strict=True)
    ]
    dropped = len(rows) - len(kept)
    note = f"Left out {counted(dropped, 'line')} with no level, no words or a repeated text."
    return entries, [note] * bool(dropped)


def _stories(rows: Sequence[Row]) -> list[object]:
    """A text with no group joins that of a text with the same story, if there is one."""
    if all(row.group for row in rows):
        return [row.group for row in rows]
    pairs = list(zip(rows, story_numbers([row.text for row in rows]), strict=True))
    groups = {number: row.group for row, number in pairs if row.group}
    return [row.group or groups.get(number, f"(no group {number})") for row, number in pairs]


def _folds(entries: Sequence[_Entry], notes: list[str]) -> Ints | None:
    """A text with no fold joins its story's, or else the smallest."""
    sizes = Counter(entry.fold for entry in entries if entry.fold is not None)
    if not sizes:
        return None
    if missing := len(entries) - sizes.total():
        notes.append(f"Gave a fold to {counted(missing, 'text')} with none.")
    of_story = {entry.story: entry.fold for entry in entries if entry.fold is not None}
    folds = []
    for entry in entries:
        if (fold := entry.fold) is None:
            fold = of_story.setdefault(entry.story, min(sizes, key=sizes.__getitem__))
            sizes[fold] += 1
        folds.append(fold)
    return np.array(folds)


def _of_levels_with_enough_stories(entries: Sequence[_Entry], notes: list[str]) -> list[_Entry]:
    stories = defaultdict(set)
    for entry in entries:
        stories[entry.level].add(entry.story)
    thin = [level for level, found in stories.items() if len(found) < FEWEST_STORIES]
    if not 2 <= len(stories) - len(thin) <= MOST_LEVELS:
        raise ReadLevelError(
            f"A comparison needs from 2 to {MOST_LEVELS} levels with at least {FEWEST_STORIES} "
            f"different stories each, and this has {len(stories) - len(thin)}."
        )
    notes += (f"Left out {level}: it needs {FEWEST_STORIES} different stories." for level in thin)
    return [entry for entry in entries if entry.level not in thin]


def _samples(
    entries: Sequence[_Entry], models: Models, needs: Collection[str], progress: Progress
) -> list[Sample]:
    _refuse_too_much([entry.text for entry in entries])
    samples = []
    for done, entry in enumerate(entries):
        share = stage(progress, done / len(entries), (done + 1) / len(entries))
        body = analyse(entry.text, models.parser, share).body
        if not body:
            raise ReadLevelError(f"This text has no sentences: {entry.text[:60]!r}")
        estimates = dict(entry.estimates)
        for name in set(needs) - set(estimates):
            features = (
                standard_features(body, models.encoder.rate_text(body))
                if name == STANDARD
                else models.features(name, body)
            )
            estimates[name] = models.method(name).estimate(features)
        samples.append(Sample(entry.text, body, estimates))
    return samples


def _refuse_too_much(texts: Sequence[str]) -> None:
    if len(texts) > MOST_TEXTS or sum(len(text.split()) for text in texts) > MOST_WORDS:
        raise ReadLevelError(
            f"A comparison takes up to {MOST_TEXTS:,} texts and {MOST_WORDS:,} words. Choose fewer."
        )


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))
