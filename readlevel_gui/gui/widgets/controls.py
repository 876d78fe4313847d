"""Buttons, drop-down lists and the like."""

from collections.abc import Sequence
from enum import Enum

from PySide6.QtCore import QEvent, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QHeaderView, QProgressBar, QPushButton, QTreeWidget

from readlevel_gui.gui.theme import TIGHT, current_theme, icon
from readlevel_gui.gui.widgets.labels import restyle

_SHARPNESS = 2  # Of an icon, for dense screens.
_MOST_SHOWN = 16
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
        size = QSize(side + TIGHT * bool(self.text()), side)  # Qt leaves no gap before the text.
        picture = QPixmap(size * _SHARPNESS)
        picture.setDevicePixelRatio(_SHARPNESS)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            icon(self._picture, colour).paint(painter, 0, 0, side, side)
        self.setIconSize(size)
        self.setIcon(QIcon(picture))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.StyleChange, QEvent.Type.EnabledChange):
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
