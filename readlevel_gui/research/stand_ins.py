"""The corpora that stand in for the papers' own."""

from collections.abc import Collection, Sequence

import numpy as np

from readlevel_gui.grading.arrays import Ints
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.methods.interface import Sample
from readlevel_gui.grading.methods.three_levels import LEVELS
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.corpora import ALL_FOLDS
from readlevel_gui.research.graded import features_of
from readlevel_gui.research.workspace import Labelled, Workspace
from readlevel_gui.training.classifiers.interface import picked
from readlevel_gui.workflows.comparing.collection import LevelledTexts


def samples(
    workspace: Workspace, texts: Sequence[Labelled], needs: Collection[str]
) -> list[Sample]:
    models = Models(workspace.models)
    features = {
        method: features_of(workspace, texts)
        if method == STANDARD
        else [models.features(method, text.document.body) for text in texts]
        for method in needs
    }
    return [
        Sample(
            record.text,
            document.body,
            {method: models.method(method).estimate(features[method][at]) for method in needs},
        )
        for at, (record, document) in enumerate(texts)
    ]


def bluebonnet(workspace: Workspace, needs: Collection[str]) -> LevelledTexts:
    """The few texts for grades 4 to 5 count as grade 4."""
    texts = workspace.texts("bluebonnet", ALL_FOLDS)
    grades, places = np.unique([text.record.grade_low or 0 for text in texts], return_inverse=True)
    return _levelled(workspace, texts, [f"Grade {grade}" for grade in grades], places, needs)


def onestop(
    workspace: Workspace,
    levels: Sequence[str] = LEVELS,
    folds: Collection[int] = ALL_FOLDS,
    needs: Collection[str] = (),
) -> LevelledTexts:
    texts = [text for text in workspace.texts("onestop", folds) if text.record.level in levels]
    places = np.array([levels.index(text.record.level) for text in texts])
    return _levelled(workspace, texts, levels, places, needs)


def in_folds(texts: LevelledTexts, folds: Sequence[int]) -> Ints:
    assert texts.folds is not None
    return np.flatnonzero(np.isin(texts.folds, folds))


def only(texts: LevelledTexts, kept: Ints) -> LevelledTexts:
    return LevelledTexts(
        texts.names, picked(texts.samples, kept), texts.places[kept], texts.stories[kept]
    )


def _levelled(
    workspace: Workspace,
    texts: Sequence[Labelled],
    names: Sequence[str],
    places: Ints,
    needs: Collection[str],
) -> LevelledTexts:
    _, stories = np.unique([text.record.group for text in texts], return_inverse=True)
    folds = np.array([text.record.fold for text in texts])
    return LevelledTexts(tuple(names), samples(workspace, texts, needs), places, stories, folds)
