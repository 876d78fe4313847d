"""The line of grades, with the text, its likely range and the reader marked on it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from readlevel_gui.grading.levels import GRADES, AnyScale
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.gui.theme import theme_for, tint
from readlevel_gui.gui.widgets import scaled_font
from readlevel_gui.gui.widgets.bar_chart import fitting
from readlevel_gui.workflows.reports import wording


class GradeScale(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Estimate, int | None, AnyScale] | None = None
        self._levels = GRADES
        self.setFont(scaled_font(0.9))
        self.setFixedHeight(round(3.7 * self.fontMetrics().height()))
        self.setAccessibleName("Grade scale")

    def show_estimate(self, estimate: Estimate, reader: int | None, scale: AnyScale) -> None:
        self._shown, self._levels = (estimate, reader, scale), scale.levels
        self.setAccessibleDescription(
            f"{wording.headline(estimate, scale)}, {wording.likely_range(estimate, scale)}"
        )
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._shown is None:
            return
        estimate, reader, scale = self._shown
        theme, ink = theme_for(self.palette()), self.palette().windowText().color()
        accent = theme.accent if self.isEnabled() else theme.quiet
        line = self.fontMetrics().height()
        middle = 1.9 * line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for low, high, colour, thickness in (
                (-0.3, scale.levels[-1] + 0.3, tint(theme.quiet, 0.35), line / 4),
                (estimate.grade_low - 0.2, estimate.grade_high + 0.2, tint(accent, 0.35), line),
            ):
                painter.setPen(QPen(colour, thickness, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(QPointF(self._x(low), middle), QPointF(self._x(high), middle))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(accent)
            painter.drawEllipse(QPointF(self._x(estimate.grade), middle), line / 2, line / 2)
            for grade, name in fitting(
                scale.ticks(), self.fontMetrics(), self._x(1) - self._x(0)
            ).items():
                is_likely = estimate.grade_low - 0.5 <= grade <= estimate.grade_high + 0.5
                self._write(painter, name, grade, 2.6 * line, ink if is_likely else theme.quiet)
            if reader is not None:
                self._write(painter, "your readers", reader, -0.1 * line, ink)
                tip, size = QPointF(self._x(reader), 1.35 * line), 0.4 * line
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(ink)
                painter.drawPolygon([tip, tip + QPointF(-size, -size), tip + QPointF(size, -size)])

    def _x(self, grade: float) -> float:
        return (grade + 0.7) * self.width() / (len(self._levels) + 0.4)

    def _write(self, painter: QPainter, text: str, grade: float, top: float, ink: QColor) -> None:
        width = self.fontMetrics().horizontalAdvance(text) + 2
        left = max(0, min(self.width() - width, self._x(grade) - width / 2))
        painter.setPen(ink)
        box = QRectF(left, top, width, self.fontMetrics().height())
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
