"""Building the default method: its scale, grade map, detectors and norms."""

import numpy as np

from readlevel_gui.grading.arrays import Arrays, Floats, save_arrays
from readlevel_gui.grading.detectors import Detectors
from readlevel_gui.grading.difficulty import columns
from readlevel_gui.grading.levels import GRADES, nearest_grade
from readlevel_gui.grading.reasons import MEASURES
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.graded import graded_texts, varied_texts
from readlevel_gui.research.parts.adult_fiction import (
    adult_fiction,
    childrens_texts,
    fit_adult_odds,
)
from readlevel_gui.research.parts.difficulty import fit_difficulty
from readlevel_gui.research.parts.grade_map import Examples, fit_grade_map
from readlevel_gui.research.parts.rewrites import fit_rewrites
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.training.detectors import NO_LEVEL, DetectorLearner

_LAST_GRADE_WITHOUT_NEWS = 8


def build_standard(workspace: Workspace) -> None:
    folder = workspace.models / "standard"
    scale = fit_difficulty(workspace)
    grade_map = fit_grade_map(
        workspace, Examples.of(workspace, scale, graded_texts(workspace, FITTING_FOLDS))
    )
    # Real grades are too few, and too tied to their sources, so the rest learns the map's.
    varied = Examples.of(workspace, scale, varied_texts(workspace))
    grades = grade_map(varied.inputs, varied.features)
    save_arrays(folder / "difficulty.npz", scale.to_arrays())
    save_arrays(folder / "grades.npz", grade_map.to_arrays())
    save_arrays(folder / "detectors.npz", _fit_detectors(varied, grades).to_arrays())
    childrens = childrens_texts(varied, grades)
    adult_odds = fit_adult_odds(adult_fiction(workspace), childrens, scale.by_features.names)
    save_arrays(folder / "adult_odds.npz", adult_odds.to_arrays())
    save_arrays(folder / "rewrites.npz", fit_rewrites(workspace, scale, grade_map).to_arrays())
    save_arrays(folder / "norms.npz", _norms(varied, grades))


def _fit_detectors(texts: Examples, grades: Floats) -> Detectors:
    levels = np.array([nearest_grade(grade) for grade in grades])
    levels[(texts.column("corpus") == "wikinews") & (levels <= _LAST_GRADE_WITHOUT_NEWS)] = NO_LEVEL
    learner = DetectorLearner(costs=(64, 512), gammas=(0.05, 0.2))
    return learner.fit(
        np.column_stack([grades, texts.inputs]), levels, texts.column("group")
    ).model_


def _norms(texts: Examples, grades: Floats) -> Arrays:
    nearness = np.exp(-0.5 * np.subtract.outer(np.array(GRADES), grades) ** 2 / 0.6**2)
    norms = {}
    for name, values in zip(MEASURES, columns(texts.features, MEASURES).T, strict=True):
        usual = np.maximum.accumulate(nearness @ values / nearness.sum(1))
        norms[name] = usual
        norms[f"{name}.spread"] = np.std(values - np.interp(grades, GRADES, usual))
    return norms
