"""From a few numbers about a text to its level, and to a detector for each level."""

from dataclasses import dataclass

import numpy as np

from readlevel_gui.grading.arrays import Arrays, Floats, Linear, log_softmax, prefixed, under
from readlevel_gui.grading.methods.interface import Reading

KINDS = ("mean", "median", "linear", "logistic")


@dataclass(frozen=True)
class SecondStage:
    """Yeakel and Tzeng's four. For "mean" and "median", a row is each level's share of a text."""

    kind: str
    line: Linear
    thresholds: Floats

    def read(self, rows: Floats) -> Reading:
        levels = np.arange(len(self.thresholds))
        if self.kind == "logistic":
            scores = log_softmax(self.line(rows))
            return Reading(scores.argmax(1), np.exp(scores) @ levels, scores - self.thresholds)
        expected = self.line(rows)
        # The easiest level has no lower boundary to miss, and the hardest no upper one.
        offsets = np.subtract.outer(expected, levels)
        scores = -np.abs(offsets)
        scores[:, 0], scores[:, -1] = -offsets[:, 0], offsets[:, -1]
        predicted = np.abs(offsets).argmin(1)
        if self.kind == "median":
            predicted = (rows.cumsum(1) >= 0.5).argmax(1)
        return Reading(predicted, expected, scores - self.thresholds)

    def to_arrays(self) -> Arrays:
        line = prefixed("line", self.line.to_arrays())
        return {"kind": np.array(self.kind), "thresholds": self.thresholds, **line}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "SecondStage":
        line = Linear.from_arrays(under("line", arrays))
        return cls(str(arrays["kind"]), line, arrays["thresholds"])
