"""A small bar chart that can be clicked, or walked with the arrow keys."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QStackedLayout, QToolTip, QWidget

from readlevel_gui.gui.bars import Bars

if TYPE_CHECKING:
    from readlevel_gui.gui.bar_plot import BarPlot

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class BarChart(QWidget):
    chosen = Signal(int)

    def __init__(self, name: str, lines_high: float) -> None:
        super().__init__()
        self.bars, self._current = Bars(), -1
        self._holder = QStackedLayout(self)
        self.setAccessibleName(name)
        self.setFixedHeight(round(lines_high * self.fontMetrics().height()))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @cached_property
    def _plot(self) -> "BarPlot":
        from readlevel_gui.gui.bar_plot import BarPlot  # The window need not wait for pyqtgraph.

        self._holder.addWidget(plot := BarPlot())
        return plot

    def show_bars(self, bars: Bars) -> None:
        self.bars, self._current = bars, -1
        if any(bars.heights) or self._holder.count():
            self._plot.draw(bars)

    def position_of(self, index: int) -> QPoint:
        return self._plot.place_of(index, self.bars.heights[index] / 2)

    def _bar_at(self, position: QPoint) -> int | None:
        index = self._plot.slot_at(position) if self._holder.count() else -1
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

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().event(event)
        index = self._bar_at(event.pos())
        QToolTip.showText(
            event.globalPos(), "" if index is None else self.bars.describe(index), self
        )
        return True
