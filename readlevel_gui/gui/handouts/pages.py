"""Setting a handout on pages, the same for the preview, the printer and the PDF."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontDatabase,
    QPainter,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from readlevel_gui.gui.offsets import QtOffsets
from readlevel_gui.locations import RESOURCES
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.workflows.handouts.sheet import (
    CELL_PADDING,
    MARGIN,
    NUMBER_WIDTH,
    Look,
    Paragraph,
    Run,
    Runs,
    Sheet,
    Style,
    Table,
)

_UNITS = 10  # To a point: a font's pixel size is a whole number.
_ROOM_AFTER_HEADING = 64
_AFTER_TABLE = 6
_ENDLESS_WORD = re.compile(r"[!-~]{500}")  # Qt would measure all the rest of it for every line.


class _Line(NamedTuple):
    layout: QTextLayout
    number: int
    at: QPointF  # Of the baseline's start.


@dataclass
class Page:
    lines: list[_Line] = field(default_factory=list)
    boxes: list[QRectF] = field(default_factory=list)

    def draw(self, painter: QPainter, pixels_per_point: float) -> None:
        painter.save()
        painter.scale(pixels_per_point / _UNITS, pixels_per_point / _UNITS)
        painter.setPen(QPen(Qt.GlobalColor.black, _UNITS / 2))
        for box in self.boxes:
            painter.drawRect(QRectF(box.topLeft() * _UNITS, box.size() * _UNITS))
        for layout, number, at in self.lines:
            line = layout.lineAt(number)
            line.draw(painter, at * _UNITS - QPointF(0, line.ascent()))
        painter.restore()


def set_pages(sheet: Sheet, progress: Progress = unwatched) -> list[Page]:
    setter = _Setter(sheet)
    for number, block in enumerate(sheet.blocks):
        progress(number / len(sheet.blocks))
        if isinstance(block, Table):
            setter.add_table(block)
        else:
            setter.add_paragraph(block)
    setter.number_pages()
    return setter.pages


@cache
def reading_font() -> str:
    """Andika is made for new readers. Scripts that it lacks come from the system's fonts."""
    for path in RESOURCES.glob("fonts/*.ttf"):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    return "Andika"


class _Setter:
    def __init__(self, sheet: Sheet) -> None:
        self.pages = [Page()]
        self._width, self._bottom = sheet.text_width, sheet.paper.size[1] - MARGIN
        self._y = float(MARGIN)
        self._follows_heading = False

    def add_paragraph(self, paragraph: Paragraph) -> None:
        look = paragraph.style.value
        indent = 0 if paragraph.number is None else NUMBER_WIDTH
        layout = _laid_out(paragraph.runs, look, self._width - indent)
        height, count = look.size * look.line_spacing, layout.lineCount()
        self._y += look.space_before * (self._y > MARGIN)
        if look.is_heading and not self._follows_heading:
            self._make_room(count * height + _ROOM_AFTER_HEADING)
        self._follows_heading = look.is_heading
        for number in range(count):
            # No first or last line stands alone on a page.
            is_paired = count > 1 and number in (0, count - 2)
            self._make_room(height * (3 if count == 3 and number == 0 else 1 + is_paired))
            if number == 0 and paragraph.number:
                label = _laid_out((Run(paragraph.number),), Style.NOTE.value, NUMBER_WIDTH)
                self._place(label, 0, MARGIN, self._y, look)
            self._place(layout, number, MARGIN + indent, self._y, look)
            self._y += height
        self._y += look.space_after

    def add_table(self, table: Table) -> None:
        look = table.style.value
        widths = [share * self._width for _, share in table.columns]
        heading, *rows = (
            [_laid_out(c, look, w - 2 * CELL_PADDING) for c, w in zip(row, widths, strict=True)]
            for row in (table.heading_row, *table.rows)
        )
        for number, row in enumerate(rows):
            needed = _row_height(row, look) + _row_height(heading, look) * (number == 0)
            if self._make_room(needed) or number == 0:
                self._add_row(heading, widths, look)
            self._add_row(row, widths, look)
        self._y += _AFTER_TABLE
        self._follows_heading = False

    def number_pages(self) -> None:
        for number, page in enumerate(self.pages * (len(self.pages) > 1), start=1):
            label = _laid_out((Run(f"Page {number}"),), Style.DETAIL.value, self._width)
            x = MARGIN + (self._width - label.lineAt(0).naturalTextWidth() / _UNITS) / 2
            page.lines.append(_Line(label, 0, QPointF(x, self._bottom + MARGIN / 2)))

    def _add_row(self, cells: Sequence[QTextLayout], widths: Sequence[float], look: Look) -> None:
        x, height = float(MARGIN), _row_height(cells, look)
        for cell, width in zip(cells, widths, strict=True):
            self.pages[-1].boxes.append(QRectF(x, self._y, width, height))
            for number in range(cell.lineCount()):
                top = self._y + CELL_PADDING + number * look.size * look.line_spacing
                self._place(cell, number, x + CELL_PADDING, top, look)
            x += width
        self._y += height

    def _place(self, layout: QTextLayout, number: int, x: float, top: float, look: Look) -> None:
        baseline = top + look.size * (look.line_spacing / 2 + 0.33)
        self.pages[-1].lines.append(_Line(layout, number, QPointF(x, baseline)))

    def _make_room(self, height: float) -> bool:
        """Whether it took a new page."""
        is_full = self._y + height > self._bottom and self._y > MARGIN
        if is_full:
            self.pages.append(Page())
            self._y = MARGIN
        return is_full


def _row_height(cells: Sequence[QTextLayout], look: Look) -> float:
    return (
        max(cell.lineCount() for cell in cells) * look.size * look.line_spacing + 2 * CELL_PADDING
    )


def _laid_out(runs: Runs, look: Look, width: float) -> QTextLayout:
    runs = tuple(run._replace(text=_ENDLESS_WORD.sub("\\g<0>\n", run.text)) for run in runs)
    font = QFont(reading_font())
    font.setPixelSize(round(look.size * _UNITS))
    font.setBold(look.is_heading)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # A new reader needs to see the f and the i.
    layout = QTextLayout("".join(run.text for run in runs).replace("\n", "\u2028"), font)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.setFormats(list(_formats(runs)))
    layout.setCacheEnabled(True)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _UNITS)
    layout.endLayout()
    return layout


def _formats(runs: Runs) -> Iterator[QTextLayout.FormatRange]:
    start = 0
    for text, bold, underlined in runs:
        length = QtOffsets(text)(len(text))
        if bold or underlined:
            look = QTextCharFormat()
            look.setFontUnderline(underlined)
            if bold:
                look.setFontWeight(QFont.Weight.Bold)
            part = QTextLayout.FormatRange()
            part.start, part.length, part.format = start, length, look
            yield part
        start += length
