"""The 25 features of Petersen and Ostendorf (2006)."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.special import entr

from readlevel_gui.grading.features import Features
from readlevel_gui.grading.language_model import LanguageModel
from readlevel_gui.text.document import Sentence, count_words

# These stand in for Britannica Elementary, Britannica, CNN abridged and CNN.
REFERENCE_CORPORA = ("simple_encyclopedia", "encyclopedia", "simple_news", "news")
ORDERS = (1, 2, 3)
LIST_SIZES = (100, 200, 500)
FEATURE_GROUPS = ("traditional", "oov", "parse", "language-model")


def spellings(sentences: Iterable[Sentence]) -> list[str]:
    return [word.text.lower() for sentence in sentences for word in sentence.words]


def feature_group(name: str) -> str:
    if name in ("sentence_length", "syllables_per_word", "flesch_kincaid"):
        return "traditional"
    return "oov" if "outside_top" in name else "language-model" if "gram" in name else "parse"


def traditional_features(sentences: Sequence[Sentence]) -> Features:
    length = count_words(sentences) / len(sentences)
    syllables = fmean(word.syllables for sentence in sentences for word in sentence.words)
    return {
        "sentence_length": length,
        "syllables_per_word": syllables,
        "flesch_kincaid": 0.39 * length + 11.8 * syllables - 15.59,
    }


def commonest_words(sentences: Iterable[Sentence]) -> list[str]:
    return [word for word, _ in Counter(spellings(sentences)).most_common(max(LIST_SIZES))]


def oov_features(sentences: Sequence[Sentence], commonest: Sequence[str]) -> Features:
    words, features = spellings(sentences), {}
    for size in LIST_SIZES:
        known = set(commonest[:size])
        features[f"words_outside_top_{size}"] = sum(w not in known for w in words) / len(words)
        features[f"types_outside_top_{size}"] = len(set(words) - known) / len(set(words))
    return features


def words_and_tags(sentence: Sentence, chosen: frozenset[str], generic: str = "") -> list[str]:
    """A word that is not chosen becomes its tag, or the `generic` token if there is one."""
    return [
        word.text.lower() if word.text.lower() in chosen else generic or word.tag
        for word in sentence.words
    ]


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


@dataclass(frozen=True)
class PetersenFeatures:
    commonest: Sequence[str]  # The lowest grade's words, commonest first.
    chosen: frozenset[str]  # The words that the language models keep; the rest become tags.
    language_models: Mapping[tuple[str, int], LanguageModel]
    generic: str = ""  # For the paper's trial of one token in place of the tags.

    @classmethod
    def load(cls, folder: Path) -> "PetersenFeatures":
        words = json.loads((folder / "words.json").read_text("utf-8"))
        language_models = {
            (corpus, order): LanguageModel.load(folder / f"{corpus}-{order}.arpa.gz")
            for corpus in REFERENCE_CORPORA
            for order in ORDERS
        }
        return cls(words["commonest"], frozenset(words["chosen"]), language_models)

    def __call__(self, sentences: Sequence[Sentence]) -> Features:
        features = traditional_features(sentences) | oov_features(sentences, self.commonest)
        syntax = [sentence.syntax for sentence in sentences]
        features["tree_height"] = fmean(part.height for part in syntax)
        features["noun_phrases"] = fmean(part.noun_phrases for part in syntax)
        features["verb_phrases"] = fmean(part.verb_phrases for part in syntax)
        features["subordinate_clauses"] = fmean(part.subordinate_clauses for part in syntax)
        mixed = [words_and_tags(sentence, self.chosen, self.generic) for sentence in sentences]
        for (corpus, order), model in self.language_models.items():
            features[f"{order}-gram_perplexity_{corpus}"] = model.perplexity(mixed)
        return features
