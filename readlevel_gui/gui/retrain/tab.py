"""The Retrain tab: reads a folder, trains in a worker, and shows each step's page."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QFileDialog,
    QStackedWidget,
    QWidget,
)

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.profiles.menu import ProfileMenu
from readlevel_gui.gui.retrain.outcome import Outcome
from readlevel_gui.gui.retrain.review import Review
from readlevel_gui.gui.theme import GAP, LARGE, MARGIN, TIGHT, WIDE
from readlevel_gui.gui.widgets import (
    Button,
    Invitation,
    Kind,
    Label,
    QuietLabel,
    Rule,
    column,
    progress_bar,
    status_line,
    tell,
)
from readlevel_gui.workflows.labelled_folder import LabelledFolder, read_labelled_folder
from readlevel_gui.workflows.reports.wording import counted

if TYPE_CHECKING:
    from readlevel_gui.workflows.profiles.training import Training

_HOW = """\
Make a folder with one subfolder for each level, and put a few texts in each.
Name the subfolders as you name your levels: Grade 3, Year 4, Level M, B1 or Red.
Ten or twenty texts are enough. One story rewritten at several levels is best of all."""


class RetrainTab(QWidget):
    file_opened = Signal(Path)

    def __init__(self, choices: Choices, worker: Worker, menu: ProfileMenu) -> None:
        super().__init__()
        self._choices, self._folder, self._doing = choices, Path(), ""
        self._menu = menu
        self.start = Invitation(
            "Teach ReadLevel your school's levels",
            _HOW,
            "Nothing changes until you keep the result. Your texts stay on this computer.",
            "graduation-cap",
        )
        self.review, self.pages = Review(choices), QStackedWidget()
        self.outcome: Outcome | None = None
        self.lane = Lane(worker, self)
        self.title, self.state, self.progress = (
            Label(size=LARGE, bold=True),
            QuietLabel(),
            progress_bar(),
        )
        self.choose = Button("Another folder…", "folder-open", Kind.QUIET)
        self.again = Button("Read it again", "refresh-cw", Kind.QUIET)
        self.cancel, self._top, self._foot = Button("Cancel"), QWidget(), QWidget()
        self._for_profile = list(map(_button, (menu.show_labels, menu.undo, menu.export)))
        self._first_control: QWidget = self.start.choose
        self._lay_out()
        for button in (self.start.choose, self.choose):
            button.clicked.connect(self.choose_folder)
        self.again.clicked.connect(lambda: self.open_folder(self._folder))
        self.review.train.clicked.connect(self._train)
        self.cancel.clicked.connect(self._stop)
        self.lane.progressed.connect(self.progress.setValue)
        self.lane.failed.connect(self._stop)
        self.lane.failed.connect(lambda why: tell(self, why))
        choices.profiles.changed.connect(self._redraw)
        self._redraw()

    def take_focus(self) -> None:
        self._first_control.setFocus()

    def choose_folder(self) -> None:
        start = self._choices.settings.last_folder
        if chosen := QFileDialog.getExistingDirectory(self, "A folder of levelled texts", start):
            self.open_folder(Path(chosen))

    def open_folder(self, folder: Path) -> None:
        path = str(folder.resolve())
        self.lane.start(
            lambda job: read_labelled_folder(job.bench, path, job.progress), self._show_review
        )
        self._show_work("Reading the texts…")

    def _lay_out(self) -> None:
        top = status_line(self.title, self.again, self.choose)
        column(top, on=self._top, margins=(WIDE, GAP + TIGHT, MARGIN, 0))
        self.pages.addWidget(self.start)
        self.pages.addWidget(self.review)
        status = status_line(self.state, self.progress, self.cancel, *self._for_profile)
        status.setContentsMargins(WIDE, GAP, WIDE, GAP)
        column(Rule(), status, on=self._foot, gap=0)
        column(self._top, (self.pages, 1), self._foot, on=self, gap=0)

    def _show_review(self, folder: LabelledFolder) -> None:
        self._folder = Path(folder.path)
        self.title.setText(self._folder.name or folder.path)
        self.review.show_folder(folder)
        self._turn_to(self.review, self.review.levels)

    def _train(self) -> None:
        folder = self.review.folder
        self.lane.start(
            lambda job: job.bench.labelling.train(folder, job.progress), self._show_outcome
        )
        self._show_work("Training, and testing it on your texts…")

    def _show_outcome(self, training: "Training") -> None:
        self.outcome = outcome = Outcome(training, self._choices.profiles, self._report_kept)
        outcome.file_opened.connect(self.file_opened)
        outcome.discard.clicked.connect(lambda: self._turn_to(self.review, self.review.levels))
        self.pages.addWidget(outcome)
        self._turn_to(outcome, outcome.name)

    def _report_kept(self) -> None:
        self._turn_to(self.start, self.start.choose)
        self._menu.report_in_use("kept")

    def _turn_to(self, page: QWidget, focus: QWidget) -> None:
        self.pages.setCurrentWidget(page)
        self._first_control = focus
        if self.outcome and self.outcome is not page:
            self.pages.removeWidget(self.outcome)
            self.outcome.deleteLater()
            self.outcome = None
        self._redraw()
        if self.isVisible():
            focus.setFocus()

    def _show_work(self, doing: str) -> None:
        self._doing = doing
        self.progress.setValue(0)
        self._redraw()
        self.cancel.setFocus()

    def _stop(self) -> None:
        self.lane.cancel()
        self._redraw()

    def _redraw(self) -> None:
        is_busy, profile = self.lane.is_busy, self._choices.profiles.current
        is_at_start = self.pages.currentWidget() is self.start
        self._top.setVisible(not is_at_start)
        for part in (self._top, self.pages):
            part.setEnabled(not is_busy)
        for part in (self.progress, self.cancel):
            part.setVisible(is_busy)
        for button in self._for_profile:
            button.setVisible(is_at_start and not is_busy and profile is not None)
        in_use = profile and f"{profile.name}, with {counted(len(profile.used), 'label')}"
        self.state.setText(self._doing if is_busy else f"Profile in use: {in_use}.")
        self._foot.setVisible(is_busy or (is_at_start and profile is not None))


def _button(action: QAction) -> Button:
    button = Button(action.text().replace("&", ""), kind=Kind.QUIET)
    button.setEnabled(action.isEnabled())
    button.clicked.connect(action.trigger)
    action.enabledChanged.connect(button.setEnabled)
    return button
