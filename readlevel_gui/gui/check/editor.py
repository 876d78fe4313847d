"""The Check tab's editor, which takes pasted text and dropped files."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer, Signal

from readlevel_gui.errors import UnreadableError
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.marked_text import MarkedText
from readlevel_gui.gui.widgets import tell
from readlevel_gui.text.limits import refuse_long_text


def local_path(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class Editor(MarkedText):
    path_dropped = Signal(Path)

    def __init__(self, choices: Choices) -> None:
        super().__init__(choices, "Text to check")
        self.setPlaceholderText("Paste or type a text here, or drop a file.")

    def selected_text(self) -> str:
        return self.textCursor().selection().toPlainText()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return local_path(source) is not None or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if path := local_path(source):
            self.path_dropped.emit(path)
            return
        try:
            refuse_long_text(source.text())
        except UnreadableError as error:
            tell(self, "That could not be pasted.", str(error))
            return
        starts_the_text = self.textCursor().selectionStart() == 0
        super().insertFromMimeData(source)
        if starts_the_text:  # She reads from the top, but Qt is about to scroll to the cursor.
            QTimer.singleShot(0, self, lambda: self.verticalScrollBar().setValue(0))
