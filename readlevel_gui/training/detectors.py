"""Fitting what sets levels apart: SVM detectors, second stages, and their thresholds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import roc_curve
from sklearn.model_selection import GridSearchCV, StratifiedGroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from readlevel_gui.grading.arrays import Floats, Ints, Linear, RbfSvm
from readlevel_gui.grading.detectors import Detectors
from readlevel_gui.grading.methods.second_stage import KINDS, SecondStage
from readlevel_gui.progress import Progress, unwatched

NO_LEVEL = -1  # The label of a text that every detector should reject.


class DetectorLearner(BaseEstimator):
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
        known = np.setdiff1d(labels, [NO_LEVEL])
        splits = list(StratifiedGroupKFold(self.folds).split(rows, labels, groups))
        machines, thresholds, margins = [], [], []
        for done, level in enumerate(known):
            progress(done / len(known))
            wanted = labels == level
            search = GridSearchCV(
                make_pipeline(StandardScaler(), SVC(class_weight="balanced")),
                {"svc__C": self.costs, "svc__gamma": self.gammas},
                scoring="roc_auc",
                cv=splits,
            )
            best = search.fit(rows, wanted).best_estimator_
            unseen = cross_val_predict(best, rows, wanted, cv=splits, method="decision_function")
            machines.append(RbfSvm.of(best))
            thresholds.append(minimum_cost_threshold(wanted, unseen))
            margins.append(unseen - thresholds[-1])
        bounds = np.array([rows.min(0), rows.max(0)])
        self.model_ = Detectors(known, bounds, machines, np.array(thresholds))
        self.out_of_fold_margins_ = np.column_stack(margins)
        return self


def fit_second_stage(rows: Floats, places: Ints, kind: str = "logistic") -> SecondStage:
    """`rows` must come from a model that had not learnt these texts."""
    if kind not in KINDS:
        raise ValueError(f"The second stage is one of {', '.join(KINDS)}, not {kind!r}.")
    levels = np.arange(places.max() + 1)
    if kind == "logistic":
        line = _log_odds(rows, places)
    elif kind == "linear":
        line = Linear.of(LinearRegression().fit(rows, places))
    else:
        line = Linear(levels.astype(float), np.zeros(()))
    stage = SecondStage(kind, line, np.zeros(len(levels)))
    scores = stage.read(rows).margins
    thresholds = [minimum_cost_threshold(places == level, scores[:, level]) for level in levels]
    return replace(stage, thresholds=np.array(thresholds))


def minimum_cost_threshold(wanted: ArrayLike, scores: Floats) -> float:
    """Where the miss rate and the false-alarm rate, costing the same, have their least sum."""
    false_alarms, hits, cuts = roc_curve(wanted, scores, drop_intermediate=False)
    best = 1 + int(np.argmin((false_alarms + 1 - hits)[1:]))  # The first cut is infinite.
    return float(cuts[best : best + 2].mean())


def _log_odds(rows: Floats, places: Ints) -> Linear:
    """A row of weights for each level, even of two, over unscaled inputs."""
    scaler = StandardScaler().fit(rows)
    odds = LogisticRegression(max_iter=1000).fit(scaler.transform(rows), places)
    weights = odds.coef_ / scaler.scale_
    offsets = odds.intercept_ - weights @ scaler.mean_
    if len(weights) == 1:
        return Linear(np.vstack([0 * weights, weights]), np.append(0, offsets))
    return Linear(weights, offsets)
