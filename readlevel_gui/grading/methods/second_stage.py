"""From a few numbers about a text to its level, and to a detector for each level."""

from typing import Self

import numpy as np
from scipy.special import log_softmax
from sklearn.base import BaseEstimator
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.preprocessing import StandardScaler

from readlevel_gui.grading.arrays import Arrays, Floats, Linear, prefixed, under
from readlevel_gui.grading.detectors import minimum_cost_threshold
from readlevel_gui.grading.methods.interface import Ints, Reading

KINDS = ("mean", "median", "linear", "logistic")


class SecondStage(BaseEstimator):
    """Yeakel and Tzeng's four. For "mean" and "median", a row is each level's share of a text."""

    def __init__(self, kind: str = "logistic") -> None:
        self.kind = kind

    def fit(self, rows: Floats, places: Ints) -> Self:
        """`rows` must come from a model that had not learnt these texts."""
        if self.kind not in KINDS:
            raise ValueError(f"The second stage is one of {', '.join(KINDS)}, not {self.kind!r}.")
        levels = np.arange(places.max() + 1)
        if self.kind == "logistic":
            self.line_ = _log_odds(rows, places)
        elif self.kind == "linear":
            self.line_ = Linear.of(LinearRegression().fit(rows, places))
        else:
            self.line_ = Linear(levels.astype(float), np.zeros(()))
        self.thresholds_ = np.zeros(len(levels))
        scores = self.read(rows).margins
        self.thresholds_ = np.array(
            [minimum_cost_threshold(places == level, scores[:, level]) for level in levels]
        )
        return self

    def read(self, rows: Floats) -> Reading:
        levels = np.arange(len(self.thresholds_))
        if self.kind == "logistic":
            scores = log_softmax(self.line_(rows), axis=1)
            return Reading(scores.argmax(1), np.exp(scores) @ levels, scores - self.thresholds_)
        expected = self.line_(rows)
        # The easiest level has no lower boundary to miss, and the hardest no upper one.
        offsets = np.subtract.outer(expected, levels)
        scores = -np.abs(offsets)
        scores[:, 0], scores[:, -1] = -offsets[:, 0], offsets[:, -1]
        predicted = np.abs(offsets).argmin(1)
        if self.kind == "median":
            predicted = (rows.cumsum(1) >= 0.5).argmax(1)
        return Reading(predicted, expected, scores - self.thresholds_)

    def to_arrays(self) -> Arrays:
        line = prefixed("line", self.line_.to_arrays())
        return {"kind": np.array(self.kind), "thresholds": self.thresholds_, **line}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        stage = cls(str(arrays["kind"]))
        stage.line_ = Linear.from_arrays(under("line", arrays))
        stage.thresholds_ = arrays["thresholds"]
        return stage


def _log_odds(rows: Floats, places: Ints) -> Linear:
    """A row of weights for each level, even of two, over unscaled inputs."""
    scaler = StandardScaler().fit(rows)
    odds = LogisticRegression(max_iter=1000).fit(scaler.transform(rows), places)
    weights = odds.coef_ / scaler.scale_
    offsets = odds.intercept_ - weights @ scaler.mean_
    if len(weights) == 1:
        return Linear(np.vstack([0 * weights, weights]), np.append(0, offsets))
    return Linear(weights, offsets)
