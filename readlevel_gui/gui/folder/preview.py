"""The chosen text of a folder, with its highlights."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.marked_text import MarkedText, passage_start
from readlevel_gui.gui.theme import GAP, LARGE, MARGIN, TIGHT
from readlevel_gui.gui.widgets import Button, Card, Kind, Label, QuietLabel, Rule, column, row
from readlevel_gui.workflows.reports import wording

if TYPE_CHECKING:
    from readlevel_gui.workflows.workbench import CheckedFile


class Preview(Card):
    checked = Signal(object)  # The file as it is now, which its row may not be.

    def __init__(self, choices: Choices, worker: Worker) -> None:
        super().__init__()
        self._choices = choices
        self._path: str | None = None
        self._passage: int | None = None
        self.grade, self.message = Label(size=LARGE, bold=True), QuietLabel()
        self.open = Button("Open", kind=Kind.PRIMARY, tip="Open this text in Check.")
        self.text = MarkedText(choices, "Preview", size=1.05)
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.text.setAcceptDrops(False)
        self._lane = Lane(worker, self)
        self._lane.failed.connect(self.message.say)
        self._lane.failed.connect(self.grade.hide)
        choices.criteria_changed.connect(self.refresh)
        choices.display_changed.connect(self.refresh)
        about = column(self.grade, self.message, gap=2)
        top = row((about, 1), self.open, margins=(MARGIN, GAP + 2, GAP + TIGHT, GAP + 2))
        column(top, Rule(), (self.text, 1), on=self, gap=0, margins=(0, 0, 0, GAP))
        self.refresh()

    def show_file(self, path: str | None, passage: int | None = None) -> None:
        if (path, passage) != (self._path, self._passage):
            self._path, self._passage = path, passage
            self.refresh()

    def refresh(self) -> None:
        self._lane.cancel()
        self.text.clear()
        path, criteria = self._path, self._choices.criteria
        self.open.setVisible(path is not None)
        self.grade.say(path and "Checking…")
        self.message.say(Path(path).name if path else "Choose a row to see its text.")
        if path is not None:
            self._lane.start(
                lambda job: job.bench.check_file(path, criteria, job.progress), self._show
            )

    def _show(self, checked: "CheckedFile") -> None:
        verdict, scale = checked.verdict, self._choices.scale
        lines = [verdict.message]
        self.grade.say("No grade")
        passage = None if self._passage is None else verdict.passages[self._passage :][:1]
        if passage:
            self.grade.say(wording.describe_passage(passage[0], scale))
        elif estimate := verdict.estimate:
            likely = wording.likely_range(estimate, scale)
            self.grade.say(f"{wording.headline(estimate, scale)}, {likely}")
            if (reader := self._choices.criteria.reader) is not None:
                lines.insert(0, f"{wording.fit_for_reader(estimate, reader, scale)}.")
        self.message.say(" ".join(filter(None, lines)))
        self.text.setPlainText(checked.text)
        self.text.show_verdict(checked.text, verdict)
        self.text.start_from(passage[0].start if passage else passage_start(verdict))
        self.checked.emit(checked)
