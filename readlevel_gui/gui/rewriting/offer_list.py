"""The offers for one sentence, each with its button."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPalette, QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.gui.rewriting.wording import effect, preview
from readlevel_gui.gui.widgets import Label, QuietLabel
from readlevel_gui.rewriting.edits import MOST_OFFERS, Offer

_MOST_LINES = 14


class OfferCard(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.title, self.effect, self.preview = Label(bold=True), QuietLabel(), Label(size=1.1)
        self.preview.setTextFormat(Qt.TextFormat.RichText)
        self.effect.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.button = QPushButton(f"Apply &{number}")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(2)
        grid.setHorizontalSpacing(10)
        grid.addWidget(self.button, 0, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self.title, 0, 1)
        grid.addWidget(self.effect, 0, 2)
        grid.addWidget(self.preview, 1, 1, 1, 2)
        grid.setColumnStretch(1, 2)
        grid.setColumnStretch(2, 3)

    def show_offer(self, offer: Offer, scale: AnyScale, shift: float) -> None:
        self.title.setText(offer.title)
        self.effect.setText(effect(offer, scale, shift))
        self.preview.setText(preview(offer))
        self.button.setAccessibleName(f"Apply: {offer.title}. {self.effect.text()}")
        self.button.setAccessibleDescription(offer.new)


class OfferList(QScrollArea):
    """As tall as what it holds, up to a limit, so that the text keeps the rest."""

    chosen = Signal(int)
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Ways to make this sentence easier")
        self.cards = [OfferCard(number + 1) for number in range(MOST_OFFERS)]
        self.advice = Label()
        self._content = QWidget()
        column = QVBoxLayout(self._content)
        column.setSpacing(10)
        column.addWidget(self.advice)
        for number, card in enumerate(self.cards):
            column.addWidget(card)
            card.button.clicked.connect(partial(self.chosen.emit, number))
        self.setWidget(self._content)
        self.setWidgetResizable(True)
        self.setBackgroundRole(QPalette.ColorRole.Base)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_offers(
        self, offers: Sequence[Offer], advice: str, scale: AnyScale, shift: float
    ) -> None:
        self.advice.say(advice)
        for number, card in enumerate(self.cards):
            card.setVisible(number < len(offers))
        for card, offer in zip(self.cards, offers, strict=False):
            card.show_offer(offer, scale, shift)
        self.verticalScrollBar().setValue(0)
        self.updateGeometry()
        self.resized.emit()  # It may come back at the size that it had.

    def sizeHint(self) -> QSize:
        frame = 2 * self.frameWidth()
        wanted = self._content.heightForWidth(self.width() - frame) + frame
        return QSize(0, min(wanted, _MOST_LINES * self.fontMetrics().lineSpacing()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().lineSpacing())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()
        self.resized.emit()
