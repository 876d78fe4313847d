"""Every method's verdict on the text in the Check tab."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from readlevel_gui.grading import methods
from readlevel_gui.grading.methods.interface import method_named
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.compare.grid import Grid
from readlevel_gui.gui.editing.open_text import OpenText
from readlevel_gui.gui.jobs import Job, Lane, Worker
from readlevel_gui.gui.marked_text import passage_start
from readlevel_gui.gui.theme import MARGIN
from readlevel_gui.gui.widgets import Label, QuietLabel, column
from readlevel_gui.reading.source import Source
from readlevel_gui.workflows.reports.wording import excerpt, headline, likely_range

_PAUSE_MS = 800  # Longer than the Check tab's, whose verdict comes first.
_NO_TEXT = "Paste or open a text in the Check tab, and each method's verdict will appear here."


class TextPage(QWidget):
    def __init__(self, choices: Choices, open_text: OpenText, worker: Worker) -> None:
        super().__init__()
        self._choices, self._open_text = choices, open_text
        self.verdicts: dict[str, Verdict] = {}
        self.status, self.cautions = Label(bold=True), QuietLabel()
        self.grid = Grid("Each method's verdict", ("Method", "Verdict", "How it works"), 3.5)
        self._lane = Lane(worker, self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        column(self.status, self.cautions, self.grid, on=self, margins=(0, MARGIN, 0, 0))
        for changed in (open_text.edited, open_text.scope_changed):
            changed.connect(self._follow_edit)
        choices.display_changed.connect(self._redraw)
        self._pause.timeout.connect(self._check)
        self._lane.failed.connect(self.status.say)

    def showEvent(self, event: QShowEvent) -> None:
        if not self.verdicts:
            self._check()

    def _follow_edit(self) -> None:
        self._lane.cancel()
        self.verdicts = {}
        self._redraw()
        self._pause.start()

    def _check(self) -> None:
        self._redraw()
        if self.isVisible() and (source := self._open_text.source).text:
            self._lane.start(lambda job: _every_verdict(source, job), self._accept)

    def _accept(self, verdicts: dict[str, Verdict]) -> None:
        self.verdicts = verdicts
        self._redraw()

    def _redraw(self) -> None:
        if not self.isVisible():
            return
        self.grid.show_rows(
            [
                (title, self._worded(method), method_named(method).how_it_works)
                for method, title in methods.METHODS.items()
            ]
        )
        text = self._open_text.source.text
        if verdict := self.verdicts.get(methods.STANDARD):
            self.status.say(f"“{excerpt(verdict.title or text[passage_start(verdict) :], 80)}”")
        else:
            self.status.say("Checking…" if text else _NO_TEXT)
        self.cautions.say("\n".join(self._cautions()))

    def _worded(self, method: str) -> str:
        if method not in self.verdicts:
            return ""
        estimate, scale = self.verdicts[method].estimate, self._choices.grade_scale
        if not estimate:
            return "No grade"
        return f"{headline(estimate, scale)}\n{likely_range(estimate, scale)}"

    def _cautions(self) -> list[str]:
        """Each once, naming its methods unless it holds for all."""
        holds_for: dict[str, list[str]] = {}
        for method, verdict in self.verdicts.items():
            if verdict.message:
                holds_for.setdefault(verdict.message, []).append(methods.COMPARED[method])
        return [
            message if len(names) == len(self.verdicts) else f"{', '.join(names)}: {message}"
            for message, names in holds_for.items()
        ]


def _every_verdict(source: Source, job: Job) -> dict[str, Verdict]:
    from readlevel_gui.workflows.comparing.opinions import every_verdict

    return every_verdict(source, job.bench.models, job.progress)
