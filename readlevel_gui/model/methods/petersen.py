"""Petersen and Ostendorf's method: detectors for grades 1 to 4, and for adult text."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit, softmax

from readlevel_gui.model.arrays import Floats, Linear, load_arrays, under
from readlevel_gui.model.detectors import Detectors
from readlevel_gui.model.features import Features
from readlevel_gui.model.levels import nearest_grade
from readlevel_gui.model.verdict import Detection, Estimate


@dataclass(frozen=True)
class Petersen:
    detectors: Detectors
    # From the margins and the Flesch-Kincaid feature: a text unlike any seen gives no margin.
    level_odds: Linear
    # The only adult texts seen were news, so other hard prose is known by passing these
    # Flesch-Kincaid scores: the first where no grade's detector fires, the second where one does.
    hardest_for_school: Floats

    @classmethod
    def load(cls, folder: Path) -> "Petersen":
        arrays = load_arrays(folder / "detectors.npz")
        return cls(
            Detectors.from_arrays(under("detectors", arrays)),
            Linear.from_arrays(under("level_odds", arrays)),
            arrays["hardest_for_school"],
        )

    def estimate(self, features: Features) -> Estimate:
        margins = self.detectors.decision_function([list(features.values())])[0]
        levels = self.detectors.levels_
        formula, is_claimed = features["flesch_kincaid"], margins[:-1].max() > 0
        too_hard = expit(2 * (formula - self.hardest_for_school[int(is_claimed)]))
        chances = (1 - too_hard) * softmax(self.level_odds([*margins, formula]))
        chances[-1] += too_hard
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
