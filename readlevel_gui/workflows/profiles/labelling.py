"""Measuring the texts that she labels: at first, and again when a release brings new models."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.examples import examples_of, regraded
from readlevel_gui.grading.profile import Example, Label, Profile
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.storage.profile_file import means_a_file, read_profile
from readlevel_gui.storage.profiles import (
    STANDARD_PROFILE,
    ProfileError,
    ProfileStore,
    Texts,
    profiles_path,
)
from readlevel_gui.text.text_key import text_key
from readlevel_gui.workflows.labelled_folder import LabelledFolder
from readlevel_gui.workflows.profiles.training import Training, train

if TYPE_CHECKING:
    from readlevel_gui.workflows.workbench import Workbench


class Labelling:
    """All that is done to profiles with the models' help."""

    def __init__(self, bench: "Workbench") -> None:
        self._bench, self._models = bench, bench.models
        self.store = ProfileStore(profiles_path())

    def train(self, folder: LabelledFolder, progress: Progress = unwatched) -> Training:
        return train(folder, self._models, progress)

    def keep(self, profile: Profile, texts: Texts) -> Profile:
        return self.store.add_training(profile, texts, self._models.release)

    def relabel(self, name: str, texts: Iterable[tuple[str, str, Estimate]], level: str) -> Profile:
        """Each text comes with its title before it, and the standard method's estimate after."""
        labels, kept = [], {}
        for title, text, estimate in texts:
            kept[key := text_key(text)] = text
            labels.append(Label(key, level, self._example(estimate), key, title, True))
        return self.store.add_corrections(name, labels, kept, self._models.release)

    def relabel_files(self, name: str, paths: Sequence[str], level: str) -> Profile:
        texts = []
        for path, text, verdict in list(self._bench.check_files(paths, Criteria())):
            if verdict.estimate is None:
                raise ProfileError(f"Nothing was labelled. {Path(path).name}: {verdict.message}")
            texts.append((Path(path).name, text, verdict.estimate))
        return self.relabel(name, texts, level)

    def bring_up_to_date(self, name: str, progress: Progress = unwatched) -> Profile | None:
        """Measure again what another release measured. None if there was no need."""
        release = self._models.release
        examples = self.store.examples_not_from(name, release)
        for done, (key, old) in enumerate(examples.items()):
            progress(done / len(examples))
            text = self.store.text(name, key)
            estimate = self._bench.check_text(text, Criteria()).estimate if text else None
            examples[key] = self._example(estimate) if estimate else self._regraded(old)
        try:
            return self.store.set_examples(name, examples, release) if examples else None
        except ProfileError:  # On a read-only or full disk it still serves.
            return _with_examples(self.store.load(name), examples)

    def open(self, given: str, progress: Progress = unwatched) -> Profile | None:
        """`given` is a file, or a stored profile's name. The standard one is None."""
        if means_a_file(given):
            profile = read_profile(Path(given))[0]
            return _with_examples(profile, {x.key: self._regraded(x.example) for x in profile.used})
        if given.casefold() == STANDARD_PROFILE.casefold():
            return None
        if name := self.store.find(given):
            return self.bring_up_to_date(name, progress) or self.store.load(name)
        stored = ", ".join([STANDARD_PROFILE, *self.store.names()])
        raise ProfileError(f"{given!r} is not a file, nor one of the stored profiles: {stored}.")

    def _example(self, estimate: Estimate) -> Example:
        standard = self._models.standard
        return examples_of([dict(estimate.features)], standard.scale, standard.grade_map)[0]

    def _regraded(self, example: Example) -> Example:
        return regraded(example, self._models.standard.grade_map)


def _with_examples(profile: Profile, examples: Mapping[str, Example]) -> Profile:
    labels = (one._replace(example=examples.get(one.key, one.example)) for one in profile.labels)
    return replace(profile, labels=tuple(labels))
