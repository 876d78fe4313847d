"""Make it easier: asks a writer, says how it went, and hands the changes to her to review."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QInputDialog, QWidget

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.editing.editor import Editor
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Job, Lane, Result, Worker
from readlevel_gui.gui.rewriting.comparison import SideBySide
from readlevel_gui.gui.rewriting.model_dialog import ModelDialog, chosen_model
from readlevel_gui.gui.rewriting.review import Review
from readlevel_gui.gui.rewriting.wording import outcome
from readlevel_gui.gui.theme import Tone
from readlevel_gui.gui.widgets import Button, Kind, Notice, column, progress_bar
from readlevel_gui.workflows.rewriting.report import follow_up
from readlevel_gui.workflows.rewriting.results import Comparison, Simplified
from readlevel_gui.workflows.rewriting.task import Task

_FEWEST_SELECTED_WORDS = 4  # Fewer are selected to be edited or pinned.
_COPIED = "Paste it to your chatbot, copy its answer, and come back. ReadLevel sends nothing."


class MakeEasier(QWidget):
    readers_wanted = Signal()

    def __init__(
        self,
        editor: Editor,
        open_text: OpenText,
        both: SideBySide,
        choices: Choices,
        worker: Worker,
    ) -> None:
        super().__init__()
        self._editor, self._open_text, self._both, self._choices = editor, open_text, both, choices
        self._slow_worker = Worker()  # A model takes minutes, and no check must wait for it.
        self.lane, self.model_lane = Lane(worker, self), Lane(self._slow_worker, self)
        self._asked: Task | None = None  # Of her chatbot.
        self._once_readers_are_chosen: Callable[[], None] | None = None
        self._next_step: Callable[[], None] = self.stop
        self.progress, self.step = progress_bar(), Button(" ")
        self.close_notice = Button("", "x", Kind.QUIET, "Close this message")
        self.notice = Notice(self.progress, self.step, self.close_notice)
        self.notice.setProperty("banner", True)
        self.review = Review(editor)
        column(self.notice, self.review, on=self, gap=0)

        for lane in (self.lane, self.model_lane):
            lane.progressed.connect(self.progress.setValue)
            lane.failed.connect(lambda why: self.say(why, Tone.BAD))
        self.step.clicked.connect(lambda: self._next_step())
        self.close_notice.clicked.connect(lambda: self.say(None))
        self.review.accepting.connect(both.fix_original)
        self.review.active.connect(self._follow_review)
        open_text.replaced.connect(self.stop)
        choices.reader_changed.connect(self._carry_on)
        self._is_about_review = False

    def start(self) -> None:
        if task := self._task(self.start):
            model = chosen_model(self._choices)
            self._run(
                f"Asking {model.name}, a sentence at a time…" if model else "Making it easier…",
                lambda job: job.bench.rewriting.simplify(task, model, job.progress),
                lambda result: self._show(task, result, is_answer=False),
                self.model_lane if model else self.lane,
            )

    def copy_request(self) -> None:
        if task := self._task(self.copy_request):
            self._asked = task
            self._run(
                "Writing the request…",
                lambda job: job.bench.rewriting.request(task, job.progress),
                lambda request: self._copy("request", request),
                self.lane,
            )

    def copy_follow_up(self, comparison: Comparison) -> None:
        if wording := follow_up(comparison, self._choices.criteria):
            self._copy("follow-up", wording)
        else:
            self.say("ReadLevel found nothing to tell your chatbot.")

    def paste_answer(self) -> None:
        answer, asked = QApplication.clipboard().text(), self._asked
        if task := self._task(self.paste_answer):
            if asked and asked.source.text == task.source.text:  # It answers what she selected.
                task = replace(task, selection=asked.selection)
            self._run(
                "Checking the answer…",
                lambda job: job.bench.rewriting.take_answer(task, answer, job.progress),
                lambda result: self._show(task, result, is_answer=True),
                self.lane,
            )

    def choose_pinned(self) -> None:
        selected = self._editor.selected_text().strip()
        is_term = 0 < len(selected.split()) < _FEWEST_SELECTED_WORDS
        words = ", ".join(dict.fromkeys([*self._open_text.pinned, *[selected] * is_term]))
        prompt = "The topic's terms are kept anyway. Other words to keep, with commas between:"
        typed, is_accepted = QInputDialog.getText(self, "Words to keep", prompt, text=words)
        if is_accepted:
            self._open_text.pinned = tuple(filter(None, map(str.strip, typed.split(","))))
            self._both.compare()

    def choose_model(self) -> None:
        self.stop()
        ModelDialog(self, self._choices, self._slow_worker).open()

    def say(
        self,
        message: str | None,
        tone: Tone = Tone.ACCENT,
        step: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        is_busy = self.lane.is_busy or self.model_lane.is_busy
        title, self._next_step = ("Cancel", self.stop) if is_busy else step or ("", self.stop)
        self._once_readers_are_chosen, self._is_about_review = None, False
        self.step.setText(title)
        self.step.setVisible(bool(title))
        self.progress.setVisible(is_busy)
        self.close_notice.setVisible(not is_busy)
        self.notice.say(message, tone)

    def stop(self) -> None:
        self.lane.cancel()
        self.model_lane.cancel()
        self.review.clear()
        self.say(None)

    def finish(self) -> None:
        self._slow_worker.close()

    def _task(self, again: Callable[[], None]) -> Task | None:
        """None, with a message, until there is a text and a level to aim at."""
        criteria, source = self._choices.criteria, self._open_text.source
        if not source.text.strip():
            self.say("Paste or open a text first.")
            return None
        if criteria.reader is None:
            self.say("Choose your readers, so that there is a level to aim at.")
            self._once_readers_are_chosen = again
            self.readers_wanted.emit()
            return None
        start, end = selection = self._editor.selected_span()
        is_part = len(source.text[start:end].split()) >= _FEWEST_SELECTED_WORDS
        is_part = is_part and source.text[start:end].strip() != source.text.strip()
        original = self._both.source if self._open_text.original not in ("", source.text) else None
        return Task(
            source, criteria, self._open_text.pinned, selection if is_part else None, original
        )

    def _carry_on(self) -> None:
        if self._once_readers_are_chosen and self._choices.reader is not None:
            self._once_readers_are_chosen()

    def _run(
        self, doing: str, work: Callable[[Job], Result], done: Callable[[Result], None], lane: Lane
    ) -> None:
        self.stop()
        lane.start(work, done)
        self.progress.setValue(0)
        self.say(doing)

    def _copy(self, what: str, wording: str) -> None:
        QApplication.clipboard().setText(wording)
        self.say(f"The {what} is copied. {_COPIED}", step=("Paste the answer", self.paste_answer))

    def _show(self, task: Task, result: Simplified, is_answer: bool) -> None:
        self.review.show_changes(task.source.text, result.changes)
        step: tuple[str, Callable[[], None]] | None = None
        if is_answer and result.failure:
            step = "Paste the answer", self.paste_answer
        elif is_answer and follow_up(result.comparison, task.criteria):
            step = "Copy follow-up", lambda: self.copy_follow_up(result.comparison)
        elif not (result.reached or is_answer):
            step = "Ask my chatbot", self.copy_request
        is_doubtful = result.comparison.concerns or not result.reached
        tone = Tone.BAD if result.failure else Tone.CAUTION if is_doubtful else Tone.ACCENT
        self.say(outcome(result, task, self._choices.scale), tone, step)
        if self.review.pending:
            self._is_about_review = True
            self.review.accept.setFocus()

    def _follow_review(self) -> None:
        """What it said was true only of all the changes together."""
        if self._is_about_review and not self.review.pending:
            self.say(None)
