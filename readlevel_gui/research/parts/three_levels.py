"""Building Yeakel and Tzeng's methods on OneStopEnglish, and the grades that they stand for."""

import numpy as np

from readlevel_gui.grading.arrays import save_arrays
from readlevel_gui.grading.methods import LANGUAGE_MODEL, LSTM, NAIVE_BAYES
from readlevel_gui.grading.methods.calibrated import LEVELS, RANGE_ENDS
from readlevel_gui.grading.methods.level_models import LanguageModelClassifier
from readlevel_gui.grading.methods.lstm import LstmClassifier
from readlevel_gui.grading.methods.naive_bayes import NaiveBayesClassifier
from readlevel_gui.grading.methods.petersen_features import traditional_features
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.graded import features_of, graded_texts
from readlevel_gui.research.stand_ins import onestop
from readlevel_gui.research.workspace import SEED, Workspace

# A line keeps texts far outside the three levels in order, where a logistic curve goes flat.
_SHIPPED = {
    NAIVE_BAYES: NaiveBayesClassifier(second_stage="linear"),
    LANGUAGE_MODEL: LanguageModelClassifier(second_stage="linear"),
    LSTM: LstmClassifier(seed=SEED, second_stage="linear"),
}


def build_three_levels(method: str, workspace: Workspace) -> None:
    texts = onestop(workspace, folds=FITTING_FOLDS)
    classifier = _SHIPPED[method].fit(texts.passages, texts.places, texts.stories)
    classifier.model_.save(workspace.models / method)
    save_arrays(workspace.models / method / "stage.npz", classifier.stage_.to_arrays())


def build_calibration(workspace: Workspace) -> None:
    standard, texts = Models(workspace.models).standard, workspace.texts("onestop", FITTING_FOLDS)
    grades = np.array([standard.estimate(row).grade for row in features_of(workspace, texts)])
    levels = np.array([text.record.level for text in texts])
    low, high = RANGE_ENDS
    errors = [
        (record.grade or 0) - np.clip(traditional_features(document.body)["flesch_kincaid"], 0, 13)
        for record, document in graded_texts(workspace, FITTING_FOLDS)
    ]
    arrays = {
        "of_levels": np.transpose(
            [np.quantile(grades[levels == level], (low, 0.5, high)) for level in LEVELS]
        ),
        "formula_errors": np.quantile(errors, RANGE_ENDS),
    }
    save_arrays(workspace.models / "calibration/grades.npz", arrays)
