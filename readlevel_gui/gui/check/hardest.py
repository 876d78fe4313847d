"""The list of the five hardest sentences."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from readlevel_gui.gui.theme import theme_for, tint
from readlevel_gui.gui.widgets import tooltip
from readlevel_gui.model.levels import Scale
from readlevel_gui.model.verdict import Verdict
from readlevel_gui.workflows.reports import wording

_Index = QModelIndex | QPersistentModelIndex
_START = Qt.ItemDataRole.UserRole
_PADDING = 7


class HardestSentences(QListWidget):
    chosen = Signal(int)  # Where the sentence starts.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Hardest sentences")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setItemDelegate(_TwoLines(self))
        self.itemClicked.connect(self._choose)
        self.currentItemChanged.connect(self._choose)

    def show_verdict(self, verdict: Verdict, reader: int | None, scale: Scale) -> None:
        self.blockSignals(True)  # Clearing moves the current row, which would move her cursor.
        self.clear()
        self.blockSignals(False)
        for sentence in verdict.hardest_sentences():
            causes = "; ".join(sentence.reasons)
            excerpt = wording.excerpt(sentence.text, 300)
            item = QListWidgetItem(f"{excerpt}\n{causes[0].upper()}{causes[1:]}", self)
            item.setData(_START, sentence.start)
            item.setToolTip(tooltip(excerpt, "", wording.describe_sentence(sentence, scale)))
        if not self.count():
            whom = "the rest of the text" if reader is None else "your readers"
            item = QListWidgetItem(f"No hard sentences\nNone is two grades above {whom}.", self)
            item.setFlags(Qt.ItemFlag.NoItemFlags)

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item is not None and item.data(_START) is not None:
            self.chosen.emit(item.data(_START))


class _TwoLines(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, _option: QStyleOptionViewItem, _index: _Index) -> QSize:
        return QSize(0, 2 * self._view.fontMetrics().height() + 2 * _PADDING + 2)

    def paint(self, painter: QPainter, _option: QStyleOptionViewItem, index: _Index) -> None:
        view = self._view
        theme, box = theme_for(view.palette()), view.visualRect(index)
        painter.save()
        if view.selectionModel().isSelected(index):
            painter.fillRect(box, tint(theme.hard, 0.2))
        box.adjust(2 * _PADDING, _PADDING, -_PADDING, -_PADDING)
        if index.data(_START) is not None:
            painter.fillRect(box.left() - _PADDING - 1, box.top(), 3, box.height(), theme.hard)
        sentence, causes = index.data().split("\n")
        for text, edge, ink in (
            (sentence, Qt.AlignmentFlag.AlignTop, view.palette().text().color()),
            (causes, Qt.AlignmentFlag.AlignBottom, theme.quiet),
        ):
            painter.setPen(ink)
            shown = view.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
            painter.drawText(box, edge, shown)
        painter.restore()
