"""Rows as CSV and XLSX that open cleanly in Excel."""

import codecs
import csv
import re
from collections.abc import Iterable
from typing import BinaryIO

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.workflows.reports.rows import Row

Cell = str | float | None

_COLUMNS = {  # Each name in CSV, with its heading and width in XLSX. A new one goes last.
    "path": ("File", 50),
    "level": ("Level", 14),
    "grade": ("Grade", 9),
    "grade_low": ("Likely from", 13),
    "grade_high": ("Likely to", 13),
    "words": ("Words", 10),
    "hard_sentences": ("Hard sentences", 17),
    "flesch_kincaid": ("Flesch-Kincaid grade", 22),
    "status": ("Status", 13),
    "message": ("Note", 70),
    "title": ("Title", 40),
    "cefr": ("CEFR", 9),
}
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@]")


def write_csv(rows: Iterable[Row], scale: AnyScale, file: BinaryIO) -> None:
    # Without the byte-order mark, Excel garbles accents.
    writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
    writer.writerow(_COLUMNS)
    for row in rows:
        writer.writerow(
            f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
            for cell in _cells(row, scale)
        )


def write_xlsx(rows: Iterable[Row], scale: AnyScale, file: BinaryIO) -> None:
    from openpyxl import Workbook  # Slow to import, and seldom needed.
    from openpyxl.styles import Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Reading levels"
    for column, (name, width) in enumerate(_COLUMNS.values(), 1):
        heading = sheet.cell(1, column, name)
        heading.font = Font(bold=True)
        sheet.column_dimensions[heading.column_letter].width = width
    for number, row in enumerate(rows, 2):
        for column, value in enumerate(_cells(row, scale), 1):
            cell = sheet.cell(number, column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # Or a name that starts with "=" is stored as a formula.
                cell.quotePrefix = bool(_FORMULA.match(value))
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = sheet.dimensions
    book.save(file)


WRITERS = {"csv": write_csv, "xlsx": write_xlsx}


def _cells(row: Row, scale: AnyScale) -> list[Cell]:
    level = None if row.grade is None else scale.label(scale.nearest(row.grade))
    values = (row.native or row)._asdict() | {"level": level}
    return [_cell(values[name]) for name in _COLUMNS]


def _cell(value: Cell) -> Cell:
    if isinstance(value, str):
        return _UNWRITABLE.sub("\ufffd", str(value))
    return round(value, 2) if isinstance(value, float) else value
