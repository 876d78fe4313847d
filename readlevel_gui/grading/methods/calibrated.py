"""The shipped methods that know no grades of their own, or no range, with those added."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from readlevel_gui.grading.arrays import Floats, load_arrays
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.levels import COLLEGE, GRADES, KINDERGARTEN, nearest_grade
from readlevel_gui.grading.methods.interface import Passage
from readlevel_gui.grading.methods.second_stage import SecondStage
from readlevel_gui.grading.methods.segments import SegmentModel, shares
from readlevel_gui.grading.verdict import Detection, Estimate
from readlevel_gui.text.document import Sentence

LEVELS = ("elementary", "intermediate", "advanced")  # OneStopEnglish's.
RANGE_ENDS = (0.1, 0.9)
_MOST_OVERSHOOT = 0.25  # Grades past the end levels, so that texts beyond them keep an order.


@dataclass(frozen=True)
class ThreeLevels:
    """A method that learnt OneStopEnglish. Its difficulty runs from 0, elementary, to 2."""

    model: SegmentModel
    stage: SecondStage
    grades: Floats  # The standard method's, at each level: rows of low ends, medians, high ends.

    @classmethod
    def load(cls, folder: Path, model: SegmentModel, grades: Floats) -> "ThreeLevels":
        return cls(model, SecondStage.from_arrays(load_arrays(folder / "stage.npz")), grades)

    def measure(self, body: Sequence[Sentence]) -> Features:
        (row,) = shares(self.model, [Passage("", body)])["spread"].tolist()
        return {f"share_{level}": share for level, share in zip(LEVELS, row, strict=True)}

    def estimate(self, features: Features) -> Estimate:
        reading = self.stage.read(np.array([list(features.values())]))
        expected, places = float(reading.expected[0]), range(len(LEVELS))
        low, grade, high = (float(np.interp(expected, places, row)) for row in self.grades)
        beyond = expected - min(max(expected, places[0]), places[-1])
        grade += _MOST_OVERSHOOT * beyond / (1 + abs(beyond))
        levels = map(nearest_grade, self.grades[1])
        return Estimate(
            grade=grade,
            grade_low=nearest_grade(min(low, grade)),
            grade_high=nearest_grade(max(high, grade)),
            difficulty=expected,
            detectors=tuple(map(Detection, levels, reading.margins[0].tolist())),
            features=features,
        )


@dataclass(frozen=True)
class FleschKincaid:
    """The formula on our own counts, without headings and lists. Its difficulty is not clamped."""

    errors: Floats  # The range's ends, from the formula's grade.

    def estimate(self, features: Features) -> Estimate:
        score = features["flesch_kincaid"]
        grade = float(min(COLLEGE, max(KINDERGARTEN, score)))
        return Estimate(
            grade=grade,
            grade_low=nearest_grade(grade + self.errors[0]),
            grade_high=nearest_grade(grade + self.errors[1]),
            difficulty=score,
            detectors=tuple(Detection(level, 0.5 - abs(grade - level)) for level in GRADES),
            features=features,
        )
