"""A list of words with tick boxes, each with its facts, its definition and its sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPalette
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.gui.theme import theme_for, tint
from readlevel_gui.gui.widgets import tooltip
from readlevel_gui.workflows.glossary import Entry, Source
from readlevel_gui.workflows.reports.word_wording import describe_term

_Index = QModelIndex | QPersistentModelIndex
_PADDING = 5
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
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(5 * self.fontMetrics().height())
        self.setItemDelegate(_WordAndMeaning(self))
        self.itemChanged.connect(self._report_tick)
        self.itemDoubleClicked.connect(self.edit_wanted)
        self.itemSelectionChanged.connect(lambda: self.chosen.emit(self.current_entry))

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
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        self.blockSignals(False)

    def _report_tick(self, item: QListWidgetItem) -> None:
        self.ticked.emit(self.entries[self.row(item)], item.checkState() is Qt.CheckState.Checked)


def _lines(entry: Entry, level: float, scale: AnyScale) -> _Lines:
    note = f" ({entry.source.value})" * (entry.source in (Source.HERS, Source.TEXT))
    warning = entry.warning(level) if entry.definition else "No meaning found. Write your own."
    sentence = entry.sentence
    if entry.word_at > _LATEST_WORD:
        sentence = "…" + sentence[entry.word_at - _LEAD_IN :].partition(" ")[2]
    facts = describe_term(entry.term, scale)
    return _Lines(
        entry.term.word, facts, entry.definition + note, warning and f"⚠ {warning}", sentence
    )


class _WordAndMeaning(QStyledItemDelegate):
    def __init__(self, view: WordList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, _option: QStyleOptionViewItem, index: _Index) -> QSize:
        lines, height = self._view.lines[index.row()], self._view.fontMetrics().height()
        return QSize(0, 2 * height + self._meaning_height(lines) + 2 * _PADDING)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        view, lines = self._view, self._view.lines[index.row()]
        theme, ink, box = (
            theme_for(view.palette()),
            view.palette().text().color(),
            view.visualRect(index),
        )
        painter.save()
        if view.selectionModel().isSelected(index):
            painter.fillRect(box, tint(theme.accent, 0.16))
        only_the_box = QStyleOptionViewItem(option)
        self.initStyleOption(only_the_box, index)
        only_the_box.text = ""
        outlined = only_the_box.palette  # Fusion's outline is a darker window, unseen in the dark.
        outlined.setColor(QPalette.ColorRole.Window, theme.quiet.lighter())
        only_the_box.palette = outlined
        only_the_box.state &= ~QStyle.StateFlag.State_Selected
        view.style().drawControl(QStyle.ControlElement.CE_ItemViewItem, only_the_box, painter, view)

        box.adjust(self._indent(), _PADDING, -_PADDING, -_PADDING)
        bold, italic = QFont(view.font()), QFont(view.font())
        bold.setBold(True)
        italic.setItalic(True)
        _draw_line(painter, box, lines.word, bold, ink)
        after_word = QFontMetrics(bold).horizontalAdvance(f"{lines.word}  ")
        _draw_line(
            painter, box.adjusted(after_word, 0, 0, 0), lines.facts, view.font(), theme.quiet
        )
        box.setTop(box.top() + view.fontMetrics().height())
        painter.setPen(ink)
        painter.drawText(box, Qt.TextFlag.TextWordWrap, _meaning(lines))
        box.setTop(box.top() + self._meaning_height(lines))
        _draw_line(painter, box, lines.sentence, italic, theme.quiet)
        painter.restore()

    def _indent(self) -> int:
        return self._view.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth) + 2 * _PADDING

    def _meaning_height(self, lines: _Lines) -> int:
        room = QRect(0, 0, self._view.viewport().width() - self._indent() - _PADDING, 0)
        metrics = self._view.fontMetrics()
        return metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, _meaning(lines)).height()


def _meaning(lines: _Lines) -> str:
    return f"{lines.definition}\n{lines.warning}".strip()


def _draw_line(painter: QPainter, box: QRect, text: str, font: QFont, colour: QColor) -> None:
    painter.setFont(font)
    painter.setPen(colour)
    elided = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    painter.drawText(box, 0, elided)
