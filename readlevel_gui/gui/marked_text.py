"""A text with its hard sentences tinted, hard words underlined, and what is not prose greyed."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QHelpEvent, QResizeEvent, QTextCharFormat, QTextCursor, QWheelEvent
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QToolTip

from readlevel_gui.grading.verdict import SentenceVerdict, Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.offsets import QtOffsets
from readlevel_gui.gui.theme import theme_for, tint
from readlevel_gui.gui.widgets import scaled_font, tooltip
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.workflows.reports.word_wording import describe_term
from readlevel_gui.workflows.reports.wording import describe_sentence

# The perplexities at which the tint starts, and at which it is full.
SURPRISING, MOST_SURPRISING = 200, 3000
_TINT = 0.3
_READING_SIZE = 1.25
_ZOOM_STEP = 1.1
_OUT_OF_VIEW = 2000  # Characters on each side that are painted all the same.


class Mark(NamedTuple):
    """A stretch in Qt's offsets: a sentence, a word, or the name of something left out."""

    start: int
    end: int
    subject: SentenceVerdict | Term | str


class MarkedText(QPlainTextEdit):
    note_changed = Signal(str)  # About the sentence at the cursor.

    def __init__(self, choices: Choices, name: str) -> None:
        super().__init__()
        self._choices = choices
        self._sentences: list[Mark] = []
        self._left_out: list[Mark] = []
        self._words: list[Mark] = []
        self._offsets = QtOffsets("")
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(14)
        self.clear()  # Qt counts the margin as an edit, and then would not report her first.
        self.document().setModified(False)
        self.document().contentsChange.connect(self._follow_edit)
        self.textChanged.connect(self._paint_marks)
        self.cursorPositionChanged.connect(self._follow_cursor)
        self.verticalScrollBar().valueChanged.connect(self._paint_marks)
        choices.display_changed.connect(self._apply_choices)
        self._apply_choices()

    def show_verdict(self, text: str, verdict: Verdict) -> None:
        """`text` is what was judged, and is what the widget holds."""
        at = self._offsets = QtOffsets(text)
        self._sentences = [Mark(at(s.start), at(s.end), s) for s in verdict.sentences]
        self._left_out = [
            Mark(at(part.start), at(part.end), part.what) for part in verdict.left_out
        ]
        places = {place: term for term in verdict.vocabulary.to_teach for place in term.places}
        self._words = [Mark(at(a), at(b), places[a, b]) for a, b in sorted(places)]
        self._follow_cursor()

    def go_to(self, offset: int) -> None:
        """`offset` counts code points in the text that was judged."""
        self._move_to(self._offsets(offset))

    def go_to_hard_sentence(self, backwards: bool = False) -> None:
        starts = [mark.start for mark in self._sentences if _is_hard(mark)]
        if starts:
            here = self.textCursor().position()
            index = bisect_left(starts, here) - 1 if backwards else bisect_right(starts, here)
            self._move_to(starts[index % len(starts)])
            self.setFocus()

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

    def note_at(self, position: int) -> str:
        if part := _mark_at(self._left_out, position):
            return f"Left out of the grade: {part.subject}"
        mark = _mark_at(self._sentences, position)
        if mark is None or not isinstance(mark.subject, SentenceVerdict):
            return ""
        return describe_sentence(mark.subject, self._choices.scale)

    def word_note_at(self, position: int) -> str:
        mark = _mark_at(self._words, position)
        if mark is None or not isinstance(mark.subject, Term):
            return ""
        return f"To teach: {mark.subject.word} · {describe_term(mark.subject, self._choices.scale)}"

    def _move_to(self, position: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        self.setTextCursor(cursor)
        self.centerCursor()

    def _apply_choices(self) -> None:
        self.setFont(scaled_font(_READING_SIZE * _ZOOM_STEP**self._choices.settings.zoom))
        self._follow_cursor()

    def _follow_cursor(self) -> None:
        self._paint_marks()
        self.note_changed.emit(self.note_at(self.textCursor().position()))

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        """What an edit touched loses its mark, and the rest keep theirs."""
        shift = added - removed
        self._sentences, self._left_out, self._words = (
            [
                mark
                if mark.end <= position
                else Mark(mark.start + shift, mark.end + shift, mark[2])
                for mark in marks
                if mark.end <= position or mark.start >= position + removed
            ]
            for marks in (self._sentences, self._left_out, self._words)
        )

    def _paint_marks(self) -> None:
        """Only those in view: Qt goes through every selection for every line that it draws."""
        first = self.cursorForPosition(QPoint(0, 0)).position() - _OUT_OF_VIEW
        last = (
            self.cursorForPosition(self.viewport().rect().bottomRight()).position() + _OUT_OF_VIEW
        )
        end_of_text = self.document().characterCount() - 1
        selections = []
        for marks in (self._sentences, self._left_out, self._words):
            for mark in _between(marks, first, last):
                look = self._look_of(mark)
                if not look.isEmpty():
                    cursor = QTextCursor(self.document())
                    cursor.setPosition(min(mark.start, end_of_text))
                    cursor.setPosition(min(mark.end, end_of_text), QTextCursor.MoveMode.KeepAnchor)
                    selection = QTextEdit.ExtraSelection()
                    selection.cursor, selection.format = cursor, look
                    selections.append(selection)
        self.setExtraSelections(selections)

    def _look_of(self, mark: Mark) -> QTextCharFormat:
        theme, look = theme_for(self.palette()), QTextCharFormat()
        if isinstance(mark.subject, str):
            look.setForeground(tint(theme.quiet, 0.8))
        elif isinstance(mark.subject, Term):
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.SingleUnderline)
            look.setUnderlineColor(theme.accent)
        elif self._choices.settings.colour_by_perplexity:
            if mark.subject.perplexity >= SURPRISING:
                depth = math.log(mark.subject.perplexity / SURPRISING, MOST_SURPRISING / SURPRISING)
                look.setBackground(tint(theme.surprising, 0.1 + 0.4 * min(1, depth)))
        elif mark.subject.hard:
            is_current = mark.start <= self.textCursor().position() <= mark.end
            look.setBackground(tint(theme.hard, 1.6 * _TINT if is_current else _TINT))
        return look

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        position = self.cursorForPosition(event.pos()).position()
        notes = [note for note in (self.word_note_at(position), self.note_at(position)) if note]
        QToolTip.showText(event.globalPos(), tooltip(*notes) if notes else "", self)
        return True

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            super().wheelEvent(event)
        elif turn := event.angleDelta().y():
            self._choices.set_zoom(self._choices.settings.zoom + (1 if turn > 0 else -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._paint_marks()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._paint_marks()


def _is_hard(mark: Mark) -> bool:
    return isinstance(mark.subject, SentenceVerdict) and mark.subject.hard


def _between(marks: Sequence[Mark], start: int, end: int) -> Sequence[Mark]:
    first = bisect_left(marks, start, key=lambda mark: mark.end)
    return marks[first : bisect_right(marks, end, key=lambda mark: mark.start)]


def _mark_at(marks: Sequence[Mark], position: int) -> Mark | None:
    touching = _between(marks, position, position)
    return touching[-1] if touching else None
