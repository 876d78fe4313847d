"""Setting a picture's lines as squarely as a PDF's, which the rules of page layout expect."""

import re
import statistics
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from readlevel_gui.reading.blocks import Box
from readlevel_gui.reading.reading_order import reading_order

_FEWEST_LINES = 3  # Of a menu, or of a facing page.
_SAME_SIZE = 1.2
_MEASURABLE = 12  # Characters, for a line whose letters' mean width tells their size.
_SAME_MARGIN = 0.45  # Of a line's height.
_NEIGHBOURS = 3  # Lines on each side, among which one is likely to reach the column's edge.
_MOST_TAPER = 1.2


class ReadWord(NamedTuple):
    text: str
    confidence: float  # Of its least sure letter.


class ReadLine(NamedTuple):
    words: list[ReadWord]
    box: Box  # In heights of the page, from its bottom left corner.
    first_word_width: float
    is_menu: bool = False

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def height(self) -> float:
        return self.box.top - self.box.bottom


def squared(lines: list[ReadLine], width: float, pictures: Sequence[Box] = ()) -> list[ReadLine]:
    """In the order that they are read. `width` is the page's, in its heights."""
    lines = _in_even_sizes(_with_sides_sorted(lines, width))
    # A column goes on under a picture in it, though the next column may have ended.
    order = reading_order([*(line.box for line in lines), *pictures])
    return _on_straight_margins([lines[n] for n in order if n < len(lines)])


def _with_sides_sorted(lines: list[ReadLine], width: float) -> list[ReadLine]:
    """Beside the prose, a photo catches the edge of the facing page, and a screenshot its menus."""
    longest = max(line.box.right - line.box.left for line in lines)
    prose = [line for line in lines if line.box.right - line.box.left > longest / 2]
    left, right = min(line.box.left for line in prose), max(line.box.right for line in prose)
    words = sum(len(line.words) for line in prose)
    found: dict[int, ReadLine] = dict(enumerate(lines))
    worded = {n: line for n, line in found.items() if re.search(r"[^\W\d]{2}", line.text)}
    for side in (
        {n: line for n, line in worded.items() if line.box.right < left},
        {n: line for n, line in worded.items() if line.box.left > right},
    ):
        if len(side) < _FEWEST_LINES or 2 * sum(len(x.words) for x in side.values()) > words:
            continue
        cut_off = sum(min(x.box.left, width - x.box.right) < x.height for x in side.values())
        runs_on = sum(x.text[0].islower() or x.text[-1] in ".," for x in side.values())
        for n, line in side.items():
            if 4 * runs_on < len(side):
                found[n] = line._replace(is_menu=True)
            elif 2 * cut_off > len(side):
                del found[n]
    return list(found.values())


def _in_even_sizes(lines: list[ReadLine]) -> list[ReadLine]:
    """A line's height is measured roughly, so it is the body's unless its letters' width agrees."""

    def pitch(line: ReadLine) -> float:
        return (line.box.right - line.box.left) / len(line.text)

    measurable = [line for line in lines if len(line.text) >= _MEASURABLE] or lines
    weighted = [line for line in measurable for _ in line.words]
    usual_height = statistics.median(line.height for line in weighted)
    usual_pitch = statistics.median(map(pitch, weighted))
    evened = []
    for line in lines:
        ratios = line.height / usual_height, pitch(line) / usual_pitch
        least = _SAME_SIZE if len(line.text) >= _MEASURABLE else _SAME_SIZE**2
        differs = min(ratios) > least or max(ratios) < 1 / least
        height = usual_height * (statistics.geometric_mean(ratios) if differs else 1)
        middle = (line.box.top + line.box.bottom) / 2
        box = line.box._replace(bottom=middle - height / 2, top=middle + height / 2)
        evened.append(line._replace(box=box))
    return evened


def _on_straight_margins(lines: list[ReadLine]) -> list[ReadLine]:
    """A photo's margins drift. A line that starts about where a recent one did is moved to it."""
    margins: dict[float, float] = {}  # Where each belongs, and where it was last seen.
    columns: dict[float, list[int]] = defaultdict(list)
    shift = 0.0
    for number, line in enumerate(lines):
        left = line.box.left
        near = {m: abs(seen - left) for m, seen in margins.items()}
        margin = min(near, key=near.__getitem__, default=None)
        if margin is None or near[margin] > _SAME_MARGIN * line.height:
            margin = left + shift
        margins[margin], shift = left, margin - left
        columns[margin].append(number)
    straightened = lines[:]
    for margin, numbers in columns.items():
        widths = _untapered([lines[n].box.right - lines[n].box.left for n in numbers])
        for n, width in zip(numbers, widths, strict=True):
            box = lines[n].box._replace(left=margin, right=margin + width)
            straightened[n] = lines[n]._replace(box=box)
    return straightened


def _untapered(widths: list[float]) -> list[float]:
    """The far end of a page is narrower in a photo, so its full lines would look short."""
    widest = max(widths)
    near = (max(widths[max(0, n - _NEIGHBOURS) : n + _NEIGHBOURS + 1]) for n in range(len(widths)))
    return [
        width * widest / edge if widest < _MOST_TAPER * edge else width
        for width, edge in zip(widths, near, strict=True)
    ]
