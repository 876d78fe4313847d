"""A drop-down list whose options follow the profile."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox

_MOST_SHOWN = 16
_WIDEST = 27  # In average characters, so that a long name cannot widen the window.


class OptionBox(QComboBox):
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
