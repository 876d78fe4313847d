"""A method's DET curves and confusion matrix, on the screen or in PNG files."""

from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QApplication, QWidget

from readlevel_gui.gui.plots import ConfusionPlot, DetPlot
from readlevel_gui.gui.widgets import row
from readlevel_gui.storage.saving import saving
from readlevel_gui.workflows.comparing.results import Comparison, Scores

_PICTURE_SIZE = (1100, 520)


class Plots(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.det, self.confusion = DetPlot(), ConfusionPlot("True level", "The method's level")
        row((self.det, 1), (self.confusion, 1), on=self)

    def show_scores(self, scores: Scores) -> None:
        tradeoffs = scores.tradeoffs.items()
        self.det.show_curves(
            {level: (curve.false_alarms, curve.misses) for level, curve in tradeoffs},
            {level: curve.in_use for level, curve in tradeoffs},
        )
        self.confusion.show_counts(scores.confusion, list(scores.tradeoffs))


def save_plots(comparison: Comparison, folder: Path) -> None:
    for method, result in comparison.methods.items():
        if result.scores:
            plots = Plots()
            plots.resize(*_PICTURE_SIZE)
            plots.show_scores(result.scores)
            plots.grab()  # An axis learns how wide its labels are by painting them.
            picture = QBuffer()
            plots.grab().save(picture, "PNG")
            with saving(folder / f"{method}.png") as file:
                file.write(picture.data().data())


def save_plots_without_window(comparison: Comparison, folder: Path) -> None:
    _application = QApplication.instance() or QApplication(["readlevel", "-platform", "offscreen"])
    save_plots(comparison, folder)
