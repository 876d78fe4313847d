"""The lines of a page, from a PDF or a picture: mending split ones, and putting them in order."""

import re
import statistics
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from readlevel_gui.reading.blocks import MARGIN_NUMBER, PLAIN, Box, Look
from readlevel_gui.text.cleaning import BULLET
from readlevel_gui.text.lexicon import is_listed, zipf

LIST_ITEM = re.compile(rf"[{BULLET}◦▪●\ue000-\uf8ff]|\(?(?:\d{{1,2}}|[a-kA-K])[.)] ")
LABEL = re.compile(r"\d{1,4}|[(\[]\d{1,4}[)\]]|[A-J]")  # Of a line, paragraph or option.
DROP_CAP = re.compile(r"[\"“‘']?[A-Z]")
DROP_CAP_SCALE = 1.7
_MARGIN = 0.13  # Of the page's height.
_FEWEST_ROWS = 4  # Of two columns drawn a row at a time.
_MOST_PIECES = 200  # A page with more is a table or a map, which has no order to find.


class Line(NamedTuple):
    text: str
    left: float
    right: float
    bottom: float
    height: float
    first_word_width: float
    place: float  # 0 at the foot of the page, 1 at its head.
    look: Look = PLAIN
    spans: tuple[tuple[int, int, Look], ...] = ()
    doubtful: tuple[tuple[int, int], ...] = ()  # Words that may have been misread.
    labelled: bool = False  # It starts with a number or letter that hangs outside `left`.

    @property
    def in_margin(self) -> bool:
        return not _MARGIN < self.place < 1 - _MARGIN

    @property
    def top(self) -> float:
        return self.bottom + self.height

    def is_level_with(self, other: "Line") -> bool:
        return abs(self.bottom - other.bottom) < 0.5 * max(self.height, other.height)

    def joined(self, after: "Line", gap: str = " ") -> "Line":
        longer = self if len(self.text) > len(after.text) else after
        shift = len(self.text) + len(gap)
        return longer._replace(
            text=self.text + gap + after.text,
            left=self.left,
            right=after.right,
            first_word_width=self.first_word_width,
            spans=self.spans + tuple((a + shift, b + shift, look) for a, b, look in after.spans),
            doubtful=self.doubtful + tuple((a + shift, b + shift) for a, b in after.doubtful),
            labelled=self.labelled,
        )


def bounds(lines: Sequence[Line]) -> Box:
    return Box(
        min(line.left for line in lines),
        min(line.bottom for line in lines),
        max(line.right for line in lines),
        max(line.top for line in lines),
    )


def with_loose_pieces_attached(lines: Sequence[Line]) -> list[Line]:
    """Drop caps and the numbers in a margin are often drawn apart from their lines."""
    loose = [
        i for i, x in enumerate(lines) if LABEL.fullmatch(x.text) or DROP_CAP.fullmatch(x.text)
    ]
    if not loose or len(loose) > _MOST_PIECES:
        return list(lines)
    hosts = {i: line for i, line in enumerate(lines) if i not in loose and not line.look.role}
    mended: dict[int, Line | None] = {}
    for index in sorted(loose, key=lambda index: -lines[index].left):
        for attach in (_attach_drop_cap, _attach_label):
            if not lines[index].look.role and (found := attach(lines[index], hosts)):
                mended[index] = None
                hosts[found[0]] = mended[found[0]] = found[1]
                break
    return [kept for index, line in enumerate(lines) if (kept := mended.get(index, line))]


def after_drop_cap(cap: str, rest: str) -> str:
    """What goes between the two: a space only if the capital is a word by itself."""
    word = re.split(r"[^A-Za-z]", rest[:40])[0].lower()
    if cap[-1] not in "AIO" or len(word) < 2 or not (is_listed(word) or rest[0].isupper()):
        return ""
    return " " if zipf(word) > zipf(cap[-1].lower() + word) else ""


def _attach_drop_cap(cap: Line, hosts: dict[int, Line]) -> tuple[int, Line] | None:
    beside = [
        (line.bottom, index)
        for index, line in hosts.items()
        if cap.height > DROP_CAP_SCALE * line.height
        and -0.4 * cap.height < line.left - cap.right < 1.5 * line.height
        and cap.bottom - 0.5 * line.height < line.bottom < cap.top - 0.6 * line.height
    ]
    if not beside or not DROP_CAP.fullmatch(cap.text):
        return None
    line = hosts[index := max(beside)[1]]
    return index, cap.joined(line, after_drop_cap(cap.text, line.text))


def _attach_label(label: Line, hosts: dict[int, Line]) -> tuple[int, Line] | None:
    if not LABEL.fullmatch(label.text):
        return None
    level = [(index, line) for index, line in hosts.items() if line.is_level_with(label)]
    right = [(x.left - label.right, i) for i, x in level if x.left > label.right - 1]
    left = [(label.left - x.right, i) for i, x in level if x.right < label.left]
    is_number = not label.text.isalpha()
    if is_number:
        label = label._replace(spans=((0, len(label.text), MARGIN_NUMBER),))
    reach: float = 3 if label.in_margin and not label.bottom > 5 * label.height else 9
    if left:  # It is between two columns, or just past the end of a line.
        reach = min(reach, max(2.5, min(left)[0] / label.height))
    if right and min(right)[0] < reach * label.height:
        line = hosts[index := min(right)[1]]
        whole = label.joined(line)
        return index, line._replace(
            text=whole.text, spans=whole.spans, doubtful=whole.doubtful, labelled=True
        )
    if left and is_number and not label.in_margin and min(left)[0] > label.height:
        line = hosts[index := min(left)[1]]
        return index, line.joined(label)._replace(right=line.right)
    return None


def in_reading_order(lines: Sequence[Line]) -> list[Line]:
    return _rows(_top_first(_by_column(lines)))


def _by_column(lines: Sequence[Line]) -> Sequence[Line]:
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


def _top_first(lines: Sequence[Line]) -> Sequence[Line]:
    """Lines stay in the order drawn, unless a piece of the page is drawn after one below it."""
    pieces: list[list[Line]] = []
    for line in lines:
        last = pieces[-1][-1] if pieces else None
        if last and -0.5 * last.height < last.bottom - line.bottom < 2.2 * last.height:
            pieces[-1].append(line)
        else:
            pieces.append([line])
    if len(pieces) > _MOST_PIECES:
        return lines
    placed: list[tuple[Box, list[Line]]] = []
    for piece in pieces:
        box = bounds(piece)
        below = (
            index
            for index, (other, _) in enumerate(placed)
            if other.top < box.bottom + piece[-1].height
            and other.left < box.right
            and box.left < other.right
        )
        placed.insert(next(below, len(placed)), (box, piece))
    return [line for _, piece in placed for line in piece]


def _rows(lines: Sequence[Line]) -> list[Line]:
    """Mends lines that a tab or justified spacing had split. Far-apart cells stay apart."""
    rows: list[Line] = []
    for line in lines:
        last = rows[-1] if rows else None
        if last and last.is_level_with(line) and last.right - line.height < line.left:
            is_marker = bool(LIST_ITEM.fullmatch(last.text) or LIST_ITEM.fullmatch(last.text + " "))
            near = line.left - last.right < 2.5 * line.height and not line.labelled
            if is_marker or near or line.text[0].islower():
                rows[-1] = last.joined(line)
                continue
        rows.append(line)
    return rows
