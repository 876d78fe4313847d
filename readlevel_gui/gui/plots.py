"""A confusion matrix and DET curves, drawn by pyqtgraph from plain arrays."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import cycle
from statistics import NormalDist

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor

from readlevel_gui.gui.theme import current_theme, tint

Curve = tuple[ArrayLike, ArrayLike]  # False-alarm rates and miss rates, from 0 to 1.

_RATES = (0.01, 0.05, 0.2, 0.5, 0.8, 0.95)
_LEAST_RATE, _MOST_RATE = 0.005, 0.98  # On a DET plot's axes, 0 and 1 are infinitely far.
_LINES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_SYMBOLS = ("o", "s", "t", "d", "star", "+", "x")
_LONGEST_NAME = 14


class _Plot(pg.PlotWidget):
    """Fixed in place, and drawn again when the theme changes."""

    _is_ready = False

    def __init__(self, name: str, bottom: str, left: str) -> None:
        super().__init__(background=None, enableMenu=False)
        self._titles = {"bottom": bottom, "left": left}
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(12 * self.fontMetrics().height())
        self.setMouseEnabled(False, False)
        self.hideButtons()

    def _redraw(self) -> None:
        self._is_ready = True
        plot, quiet = self.getPlotItem(), current_theme().quiet
        self.setBackground(current_theme().window)
        plot.clear()
        for side, title in self._titles.items():
            axis = plot.getAxis(side)
            axis.setPen(tint(quiet, 0.5))
            axis.setTextPen(quiet)
            axis.setLabel(escape(title), color=quiet.name())
        self._draw()

    def _draw(self) -> None:
        raise NotImplementedError

    def _set_ticks(self, ticks: Sequence[tuple[float, str]]) -> None:
        for side in self._titles:
            self.getPlotItem().getAxis(side).setTicks([list(ticks)])

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._is_ready:
            self._redraw()


class ConfusionPlot(_Plot):
    def __init__(self, rows: str = "Your level", columns: str = "ReadLevel's level") -> None:
        super().__init__("Confusion matrix", columns, rows)
        self.invertY()

    def show_counts(self, counts: ArrayLike, names: Sequence[str]) -> None:
        """`counts[i][j]` texts of level `names[i]` were put at level `names[j]`."""
        self.counts, self._names = np.asarray(counts), list(names)
        self.setAccessibleDescription(
            " ".join(
                f"{self.counts[row, column]} of {names[row]} put at {names[column]}."
                for row, column in np.argwhere(self.counts)
            )
        )
        self._redraw()

    def _draw(self) -> None:
        theme, ink = current_theme(), self.palette().windowText().color()
        for row, column in np.argwhere(self.counts).tolist():
            count = self.counts[row, column]
            colour = theme.accent if row == column else theme.hard
            brush = tint(colour, 0.12 + 0.45 * count / self.counts.max())
            square = {"x": [column], "y": [row], "width": 0.96, "height": 0.96}
            self.addItem(pg.BarGraphItem(**square, brush=brush, pen=pg.mkPen(None)))
            number = pg.TextItem(str(count), ink, anchor=(0.5, 0.5))
            number.setPos(column, row)
            self.addItem(number)
        self._set_ticks(list(enumerate(map(_shortened, self._names))))
        ends = (-0.5, len(self._names) - 0.5)
        self.setRange(xRange=ends, yRange=ends, padding=0.01)


class DetPlot(_Plot):
    def __init__(self) -> None:
        super().__init__("DET curves", "False alarms", "Misses")
        self._legend = self.addLegend(offset=(-4, 4), verSpacing=-6)

    def show_curves(
        self, curves: Mapping[str, Curve], points: Mapping[str, tuple[float, float]] | None = None
    ) -> None:
        """`points` marks, by a curve's name, the false-alarm and miss rates that are in use."""
        self.curves, self.points = dict(curves), dict(points or {})
        self.setAccessibleDescription(
            " ".join(
                f"{name}: {false_alarms:.0%} false alarms, {misses:.0%} misses."
                for name, (false_alarms, misses) in self.points.items()
            )
        )
        self._redraw()

    def _draw(self) -> None:
        ink = self.palette().windowText().color()
        self._legend.setLabelTextColor(ink)
        self._legend.setColumnCount(1 + len(self.curves) // 9)
        styles = zip(self.curves.items(), cycle(_LINES), cycle(_SYMBOLS))
        for number, ((name, curve), line, symbol) in enumerate(styles):
            hue = (0.6 + number / len(self.curves)) % 1
            colour = QColor.fromHslF(hue, 0.7, 0.68 if ink.lightness() > 128 else 0.38)
            pen = pg.mkPen(colour, width=2, style=line)
            self.plot(*map(_deviates, curve), pen=pen, name=escape(_shortened(name)))
            if name in self.points:
                x, y = _deviates(self.points[name])
                self.plot([x], [y], symbol=symbol, symbolBrush=colour, symbolPen=ink, symbolSize=11)
        self._set_ticks([(_deviates([rate])[0], f"{rate:.0%}") for rate in _RATES])
        ends = _deviates([0, 1])
        self.setRange(xRange=ends, yRange=ends, padding=0.04)


def _deviates(rates: ArrayLike) -> list[float]:
    return list(map(NormalDist().inv_cdf, np.clip(rates, _LEAST_RATE, _MOST_RATE).tolist()))


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
