"""The list of the five hardest sentences."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.theme import theme_for, tint
from readlevel_gui.gui.widgets import tooltip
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
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setItemDelegate(_SentenceAndCauses(self))
        self.itemClicked.connect(self._choose)
        self.currentItemChanged.connect(self._choose)

    def show_verdict(self, verdict: Verdict, reader: int | None, scale: AnyScale) -> None:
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


class _SentenceAndCauses(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, _option: QStyleOptionViewItem, index: _Index) -> QSize:
        metrics, causes = self._view.fontMetrics(), index.data().split("\n")[1]
        room = QRect(0, 0, self._view.viewport().width() - 3 * _PADDING, 0)
        wrapped = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, causes)
        return QSize(0, metrics.height() + wrapped.height() + 2 * _PADDING)

    def paint(self, painter: QPainter, _option: QStyleOptionViewItem, index: _Index) -> None:
        view, metrics = self._view, self._view.fontMetrics()
        theme, box = theme_for(view.palette()), view.visualRect(index)
        painter.save()
        if view.selectionModel().isSelected(index):
            painter.fillRect(box, tint(theme.hard, 0.2))
        box.adjust(2 * _PADDING, _PADDING, -_PADDING, -_PADDING)
        if index.data(_START) is not None:
            painter.fillRect(box.left() - _PADDING - 1, box.top(), 3, box.height(), theme.hard)
        sentence, causes = index.data().split("\n")
        painter.setPen(view.palette().text().color())
        painter.drawText(
            box, 0, metrics.elidedText(sentence, Qt.TextElideMode.ElideRight, box.width())
        )
        painter.setPen(theme.quiet)
        painter.drawText(box.adjusted(0, metrics.height(), 0, 0), Qt.TextFlag.TextWordWrap, causes)
        painter.restore()
