"""Buttons, drop-down lists and the like."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QEvent, QObject, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHeaderView,
    QMenu,
    QProgressBar,
    QPushButton,
    QStyle,
    QStyleOptionViewItem,
    QTreeWidget,
    QWidget,
)

from readlevel_gui.gui.theme import RADIUS, TIGHT, current_theme, icon, tint
from readlevel_gui.gui.widgets.labels import restyle

_NEW_COLOUR = (QEvent.Type.StyleChange, QEvent.Type.EnabledChange)
_MOST_SHOWN = 16
_WIDEST_CHIP = 16
_WIDEST = 27  # In average characters, so that a long name cannot widen the window.


class Kind(Enum):
    PLAIN = "plain"
    PRIMARY = "primary"  # The next step. A screen has one at most.
    QUIET = "quiet"  # A tool, with no frame until it is pointed at.
    LINK = "link"  # Part of a line of text.


class Button(QPushButton):
    def __init__(
        self, text: str, picture: str = "", kind: Kind = Kind.PLAIN, tip: str = ""
    ) -> None:
        """`picture` names an icon. A button with no text is named by its `tip`."""
        super().__init__(autoDefault=False)
        self._picture = ""
        self.setToolTip(tip)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the cursor in her text.
        if not text:
            self.setAccessibleName(tip)
        self.change(text, picture, kind)

    def change(self, text: str, picture: str, kind: Kind) -> None:
        self._picture, self._kind = picture, kind
        self.setText(text)
        restyle(self, "kind", kind.value)
        self._draw_icon()

    def _draw_icon(self) -> None:
        if not self._picture:
            self.setIcon(QIcon())
            return
        theme, side = current_theme(), self.fontMetrics().height()
        colours = {Kind.PRIMARY: theme.on_accent, Kind.LINK: theme.accent}
        colour = colours.get(self._kind, theme.quiet) if self.isEnabled() else theme.quiet
        gap = TIGHT * bool(self.text())  # Qt leaves none before the text.
        self.setIconSize(QSize(side + gap, side))
        self.setIcon(icon(self._picture, colour, side, gap))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # Qt takes only Space.
            self.click()
        else:
            super().keyPressEvent(event)

    def setMenu(self, menu: QMenu) -> None:
        super().setMenu(menu)
        self.setProperty("opens", True)
        menu.aboutToHide.connect(self._forget_pointer)

    def _forget_pointer(self) -> None:
        """The menu took the event that says it has left, so the button would stay lit."""
        self.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._picture and event.type() in _NEW_COLOUR:
            self._draw_icon()


class OptionBox(QComboBox):
    """A drop-down list whose options follow the profile."""

    def __init__(self, name: str, options: Sequence[str] = ()) -> None:
        super().__init__(maxVisibleItems=_MOST_SHOWN)
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaximumWidth(_WIDEST * self.fontMetrics().averageCharWidth())
        self.addItems(options)

    def offer(self, options: Sequence[str], current: int) -> None:
        """It is not her choice, so no signal is sent."""
        with QSignalBlocker(self):
            if list(options) != list(map(self.itemText, range(self.count()))):
                self.clear()
                self.addItems(options)
            self.setCurrentIndex(current)


def progress_bar() -> QProgressBar:
    bar = QProgressBar(textVisible=False)
    bar.setAccessibleName("Progress")
    bar.setFixedWidth(180)
    return bar


def text_list(name: str, *titles: str) -> QTreeWidget:
    table = QTreeWidget()
    table.setAccessibleName(name)
    table.setHeaderLabels(titles)
    table.setRootIsDecorated(False)
    table.setAlternatingRowColors(True)
    table.header().setStretchLastSection(False)
    table.header().setMinimumSectionSize(14 * table.fontMetrics().averageCharWidth())
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return table


class Chips(QWidget):
    """A grid of buttons, of which one is chosen. The arrow keys walk it, and Enter chooses."""

    chosen = Signal(int)

    def __init__(self, name: str, columns: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.buttons: list[Button] = []
        self._columns, self._grid = columns, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(TIGHT)
        for number in range(columns):
            self._grid.setColumnStretch(number, 1)

    def offer(self, options: Sequence[str], current: int) -> None:
        while len(self.buttons) > len(options):
            self._grid.removeWidget(old := self.buttons.pop())
            old.hide()
            old.deleteLater()
        for number in range(len(self.buttons), len(options)):
            self.buttons.append(button := Button(" "))
            button.setCheckable(True)
            button.installEventFilter(self)
            button.clicked.connect(lambda _, number=number: self._choose(number))
            self._grid.addWidget(button, *divmod(number, self._columns))
        for button, option in zip(self.buttons, options, strict=True):
            button.setText(button_text(option, self, _WIDEST_CHIP))
            button.setAccessibleName(option)
        self._check(current)

    @property
    def current(self) -> int:
        return [button.isChecked() for button in self.buttons].index(True)

    def take_focus(self) -> None:
        next(filter(Button.isChecked, self.buttons), self).setFocus()

    def _choose(self, number: int) -> None:
        self._check(number)
        self.chosen.emit(number)

    def _check(self, current: int) -> None:
        for number, button in enumerate(self.buttons):
            button.setChecked(number == current)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Up and down move by a row, where a button would take them for left and right."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        rows: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if event.key() not in rows or not isinstance(watched, Button):
            return False
        number = self.buttons.index(watched) + rows[event.key()] * self._columns
        self.buttons[max(0, min(number, len(self.buttons) - 1))].setFocus()
        return True


def button_text(name: str, on: QWidget, most_characters: int) -> str:
    """Her own name for something, made short and safe for a button or a menu."""
    room = most_characters * on.fontMetrics().averageCharWidth()
    return on.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, room).replace("&", "&&")


def draw_row(painter: QPainter, option: QStyleOptionViewItem) -> None:
    """The background of a row that a list paints for itself."""
    theme, state = current_theme(), QStyle.StateFlag
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(tint(theme.ink, 0.05 * bool(option.state & state.State_MouseOver)))
    if option.state & (state.State_Selected | state.State_HasFocus):
        painter.setPen(theme.accent if option.state & state.State_HasFocus else theme.edge)
        painter.setBrush(theme.paper)
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)
