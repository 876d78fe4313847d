"""Petersen and Ostendorf's detectors: one RBF SVM a level, each with its own threshold."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from readlevel_gui.grading.arrays import Arrays, Floats, Ints, RbfSvm, prefixed, under


@dataclass(frozen=True)
class Detectors:
    levels: Ints
    bounds: Floats  # The least and the most that training saw of each input.
    machines: Sequence[RbfSvm]
    thresholds: Floats

    def decision_function(self, rows: ArrayLike) -> Floats:
        """A column a level; a detector fires above 0."""
        # Far from its training data an RBF machine says nothing, however hard the text.
        within = np.clip(rows, *self.bounds)
        return np.column_stack([machine(within) for machine in self.machines]) - self.thresholds

    def to_arrays(self) -> Arrays:
        arrays = {"levels": self.levels, "bounds": self.bounds, "thresholds": self.thresholds}
        for level, machine in zip(self.levels, self.machines, strict=True):
            arrays.update(prefixed(str(level), machine.to_arrays()))
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Detectors":
        machines = [RbfSvm.from_arrays(under(str(level), arrays)) for level in arrays["levels"]]
        return cls(arrays["levels"], arrays["bounds"], machines, arrays["thresholds"])
