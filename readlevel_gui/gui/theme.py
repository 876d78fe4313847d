"""Our few colours, for the system's light or dark theme."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette


class Theme(NamedTuple):
    accent: QColor
    hard: QColor
    surprising: QColor
    quiet: QColor  # Text that matters less, and is still legible.


_LIGHT = Theme(*map(QColor, ("#1f64b8", "#e8820c", "#8f5bd6", "#62666d")))
_DARK = Theme(*map(QColor, ("#79b3f7", "#e89a2e", "#a982e6", "#a4a9b1")))


def theme_for(palette: QPalette) -> Theme:
    return _DARK if palette.window().color().lightness() < 128 else _LIGHT


def tint(colour: QColor, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted
