"""A small bar chart that can be clicked, or walked with the arrow keys."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QFontMetrics,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QToolTip, QWidget

from readlevel_gui.gui.theme import GAP, RADIUS, SMALL, TIGHT, current_theme, scaled_font, tint

_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_FEWEST_LETTERS = 5
_NARROWEST_WITH_GAP = 3  # Pixels.


class Bars(NamedTuple):
    heights: Sequence[float] = ()
    marked: Sequence[bool] = ()
    colour: str = "accent"  # The theme's name for the marked bars' colour.
    line: float | None = None
    left_ticks: Mapping[float, str] = {}
    bottom_ticks: Mapping[float, str] = {}
    describe: Callable[[int], str] = str  # A bar's tooltip.
    fewest_slots: int = 14  # So that a few bars are not stretched across the chart.


class BarChart(QWidget):
    chosen = Signal(int)

    def __init__(self, name: str, lines_high: float) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFixedHeight(round(lines_high * self.fontMetrics().height()))
        self.setFont(scaled_font(SMALL))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.show_bars(Bars())

    def show_bars(self, bars: Bars) -> None:
        self.bars, self._current = bars, -1
        self._top = max([1, bars.line or 0, *bars.heights, *bars.left_ticks])
        self.update()

    def position_of(self, index: int) -> QPoint:
        return self._bar(index, self._plot()).center().toPoint()

    def _plot(self) -> QRectF:
        bars, metrics = self.bars, self.fontMetrics()
        left = max(
            (metrics.horizontalAdvance(n) + GAP for n in bars.left_ticks.values()), default=2
        )
        top = metrics.height() / 2 if bars.left_ticks else 2
        bottom = metrics.height() + TIGHT if bars.bottom_ticks else 2
        return QRectF(self.rect()).adjusted(left, top, -2, -bottom)

    def _slot(self, plot: QRectF) -> float:
        return plot.width() / max(self.bars.fewest_slots, len(self.bars.heights))

    def _y(self, height: float, plot: QRectF) -> float:
        return plot.bottom() - plot.height() * height / self._top

    def _bar(self, index: int, plot: QRectF) -> QRectF:
        slot, top = self._slot(plot), self._y(self.bars.heights[index], plot)
        gap = 0.25 * slot if slot >= _NARROWEST_WITH_GAP else 0
        left = plot.left() + index * slot + gap / 2
        return QRectF(left, top, slot - gap, plot.bottom() - top)

    def _bar_at(self, position: QPoint) -> int | None:
        plot = self._plot()
        index = math.floor((position.x() - plot.left()) / self._slot(plot))
        return index if 0 <= index < len(self.bars.heights) else None

    def paintEvent(self, _: QPaintEvent) -> None:
        bars, theme, plot = self.bars, current_theme(), self._plot()
        if not any(bars.heights) or plot.isEmpty():
            return
        brushes = (tint(theme.quiet, 0.3), getattr(theme, bars.colour))
        corner = min(3, self._slot(plot) / 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            every = math.ceil(1 / self._slot(plot))  # Where bars share a pixel, the tallest has it.
            for first in range(0, len(bars.heights), every):
                sharing = range(first, min(first + every, len(bars.heights)))
                index = max(sharing, key=bars.heights.__getitem__)
                box = self._bar(index, plot)
                box.setWidth(max(1, box.width()))
                painter.setBrush(brushes[bars.marked[index]])
                painter.drawRoundedRect(box, corner, corner)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if bars.line is not None:
                y = round(self._y(bars.line, plot)) + 0.5
                painter.setPen(QPen(theme.quiet, 1, Qt.PenStyle.DotLine))
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            painter.setPen(theme.quiet)
            self._draw_ticks(painter, plot)
            if self.hasFocus():
                painter.setPen(theme.accent)
                outline = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
                painter.drawRoundedRect(outline, RADIUS, RADIUS)

    def _draw_ticks(self, painter: QPainter, plot: QRectF) -> None:
        line, slot = self.fontMetrics().height(), self._slot(plot)
        for height, name in self.bars.left_ticks.items():
            box = QRectF(0, self._y(height, plot) - line / 2, plot.left() - GAP, line)
            painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.TextFlag.TextDontClip, name)
        for place, name in fitting(self.bars.bottom_ticks, self.fontMetrics(), slot).items():
            box = QRectF(plot.left() + place * slot, plot.bottom() + TIGHT, slot, line)
            painter.drawText(box, Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextDontClip, name)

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


def fitting(ticks: Mapping[float, str], metrics: QFontMetrics, step: float) -> dict[float, str]:
    """Names along an axis are shortened to the `step` between them, or else thinned out."""
    widest = max(map(metrics.horizontalAdvance, ticks.values()), default=0)
    least = min(widest + TIGHT, _FEWEST_LETTERS * metrics.averageCharWidth())
    every = math.ceil(least / max(1, step))
    return {
        place: metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(every * step) - TIGHT + 1)
        for place, name in list(ticks.items())[::every]
    }
