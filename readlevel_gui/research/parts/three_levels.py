"""Building Yeakel and Tzeng's methods on OneStopEnglish, and the grades that they stand for."""

from pkgutil import resolve_name

import numpy as np

from readlevel_gui.grading.arrays import save_arrays
from readlevel_gui.grading.methods.flesch_kincaid import traditional_features
from readlevel_gui.grading.methods.interface import method_named
from readlevel_gui.grading.methods.three_levels import LEVELS
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.graded import features_of, graded_texts
from readlevel_gui.research.stand_ins import onestop
from readlevel_gui.research.workspace import Workspace

_RANGE_ENDS = (0.1, 0.9)


def build_three_levels(method: str, workspace: Workspace) -> None:
    texts = onestop(workspace, folds=FITTING_FOLDS)
    # A line keeps texts far outside the three levels in order, where a logistic curve goes flat.
    classifier = resolve_name(method_named(method).classifier)(second_stage="linear")
    classifier.fit(texts.samples, texts.places, texts.stories)
    classifier.model_.save(workspace.models / method)
    save_arrays(workspace.models / method / "stage.npz", classifier.stage_.to_arrays())


def build_calibration(workspace: Workspace) -> None:
    standard, texts = Models(workspace.models).standard, workspace.texts("onestop", FITTING_FOLDS)
    grades = np.array([standard.estimate(row).grade for row in features_of(workspace, texts)])
    levels = np.array([text.record.level for text in texts])
    low, high = _RANGE_ENDS
    errors = [
        (record.grade or 0) - np.clip(traditional_features(document.body)["flesch_kincaid"], 0, 13)
        for record, document in graded_texts(workspace, FITTING_FOLDS)
    ]
    arrays = {
        "of_levels": np.transpose(
            [np.quantile(grades[levels == level], (low, 0.5, high)) for level in LEVELS]
        ),
        "formula_errors": np.quantile(errors, _RANGE_ENDS),
    }
    save_arrays(workspace.models / "calibration/grades.npz", arrays)
