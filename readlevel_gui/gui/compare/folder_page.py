"""Comparing the methods on a teacher's labelled folder."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QGridLayout,
    QPlainTextEdit,
    QSplitter,
    QWidget,
)

from readlevel_gui.errors import SaveError
from readlevel_gui.grading.methods import COMPARED
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.compare.grid import Grid
from readlevel_gui.gui.compare.pictures import Plots, save_plots
from readlevel_gui.gui.jobs import Job, Lane, Worker
from readlevel_gui.gui.theme import GAP, MARGIN
from readlevel_gui.gui.widgets import (
    Button,
    Kind,
    Label,
    QuietLabel,
    column,
    progress_bar,
    row,
    tell,
)
from readlevel_gui.progress import stage
from readlevel_gui.workflows.comparing import tables
from readlevel_gui.workflows.comparing.results import Comparison, Scores

_INVITATION = (
    "Choose a folder with one subfolder a level, and at least three stories in each. Each method "
    "learns from some of your texts, and is tested on the others."
)
_COLUMNS = ("Method", "Matches your level", "Within one level", "Detectors' mean F")
_BOXES_A_ROW = 4


class FolderPage(QWidget):
    def __init__(self, choices: Choices, worker: Worker) -> None:
        super().__init__()
        self._choices = choices
        self.folder: Path | None = None
        self.comparison: Comparison | None = None
        self._scored: list[tuple[str, Scores]] = []
        self.choose, self.cancel = Button("Choose a folder…", "folder-open"), Button("Cancel")
        self.again = Button("Compare again", "refresh-cw", Kind.QUIET)
        self.save = Button("Save results…", "download", Kind.QUIET)
        self.boxes = {method: QCheckBox(title) for method, title in COMPARED.items()}
        self.status, self.caption, self.bar = Label(), QuietLabel(), progress_bar()
        self.grid, self.plots = Grid("How well each method did", _COLUMNS), Plots()
        self.notes = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._results = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.lane = Lane(worker, self)
        self._lay_out()
        self.choose.clicked.connect(self._choose_folder)
        self.again.clicked.connect(lambda: self.folder and self.compare(self.folder))
        self.cancel.clicked.connect(self.stop)
        self.save.clicked.connect(self._save)
        self.grid.itemSelectionChanged.connect(self._show_plots)
        self.lane.progressed.connect(self.bar.setValue)
        self.lane.failed.connect(self._show)
        self._show(_INVITATION)

    def _lay_out(self) -> None:
        self.bar.setAccessibleName("Progress of the comparison")
        self.notes.setAccessibleName("Notes on the comparison")
        boxes = QGridLayout()
        for number, box in enumerate(self.boxes.values()):
            box.setChecked(True)
            boxes.addWidget(box, *divmod(number, _BOXES_A_ROW))
        top, bottom = QSplitter(childrenCollapsible=False, handleWidth=GAP), QWidget()
        top.addWidget(self.grid)
        top.addWidget(self.notes)
        top.setSizes([6500, 3500])
        column(self.caption, (self.plots, 1), on=bottom, margins=(0, GAP, 0, 0))
        self._results.addWidget(top)
        self._results.addWidget(bottom)
        self._results.setSizes([4400, 5600])
        controls = (self.bar, self.cancel, self.again, self.save, self.choose)
        parts = (row((self.status, 1), *controls), boxes, (self._results, 1000), None)
        column(*parts, on=self, margins=(0, MARGIN, 0, 0))

    def compare(self, folder: Path) -> None:
        self.folder = folder
        if not (methods := [method for method, box in self.boxes.items() if box.isChecked()]):
            self._show("Tick at least one method, then press Compare again.")
            return
        self.comparison = None
        self.bar.setValue(0)
        self.lane.start(lambda job: _compare(job, str(folder), methods), self._accept)
        self._show(f"Comparing the methods on {folder.name}. A large folder takes some minutes.")

    def stop(self) -> None:
        if self.lane.is_busy:
            self.lane.cancel()
            self._show("The comparison was cancelled. Press Compare again to start it over.")

    def _choose_folder(self) -> None:
        start = str(self.folder or self._choices.settings.last_folder)
        if chosen := QFileDialog.getExistingDirectory(self, "Choose a levelled folder", start):
            self.compare(Path(chosen))

    def _accept(self, comparison: Comparison) -> None:
        self.comparison = comparison
        scored = ((r.title, r.scores) for r in comparison.methods.values() if r.scores)
        self._scored = sorted(scored, key=lambda pair: pair[1].error.value)
        self.grid.show_rows([(title, *_figures(scores)) for title, scores in self._scored])
        notes = [*tables.cautions(comparison), tables.introduction(comparison)]
        self.notes.setPlainText("\n\n".join(notes))
        self.grid.selectRow(0)
        self._show_plots()
        self._show("Best first. Where two methods' brackets overlap, either may be the better.")

    def _show_plots(self) -> None:
        self.plots.setVisible(bool(self._scored))
        self.caption.say(None)
        if self._scored:
            title, scores = self._scored[max(0, self.grid.currentRow())]
            self.plots.show_scores(scores)
            self.caption.say(
                f"{title}. Left: a DET curve for each level, best near the bottom left corner. "
                "Right: where your texts were put."
            )

    def _show(self, status: str) -> None:
        self.status.say(status)
        for part in (self.bar, self.cancel):
            part.setVisible(self.lane.is_busy)
        self.again.setVisible(self.folder is not None and not self.lane.is_busy)
        self.save.setVisible(self.comparison is not None)
        self._results.setVisible(self.comparison is not None)

    def _save(self) -> None:
        start = self._choices.settings.last_folder
        chosen = QFileDialog.getExistingDirectory(self, "Choose where to save", start)
        if not (chosen and self.comparison):
            return
        try:
            folder = tables.new_folder(Path(chosen), "Method comparison")
            tables.save_results(folder, self.comparison)
            save_plots(self.comparison, folder)
        except SaveError as error:
            tell(self, str(error), "The results are still here. Try another folder.")
        else:
            self.status.say(f"The tables and plots are saved in {folder}.")


def _figures(scores: Scores) -> list[str]:
    return list(map(tables.percent, (scores.exact, scores.within_one, scores.detectors.mean_f)))


def _compare(job: Job, folder: str, methods: list[str]) -> Comparison:
    from readlevel_gui.workflows.comparing.collection import read_levelled_texts
    from readlevel_gui.workflows.comparing.cross_validation import compare
    from readlevel_gui.workflows.comparing.lineup import line_up, needs_of

    lineup = line_up(methods, job.bench.models)
    texts = read_levelled_texts(
        job.bench, folder, needs_of(lineup), (), stage(job.progress, 0, 0.4)
    )
    return compare(texts, lineup, job.bench.models, progress=stage(job.progress, 0.4, 1))
