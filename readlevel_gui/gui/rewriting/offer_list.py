"""The offers for the hard sentence at her cursor, and a mark on each sentence that has any."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.grading.verdict import SentenceVerdict, Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.offsets import QtOffsets
from readlevel_gui.gui.rewriting.wording import effect, preview
from readlevel_gui.gui.theme import GAP, MARGIN, SMALL, reading_font
from readlevel_gui.gui.widgets import Button, Label, QuietLabel, Rule, column, row
from readlevel_gui.rewriting.edits import MOST_OFFERS, Offer

_MOST_LINES = 11
_MOST_MARKED = 60  # The hardest sentences. Each takes a search.
_HAS_OFFER = "There is a way to make this sentence easier. Click it."


class OfferCard(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.title, self.effect, self.preview = Label(bold=True), QuietLabel(size=SMALL), Label()
        self.preview.setTextFormat(Qt.TextFormat.RichText)
        self.preview.setFont(reading_font(1.1))
        self.effect.setWordWrap(False)
        # On a Mac, Option with a digit types a character. Qt's Ctrl is Command there.
        keys = QKeySequence(f"{'Ctrl+' * (sys.platform == 'darwin')}Alt+{number}")
        named = keys.toString(QKeySequence.SequenceFormat.NativeText)
        self.button = Button("Apply", tip=f"Read it first. {named} applies it too.")
        QShortcut(keys, self, self.button.click)
        wording = column(row((self.title, 1), self.effect), self.preview, gap=0)
        row(column(self.button, None), (wording, 1), on=self, gap=MARGIN)

    def show_offer(self, offer: Offer, scale: AnyScale, shift: float) -> None:
        self.title.setText(offer.title)
        self.effect.setText(effect(offer, scale, shift))
        self.preview.setText(preview(offer))
        self.button.setAccessibleName(f"Apply: {offer.title}. {self.effect.text()}")
        self.button.setAccessibleDescription(offer.new)


class OfferList(QScrollArea):
    """As tall as what it holds, up to a limit, so that the text keeps the rest."""

    applying = Signal()
    _resized = Signal()

    def __init__(
        self, editor: Editor, open_text: OpenText, choices: Choices, worker: Worker
    ) -> None:
        super().__init__(widgetResizable=True)
        self._editor, self._open_text, self._choices = editor, open_text, choices
        self._lane, self._marking = Lane(worker, self), Lane(worker, self)
        self._text, self._at, self._shift = "", QtOffsets(""), 0.0
        self._hard: list[SentenceVerdict] | None = None  # None while the text is ahead of it.
        self._sentence: SentenceVerdict | None = None
        self._was_in_view = self._is_aside = False
        self.offers: Sequence[Offer] = ()
        self.cards = [OfferCard(number + 1) for number in range(MOST_OFFERS)]
        self.advice, self._content = QuietLabel(), QWidget()
        body = column(self.advice, *self.cards, margins=(MARGIN, GAP, MARGIN, GAP))
        self._lines = column(Rule(), body, on=self._content, gap=0)
        self.setWidget(self._content)
        self.setAccessibleName("Ways to make this sentence easier")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

        for number, card in enumerate(self.cards):
            card.button.clicked.connect(partial(self._apply, number))
        editor.cursorPositionChanged.connect(self._follow_cursor)
        open_text.replaced.connect(self.hide)
        choices.display_changed.connect(self._show_offers)
        for follow in (self._lay_out_again, self._keep_in_view):
            self._resized.connect(follow, Qt.ConnectionType.QueuedConnection)
        self.hide()

    def show_verdict(self, text: str, verdict: Verdict) -> None:
        self._text, self._at, self._shift = text, QtOffsets(text), verdict.shift
        self._hard = [sentence for sentence in verdict.sentences if sentence.hard]
        self._look_at(self._hard_at_cursor())
        self._find_marks()

    def withdraw(self) -> None:
        self._lane.cancel()
        self._marking.cancel()
        self._hard, self._sentence, self.offers = None, None, ()
        self.setEnabled(False)
        if self._editor.document().isEmpty():
            self.hide()

    def set_aside(self, is_aside: bool) -> None:
        if is_aside != self._is_aside:
            self._is_aside = is_aside
            self._look_at(self._hard_at_cursor())

    def take_focus(self) -> None:
        if self.offers:
            self.cards[0].button.setFocus(Qt.FocusReason.ShortcutFocusReason)
        else:
            self._editor.go_to_next(Look.OFFER)

    def _criteria(self) -> Criteria:
        """A pinned word needs no swap, as a taught one does not."""
        criteria = self._choices.criteria
        pinned = {word for term in self._open_text.pinned for word in term.lower().split()}
        return replace(criteria, taught=criteria.taught | pinned)

    def _find_marks(self) -> None:
        hardest = sorted(self._hard or (), key=lambda sentence: -sentence.difficulty)
        ends = {sentence.start: sentence.end for sentence in hardest[:_MOST_MARKED]}
        source, criteria = self._open_text.source, self._criteria()

        def mark(starts: Sequence[int]) -> None:
            spans = [(start, ends[start], _HAS_OFFER) for start in starts]
            self._editor.show_marks("offers", source.text, spans, Look.OFFER)

        if ends:
            self._marking.start(
                lambda job: job.bench.offered(source, list(ends), criteria, job.progress), mark
            )
        else:
            mark([])

    def _hard_at_cursor(self) -> SentenceVerdict | None:
        here, at = self._editor.textCursor().position(), self._at
        hard = () if self._is_aside else self._hard or ()
        return next((s for s in hard if at(s.start) <= here < at(s.end)), None)

    def _follow_cursor(self) -> None:
        # While she drags out a selection, the editor must keep its size.
        is_settled = self._hard is not None and not self._editor.textCursor().hasSelection()
        if is_settled and (sentence := self._hard_at_cursor()) is not self._sentence:
            self._look_at(sentence)

    def _look_at(self, sentence: SentenceVerdict | None) -> None:
        self._lane.cancel()
        self._sentence, self.offers = sentence, ()
        self.setEnabled(False)
        if sentence is None:
            self.hide()
            return
        source, criteria = self._open_text.source, self._criteria()
        self._lane.start(
            lambda job: job.bench.offers(source, sentence.start, criteria, job.progress),
            self._accept,
        )
        if self._marking.is_busy:  # It goes to the back of the queue.
            self._find_marks()

    def _accept(self, offers: Sequence[Offer]) -> None:
        editor, self.offers = self._editor, offers
        self._was_in_view = editor.viewport().rect().intersects(editor.cursorRect())
        self.setEnabled(True)
        self._show_offers()
        self.show()

    def _show_offers(self) -> None:
        if not (self._sentence and self.isEnabled()):
            return
        causes = "; ".join(self._sentence.reasons)
        advice = f"No safe edit to offer. Try rewording this one yourself ({causes})."
        self.advice.say("" if self.offers else advice)
        for number, card in enumerate(self.cards):
            card.setVisible(number < len(self.offers))
        for card, offer in zip(self.cards, self.offers, strict=False):
            card.show_offer(offer, self._choices.scale, self._shift)
        self.verticalScrollBar().setValue(0)
        self.updateGeometry()
        self._resized.emit()  # It may come back at the size that it had.

    def _lay_out_again(self) -> None:
        """Qt keeps the places that the lines had while the list was hidden, and taller."""
        self._lines.invalidate()
        self.updateGeometry()

    def _keep_in_view(self) -> None:
        """The list takes its room from the editor, and would cover the sentence."""
        if self._sentence and self._was_in_view:
            self._editor.reveal_down_to(self._at(self._sentence.end))

    def _apply(self, number: int) -> None:
        offer = self.offers[number]
        self.applying.emit()
        self._editor.setFocus()
        self._editor.make_edits(self._text, offer.edits, offer.start)

    def sizeHint(self) -> QSize:
        frame = 2 * self.frameWidth()
        wanted = self._content.heightForWidth(self.width() - frame) + frame
        return QSize(0, min(wanted, _MOST_LINES * self.fontMetrics().lineSpacing()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()
        self._resized.emit()
