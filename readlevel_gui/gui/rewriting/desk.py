"""The editor with all that helps her rewrite. The offers follow her cursor."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from readlevel_gui.grading.verdict import SentenceVerdict, Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.offsets import QtOffsets
from readlevel_gui.gui.rewriting.comparison import Comparison
from readlevel_gui.gui.rewriting.drafts import DraftBanner
from readlevel_gui.gui.rewriting.offer_list import OfferList
from readlevel_gui.gui.widgets import QuietLabel
from readlevel_gui.rewriting.edits import Offer
from readlevel_gui.text.unwrapping import unwrapped


class RewritingDesk(QWidget):
    def __init__(
        self, editor: Editor, open_text: OpenText, choices: Choices, worker: Worker
    ) -> None:
        super().__init__()
        self._editor, self._choices = editor, choices
        self._lane = Lane(worker, self)
        self._text, self._at = "", QtOffsets("")
        self._hard: list[SentenceVerdict] | None = None  # None while the text is ahead of it.
        self._sentence: SentenceVerdict | None = None
        self._was_in_view = False
        self.offers: Sequence[Offer] = ()
        self.drafts = DraftBanner(editor, open_text, self)
        self.comparison = Comparison(editor, open_text, choices, worker)
        self.offer_list, self.hint, self._bar = OfferList(), QuietLabel(), QWidget()
        self.undo, self.copy = QPushButton("&Undo"), QPushButton("Copy &text")
        self.compare = QPushButton("&Show original")
        self.compare.setCheckable(True)
        self.copy.setToolTip("Copy the whole text, to paste into a word processor.")
        self._lay_out()

        editor.cursorPositionChanged.connect(self._follow_cursor)
        editor.undoAvailable.connect(self.undo.setEnabled)
        open_text.replaced.connect(self._start_afresh)
        choices.display_changed.connect(self._show_offers)
        self._lane.failed.connect(self.hint.setText)
        self.offer_list.chosen.connect(self._apply)
        self.offer_list.resized.connect(self._keep_in_view, Qt.ConnectionType.QueuedConnection)
        self.undo.clicked.connect(self._undo)
        self.copy.clicked.connect(self.copy_text)
        self.compare.toggled.connect(self.comparison.set_open)
        self.undo.setEnabled(False)
        self.withdraw()

    def _lay_out(self) -> None:
        row = QHBoxLayout(self._bar)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.hint, 1)
        for button in (self.undo, self.compare, self.copy):
            row.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.drafts)
        column.addWidget(self.comparison, 1)
        column.addWidget(self.offer_list)
        column.addWidget(self._bar)

    def show_verdict(self, text: str, verdict: Verdict) -> None:
        self._text, self._at = text, QtOffsets(text)
        self._hard = [sentence for sentence in verdict.sentences if sentence.hard]
        self.comparison.show_verdict(verdict)
        self._look_at(self._hard_at_cursor())

    def withdraw(self) -> None:
        """The text has changed. The old offers only fade, or the editor would jump as she types."""
        self._lane.cancel()
        self._hard, self._sentence, self.offers = None, None, ()
        self.offer_list.setEnabled(False)
        self.comparison.show_verdict(None)
        is_empty = self._editor.document().isEmpty()
        self._bar.setVisible(not is_empty or self.comparison.is_open)
        if is_empty:
            self.offer_list.hide()
            self.hint.clear()

    def copy_text(self) -> None:
        QApplication.clipboard().setText(unwrapped(self._editor.toPlainText()))
        self.hint.setText("Copied. Paste it into your document.")

    def _start_afresh(self) -> None:
        self.compare.setChecked(False)
        self.offer_list.hide()

    def _hard_at_cursor(self) -> SentenceVerdict | None:
        here, at = self._editor.textCursor().position(), self._at
        return next((s for s in self._hard or () if at(s.start) <= here < at(s.end)), None)

    def _follow_cursor(self) -> None:
        # While she drags out a selection, the editor must keep its size.
        is_settled = self._hard is not None and not self._editor.textCursor().hasSelection()
        if is_settled and (sentence := self._hard_at_cursor()) is not self._sentence:
            self._look_at(sentence)

    def _look_at(self, sentence: SentenceVerdict | None) -> None:
        self._lane.cancel()
        self._sentence, self.offers = sentence, ()
        self.offer_list.setEnabled(False)
        if sentence is None:
            self.offer_list.hide()
            self.hint.setText(
                "Click a hard sentence, or press F8, for ways to make it easier."
                if self._hard
                else ""
            )
            return
        self.hint.setText("Looking for ways to make this sentence easier…")
        text, criteria = self._text, self._choices.criteria
        self._lane.start(
            lambda job: job.bench.offers(text, sentence.start, criteria, job.progress),
            self._accept,
        )

    def _accept(self, offers: Sequence[Offer]) -> None:
        editor, self.offers = self._editor, offers
        self._was_in_view = editor.viewport().rect().intersects(editor.cursorRect())
        self.offer_list.setEnabled(True)
        self._show_offers()
        self.offer_list.show()
        self.hint.setText("Read an offer before you apply it." if offers else "")

    def _keep_in_view(self) -> None:
        """The list takes its room from the editor, and would cover the sentence."""
        if self._sentence and self._was_in_view:
            self._editor.reveal_down_to(self._at(self._sentence.end))

    def _show_offers(self) -> None:
        if self._sentence and self.offer_list.isEnabled():
            causes = "; ".join(self._sentence.reasons)
            advice = f"No safe edit to offer. Try rewording this one yourself ({causes})."
            scale, shift = self._choices.scale, self._choices.criteria.shift
            self.offer_list.show_offers(self.offers, "" if self.offers else advice, scale, shift)

    def _apply(self, number: int) -> None:
        offer = self.offers[number]
        self.comparison.fix_original()
        self._editor.setFocus()
        self._editor.make_edits(self._text, offer.edits, offer.start)

    def _undo(self) -> None:
        self._editor.setFocus()
        self._editor.undo()
