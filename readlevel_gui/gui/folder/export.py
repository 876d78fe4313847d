"""Saving the table's rows as a spreadsheet."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFileDialog

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.gui.jobs import Job, Lane, Worker
from readlevel_gui.gui.widgets import Button, Kind, tell, with_suffix_if_free
from readlevel_gui.storage.saving import saving
from readlevel_gui.workflows.reports.rows import Row
from readlevel_gui.workflows.reports.spreadsheets import WRITERS

_KINDS = {"Excel workbook (*.xlsx)": ".xlsx", "CSV (*.csv)": ".csv"}


class ExportButton(Button):
    exported = Signal(Path)

    def __init__(self, worker: Worker) -> None:
        super().__init__("Export…", "download", Kind.QUIET, "Save the rows shown as a spreadsheet.")
        self._lane = Lane(worker, self)
        self._lane.failed.connect(lambda why: tell(self, why))

    def export(self, rows: Sequence[Row], scale: AnyScale, folder: str) -> None:
        suggested = str(Path(folder, "Reading levels"))
        chosen, kind = QFileDialog.getSaveFileName(self, "Export", suggested, ";;".join(_KINDS))
        typed = Path(chosen).suffix.lower()
        suffix = typed if typed in _KINDS.values() else _KINDS.get(kind, ".xlsx")
        if not (path := with_suffix_if_free(self, chosen, suffix)):
            return

        def write(_: Job) -> Path:
            with saving(path) as file:
                WRITERS[suffix[1:]](rows, scale, file)
            return path

        self._lane.start(write, self.exported.emit)
