"""The table of a folder's texts."""

from functools import partial
from itertools import filterfalse

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QMenu,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from readlevel_gui.gui.folder.table_model import BEST_MATCH_FIRST, TITLES, Column, RowTable
from readlevel_gui.gui.theme import GAP, SMALL, WIDE, current_theme, scaled_font
from readlevel_gui.workflows.reports.rows import Row

_Index = QModelIndex | QPersistentModelIndex
_FIGURES = list(Column)[1:]
_WIDEST_LEVEL = "Kindergarten"
_LINES_A_ROW = 2.6
_NARROWEST_TITLE = 13  # In lines of text.


class _TitleCell(QStyledItemDelegate):
    """A title with its file's name under it. A booklet's passages are set in."""

    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        table, theme = self._table, current_theme()
        row = table.rows.shown[index.row()]
        table.style().drawPrimitive(
            QStyle.PrimitiveElement.PE_PanelItemViewItem, option, painter, table
        )
        is_chosen = option.state & QStyle.StateFlag.State_Selected
        room = option.rect.adjusted(GAP if row.passage is None else GAP + WIDE, 0, -GAP, 0)
        lines = [(index.data(), scaled_font(1, bold=row.passage is None), theme.ink)]
        if byline := table.rows.byline(row):
            lines.append((byline, scaled_font(SMALL), theme.quiet))
        height = option.fontMetrics.height()
        top = room.center().y() - height * len(lines) // 2
        on_chosen = theme.on_accent if theme.is_high_contrast else None
        painter.save()
        for number, (text, font, colour) in enumerate(lines):
            painter.setFont(font)
            painter.setPen(on_chosen if is_chosen and on_chosen else colour)
            cut = Qt.TextElideMode.ElideRight
            shown = painter.fontMetrics().elidedText(" ".join(text.split()), cut, room.width())
            line = QRect(room.left(), top + number * height, room.width(), height)
            painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, shown)
        painter.restore()


class Table(QTableView):
    current_row_changed = Signal()
    row_opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows = RowTable(self)
        self._when_empty = ""
        self.setModel(self.rows)
        self.setAccessibleName("Texts in the folder")
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setItemDelegateForColumn(Column.FILE, _TitleCell(self))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(
            round(_LINES_A_ROW * self.fontMetrics().height())
        )
        header = self.horizontalHeader()
        header.setSectionResizeMode(Column.FILE, QHeaderView.ResizeMode.Stretch)
        header.setHighlightSections(False)
        header.setSortIndicatorClearable(True)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        for column in _FIGURES:
            self.setColumnWidth(column, self._usual_width(column))
        self.put_best_match_first()
        self.setSortingEnabled(True)
        self.doubleClicked.connect(self.open_current)

    @property
    def current_row(self) -> Row | None:
        index = self.currentIndex()
        return self.rows.shown[index.row()] if index.isValid() else None

    @property
    def selected_rows(self) -> list[Row]:
        spans = self.selectionModel().selection()  # Quicker than its indexes, on a large table.
        places = (range(span.top(), span.bottom() + 1) for span in spans.toList())
        return [self.rows.shown[place] for place in sorted(set().union(*places))]

    def say_when_empty(self, message: str) -> None:
        self._when_empty = message
        self.viewport().update()

    def show_decodable(self, is_shown: bool) -> None:
        self.setColumnHidden(Column.DECODABLE, not is_shown)
        self._keep_room_for_titles()

    def put_best_match_first(self) -> None:
        self.sortByColumn(BEST_MATCH_FIRST, Qt.SortOrder.AscendingOrder)

    def sort_by(self, column: Column) -> None:
        """Asked twice, it turns the order round."""
        header, order = self.horizontalHeader(), Qt.SortOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder())
        is_rising = again == (column, order.AscendingOrder)
        self.sortByColumn(column, order.DescendingOrder if is_rising else order.AscendingOrder)

    def list_columns(self, menu: QMenu) -> None:
        """The keyboard's way to sort."""
        menu.clear()
        for column in filterfalse(self.isColumnHidden, Column):
            menu.addAction(TITLES[column], partial(self.sort_by, column))

    def _usual_width(self, column: Column) -> int:
        widest = _WIDEST_LEVEL if column is Column.LEVEL else TITLES[column]
        return self.fontMetrics().horizontalAdvance(widest) + WIDE + GAP

    def _keep_room_for_titles(self) -> None:
        """On a small screen the hard sentences give way, since the preview shows them."""
        wanted = (c for c in _FIGURES if c is Column.HARD or not self.isColumnHidden(c))
        room = self.width() - sum(map(self._usual_width, wanted))
        self.setColumnHidden(Column.HARD, room < _NARROWEST_TITLE * self.fontMetrics().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._keep_room_for_titles()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.shown:
            with QPainter(self.viewport()) as painter:
                painter.setPen(current_theme().quiet)
                how = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), how, self._when_empty)

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        super().currentChanged(current, previous)
        self.current_row_changed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.open_current()
        else:
            super().keyPressEvent(event)

    def open_current(self) -> None:
        if row := self.current_row:
            self.row_opened.emit(row)
