"""Fitting the map from difficulty to grades, and the range round it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from sklearn.linear_model import LogisticRegression

from readlevel_gui.grading.arrays import Floats, Linear
from readlevel_gui.grading.difficulty import DifficultyScale, columns
from readlevel_gui.grading.features import Features, text_features
from readlevel_gui.grading.grade_map import (
    LIFT_GROWS_OVER,
    RANGE_WIDENS_OVER,
    SIGNS_OF_A_STORY,
    GradeMap,
    grade_inputs,
    within_school,
)
from readlevel_gui.research.corpora import FITTING_FOLDS, Record
from readlevel_gui.research.graded import features_of
from readlevel_gui.research.workspace import Labelled, Workspace

RANGE_HOLDS = 0.8
WIDEST_HALF = 1.58  # A wider range would tell a teacher too little.
_RIDGE = 0.02  # The inputs rise together in textbooks. This shares the weight among them.
_GRADES_WITH_BOTH_GENRES = (3, 4)  # In bluebonnet, the one source that has both.


@dataclass(frozen=True)
class Examples:
    records: Sequence[Record]
    features: Sequence[Features]
    inputs: Floats

    @classmethod
    def of(
        cls, workspace: Workspace, scale: DifficultyScale, texts: Sequence[Labelled]
    ) -> "Examples":
        features = features_of(workspace, texts)
        return cls([text.record for text in texts], features, grade_inputs(scale, features))

    def column(self, field: str) -> NDArray[np.generic]:
        return np.array([getattr(record, field) for record in self.records])


def errors(records: Sequence[Record], grades: Floats) -> Floats:
    """How far each grade is from its text's labelled grade or band."""
    low, high = np.array([(record.grade_low, record.grade_high) for record in records], float).T
    return np.abs(grades - np.clip(grades, low, high))


def fit_grade_map(workspace: Workspace, graded: Examples) -> GradeMap:
    line = _fit_line(graded, without="")
    fitted = GradeMap(line, _fit_story_odds(workspace), _story_lift(graded, line), np.zeros(2))
    unseen = grades_with_source_left_out(fitted, graded, graded)
    missed_by = errors(graded.records, unseen)
    is_early = unseen < np.mean(RANGE_WIDENS_OVER)
    # A range's ends are rounded, which reaches half a grade further.
    needed = [np.quantile(missed_by[part], RANGE_HOLDS) - 0.5 for part in (is_early, ~is_early)]
    return replace(fitted, half_widths=np.clip(needed, 1, WIDEST_HALF))


def grades_with_source_left_out(fitted: GradeMap, fitting: Examples, tested: Examples) -> Floats:
    grades, sources = np.zeros(len(tested.records)), tested.column("corpus")
    for source in np.unique(sources):
        without = replace(fitted, line=_fit_line(fitting, without=source))
        grades[sources == source] = without(tested.inputs, tested.features)[sources == source]
    return grades


def _fit_line(graded: Examples, without: str) -> Linear:
    """A grade inside a text's band, or past an end of the scale, is no error.

    Counting those would squeeze the line toward the middle grades.
    """
    kept = graded.column("corpus") != without
    grades, low, high = (
        graded.column(name)[kept].astype(float) for name in ("grade", "grade_low", "grade_high")
    )
    counts = Counter(grades)
    weights = np.array([counts[grade] ** -0.5 for grade in grades])
    means, spreads = graded.inputs[kept].mean(0), graded.inputs[kept].std(0)
    inputs = (graded.inputs[kept] - means) / spreads

    def residuals(line: Floats) -> Floats:
        fitted = within_school(inputs @ line[1:] + line[0])
        missed_by = (fitted - np.clip(fitted, low, high)) * np.sqrt(weights / weights.sum())
        return np.concatenate([missed_by, np.sqrt(_RIDGE) * line[1:]])

    line = least_squares(residuals, [grades.mean(), *np.ones(len(means))], bounds=(0, np.inf)).x
    return Linear(line[1:] / spreads, np.asarray(line[0] - line[1:] @ (means / spreads)))


def _fit_story_odds(workspace: Workspace) -> Linear:
    texts = workspace.texts("clear", FITTING_FOLDS)
    rows = columns([text_features(text.document.body) for text in texts], SIGNS_OF_A_STORY)
    is_story = [text.record.genre == "literary" for text in texts]
    return Linear.of(LogisticRegression(C=np.inf, max_iter=2000).fit(rows, is_story))


def _story_lift(graded: Examples, line: Linear) -> float:
    """What brings stories level with other texts that their publisher graded alike."""
    grades, is_story = line(graded.inputs), graded.column("genre") == "literary"
    gaps, shares = [], []
    for grade in _GRADES_WITH_BOTH_GENRES:
        alike = (graded.column("corpus") == "bluebonnet") & (graded.column("grade") == grade)
        gaps.append(grades[alike & ~is_story].mean() - grades[alike & is_story].mean())
        shares.append(np.interp(grades[alike & is_story], LIFT_GROWS_OVER, (0, 1)).mean())
    return float(np.mean(gaps) / np.mean(shares))
