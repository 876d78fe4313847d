"""Grades, and the other ways that schools name them."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from itertools import groupby
from statistics import fmean

from readlevel_gui.vocabulary.learner_levels import CEFR_STEPS, level_at_step

KINDERGARTEN, COLLEGE = 0, 13
GRADES = range(KINDERGARTEN, COLLEGE + 1)
_PARTS_OF_A_LEVEL = {1: ("",), 2: ("Low", "High"), 3: ("Low", "Mid", "High")}
_TYPED_GRADE = re.compile(r"(?:grade ?|g)?(\d{1,2})(?:st|nd|rd|th)?(?: grade)?")
_TYPED_NAMES = {"k": KINDERGARTEN, "kindergarten": KINDERGARTEN, "college": COLLEGE}


def nearest_grade(grade: float) -> int:
    return min(COLLEGE, max(KINDERGARTEN, math.floor(grade + 0.5)))


def parse_grade(typed: str) -> int:
    """A grade as a person types it: "4", "4th", "Grade 4", "K" or "College"."""
    plain = typed.strip().lower()
    match = _TYPED_GRADE.fullmatch(plain)
    grade = int(match[1]) if match else _TYPED_NAMES.get(plain)
    if grade is None or grade not in GRADES:
        raise ValueError(f"{typed!r} is not a grade. Give K, 1 to 12, or College.")
    return grade


class Scale(Enum):
    """The values are stored in a teacher's settings. CEFR names a verdict for learners."""

    US_GRADES = "us"
    YEARS_IN_ENGLAND = "england"
    READING_AGES = "age"
    CEFR = "cefr"

    @property
    def names(self) -> tuple[str, ...]:
        """Of a teacher's own levels, of which grades have none."""
        return ()

    @property
    def levels(self) -> range:
        return GRADES

    def nearest(self, grade: float) -> int:
        """The level that a text's `grade` rounds to."""
        return nearest_grade(grade)

    def level_at(self, grade: float) -> int:
        """The level of a sentence or a word, whose difficulty is always in grades."""
        return nearest_grade(grade)

    def label(self, grade: int) -> str:
        """The level in full, as in "Grade 4"."""
        if self is Scale.CEFR:
            return f"CEFR {level_at_step(grade)}"
        if grade == COLLEGE:
            return {Scale.US_GRADES: "College", Scale.YEARS_IN_ENGLAND: "University"}.get(
                self, "Age 18+"
            )
        if self is Scale.US_GRADES:
            return f"Grade {grade}" if grade else "Kindergarten"
        return (
            f"Year {grade + 1}"
            if self is Scale.YEARS_IN_ENGLAND
            else f"Age {grade + 5}–{grade + 6}"
        )

    def choice(self, grade: int) -> str:
        """The level in a list, where no two may look alike."""
        if self is Scale.CEFR:
            steps = CEFR_STEPS[level := level_at_step(grade)]
            return f"{_PARTS_OF_A_LEVEL[len(steps)][steps.index(grade)]} {level}".strip()
        return self.label(grade)

    def tick(self, grade: int) -> str:
        """The level in a few characters, for an axis."""
        if self is Scale.CEFR:
            return level_at_step(grade).replace("Pre-", "<")
        if self is Scale.READING_AGES:
            return "18+" if grade == COLLEGE else str(grade + 5)
        if self is Scale.YEARS_IN_ENGLAND:
            return "Uni" if grade == COLLEGE else str(grade + 1)
        return {KINDERGARTEN: "K", COLLEGE: "Col"}.get(grade, str(grade))

    def ticks(self) -> dict[float, str]:
        """Each name once, in the middle of the grades that share it."""
        named = groupby(GRADES, self.tick)
        return {fmean(grades): name for name, grades in named}

    def span(self, low: int, high: int) -> str:
        """A range, as in "5 to 7"."""
        if self is Scale.READING_AGES:
            return f"{low + 5} to {'adult' if high == COLLEGE else high + 6}"
        ends = map(level_at_step if self is Scale.CEFR else self._end, (low, high))
        return " to ".join(dict.fromkeys(ends))

    def _end(self, grade: int) -> str:
        return self.label(grade) if grade == COLLEGE else self.tick(grade)


@dataclass(frozen=True)
class NamedScale:
    """A teacher's own levels, with the methods of `Scale`. A level is a position, from 0."""

    names: tuple[str, ...]
    grades: tuple[float, ...]  # The standard grade of each level's typical text.

    @property
    def levels(self) -> range:
        return range(len(self.names))

    def nearest(self, position: float) -> int:
        return min(self.levels[-1], max(0, math.floor(position + 0.5)))

    def level_at(self, grade: float) -> int:
        return min(self.levels, key=lambda level: abs(self.grades[level] - grade))

    def label(self, level: int) -> str:
        return self.names[level]

    choice = label

    def position(self, name: str) -> int:
        return [known.casefold() for known in self.names].index(name.strip().casefold())

    def tick(self, level: int) -> str:
        """Without the words that nearly every name has, so that "Level M" is "M"."""
        uses = Counter(word for name in self.names for word in set(name.split()))
        shared = {word for word, count in uses.items() if count > 0.8 * len(self.names)}
        own = " ".join(word for word in self.names[level].split() if word not in shared)
        return own or self.names[level]

    def ticks(self) -> dict[float, str]:
        return {level: self.tick(level) for level in self.levels}

    def span(self, low: int, high: int) -> str:
        return " to ".join(dict.fromkeys((self.names[low], self.names[high])))


AnyScale = Scale | NamedScale
