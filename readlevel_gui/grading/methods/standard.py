"""The default method: one difficulty scale, a small map from it to grades, and detectors."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from readlevel_gui.grading.arrays import Linear, load_arrays
from readlevel_gui.grading.detectors import Detectors
from readlevel_gui.grading.difficulty import DifficultyScale, columns
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.grade_map import GradeMap, grade_inputs
from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.methods.interface import Method
from readlevel_gui.grading.verdict import Detection, Estimate

LAST_CHILDRENS_GRADE = 5


@dataclass(frozen=True)
class Standard:
    scale: DifficultyScale
    grade_map: GradeMap
    detectors: Detectors  # Over the grade, then its inputs.
    adult_odds: Linear  # Over the plain features: that a text is fiction for adults.
    rewrites: Linear  # Over a profile's example rows.

    @classmethod
    def load(cls, folder: Path) -> "Standard":
        return cls(
            DifficultyScale.from_arrays(load_arrays(folder / "difficulty.npz")),
            GradeMap.from_arrays(load_arrays(folder / "grades.npz")),
            Detectors.from_arrays(load_arrays(folder / "detectors.npz")),
            Linear.from_arrays(load_arrays(folder / "adult_odds.npz")),
            Linear.from_arrays(load_arrays(folder / "rewrites.npz")),
        )

    def grade(self, features: Features) -> float:
        return float(self.grade_map(grade_inputs(self.scale, [features]), [features])[0])

    def estimate(self, features: Features) -> Estimate:
        inputs = grade_inputs(self.scale, [features])
        grade = float(self.grade_map(inputs, [features])[0])
        half_width = self.grade_map.half_width(grade)
        margins = self.detectors.decision_function(np.column_stack([[grade], inputs]))[0]
        # Plain fiction for adults may have a child's grade, but no child's detector accepts it.
        doubt = self.adult_odds(columns([features], self.scale.by_features.names))
        for_children = self.detectors.levels <= LAST_CHILDRENS_GRADE
        margins[for_children] = np.minimum(margins[for_children], -doubt)
        return Estimate(
            grade=grade,
            grade_low=nearest_grade(grade - half_width),
            grade_high=nearest_grade(grade + half_width),
            difficulty=float(self.scale([features])[0]),
            detectors=tuple(map(Detection, self.detectors.levels.tolist(), margins.tolist())),
            features=features,
        )


# Every check measures for this method and much else is built on it, so `Models` loads it itself.
METHOD = Method(
    "Learnt from teachers' ratings. It weighs meaning, words and sentences.",
    classifier="readlevel_gui.training.classifiers.standard:StandardClassifier",
    rests_on=("encoder", STANDARD),
)
