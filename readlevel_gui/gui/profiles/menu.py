"""The Profile menu."""

from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMenu, QWidget

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.jobs import Job
from readlevel_gui.gui.profiles.labels import LabelsDialog
from readlevel_gui.gui.widgets import confirm, tell, with_suffix_if_free
from readlevel_gui.storage.profile_file import SUFFIX, write_profile
from readlevel_gui.storage.profiles import ProfileError
from readlevel_gui.workflows.reports.wording import counted

_FILES = f"ReadLevel profiles (*{SUFFIX})"


class ProfileMenu(QMenu):
    reported = Signal(str)  # Good news, which needs no answer.

    def __init__(self, window: QWidget, choices: Choices) -> None:
        super().__init__("&Profile", window)
        self._window, self._choices, self._keeper = window, choices, choices.profiles
        self.show_labels = self.addAction("My &labels…", "Ctrl+L", lambda: self.labels.show())
        self.undo = self.addAction("&Undo the last retraining…", self._undo)
        self.addSeparator()
        self.new = self.addAction("&New profile…", self._start_empty)
        self.rename = self.addAction("&Rename…", self._rename)
        self.delete = self.addAction("&Delete…", self._delete)
        self.addSeparator()
        self.addAction("&Import…", self._choose_file)
        self.export = self.addAction("&Export…", self._ask_about_texts)
        self._keeper.changed.connect(self._follow_profile)
        self._keeper.failed.connect(lambda why: tell(window, why))
        self._follow_profile()

    @cached_property
    def labels(self) -> LabelsDialog:
        return LabelsDialog(self._window, self._choices)

    def import_file(self, path: Path) -> None:
        self._keeper.import_file(path, partial(self.report_in_use, "imported"))

    def report_in_use(self, how: str) -> None:
        self.reported.emit(
            f"{self._name} is {how}, and Check and Folder now follow its levels. "
            "To go back, choose Standard under “Who is reading?”."
        )

    @property
    def _name(self) -> str:
        return self._keeper.current.name if self._keeper.current else ""

    def _follow_profile(self) -> None:
        for action in (self.rename, self.delete, self.export):
            action.setEnabled(bool(self._name))
        self.undo.setEnabled(False)
        with suppress(ProfileError):
            self.undo.setEnabled(bool(self._name) and self._keeper.store.can_undo(self._name))

    def _undo(self) -> None:
        question = f"Undo the last retraining of {self._name}?"
        detail = "The profile goes back to what it was before. Your corrections are kept."
        confirm(self._window, question, detail, {"Undo it": self._keeper.undo_training})

    def _start_empty(self) -> None:
        prompt = "It starts as the standard one, and learns from your corrections.\nName:"
        name, is_given = QInputDialog.getText(self._window, "New profile", prompt)
        if is_given:
            self._keeper.start_empty(name)

    def _rename(self) -> None:
        name, is_given = QInputDialog.getText(self._window, "Rename", "Name:", text=self._name)
        if is_given:
            self._keeper.rename(name)

    def _delete(self) -> None:
        labels = counted(len(self._keeper.current.labels) if self._keeper.current else 0, "label")
        question = f"Delete {self._name}, with its {labels}?"
        detail = "This cannot be undone. Your files are untouched."
        confirm(self._window, question, detail, {"Delete": self._keeper.delete})

    def _choose_file(self) -> None:
        start = self._choices.settings.last_folder
        if chosen := QFileDialog.getOpenFileName(self._window, "Import", start, _FILES)[0]:
            self.import_file(Path(chosen))

    def _ask_about_texts(self) -> None:
        detail = (
            "It grades the same either way. Without them, the file holds none of their words or "
            "file names. Leave them out if they are students' work, or not yours to share."
        )
        answers = {
            "Without the texts": partial(self._export, False),
            "With the texts": partial(self._export, True),
        }
        confirm(self._window, "Put the labelled texts in the file?", detail, answers)

    def _export(self, with_texts: bool) -> None:
        name, store = self._name, self._keeper.store
        stem = "".join(letter for letter in name if letter not in '\\/:*?"<>|')
        suggested = str(Path(self._choices.settings.last_folder, stem + SUFFIX))
        chosen, _ = QFileDialog.getSaveFileName(self._window, "Export", suggested, _FILES)
        if not (path := with_suffix_if_free(self._window, chosen, SUFFIX)):
            return

        self._choices.remember_folder(path)

        def write(_: Job) -> None:
            write_profile(path, store.load(name), store.texts(name) if with_texts else None)

        sharing = "A colleague can drop it on her ReadLevel window."
        self._keeper.run(write, lambda _: self.reported.emit(f"Saved {path.name}. {sharing}"))
