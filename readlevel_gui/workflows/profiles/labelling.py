"""Measuring the texts that she labels: at first, and again when a release brings new models."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.examples import examples_of, regraded
from readlevel_gui.grading.profile import Example, Label, Profile
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Estimate, Verdict
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.reading.blocks import FileText
from readlevel_gui.reading.source import Scope, Source
from readlevel_gui.storage.profile_file import means_a_file, read_profile
from readlevel_gui.storage.profiles import (
    STANDARD_PROFILE,
    ProfileError,
    ProfileStore,
    Texts,
    profiles_path,
)
from readlevel_gui.text.spans import Span
from readlevel_gui.workflows.check import check_text
from readlevel_gui.workflows.labelled_folder import LabelledFolder

if TYPE_CHECKING:
    from readlevel_gui.workflows.profiles.training import Training

CheckFiles = Callable[[Sequence[str], Criteria], Iterable[tuple[str, str, Verdict]]]


class Labelling:
    """All that is done to profiles with the models' help."""

    def __init__(self, models: Models, check_files: CheckFiles) -> None:
        self._models, self._check_files = models, check_files
        self.store = ProfileStore(profiles_path())

    def train(self, folder: LabelledFolder, progress: Progress = unwatched) -> "Training":
        from readlevel_gui.workflows.profiles.training import train  # It loads scikit-learn.

        return train(folder, self._models, progress)

    def keep(self, profile: Profile, texts: Texts) -> Profile:
        return self.store.add_training(profile, texts, self._models.release)

    def relabel(self, name: str, texts: Iterable[tuple[str, str, Verdict]], level: str) -> Profile:
        """Each text comes with its title before it, and the standard method's verdict after."""
        labels, kept = [], {}
        for title, text, verdict in texts:
            if verdict.estimate is None:
                raise ProfileError(f"Nothing was labelled. {title}: {verdict.message}")
            key, example = verdict.label_key, self._example(verdict.estimate)
            labels.append(Label(key, level, example, key, title, True, verdict.cuts))
            kept[key] = text
        return self.store.add_corrections(name, labels, kept, self._models.release)

    def relabel_files(self, name: str, paths: Sequence[str], level: str) -> Profile:
        profile = self.store.load(name) if self.store.find(name) else None  # Knows old labels.
        checked = list(self._check_files(paths, Criteria(profile=profile)))
        return self.relabel(name, [(Path(p).name, text, v) for p, text, v in checked], level)

    def bring_up_to_date(self, name: str, progress: Progress = unwatched) -> Profile | None:
        """Measure again what another release measured. None if there was no need."""
        release = self._models.release
        examples = self.store.examples_not_from(name, release)
        for done, (key, old) in enumerate(examples.items()):
            progress(done / len(examples))
            examples[key] = self._measured_again(old, *self.store.stored_text(name, key))
        try:
            return self.store.set_examples(name, examples, release) if examples else None
        except ProfileError:  # On a read-only or full disk it still serves.
            return _with_examples(self.store.load(name), examples)

    def open(self, given: str, progress: Progress = unwatched) -> Profile | None:
        """`given` is a file, or a stored profile's name. The standard one is None."""
        if means_a_file(given):
            return self._of_file(Path(given), progress)
        if given.casefold() == STANDARD_PROFILE.casefold():
            return None
        if name := self.store.find(given):
            return self.bring_up_to_date(name, progress) or self.store.load(name)
        stored = ", ".join([STANDARD_PROFILE, *self.store.names()])
        raise ProfileError(f"{given!r} is not a file, nor one of the stored profiles: {stored}.")

    def _of_file(self, path: Path, progress: Progress) -> Profile:
        """It is opened at every call, so only texts that were measured whole are measured again."""
        profile, examples = read_profile(path)[0], {}
        for done, label in enumerate(profile.used):
            progress(done / len(profile.used))
            text = profile.old_texts.get(label.key, "")
            is_stale = Source.of(text).contents.left_out
            examples[label.key] = self._measured_again(
                label.example, text if is_stale else "", None
            )
        return _with_examples(profile, examples)

    def _measured_again(
        self, old: Example, text: str, left_out: tuple[Span, ...] | None
    ) -> Example:
        """A stored text has lost its styles, so what was left out of it is not looked for again."""
        scope = Scope() if left_out is None else Scope(whole=True, left_out=left_out)
        source = Source(FileText(text), scope)
        estimate = check_text(source, self._models, Criteria()).estimate if text else None
        if estimate is None:
            return regraded(old, self._models.standard.grade_map, self._models.standard.scale)
        return self._example(estimate)

    def _example(self, estimate: Estimate) -> Example:
        standard = self._models.standard
        return examples_of([dict(estimate.features)], standard.scale, standard.grade_map)[0]


def _with_examples(profile: Profile, examples: Mapping[str, Example]) -> Profile:
    labels = (one._replace(example=examples.get(one.key, one.example)) for one in profile.labels)
    return replace(profile, labels=tuple(labels))
