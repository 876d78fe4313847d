"""Telling fiction for adults from children's texts whose words and sentences are as plain."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from readlevel_gui.grading.arrays import Floats, Linear
from readlevel_gui.grading.difficulty import columns
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.measurements import standard_features
from readlevel_gui.grading.methods.standard import LAST_CHILDRENS_GRADE
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.parts.grade_map import Examples
from readlevel_gui.research.treebanks import read_fiction
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.text.analysis import analyse

_NOT_ALL_FOR_CHILDREN = ("clear", "wikinews")


def adult_fiction(workspace: Workspace) -> list[Features]:
    encoder = Models(workspace.models).encoder
    bodies = (analyse(text, workspace.parser).body for text in read_fiction(workspace.treebanks))
    return [standard_features(body, encoder.rate_text(body)) for body in bodies]


def childrens_texts(texts: Examples, grades: Floats) -> list[Features]:
    return [
        features
        for record, features, grade in zip(texts.records, texts.features, grades, strict=True)
        if grade < LAST_CHILDRENS_GRADE + 1 and record.corpus not in _NOT_ALL_FOR_CHILDREN
    ]


def fit_adult_odds(
    adults: Sequence[Features], childrens: Sequence[Features], names: Sequence[str]
) -> Linear:
    rows = columns([*adults, *childrens], names)
    scaler = StandardScaler().fit(rows)
    odds = LogisticRegression(C=0.05, class_weight="balanced", max_iter=1000)
    odds.fit(scaler.transform(rows), np.arange(len(rows)) < len(adults))
    weights = odds.coef_[0] / scaler.scale_
    return Linear(weights, odds.intercept_[0] - weights @ scaler.mean_)
