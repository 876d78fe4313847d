"""The Check tab's editor, which takes pasted text, dropped files and offers."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor

from readlevel_gui.errors import UnreadableError
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.marked_text import MarkedText
from readlevel_gui.gui.offsets import QtOffsets
from readlevel_gui.gui.widgets import tell
from readlevel_gui.rewriting.edits import Edit
from readlevel_gui.text.limits import refuse_long_text
from readlevel_gui.text.unwrapping import unwrapped

_AS_TYPED = "application/x-readlevel-text"  # With its line breaks, for pasting back here.
_OWN_KEYS = (QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.SelectAll)


def local_path(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class Editor(MarkedText):
    path_dropped = Signal(Path)
    pasted_whole = Signal()  # All that the editor holds came from one paste.

    def __init__(self, choices: Choices, name: str = "Text to check") -> None:
        super().__init__(choices, name)
        self.setPlaceholderText("Paste or type a text here, or drop a file.")

    def selected_text(self) -> str:
        return self.textCursor().selection().toPlainText()

    def make_edits(self, text: str, edits: Sequence[Edit], cursor_at: int) -> None:
        """As one step of Undo, and only if the editor still holds `text`."""
        if text != self.toPlainText():
            return
        at, cursor = QtOffsets(text), self.textCursor()
        cursor.beginEditBlock()
        for edit in reversed(edits):
            cursor.setPosition(at(edit.start))
            cursor.setPosition(at(edit.end), QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(edit.new)
        cursor.endEditBlock()
        cursor.setPosition(at(cursor_at))
        self.setTextCursor(cursor)

    def event(self, event: QEvent) -> bool:
        # When read-only, Qt leaves Copy to the menu, which would copy from the other editor.
        is_shortcut = event.type() == QEvent.Type.ShortcutOverride
        if is_shortcut and isinstance(event, QKeyEvent) and any(map(event.matches, _OWN_KEYS)):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Alt+1 applies an offer. With none on show, X11 would have it type a "1".
        if event.modifiers() != Qt.KeyboardModifier.AltModifier or not event.text().isdigit():
            super().keyPressEvent(event)

    def createMimeDataFromSelection(self) -> QMimeData:
        """Plain paragraphs, which take the look of the document that she pastes them into."""
        # Qt's own object, emptied: one made in Python can outlive it, and crash on the way out.
        data = super().createMimeDataFromSelection()
        selected = data.text()
        data.clear()
        data.setText(unwrapped(selected))
        data.setData(_AS_TYPED, selected.encode(errors="replace"))
        return data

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
        is_whole = starts_the_text and self.textCursor().selectionEnd() == (
            self.document().characterCount() - 1
        )
        if source.hasFormat(_AS_TYPED):
            self.insertPlainText(bytes(source.data(_AS_TYPED).data()).decode(errors="replace"))
            self.ensureCursorVisible()
        else:
            super().insertFromMimeData(source)
        if is_whole:
            self.pasted_whole.emit()
        if starts_the_text:  # She reads from the top, but Qt is about to scroll to the cursor.
            QTimer.singleShot(0, self, lambda: self.verticalScrollBar().setValue(0))
