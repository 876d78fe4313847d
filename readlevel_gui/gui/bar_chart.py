"""A small pyqtgraph bar chart that can be clicked, or walked with the arrow keys."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QToolTip

from readlevel_gui.gui.theme import theme_for, tint
from readlevel_gui.gui.ticks import fitting

_MOST_WITH_GAPS = 200
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class Bars(NamedTuple):
    heights: Sequence[float] = ()
    marked: Sequence[bool] = ()
    colour: str = "accent"  # The theme's name for the marked bars' colour.
    line: float | None = None
    left_ticks: Mapping[float, str] = {}
    bottom_ticks: Mapping[float, str] = {}
    describe: Callable[[int], str] = str  # A bar's tooltip.
    fewest_slots: int = 14  # So that a few bars are not stretched across the chart.


class BarChart(pg.PlotWidget):
    chosen = Signal(int)

    def __init__(self, name: str, lines_high: float) -> None:
        self._bars: Bars | None = None
        super().__init__(background=None, enableMenu=False)
        self._bars, self._current = Bars(), -1
        self.setAccessibleName(name)
        self.setFixedHeight(round(lines_high * self.fontMetrics().height()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseEnabled(False, False)
        self.hideButtons()
        self._draw(self._bars)

    @property
    def bars(self) -> Bars:
        return self._bars or Bars()

    def show_bars(self, bars: Bars) -> None:
        self._bars, self._current = bars, -1
        self._draw(bars)

    def position_of(self, index: int) -> QPoint:
        point = self.getViewBox().mapViewToScene(pg.Point(index, self.bars.heights[index] / 2))
        return QPoint(self.mapFromScene(point))

    def _draw(self, bars: Bars) -> None:
        theme, plot = theme_for(self.palette()), self.getPlotItem()
        self.setBackground(self.palette().window().color())
        plot.clear()
        width = 0.8 if len(bars.heights) <= _MOST_WITH_GAPS else 1
        for marked, brush in ((False, tint(theme.quiet, 0.4)), (True, getattr(theme, bars.colour))):
            if shown := [i for i, is_marked in enumerate(bars.marked) if is_marked == marked]:
                heights = [bars.heights[index] for index in shown]
                no_pen = pg.mkPen(None)
                plot.addItem(
                    pg.BarGraphItem(x=shown, height=heights, width=width, brush=brush, pen=no_pen)
                )
        if bars.line is not None:
            plot.addLine(y=bars.line, pen=pg.mkPen(theme.quiet, style=Qt.PenStyle.DashLine))
        slots = max(bars.fewest_slots, len(bars.heights))
        bottom_ticks = fitting(bars.bottom_ticks, self.fontMetrics(), 0.9 * self.width() / slots)
        for side, ticks in (("left", bars.left_ticks), ("bottom", bottom_ticks)):
            axis = plot.getAxis(side)
            axis.setTicks([list(ticks.items())])
            axis.setPen(pg.mkPen(None))
            axis.setTextPen(theme.quiet)
            plot.showAxis(side, bool(ticks))
        top = max([1, bars.line or 0, *bars.heights, *bars.left_ticks])
        plot.setRange(xRange=(-0.5, slots - 0.5), yRange=(0, 1.15 * top), padding=0)

    def _bar_at(self, position: QPoint) -> int | None:
        index = round(self.getViewBox().mapSceneToView(self.mapToScene(position)).x())
        return index if 0 <= index < len(self.bars.heights) else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self._bar_at(event.position().toPoint())) is not None:
            self.chosen.emit(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _STEPS or not self.bars.heights:
            event.ignore()
            return
        index = (self._current + _STEPS[event.key()]) % len(self.bars.heights)
        self.chosen.emit(index)
        self._current = index

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return bool(super().viewportEvent(event))
        index = self._bar_at(event.pos())
        QToolTip.showText(
            event.globalPos(), "" if index is None else self.bars.describe(index), self
        )
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._bars and self._bars.bottom_ticks:
            self._draw(self._bars)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._bars is not None:
            self._draw(self._bars)
