"""What a bar chart shows."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Bars(NamedTuple):
    heights: Sequence[float] = ()
    marked: Sequence[bool] = ()
    colour: str = "accent"  # The theme's name for the marked bars' colour.
    line: float | None = None
    left_ticks: Mapping[float, str] = {}
    bottom_ticks: Mapping[float, str] = {}
    describe: Callable[[int], str] = str  # A bar's tooltip.
    fewest_slots: int = 14  # So that a few bars are not stretched across the chart.
