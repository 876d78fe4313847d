"""Saving a handout in the format that its file's suffix names."""

from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from readlevel_gui.workflows.handouts.as_html import write_html
from readlevel_gui.workflows.handouts.sheet import Sheet
from readlevel_gui.workflows.saving import saving

FORMATS = {".pdf": "PDF", ".docx": "Word document", ".html": "Web page"}


def save_sheet(sheet: Sheet, path: Path, write_pdf: Callable[[Sheet, BinaryIO], None]) -> None:
    """`write_pdf` is passed in, since it needs Qt."""
    from readlevel_gui.workflows.handouts.as_docx import write_docx  # Slow to import.

    write = {".pdf": write_pdf, ".docx": write_docx, ".html": write_html}[path.suffix.lower()]
    with saving(path) as file:
        write(sheet, file)
