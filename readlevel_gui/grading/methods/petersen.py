"""Petersen and Ostendorf (2006): an SVM detector for each level, over 25 features."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np

from readlevel_gui.grading.arrays import Floats, Linear, expit, load_arrays, softmax, under
from readlevel_gui.grading.detectors import Detectors
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.language_model import LanguageModel
from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.manifest import checked
from readlevel_gui.grading.methods import PETERSEN
from readlevel_gui.grading.methods.flesch_kincaid import traditional_features
from readlevel_gui.grading.methods.interface import Method, Recipe
from readlevel_gui.grading.verdict import Detection, Estimate
from readlevel_gui.text.document import Sentence

# These stand in for Britannica Elementary, Britannica, CNN abridged and CNN.
REFERENCE_CORPORA = ("simple_encyclopedia", "encyclopedia", "simple_news", "news")
REFERENCE_SOURCES = ("onestop", "wiki_pairs_swipe")  # What they are taken from.
ORDERS = (1, 2, 3)
LIST_SIZES = (100, 200, 500)
FEATURE_GROUPS = ("traditional", "oov", "parse", "language-model")


def spellings(sentences: Iterable[Sentence]) -> list[str]:
    return [word.text.lower() for sentence in sentences for word in sentence.words]


def feature_group(name: str) -> str:
    if name in ("sentence_length", "syllables_per_word", "flesch_kincaid"):
        return "traditional"
    return "oov" if "outside_top" in name else "language-model" if "gram" in name else "parse"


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


@dataclass(frozen=True)
class Petersen:
    """As shipped: grades 1 to 4, and adult text."""

    features: PetersenFeatures
    detectors: Detectors
    # From the margins and the Flesch-Kincaid feature: a text unlike any seen gives no margin.
    level_odds: Linear
    # The only adult texts seen were news, so other hard prose is known by passing these
    # Flesch-Kincaid scores: the first where no grade's detector fires, the second where one does.
    hardest_for_school: Floats

    @classmethod
    def load(cls, models: Path) -> "Petersen":
        folder = checked(models, PETERSEN)
        arrays = load_arrays(folder / "detectors.npz")
        return cls(
            PetersenFeatures.load(folder),
            Detectors.from_arrays(under("detectors", arrays)),
            Linear.from_arrays(under("level_odds", arrays)),
            arrays["hardest_for_school"],
        )

    def measure(self, body: Sequence[Sentence]) -> Features:
        return self.features(body)

    def estimate(self, features: Features) -> Estimate:
        margins = self.detectors.decision_function([list(features.values())])[0]
        levels = self.detectors.levels
        formula, is_claimed = features["flesch_kincaid"], margins[:-1].max() > 0
        too_hard = expit(2 * (formula - self.hardest_for_school[int(is_claimed)]))
        chances = (1 - too_hard) * softmax(self.level_odds([*margins, formula]))
        chances[-1] += too_hard
        grade = float(chances @ levels)
        low, high = levels[np.searchsorted(chances.cumsum(), [0.1, 0.9])]
        return Estimate(
            grade=grade,
            grade_low=min(int(low), nearest_grade(grade)),
            grade_high=max(int(high), nearest_grade(grade)),
            difficulty=grade,
            detectors=tuple(map(Detection, levels.tolist(), margins.tolist())),
            features=features,
        )


METHOD = Method(
    "A detector for each grade weighs 25 measures of words and grammar. "
    "A verdict above grade 4 means that the text is partly like adult news.",
    Petersen.load,
    "readlevel_gui.training.classifiers.petersen:PetersenClassifier",
    Recipe(
        "readlevel_gui.research.parts.petersen:build_petersen",
        "Petersen and Ostendorf's twelve language models, and an RBF SVM for each level",
        ("bluebonnet", "wikinews", *REFERENCE_SOURCES),
    ),
)
