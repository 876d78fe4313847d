"""Agreement with people's ratings of passages, rewrites and sentences."""

import json
from collections.abc import Collection
from itertools import pairwise

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import root_mean_squared_error

from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.accuracy.figures import (
    Figures,
    correlation,
    flesch_kincaid,
    groups_of,
    with_interval,
)
from readlevel_gui.research.corpora import story_versions
from readlevel_gui.research.graded import features_of
from readlevel_gui.research.workspace import Workspace


def of_passages(workspace: Workspace, models: Models, folds: Collection[int]) -> Figures:
    texts = workspace.texts("clear", folds)
    features, scale = features_of(workspace, texts), models.standard.scale
    groups, rated = groups_of(texts), np.array([text.record.rating for text in texts])
    scores = {
        "ReadLevel": scale(features),
        "without names": scale.without_names(features),
        "encoder alone": np.array([row["encoder"] for row in features]),
        "features alone": scale.by_features(features),
    }
    figures = {}
    for name, score in scores.items():
        figures[f"r, {name}"] = with_interval(correlation, groups, score, rated)
        figures[f"RMSE, {name}"] = with_interval(root_mean_squared_error, groups, score, rated)
    figures["r, Flesch-Kincaid"] = with_interval(correlation, groups, flesch_kincaid(texts), rated)
    quantising = json.loads((workspace.models / "encoder/quantising.json").read_text())
    return figures | {"r lost to quantising, tuning fold": str(quantising["loss_in_r"])}


def of_rewrites(workspace: Workspace, models: Models, folds: Collection[int]) -> Figures:
    texts = workspace.texts("onestop", folds)
    estimates = [models.standard.estimate(row) for row in features_of(workspace, texts)]
    records = [text.record for text in texts]
    figures = {}
    for name, scores in (
        ("difficulty", [estimate.difficulty for estimate in estimates]),
        ("grade", [estimate.grade for estimate in estimates]),
        ("Flesch-Kincaid", flesch_kincaid(texts)),
    ):
        score = dict(zip(records, scores, strict=True))
        ordered = [
            all(score[easier] < score[harder] for easier, harder in pairwise(versions))
            for versions in story_versions(records)
        ]
        figures[name] = f"{sum(ordered)} of {len(ordered)}"
    return figures


def of_sentences(workspace: Workspace, models: Models, folds: Collection[int]) -> Figures:
    texts = [
        t for t in workspace.texts("sentences_cefr_sp", folds) if len(t.document.sentences) == 1
    ]
    scores = models.sentence_model.score([text.document.sentences[0] for text in texts])
    rated = np.array([text.record.rating for text in texts])
    return {
        f"Spearman, {name}": with_interval(
            lambda a, b: spearmanr(a, b).statistic, groups_of(texts), values, rated
        )
        for name, values in (
            ("difficulty", [score.difficulty for score in scores]),
            ("perplexity", [score.perplexity for score in scores]),
            ("Flesch-Kincaid", flesch_kincaid(texts)),
        )
    }
