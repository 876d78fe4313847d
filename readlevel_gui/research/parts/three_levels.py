"""Building Yeakel and Tzeng's methods on OneStopEnglish, and the grades that they stand for."""

import numpy as np

from readlevel_gui.model.arrays import save_arrays
from readlevel_gui.model.methods import LANGUAGE_MODEL, LSTM, NAIVE_BAYES
from readlevel_gui.model.methods.calibrated import LEVELS, RANGE_ENDS
from readlevel_gui.model.methods.level_models import LanguageModelClassifier
from readlevel_gui.model.methods.lstm import LstmClassifier
from readlevel_gui.model.methods.naive_bayes import NaiveBayesClassifier
from readlevel_gui.model.methods.petersen_features import traditional_features
from readlevel_gui.model.shipped import Models
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.graded import features_of, graded_texts
from readlevel_gui.research.shelf import SEED, Shelf
from readlevel_gui.research.stand_ins import onestop

# A line keeps texts far outside the three levels in order, where a logistic curve goes flat.
_SHIPPED = {
    NAIVE_BAYES: NaiveBayesClassifier(second_stage="linear"),
    LANGUAGE_MODEL: LanguageModelClassifier(second_stage="linear"),
    LSTM: LstmClassifier(seed=SEED, second_stage="linear"),
}


def build_three_levels(method: str, shelf: Shelf) -> None:
    texts = onestop(shelf, folds=FITTING_FOLDS)
    classifier = _SHIPPED[method].fit(texts.passages, texts.places, texts.stories)
    classifier.model_.save(shelf.models / method)
    save_arrays(shelf.models / method / "stage.npz", classifier.stage_.to_arrays())


def build_calibration(shelf: Shelf) -> None:
    standard, texts = Models(shelf.models).standard, shelf.texts("onestop", FITTING_FOLDS)
    grades = np.array([standard.estimate(row).grade for row in features_of(shelf, texts)])
    levels = np.array([text.record.level for text in texts])
    low, high = RANGE_ENDS
    errors = [
        (record.grade or 0) - np.clip(traditional_features(document.body)["flesch_kincaid"], 0, 13)
        for record, document in graded_texts(shelf, FITTING_FOLDS)
    ]
    arrays = {
        "of_levels": np.transpose(
            [np.quantile(grades[levels == level], (low, 0.5, high)) for level in LEVELS]
        ),
        "formula_errors": np.quantile(errors, RANGE_ENDS),
    }
    save_arrays(shelf.models / "calibration/grades.npz", arrays)
