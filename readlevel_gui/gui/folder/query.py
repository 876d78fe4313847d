"""Telling the topic from the grades in a search such as "volcanoes, grades 2-3"."""

import re

from readlevel_gui.grading.level_names import grade_band

_GRADE = r"(?:k|\d{1,2})"
_GRADES = re.compile(
    rf"\b(?:grades? ?{_GRADE}(?: ?(?:-|–|to) ?{_GRADE})?|\w+[ -]grade|kindergarten)\b",
    re.IGNORECASE,
)


def topic_and_grades(typed: str) -> tuple[str, tuple[int, int] | None]:
    for match in _GRADES.finditer(typed):
        if band := grade_band(match[0]):
            rest = f"{typed[: match.start()]} {typed[match.end() :]}"
            return " ".join(rest.split()).strip(" ,;"), (band.low, band.high)
    return typed.strip(), None
