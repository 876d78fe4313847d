"""Building Petersen and Ostendorf's language models and detectors."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
from scipy.special import entr
from sklearn.linear_model import LogisticRegression

from readlevel_gui.grading.arrays import Linear, prefixed, save_arrays
from readlevel_gui.grading.language_model import save_arpa
from readlevel_gui.grading.levels import COLLEGE
from readlevel_gui.grading.methods.petersen import (
    ORDERS,
    REFERENCE_CORPORA,
    PetersenFeatures,
    commonest_words,
    spellings,
    words_and_tags,
)
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.workspace import Labelled, Workspace
from readlevel_gui.text.document import Sentence
from readlevel_gui.training.detectors import DetectorLearner
from readlevel_gui.training.kneser_ney import estimate

_SCHOOL_SHARES = (0.9, 0.98)
STAND_INS = (
    ("wiki_pairs_swipe", "simple"),
    ("wiki_pairs_swipe", "standard"),
    ("onestop", "elementary"),
    ("onestop", "advanced"),
)


def graded_and_adult(
    workspace: Workspace, folds: Collection[int]
) -> tuple[list[Labelled], list[int]]:
    graded, adult = workspace.texts("bluebonnet", folds), workspace.texts("wikinews", folds)
    return graded + adult, [text.record.grade_low or 0 for text in graded] + [COLLEGE] * len(adult)


def build_petersen(name: str, workspace: Workspace) -> None:
    folder = workspace.models / name
    texts, levels = graded_and_adult(workspace, FITTING_FOLDS)
    lowest = (t for t, level in zip(texts, levels, strict=True) if level == min(levels))
    commonest = commonest_words(sentence for text in lowest for sentence in text.document.body)
    words = {"commonest": commonest, "chosen": _build_language_models(workspace)}
    (folder / "words.json").write_text(json.dumps(words) + "\n", "utf-8")

    features = PetersenFeatures.load(folder)
    measured = [features(text.document.body) for text in texts]
    rows = np.array([list(row.values()) for row in measured])
    detectors = DetectorLearner().fit(rows, levels, [text.record.group for text in texts])
    odds = LogisticRegression(class_weight="balanced", max_iter=1000)
    formula = [row["flesch_kincaid"] for row in measured]
    odds.fit(np.column_stack([detectors.out_of_fold_margins_, formula]), levels)
    of_school = np.compress(np.not_equal(levels, COLLEGE), formula)
    save_arrays(
        folder / "detectors.npz",
        {
            **prefixed("detectors", detectors.model_.to_arrays()),
            **prefixed("level_odds", Linear.of(odds).to_arrays()),
            "hardest_for_school": np.quantile(of_school, _SCHOOL_SHARES),
        },
    )


def reference_corpora(workspace: Workspace) -> dict[str, list[Sequence[Sentence]]]:
    """The language models' texts. They never see those that the detectors learn."""
    return {
        name: [
            t.document.body
            for t in workspace.texts(corpus, FITTING_FOLDS)
            if t.record.level == level
        ]
        for name, (corpus, level) in zip(REFERENCE_CORPORA, STAND_INS, strict=True)
    }


def reference_arpas(
    corpora: Mapping[str, list[Sequence[Sentence]]], chosen: frozenset[str], generic: str = ""
) -> Iterator[tuple[tuple[str, int], str]]:
    for name, bodies in corpora.items():
        sentences = [words_and_tags(s, chosen, generic) for body in bodies for s in body]
        for order in ORDERS:
            yield (name, order), estimate(sentences, order)


def most_informative_words(texts: Sequence[Sequence[str]], classes: Sequence[str]) -> list[str]:
    """The words above the knee of the information-gain curve, best first."""
    names = sorted(set(classes))
    sizes = np.array([classes.count(name) for name in names])
    having = {name: Counter[str]() for name in names}
    for words, name in zip(texts, classes, strict=True):
        having[name].update(set(words))
    vocabulary = sorted(set().union(*having.values()))
    present = np.array([[having[name][word] for name in names] for word in vocabulary])
    gains = _total_entropy(sizes) - _total_entropy(present) - _total_entropy(sizes - present)
    ranked = np.argsort(-gains, kind="stable")
    # The knee is the point farthest below the straight line from the first gain to the last.
    line = np.linspace(gains.max(), gains.min(), len(gains))
    knee = int(np.argmax(line - gains[ranked]))
    return [vocabulary[index] for index in ranked[: max(1, knee)]]


def _total_entropy(counts: np.ndarray) -> np.ndarray:
    totals = counts.sum(-1, keepdims=True)
    return np.asarray((totals * entr(counts / np.maximum(totals, 1))).sum(-1))


def _build_language_models(workspace: Workspace) -> list[str]:
    """Returns the words that they keep."""
    corpora = reference_corpora(workspace)
    chosen = most_informative_words(
        [spellings(body) for bodies in corpora.values() for body in bodies],
        [name for name, bodies in corpora.items() for _ in bodies],
    )
    for (name, order), arpa in reference_arpas(corpora, frozenset(chosen)):
        save_arpa(arpa, workspace.models / f"petersen/{name}-{order}.arpa.gz")
    return chosen
