"""Petersen and Ostendorf's method: an SVM detector for each level, over 25 features."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import expit, softmax

from readlevel_gui.grading.arrays import Floats, Linear, load_arrays, under
from readlevel_gui.grading.detectors import NO_LEVEL, Detectors
from readlevel_gui.grading.difficulty import columns
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.methods import PETERSEN
from readlevel_gui.grading.methods.interface import (
    Ints,
    LevelClassifier,
    Passage,
    Reading,
    picked,
    story_folds,
)
from readlevel_gui.grading.methods.petersen_features import (
    FEATURE_GROUPS,
    commonest_words,
    feature_group,
    oov_features,
)
from readlevel_gui.grading.methods.second_stage import SecondStage
from readlevel_gui.grading.verdict import Detection, Estimate
from readlevel_gui.progress import Progress


class PetersenClassifier(LevelClassifier):
    """Every detector learns to reject the `negatives`. `without` names a group of features.

    As in the paper, the language models come from other corpora, and the word lists from the
    lowest level of the training texts.
    """

    needs = PETERSEN

    def __init__(
        self, without: str = "", negatives: Sequence[Passage] = (), folds: int = 4
    ) -> None:
        self.without, self.negatives, self.folds = without, negatives, folds

    def read(self, passages: Sequence[Passage]) -> Reading:
        margins = self.detectors_.decision_function(self._rows(passages))
        return self.stage_.read(margins)._replace(margins=margins)

    def _learn(
        self, passages: Sequence[Passage], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        if self.without not in ("", *FEATURE_GROUPS):
            raise ValueError(f"The groups are {', '.join(FEATURE_GROUPS)}, not {self.without!r}.")
        lowest = picked(passages, np.flatnonzero(places == 0))
        self.commonest_ = commonest_words(s for passage in lowest for s in passage.body)
        negatives = np.arange(len(self.negatives))
        self.detectors_ = Detectors(folds=len(story_folds(places, stories, self.folds))).fit(
            self._rows([*passages, *self.negatives]),
            np.append(places, np.full_like(negatives, NO_LEVEL)),
            np.append(stories, stories.max() + 1 + negatives),
            progress,
        )
        self.stage_ = SecondStage().fit(self.detectors_.out_of_fold_margins_[: len(places)], places)

    def _rows(self, passages: Sequence[Passage]) -> Floats:
        rows = [
            {**p.estimates[PETERSEN].features, **oov_features(p.body, self.commonest_)}
            for p in passages
        ]
        return columns(rows, [name for name in rows[0] if feature_group(name) != self.without])


@dataclass(frozen=True)
class Petersen:
    """As shipped: grades 1 to 4, and adult text."""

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
