"""Which of a folder's rows are wanted, by the controls or by what she types."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from readlevel_gui.grading.level_names import grade_band
from readlevel_gui.grading.levels import AnyScale, Scale
from readlevel_gui.grading.verdict import Status
from readlevel_gui.workflows.reports.rows import Row

_GRADE = r"(?:k|\d{1,2})"
_GRADES = re.compile(
    rf"\b(?:grades? ?{_GRADE}(?: ?(?:-|–|to) ?{_GRADE})?|\w+[ -]grade|kindergarten)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class RowFilter:
    grades: range = Scale.US_GRADES.levels
    by_likely_range: bool = False
    words: range | None = None
    status: Status | None = None
    scale: AnyScale = Scale.US_GRADES
    least_decodable: float = 0

    def __call__(self, row: Row) -> bool:
        return (
            self.status in (None, row.status)
            and (self.words is None or (row.words is not None and row.words in self.words))
            and (self.grades == self.scale.levels or self._has_grade(row))
            and (row.decodable or 0) >= self.least_decodable
        )

    def with_passages(self, row: Row) -> Iterator[Row]:
        """A booklet is shown, above them, for any of its passages that is wanted."""
        passages = list(filter(self, row.passages))
        if passages or self(row):
            yield from (row, *passages)

    def _has_grade(self, row: Row) -> bool:
        if row.grade is None:
            return False
        if self.by_likely_range and row.grade_low is not None and row.grade_high is not None:
            return row.grade_low <= self.grades[-1] and row.grade_high >= self.grades[0]
        return self.scale.nearest(row.grade) in self.grades


def topic_and_grades(typed: str) -> tuple[str, tuple[int, int] | None]:
    for match in _GRADES.finditer(typed):
        if band := grade_band(match[0]):
            rest = f"{typed[: match.start()]} {typed[match.end() :]}"
            return " ".join(rest.split()).strip(" ,;"), (band.low, band.high)
    return typed.strip(), None
