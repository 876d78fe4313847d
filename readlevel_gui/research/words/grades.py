"""The grade at which each word is usually known: from its frequency, its readers and its sense."""

import logging
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.svm import SVR

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.text.embeddings import TopicEncoder
from readlevel_gui.vocabulary.word_grades import plain_measures

log = logging.getLogger(__name__)

_MEANING_WEIGHT = 2.5  # The length of a word's vector, beside measures whose spread is 1.


def grade_words(
    words: Sequence[str], texts_using: Mapping[str, Counter[str]], encoder: TopicEncoder
) -> dict[str, Any]:
    """`texts_using` counts, for each audience, the texts that have each word."""
    sampled = _labels("grade_labels.txt")
    labels = _labels("more_grade_labels.txt") | sampled
    words = list(dict.fromkeys([*labels, *words]))
    plain = np.array([[*plain_measures(word).values()] for word in words], float)
    counts = np.array([[math.log1p(c[word]) for c in texts_using.values()] for word in words])
    measures = np.column_stack([plain[:, 1:], counts])
    vectors = np.array([encoder.of_query(word) for word in words])
    inputs = np.column_stack([measures / measures.std(axis=0), _MEANING_WEIGHT * vectors])
    model, known = SVR(C=3, gamma=0.03, epsilon=0.3), np.array([*labels.values()], float)
    _report(model, inputs[: len(known)], known, [word in sampled for word in labels])
    grades = model.fit(inputs[: len(known)], known).predict(inputs)
    grades[: len(known)] = known
    # Any word outside the table is rare, and no corpus has it.
    unseen = ~counts.any(axis=1)
    line = LinearRegression(fit_intercept=False).fit(plain[unseen], grades[unseen])
    return {
        "grades": dict(sorted(zip(words, grades.round(1).tolist(), strict=True))),
        "weights": dict(zip(plain_measures(words[0]), line.coef_.round(3).tolist(), strict=True)),
    }


def _labels(name: str) -> dict[str, int]:
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {word: int(grade) for grade, *words in rows for word in words}


def _report(model: SVR, inputs: Floats, known: Floats, is_sampled: list[bool]) -> None:
    folds = KFold(10, shuffle=True, random_state=0)
    guesses, known = (
        cross_val_predict(model, inputs, known, cv=folds)[is_sampled],
        known[is_sampled],
    )
    error, correlation = np.abs(guesses - known).mean(), np.corrcoef(guesses, known)[0, 1]
    log.info("%d sampled words: mean error %.2f grades, r = %.2f", len(known), error, correlation)
