"""A teacher's levels and labels. The model that they give is fitted on first use."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from statistics import median
from typing import Literal, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from readlevel_gui.grading.features import Features
from readlevel_gui.grading.level_names import Band, grade_band
from readlevel_gui.grading.levels import COLLEGE, KINDERGARTEN, AnyScale, NamedScale, Scale
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.text.spans import Span

MOST_LABELS, MOST_LEVELS = 5000, 40
_LEAST_STEP = 0.1  # Grades between neighbouring named levels.
_FAR_OUTSIDE = 2.0  # Grades.


class Example(NamedTuple):
    """All that a profile needs to know of a text. It holds none of the text's words."""

    grade: float  # The standard one.
    difficulty: float  # Without names.
    features: Mapping[str, float]  # By name and version, as in "clauses.1".


class Label(NamedTuple):
    key: str  # The text's `text_key`.
    level: str
    example: Example
    story: str  # Versions of one story share it.
    title: str = ""
    is_correction: bool = False  # Made by hand, not read from a folder.
    left_out: tuple[Span, ...] | None = ()  # None if it is from before passages were found.


# Compared by identity, which is what lets its fit be cached.
@dataclass(frozen=True, eq=False)
class Profile:
    name: str
    names: tuple[str, ...] = ()  # Of her levels, easiest first. Empty if they are grades.
    labels: tuple[Label, ...] = ()  # One a text.
    eagerness: float = 0.0  # Added to each detector's score: fewer misses, more false alarms.
    # By key, the texts of labels from before passages, which today's readers may give otherwise.
    old_texts: Mapping[str, str] = field(default_factory=dict)

    def band(self, level: str) -> Band | None:
        """Where a level lies on this profile's scale, if it is on it."""
        if not self.names:
            return grade_band(level)
        return Band(*[self.names.index(level)] * 2) if level in self.names else None

    @cached_property
    def bands(self) -> dict[str, Band]:
        """By key, for each label that is used. One from other levels waits for their return."""
        bands = {level: self.band(level) for level in {label.level for label in self.labels}}
        return {label.key: band for label in self.labels if (band := bands[label.level])}

    @cached_property
    def used(self) -> tuple[Label, ...]:
        return tuple(label for label in self.labels if label.key in self.bands)

    @cached_property
    def named_scale(self) -> NamedScale | None:
        if not self.names:
            return None
        typical = {
            position: median(grades)
            for position, name in enumerate(self.names)
            if (grades := [label.example.grade for label in self.used if label.level == name])
        } or {0: 0.0}
        grades_by_level = np.interp(range(len(self.names)), list(typical), list(typical.values()))
        return NamedScale(self.names, tuple(rising(grades_by_level).tolist()))

    @cached_property
    def shift(self) -> float:
        """How far above the standard grades hers lie. One label alone does not move it."""
        if self.names:
            return 0.0
        gaps = [self.bands[label.key].middle - label.example.grade for label in self.used]
        return median([*gaps, 0.0, 0.0])

    def scale(self, of_grades: Scale = Scale.US_GRADES) -> AnyScale:
        return self.named_scale or of_grades

    def standard_grade(self, level: int) -> float:
        return (
            self.named_scale.grades[level] if self.named_scale else self.in_standard_grades(level)
        )

    def in_standard_grades(self, grade: float) -> float:
        """Her usual gap holds among her labels, and fades toward the scale's ends."""
        if not self.shift:
            return grade
        hers = [band.middle for band in self.bands.values()]
        gaps: dict[float, float] = {KINDERGARTEN: 0, COLLEGE: 0}
        gaps |= dict.fromkeys(hers, self.shift)
        gap = np.interp(grade, sorted(gaps), [gaps[at] for at in sorted(gaps)])
        return float(np.clip(grade - gap, KINDERGARTEN, COLLEGE))

    def side_beyond(self, grade: float) -> Literal["above", "below"] | None:
        """Named levels end where hers do, so a text far outside them only gets the nearest."""
        grades = [label.example.grade for label in self.used] if self.names else []
        if not grades or min(grades) - _FAR_OUTSIDE < grade < max(grades) + _FAR_OUTSIDE:
            return None
        return "below" if grade < min(grades) else "above"


class ProfileModel(Protocol):
    """What fitting a profile gives."""

    def position(self, features: Features) -> float: ...

    def estimate(self, standard: Estimate, label_key: str) -> Estimate: ...


def rising(grades: NDArray[np.float64]) -> NDArray[np.float64]:
    """Levels' grades, moved where they must be for each to lie above the one before."""
    steps = _LEAST_STEP * np.arange(len(grades))
    rest = grades - steps
    return steps + (np.maximum.accumulate(rest) + np.minimum.accumulate(rest[::-1])[::-1]) / 2
