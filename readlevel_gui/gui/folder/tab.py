"""The Folder tab: ties the scan and the search to the table."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QSplitter, QStackedWidget, QWidget

from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.verdict import Status
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.folder.export import ExportButton
from readlevel_gui.gui.folder.filter_bar import FilterBar, grade_bars
from readlevel_gui.gui.folder.preview import Preview
from readlevel_gui.gui.folder.scan import Scan, row_of
from readlevel_gui.gui.folder.table import Table
from readlevel_gui.gui.folder.table_model import Column
from readlevel_gui.gui.jobs import Lane, Worker
from readlevel_gui.gui.phonics.dialog import PhonicsDialog
from readlevel_gui.gui.profiles.relabel import RelabelButton
from readlevel_gui.gui.theme import GAP, MARGIN
from readlevel_gui.gui.widgets import (
    Button,
    Heading,
    Invitation,
    Kind,
    QuietLabel,
    column,
    progress_bar,
    status_line,
    tell,
)
from readlevel_gui.gui.widgets.bar_chart import BarChart
from readlevel_gui.workflows.discovery import states_of
from readlevel_gui.workflows.phonics import LAST_PHONICS_GRADE
from readlevel_gui.workflows.reports.rows import Row
from readlevel_gui.workflows.reports.wording import counted

if TYPE_CHECKING:
    from readlevel_gui.workflows.workbench import CheckedFile

_PAUSE_MS = 400


class FolderTab(QStackedWidget):
    file_opened = Signal(Path, object)  # With one of its passages, or None.

    def __init__(self, choices: Choices, long_work: Worker, short_work: Worker) -> None:
        super().__init__()
        self._choices = choices
        self.scan, self.searching = Scan(long_work, self), Lane(long_work, self)
        self._clearing, self._watching = Lane(long_work, self), Lane(long_work, self)
        self._query_pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.invitation = Invitation(
            "Sort a folder by level",
            "Drop a folder here to grade every text in it. Then find one by topic and grade.",
            "Reads Word, PDF, PowerPoint, OpenDocument, RTF, EPUB, web and text files, and photos.",
        )
        self.filters, self.table = FilterBar(), Table()
        self.histogram = BarChart("Texts at each level", lines_high=4.5)
        self.preview = Preview(choices, short_work)
        self.title, self.state = Heading(), QuietLabel()
        self.choose = Button("Another folder…", "folder-open", Kind.QUIET)
        self.again = Button("Check again", "refresh-cw", Kind.QUIET)
        self.progress, self.cancel = progress_bar(), Button("Cancel")
        self.export = ExportButton(short_work)
        self.relabel = RelabelButton(choices, "Not right?", Kind.QUIET)
        self._outdated: set[str] = set()  # The paths of rows that other criteria judged.
        self._lay_out()
        self._connect()
        self._redraw()

    def take_focus(self) -> None:
        (self.table if self.table.rows.folder else self.invitation.choose).setFocus()

    def choose_folder(self) -> None:
        start = self._choices.settings.last_folder
        if chosen := QFileDialog.getExistingDirectory(self, "Check a folder", start):
            self.open_folder(Path(chosen))

    def open_folder(self, folder: Path) -> None:
        folder = folder.resolve()
        self._choices.remember(folder)
        self.title.setText(folder.name or str(folder))
        self.table.rows.start(str(folder))
        self._outdated = set()
        self.filters.reset()
        self.setCurrentIndex(1)
        self.filters.query.setFocus()
        self._start_scan()

    def clear_cache(self) -> None:
        self._cancel()
        self._clearing.start(
            lambda job: job.bench.clear_cache(),
            lambda _: tell(self, "The cache is cleared.", "Your files and settings are untouched."),
        )

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.WindowActivate) and self.isVisible():
            self._look_for_changes()
        return super().event(event)

    def _look_for_changes(self) -> None:
        """She may have edited, added or removed a file while she was elsewhere."""
        scan, folder = self.scan, self.table.rows.folder
        if folder and scan.done == scan.total and not scan.lane.is_busy:
            self._watching.start(
                lambda job: states_of(job.bench.list_documents(folder, job.progress)),
                lambda states: None if states == scan.states else self._read_again(),
            )

    def _read_again(self) -> None:
        self._start_scan()
        self.preview.refresh()

    def _lay_out(self) -> None:
        side, page = QWidget(), QWidget()
        column(self.histogram, (self.preview, 1), on=side, margins=(MARGIN, 0, 0, 0))
        halves = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        halves.addWidget(self.table)
        halves.addWidget(side)
        halves.setSizes([6500, 3500])
        column(
            status_line(self.title, self.relabel, self.again, self.export, self.choose),
            self.filters,
            (halves, 1),
            status_line(self.state, self.progress, self.cancel),
            on=page,
            gap=GAP + 2,
            margins=(MARGIN, GAP + 2, MARGIN, GAP),
        )
        self.addWidget(self.invitation)
        self.addWidget(page)

    def _connect(self) -> None:
        for button in (self.invitation.choose, self.choose):
            button.clicked.connect(self.choose_folder)
        self.again.clicked.connect(self._read_again)
        self.cancel.clicked.connect(self._cancel)
        self.relabel.chosen.connect(self._relabel)
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.table.customContextMenuRequested.connect(self._offer_levels)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.export.clicked.connect(self._export)
        self.export.exported.connect(lambda path: self.state.setText(f"Saved {path.name}."))
        self.scan.listed.connect(self.table.rows.keep_only)
        self.scan.rows_finished.connect(self._add_rows)
        self.scan.stopped.connect(self._finish_scan)
        for lane in (self.scan.lane, self.searching, self._clearing):
            lane.progressed.connect(self.progress.setValue)
            lane.failed.connect(self._report)
        self.filters.query.textChanged.connect(lambda _: self._query_pause.start())
        self.filters.query.returnPressed.connect(self._search)
        self._query_pause.timeout.connect(self._search)
        self.filters.changed.connect(self._redraw)
        self.filters.phonics.clicked.connect(self._ask_about_phonics)
        self.histogram.chosen.connect(self.filters.toggle_grade)
        self.table.rows.layoutChanged.connect(self._show_state, Qt.ConnectionType.QueuedConnection)
        self.table.current_row_changed.connect(self._show_state, Qt.ConnectionType.QueuedConnection)
        self.table.row_opened.connect(
            lambda row: self.file_opened.emit(Path(row.path), row.passage)
        )
        self.preview.open.clicked.connect(self.table.open_current)
        self.preview.checked.connect(self._renew_row)
        self._choices.words.phonics_changed.connect(self._judge_again)
        self._choices.criteria_changed.connect(self._judge_again)
        self._choices.display_changed.connect(self._redraw)

    def _judge_again(self) -> None:
        """The rows change where they stand if they can, so that a correction keeps her place."""
        rows = self.table.rows
        if rows.scale.names != self._choices.scale.names:
            rows.keep_only([])
        self._outdated = set(rows.rows)
        self._start_scan()
        self._redraw()

    def _add_rows(self, rows: list[Row]) -> None:
        self._outdated.difference_update(row.path for row in rows)
        self.table.rows.add(rows)

    def _renew_row(self, checked: "CheckedFile") -> None:
        """The preview has just read the file, so its verdict is the newer."""
        if self.scan.states.get(checked.path) != states_of([checked.path])[checked.path]:
            self._add_rows([row_of(checked, self._choices.words.phonics)])

    def _finish_scan(self) -> None:
        """A scan that was stopped must not leave rows of two methods or profiles mixed."""
        if self._outdated:
            self.table.rows.keep_only(self.table.rows.rows.keys() - self._outdated)
            self._outdated = set()
        self._search()

    def _ask_about_phonics(self) -> None:
        dialog = PhonicsDialog(self, self._choices.words)
        dialog.accepted.connect(self._put_decodable_first)
        dialog.open()

    def _put_decodable_first(self) -> None:
        self.table.sortByColumn(Column.DECODABLE, Qt.SortOrder.DescendingOrder)

    def _gradable(self) -> list[str]:
        """A booklet's passage is labelled in Check."""
        chosen = self.table.selected_rows
        return [row.path for row in chosen if row.grade is not None and row.passage is None]

    def _relabel(self, level: str) -> None:
        self._choices.profiles.relabel_files(self._gradable(), level)

    def _offer_levels(self, place: QPoint) -> None:
        if self.relabel.isEnabled():
            self.relabel.levels.popup(self.table.viewport().mapToGlobal(place))

    def _follow_selection(self) -> None:
        count = len(self._gradable())
        self.relabel.setEnabled(count > 0 and self._choices.criteria.method == STANDARD)
        self.relabel.setText(f"Give these {count:,} a level" if count > 1 else "Not right?")

    def _start_scan(self) -> None:
        if self.table.rows.folder:
            self.searching.cancel()
            self.progress.setValue(0)
            self._watching.cancel()
            criteria, phonics = self._choices.criteria, self._choices.words.phonics
            self.scan.start(self.table.rows.folder, criteria, phonics, set(self._gradable()))
            self._show_state()

    def _cancel(self) -> None:
        self.filters.query.clear()
        self.scan.cancel()

    def _export(self) -> None:
        rows = self.table.rows
        named = [row._replace(path=rows.name_of(row)) for row in rows.shown]
        self.export.export(named, self._choices.scale, rows.folder)

    def _search(self) -> None:
        """It waits for a scan to stop, and then looks through what was read."""
        self._query_pause.stop()
        self.searching.cancel()
        query, paths = self.filters.topic, sorted(self.table.rows.rows)
        if not query:
            self._show_matches(None)
        elif not self.scan.lane.is_busy:
            self.progress.setValue(0)
            self.searching.start(
                lambda job: job.bench.search(paths, query, job.progress), self._show_matches
            )
        self._show_state()

    def _show_matches(self, relevance: Mapping[str, float] | None) -> None:
        self.table.rows.relevance = relevance
        if relevance is not None:
            self.table.put_best_match_first()
        self._redraw()
        if (relevance or not self.table.current_row) and self.table.rows.shown:
            self.table.selectRow(0)

    def _report(self, why: str) -> None:
        self._show_state()
        tell(self, why)

    def _redraw(self) -> None:
        rows = self.table.rows
        self.filters.name_levels(self._choices.scale)
        has_phonics = bool(self._choices.words.phonics.spellings)
        self.filters.offer_decodable(has_phonics)
        self.filters.phonics.setVisible(
            has_phonics or (self._choices.criteria.reader_grade or 0) <= LAST_PHONICS_GRADE
        )
        self.table.show_decodable(has_phonics)
        rows.wanted = self.filters.row_filter
        rows.refresh()
        self._follow_selection()

    def _show_state(self) -> None:
        rows, current = self.table.rows, self.table.current_row
        is_busy = self.scan.lane.is_busy or self.searching.is_busy
        self.histogram.show_bars(grade_bars(rows.on_topic(), rows.wanted))
        self.preview.show_file(*((current.path, current.passage) if current else (None, None)))
        self.progress.setVisible(is_busy)
        self.cancel.setVisible(is_busy)
        self.again.setEnabled(not is_busy)
        self.export.setEnabled(bool(rows.shown) and not self._outdated)
        self.table.say_when_empty(self._state())
        self.state.setText(" ".join(filter(None, (self._state(), self.scan.passed_over.line()))))

    def _state(self) -> str:
        scan, rows = self.scan, self.table.rows
        if scan.lane.is_busy:
            if scan.total is None:
                return "Looking for texts…"
            left = f" About {time} left." if (time := scan.time_left()) else ""
            waiting = " The search starts then." * bool(self.filters.topic)
            return f"Checked {scan.done:,} of {scan.total:,}.{left}{waiting}"
        if self.searching.is_busy:
            return "Searching… The first search of a folder takes longest."
        if scan.total is None or scan.done < scan.total:
            return f"Stopped after {counted(scan.done, 'file')}. Check again goes on from there."
        if not rows.rows:
            return "There are no documents in this folder. Choose another."
        if not rows.shown:
            if hidden := len(rows.on_topic()):
                return f"The filters hide {counted(hidden, 'text')}. Widen them to see more."
            return "No text is about that. Try other words."
        files = counted(len(rows.rows), "file")
        if (shown := sum(row.passage is None for row in rows.shown)) < len(rows.rows):
            return f"Showing {shown:,} of {files}."
        unread = sum(row.status is Status.ERROR for row in rows.shown)
        return f"{files}, of which {unread:,} could not be read." if unread else f"{files}."
