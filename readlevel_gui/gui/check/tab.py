"""The Check tab: keeps the verdict in step with the editor."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from readlevel_gui.grading.verdict import Status, Verdict
from readlevel_gui.gui.check.results import Results
from readlevel_gui.gui.check.text_pane import TextPane
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.marked_text import passage_start
from readlevel_gui.gui.phonics.panel import PhonicsPanel
from readlevel_gui.gui.rewriting.desk import RewritingDesk
from readlevel_gui.gui.widgets import row
from readlevel_gui.gui.words.panel import WordsPanel
from readlevel_gui.reading.source import Source
from readlevel_gui.workflows.reports.wording import excerpt

_PAUSE_MS = 300  # In typing or selecting, before a check starts.
_FEWEST_SELECTED_WORDS = 10  # Fewer are selected to be edited, not to be graded.
_SMALL_EDIT = 40  # Characters.
_LONG_TEXT = 20_000  # Characters. Its check shows progress, and can be cancelled.


class CheckTab(QWidget):
    settled = Signal()  # What is shown is the verdict on the present text.

    def __init__(self, choices: Choices, worker: Worker) -> None:
        super().__init__()
        self._choices, self._worker = choices, worker
        self.verdict: Verdict | None = None  # None while the text is ahead of it.
        self.selection_verdict: Verdict | None = None
        self._goes_to_passage = False
        self.editor = Editor(choices)
        self.words = WordsPanel(choices, worker, self.editor)
        self.sounds = PhonicsPanel(choices, worker, self.editor)
        self.open_text = OpenText(self.editor, choices, worker)
        self.desk = RewritingDesk(self.editor, self.open_text, choices, worker)
        self.pane = TextPane(self.editor, self.open_text, self.desk, choices)
        self.results = Results(choices, self.words, self.sounds)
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

        text, versions = self.open_text, self.desk.versions.for_handout()
        HandoutDialog(self, self._choices, self._worker, text.source, text.path, versions).open()

    def _lay_out(self) -> None:
        halves = QSplitter(childrenCollapsible=False, handleWidth=1)
        halves.setProperty("ruled", True)
        halves.addWidget(self.pane)
        halves.addWidget(self.results)
        halves.setSizes([6500, 3500])
        row(halves, on=self)

    def _connect(self) -> None:
        results, summary = self.results, self.results.summary
        self.editor.document().contentsChange.connect(self._follow_edit)
        self.editor.selectionChanged.connect(self._follow_selection)
        self.editor.cursorPositionChanged.connect(self._show_sentence)
        self.open_text.replaced.connect(self._check_afresh)
        self.open_text.scope_changed.connect(self._follow_scope)
        results.why.place_chosen.connect(self.editor.go_to)
        results.cancel.clicked.connect(self._stop)
        results.again.clicked.connect(self._check_afresh)
        summary.relabel.chosen.connect(self._relabel)
        summary.relabel.withdrawn.connect(self._withdraw_label)
        summary.handout_wanted.connect(self.make_handout)
        summary.easier_wanted.connect(self.desk.make_easier)
        self.desk.versions.print_wanted.connect(self.make_handout)
        self._text_pause.timeout.connect(self._check_text)
        self._selection_pause.timeout.connect(self._check_selection)
        self._text_lane.progressed.connect(self._show_progress)
        self._text_lane.failed.connect(self._report)
        self._choices.criteria_changed.connect(self._check_again)
        self._choices.display_changed.connect(self._redraw)
        self._choices.words.phonics_changed.connect(self._redraw)

    def _follow_edit(self, _position: int, removed: int, added: int) -> None:
        self._goes_to_passage = False
        self._withdraw_verdict(is_small_change=max(removed, added) <= _SMALL_EDIT)
        self._text_pause.start()

    def _follow_scope(self, is_elsewhere: bool) -> None:
        self._goes_to_passage = is_elsewhere
        self._check_again()

    def _check_afresh(self) -> None:
        self._goes_to_passage = True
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
        self.sounds.withdraw()
        self.verdict = self.selection_verdict = None
        self.results.fade()
        if not is_small_change or self.editor.document().isEmpty() or not self.results.has_answer:
            self.results.show_waiting()
            self.pane.clear_strip()
        self._redraw()

    def _check_text(self) -> None:
        self._text_pause.stop()
        source, criteria = self.open_text.source, self._choices.criteria
        if source.text:
            self._text_lane.start(
                lambda job: job.bench.check_text(source, criteria, job.progress),
                lambda verdict: self._accept(source, verdict),
            )

    def _stop(self) -> None:
        self._text_lane.cancel()
        self.results.show_waiting(is_stopped=True)
        self.pane.show_status("")

    def _report(self, why: str) -> None:
        self._accept(self.open_text.source, Verdict(Status.ERROR, why))

    def _accept(self, source: Source, verdict: Verdict) -> None:
        self.verdict = verdict
        self.editor.show_verdict(source.text, verdict)
        self.pane.passage.show_verdict(source, verdict)
        self.desk.show_verdict(source.text, verdict)
        self.sounds.show_verdict(source.text, verdict)
        self._redraw()
        self.words.show_verdict(source.text, verdict)
        if self._goes_to_passage and verdict.left_out:
            self.editor.start_from(passage_start(verdict))
        self._goes_to_passage = False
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
            source = self._only_the_selection()
            self._selection_lane.start(
                lambda job: job.bench.check_text(source, criteria, job.progress),
                self._accept_selection,
            )

    def _only_the_selection(self) -> Source:
        """Dimmed parts inside it stay out, unless they are what she selected."""
        (start, end), source = self.editor.selected_span(), self.open_text.source.with_passage(None)
        if self.editor.part_to_put_back():
            source = source.putting_back(start, end)
        return source.leaving_out(0, start).leaving_out(end, len(source.text))

    def _accept_selection(self, verdict: Verdict | None) -> None:
        self.selection_verdict = verdict
        self._redraw()

    def _relabel(self, level: str) -> None:
        if self.verdict and self.verdict.estimate:
            text = self.editor.toPlainText()
            title = self.open_text.name or self.verdict.title or excerpt(text, 50)
            self._choices.profiles.relabel_text(title, text, self.verdict, level)

    def _withdraw_label(self) -> None:
        if self.verdict:
            self._choices.profiles.delete_labels([self.verdict.label_key])

    def _show_progress(self, percent: int) -> None:
        if self.editor.document().characterCount() > _LONG_TEXT:
            self.results.show_progress(percent)
            self.pane.show_status(f"Checking… {percent}%")

    def _show_sentence(self) -> None:
        sentence = self.editor.sentence_at(self.editor.textCursor().position())
        self.results.details.show_sentence(sentence, self._choices.scale)

    def _redraw(self) -> None:
        self.results.setVisible(not self.editor.document().isEmpty())
        self.pane.show_verdict(self.verdict)
        if self.verdict is not None:
            self.results.show_verdict(self.verdict, self.selection_verdict)
            self._show_sentence()
