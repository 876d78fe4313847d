"""Reviewing a handout beside its preview, then printing or saving it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from readlevel_gui.errors import UnreadableError
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.handouts.options import Options
from readlevel_gui.gui.handouts.preview import Preview
from readlevel_gui.gui.handouts.printing import print_sheet, use_paper, write_pdf
from readlevel_gui.gui.jobs import Job, Lane, Worker
from readlevel_gui.gui.theme import GAP, MARGIN, TIGHT, WIDE
from readlevel_gui.gui.widgets import (
    Button,
    Kind,
    QuietLabel,
    column,
    fit_to_window,
    row,
    tell,
    with_suffix_if_free,
)
from readlevel_gui.reading.source import Source
from readlevel_gui.workflows.handouts.copies import make_sheet
from readlevel_gui.workflows.handouts.formats import FORMATS, save_sheet
from readlevel_gui.workflows.handouts.gathering import gather
from readlevel_gui.workflows.handouts.material import Material, Version
from readlevel_gui.workflows.handouts.sheet import Sheet

_FILTERS = {f"{name} (*{suffix})": suffix for suffix, name in FORMATS.items()}
_NOT_IN_FILE_NAMES = str.maketrans(dict.fromkeys('<>:"/\\|?*', " "))


class HandoutDialog(QDialog):
    """`path` is the text's file, if it has one. Given `versions`, it prints those instead."""

    def __init__(
        self,
        parent: QWidget,
        choices: Choices,
        worker: Worker,
        text: str | Source,
        path: Path | None,
        versions: Sequence[Version] = (),
    ) -> None:
        super().__init__(parent.window())
        self._choices, self._path = choices, path
        self.sheet: Sheet | None = None
        self.options, self.preview, self.status = Options(choices), Preview(worker), QuietLabel()
        self.lane = Lane(worker, self)
        self.dismiss, self.save = Button("Close"), Button("&Save as…")
        self.print = Button("&Print…", kind=Kind.PRIMARY)
        self.setWindowTitle("Handout")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        halves = row((self.options, 4), (self.preview, 5), gap=MARGIN)
        footer = row(
            (self.status, 1), self.preview.turning, WIDE, self.dismiss, self.save, self.print
        )
        column((halves, 1), footer, on=self, gap=GAP + TIGHT, margins=MARGIN)
        fit_to_window(self)
        self.print.clicked.connect(self._print)
        self.save.clicked.connect(self._save)
        self.dismiss.clicked.connect(self.reject)
        self.options.changed.connect(self._redesign)
        self.lane.failed.connect(self._report_failure)
        self.lane.progressed.connect(lambda done: self.status.setText(f"{self._doing} {done}%"))
        words = choices.words
        wanted = versions or [
            Version(Source.of(text), choices.criteria, words.group, words.phonics)
        ]
        self._start(
            "Finding the words…",
            lambda job: gather(wanted, job.bench.models, job.progress),
            self._accept,
        )

    def done(self, result: int) -> None:
        self.lane.cancel()
        self.preview.lane.cancel()
        self.options.remember()
        super().done(result)

    def _start(
        self, doing: str, work: Callable[[Job], object], then: Callable[..., object]
    ) -> None:
        self._doing, self._had_focus = doing, self.focusWidget()
        self.lane.start(work, then)
        self._show_state(doing)

    def _show_state(self, status: str) -> None:
        self.status.setText(status)
        for part in (self.options, self.print, self.save):
            part.setEnabled(self.sheet is not None and not self.lane.is_busy)
        if self._had_focus and not self.lane.is_busy:
            self._had_focus.setFocus()
        self.dismiss.setText("Cancel" if self.lane.is_busy else "Close")

    def _accept(self, material: Material) -> None:
        self.options.show_material(material, self._path.stem if self._path else "")
        alike = "The copies look alike. The teacher copy says which is whose."
        self._show_state(alike if material.readings[1:] else "Read the meanings before you print.")
        self.options.words.setFocus()

    def _redesign(self, material: Material) -> None:
        try:
            self.sheet = make_sheet(material, self.options.design())
        except UnreadableError as error:
            self.status.setText(str(error))
        else:
            self.preview.show_sheet(self.sheet)

    def _report_failure(self, reason: str) -> None:
        self._show_state(reason)
        tell(self, reason)

    def _save(self) -> None:
        if (sheet := self.sheet) and (path := self._ask_where(sheet)):
            self._choices.remember_folder(path)
            self._start(
                "Saving…",
                lambda job: save_sheet(sheet, path, write_pdf, job.progress),
                lambda _: self._show_state(f"Saved as {path}"),
            )

    def _ask_where(self, sheet: Sheet) -> Path | None:
        title = " ".join(sheet.title.translate(_NOT_IN_FILE_NAMES).split())[:60]
        name = f"{title} ({self.options.design().copy} copy)".strip()
        start = Path(self._choices.settings.last_folder, name)
        chosen, kind = QFileDialog.getSaveFileName(
            self, "Save the handout", str(start), ";;".join(_FILTERS)
        )
        typed = Path(chosen).suffix.lower()
        suffix = typed if typed in FORMATS else _FILTERS.get(kind, ".pdf")
        path = with_suffix_if_free(self, chosen, suffix)
        if path and self._path and path.resolve() == self._path.resolve():
            tell(self, f"{path.name} is the text that you opened.", "Choose another name.")
            return None
        return path

    def _print(self) -> None:
        if (sheet := self.sheet) is None:
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(sheet.title)
        use_paper(printer, sheet.paper)
        if QPrintDialog(printer, self).exec():
            printer.setFullPage(True)  # The sheet has its own margins.
            self._start(
                "Printing…",
                lambda job: print_sheet(sheet, printer, job.progress),
                lambda _: self._show_state("Sent to the printer."),
            )
