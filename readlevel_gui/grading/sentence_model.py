"""How hard each sentence is, in grades, from the language models, its words and its syntax."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from readlevel_gui.grading.arrays import Floats, Linear, load_arrays
from readlevel_gui.grading.encoder import Encoder
from readlevel_gui.grading.features import ordinary_words
from readlevel_gui.grading.language_model import LanguageModel, tokens
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.lexicon import is_familiar, rarity

_LOWEST, _BEND = -1.0, 3.0  # In grades.


class SentenceScore(NamedTuple):
    perplexity: float
    difficulty: float


@dataclass(frozen=True)
class LanguageModels:
    """One model of children's and simplified text, and one of adults'."""

    easy: LanguageModel
    adult: LanguageModel

    @classmethod
    def load(cls, folder: Path) -> "LanguageModels":
        return cls(*(LanguageModel.load(folder / f"{name}.arpa.gz") for name in ("easy", "adult")))


def sentence_features(sentence: Sentence, models: LanguageModels) -> dict[str, float]:
    """Each rises with difficulty. Names are masked, and totals are logs, which never level off."""
    masked = tokens(sentence)
    easy, adult = models.easy.surprisal(masked), models.adult.surprisal(masked)
    words = ordinary_words([sentence])
    unfamiliar = [word.text for word in words if not is_familiar(word.text)]
    rarities = [rarity(word) for word in unfamiliar]
    syntax = sentence.syntax
    return {
        "total_surprisal": math.log(easy),
        "length": math.log(len(masked) + 1),
        "log_perplexity": easy / (len(masked) + 1),
        "adult_wording": (easy - adult) / (len(masked) + 3),
        "total_rarity": math.log1p(sum(rarities)),
        "rarest_word": min(3.0, max(rarities, default=0)),
        "unfamiliar_words": math.log1p(len(unfamiliar)),
        "extra_syllables": math.log1p(sum(word.syllables - 1 for word in words)),
        "word_length": min(8.0, fmean([4, 4, *(len(word.text) for word in words)])),
        "clauses": math.log1p(syntax.clauses),
        "depth": math.log1p(syntax.depth),
        "passives": math.log1p(syntax.passives),
    }


def bent_at_kindergarten(grades: Floats) -> Floats:
    """Among very easy sentences, a word or two more is far less than a grade."""
    return _LOWEST + _BEND * np.logaddexp(0, (grades - _LOWEST) / _BEND)


@dataclass(frozen=True)
class SentenceModel:
    language_models: LanguageModels
    encoder: Encoder
    to_grades: Linear  # Over the features, then the encoder's rating.

    @classmethod
    def load(
        cls, folder: Path, language_models: LanguageModels, encoder: Encoder
    ) -> "SentenceModel":
        to_grades = Linear.from_arrays(load_arrays(folder / "regression.npz"))
        return cls(language_models, encoder, to_grades)

    def score(
        self, sentences: Sequence[Sentence], progress: Progress = unwatched
    ) -> list[SentenceScore]:
        scores = []
        ratings = self.encoder.rate_sentences(sentences, progress)
        for sentence, rating in zip(sentences, ratings, strict=True):
            features = sentence_features(sentence, self.language_models)
            difficulty = float(bent_at_kindergarten(self.to_grades([*features.values(), rating])))
            scores.append(SentenceScore(10 ** features["log_perplexity"], difficulty))
        return scores
