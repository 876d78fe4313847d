"""Building the scale that a profile of named levels starts from."""

import numpy as np
from sklearn.linear_model import Ridge

from readlevel_gui.grading.arrays import Linear
from readlevel_gui.grading.difficulty import DifficultyScale
from readlevel_gui.grading.examples import example_rows, examples_of
from readlevel_gui.grading.grade_map import GradeMap
from readlevel_gui.research.corpora import FITTING_FOLDS, VERSIONS_EASIEST_FIRST
from readlevel_gui.research.graded import features_of
from readlevel_gui.research.workspace import Workspace


def fit_rewrites(workspace: Workspace, scale: DifficultyScale, grade_map: GradeMap) -> Linear:
    """A grade that heeds what teachers change when they simplify a story, and not its topic."""
    texts = workspace.texts("onestop", FITTING_FOLDS)
    rows = example_rows(examples_of(features_of(workspace, texts), scale, grade_map), scale)
    versions = [VERSIONS_EASIEST_FIRST.index(text.record.level) for text in texts]
    line = Linear.of(Ridge(alpha=100).fit(rows, versions))
    grades, scores = rows[:, 0], line(rows)
    stretch = np.polyfit(versions, grades, 1)[0] / np.polyfit(versions, scores, 1)[0]
    return Linear(stretch * line.weights, stretch * (line.offset - scores.mean()) + grades.mean())
