"""Where each line of a handout falls on its pages, in whatever typeface the caller measures."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.workflows.handouts.sheet import (
    AFTER_TABLE,
    CELL_PADDING,
    LARGEST_NUMBER,
    MARGIN,
    NUMBER_WIDTH,
    Block,
    Look,
    Paragraph,
    Run,
    Runs,
    Sheet,
    Style,
    Table,
)

Line = TypeVar("Line")
# Given runs, their size, whether they are all bold, and the width: the lines that they make.
Wrap = Callable[[Runs, float, bool, float], Sequence[Line]]

_TIGHTER = (0.33, 0.67, 1.0)
_THIN_LAST_PAGE = 0.45  # Of its height.
_LINES_OF_NOTES = 17


class Placed(NamedTuple, Generic[Line]):
    line: Line
    x: float
    baseline: float


@dataclass
class Page(Generic[Line]):
    lines: list[Placed[Line]] = field(default_factory=list)
    boxes: list[tuple[float, float, float, float]] = field(default_factory=list)  # A rule is flat.
    used: float = MARGIN  # Down to here.


def fit(sheet: Sheet, wrap: Wrap[Line], progress: Progress = unwatched) -> Sheet:
    """Tightened, if that saves a last page of a few lines. Pass it a `wrap` that is cached."""
    copies = paginate(sheet, wrap, stage(progress, 0, 0.7))
    thin = MARGIN + _THIN_LAST_PAGE * (sheet.paper.size[1] - 2 * MARGIN)
    if any(len(pages) > 1 and pages[-1].used < thin for pages in copies):
        for tighter in [replace(sheet, tightness=tightness) for tightness in _TIGHTER]:
            tried = paginate(tighter, wrap, stage(progress, 0.7, 1))
            if _cost(tighter, tried) < _cost(sheet, copies):
                sheet, copies = tighter, tried
                break
    if not sheet.is_uniform:
        return sheet
    longest = max(map(len, copies))
    notes = (
        Paragraph((Run("Notes"),), Style.HEADING, starts_page=True),
        *[Paragraph((), Style.EARLY_ANSWER)] * _LINES_OF_NOTES,
    )
    padded = (
        blocks + notes * (longest - len(pages))
        for blocks, pages in zip(sheet.copies, copies, strict=True)
    )
    return replace(sheet, copies=tuple(padded))


def paginate(
    sheet: Sheet, wrap: Wrap[Line], progress: Progress = unwatched
) -> list[list[Page[Line]]]:
    """The pages of each copy."""
    copies, done, total = [], 0, sum(map(len, sheet.copies))
    for blocks in sheet.copies:
        setter = _Setter(sheet, wrap)
        for number in range(len(blocks)):
            progress((done := done + 1) / total)
            setter.add(blocks, number)
        copies.append(setter.pages)
    return copies


def _cost(sheet: Sheet, copies: Sequence[Sequence[Page[Line]]]) -> int:
    return max(map(len, copies)) if sheet.is_uniform else sum(map(len, copies))


@cache
def _arial_widths() -> dict[str, float]:
    """In ems, near enough to say where lines break. Other characters are as wide as an a."""
    groups = {0.22: "ijl'‘’", 0.28: " ft.,:;!I/", 0.33: 'r()-"“”', 0.5: "cksvxyzJ", 0.83: "mM"}
    groups |= {0.72: "wABCDEGHKNOPQRSUVXY", 0.61: "FTZ", 0.97: "W—…"}
    return {letter: width for width, letters in groups.items() for letter in letters}


def wrap_in_arial(runs: Runs, size: float, is_bold: bool, width: float) -> Sequence[None]:
    """For Word and browsers, which break the lines themselves."""
    widths, lines, x, word = _arial_widths(), 1, 0.0, 0.0
    for run in runs:
        scale = size * (1.08 if is_bold or run.bold else 1)
        for letter in run.text:
            step = widths.get(letter, 0.556) * scale
            if letter == "\n":
                lines, x, word = lines + 1, 0, 0
            elif letter != " " and x + step > width:
                word = (word if word < x else 0) + step
                lines, x = lines + 1, word
            else:
                x, word = x + step, 0 if letter in " -" else word + step
    return [None] * lines


class _Setter(Generic[Line]):
    def __init__(self, sheet: Sheet, wrap: Wrap[Line]) -> None:
        self.pages: list[Page[Line]] = [Page()]
        self._sheet, self._wrap = sheet, wrap
        self._width, self._bottom = sheet.text_width, sheet.paper.size[1] - MARGIN
        self._y = float(MARGIN)

    def add(self, blocks: Sequence[Block], number: int) -> None:
        block = blocks[number]
        if isinstance(block, Paragraph) and block.starts_page:
            self._make_room(self._bottom)
        elif not (number and _keeps_with_next(blocks[number - 1])):
            self._make_room(self._height_to_start(blocks, number))
        if isinstance(block, Table):
            self._add_table(block)
        else:
            self._add_paragraph(block)
        self.pages[-1].used = self._y

    def _height_to_start(self, blocks: Sequence[Block], number: int) -> float:
        """Of a block and all that must share its page, unless that is most of a page."""
        height = 0.0
        for block in (blocks[at] for at in range(number, len(blocks))):
            look = self._sheet.look(block.style)
            if isinstance(block, Table):
                rows = [_row_height(row, look) for row in self._rows(block)]
                is_whole = block.keeps_together and sum(rows) < 0.75 * self._bottom
                return height + sum(rows if is_whole else rows[: 1 + len(block.heading_rows)])
            lines = len(self._lines(block))
            if not _keeps_with_next(block):
                return height + look.space_before + min(lines, 2 + (lines == 3)) * look.line_height
            height += look.space_before + lines * look.line_height + look.space_after
            if height > 0.6 * self._bottom:
                return 0
        return height

    def _lines(self, paragraph: Paragraph) -> Sequence[Line]:
        look, width = paragraph.style.value, self._width - _indent(paragraph)
        return self._wrap(paragraph.runs, look.size, look.is_heading, width)

    def _add_paragraph(self, paragraph: Paragraph) -> None:
        look, lines = self._sheet.look(paragraph.style), self._lines(paragraph)
        x = MARGIN + _indent(paragraph)
        self._y += look.space_before * (self._y > MARGIN)
        for number, line in enumerate(lines):
            # No first or last line stands alone on a page.
            is_paired = len(lines) > 1 and number in (0, len(lines) - 2)
            self._make_room(look.line_height * (1 + is_paired))
            if number == 0 and paragraph.number:
                size = min(look.size, LARGEST_NUMBER)
                label = self._wrap((Run(paragraph.number),), size, False, self._width)
                self._place(label[0], MARGIN, self._y, look)
            self._place(line, x, self._y, look)
            self._y += look.line_height
        if paragraph.style.is_ruled:
            self.pages[-1].boxes.append((x, self._y - CELL_PADDING, MARGIN + self._width - x, 0))
        self._y += look.space_after

    def _rows(self, table: Table) -> list[list[Sequence[Line]]]:
        widths = [share * self._width - 2 * CELL_PADDING for _, share in table.columns]
        size = table.style.value.size
        return [
            [self._wrap(cell, size, False, width) for cell, width in zip(row, widths, strict=True)]
            for row in (*table.heading_rows, *table.rows)
        ]

    def _add_table(self, table: Table) -> None:
        look, rows = self._sheet.look(table.style), self._rows(table)
        headings = rows[: len(table.heading_rows)]
        for number, row in enumerate(rows):
            if self._make_room(_row_height(row, look)) and number >= len(headings):
                for heading in headings:
                    self._add_row(heading, table, look)
            self._add_row(row, table, look)
        self._y += AFTER_TABLE

    def _add_row(self, cells: Sequence[Sequence[Line]], table: Table, look: Look) -> None:
        x, height = float(MARGIN), _row_height(cells, look)
        for cell, (_, share) in zip(cells, table.columns, strict=True):
            self.pages[-1].boxes.append((x, self._y, share * self._width, height))
            for number, line in enumerate(cell):
                top = self._y + CELL_PADDING + number * look.line_height
                self._place(line, x + CELL_PADDING, top, look)
            x += share * self._width
        self._y += height

    def _place(self, line: Line, x: float, top: float, look: Look) -> None:
        baseline = top + look.size * (look.line_spacing / 2 + 0.33)
        self.pages[-1].lines.append(Placed(line, x, baseline))

    def _make_room(self, height: float) -> bool:
        """Whether it took a new page."""
        is_full = self._y + height > self._bottom and self._y > MARGIN
        if is_full:
            self.pages.append(Page())
            self._y = MARGIN
        return is_full


def _keeps_with_next(block: Block) -> bool:
    return isinstance(block, Paragraph) and (block.keeps_with_next or block.style.value.is_heading)


def _indent(paragraph: Paragraph) -> float:
    return 0 if paragraph.number is None else NUMBER_WIDTH


def _row_height(cells: Sequence[Sequence[Line]], look: Look) -> float:
    return max(map(len, cells)) * look.line_height + 2 * CELL_PADDING
