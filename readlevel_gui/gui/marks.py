"""The marks on a text, and how each is drawn. No kind differs from another by colour alone."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from readlevel_gui.grading.verdict import SentenceVerdict
from readlevel_gui.gui.theme import SMALL, current_theme, icon, scaled_font, tint
from readlevel_gui.text.document import LeftOut
from readlevel_gui.vocabulary.terms import Term

BADGE = 18  # The side of a number or an icon in the margin, in pixels.
_CORNER, _FLAG = 3, 7
_BASELINE = 0.8  # How far down its box a line's letters stand.
_WAVE = 2.5


class Look(Enum):
    """In the order in which they are drawn."""

    HARD = auto()  # A pale tint, and a flag on the corner where the sentence starts.
    WORST = auto()  # A strong tint. The five hardest also have their ranks in the margin.
    SURPRISING = auto()  # A tint as deep as the mark's `strength`.
    FOCUS = auto()  # A tint and an outline, for a place that she has asked to see.
    TROUBLE = auto()  # A tint and a thick underline, for a few letters.
    TERM = auto()  # A dotted underline.
    DOUBT = auto()  # A wavy underline.
    OFFER = auto()  # An icon in the right margin.
    LEFT_OUT = auto()  # Faint letters, and a line down the margin.


class Mark(NamedTuple):
    """A stretch in Qt's offsets. A `subject` that is a string is its note."""

    start: int
    end: int
    look: Look | None
    subject: SentenceVerdict | Term | LeftOut | str = ""
    rank: int = 0
    strength: float = 0


class Layer:
    """Marks in order and apart. Their places are an array, so that a book keeps up with typing."""

    def __init__(self, marks: Iterable[Mark] = ()) -> None:
        self._marks = list(marks)
        self._spans = np.array([mark[:2] for mark in self._marks], int).reshape(-1, 2)

    def __iter__(self) -> Iterator[Mark]:
        return iter(self._placed(slice(None)))

    def between(self, start: int, end: int) -> list[Mark]:
        """Those that touch a stretch."""
        first = bisect_left(self._spans[:, 1], start)
        return self._placed(slice(first, bisect_right(self._spans[:, 0], end)))

    def follow_edit(self, position: int, removed: int, added: int) -> None:
        """What an edit touched loses its mark, and the rest keep theirs."""
        kept = bisect_right(self._spans[:, 1], position)
        moved = bisect_left(self._spans[:, 0], position + removed, kept)
        self._spans = np.vstack((self._spans[:kept], self._spans[moved:] + added - removed))
        del self._marks[kept:moved]

    def _placed(self, which: slice) -> list[Mark]:
        pairs = zip(self._spans[which].tolist(), self._marks[which], strict=True)
        return [Mark(start, end, *mark[2:]) for (start, end), mark in pairs]


def draw_mark(painter: QPainter, mark: Mark, boxes: Sequence[QRectF], is_current: bool) -> None:
    """`boxes` has one for each line of the mark."""
    theme = current_theme()
    depth = (0.9 if theme.is_dark else 1) * (1.3 if is_current else 1)
    match mark.look:
        case Look.HARD:
            _fill(painter, boxes, tint(theme.hard, depth * (0.17 if is_current else 0.11)))
            corner = boxes[0].topLeft() - QPointF(2, 0)
            painter.setBrush(theme.ink if theme.is_high_contrast else theme.hard)
            painter.drawPolygon([corner, corner + QPointF(_FLAG, 0), corner + QPointF(0, _FLAG)])
        case Look.WORST:
            outline = theme.ink if theme.is_high_contrast else None
            _fill(painter, boxes, tint(theme.hard, 0.38 * depth), outline)
        case Look.SURPRISING:
            _fill(painter, boxes, tint(theme.surprising, 0.1 + 0.35 * mark.strength))
        case Look.FOCUS:
            _fill(painter, boxes, theme.paper)  # Over a hard sentence's tint it would be muddy.
            _fill(painter, boxes, tint(theme.accent, 0.16), theme.accent)
        case Look.TROUBLE:
            _fill(painter, boxes, tint(theme.bad, 0.16))
            _underline(painter, boxes, QPen(theme.bad, 2.5, c=Qt.PenCapStyle.FlatCap))
        case Look.TERM:
            dots = QPen(tint(theme.ink, 0.75), 1.8, c=Qt.PenCapStyle.RoundCap)
            dots.setDashPattern([0.01, 2.3])
            _underline(painter, boxes, dots)
        case Look.DOUBT:
            for box in boxes:
                painter.strokePath(_wave(box), QPen(theme.bad, 1.2))


def draw_rank(painter: QPainter, centre: QPointF, rank: int) -> None:
    """The same disc stands in the margin and in the list of hardest sentences."""
    font = scaled_font(SMALL, bold=True)
    font.setPixelSize(round(0.62 * BADGE))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(current_theme().hard)
    painter.drawEllipse(centre, BADGE / 2, BADGE / 2)
    painter.setFont(font)
    painter.setPen(Qt.GlobalColor.black)
    painter.drawText(_square(centre, BADGE), Qt.AlignmentFlag.AlignCenter, str(rank))


def draw_offer(painter: QPainter, centre: QPointF) -> None:
    icon("wand-sparkles", current_theme().accent).paint(painter, _square(centre, 14).toRect())


def _square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def _fill(
    painter: QPainter, boxes: Sequence[QRectF], colour: QColor, outline: QColor | None = None
) -> None:
    painter.setPen(QPen(outline, 1) if outline else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(colour)
    for box in boxes:
        painter.drawRoundedRect(box.adjusted(-1, 0, 1, 0), _CORNER, _CORNER)


def _under(box: QRectF) -> float:
    return box.top() + _BASELINE * box.height() + 3


def _underline(painter: QPainter, boxes: Sequence[QRectF], pen: QPen) -> None:
    painter.setPen(pen)
    for box in boxes:
        painter.drawLine(QPointF(box.left(), _under(box)), QPointF(box.right(), _under(box)))


def _wave(box: QRectF) -> QPainterPath:
    path = QPainterPath(QPointF(box.left(), _under(box) - 1))
    for step in range(1, int(box.width() / _WAVE) + 1):
        path.lineTo(box.left() + step * _WAVE, _under(box) + (1 if step % 2 else -1))
    return path
