"""The search box, and the controls and the histogram that narrow the table."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QEvent, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QWidget

from readlevel_gui.grading.levels import AnyScale, Scale
from readlevel_gui.gui.folder.row_filter import RowFilter, topic_and_grades
from readlevel_gui.gui.theme import GAP, Tone, icon
from readlevel_gui.gui.widgets import Button, Kind, OptionBox, column, row, tooltip
from readlevel_gui.gui.widgets.bar_chart import Bars
from readlevel_gui.text.limits import MOST_CHARACTERS
from readlevel_gui.workflows.reports.rows import STATUS_NAMES, Row
from readlevel_gui.workflows.reports.wording import counted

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
        self._glass = self.query.addAction(
            icon("search", Tone.QUIET.colour), QLineEdit.ActionPosition.LeadingPosition
        )
        self.more, self._more = Button("More filters", "sliders-horizontal", Kind.QUIET), QWidget()
        self.more.setCheckable(True)
        self.lowest, self.highest = OptionBox("Lowest level"), OptionBox("Highest level")
        self._scale: AnyScale = Scale.US_GRADES
        self.name_levels(self._scale)
        self.by_likely_range = QCheckBox("Also those that may fit")
        self.by_likely_range.setToolTip("Also show texts whose likely range reaches these levels.")
        self.length = OptionBox("Length", list(_LENGTHS))
        self.status = OptionBox("Status", list(_STATUSES))
        self.decodable = OptionBox("Least share that they can sound out", list(_DECODABLE))
        self.phonics = Button(
            "Phonics…",
            kind=Kind.QUIET,
            tip="Tick what you have taught, to see what they can sound out.",
        )
        self.lowest.currentIndexChanged.connect(
            lambda low: self.set_grades(low, max(low, self.highest.currentIndex()))
        )
        self.highest.currentIndexChanged.connect(
            lambda high: self.set_grades(min(high, self.lowest.currentIndex()), high)
        )
        self._typed_grades: tuple[int, int] | None = None
        self.query.textChanged.connect(self._follow_typed_grades)
        self.by_likely_range.toggled.connect(self.changed)
        for box in (self.length, self.status, self.decodable):
            box.currentIndexChanged.connect(self.changed)
        self.more.toggled.connect(self._show_more)
        levels = QLabel("From"), self.lowest, QLabel("to"), self.highest
        row(None, self.by_likely_range, GAP, self.length, self.status, on=self._more)
        others = (self.decodable, self.phonics, self.more)
        column(row((self.query, 1), GAP, *levels, GAP, *others), self._more, on=self)
        self._more.hide()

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

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._glass.setIcon(icon("search", Tone.QUIET.colour))

    def _show_more(self, is_shown: bool) -> None:
        """A filter that she cannot see must hide nothing."""
        self._more.setVisible(is_shown)
        if not is_shown:
            self.by_likely_range.setChecked(False)
            self.length.setCurrentIndex(0)
            self.status.setCurrentIndex(0)

    def _read_query(self) -> tuple[str, tuple[int, int] | None]:
        typed = self.query.text()
        return topic_and_grades(typed) if isinstance(self._scale, Scale) else (typed.strip(), None)

    def _follow_typed_grades(self) -> None:
        grades = self._read_query()[1]
        if grades != self._typed_grades:
            self._typed_grades = grades
            self.set_grades(*(grades or (0, self._scale.levels[-1])))


def grade_bars(rows: Iterable[Row], wanted: RowFilter) -> Bars:
    """The grades that are filtered out stay, unmarked, so that she can click another."""
    scale = wanted.scale
    texts = (text for row in rows for text in row.passages or [row])
    of_any_grade = filter(replace(wanted, grades=scale.levels), texts)
    counts = Counter(scale.nearest(row.grade) for row in of_any_grade if row.grade is not None)
    most = max(counts.values(), default=1)
    return Bars(
        heights=[counts[grade] for grade in scale.levels],
        marked=[grade in wanted.grades for grade in scale.levels],
        left_ticks={most: f"{most:,}"},
        bottom_ticks=scale.ticks(),
        describe=lambda grade: tooltip(f"{scale.label(grade)}: {counted(counts[grade], 'text')}"),
        fewest_slots=1,
    )
