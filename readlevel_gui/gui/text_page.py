"""Text set as a page: a reading face, a comfortable measure, and headings as headings."""

from collections.abc import Iterator, Sequence
from typing import cast

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QResizeEvent, QTextBlock, QTextCursor, QTextLayout, QTextLine, QWheelEvent
from PySide6.QtWidgets import QPlainTextEdit

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.theme import reading_font

GUTTER = 32  # Pixels around the text, where the margin's marks stand.
READING_SIZE = 1.3
_ZOOM_STEP = 1.1
_TITLE, _SUBHEADING = 1.45, 1.12
_MEASURE = 35  # The longest line, in ems: about 70 characters.
_INK_HEIGHT = 0.84  # Of a line, so that the tints of two lines do not touch.
_WHOLE_BLOCK = 1_000_000


class TextPage(QPlainTextEdit):
    def __init__(self, choices: Choices, name: str, size: float = READING_SIZE) -> None:
        super().__init__()
        self._choices, self._size = choices, size
        self._headings: list[QTextCursor] = []
        self._has_title = False
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(GUTTER)
        self.clear()  # Qt counts the margin as an edit, and then would not report her first.
        self.document().setModified(False)
        choices.display_changed.connect(self._follow_zoom)
        self._follow_zoom()

    def set_headings(self, starts: Sequence[int], has_title: bool) -> None:
        """Only their layout changes, so that it is neither an edit nor a step of Undo."""
        blocks = [
            block for start in starts if (block := self.document().findBlock(start)).isValid()
        ]
        kept = {block.position() for block in blocks}
        for cursor in self._headings:
            if cursor.block().position() not in kept:
                self._set_type(cursor.block(), None)
        self._headings, self._has_title = [QTextCursor(block) for block in blocks], has_title
        for number, cursor in enumerate(self._headings):
            cursor.setKeepPositionOnInsert(True)
            self._set_type(cursor.block(), _TITLE if has_title and not number else _SUBHEADING)

    def boxes(self, start: int, end: int) -> Iterator[QRectF]:
        """One for each line of a stretch, in the viewport."""
        block = self.document().findBlock(start)
        while block.isValid() and block.position() < end:
            layout, at = block.layout(), block.position()
            origin = self.blockBoundingGeometry(block).translated(self.contentOffset()).topLeft()
            first, last = max(0, start - at), min(end - at, block.length() - 1)
            while first < last and (line := layout.lineForTextPosition(first)).isValid():
                stop = min(last, line.textStart() + line.textLength())
                left, right = (_x(line, position) for position in (first, stop))
                right = min(right, line.naturalTextRect().right())
                inset = (1 - _INK_HEIGHT) * line.height()
                box = QRectF(left, line.y() + 0.7 * inset, right - left, line.height() - inset)
                yield box.normalized().translated(origin)
                first = max(stop, first + 1)
            block = block.next()

    def reveal_down_to(self, position: int) -> None:
        """Scroll until `position` shows, as far as the cursor can stay in view."""
        self.ensureCursorVisible()
        end, bar = self.textCursor(), self.verticalScrollBar()
        end.setPosition(min(position, self.document().characterCount() - 1))
        while (
            self.cursorRect(end).bottom() >= self.viewport().height()
            and self.cursorRect().top() > 2 * self.cursorRect().height()
            and bar.value() < bar.maximum()
        ):
            bar.setValue(bar.value() + bar.singleStep())

    def _follow_zoom(self) -> None:
        self.setFont(reading_font(self._size * _ZOOM_STEP**self._choices.settings.zoom))
        self.set_headings([cursor.position() for cursor in self._headings], self._has_title)
        self._keep_measure()

    def _keep_measure(self) -> None:
        wanted = _MEASURE * self.fontInfo().pixelSize() + 2 * GUTTER
        side = max(0, (self.width() - self.verticalScrollBar().sizeHint().width() - wanted) // 2)
        if side != self.viewportMargins().left():
            self.setViewportMargins(side, 0, side, 0)

    def _set_type(self, block: QTextBlock, size: float | None) -> None:
        look = QTextLayout.FormatRange()
        look.start, look.length = 0, _WHOLE_BLOCK
        font = reading_font(1, bold=True)
        font.setPointSizeF(self.font().pointSizeF() * (size or 1))
        look.format.setFont(font)
        if [old.format.font() for old in block.layout().formats()] != [font] * bool(size):
            block.layout().setFormats([look] * bool(size))
            self.document().markContentsDirty(block.position(), block.length())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QWheelEvent):  # Beside the text, where Qt would ignore it.
            self.wheelEvent(event)
            return True
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:  # A new theme brings the first font back.
            self._follow_zoom()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        elif turn := event.angleDelta().y():
            self._choices.set_zoom(self._choices.settings.zoom + (1 if turn > 0 else -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keep_measure()


def _x(line: QTextLine, position: int) -> float:
    return cast(tuple[float, int], line.cursorToX(position))[0]
