"""A text's CEFR level, from its sentences, its words' levels for learners, and its grade."""

from dataclasses import dataclass

import numpy as np

from readlevel_gui.grading.arrays import Floats, OfArrays
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.levels import COLLEGE, KINDERGARTEN, nearest_grade
from readlevel_gui.vocabulary.learner_levels import CEFR_STEPS

_BOUNDS = [steps.start - 0.5 for steps in CEFR_STEPS.values()][1:]
_PAST_THE_ENDS = 1.5  # Scores this far beyond the outer cuts reach the ends of the scale.
_DOUBT = 0.7  # Of a score, each way.


def cefr_score(sentence_grade: float, features: Features, grade: float) -> float:
    """A plain mean of three opinions, each spread about as widely as the grades are."""
    # A first reader's "hen" and "twig" are on no beginner's list, but its pictures teach them.
    words = min(features["learner_demand"], CEFR_STEPS["A1"][-1] + (sentence_grade + grade) / 2)
    return (sentence_grade + 2 * words + grade) / 3


@dataclass(frozen=True)
class CefrScale(OfArrays):
    cuts: Floats  # The score at which each level from A1 up starts.

    def step(self, score: float) -> float:
        scores = [self.cuts[0] - _PAST_THE_ENDS, *self.cuts, self.cuts[-1] + _PAST_THE_ENDS]
        return float(np.interp(score, scores, [KINDERGARTEN, *_BOUNDS, COLLEGE]))

    def likely_steps(self, score: float) -> tuple[int, int]:
        return nearest_grade(self.step(score - _DOUBT)), nearest_grade(self.step(score + _DOUBT))
