"""Fitting the difficulty scale to teachers' ratings."""

import json
from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from readlevel_gui.grading.arrays import Linear, RbfSvm
from readlevel_gui.grading.difficulty import DifficultyScale, FeatureRating, columns, opinions
from readlevel_gui.grading.features import text_features
from readlevel_gui.grading.measurements import standard_features
from readlevel_gui.research.corpora import FITTING_FOLDS, TRAINING_FOLDS, TUNING_FOLDS
from readlevel_gui.research.workspace import Labelled, Workspace


def fit_difficulty(workspace: Workspace) -> DifficultyScale:
    """The blend is fitted on the tuning fold, as each part rated it before learning it."""
    by_encoder = json.loads((workspace.models / "encoder/unseen_ratings.json").read_text())
    tuning = workspace.texts("clear", TUNING_FOLDS)
    unseen = [standard_features(text.document.body, by_encoder[text.record.id]) for text in tuning]
    rows = opinions(_fit_features(workspace.texts("clear", TRAINING_FOLDS)), unseen)
    blend = LinearRegression(positive=True).fit(rows, [text.record.rating for text in tuning])
    return DifficultyScale(_fit_features(workspace.texts("clear", FITTING_FOLDS)), Linear.of(blend))


def _fit_features(texts: Sequence[Labelled]) -> FeatureRating:
    features = [text_features(text.document.body) for text in texts]
    names = list(features[0])
    rows = columns(features, names)
    machine = make_pipeline(StandardScaler(), SVR(C=2, gamma=0.005, epsilon=0.3))
    machine.fit(rows, [text.record.rating for text in texts])
    return FeatureRating(names, np.array([rows.min(0), rows.max(0)]), RbfSvm.of(machine))
