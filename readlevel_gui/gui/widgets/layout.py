"""Rows and columns, on the theme's spacing."""

from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from readlevel_gui.gui.theme import GAP

# None is a stretch, a number is a space, and a pair is a part with its share of the spare room.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None
Margins = int | tuple[int, int, int, int]  # Left, top, right and bottom.


def row(
    *parts: Part, on: QWidget | None = None, gap: int = GAP, margins: Margins = 0
) -> QHBoxLayout:
    _fill(layout := QHBoxLayout(), parts, on, gap, margins)
    return layout


def column(
    *parts: Part, on: QWidget | None = None, gap: int = GAP, margins: Margins = 0
) -> QVBoxLayout:
    _fill(layout := QVBoxLayout(), parts, on, gap, margins)
    return layout


def status_line(label: QLabel, *controls: QWidget) -> QHBoxLayout:
    """A label that gives way when room is short, and then its controls."""
    label.setWordWrap(False)
    label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return row((label, 1), *controls)


def _fill(
    layout: QBoxLayout, parts: tuple[Part, ...], on: QWidget | None, gap: int, margins: Margins
) -> None:
    if on is not None:
        on.setLayout(layout)
    layout.setSpacing(gap)
    layout.setContentsMargins(*((margins,) * 4 if isinstance(margins, int) else margins))
    for part in parts:
        inner, share = part if isinstance(part, tuple) else (part, 0)
        if inner is None:
            layout.addStretch(1)
        elif isinstance(inner, int):
            layout.addSpacing(inner)
        elif isinstance(inner, QLayout):
            layout.addLayout(inner, share)
        else:
            layout.addWidget(inner, share)
