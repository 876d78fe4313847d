"""Building Petersen and Ostendorf's language models and detectors."""

import json
from collections import Counter
from collections.abc import Collection

import numpy as np
from sklearn.linear_model import LogisticRegression

from readlevel_gui.model.arrays import Linear, prefixed, save_arrays
from readlevel_gui.model.detectors import Detectors
from readlevel_gui.model.kneser_ney import estimate
from readlevel_gui.model.language_model import save_arpa
from readlevel_gui.model.levels import COLLEGE
from readlevel_gui.model.methods.petersen_features import (
    LIST_SIZES,
    ORDERS,
    REFERENCE_CORPORA,
    PetersenFeatures,
    most_informative_words,
    spellings,
    words_and_tags,
)
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.shelf import Labelled, Shelf

_SCHOOL_SHARES = (0.9, 0.98)
_STAND_INS = (
    ("wiki_pairs_swipe", "simple"),
    ("wiki_pairs_swipe", "standard"),
    ("onestop", "elementary"),
    ("onestop", "advanced"),
)


def graded_and_adult(shelf: Shelf, folds: Collection[int]) -> tuple[list[Labelled], list[int]]:
    graded, adult = shelf.texts("bluebonnet", folds), shelf.texts("wikinews", folds)
    return graded + adult, [text.record.grade_low or 0 for text in graded] + [COLLEGE] * len(adult)


def build_petersen(shelf: Shelf) -> None:
    folder = shelf.models / "petersen"
    texts, levels = graded_and_adult(shelf, FITTING_FOLDS)
    lowest = Counter(
        word
        for text, level in zip(texts, levels, strict=True)
        if level == min(levels)
        for word in spellings(text.document.body)
    )
    commonest = [word for word, _ in lowest.most_common(max(LIST_SIZES))]
    words = {"commonest": commonest, "chosen": _build_language_models(shelf)}
    (folder / "words.json").write_text(json.dumps(words) + "\n", "utf-8")

    features = PetersenFeatures.load(folder)
    measured = [features(text.document.body) for text in texts]
    rows = np.array([list(row.values()) for row in measured])
    detectors = Detectors().fit(rows, levels, [text.record.group for text in texts])
    odds = LogisticRegression(class_weight="balanced", max_iter=1000)
    formula = [row["flesch_kincaid"] for row in measured]
    odds.fit(np.column_stack([detectors.out_of_fold_margins_, formula]), levels)
    of_school = np.compress(np.not_equal(levels, COLLEGE), formula)
    save_arrays(
        folder / "detectors.npz",
        {
            **prefixed("detectors", detectors.to_arrays()),
            **prefixed("level_odds", Linear.of(odds).to_arrays()),
            "hardest_for_school": np.quantile(of_school, _SCHOOL_SHARES),
        },
    )


def _build_language_models(shelf: Shelf) -> list[str]:
    """Returns the words that they keep. They never see the texts that the detectors learn."""
    corpora = {
        name: [
            t.document.body for t in shelf.texts(corpus, FITTING_FOLDS) if t.record.level == level
        ]
        for name, (corpus, level) in zip(REFERENCE_CORPORA, _STAND_INS, strict=True)
    }
    chosen = most_informative_words(
        [spellings(body) for bodies in corpora.values() for body in bodies],
        [name for name, bodies in corpora.items() for _ in bodies],
    )
    kept = frozenset(chosen)
    for name, bodies in corpora.items():
        sentences = [words_and_tags(sentence, kept) for body in bodies for sentence in body]
        for order in ORDERS:
            save_arpa(estimate(sentences, order), shelf.models / f"petersen/{name}-{order}.arpa.gz")
    return chosen
