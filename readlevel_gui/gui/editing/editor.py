"""The Check tab's editor, which takes pasted text, pictures, dropped files and offers."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QKeyEvent, QKeySequence, QMouseEvent, QTextCursor

from readlevel_gui.errors import UnreadableError
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.marked_text import MarkedText
from readlevel_gui.gui.marks import Mark
from readlevel_gui.gui.offsets import QtOffsets
from readlevel_gui.gui.theme import GAP, SMALL, scaled_font
from readlevel_gui.gui.widgets import Button, tell
from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.source import HER_CHOICE, OTHER_PASSAGES
from readlevel_gui.rewriting.edits import Edit
from readlevel_gui.text.document import LeftOut
from readlevel_gui.text.limits import refuse_long_text
from readlevel_gui.text.spans import Span
from readlevel_gui.text.unwrapping import unwrapped

_AS_TYPED = "application/x-readlevel-text"  # With its line breaks, for pasting back here.
_LIGHTLY_PACKED = 85  # Qt's "quality" of a PNG. It loses nothing, and is quick.
_PROSE = (HER_CHOICE, OTHER_PASSAGES, Role.OTHER_PAGES)
_OWN_KEYS = (QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.SelectAll)


def local_path(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


class Editor(MarkedText):
    path_dropped = Signal(Path)
    pasted_whole = Signal()  # All that the editor holds came from one paste.
    picture_pasted = Signal(object)  # The bytes of a PNG file.
    leave_out_wanted = Signal(int, int)
    put_back_wanted = Signal(int, int)  # A stretch that was left out.

    def __init__(self, choices: Choices, name: str = "Text to check") -> None:
        super().__init__(choices, name)
        self.setPlaceholderText("Paste or type a text here, or drop a file.")
        self._pointed_at: Mark | None = None
        self.put_back = Button("Put back", "plus", tip="Count this part in the grade.")
        self.put_back.setParent(self.viewport())
        self.put_back.setFont(scaled_font(SMALL))
        self.put_back.setCursor(Qt.CursorShape.PointingHandCursor)
        self.put_back.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The Edit menu is the keyboard's way.
        self.put_back.hide()
        self.put_back.clicked.connect(self._ask_to_put_back)
        self.textChanged.connect(self.put_back.hide)
        self.verticalScrollBar().valueChanged.connect(self.put_back.hide)
        self.viewport().setMouseTracking(True)

    def selected_span(self) -> Span:
        return self._span(self.textCursor().selectionStart(), self.textCursor().selectionEnd())

    def part_to_put_back(self) -> tuple[int, int] | None:
        """In Qt's offsets: a selection with both ends in dimmed text, or the part at the cursor."""
        ends = self.textCursor().selectionStart(), self.textCursor().selectionEnd()
        first, last = map(self._restorable_at, ends)
        if first is None or last is None:
            return None
        return ends if ends[0] < ends[1] else (first.start, first.end)

    def toggle_part(self) -> None:
        """Put back what the cursor is in, or else leave the selection out."""
        cursor, part, selected = self.textCursor(), self.part_to_put_back(), self.selected_span()
        cursor.clearSelection()
        self.setTextCursor(cursor)
        if part:
            self.put_back_wanted.emit(*self._span(*part))
        elif selected[0] < selected[1]:
            self.leave_out_wanted.emit(*selected)

    def paste_afresh(self) -> None:
        self.setFocus()
        if self.canPaste():
            self.paste()
        else:
            tell(self, "There is nothing to paste.", "Copy a text or a picture of one first.")

    def selected_text(self) -> str:
        return self.textCursor().selection().toPlainText()

    def as_paragraphs(self, text: str, start: int = 0) -> str:
        """Its text from `start`, with broken lines joined. Options and the like keep theirs."""
        at = QtOffsets(text)
        parts = [
            LeftOut(at.back(max(0, begin - start)), min(len(text), at.back(end - start)), part.what)
            for begin, end, _, part, *_ in self.left_out_between(start, start + at(len(text)))
            if isinstance(part, LeftOut) and part.what not in _PROSE
        ]
        return unwrapped(text, parts)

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

    def _span(self, start: int, end: int) -> Span:
        at = QtOffsets(self.toPlainText())
        return at.back(start), at.back(end)

    def _restorable_at(self, position: int) -> Mark | None:
        mark = self.left_out_at(position)
        is_ours = mark and isinstance(mark.subject, LeftOut) and mark.subject.what != OTHER_PASSAGES
        return mark if is_ours and not self.isReadOnly() else None

    def _ask_to_put_back(self) -> None:
        self.put_back.hide()
        if mark := self._pointed_at:
            self.put_back_wanted.emit(*self._span(mark.start, mark.end))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """The button stays while she travels along its line to it."""
        super().mouseMoveEvent(event)
        place, button = event.position().toPoint(), self.put_back
        cursor = self.cursorForPosition(place)
        if not event.buttons() and (mark := self._restorable_at(cursor.position())):
            self._pointed_at = mark
            button.adjustSize()
            top = self.cursorRect(cursor).center().y() - button.height() // 2
            button.move(self.viewport().width() - button.width() - GAP, top)
            button.show()
        elif not button.y() <= place.y() <= button.geometry().bottom():
            button.hide()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.put_back.hide()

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
        data.setText(self.as_paragraphs(selected, self.textCursor().selectionStart()))
        data.setData(_AS_TYPED, selected.encode(errors="replace"))
        return data

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return (
            source.hasImage() or bool(local_path(source)) or super().canInsertFromMimeData(source)
        )

    def insertFromMimeData(self, source: QMimeData) -> None:
        if path := local_path(source):
            self.path_dropped.emit(path)
            return
        if source.hasImage() and not _has_words(source):
            self.picture_pasted.emit(_as_png(QImage(source.imageData())))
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


def _has_words(data: QMimeData) -> bool:
    """Word offers a picture of copied text, and a browser offers a copied picture's address."""
    text = data.text().strip()
    return bool(text) and not (len(text.split(maxsplit=1)) == 1 and ":" in text)


def _as_png(picture: QImage) -> bytes:
    (file := QBuffer()).open(QBuffer.OpenModeFlag.WriteOnly)
    picture.save(file, "PNG", _LIGHTLY_PACKED)  # type: ignore[call-overload]
    return bytes(file.data().data())
