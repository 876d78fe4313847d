"""The line of grades, with the text, its likely range and the reader marked on it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from readlevel_gui.grading.levels import GRADES, AnyScale
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.gui.theme import current_theme, tint
from readlevel_gui.gui.widgets import scaled_font
from readlevel_gui.gui.widgets.bar_chart import fitting
from readlevel_gui.workflows.reports import wording


class GradeScale(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Estimate, int | None, AnyScale] | None = None
        self._levels = GRADES
        self.setFont(scaled_font(0.85))
        self.setAccessibleName("Grade scale")

    def show_estimate(self, estimate: Estimate, reader: int | None, scale: AnyScale) -> None:
        self._shown, self._levels = (estimate, reader, scale), scale.levels
        self.setFixedHeight(round((2.3 if reader is None else 3.4) * self.fontMetrics().height()))
        self.setAccessibleDescription(
            f"{wording.headline(estimate, scale)}, {wording.likely_range(estimate, scale)}"
        )
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        if self._shown is None:
            return
        estimate, reader, scale = self._shown
        theme, line = current_theme(), self.fontMetrics().height()
        accent = theme.accent if self.isEnabled() else theme.quiet
        middle = self.height() - 1.6 * line
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for low, high, colour, thickness in (
                (-0.3, scale.levels[-1] + 0.3, theme.edge, line / 6),
                (
                    min(estimate.grade, estimate.grade_low - 0.1),
                    max(estimate.grade, estimate.grade_high + 0.1),
                    tint(accent, 0.3),
                    0.7 * line,
                ),
            ):
                painter.setPen(QPen(colour, thickness, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(QPointF(self._x(low), middle), QPointF(self._x(high), middle))
            painter.setPen(QPen(theme.window, 2))
            painter.setBrush(accent)
            painter.drawEllipse(QPointF(self._x(estimate.grade), middle), line / 2, line / 2)
            step, top = self._x(1) - self._x(0), self.height() - line
            for grade, name in fitting(scale.ticks(), self.fontMetrics(), step).items():
                is_likely = estimate.grade_low - 0.5 <= grade <= estimate.grade_high + 0.5
                self._write(painter, name, grade, top, theme.ink if is_likely else theme.quiet)
            if reader is not None:
                self._write(painter, "your readers", reader, -0.15 * line, theme.quiet)
                tip, size = QPointF(self._x(reader), middle - 0.45 * line), 0.33 * line
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.ink)
                painter.drawPolygon([tip, tip + QPointF(-size, -size), tip + QPointF(size, -size)])

    def _x(self, grade: float) -> float:
        return (grade + 0.7) * self.width() / (len(self._levels) + 0.4)

    def _write(self, painter: QPainter, text: str, grade: float, top: float, ink: QColor) -> None:
        width = self.fontMetrics().horizontalAdvance(text) + 2
        left = max(0, min(self.width() - width, self._x(grade) - width / 2))
        painter.setPen(ink)
        box = QRectF(left, top, width, self.fontMetrics().height())
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
