"""The choices that every tab follows: the readers, how levels are named, and the profile."""

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QHBoxLayout, QLabel, QTabWidget, QWidget

from readlevel_gui.grading.levels import Scale
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.widgets import OptionBox
from readlevel_gui.gui.words.groups import GroupButton
from readlevel_gui.storage.profiles import STANDARD_PROFILE

_SCALES = {
    Scale.US_GRADES: "US grades",
    Scale.YEARS_IN_ENGLAND: "Years in England",
    Scale.READING_AGES: "Reading ages",
    Scale.CEFR: "CEFR (approximate)",
}
_NARROWEST = 12  # A list, in average characters.
_PROFILE_HELP = "Whose levels to grade by. Make your own in the Retrain tab."
_ONLY_STANDARD = "A profile needs the Standard method. Choose it in the Advanced menu."


class Header(QWidget):
    def __init__(self, choices: Choices, tabs: QTabWidget) -> None:
        super().__init__()
        self._choices, self._tabs = choices, tabs
        self._line = QHBoxLayout(self)
        self._line.setContentsMargins(0, 0, 8, 2)
        self._labels: dict[OptionBox, QLabel] = {}
        self.group = GroupButton(choices)
        self._line.addWidget(self.group)
        self.reader = self._add("Your &readers")
        self.scale = self._add("&Levels as")
        self.profile = self._add("Prof&ile")
        self.reader.setToolTip("The level that your class reads at.")
        self._redraw()
        self.reader.currentIndexChanged.connect(
            lambda row: choices.set_reader(row - 1 if row else None)
        )
        self.scale.currentIndexChanged.connect(lambda row: choices.set_scale(list(_SCALES)[row]))
        self.profile.currentIndexChanged.connect(
            lambda row: choices.profiles.choose(self.profile.itemText(row) if row else None)
        )
        choices.display_changed.connect(self._redraw)
        choices.criteria_changed.connect(self._redraw)
        choices.profiles.updating.progressed.connect(self._show_updating)

    def _add(self, name: str) -> OptionBox:
        box, label = OptionBox(name.replace("&", "")), QLabel(f"{name}:")
        box.setMinimumWidth(_NARROWEST * self.fontMetrics().averageCharWidth())
        label.setBuddy(box)
        label.setContentsMargins(12, 0, 0, 0)
        self._line.addWidget(label)
        self._line.addWidget(box)
        self._labels[box] = label
        return box

    def _redraw(self) -> None:
        choices, scale, reader = self._choices, self._choices.scale, self._choices.reader
        readers = ["Not chosen", *map(scale.choice, scale.levels)]
        self.reader.offer(readers, 0 if reader is None else reader + 1)
        self.scale.offer(list(_SCALES.values()), list(_SCALES).index(choices.grade_scale))
        for part in (self.scale, self._labels[self.scale]):
            part.setVisible(isinstance(scale, Scale))
        chosen = choices.profile.name if choices.profile else STANDARD_PROFILE
        names = list(dict.fromkeys([STANDARD_PROFILE, *choices.profiles.names(), chosen]))
        self.profile.offer(names, names.index(chosen))
        self.profile.setEnabled(choices.settings.method == STANDARD)
        self.profile.setToolTip(_PROFILE_HELP if self.profile.isEnabled() else _ONLY_STANDARD)
        self._labels[self.profile].setText("Prof&ile:")

    def _show_updating(self, percent: int) -> None:
        self._labels[self.profile].setText(f"Updating prof&ile, {percent}%:")

    def sizeHint(self) -> QSize:
        """On a narrow screen its lists shrink, where Qt would hide the tabs beside it."""
        wanted = super().sizeHint()
        room = self._tabs.width() - self._tabs.tabBar().sizeHint().width()
        return QSize(
            max(self.minimumSizeHint().width(), min(wanted.width(), room)), wanted.height()
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self._redraw()  # Another window may have made a profile.
        return super().event(event)
