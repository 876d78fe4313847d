"""A list of words with tick boxes, each with its facts, its definition and its sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import (
    QAbstractItemModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QMouseEvent, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.gui.theme import (
    GAP,
    SMALL,
    TIGHT,
    current_theme,
    icon,
    reading_font,
    scaled_font,
)
from readlevel_gui.gui.widgets import draw_row, tooltip
from readlevel_gui.workflows.glossary import Entry, Source
from readlevel_gui.workflows.reports.word_wording import describe_term
from readlevel_gui.workflows.reports.wording import excerpt

_Index = QModelIndex | QPersistentModelIndex
_PADDING, _INDENT = 5, 30
_LONGEST_SENTENCE = 130
# A word that is this far into its sentence would not be seen, so only a lead-in is shown.
_LATEST_WORD, _LEAD_IN = 52, 36


class _Lines(NamedTuple):
    word: str
    facts: str
    definition: str
    warning: str
    sentence: str


class WordList(QListWidget):
    ticked = Signal(object, bool)  # An `Entry`, and whether it is ticked now.
    chosen = Signal(object)
    edit_wanted = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.entries: list[Entry] = []
        self.lines: list[_Lines] = []
        self.opened = -1  # The row that shows all its lines.
        self.setAccessibleName(name)
        self.setProperty("bare", True)
        self.setMouseTracking(True)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(3 * self.fontMetrics().height())
        self.setItemDelegate(_WordAndMeaning(self))
        self.itemChanged.connect(self._report_tick)
        self.itemDoubleClicked.connect(self.edit_wanted)
        self.itemSelectionChanged.connect(self._follow_selection)

    @property
    def current_entry(self) -> Entry | None:
        return self.entries[self.currentRow()] if self.currentRow() >= 0 else None

    def show_entries(
        self, entries: Sequence[Entry], ticked: set[str], level: float, scale: AnyScale
    ) -> None:
        """She keeps her place in the list."""
        row, scrolled = self.currentRow(), self.verticalScrollBar().value()
        self.blockSignals(True)
        self.clear()
        self.entries, self.lines = list(entries), [_lines(e, level, scale) for e in entries]
        for entry, lines in zip(self.entries, self.lines, strict=True):
            said = [*filter(None, lines[:-1]), entry.sentence]
            item = QListWidgetItem(". ".join(said), self)  # For screen readers.
            is_ticked = entry.term.word in ticked
            item.setCheckState(Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked)
            item.setToolTip(tooltip(*said, f"Meaning: {entry.source.value}"))
        self.setCurrentRow(min(row, len(entries) - 1))
        self.opened = min(self.opened, self.count() - 1)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.blockSignals(False)

    def _follow_selection(self) -> None:
        """A row that opened under a pressed button would move its tick box from under it."""
        if not QApplication.mouseButtons():
            self._open_current()

    def _open_current(self) -> None:
        self.opened = self.currentRow()
        self.doItemsLayout()
        self.scrollTo(self.currentIndex())
        self.chosen.emit(self.current_entry)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.position().x() > _INDENT:
            self._open_current()

    def _report_tick(self, item: QListWidgetItem) -> None:
        self.ticked.emit(self.entries[self.row(item)], item.checkState() is Qt.CheckState.Checked)


def _lines(entry: Entry, level: float, scale: AnyScale) -> _Lines:
    note = f" ({entry.source.value})" * (entry.source in (Source.HERS, Source.TEXT))
    sentence = entry.sentence
    if entry.word_at > _LATEST_WORD:
        sentence = "…" + sentence[entry.word_at - _LEAD_IN :].partition(" ")[2]
    facts = describe_term(entry.term, scale)
    return _Lines(entry.term.word, facts, entry.definition + note, entry.warning(level), sentence)


class _WordAndMeaning(QStyledItemDelegate):
    """One line for a word and the start of its meaning. The chosen one opens to show the rest.

    A list that is short enough has each meaning in full.
    """

    def __init__(self, view: WordList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, _option: QStyleOptionViewItem, index: _Index) -> QSize:
        more = sum(self._height(text, font) + TIGHT for text, font, _ in self._more(index))
        return QSize(0, self._line() + more + TIGHT * bool(more))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, lines, theme = self._view, self._view.lines[index.row()], current_theme()
        painter.save()
        draw_row(painter, option)
        only_the_box = self._first_line(option)
        self.initStyleOption(only_the_box, index)
        only_the_box.text = ""
        only_the_box.state &= ~(QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus)
        view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, only_the_box, painter, view)

        box, bold = only_the_box.rect.adjusted(_INDENT, 0, -GAP, 0), scaled_font(1, bold=True)
        _draw_line(painter, box, lines.word, bold, theme.ink)
        box.adjust(QFontMetrics(bold).horizontalAdvance(lines.word) + GAP, 0, 0, 0)
        more = self._more(index)
        if lines.warning and index.row() != view.opened:
            side = view.fontMetrics().height() - 2
            place = QRect(box.left(), box.center().y() - side // 2 + 1, side, side)
            icon("triangle-alert", theme.caution).paint(painter, place)
            box.adjust(side + TIGHT, 0, 0, 0)
        if more:
            _draw_line(painter, box, lines.facts, scaled_font(SMALL), theme.quiet)
        else:
            _draw_line(painter, box, lines.definition or lines.warning, view.font(), theme.quiet)
        box = option.rect.adjusted(_INDENT, self._line(), -GAP, 0)
        for text, font, colour in more:
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(box, Qt.TextFlag.TextWordWrap, text)
            box.setTop(box.top() + self._height(text, font) + TIGHT)
        painter.restore()

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: _Index
    ) -> bool:
        return super().editorEvent(event, model, self._first_line(option), index)

    def _first_line(self, option: QStyleOptionViewItem) -> QStyleOptionViewItem:
        first = QStyleOptionViewItem(option)
        first.rect = QRect(option.rect.topLeft(), QSize(option.rect.width(), self._line()))
        return first

    def _more(self, index: _Index) -> list[tuple[str, QFont, QColor]]:
        view, lines, theme = self._view, self._view.lines[index.row()], current_theme()
        if index.row() != view.opened:
            has_room = view.count() * 2.2 * self._line() <= view.height()
            return [(lines.definition or lines.warning, view.font(), theme.ink)] * has_room
        parts = (
            (lines.definition, self._view.font(), theme.ink),
            (lines.warning, scaled_font(SMALL), theme.caution),
            (f"“{excerpt(lines.sentence, _LONGEST_SENTENCE)}”", reading_font(SMALL), theme.quiet),
        )
        return [part for part in parts if part[0]]

    def _line(self) -> int:
        return self._view.fontMetrics().height() + 2 * _PADDING

    def _height(self, text: str, font: QFont) -> int:
        room = QRect(0, 0, self._view.viewport().width() - _INDENT - GAP, 0)
        return QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()


def _draw_line(painter: QPainter, box: QRect, text: str, font: QFont, colour: QColor) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    elided = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, elided)
