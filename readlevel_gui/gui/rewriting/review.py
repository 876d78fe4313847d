"""The changes that a writer proposes, one at a time, to accept or reject."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.offsets import QtOffsets
from readlevel_gui.gui.rewriting.wording import changed_in_bold
from readlevel_gui.gui.theme import GAP, MARGIN, TIGHT, Tone, reading_font
from readlevel_gui.gui.widgets import Button, Kind, Label, column, row
from readlevel_gui.rewriting.edits import Edit, edited
from readlevel_gui.rewriting.writers.interface import Change
from readlevel_gui.text.spans import Edits
from readlevel_gui.workflows.rewriting.report import TITLES

_LINES = 4  # Of the new wording. The buttons keep their place from one change to the next.


class Review(QWidget):
    active = Signal()  # There are changes now, or no longer.
    accepting = Signal()

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor, self._text, self._index = editor, "", 0
        self.pending: list[Change] = []
        self.title, self.warning, self.preview = Label(bold=True), Label(tone=Tone.BAD), Label()
        self.title.setWordWrap(False)
        self.preview.setTextFormat(Qt.TextFormat.RichText)
        self.preview.setFont(reading_font(1.1))
        self.previous = Button("", "chevron-left", Kind.QUIET, "Previous change")
        self.next = Button("", "chevron-right", Kind.QUIET, "Next change")
        self.accept, self.reject = Button("Accept", "check"), Button("Reject", "x")
        self.accept_all = Button("Accept all", kind=Kind.QUIET, tip="One Undo takes them all back.")
        self.reject_all = Button("Reject all", kind=Kind.QUIET)
        self._page, content = QScrollArea(widgetResizable=True), QWidget()
        column(self.warning, self.preview, None, on=content, gap=TIGHT)
        self._page.setWidget(content)
        self._page.setFrameShape(QFrame.Shape.NoFrame)
        self._page.setAccessibleName("The new wording")
        self._page.setFixedHeight(_LINES * self.preview.fontMetrics().lineSpacing())
        for part in (content, self._page.viewport()):
            part.setAutoFillBackground(False)
        steps = self.previous, self.title, self.next, None
        top = row(*steps, self.accept, self.reject, self.accept_all, self.reject_all, gap=TIGHT)
        column(top, self._page, on=self, gap=TIGHT, margins=(MARGIN, GAP, GAP, TIGHT))

        editor.textChanged.connect(self._follow_edit)
        self.previous.clicked.connect(lambda: self._go_to(self._index - 1))
        self.next.clicked.connect(lambda: self._go_to(self._index + 1))
        self.accept.clicked.connect(self._accept_one)
        self.reject.clicked.connect(self._reject_one)
        self.accept_all.clicked.connect(self._accept_all)
        self.reject_all.clicked.connect(self.clear)
        self.hide()

    def show_changes(self, text: str, changes: Sequence[Change]) -> None:
        """`text` is what they were written for. She may have typed since."""
        self._text, self.pending = text, list(changes)
        self._follow_edit()
        self._go_to(next((n for n, change in enumerate(self.pending) if change.concerns), 0))

    def clear(self) -> None:
        self.pending = []
        self._redraw()

    def _follow_edit(self) -> None:
        if self.pending and (text := self._editor.toPlainText()) != self._text:
            self._text, self.pending = text, list(_moved(self.pending, self._text, text))
            self._redraw()

    def _accept_one(self) -> None:
        start, end, new = edit = self.pending.pop(self._index).edit
        shift = len(new) - (end - start)
        later = self.pending[self._index :]
        self.pending[self._index :] = (_shifted(change, shift) for change in later)
        self._make([edit])
        self._go_to(self._index)

    def _reject_one(self) -> None:
        del self.pending[self._index]
        self._go_to(self._index)

    def _accept_all(self) -> None:
        edits, self.pending = [change.edit for change in self.pending], []
        self._make(edits)
        self._redraw()

    def _make(self, edits: Sequence[Edit]) -> None:
        self.accepting.emit()
        text, self._text = self._text, edited(self._text, edits)
        self._editor.make_edits(text, edits, edits[0].start)

    def _go_to(self, index: int) -> None:
        self._index = index % max(1, len(self.pending))
        self._redraw()
        if self.pending:
            cursor = self._editor.textCursor()
            cursor.setPosition(QtOffsets(self._text)(self.pending[self._index].edit.start))
            self._editor.setTextCursor(cursor)
            self._editor.centerCursor()

    def _redraw(self) -> None:
        if not self.pending and self.isAncestorOf(self.window().focusWidget()):
            self._editor.setFocus()
        self.setVisible(bool(self.pending))
        self._index = max(0, min(self._index, len(self.pending) - 1))
        spans = []
        if self.pending:
            change = self.pending[self._index]
            start, end, new = change.edit
            spans.append((start, end, change.title))
            self.title.setText(f"Change {self._index + 1} of {len(self.pending)}")
            self.warning.say("\n".join(f"{TITLES[c.kind]}. {c.message}" for c in change.concerns))
            wording = changed_in_bold(self._text[start:end], new)
            self.preview.setText(wording or "<i>This is left out.</i>")
            self.accept.setAccessibleDescription(f"{self.warning.text()} {new}")
            self._page.verticalScrollBar().setValue(0)
        self._editor.show_marks("change", self._text, spans, Look.FOCUS)
        self.active.emit()


def _shifted(change: Change, shift: int) -> Change:
    start, end, new = change.edit
    return replace(change, edit=Edit(start + shift, end + shift, new))


def _moved(changes: Sequence[Change], old: str, new: str) -> Iterator[Change]:
    """Those whose own stretch she has not touched."""
    edits = Edits(old, new)
    for change in changes:
        start, end, _ = change.edit
        first = start if start < end else max(0, start - 1)  # An insertion goes by its neighbour.
        last = max(end, first + 1)
        if (span := edits.moved(first, last)) and new[span[0] : span[1]] == old[first:last]:
            yield _shifted(change, span[0] - first)
