"""How hard each sentence is, in grades, from the language models, its words and its syntax."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from readlevel_gui.grading.arrays import Floats, Linear, load_arrays
from readlevel_gui.grading.causes import Obstacles, find_obstacles
from readlevel_gui.grading.encoder import Encoder
from readlevel_gui.grading.features import ordinary_words
from readlevel_gui.grading.language_model import LanguageModel, tokens
from readlevel_gui.grading.word_demand import hardness, new_words, power_mean, with_terms_known
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.lexicon import is_familiar, rarity
from readlevel_gui.vocabulary.learner_levels import CEFR_STEPS, learner_step

_LOWEST, _BEND = -1.0, 3.0  # In grades.


class SentenceScore(NamedTuple):
    perplexity: float
    difficulty: float


class ScoreInText(NamedTuple):
    perplexity: float
    difficulty: float
    obstacles: Obstacles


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
    bases, syntax = new_words(words), sentence.syntax
    past_a1 = sum(max(0, learner_step(base) - CEFR_STEPS["A1"][-1]) for base in bases)
    return {
        "total_surprisal": math.log(easy),
        "length": math.log(len(masked) + 1),
        "log_perplexity": easy / (len(masked) + 1),
        "adult_wording": (easy - adult) / (len(masked) + 3),
        "total_rarity": math.log1p(sum(rarities)),
        "rarest_word": min(3.0, max(rarities, default=0)),
        "unfamiliar_words": math.log1p(len(unfamiliar)),
        "word_demand": power_mean([1, 1, *map(hardness, bases)]),
        "learners_words": math.log1p(past_a1 / 2),
        "extra_syllables": math.log1p(sum(word.syllables - 1 for word in words)),
        "word_length": min(8.0, fmean([4, 4, *(len(word.text) for word in words)])),
        "clauses": math.log1p(syntax.clauses),
        "depth": math.log1p(syntax.depth),
        "passives": math.log1p(syntax.passives),
    }


def mean_grade(difficulties: Sequence[float] | Floats, lengths: Sequence[int]) -> float:
    """Of some sentences. A cry or a heading counts for less than a long one."""
    return float(np.average(difficulties, weights=np.sqrt(lengths)))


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
        """Of each as if it stood alone."""
        scores = []
        ratings = self.encoder.rate_sentences(sentences, progress)
        for sentence, rating in zip(sentences, ratings, strict=True):
            features = sentence_features(sentence, self.language_models)
            difficulty = float(bent_at_kindergarten(self.to_grades([*features.values(), rating])))
            scores.append(SentenceScore(10 ** features["log_perplexity"], difficulty))
        return scores

    def score_in_text(
        self, sentences: Sequence[Sentence], progress: Progress = unwatched
    ) -> list[ScoreInText]:
        """A term makes a sentence hard only where it first comes."""
        as_read, scores = list(with_terms_known(sentences)), []
        for written, read, score in zip(
            sentences, as_read, self.score(as_read, progress), strict=True
        ):
            words = tokens(written)
            perplexity = 10 ** (self.language_models.easy.surprisal(words) / (len(words) + 1))
            scores.append(ScoreInText(perplexity, score.difficulty, find_obstacles(read)))
        return scores
