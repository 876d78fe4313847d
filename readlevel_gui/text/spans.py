"""Stretches of a text: cutting them out, and following them through edits."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from typing import NamedTuple

Span = tuple[int, int]

_MOST_LINES_MATCHED = 3000  # Matching is quadratic at worst.


def outside(spans: Iterable[Span], holes: Iterable[Span]) -> list[Span]:
    """What is left of `spans` once the holes are cut out."""
    left, holes = [], sorted(holes)
    for start, end in spans:
        for hole_start, hole_end in holes:
            if hole_start < end and start < hole_end:
                left.append((start, hole_start))
                start = hole_end
        left.append((start, end))
    return [(start, end) for start, end in left if start < end]


def without(text: str, holes: Iterable[Span]) -> str:
    return "".join(text[start:end] for start, end in outside([(0, len(text))], holes))


def overlapping(spans: Sequence[Span], start: int, end: int) -> Sequence[Span]:
    """Of `spans`, which are in order and apart, those that reach into a stretch."""
    first = bisect_right(spans, start, key=lambda span: span[1])
    return spans[first : bisect_left(spans, end, key=lambda span: span[0])]


class _Edit(NamedTuple):
    start: int
    end: int
    new_start: int
    new_end: int


class Edits:
    """The differences between two versions of a text."""

    def __init__(self, old: str, new: str) -> None:
        self._edits = list(_edits(old, new))

    def moved(self, start: int, end: int) -> Span | None:
        """It takes in the edits inside it, and gives up to those that cross its ends."""
        new_start, new_end = self._start(start, end), self._end(start, end)
        return (new_start, new_end) if new_start < new_end else None

    def _start(self, start: int, end: int) -> int:
        index = bisect_right(self._edits, start, key=lambda edit: edit.start)
        if not index:
            return start
        edit = self._edits[index - 1]
        if edit.start == start < edit.end < end:
            return edit.new_start
        return edit.new_end + max(0, start - edit.end)

    def _end(self, start: int, end: int) -> int:
        index = bisect_left(self._edits, end, key=lambda edit: edit.start)
        if not index:
            return end
        edit = self._edits[index - 1]
        if edit.end > end or (edit.end == end and edit.start <= start):
            return edit.new_start
        return edit.new_end + end - edit.end


def _edits(old: str, new: str) -> Iterator[_Edit]:
    whole = _trimmed(old, new, _Edit(0, len(old), 0, len(new)))
    before = old[whole.start : whole.end].splitlines(keepends=True)
    after = new[whole.new_start : whole.new_end].splitlines(keepends=True)
    if max(len(before), len(after)) > _MOST_LINES_MATCHED:
        yield whole
        return
    at = list(accumulate(map(len, before), initial=whole.start))
    new_at = list(accumulate(map(len, after), initial=whole.new_start))
    for change, a, b, c, d in SequenceMatcher(str.isspace, before, after).get_opcodes():
        if change == "equal":
            continue
        line_by_line = ((a + n, a + n + 1, c + n, c + n + 1) for n in range(b - a))
        for i, j, k, m in line_by_line if b - a == d - c else [(a, b, c, d)]:
            edit = _trimmed(old, new, _Edit(at[i], at[j], new_at[k], new_at[m]))
            if edit.start < edit.end or edit.new_start < edit.new_end:
                yield edit


def _trimmed(old: str, new: str, edit: _Edit) -> _Edit:
    before, after = old[edit.start : edit.end], new[edit.new_start : edit.new_end]
    head = _shared_start(before, after)
    tail = _shared_start(before[head:][::-1], after[head:][::-1])
    return _Edit(edit.start + head, edit.end - tail, edit.new_start + head, edit.new_end - tail)


def _shared_start(one: str, other: str) -> int:
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: not other.startswith(one[:length]))
