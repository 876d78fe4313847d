"""The choices that every tab follows: who the readers are, and how levels are named."""

from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QWidget

from readlevel_gui.gui.choices import Choices
from readlevel_gui.model.levels import GRADES, Scale

_SCALES = {
    Scale.US_GRADES: "US grades",
    Scale.YEARS_IN_ENGLAND: "Years in England",
    Scale.READING_AGES: "Reading ages",
    Scale.CEFR: "CEFR (approximate)",
}
_READERS = (None, *GRADES)


class Header(QWidget):
    def __init__(self, choices: Choices) -> None:
        super().__init__()
        self._choices = choices
        self.reader, self.scale = QComboBox(maxVisibleItems=len(_READERS)), QComboBox()
        self.reader.addItems(["Not chosen"] * len(_READERS))
        self.reader.setCurrentIndex(_READERS.index(choices.criteria.reader))
        self.reader.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.reader.setToolTip("The level that your class reads at.")
        self.scale.addItems(list(_SCALES.values()))
        self.scale.setCurrentText(_SCALES[choices.scale])
        self._name_levels()
        self.reader.currentIndexChanged.connect(lambda row: choices.set_reader(_READERS[row]))
        self.scale.currentIndexChanged.connect(lambda row: choices.set_scale(list(_SCALES)[row]))
        choices.display_changed.connect(self._name_levels)

        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 8, 2)
        for name, box in (("Your &readers", self.reader), ("&Levels as", self.scale)):
            label = QLabel(f"{name}:")
            label.setBuddy(box)
            box.setAccessibleName(name.replace("&", ""))
            line.addSpacing(12)
            line.addWidget(label)
            line.addWidget(box)

    def _name_levels(self) -> None:
        for grade in GRADES:
            self.reader.setItemText(_READERS.index(grade), self._choices.scale.choice(grade))
