"""Setting a handout on pages, the same for the preview, the printer and the PDF."""

import re
from collections.abc import Iterator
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
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.workflows.handouts.pagination import Page, Placed, fit, paginate
from readlevel_gui.workflows.handouts.sheet import MARGIN, Run, Runs, Sheet, Style

_UNITS = 10  # To a point: a font's pixel size is a whole number.
_ENDLESS_WORD = re.compile(r"[!-~]{500}")  # Qt would measure all the rest of it for every line.


class Line(NamedTuple):
    layout: QTextLayout
    number: int


def set_pages(sheet: Sheet, progress: Progress = unwatched) -> list[Page[Line]]:
    wrap = cache(_wrap)
    copies = paginate(fit(sheet, wrap, stage(progress, 0, 0.9)), wrap, stage(progress, 0.9, 1))
    for pages in copies:
        for number, page in enumerate(pages * (len(pages) > 1), start=1):
            (label,) = wrap((Run(f"Page {number}"),), Style.DETAIL.value.size, False, MARGIN * 2)
            x = (sheet.paper.size[0] - label.layout.lineAt(0).naturalTextWidth() / _UNITS) / 2
            page.lines.append(Placed(label, x, sheet.paper.size[1] - MARGIN / 2))
    return [page for pages in copies for page in pages]


def draw_page(page: Page[Line], painter: QPainter, pixels_per_point: float) -> None:
    painter.save()
    painter.scale(pixels_per_point / _UNITS, pixels_per_point / _UNITS)
    painter.setPen(QPen(Qt.GlobalColor.black, _UNITS / 2))
    for x, y, width, height in page.boxes:
        painter.drawRect(QRectF(x * _UNITS, y * _UNITS, width * _UNITS, height * _UNITS))
    for (layout, number), x, baseline in page.lines:
        line = layout.lineAt(number)
        line.draw(painter, QPointF(x * _UNITS, baseline * _UNITS - line.ascent()))
    painter.restore()


@cache
def reading_font() -> str:
    """Andika is made for new readers. Scripts that it lacks come from the system's fonts."""
    for path in RESOURCES.glob("fonts/*.ttf"):
        QFontDatabase.addApplicationFontFromData(path.read_bytes())
    return "Andika"


def _wrap(runs: Runs, size: float, is_bold: bool, width: float) -> list[Line]:
    runs = tuple(run._replace(text=_ENDLESS_WORD.sub("\\g<0>\n", run.text)) for run in runs)
    font = QFont(reading_font())
    font.setPixelSize(round(size * _UNITS))
    font.setBold(is_bold)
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
    return [Line(layout, number) for number in range(layout.lineCount())]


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
