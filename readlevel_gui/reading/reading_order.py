"""The order in which boxes on a slide or a scanned page are read: down each column in turn."""

from collections.abc import Sequence
from itertools import pairwise

from readlevel_gui.reading.blocks import Box

_Stretch = tuple[float, float]

_OVERLAP = 0.2  # Of a box's height, at its top and at its bottom.
_NARROWEST_COLUMN = 0.15  # Of the width. Anything less is a margin's numbers or bullets.
_NEAR = 2  # Heights of a box.
_DEEPEST = 6  # Columns within columns.
_MOST_STRETCHES = 50


def reading_order(boxes: Sequence[Box]) -> list[int]:
    return _ordered(list(range(len(boxes))), boxes, _DEEPEST)


def _ordered(places: list[int], boxes: Sequence[Box], depth: int) -> list[int]:
    order: list[int] = []
    for rows, gutter in _sections(_rows(places, boxes), boxes):
        members = [place for row in rows for place in row]
        if gutter is None or not depth:
            order += members
        else:
            order += _ordered([p for p in members if boxes[p].left < gutter], boxes, depth - 1)
            order += _ordered([p for p in members if boxes[p].left >= gutter], boxes, depth - 1)
    return order


def _rows(places: list[int], boxes: Sequence[Box]) -> list[list[int]]:
    """Boxes that no level line can part, from the top. Each row runs from the left."""
    rows: list[list[int]] = []
    floor = 0.0
    for place in sorted(places, key=lambda place: -boxes[place].top):
        box = boxes[place]
        slack = _OVERLAP * (box.top - box.bottom)
        if not rows or box.top - slack <= floor:
            rows.append([])
            floor = box.top
        rows[-1].append(place)
        floor = min(floor, box.bottom + slack)
    return [_across(row, boxes) for row in rows]


def _across(row: list[int], boxes: Sequence[Box]) -> list[int]:
    """Something tall, such as a drop cap, can tie several lines into one row."""
    lines: list[list[int]] = []
    for place in row:
        first = boxes[lines[-1][0]] if lines else None
        box = boxes[place]
        if first is None or first.top - box.top > min(_height(first), _height(box)) / 2:
            lines.append([])
        lines[-1].append(place)
    return [place for line in lines for place in sorted(line, key=lambda p: boxes[p].left)]


def _sections(
    rows: list[list[int]], boxes: Sequence[Box]
) -> list[tuple[list[list[int]], float | None]]:
    """Runs of rows with the gutter that they share, and the rows that have none."""

    def covered(row: list[int], stretches: Sequence[_Stretch] = ()) -> list[_Stretch]:
        return _merged([*stretches, *((boxes[p].left, boxes[p].right) for p in row)])

    def are_near(upper: list[int], lower: list[int]) -> bool:
        gap = min(boxes[p].bottom for p in upper) - max(boxes[p].top for p in lower)
        return gap < _NEAR * min(_height(boxes[p]) for p in (*upper, *lower))

    sections: list[tuple[list[list[int]], float | None]] = []
    end = 0
    while end < len(rows):
        start, end = end, end + 1
        stretches = covered(rows[start])
        if _gutter(stretches) is not None:
            while end < len(rows) and _gutter(wider := covered(rows[end], stretches)) is not None:
                if _gutter(covered(rows[end])) is None and not are_near(rows[end - 1], rows[end]):
                    break
                stretches, end = wider, end + 1
            # One column may start higher than the other.
            while sections and sections[-1][1] is None and are_near(rows[start - 1], rows[start]):
                if _gutter(wider := covered(rows[start - 1], stretches)) is None:
                    break
                stretches, start = wider, start - 1
                sections.pop()
        sections.append((rows[start:end], _gutter(stretches)))
    return sections


def _merged(stretches: list[_Stretch]) -> list[_Stretch]:
    merged: list[_Stretch] = []
    for left, right in sorted(stretches):
        if merged and (left < merged[-1][1] or len(merged) == _MOST_STRETCHES):
            merged[-1] = merged[-1][0], max(right, merged[-1][1])
        else:
            merged.append((left, right))
    return merged


def _gutter(stretches: list[_Stretch]) -> float | None:
    """The middle of the first gap that follows a column, and has one after it."""
    narrowest = _NARROWEST_COLUMN * (stretches[-1][1] - stretches[0][0])
    wide = [left for left, right in stretches if right - left > narrowest]
    for (_, end), (start, _) in pairwise(stretches):
        if wide and wide[0] < start <= wide[-1]:
            return (end + start) / 2
    return None


def _height(box: Box) -> float:
    return box.top - box.bottom
