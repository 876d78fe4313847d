"""A page with layers of marks on it: hard sentences, words to teach, and what was left out."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import (
    QHelpEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit, QToolTip

from readlevel_gui.grading.verdict import SentenceVerdict, Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.marks import (
    BADGE,
    Layer,
    Look,
    Mark,
    draw_mark,
    draw_offer,
    draw_rank,
)
from readlevel_gui.gui.offsets import QtOffsets
from readlevel_gui.gui.text_page import GUTTER, READING_SIZE, TextPage
from readlevel_gui.gui.theme import current_theme, tint
from readlevel_gui.gui.widgets import tooltip
from readlevel_gui.text.document import LeftOut
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.workflows.reports.word_wording import describe_term
from readlevel_gui.workflows.reports.wording import describe_sentence

# The perplexities at which the tint starts, and at which it is full.
SURPRISING, MOST_SURPRISING = 200, 3000
_WORST_SHARE = 0.2  # Of the sentences, at most, so that even a short text has an order.
_SENTENCES, _LEFT_OUT, _WORDS = "sentences", "left out", "words"


class MarkedText(TextPage):
    def __init__(self, choices: Choices, name: str, size: float = READING_SIZE) -> None:
        self._layers = {name: Layer() for name in (_SENTENCES, _LEFT_OUT, _WORDS)}
        self._offsets = QtOffsets("")
        self._most_worst = 0
        self._hidden: Collection[Look] = ()
        super().__init__(choices, name, size)
        self.document().contentsChange.connect(self._follow_edit)
        self.textChanged.connect(self._refresh)
        self.cursorPositionChanged.connect(self._refresh)
        self.verticalScrollBar().valueChanged.connect(self._refresh)
        choices.display_changed.connect(self._dress_again)

    def show_verdict(self, text: str, verdict: Verdict) -> None:
        """`text` is what was judged, and is what the widget holds."""
        at = self._offsets = QtOffsets(text)
        self._most_worst = math.ceil(_WORST_SHARE * len(verdict.sentences))
        ranks = {s.start: rank for rank, s in enumerate(verdict.hardest_sentences(), 1)}
        self._layers[_SENTENCES] = Layer(
            self._dressed(Mark(at(s.start), at(s.end), None, s, ranks.get(s.start, 0)))
            for s in verdict.sentences
        )
        self._layers[_LEFT_OUT] = Layer(
            Mark(at(part.start), at(part.end), Look.LEFT_OUT, part) for part in verdict.left_out
        )
        uses = {place: term for term in verdict.vocabulary.to_teach for place in term.places}
        self._layers[_WORDS] = Layer(
            Mark(at(start), at(end), Look.TERM if (start, end) == term.places[0] else None, term)
            for (start, end), term in sorted(uses.items())
        )
        starts = [start for start, _ in verdict.headings]
        has_title = bool(starts) and all(starts[0] <= s.start for s in verdict.sentences[:1])
        self.set_headings(list(map(at, starts)), has_title)
        self._refresh()

    def show_marks(
        self, layer: str, text: str, spans: Iterable[tuple[int, int, str]], look: Look
    ) -> None:
        """Replace a layer. Each span has its note, and counts code points in `text`."""
        at = QtOffsets(text)
        self._layers[layer] = Layer(Mark(at(a), at(b), look, note) for a, b, note in sorted(spans))
        self._refresh()

    def hide_looks(self, *looks: Look) -> None:
        """Until the next call, so that another kind of mark can be read."""
        self._hidden = looks
        self.viewport().update()

    def marked(self, *looks: Look) -> list[str]:
        """The stretches that have one of these looks, in order."""
        return [self._cursor_over(mark).selectedText() for mark in self._with_look(*looks)]

    def go_to(self, offset: int) -> None:
        """`offset` counts code points in the text that was judged."""
        self._move_to(self._offsets(offset))

    def start_from(self, offset: int) -> None:
        """Scroll a place to the top, unless it is near there already."""
        top = self.verticalScrollBar().value()
        self.go_to(offset)
        self.verticalScrollBar().setValue(top)
        if not 0 <= self.cursorRect().top() < self.viewport().height() / 2:
            self.verticalScrollBar().setValue(self.textCursor().block().firstLineNumber() - 1)

    def go_to_hard_sentence(self, backwards: bool = False) -> None:
        self._go_round([m.start for m in self._layers[_SENTENCES] if _sentence(m).hard], backwards)

    def go_to_next(self, look: Look) -> None:
        self._go_round([mark.start for mark in self._with_look(look)], backwards=False)

    def left_out_at(self, position: int) -> Mark | None:
        mark = self._mark_at(_LEFT_OUT, position)
        is_past = mark and mark.end == position and self.document().characterAt(position).strip()
        return None if is_past else mark

    def left_out_between(self, start: int, end: int) -> list[Mark]:
        return self._layers[_LEFT_OUT].between(start + 1, end - 1)

    def sentence_at(self, position: int) -> SentenceVerdict | None:
        mark = self._mark_at(_SENTENCES, position)
        return _sentence(mark) if mark else None

    def note_at(self, position: int) -> str:
        """In a teacher's words: it has the perplexity only if she colours by it."""
        mark = self.left_out_at(position) or self._mark_at(_SENTENCES, position)
        if mark and isinstance(mark.subject, SentenceVerdict):
            if self._choices.settings.colour_by_perplexity:
                return self._note(mark)
            causes = "; ".join(mark.subject.reasons)
            return f"Hard sentence: {causes}" if mark.subject.hard else ""
        return self._note(mark) if mark else ""

    def details_at(self, position: int) -> list[str]:
        """All that is known of a place, the smallest thing first."""
        marks = [mark for layer in self._layers if (mark := self._mark_at(layer, position))]
        marks.sort(key=lambda mark: mark.end - mark.start)
        return list(filter(None, map(self._note, marks)))

    def _note(self, mark: Mark) -> str:
        subject, scale = mark.subject, self._choices.scale
        if isinstance(subject, Term):
            return f"To teach: {subject.word} · {describe_term(subject, scale)}"
        if isinstance(subject, LeftOut):
            return f"Left out of the grade: {subject.what}"
        return subject if isinstance(subject, str) else describe_sentence(subject, scale)

    def _mark_at(self, layer: str, position: int) -> Mark | None:
        touching = self._layers[layer].between(position, position)
        return touching[-1] if touching else None

    def _dressed(self, mark: Mark) -> Mark:
        sentence, look, strength = _sentence(mark), None, 0.0
        if not self._choices.settings.colour_by_perplexity:
            is_worst = 0 < mark.rank <= self._most_worst
            look = Look.WORST if is_worst else Look.HARD if sentence.hard else None
        elif sentence.perplexity >= SURPRISING:
            look = Look.SURPRISING
            strength = math.log(sentence.perplexity / SURPRISING, MOST_SURPRISING / SURPRISING)
        return mark._replace(look=look, strength=min(1, strength))

    def _move_to(self, position: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(min(position, self.document().characterCount() - 1))
        self.setTextCursor(cursor)
        self.centerCursor()

    def _cursor_over(self, mark: Mark) -> QTextCursor:
        cursor, last = QTextCursor(self.document()), self.document().characterCount() - 1
        cursor.setPosition(min(mark.start, last))
        cursor.setPosition(min(mark.end, last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _with_look(self, *looks: Look) -> list[Mark]:
        shown = set(looks).difference(self._hidden)
        marks = (mark for layer in self._layers.values() for mark in layer if mark.look in shown)
        return sorted(marks, key=lambda mark: mark.start)

    def _go_round(self, starts: Sequence[int], backwards: bool) -> None:
        if starts:
            here = self.textCursor().position()
            index = bisect_left(starts, here) - 1 if backwards else bisect_right(starts, here)
            self._move_to(starts[index % len(starts)])
            self.setFocus()

    def _dress_again(self) -> None:
        self._layers[_SENTENCES] = Layer(map(self._dressed, self._layers[_SENTENCES]))
        self._refresh()

    def _follow_edit(self, position: int, removed: int, added: int) -> None:
        for layer in self._layers.values():
            layer.follow_edit(position, removed, added)

    def _in_view(self, area: QRect) -> tuple[int, int]:
        corners = QPoint(0, area.top()), QPoint(self.viewport().width(), area.bottom())
        first, last = (self.cursorForPosition(corner).position() for corner in corners)
        return first, last

    def _refresh(self) -> None:
        """Dims only what is near the view: Qt goes through every selection for every line."""
        first, last = self._in_view(self.viewport().rect())
        theme, dimmed = current_theme(), []
        for mark in self._layers[_LEFT_OUT].between(2 * first - last, 2 * last - first):
            selection = QTextEdit.ExtraSelection()
            selection.cursor = self._cursor_over(mark)
            selection.format.setForeground(tint(theme.quiet, 0.7))
            dimmed.append(selection)
        self.setExtraSelections(dimmed)
        self.viewport().update()

    def _fills_lines(self, mark: Mark) -> bool:
        """As a question does, and a paragraph's number does not."""
        return "\u2029" in (self.document().characterAt(mark.end + step) for step in (-1, 0, 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        first, last = self._in_view(event.rect())
        in_view = (mark for layer in self._layers.values() for mark in layer.between(first, last))
        marks = [mark for mark in in_view if mark.look and mark.look not in self._hidden]
        marks.sort(key=lambda mark: mark.look.value if mark.look else 0)
        here, ranks = self.textCursor().position(), []
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for mark in marks:
                # From the line before the view, so that no line passes for the mark's first.
                start = max(mark.start, first - 1)
                if not (boxes := list(self.boxes(start, min(mark.end, last + 1)))):
                    continue
                draw_mark(painter, mark, boxes, mark.start <= here <= mark.end)
                middle = boxes[0].center().y()
                if mark.rank and mark.look is not Look.SURPRISING and start == mark.start:
                    ranks.append((mark.start, middle, mark.rank))
                elif mark.look is Look.OFFER and start == mark.start:
                    draw_offer(painter, QPointF(self.viewport().width() - GUTTER / 2, middle))
                elif mark.look is Look.LEFT_OUT and self._fills_lines(mark):
                    height = boxes[-1].bottom() - boxes[0].top()
                    bar = QRectF(GUTTER / 2, boxes[0].top(), 2, height)
                    painter.fillRect(bar, current_theme().edge)
            down = -math.inf
            for _, middle, rank in sorted(ranks):
                down = max(middle, down + BADGE + 1)  # Two sentences may start on one line.
                draw_rank(painter, QPointF(BADGE / 2 + 2, down), rank)
        super().paintEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().viewportEvent(event)
        notes = self.details_at(self.cursorForPosition(event.pos()).position())
        QToolTip.showText(event.globalPos(), tooltip(*notes) if notes else "", self)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._refresh()


def passage_start(verdict: Verdict) -> int:
    firsts = [
        *(s.start for s in verdict.sentences[:1]),
        *(span[0] for span in verdict.headings[:1]),
    ]
    return min(firsts, default=0)


def _sentence(mark: Mark) -> SentenceVerdict:
    assert isinstance(mark.subject, SentenceVerdict)
    return mark.subject
