"""A folder's rows for Qt. It sorts and filters them itself, since a proxy model is far slower."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.grading.verdict import Status
from readlevel_gui.gui.folder.row_filter import RowFilter
from readlevel_gui.gui.widgets import tooltip
from readlevel_gui.workflows.reports.rows import STATUS_NAMES, Row
from readlevel_gui.workflows.reports.wording import YOUR_LABEL

_Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TOP = QModelIndex()
BEST_MATCH_FIRST = -1  # In place of a column to sort by.


class Column(IntEnum):
    FILE = 0
    LEVEL = 1
    RANGE = 2
    WORDS = 3
    HARD = 4
    STATUS = 5


@lru_cache(maxsize=50_000)
def _natural(path: str) -> str:
    """Puts "Unit 2" before "Unit 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), path.casefold())


TITLES = ("File", "Level", "Likely range", "Words", "Hard sentences", "Status")
_ALIGNMENTS: dict[int, Qt.AlignmentFlag] = dict.fromkeys(
    (Column.WORDS, Column.HARD), Qt.AlignmentFlag.AlignCenter
)
_SORT_KEYS: dict[int, Callable[[Row], Any]] = {
    Column.FILE: lambda row: _natural(row.path),
    Column.LEVEL: lambda row: row.grade,
    Column.RANGE: lambda row: None if row.grade is None else (row.grade_low, row.grade_high),
    Column.WORDS: lambda row: row.words,
    Column.HARD: lambda row: row.hard_sentences,
    Column.STATUS: lambda row: list(Status).index(row.status),
}


class RowTable(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.folder = ""
        self.rows: dict[str, Row] = {}
        self.shown: list[Row] = []
        self.wanted = RowFilter()
        self.relevance: Mapping[str, float] | None = None  # None when there is no search.
        self._column, self._descending = BEST_MATCH_FIRST, False

    @property
    def scale(self) -> AnyScale:
        return self.wanted.scale

    def start(self, folder: str) -> None:
        self.beginResetModel()
        self.folder, self.rows, self.shown, self.relevance = folder, {}, [], None
        self.endResetModel()

    def add(self, rows: Iterable[Row]) -> None:
        self.rows.update((row.path, row) for row in rows)
        self.refresh()

    def keep_only(self, paths: Iterable[str]) -> None:
        self.rows = {path: self.rows[path] for path in paths if path in self.rows}
        self.refresh()

    def name_of(self, row: Row) -> str:
        return row.path.removeprefix(self.folder).lstrip(os.sep)

    def on_topic(self) -> list[Row]:
        if self.relevance is None:
            return sorted(self.rows.values(), key=_SORT_KEYS[Column.FILE])
        return [self.rows[path] for path in self.relevance if path in self.rows]

    def refresh(self) -> None:
        rows = list(filter(self.wanted, self.on_topic()))
        if key := _SORT_KEYS.get(self._column):
            known = (row for row in rows if key(row) is not None)
            blank = [row for row in rows if key(row) is None]
            rows = sorted(known, key=key, reverse=self._descending) + blank
        self._show(rows)

    def _show(self, rows: list[Row]) -> None:
        """Rows are moved, not reset, so that her selection and scrolling survive a run."""
        before, after = {row.path for row in self.shown}, {row.path for row in rows}
        gone = [row for row in self.shown if row.path not in after]
        if added := [row for row in rows if row.path not in before]:
            self.beginInsertRows(_TOP, len(before), len(before) + len(added) - 1)
            self.shown = self.shown + added
            self.endInsertRows()
        self.layoutAboutToBeChanged.emit()
        places = {row.path: place for place, row in enumerate(rows + gone)}
        held = self.persistentIndexList()
        moved = [self.index(places[self.shown[i.row()].path], i.column()) for i in held]
        self.shown = rows + gone
        self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()
        if gone:
            self.beginRemoveRows(_TOP, len(rows), len(self.shown) - 1)
            self.shown = rows
            self.endRemoveRows()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._column, self._descending = column, order == Qt.SortOrder.DescendingOrder
        self.refresh()

    def rowCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(self.shown)

    def columnCount(self, parent: _Index = _TOP) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, side: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if side == Qt.Orientation.Horizontal and role == _Role.DisplayRole:
            return TITLES[section]
        return _ALIGNMENTS.get(section) if role == _Role.TextAlignmentRole else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.shown[index.row()]
        if role == _Role.DisplayRole:
            return self._cell(row, Column(index.column()))
        if role == _Role.ToolTipRole:
            return tooltip(*filter(None, (self.name_of(row), row.message)))
        return _ALIGNMENTS.get(index.column()) if role == _Role.TextAlignmentRole else None

    def _cell(self, row: Row, column: Column) -> str:
        match column:
            case Column.FILE:
                return self.name_of(row)
            case Column.LEVEL if row.grade is not None:
                return self.scale.label(self.scale.nearest(row.grade))
            case Column.RANGE if row.is_labelled:
                return YOUR_LABEL
            case Column.RANGE if row.grade_low is not None and row.grade_high is not None:
                return self.scale.span(row.grade_low, row.grade_high)
            case Column.WORDS if row.words is not None:
                return f"{row.words:,}"
            case Column.HARD if row.hard_sentences is not None:
                return f"{row.hard_sentences:,}"
            case Column.STATUS:
                return ": ".join(filter(None, (STATUS_NAMES[row.status], row.message)))
        return ""
