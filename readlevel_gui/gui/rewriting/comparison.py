"""The original beside the rewrite, each under its grade. It compares them as she types."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.text_page import GUTTER
from readlevel_gui.gui.theme import GAP, SMALL, TIGHT
from readlevel_gui.gui.widgets import Button, Kind, Label, QuietLabel, column, row
from readlevel_gui.reading.source import Source
from readlevel_gui.vocabulary.terms import Vocabulary
from readlevel_gui.workflows.rewriting.report import standing, way_to_go
from readlevel_gui.workflows.rewriting.results import Comparison, may_be_a_rewrite


class SideBySide(QWidget):
    """Holds the editor. Until it is opened, that is all that it shows."""

    opened = Signal(bool)
    compared = Signal()  # `found`, `problem` or `is_current` has changed.

    def __init__(
        self, editor: Editor, open_text: OpenText, choices: Choices, worker: Worker
    ) -> None:
        super().__init__()
        self._editor, self._open_text, self._choices = editor, open_text, choices
        self._lane = Lane(worker, self)
        self._source = self._former = Source.of("")
        self._verdict: Verdict | None = None
        self._shown = ""
        self.found: Comparison | None = None  # None while the text is its original.
        self.problem, self.is_open, self.is_current = "", False, False
        self.original = Editor(choices, "The original text")
        self.original.setReadOnly(True)
        self.original.setPlaceholderText("")
        self.original_heading, self.rewrite_heading = Label(bold=True), Label(bold=True)
        self.way = QuietLabel(size=SMALL)
        self.afresh = Button(
            "This is not its original", kind=Kind.LINK, tip="Make the present text the original."
        )
        self._headings = QWidget(), QWidget()
        self._lay_out()

        editor.pasted_whole.connect(self._follow_paste)
        editor.verticalScrollBar().valueChanged.connect(self._follow_scroll)
        open_text.replaced.connect(self._start_afresh)
        open_text.scope_changed.connect(self._follow_scope)
        choices.display_changed.connect(self._redraw)
        self.afresh.clicked.connect(self._take_as_original)
        self._lane.failed.connect(lambda why: self._accept(None, why))
        self.set_open(False)

    @property
    def source(self) -> Source:
        """The original, with what its reader knew of it."""
        if self._source.text != self._open_text.original:
            self._source = self._open_text.source.edited(self._open_text.original)
        return self._source

    def set_open(self, is_open: bool) -> None:
        self.is_open = is_open
        for widget in (*self._headings, self.original):
            widget.setVisible(is_open)
        self._grid.setColumnStretch(0, is_open)
        if is_open:
            self.fix_original()
            self._show_original()
            self.compare()
        self.opened.emit(is_open)

    def fix_original(self) -> None:
        """A text that she typed has no original until she starts to rewrite it."""
        self._open_text.original = self._open_text.original or self._editor.toPlainText()

    def show_verdict(self, verdict: Verdict | None) -> None:
        self._verdict = verdict
        self.compare()

    def compare(self) -> None:
        self._lane.cancel()
        self.is_current = False
        rewrite = self._open_text.source if self._verdict else None
        if self._editor.document().isEmpty():
            self._accept(None)
        elif rewrite is None:
            self.compared.emit()
            self._redraw()
        elif self._original_of(rewrite) in ("", rewrite.text):
            self._source = rewrite
            self._accept(None)
        else:
            original, criteria, pinned = self.source, self._choices.criteria, self._open_text.pinned
            self._lane.start(
                lambda job: job.bench.rewriting.compare(
                    original, rewrite, criteria, pinned, job.progress
                ),
                self._accept,
            )

    def _lay_out(self) -> None:
        margins = (GUTTER, GAP, GAP, TIGHT)
        lefts = self.original_heading, row(self.afresh, None), None
        column(*lefts, on=self._headings[0], gap=0, margins=margins)
        column(self.rewrite_heading, self.way, None, on=self._headings[1], gap=0, margins=margins)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        for number, page in enumerate((self.original, self._editor)):
            self._grid.addWidget(self._headings[number], 0, number)
            self._grid.addWidget(page, 1, number)
        self._grid.setRowStretch(1, 1)
        self._grid.setColumnStretch(1, 1)

    def _original_of(self, rewrite: Source) -> str:
        """If she undid a paste, the text gets back the original that it had."""
        original, former = self._open_text.original, self._former.text
        fits = partial(may_be_a_rewrite, text=rewrite.text)
        if former and fits(former) and not fits(original):
            self._source, self._former = self._former, self._source
            self._open_text.original = former
        return self._open_text.original

    def _follow_paste(self) -> None:
        text = self._editor.toPlainText()
        original = self._open_text.original or self._source.text  # She may have typed it.
        if not (self._open_text.versions or may_be_a_rewrite(original, text)):
            former = self._source if self._source.text == original else Source.of(original)
            self._take_as_original()
            self._former = former
        elif text != original:
            self._open_text.original = original
            self.set_open(True)

    def _take_as_original(self) -> None:
        self._open_text.original = self._editor.toPlainText()
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._former = Source.of("")
        self._source = self._open_text.source.edited(self._open_text.original)
        self._lane.cancel()
        self._accept(None)
        self.set_open(False)

    def _follow_scope(self) -> None:
        """The parts that she leaves out of the rewrite are not dropped from it."""
        source = self._open_text.source
        if source.read.blocks or not self._source.read.blocks:
            self._source = source.edited(self._open_text.original)

    def _accept(self, found: Comparison | None, problem: str = "") -> None:
        self.found, self.problem, self.is_current = found, problem, True
        if self.is_open:
            self._show_original()
        self._redraw()
        self.compared.emit()

    def _show_original(self) -> None:
        if self._shown != self._open_text.original:
            self._shown = self._open_text.original
            self.original.setPlainText(self._shown)
            self._follow_scroll()
        if self.is_current and (before := self._before()):
            plain = replace(before, sentences=(), vocabulary=Vocabulary())  # Only its doubts show.
            self.original.show_verdict(self._shown, plain)

    def _before(self) -> Verdict | None:
        is_same = self._editor.toPlainText() == self._open_text.original
        return self.found.before if self.found else self._verdict if is_same else None

    def _redraw(self) -> None:
        if not self.is_open:
            return
        before, after, scale = self._before(), self._verdict, self._choices.scale
        self.original_heading.setText(f"Original: {standing(before, scale)}")
        self.rewrite_heading.setText(f"Rewrite: {standing(after, scale)}")
        if before and after:
            self.way.setText(way_to_go(before, after, self._choices.criteria.reader, scale))
        self.way.setEnabled(self.is_current)

    def _follow_scroll(self) -> None:
        lead, follower = self._editor.verticalScrollBar(), self.original.verticalScrollBar()
        follower.setValue(round(follower.maximum() * lead.value() / max(1, lead.maximum())))
