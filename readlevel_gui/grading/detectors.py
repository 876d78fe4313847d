"""Petersen and Ostendorf's detectors: one RBF SVM a level, each with its own threshold."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator
from sklearn.metrics import roc_curve
from sklearn.model_selection import GridSearchCV, StratifiedGroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from readlevel_gui.grading.arrays import Arrays, Floats, RbfSvm, prefixed, under
from readlevel_gui.progress import Progress, unwatched

NO_LEVEL = -1  # The label of a text that every detector should reject.


class Detectors(BaseEstimator):
    """A level's detector learns its own texts against all the others."""

    def __init__(
        self,
        costs: Sequence[float] = (0.5, 2, 8, 32),
        gammas: Sequence[float] = (0.005, 0.02, 0.08),
        folds: int = 4,
    ) -> None:
        self.costs, self.gammas, self.folds = costs, gammas, folds

    def fit(
        self, rows: Floats, levels: ArrayLike, groups: ArrayLike, progress: Progress = unwatched
    ) -> Self:
        """`groups` keeps a story's texts on one side of every split."""
        labels = np.asarray(levels)
        self.levels_ = np.setdiff1d(labels, [NO_LEVEL])
        self.bounds_ = np.array([rows.min(0), rows.max(0)])
        splits = list(StratifiedGroupKFold(self.folds).split(rows, labels, groups))
        self.machines_, thresholds, margins = [], [], []
        for done, level in enumerate(self.levels_):
            progress(done / len(self.levels_))
            wanted = labels == level
            search = GridSearchCV(
                make_pipeline(StandardScaler(), SVC(class_weight="balanced")),
                {"svc__C": self.costs, "svc__gamma": self.gammas},
                scoring="roc_auc",
                cv=splits,
            )
            best = search.fit(rows, wanted).best_estimator_
            unseen = cross_val_predict(best, rows, wanted, cv=splits, method="decision_function")
            self.machines_.append(RbfSvm.of(best))
            thresholds.append(minimum_cost_threshold(wanted, unseen))
            margins.append(unseen - thresholds[-1])
        self.thresholds_ = np.array(thresholds)
        self.out_of_fold_margins_ = np.column_stack(margins)
        return self

    def decision_function(self, rows: ArrayLike) -> Floats:
        """A column a level; a detector fires above 0."""
        # Far from its training data an RBF machine says nothing, however hard the text.
        within = np.clip(rows, *self.bounds_)
        return np.column_stack([machine(within) for machine in self.machines_]) - self.thresholds_

    def to_arrays(self) -> Arrays:
        arrays = {"levels": self.levels_, "bounds": self.bounds_, "thresholds": self.thresholds_}
        for level, machine in zip(self.levels_, self.machines_, strict=True):
            arrays.update(prefixed(str(level), machine.to_arrays()))
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        detectors = cls()
        detectors.levels_, detectors.bounds_ = arrays["levels"], arrays["bounds"]
        detectors.thresholds_ = arrays["thresholds"]
        detectors.machines_ = [
            RbfSvm.from_arrays(under(str(level), arrays)) for level in detectors.levels_
        ]
        return detectors


def minimum_cost_threshold(wanted: ArrayLike, scores: Floats) -> float:
    """Where the miss rate and the false-alarm rate, costing the same, have their least sum."""
    false_alarms, hits, cuts = roc_curve(wanted, scores, drop_intermediate=False)
    best = 1 + int(np.argmin((false_alarms + 1 - hits)[1:]))  # The first cut is infinite.
    return float(cuts[best : best + 2].mean())
