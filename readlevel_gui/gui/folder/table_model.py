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
from readlevel_gui.workflows.phonics import percentage
from readlevel_gui.workflows.reports.rows import STATUS_NAMES, Row
from readlevel_gui.workflows.reports.wording import YOUR_LABEL, counted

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
    DECODABLE = 5


@lru_cache(maxsize=50_000)
def _natural(path: str) -> str:
    """Puts "Unit 2" before "Unit 10"."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), path.casefold())


def _identity(row: Row) -> tuple[str, int | None]:
    return row.path, row.passage


TITLES = ("Text", "Level", "Likely range", "Words", "Hard sentences", "Decodable")
_ALIGNMENTS: dict[int, Qt.AlignmentFlag] = dict.fromkeys(
    (Column.WORDS, Column.HARD, Column.DECODABLE), Qt.AlignmentFlag.AlignCenter
)
_SORT_KEYS: dict[int, Callable[[Row], Any]] = {
    Column.FILE: lambda row: _natural(row.title or os.path.basename(row.path)),
    Column.LEVEL: lambda row: row.grade,
    Column.RANGE: lambda row: None if row.grade is None else (row.grade_low, row.grade_high),
    Column.WORDS: lambda row: row.words,
    Column.HARD: lambda row: row.hard_sentences,
    Column.DECODABLE: lambda row: row.decodable,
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

    def byline(self, row: Row) -> str:
        """What goes under the row's title: where to find it, or why it has no grade."""
        if row.passage is not None:
            return ""
        if row.grade is None and not row.title:
            return row.message or ""
        doubt = STATUS_NAMES[row.status] if row.status is Status.CAUTION else ""
        place = self.name_of(row) if row.title else os.path.dirname(self.name_of(row))
        count = counted(len(row.passages), "passage") if row.passages else ""
        return " · ".join(filter(None, (doubt, place, count)))

    def on_topic(self) -> list[Row]:
        if self.relevance is None:
            return sorted(self.rows.values(), key=lambda row: _natural(row.path))
        return [self.rows[path] for path in self.relevance if path in self.rows]

    def refresh(self) -> None:
        rows = self.on_topic()
        if key := _SORT_KEYS.get(self._column):
            known = (row for row in rows if key(row) is not None)
            blank = [row for row in rows if key(row) is None]
            rows = sorted(known, key=key, reverse=self._descending) + blank
        self._show([shown for row in rows for shown in self.wanted.with_passages(row)])

    def _show(self, rows: list[Row]) -> None:
        """Rows are moved, not reset, so that her selection and scrolling survive a run."""
        before, after = set(map(_identity, self.shown)), set(map(_identity, rows))
        gone = [row for row in self.shown if _identity(row) not in after]
        if added := [row for row in rows if _identity(row) not in before]:
            self.beginInsertRows(_TOP, len(before), len(before) + len(added) - 1)
            self.shown = self.shown + added
            self.endInsertRows()
        self.layoutAboutToBeChanged.emit()
        places = {_identity(row): place for place, row in enumerate(rows + gone)}
        held = self.persistentIndexList()
        moved = [self.index(places[_identity(self.shown[i.row()])], i.column()) for i in held]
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
        if role == _Role.AccessibleDescriptionRole and index.column() == Column.FILE:
            return self.byline(row)
        if role == _Role.ToolTipRole:
            return tooltip(*filter(None, (row.title, self.name_of(row), row.message)))
        return _ALIGNMENTS.get(index.column()) if role == _Role.TextAlignmentRole else None

    def _cell(self, row: Row, column: Column) -> str:
        match column:
            case Column.FILE:
                return row.title or os.path.basename(row.path)
            case Column.LEVEL if row.grade is not None:
                return self.scale.label(self.scale.nearest(row.grade))
            case Column.LEVEL:
                return STATUS_NAMES[row.status]
            case Column.RANGE if row.is_labelled:
                return YOUR_LABEL
            case Column.RANGE if row.grade_low is not None and row.grade_high is not None:
                return self.scale.span(row.grade_low, row.grade_high)
            case Column.WORDS if row.words is not None:
                return f"{row.words:,}"
            case Column.HARD if row.hard_sentences is not None:
                return f"{row.hard_sentences:,}"
            case Column.DECODABLE if row.decodable is not None:
                return percentage(row.decodable)
        return ""
