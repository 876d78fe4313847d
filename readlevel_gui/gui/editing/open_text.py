"""Which file the editor holds, and opening and saving it without losing anything."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox

from readlevel_gui.errors import SaveError
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.widgets import message_box, tell, with_suffix_if_free
from readlevel_gui.storage.drafts import Draft
from readlevel_gui.storage.saving import saving

_Button = QMessageBox.StandardButton
_PLAIN = ".txt"


class OpenText(QObject):
    replaced = Signal()  # The editor holds another text.
    renamed = Signal()

    def __init__(self, editor: Editor, choices: Choices, worker: Worker) -> None:
        super().__init__(editor)
        self._editor, self._choices = editor, choices
        self.name = ""
        self.path: Path | None = None
        self.warning: str | None = None  # About parts of the file that were not read.
        self.original = ""  # The text as it was opened or pasted. Empty if she typed it.
        self._opening = Path()
        self.reading = Lane(worker, self)
        self.reading.failed.connect(self._report_unread)

    def start(self, text: str = "", name: str = "") -> None:
        self.reading.cancel()
        self._replace(text, None, name, None)

    def open(self, path: Path) -> None:
        self._opening = path
        self.reading.start(
            lambda job: job.bench.read(path),
            lambda read: self._replace(read.text, path, path.name, read.warning),
        )

    def restore(self, draft: Draft) -> bool:
        """It comes back unsaved and with no path, since its file may have changed meanwhile."""
        self.reading.cancel()
        if not self._replace(draft.text, None, draft.name, None, draft.original):
            return False
        self._editor.document().setModified(True)
        return True

    def save(self) -> bool:
        """Only plain text is saved in place: any other file has pictures or layout that we lack."""
        if self.path and self.path.suffix.lower() == _PLAIN:
            return self._write(self.path)
        return self.save_as()

    def save_as(self) -> bool:
        suggested = self.path or Path(self._choices.settings.last_folder, self.name or "Text")
        chosen, _ = QFileDialog.getSaveFileName(
            self._editor, "Save as text", str(suggested.with_suffix(_PLAIN)), "Plain text (*.txt)"
        )
        path = with_suffix_if_free(self._editor, chosen, _PLAIN)
        return path is not None and self._write(path)

    def may_discard(self) -> bool:
        if not self._editor.document().isModified() or self._editor.document().isEmpty():
            return True
        box = message_box(self._editor, "Save your changes to this text?")
        box.setIcon(QMessageBox.Icon.Question)
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        answer = box.exec()
        box.deleteLater()
        return self.save() if answer == _Button.Save else answer == _Button.Discard

    def _replace(
        self, text: str, path: Path | None, name: str, warning: str | None, original: str = ""
    ) -> bool:
        if not self.may_discard():
            return False
        self._editor.setPlainText(text)
        self.original = original or self._editor.toPlainText()
        self.warning = warning
        self._rename(path, name)
        self.replaced.emit()
        return True

    def _write(self, path: Path) -> bool:
        try:
            with saving(path) as file:
                file.write(self._editor.toPlainText().encode(errors="replace"))
        except SaveError as error:
            tell(self._editor, str(error), "Your text is still here. Try another folder.")
            return False
        self._rename(path, path.name)
        return True

    def _rename(self, path: Path | None, name: str) -> None:
        self.path, self.name = path, name
        self._editor.document().setModified(False)
        if path:
            self._choices.remember(path)
        self.renamed.emit()

    def _report_unread(self, reason: str) -> None:
        tell(self._editor, f"{self._opening.name} could not be opened.", reason)
