"""Saving a handout in the format that its file's suffix names."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import BinaryIO

from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.storage.saving import saving
from readlevel_gui.workflows.handouts.as_html import write_html
from readlevel_gui.workflows.handouts.pagination import fit, wrap_in_arial
from readlevel_gui.workflows.handouts.sheet import Sheet

FORMATS = {".pdf": "PDF", ".docx": "Word document", ".html": "Web page"}


def save_sheet(
    sheet: Sheet,
    path: Path,
    write_pdf: Callable[[Sheet, BinaryIO, Progress], None],
    progress: Progress = unwatched,
) -> None:
    """`write_pdf` is passed in, since it needs Qt."""
    with saving(path) as file:
        if path.suffix.lower() == ".pdf":
            write_pdf(sheet, file, progress)
            return
        sheet = fit(sheet, cache(wrap_in_arial), stage(progress, 0, 0.2))
        if path.suffix.lower() == ".docx":
            from readlevel_gui.workflows.handouts.as_docx import write_docx  # Slow to import.

            write_docx(sheet, file, stage(progress, 0.2, 1))
        else:
            write_html(sheet, file)
