"""Fitting sentence difficulty to people's ratings, and putting it in grades."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LinearRegression, Ridge

from readlevel_gui.model.arrays import Floats, Linear, save_arrays
from readlevel_gui.model.sentence_model import sentence_features
from readlevel_gui.model.shipped import Models
from readlevel_gui.research.corpora import TUNING_FOLDS
from readlevel_gui.research.graded import features_of, varied_texts
from readlevel_gui.research.shelf import Shelf
from readlevel_gui.text.document import Sentence

# The rated sentences have 5 to 31 words, so a fit to them alone makes too little of length.
SURPRISAL_SHARE = 0.3
_RIDGE = 100
_EVERY_NTH_TEXT = 4


def build_sentence_model(shelf: Shelf) -> None:
    models = Models(shelf.models)
    weights = _fit_to_ratings(shelf, models)
    texts = varied_texts(shelf)[::_EVERY_NTH_TEXT]
    grades = [models.standard.estimate(features).grade for features in features_of(shelf, texts)]
    means = []
    for _, document in texts:
        lengths = [len(sentence.words) for sentence in document.body]
        means.append([np.average(_rows(document.body, models) @ weights, weights=lengths)])
    match = LinearRegression().fit(means, grades)
    to_grades = Linear(match.coef_[0] * weights, np.asarray(match.intercept_))
    save_arrays(shelf.models / "sentences/regression.npz", to_grades.to_arrays())


def _fit_to_ratings(shelf: Shelf, models: Models) -> Floats:
    """On the tuning fold, whose sentences the encoder has never seen."""
    texts = shelf.texts("sentences_cefr_sp", TUNING_FOLDS)
    single = [text for text in texts if len(text.document.sentences) == 1]
    rows = _rows([text.document.sentences[0] for text in single], models)
    spreads = rows.std(0)
    ridge = Ridge(_RIDGE, positive=True).fit(rows / spreads, [t.record.rating for t in single])
    weights = ridge.coef_ / spreads
    weights *= (1 - SURPRISAL_SHARE) / np.std(rows @ weights)
    weights[0] += SURPRISAL_SHARE / spreads[0]  # Total surprisal is the first feature.
    return weights


def _rows(sentences: Sequence[Sentence], models: Models) -> Floats:
    features = [list(sentence_features(s, models.language_models).values()) for s in sentences]
    return np.column_stack([features, models.encoder.rate_sentences(sentences)])
