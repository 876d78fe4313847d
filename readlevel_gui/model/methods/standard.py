"""The default method: one difficulty scale, and a small map from it to grades."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from readlevel_gui.model.arrays import Arrays, Floats, Linear, RadialMachine, load_arrays, under
from readlevel_gui.model.detectors import Detectors
from readlevel_gui.model.features import Features
from readlevel_gui.model.levels import COLLEGE, GRADES, nearest_grade
from readlevel_gui.model.verdict import Detection, Estimate

# Few, and each rising with the grade: with more, the map learns which source a text is from.
GRADE_INPUTS = ("difficulty", "log_sentence_length", "syllables_per_word", "rare_words")
DETECTOR_INPUTS = ("grade", *GRADE_INPUTS)
_LOW_BEND, _HIGH_BEND = 0.5, COLLEGE - 1


def columns(texts: Sequence[Features], names: Sequence[str]) -> Floats:
    return np.array([[features[name] for name in names] for features in texts])


def within_school(grade: float) -> float:
    """Bends the ends into the scale, so that two very hard texts still have an order."""
    if grade > _HIGH_BEND:
        return COLLEGE - 1 / (1 + grade - _HIGH_BEND)
    if grade < _LOW_BEND:
        return _LOW_BEND * math.exp(grade / _LOW_BEND - 1)
    return grade


@dataclass(frozen=True)
class DifficultyScale:
    """Teachers' ratings, as a blend of the encoder and two regressions on the features."""

    names: Sequence[str]
    bounds: Floats
    curved: RadialMachine
    straight: Linear
    blend: Linear

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "DifficultyScale":
        return cls(
            arrays["names"].tolist(),
            arrays["bounds"],
            RadialMachine.from_arrays(under("curved", arrays)),
            Linear.from_arrays(under("straight", arrays)),
            Linear.from_arrays(under("blend", arrays)),
        )

    def opinions(self, texts: Sequence[Features]) -> Floats:
        # Far from its training data an RBF machine falls back to the mean.
        rows = np.clip(columns(texts, self.names), *self.bounds)
        return np.column_stack(
            [self.curved(rows), self.straight(rows), columns(texts, ["encoder"])]
        )

    def __call__(self, texts: Sequence[Features]) -> Floats:
        return self.blend(self.opinions(texts))


@dataclass(frozen=True)
class Standard:
    scale: DifficultyScale
    grade_map: Linear
    half_widths: Floats  # Of the range, at each grade.
    detectors: Detectors

    @classmethod
    def load(cls, folder: Path) -> "Standard":
        grades = load_arrays(folder / "grades.npz")
        return cls(
            DifficultyScale.from_arrays(load_arrays(folder / "difficulty.npz")),
            Linear.from_arrays(under("map", grades)),
            grades["half_widths"],
            Detectors.from_arrays(load_arrays(folder / "detectors.npz")),
        )

    def estimate(self, features: Features) -> Estimate:
        difficulty = float(self.scale([features])[0])
        inputs = features | {"difficulty": difficulty}
        grade = within_school(float(self.grade_map(columns([inputs], GRADE_INPUTS))[0]))
        half_width = float(np.interp(grade, GRADES, self.half_widths))
        row = columns([inputs | {"grade": grade}], DETECTOR_INPUTS)
        margins = self.detectors.decision_function(row)[0]
        return Estimate(
            grade=grade,
            grade_low=nearest_grade(grade - half_width),
            grade_high=nearest_grade(grade + half_width),
            difficulty=difficulty,
            detectors=tuple(map(Detection, self.detectors.levels_.tolist(), margins.tolist())),
            features=features,
        )
