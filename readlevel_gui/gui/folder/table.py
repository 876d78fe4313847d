"""The table of a folder's texts."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from readlevel_gui.gui.folder.table_model import BEST_MATCH_FIRST, Column, RowTable
from readlevel_gui.workflows.reports.rows import Row

_Index = QModelIndex | QPersistentModelIndex
_WIDTHS = (42, 15, 15, 10, 18)  # In average characters. The last column takes the rest.


class Table(QTableView):
    current_row_changed = Signal()
    row_opened = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.rows = RowTable(self)
        self.setModel(self.rows)
        self.setAccessibleName("Texts in the folder")
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        header.setSortIndicatorClearable(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for column, width in enumerate(_WIDTHS):
            self.setColumnWidth(column, width * self.fontMetrics().averageCharWidth())
        self.put_best_match_first()
        self.setSortingEnabled(True)
        self.doubleClicked.connect(self._open_current)

    @property
    def current_row(self) -> Row | None:
        index = self.currentIndex()
        return self.rows.shown[index.row()] if index.isValid() else None

    @property
    def selected_rows(self) -> list[Row]:
        spans = self.selectionModel().selection()  # Quicker than its indexes, on a large table.
        places = (range(span.top(), span.bottom() + 1) for span in spans.toList())
        return [self.rows.shown[place] for place in sorted(set().union(*places))]

    def put_best_match_first(self) -> None:
        self.sortByColumn(BEST_MATCH_FIRST, Qt.SortOrder.AscendingOrder)

    def sort_by(self, column: Column) -> None:
        """Asked twice, it turns the order round."""
        header, order = self.horizontalHeader(), Qt.SortOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder())
        is_rising = again == (column, order.AscendingOrder)
        self.sortByColumn(column, order.DescendingOrder if is_rising else order.AscendingOrder)

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        self.current_row_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open_current()
        else:
            super().keyPressEvent(event)

    def _open_current(self) -> None:
        if row := self.current_row:
            self.row_opened.emit(row.path)
