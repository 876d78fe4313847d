"""The five hardest sentences, numbered as they are in the margin, each with its causes."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.gui.marks import BADGE, draw_rank
from readlevel_gui.gui.theme import GAP, SMALL, current_theme, reading_font, scaled_font
from readlevel_gui.gui.widgets import draw_row, tooltip
from readlevel_gui.workflows.reports import wording

_Index = QModelIndex | QPersistentModelIndex
_START = Qt.ItemDataRole.UserRole
_PADDING = 6
_INDENT = _PADDING + BADGE + GAP
_LONGEST = 600  # Characters.


class HardestSentences(QListWidget):
    """As tall as its sentences, since the page that it is on scrolls."""

    chosen = Signal(int)  # Where the sentence starts.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Hardest sentences")
        self.setProperty("bare", True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setItemDelegate(_SentenceAndCauses(self))
        self.itemClicked.connect(self._choose)
        self.currentItemChanged.connect(self._choose)

    def show_verdict(self, verdict: Verdict, scale: AnyScale) -> None:
        self.blockSignals(True)  # Clearing moves the current row, which would move her cursor.
        self.clear()
        self.blockSignals(False)
        for sentence in verdict.hardest_sentences():
            causes = " · ".join(sentence.reasons)
            excerpt = wording.excerpt(sentence.text, _LONGEST)
            item = QListWidgetItem(f"{excerpt}\n{causes[0].upper()}{causes[1:]}", self)
            item.setData(_START, sentence.start)
            item.setToolTip(tooltip(excerpt, "", wording.describe_sentence(sentence, scale)))
        self.setVisible(self.count() > 0)
        self._fit_rows()

    def _fit_rows(self) -> None:
        self.doItemsLayout()
        rows = sum(map(self.sizeHintForRow, range(self.count())))
        self.setFixedHeight(rows + 2 * self.frameWidth())

    def _choose(self, item: QListWidgetItem | None) -> None:
        if item is not None:
            self.chosen.emit(item.data(_START))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()


class _SentenceAndCauses(QStyledItemDelegate):
    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view
        self._fonts = reading_font(1), scaled_font(SMALL)

    def sizeHint(self, _option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(0, sum(map(self._height, index.data().split("\n"), self._fonts)) + 2 * GAP)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, box = current_theme(), self._view.visualRect(index)
        painter.save()
        draw_row(painter, option)
        box.adjust(_INDENT, _PADDING, -_PADDING, 0)
        middle = box.top() + QFontMetrics(self._fonts[0]).height() / 2 + 1
        draw_rank(painter, QPointF(_PADDING + BADGE / 2, middle), index.row() + 1)
        parts = index.data().split("\n"), self._fonts, (theme.ink, theme.caution)
        for text, font, colour in zip(*parts, strict=True):
            painter.setFont(font)
            painter.setPen(colour)
            painter.drawText(box, Qt.TextFlag.TextWordWrap, text)
            box.setTop(box.top() + self._height(text, font) + 2)
        painter.restore()

    def _height(self, text: str, font: QFont) -> int:
        room = QRect(0, 0, self._view.viewport().width() - _INDENT - _PADDING, 0)
        return QFontMetrics(font).boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()
