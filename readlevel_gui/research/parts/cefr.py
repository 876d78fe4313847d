"""Placing the cut points of the CEFR scale on the passages of Cambridge English exams."""

from collections.abc import Sequence

import numpy as np

from readlevel_gui.grading.arrays import Floats, Ints, save_arrays
from readlevel_gui.grading.cefr import CefrScale, cefr_score
from readlevel_gui.grading.sentence_model import mean_grade
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.graded import features_of
from readlevel_gui.research.workspace import Labelled, Workspace
from readlevel_gui.vocabulary.learner_levels import CEFR_STEPS

# No exam is below A2, so the two lowest cuts lie this many of its deviations below its mean.
_BELOW_A2 = np.array([2.6, 1.6])


def build_cefr(workspace: Workspace) -> None:
    """Without the exam passages, it keeps the shipped cut points."""
    if texts := workspace.check_texts("cambridge"):
        scale = fit_cuts(scores_of(workspace, Models(workspace.models), texts), levels_of(texts))
    else:
        scale = Models().cefr
    save_arrays(workspace.models / "cefr/cuts.npz", scale.to_arrays())


def scores_of(workspace: Workspace, models: Models, texts: Sequence[Labelled]) -> Floats:
    scores = []
    for (_, document), features in zip(texts, features_of(workspace, texts), strict=True):
        sentences = models.sentence_model.score_in_text(document.sentences)
        mean = mean_grade([s.difficulty for s in sentences], [s.obstacles.words for s in sentences])
        scores.append(cefr_score(mean, features, models.standard.estimate(features).grade))
    return np.array(scores)


def levels_of(texts: Sequence[Labelled]) -> Ints:
    return np.array([list(CEFR_STEPS).index(text.record.level) for text in texts])


def fit_cuts(scores: Floats, levels: Ints) -> CefrScale:
    """Each lies as many deviations from the level below as from the level above."""
    groups = [scores[levels == level] for level in np.unique(levels)]
    means, spreads = np.array([(group.mean(), group.std()) for group in groups]).T
    between = means[:-1] + np.diff(means) * spreads[:-1] / (spreads[:-1] + spreads[1:])
    return CefrScale(np.concatenate([means[0] - _BELOW_A2 * spreads[0], between]))
