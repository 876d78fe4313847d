"""From the lines of a PDF's pages to paragraphs: running heads, columns and wrapped lines."""

import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from readlevel_gui.text.cleaning import BULLET, across_line_end
from readlevel_gui.text.sentences import ends_sentence

_MARGIN = 0.13  # Of the page's height.
_PAGE_NUMBER = re.compile(r"\W*(?:page |p\. ?)?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?\W*", re.IGNORECASE)
_LIST_ITEM = re.compile(rf"[{BULLET}◦▪●\ue000-\uf8ff]|\(?(?:\d{{1,2}}|[a-hA-H])[.)] ")
_SYMBOL_BULLET = re.compile(r"^[\ue000-\uf8ff]")
_FEWEST_ROWS = 4  # Of two columns drawn a row at a time.


class Line(NamedTuple):
    text: str
    left: float
    right: float
    bottom: float
    height: float
    first_word_width: float
    place: float  # 0 at the foot of the page, 1 at its head.

    @property
    def in_margin(self) -> bool:
        return not _MARGIN < self.place < 1 - _MARGIN

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.bottom - other.bottom) < 0.5 * max(self.height, other.height)

    def joined(self, after: "Line") -> "Line":
        longer = self if len(self.text) > len(after.text) else after
        return longer._replace(
            text=f"{self.text} {after.text}",
            left=self.left,
            right=after.right,
            first_word_width=self.first_word_width,
        )


def pages_as_text(pages: Sequence[Sequence[Line]]) -> str:
    lines = [line for page in _without_running_heads(pages) for line in _rows(_by_column(page))]
    if not lines:
        return ""
    edges, pitch = _right_edges(lines), _line_pitch(lines)
    pieces = [lines[0].text]
    for before, after in pairwise(lines):
        gap = _between(before, after, edges, pitch)
        if gap == " ":
            pieces[-1] = across_line_end(pieces[-1], after.text)
        else:
            pieces.append(gap)
        pieces.append(after.text)
    return "".join(_SYMBOL_BULLET.sub(BULLET, piece) for piece in pieces)


def _without_running_heads(pages: Sequence[Sequence[Line]]) -> Iterator[list[Line]]:
    def likeness(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.bottom / 4)

    repeats = Counter(key for page in pages for key in {likeness(x) for x in page if x.in_margin})
    often = 2 if len(pages) < 7 else 3
    for page in pages:
        yield [
            line
            for line in page
            if not line.in_margin
            or not (repeats[likeness(line)] >= often or _PAGE_NUMBER.fullmatch(line.text))
            or (len(line.text) <= 3 and line.text[-1] in f".){BULLET}")  # A list's marker.
        ]


def _by_column(lines: list[Line]) -> list[Line]:
    """Most programs draw a column at a time. Some draw a row at a time, across the gutter."""
    beside = [
        after
        for before, after in pairwise(lines)
        if before.is_level_with(after) and min(before.text.count(" "), after.text.count(" ")) >= 2
    ]
    if not beside:
        return lines
    gutter = statistics.mode(round(line.left) for line in beside) - 2
    rows = [line for line in beside if gutter < line.left < gutter + 4]
    if len(rows) < _FEWEST_ROWS or 3 * sum(line.text[0].islower() for line in rows) < len(rows):
        return lines  # A table's cells start afresh; a column's lines run on.
    ordered: list[Line] = []
    right_column: list[Line] = []
    for line in lines:
        if line.left > gutter and line.bottom <= rows[0].bottom + line.height:
            right_column.append(line)
            continue
        if line.right > gutter:  # It spans both columns, and so ends them.
            ordered += right_column
            right_column = []
        ordered.append(line)
    return ordered + right_column


def _rows(lines: Sequence[Line]) -> list[Line]:
    """Mends lines that a tab or justified spacing had split. Far-apart cells stay apart."""
    rows: list[Line] = []
    for line in lines:
        last = rows[-1] if rows else None
        if last and last.is_level_with(line) and last.right - line.height < line.left:
            is_marker = bool(
                _LIST_ITEM.fullmatch(last.text) or _LIST_ITEM.fullmatch(last.text + " ")
            )
            if is_marker or line.left - last.right < 2.5 * line.height or line.text[0].islower():
                rows[-1] = last.joined(line)
                continue
        rows.append(line)
    return rows


def _right_edges(lines: Sequence[Line]) -> dict[int, float]:
    """For each left edge at which text is seen to wrap, where its column ends."""
    rights = defaultdict(list)
    for before, after in pairwise(lines):
        if after.text[0].islower() and after.bottom < before.bottom - 0.5 * before.height:
            rights[round(after.left / 4)].append(before.right)
    return {left: sorted(ends)[len(ends) * 4 // 5] for left, ends in rights.items()}


def _line_pitch(lines: Sequence[Line]) -> float:
    """The distance between wrapped lines, in line heights."""
    drops = [
        (before.bottom - after.bottom) / before.height
        for before, after in pairwise(lines)
        if after.text[0].islower()
        and 0.5 * before.height < before.bottom - after.bottom
        and before.height
    ]
    return statistics.median(drops) if drops else 1.2


def _between(before: Line, after: Line, edges: dict[int, float], pitch: float) -> str:
    """A space where a line was wrapped, else a line break or a paragraph break."""
    drop = before.bottom - after.bottom
    resized = abs(before.height - after.height) > 0.15 * before.height
    spaced = drop > 1.25 * pitch * before.height
    new_column = drop < 0.5 * before.height
    finished = ends_sentence(before.text)
    edge = edges.get(round(before.left / 4)) or edges.get(round(after.left / 4))
    full = edge is not None and before.right + 0.3 * before.height + after.first_word_width > edge
    if _LIST_ITEM.match(after.text) and (finished or not full):
        return "\n\n" if spaced or resized else "\n"
    if after.text[0].islower() and not resized and not (finished and spaced):
        return " " if full or new_column else "\n"
    if resized or spaced or before.is_level_with(after):
        return "\n\n"
    if new_column:
        return " " if full and not finished else "\n\n"
    if finished and after.left > before.left + before.height:
        return "\n\n"
    return " " if full else "\n"
