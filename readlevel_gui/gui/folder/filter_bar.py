"""The search box, and the controls that narrow the table."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from readlevel_gui.grading.levels import AnyScale, Scale
from readlevel_gui.gui.folder.row_filter import RowFilter, topic_and_grades
from readlevel_gui.gui.theme import GAP
from readlevel_gui.gui.widgets import OptionBox, row
from readlevel_gui.text.limits import MOST_CHARACTERS
from readlevel_gui.workflows.reports.rows import STATUS_NAMES

_LENGTHS = {
    "Any length": None,
    "Under 200 words": range(200),
    "200 to 499 words": range(200, 500),
    "500 to 1,499 words": range(500, 1500),
    "1,500 words or more": range(1500, MOST_CHARACTERS),
}
_STATUSES = {"Any status": None} | {name: status for status, name in STATUS_NAMES.items()}
_DECODABLE = {"Any spellings": 0, "80% decodable": 0.8, "90% decodable": 0.9, "Fully decodable": 1}


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.query = QLineEdit(clearButtonEnabled=True)
        self.query.setAccessibleName("Topic")
        self.lowest, self.highest = OptionBox("Lowest level"), OptionBox("Highest level")
        self._scale: AnyScale = Scale.US_GRADES
        self.name_levels(self._scale)
        self.by_likely_range = QCheckBox("May fit")
        self.by_likely_range.setToolTip("Also show texts whose likely range reaches these levels.")
        self.length = OptionBox("Length", list(_LENGTHS))
        self.status = OptionBox("Status", list(_STATUSES))
        self.decodable = OptionBox("Least share that they can sound out", list(_DECODABLE))
        self.lowest.currentIndexChanged.connect(
            lambda low: self.set_grades(low, max(low, self.highest.currentIndex()))
        )
        self.highest.currentIndexChanged.connect(
            lambda high: self.set_grades(min(high, self.lowest.currentIndex()), high)
        )
        self._typed_grades: tuple[int, int] | None = None
        self.query.textChanged.connect(self._follow_typed_grades)
        self.by_likely_range.toggled.connect(self.changed)
        others = self.length, self.status, self.decodable
        for box in others:
            box.currentIndexChanged.connect(self.changed)
        levels = self.lowest, QLabel("to"), self.highest, self.by_likely_range
        row((self.query, 1), GAP, *levels, GAP, *others, on=self)

    @property
    def topic(self) -> str:
        return self._read_query()[0]

    @property
    def row_filter(self) -> RowFilter:
        return RowFilter(
            range(self.lowest.currentIndex(), self.highest.currentIndex() + 1),
            self.by_likely_range.isChecked(),
            _LENGTHS[self.length.currentText()],
            _STATUSES[self.status.currentText()],
            self._scale,
            _DECODABLE[self.decodable.currentText()],
        )

    def set_grades(self, low: int, high: int) -> None:
        with QSignalBlocker(self.lowest), QSignalBlocker(self.highest):
            self.lowest.setCurrentIndex(low)
            self.highest.setCurrentIndex(high)
        self.changed.emit()

    def toggle_grade(self, grade: int) -> None:
        is_only_one = list(self.row_filter.grades) == [grade]
        self.set_grades(*((0, self._scale.levels[-1]) if is_only_one else (grade, grade)))

    def reset(self) -> None:
        self.query.clear()
        self.length.setCurrentIndex(0)
        self.status.setCurrentIndex(0)
        self.decodable.setCurrentIndex(0)
        self.set_grades(0, self._scale.levels[-1])

    def offer_decodable(self, is_offered: bool) -> None:
        self.decodable.setVisible(is_offered)
        if not is_offered:
            self.decodable.setCurrentIndex(0)

    def name_levels(self, scale: AnyScale) -> None:
        """A choice among other levels would mean nothing among these."""
        is_same = scale.names == self._scale.names
        self._scale, names = scale, list(map(scale.choice, scale.levels))
        for box, end in ((self.lowest, 0), (self.highest, scale.levels[-1])):
            box.offer(names, box.currentIndex() if is_same and box.count() else end)
        grades = ", grades 2-3" * (scale is Scale.US_GRADES)
        self.query.setPlaceholderText(f"Find a topic, such as volcanoes{grades}")

    def _read_query(self) -> tuple[str, tuple[int, int] | None]:
        typed = self.query.text()
        return topic_and_grades(typed) if isinstance(self._scale, Scale) else (typed.strip(), None)

    def _follow_typed_grades(self) -> None:
        grades = self._read_query()[1]
        if grades != self._typed_grades:
            self._typed_grades = grades
            self.set_grades(*(grades or (0, self._scale.levels[-1])))
