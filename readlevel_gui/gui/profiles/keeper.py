"""The profile in use, and the changes to it, which a worker makes one after another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from readlevel_gui.grading.profile import Profile
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.jobs import Job, Lane, Result, Worker
from readlevel_gui.storage.profile_file import read_profile
from readlevel_gui.storage.profiles import ProfileError, ProfileStore, Texts, profiles_path

if TYPE_CHECKING:
    from readlevel_gui.workflows.profiles.labelling import Labelling

FIRST_PROFILE = "My levels"  # Takes the corrections that she makes to the standard one.


class ProfileKeeper(QObject):
    changed = Signal()
    failed = Signal(str)

    def __init__(self, name: str, parent: QObject) -> None:
        super().__init__(parent)
        self.store, self.worker = ProfileStore(profiles_path()), Worker()
        self.current: Profile | None = None  # None is the standard one.
        self.updating = Lane(self.worker, self)
        self.updating.failed.connect(self.failed)
        self._lanes: set[Lane] = set()
        self._choices_made = 0
        self.choose(name or None)

    @property
    def is_busy(self) -> bool:
        return bool(self._lanes) or self.updating.is_busy

    def names(self) -> list[str]:
        try:
            return self.store.names()
        except ProfileError:
            return []  # She is told when she tries to use one.

    def choose(self, name: str | None) -> None:
        """It serves at once. If another release measured its texts, they are measured again."""
        self.updating.cancel()
        self._choices_made += 1
        try:
            self._use(self.store.load(name) if name else None)
        except ProfileError as error:
            self._use(None)
            reason = str(error)
            QTimer.singleShot(0, self, lambda: self.failed.emit(reason))  # At start-up too.
        self._update()

    def relabel_text(self, title: str, text: str, verdict: Verdict, level: str) -> None:
        self._correct(lambda work, name: work.relabel(name, [(title, text, verdict)], level))

    def relabel_files(self, paths: Sequence[str], level: str) -> None:
        self._correct(lambda work, name: work.relabel_files(name, paths, level))

    def change_labels(self, keys: Sequence[str], level: str) -> None:
        self._change_current(lambda name: self.store.change_labels(name, keys, level))

    def delete_labels(self, keys: Sequence[str]) -> None:
        self._change_current(lambda name: self.store.delete_labels(name, keys))

    def undo_training(self) -> None:
        self._change_current(self.store.undo_training)

    def rename(self, new_name: str) -> None:
        self._change_current(lambda name: self.store.rename(name, new_name))

    def delete(self) -> None:
        self._change_current(self.store.delete)

    def start_empty(self, name: str) -> None:
        self._change(lambda _: self.store.add_corrections(self.store.free_name(name), (), {}, ""))

    def keep(self, profile: Profile, texts: Texts, done: Callable[[], object]) -> None:
        self._change(lambda work: work.keep(profile, texts), done)

    def import_file(self, path: Path, done: Callable[[], object]) -> None:
        def add(_: "Labelling") -> Profile:
            profile, texts = read_profile(path)
            named = replace(profile, name=self.store.free_name(profile.name or path.stem))
            return self.store.add_training(named, texts, release="")

        def finish() -> None:
            self._update()
            done()

        self._change(add, finish)

    def run(self, work: Callable[[Job], Result], done: Callable[[Result], object]) -> None:
        """Each piece of work has its own lane, since a newer label must not cancel an older."""
        lane = Lane(self.worker, self)

        def finish(receiver: Callable[[Any], object], outcome: object) -> None:
            self._lanes.discard(lane)
            lane.deleteLater()
            receiver(outcome)

        self._lanes.add(lane)
        lane.failed.connect(lambda why: finish(self.failed.emit, why))
        lane.start(work, lambda outcome: finish(done, outcome))

    def close(self) -> None:
        """What she has asked to save is saved first."""
        self.updating.cancel()
        if self._lanes and not self.worker.is_closed:
            self.worker.submit((is_drained := Event()).set)
            is_drained.wait()
        self.worker.close()

    def _correct(self, correct: Callable[["Labelling", str], Profile]) -> None:
        name = self.current and self.current.name

        def change(work: "Labelling") -> Profile:
            if name and not self.store.find(name):  # Or a new, empty one would take the label.
                raise ProfileError(
                    f"Your label was not saved: another window has renamed or deleted {name}. "
                    "Choose your profile under “Who is reading?”, and give the label again."
                )
            return correct(work, name or self._name_for_corrections())

        self._change(change)

    def _name_for_corrections(self) -> str:
        name = self.store.find(FIRST_PROFILE)
        return (
            name
            if name and not self.store.load(name).names
            else self.store.free_name(FIRST_PROFILE)
        )

    def _change_current(self, change: Callable[[str], Profile | None]) -> None:
        if profile := self.current:
            self._change(lambda _: change(profile.name))

    def _change(
        self,
        change: Callable[["Labelling"], Profile | None],
        done: Callable[[], object] = lambda: None,
    ) -> None:
        choices_made = self._choices_made

        def show(profile: Profile | None) -> None:
            is_current = profile and self.current and profile.name == self.current.name
            if is_current or choices_made == self._choices_made:  # Or she has moved on.
                self._use(profile)
            done()

        self.run(lambda job: change(job.bench.labelling), show)

    def _update(self) -> None:
        if profile := self.current:
            self.updating.start(
                lambda job: job.bench.labelling.bring_up_to_date(profile.name, job.progress),
                lambda updated: self._use(updated) if updated else None,
            )

    def _use(self, profile: Profile | None) -> None:
        self.current = profile
        self.changed.emit()
