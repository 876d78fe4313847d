"""The chosen text of a folder, with its highlights."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.marked_text import MarkedText
from readlevel_gui.gui.theme import LARGE, TIGHT
from readlevel_gui.gui.widgets import Label, QuietLabel, column
from readlevel_gui.workflows.reports import wording

if TYPE_CHECKING:
    from readlevel_gui.workflows.workbench import CheckedFile


class Preview(QWidget):
    checked = Signal(object)  # The file as it is now, which its row may not be.

    def __init__(self, choices: Choices, worker: Worker) -> None:
        super().__init__()
        self._choices = choices
        self._path: str | None = None
        self._passage: int | None = None
        self.name, self.grade, self.message = QuietLabel(), Label(size=LARGE, bold=True), Label()
        self.name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.text = MarkedText(choices, "Preview", size=1.05)
        self.text.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.text.setAcceptDrops(False)
        self._lane = Lane(worker, self)
        self._lane.failed.connect(self.message.say)
        choices.criteria_changed.connect(self.refresh)
        choices.display_changed.connect(self.refresh)
        column(self.name, self.grade, self.message, (self.text, 1), on=self, gap=TIGHT)
        self.refresh()

    def show_file(self, path: str | None, passage: int | None = None) -> None:
        if (path, passage) != (self._path, self._passage):
            self._path, self._passage = path, passage
            self.refresh()

    def refresh(self) -> None:
        self._lane.cancel()
        self.text.clear()
        self.grade.hide()
        self.message.hide()
        path, criteria = self._path, self._choices.criteria
        if path is None:
            self.name.say(
                "Choose a row to see its text. Double-click or press Enter to open it in Check."
            )
        else:
            self.name.say(Path(path).name)
            self._lane.start(
                lambda job: job.bench.check_file(path, criteria, job.progress), self._show
            )

    def _show(self, checked: "CheckedFile") -> None:
        verdict, scale = checked.verdict, self._choices.scale
        lines = [verdict.message]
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
        if passage:  # Coming back up to it leaves it at the top.
            self.text.go_to(passage[0].end)
            self.text.go_to(passage[0].start)
        self.checked.emit(checked)
