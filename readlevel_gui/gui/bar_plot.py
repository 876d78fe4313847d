"""The drawing inside a `BarChart`."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QResizeEvent

from readlevel_gui.gui.bars import Bars
from readlevel_gui.gui.theme import theme_for, tint
from readlevel_gui.gui.ticks import fitting

_MOST_WITH_GAPS = 200


class BarPlot(pg.PlotWidget):
    def __init__(self) -> None:
        self._bars: Bars | None = None
        super().__init__(background=None, enableMenu=False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hideButtons()

    def place_of(self, x: float, y: float) -> QPoint:
        return QPoint(self.mapFromScene(self.getViewBox().mapViewToScene(pg.Point(x, y))))

    def slot_at(self, place: QPoint) -> int:
        return round(self.getViewBox().mapSceneToView(self.mapToScene(place)).x())

    def draw(self, bars: Bars) -> None:
        self._bars = bars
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

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._bars and self._bars.bottom_ticks:
            self.draw(self._bars)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._bars is not None:
            self.draw(self._bars)
