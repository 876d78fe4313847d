"""A teacher's scale and detectors, fitted on top of the standard grade and features."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import make_interp_spline
from scipy.stats import trim_mean
from sklearn.base import BaseEstimator

from readlevel_gui.grading.arrays import Floats, Linear
from readlevel_gui.grading.levels import GRADES
from readlevel_gui.grading.profile import rising
from readlevel_gui.training.correction import Correction

_USUAL_STEP, _LEAST_STEP = 1.5, 0.3  # Grades from one named level to the next.
_USUAL_ERROR = {"grades": 2.0, "named": 0.8}  # In levels, four times in five.
_LABELS_WORTH_THE_USUAL = 6
_LEAST_ERROR = 0.55
_TAIL = 5  # Degrees of freedom, of a text's distance from its level.
_FOUR_IN_FIVE = 1.48  # Of Student's t with that many.


class TeacherScale(BaseEstimator):
    """From `example_rows` to a position: among `named` levels if there are any, else in grades."""

    def __init__(self, rewrites: Linear, named: int = 0) -> None:
        self.rewrites, self.named = rewrites, named

    def fit(self, rows: Floats, bands: ArrayLike, groups: ArrayLike) -> Self:
        """A text's band is the lowest and highest level that its label allows."""
        low, high = np.asarray(bands).T
        inputs, grades = self._inputs(rows), (low + high) / 2
        if self.named:
            anchors = _anchors(inputs[:, 0], low, self.named)
            grades = anchors[low]
        self.correction_ = Correction().fit(inputs, grades, groups)
        unseen = self.correction_.out_of_fold_
        if self.named:
            # Predictions shrink toward the middle, so the levels' centres must follow them.
            shrink = max(0.3, _slope(grades, unseen, usual=1))
            self.centres_ = unseen.mean() + shrink * (anchors - grades.mean())
        positions = self._positions(unseen)
        errors = np.maximum(low - positions, positions - high)
        usual, trust = _USUAL_ERROR["named" if self.named else "grades"], _trust(len(rows))
        self.error_ = max(_LEAST_ERROR, usual + trust * (float(np.quantile(errors, 0.8)) - usual))
        return self

    def predict(self, rows: Floats) -> Floats:
        return self._positions(self.correction_.predict(self._inputs(rows)))

    def half_widths(self, rows: Floats) -> Floats:
        """Of the range. Rounding its ends adds half a level."""
        errors = np.full(len(rows), self.error_)
        if not self.named:  # Far from her texts, her gap may hold or not.
            inputs = self._inputs(rows)
            gaps = self.correction_.gaps(inputs)
            far_off = max(self.error_, _USUAL_ERROR["grades"]) + np.abs(gaps) / 2
            errors += self.correction_.remoteness(inputs[:, 0], gaps) * (far_off - errors)
        return errors - 0.5

    def detect(self, positions: Floats) -> Floats:
        """A column a level: the log of how much likelier a position is there than at the others.

        So above 0, a miss and a false alarm cost the same, as for the standard detectors.
        """
        levels = np.arange(self.named or len(GRADES))
        distances = np.subtract.outer(positions, levels) * _FOUR_IN_FIVE / self.error_
        there = (1 + distances**2 / _TAIL) ** -((_TAIL + 1) / 2)
        elsewhere = (there.sum(1, keepdims=True) - there) / (len(levels) - 1)
        return np.asarray(np.log(there / elsewhere))

    def _inputs(self, rows: Floats) -> Floats:
        """Named levels lie close, so they start from the grade that a topic sways least."""
        standard, of_rewrites = rows[:, 0], self.rewrites(rows)
        opinions = (of_rewrites, standard) if self.named else (standard, of_rewrites)
        return np.column_stack([*opinions, rows[:, 1:]])

    def _positions(self, grades: Floats) -> Floats:
        if not self.named:
            return np.clip(grades, GRADES[0], GRADES[-1])
        straight = make_interp_spline(self.centres_, range(self.named), k=1)(grades)
        # The ends are bent into the scale, so that two texts of the top level still have an order.
        inner = np.clip(straight, 0.5, self.named - 1.5)
        return np.asarray(inner + np.tanh(straight - inner) / 2)


def _anchors(grades: Floats, levels: Floats, count: int) -> Floats:
    """Each level's typical grade. One with few texts leans on an even spacing of them all."""
    step = max(_LEAST_STEP, _slope(levels, grades, usual=_USUAL_STEP))
    anchors = grades.mean() + step * (np.arange(count) - levels.mean())
    for level in np.unique(levels):
        own = grades[levels == level]
        anchors[level] += (trim_mean(own, 0.15) - anchors[level]) * len(own) / (len(own) + 1)
    return rising(anchors)


def _slope(x: Floats, y: Floats, usual: float) -> float:
    """By least squares, and near `usual` when `x` hardly varies."""
    centred = x - x.mean()
    return float((centred @ y + usual) / (centred @ centred + 1))


def _trust(labels: int) -> float:
    return labels / (labels + _LABELS_WORTH_THE_USUAL)
