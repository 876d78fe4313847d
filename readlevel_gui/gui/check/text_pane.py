"""Her text, with its few tools above it and a quiet line below."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.check.passage_bar import PassageBar
from readlevel_gui.gui.check.strip import sentence_bars
from readlevel_gui.gui.check.welcome import Welcome
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.rewriting.desk import RewritingDesk
from readlevel_gui.gui.text_page import GUTTER
from readlevel_gui.gui.theme import GAP, MARGIN, SMALL, TIGHT, WIDE, scaled_font
from readlevel_gui.gui.widgets import (
    Button,
    Kind,
    Notice,
    Paper,
    QuietLabel,
    Rule,
    column,
    progress_bar,
    row,
)
from readlevel_gui.gui.widgets.bar_chart import BarChart, Bars
from readlevel_gui.workflows.reports.wording import counted

_SLOW_MS = 300  # A file that opens sooner shows no progress.
_BY_PERPLEXITY = (
    "Colour by perplexity: how much each sentence's wording surprises a model of easy texts."
)


class TextPane(Paper):
    open_wanted = Signal()
    opening_slowly = Signal()

    def __init__(
        self, editor: Editor, open_text: OpenText, desk: RewritingDesk, choices: Choices
    ) -> None:
        super().__init__()
        self._editor, self._choices = editor, choices
        self._verdict: Verdict | None = None
        self._status = ""
        self.welcome, self.passage = Welcome(), PassageBar(editor, open_text, choices)
        self.new = Button("New", "file-plus", Kind.QUIET, "Start another text.")
        self.open = Button("Open", "folder-open", Kind.QUIET, "Open a file or a photo.")
        self.progress, self.cancel = progress_bar(), Button("Cancel", kind=Kind.LINK)
        self.opening = Notice(self.progress, self.cancel, picture="file-text")
        self.note, self.toggle_part = QuietLabel(size=SMALL), Button(" ", kind=Kind.LINK)
        self.strip = BarChart("Difficulty, sentence by sentence", lines_high=1.7)
        self.by_perplexity = QCheckBox("Unusual wording")
        self._toolbar, self._footer = QWidget(), QWidget()
        self._slow = QTimer(self, singleShot=True, interval=_SLOW_MS)
        self._lay_out(desk)

        for wanted in (self.welcome.open_wanted, self.open.clicked):
            wanted.connect(self.open_wanted)
        self.welcome.paste_wanted.connect(editor.paste_afresh)
        self.welcome.sample_chosen.connect(open_text.start)
        self.new.clicked.connect(lambda: open_text.start())
        self.cancel.clicked.connect(open_text.cancel)
        self._slow.timeout.connect(self.opening_slowly)
        self.opening_slowly.connect(self.opening.show)
        open_text.opening.connect(self._follow_opening)
        open_text.reading.progressed.connect(self._show_progress)
        editor.cursorPositionChanged.connect(self._show_note)
        editor.selectionChanged.connect(self._show_note)
        self.toggle_part.clicked.connect(editor.toggle_part)
        self.strip.chosen.connect(self._go_to_sentence)
        self.by_perplexity.clicked.connect(choices.set_colour_by_perplexity)

    def _lay_out(self, desk: RewritingDesk) -> None:
        under_first_line = (GUTTER, GUTTER + WIDE, GUTTER, MARGIN)
        column(self.welcome, on=self._editor.viewport(), margins=under_first_line)
        above = row(self.new, self.open, None, desk.tools, gap=2, margins=(GAP, TIGHT, GAP, TIGHT))
        column(above, Rule(), on=self._toolbar, gap=0)
        self.by_perplexity.setFont(scaled_font(SMALL))
        self.by_perplexity.setToolTip(_BY_PERPLEXITY)
        self.by_perplexity.setAccessibleDescription(_BY_PERPLEXITY)
        self.strip.setFixedWidth(9 * self.fontMetrics().height())
        self.note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.note.setMinimumHeight(2 * self.note.fontMetrics().height() + TIGHT)
        status = ((self.note, 1), self.toggle_part, self.strip, self.by_perplexity)
        column(
            Rule(), row(*status, gap=MARGIN, margins=(MARGIN, 0, MARGIN, 0)), on=self._footer, gap=0
        )
        self.opening.setProperty("banner", True)
        column(self._toolbar, self.opening, self.passage, (desk, 1), self._footer, on=self, gap=0)

    def show_verdict(self, verdict: Verdict | None) -> None:
        """None while the text is ahead of it."""
        self._verdict, is_empty = verdict, self._editor.document().isEmpty()
        self.welcome.setVisible(is_empty)
        for part in (self._toolbar, self._footer):
            part.setVisible(not is_empty)
        if is_empty:
            self.passage.clear()
        self.by_perplexity.setChecked(self._choices.settings.colour_by_perplexity)
        if verdict is None:
            self.show_status("Checking…")
            return
        self.strip.show_bars(sentence_bars(verdict, self._choices))
        hard = f" · {counted(verdict.hard_count, 'hard sentence')}" * bool(verdict.hard_count)
        self.show_status(counted(verdict.words or 0, "word") + hard)

    def show_status(self, status: str) -> None:
        self._status = status
        self._show_note()

    def clear_strip(self) -> None:
        self.strip.show_bars(Bars())

    def _show_note(self) -> None:
        editor = self._editor
        self.note.setText(editor.note_at(editor.textCursor().position()) or self._status)
        is_left_out = editor.part_to_put_back() is not None
        self.toggle_part.setText("Put it back" if is_left_out else "Leave selection out")
        self.toggle_part.setVisible(is_left_out or editor.textCursor().hasSelection())

    def _go_to_sentence(self, index: int) -> None:
        if self._verdict:
            self._editor.go_to(self._verdict.sentences[index].start)

    def _follow_opening(self, name: str) -> None:
        self._slow.stop()
        self.opening.label.setText(f"{name} is being read…")
        self.opening.hide()
        self.progress.setRange(0, 0)  # Until the reader can tell how far it is.
        if name:
            self._slow.start()

    def _show_progress(self, percent: int) -> None:
        self.progress.setRange(0, 100)
        self.progress.setValue(percent)
