"""Which of a folder's rows are wanted."""

from dataclasses import dataclass

from readlevel_gui.grading.levels import AnyScale, Scale
from readlevel_gui.grading.verdict import Status
from readlevel_gui.workflows.reports.rows import Row


@dataclass(frozen=True)
class RowFilter:
    grades: range = Scale.US_GRADES.levels
    by_likely_range: bool = False
    words: range | None = None
    status: Status | None = None
    scale: AnyScale = Scale.US_GRADES

    def __call__(self, row: Row) -> bool:
        return (
            self.status in (None, row.status)
            and (self.words is None or (row.words is not None and row.words in self.words))
            and (self.grades == self.scale.levels or self._has_grade(row))
        )

    def _has_grade(self, row: Row) -> bool:
        if row.grade is None or row.grade_low is None or row.grade_high is None:
            return False
        if self.by_likely_range:
            return row.grade_low <= self.grades[-1] and row.grade_high >= self.grades[0]
        return self.scale.nearest(row.grade) in self.grades
