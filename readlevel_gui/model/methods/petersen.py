"""Petersen and Ostendorf's method: detectors for grades 1 to 4, and for adult text."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import softmax

from readlevel_gui.model.arrays import Linear, load_arrays, under
from readlevel_gui.model.detectors import Detectors
from readlevel_gui.model.features import Features
from readlevel_gui.model.levels import nearest_grade
from readlevel_gui.model.verdict import Detection, Estimate


@dataclass(frozen=True)
class Petersen:
    detectors: Detectors
    # From the margins and the Flesch-Kincaid feature: a text unlike any seen gives no margin.
    level_odds: Linear

    @classmethod
    def load(cls, folder: Path) -> "Petersen":
        arrays = load_arrays(folder / "detectors.npz")
        return cls(
            Detectors.from_arrays(under("detectors", arrays)),
            Linear.from_arrays(under("level_odds", arrays)),
        )

    def estimate(self, features: Features) -> Estimate:
        margins = self.detectors.decision_function([list(features.values())])[0]
        levels = self.detectors.levels_
        chances = softmax(self.level_odds([*margins, features["flesch_kincaid"]]))
        grade = float(chances @ levels)
        low, high = levels[np.searchsorted(chances.cumsum(), [0.1, 0.9])]
        return Estimate(
            grade=grade,
            grade_low=min(int(low), nearest_grade(grade)),
            grade_high=max(int(high), nearest_grade(grade)),
            difficulty=grade,
            detectors=tuple(map(Detection, levels.tolist(), margins.tolist())),
            features=features,
        )
