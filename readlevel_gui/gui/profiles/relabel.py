"""The button that gives texts a level of her own."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu

from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.widgets import Button, Kind


class RelabelButton(Button):
    chosen = Signal(str)  # The level, as a label stores it.
    withdrawn = Signal()

    def __init__(
        self, choices: Choices, title: str = "&Not right? I'd call it…", kind: Kind = Kind.PLAIN
    ) -> None:
        super().__init__(
            title, kind=kind, tip="Give it your own level. Your profile learns from it."
        )
        self._choices = choices
        self.may_withdraw = False
        self.levels = QMenu(self)
        self.levels.aboutToShow.connect(self._list_levels)
        self.setMenu(self.levels)

    def _list_levels(self) -> None:
        shown, stored = self._choices.scale, self._choices.criteria.scale()
        self.levels.clear()
        self.levels.addAction("I'd call it…").setEnabled(False)
        for level in shown.levels:
            action = self.levels.addAction(shown.choice(level).replace("&", "&&"))
            action.triggered.connect(lambda _, at=level: self.chosen.emit(stored.label(at)))
        if self.may_withdraw:
            self.levels.addSeparator()
            self.levels.addAction("Remove my label").triggered.connect(self.withdrawn)
