"""Methods that give one number. Only the cuts between the levels are learnt."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.methods import ARI, FLESCH_KINCAID, READING_EASE, STANDARD
from readlevel_gui.grading.methods.interface import Ints, LevelClassifier, Passage, Reading
from readlevel_gui.grading.methods.second_stage import SecondStage
from readlevel_gui.progress import Progress
from readlevel_gui.text.lexicon import pronunciation

FORMULAS = {  # With textstat's names for them.
    FLESCH_KINCAID: "flesch_kincaid_grade",
    READING_EASE: "flesch_reading_ease",
    ARI: "automated_readability_index",
}


class _ScoreClassifier(LevelClassifier):
    def read(self, passages: Sequence[Passage]) -> Reading:
        return self.stage_.read(self.scores(passages)[:, None])

    def scores(self, passages: Sequence[Passage]) -> Floats:
        raise NotImplementedError

    def _learn(
        self, passages: Sequence[Passage], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        self.stage_ = SecondStage().fit(self.scores(passages)[:, None], places)


class FormulaClassifier(_ScoreClassifier):
    """textstat's own score of the raw text, which is the papers' baseline."""

    def __init__(self, formula: str = FLESCH_KINCAID) -> None:
        self.formula = formula

    def scores(self, passages: Sequence[Passage]) -> Floats:
        return np.array([_score(self.formula, passage.text) for passage in passages])


class ShippedClassifier(_ScoreClassifier):
    """The grade that a method gives as it was shipped."""

    def __init__(self, method: str = STANDARD) -> None:
        self.method = method

    @property
    def needs(self) -> str:
        return self.method

    def scores(self, passages: Sequence[Passage]) -> Floats:
        return np.array([passage.estimates[self.method].grade for passage in passages])


class _Pronunciations:
    def __getitem__(self, word: str) -> list[list[str]]:
        """With none, textstat counts by hyphenation."""
        return list(filter(None, [pronunciation(word)]))


@lru_cache(maxsize=5000)  # Every fold asks again.
def _score(formula: str, text: str) -> float:
    return float(getattr(_textstat(), FORMULAS[formula])(text))


@cache
def _textstat() -> Any:
    """It would download the CMU dictionary, so it is handed the one that we ship."""
    from textstat import textstat
    from textstat.backend.counts import _count_syllables

    _count_syllables.get_cmudict = lambda _language: _Pronunciations()
    return textstat
