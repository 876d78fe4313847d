"""Fitting sentence difficulty to people's ratings, and putting it in grades."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import least_squares
from sklearn.linear_model import Ridge

from readlevel_gui.grading.arrays import Floats, Linear, save_arrays
from readlevel_gui.grading.sentence_model import bent_at_kindergarten, mean_grade, sentence_features
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.word_demand import with_terms_known
from readlevel_gui.research.corpora import TUNING_FOLDS
from readlevel_gui.research.graded import features_of, varied_texts
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.text.document import Sentence

# The rated sentences have 5 to 31 words, so a fit to them alone makes too little of length.
SURPRISAL_SHARE = 0.3
_RIDGE = 100
_EVERY_NTH_TEXT = 4


def build_sentence_model(workspace: Workspace) -> None:
    models = Models(workspace.models)
    weights = _fit_to_ratings(workspace, models)
    texts = varied_texts(workspace)[::_EVERY_NTH_TEXT]
    grades = [
        models.standard.estimate(features).grade for features in features_of(workspace, texts)
    ]
    bodies = [list(with_terms_known(text.document.body)) for text in texts]
    scores = [_rows(body, models) @ weights for body in bodies]
    lengths = [[len(sentence.words) for sentence in body] for body in bodies]

    def mismatch(line: Floats) -> Floats:
        """Between each text's grade and the mean grade of its sentences."""
        in_grades = (bent_at_kindergarten(line[0] * score + line[1]) for score in scores)
        return np.subtract(list(map(mean_grade, in_grades, lengths)), grades)

    slope, offset = least_squares(mismatch, (1, 0)).x
    to_grades = Linear(slope * weights, np.asarray(offset))
    save_arrays(workspace.models / "sentences/regression.npz", to_grades.to_arrays())


def _fit_to_ratings(workspace: Workspace, models: Models) -> Floats:
    """On the tuning fold, whose sentences the encoder has never seen."""
    texts = workspace.texts("sentences_cefr_sp", TUNING_FOLDS)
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
