"""The Details of a training: its confusion matrix, and its detectors' trade-off."""

from statistics import fmean
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSlider, QWidget

from readlevel_gui.gui.plots import ConfusionPlot, DetPlot
from readlevel_gui.gui.theme import WIDE
from readlevel_gui.gui.widgets import QuietLabel, row

if TYPE_CHECKING:
    from readlevel_gui.training.validation import Validation

_NOTCHES, _A_NOTCH = 10, 0.25


class Figures(QWidget):
    def __init__(self, validation: "Validation") -> None:
        super().__init__()
        self._validation, self._curves = validation, validation.det_curves()
        self.confusion, self.curves, self.rates = ConfusionPlot(), DetPlot(), QuietLabel()
        self.confusion.show_counts(*validation.confusion())
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(-_NOTCHES, _NOTCHES)
        self.slider.setAccessibleName("Misses against false alarms")
        self.slider.valueChanged.connect(self._redraw)
        trade = row(QLabel("Fewer false alarms"), self.slider, QLabel("Fewer misses"))
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(WIDE)
        grid.addWidget(self.confusion, 0, 0, 3, 1)
        grid.addWidget(self.curves, 0, 1)
        grid.addLayout(trade, 1, 1)
        grid.addWidget(self.rates, 2, 1)
        grid.setColumnStretch(0, 2)
        grid.setColumnStretch(1, 3)
        self._redraw()

    @property
    def eagerness(self) -> float:
        return self.slider.value() * _A_NOTCH

    def _redraw(self) -> None:
        points = self._validation.error_rates(self.eagerness)
        self.curves.show_curves(self._curves, points)
        false_alarms, misses = map(fmean, zip(*points.values(), strict=True))
        self.rates.setText(
            f"On average a level's detector misses {misses:.0%} of its own texts, and fires on "
            f"{false_alarms:.0%} of the others. The slider moves no text's level."
        )
