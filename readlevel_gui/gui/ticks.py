"""Fitting the names of levels along an axis."""

import math
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

_FEWEST_LETTERS = 5
_GAP = 4  # Pixels.


def fitting(ticks: Mapping[float, str], metrics: QFontMetrics, step: float) -> dict[float, str]:
    """Names are shortened to the `step` between levels, or else thinned out."""
    widest = max(map(metrics.horizontalAdvance, ticks.values()), default=0)
    least = min(widest + _GAP, _FEWEST_LETTERS * metrics.averageCharWidth())
    every = math.ceil(least / max(1, step))
    return {
        place: metrics.elidedText(name, Qt.TextElideMode.ElideRight, int(every * step) - _GAP + 1)
        for place, name in list(ticks.items())[::every]
    }
