"""The Check tab: keeps the verdict in step with the editor."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QSplitter,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from readlevel_gui.grading.verdict import Status, Verdict
from readlevel_gui.gui.check.results import Results
from readlevel_gui.gui.check.strip import sentence_bars
from readlevel_gui.gui.check.welcome import Welcome
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.rewriting.desk import RewritingDesk
from readlevel_gui.gui.widgets import Label, QuietLabel, status_line
from readlevel_gui.gui.widgets.bar_chart import BarChart, Bars
from readlevel_gui.gui.words.panel import WordsPanel
from readlevel_gui.workflows.reports.wording import counted, excerpt

_PAUSE_MS = 300  # In typing or selecting, before a check starts.
_FEWEST_SELECTED_WORDS = 10  # Fewer are selected to be edited, not to be graded.
_SMALL_EDIT = 40  # Characters.
_STRIP_HELP = "Each bar is a sentence. Click one to go there, or press F8 for the next hard one."


class CheckTab(QWidget):
    settled = Signal()  # What is shown is the verdict on the present text.

    def __init__(self, choices: Choices, worker: Worker) -> None:
        super().__init__()
        self._choices, self._worker = choices, worker
        self.verdict: Verdict | None = None  # None while the text is ahead of it.
        self.selection_verdict: Verdict | None = None
        self.editor, self.welcome = Editor(choices), Welcome()
        self.words = WordsPanel(choices, worker, self.editor)
        self.results = Results(choices, self.words)
        self.open_text = OpenText(self.editor, choices, worker)
        self.desk = RewritingDesk(self.editor, self.open_text, choices, worker)
        self.strip = BarChart("Difficulty, sentence by sentence", lines_high=4.2)
        self.note, self.count = Label(), QuietLabel()
        self.by_perplexity = QCheckBox("Colour by perple&xity")
        self._panel, self._footer = QStackedWidget(), QWidget()
        self._text_lane, self._selection_lane = Lane(worker, self), Lane(worker, self)
        self._text_pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._selection_pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._lay_out()
        self._connect()
        self._redraw()
        # Load the models while she finds her text.
        self._text_lane.start(lambda job: job.bench.warm_up(job.progress), lambda _: None)

    def take_focus(self) -> None:
        self.editor.setFocus()

    def make_handout(self) -> None:
        from readlevel_gui.gui.handouts.dialog import HandoutDialog  # Printing is slow to import.

        text = self.editor.toPlainText()
        HandoutDialog(self, self._choices, self._worker, text, self.open_text.path).open()

    def _lay_out(self) -> None:
        self._panel.addWidget(self.welcome)
        self._panel.addWidget(self.results)
        text_half = QWidget()
        over = QVBoxLayout(text_half)
        over.setContentsMargins(0, 0, 0, 0)
        over.addWidget(self.desk, 1)
        over.addWidget(self.strip)
        halves = QSplitter(childrenCollapsible=False)
        halves.addWidget(text_half)
        halves.addWidget(self._panel)
        halves.setSizes([6000, 4000])
        self.by_perplexity.setToolTip(
            "Tint sentences by how much their wording surprises a model of easy texts."
        )
        self.count.setWordWrap(False)
        status = status_line(self.note, self.by_perplexity, self.count)
        status.setSpacing(16)
        self._footer.setLayout(status)
        column = QVBoxLayout(self)
        column.addWidget(halves, 1)
        column.addWidget(self._footer)

    def _connect(self) -> None:
        self.editor.document().contentsChange.connect(self._follow_edit)
        self.editor.selectionChanged.connect(self._follow_selection)
        self.editor.note_changed.connect(lambda note: self.note.setText(note or _STRIP_HELP))
        self.open_text.replaced.connect(self._check_afresh)
        self.welcome.paste_wanted.connect(self.editor.paste)
        self.welcome.sample_chosen.connect(self.open_text.start)
        self.results.place_chosen.connect(self.editor.go_to)
        self.results.summary.relabel.chosen.connect(self._relabel)
        self.results.summary.relabel.withdrawn.connect(self._withdraw_label)
        self.results.handout.clicked.connect(self.make_handout)
        self.strip.chosen.connect(self._go_to_sentence)
        self.by_perplexity.clicked.connect(self._choices.set_colour_by_perplexity)
        self._text_pause.timeout.connect(self._check_text)
        self._selection_pause.timeout.connect(self._check_selection)
        self._text_lane.progressed.connect(self._show_progress)
        self._text_lane.failed.connect(lambda why: self._accept("", Verdict(Status.ERROR, why)))
        self._choices.criteria_changed.connect(self._check_again)
        self._choices.display_changed.connect(self._redraw)

    def _follow_edit(self, _position: int, removed: int, added: int) -> None:
        self._withdraw_verdict(is_small_change=max(removed, added) <= _SMALL_EDIT)
        self._text_pause.start()

    def _check_afresh(self) -> None:
        self._withdraw_verdict(is_small_change=False)
        self._check_text()
        self.editor.setFocus()

    def _check_again(self) -> None:
        self._withdraw_verdict(is_small_change=True)
        self._check_text()
        self._check_selection()

    def _withdraw_verdict(self, is_small_change: bool) -> None:
        """After a keystroke the old verdict only fades, or the panel would flicker."""
        self._text_lane.cancel()
        self._selection_lane.cancel()
        self.desk.withdraw()
        self.words.withdraw()
        self.verdict = self.selection_verdict = None
        if not is_small_change or self.editor.document().isEmpty():
            self.results.show_waiting("Checking…")
            self.strip.show_bars(Bars())
        self._redraw()

    def _check_text(self) -> None:
        self._text_pause.stop()
        text, criteria = self.editor.toPlainText(), self._choices.criteria
        if text:
            self._text_lane.start(
                lambda job: job.bench.check_text(text, criteria, job.progress),
                lambda verdict: self._accept(text, verdict),
            )

    def _accept(self, text: str, verdict: Verdict) -> None:
        self.verdict = verdict
        self.editor.show_verdict(text, verdict)
        self.desk.show_verdict(text, verdict)
        self._redraw()
        self.words.show_verdict(text, verdict)
        self.settled.emit()

    def _follow_selection(self) -> None:
        self._selection_lane.cancel()
        self._selection_pause.start()
        if self.selection_verdict is not None:
            self._accept_selection(None)

    def _check_selection(self) -> None:
        text, criteria = self.editor.selected_text(), self._choices.criteria
        is_enough = len(text.split(maxsplit=_FEWEST_SELECTED_WORDS)) >= _FEWEST_SELECTED_WORDS
        if is_enough and len(text) != len(self.editor.toPlainText()):
            self._selection_lane.start(
                lambda job: job.bench.check_text(text, criteria, job.progress),
                self._accept_selection,
            )

    def _accept_selection(self, verdict: Verdict | None) -> None:
        self.selection_verdict = verdict
        self._redraw()

    def _relabel(self, level: str) -> None:
        if self.verdict and self.verdict.estimate:
            text = self.editor.toPlainText()
            title = self.open_text.name or excerpt(text, 50)
            self._choices.profiles.relabel_text(title, text, self.verdict, level)

    def _withdraw_label(self) -> None:
        if self.verdict:
            self._choices.profiles.delete_labels([self.verdict.label_key])

    def _go_to_sentence(self, index: int) -> None:
        if self.verdict:
            self.editor.go_to(self.verdict.sentences[index].start)

    def _show_progress(self, percent: int) -> None:
        self.count.setText(f"Checking… {percent}%")

    def _redraw(self) -> None:
        is_empty, verdict = self.editor.document().isEmpty(), self.verdict
        self._panel.setCurrentWidget(self.welcome if is_empty else self.results)
        for part in (self.strip, self._footer):
            part.setVisible(not is_empty)
        self.by_perplexity.setChecked(self._choices.settings.colour_by_perplexity)
        self.results.setEnabled(verdict is not None)
        if verdict is None:
            self.count.setText("Checking…")
            return
        self.results.show_verdict(verdict, self.selection_verdict, self.open_text.warning)
        self.strip.show_bars(sentence_bars(verdict, self._choices))
        hard = verdict.hard_count
        self.count.setText(
            f"{counted(verdict.words or 0, 'word')}, {counted(hard, 'hard sentence')}"
        )
