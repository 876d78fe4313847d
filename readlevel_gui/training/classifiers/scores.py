"""Methods that give one number. Only the cuts between the levels are learnt."""

import tempfile
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from readlevel_gui.grading.arrays import Floats, Ints
from readlevel_gui.grading.methods import ARI, FLESCH_KINCAID, READING_EASE, STANDARD
from readlevel_gui.grading.methods.interface import Reading, Sample
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress
from readlevel_gui.text.lexicon import pronunciations
from readlevel_gui.training.classifiers.interface import LevelClassifier
from readlevel_gui.training.detectors import fit_second_stage

FORMULAS = {  # With textstat's names for them.
    FLESCH_KINCAID: "flesch_kincaid_grade",
    READING_EASE: "flesch_reading_ease",
    ARI: "automated_readability_index",
}


class _ScoreClassifier(LevelClassifier):
    def read(self, samples: Sequence[Sample]) -> Reading:
        return self.stage_.read(self.scores(samples)[:, None])

    def scores(self, samples: Sequence[Sample]) -> Floats:
        raise NotImplementedError

    def _learn(
        self, samples: Sequence[Sample], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        self.stage_ = fit_second_stage(self.scores(samples)[:, None], places)


class FormulaClassifier(_ScoreClassifier):
    """textstat's own score of the raw text, which is the papers' baseline."""

    def __init__(self, formula: str = FLESCH_KINCAID) -> None:
        self.formula = formula

    @classmethod
    def for_method(cls, name: str, models: Models) -> LevelClassifier:
        return cls(name)

    def scores(self, samples: Sequence[Sample]) -> Floats:
        return np.array([_score(self.formula, sample.text) for sample in samples])


class ShippedClassifier(_ScoreClassifier):
    """The grade that a method gives as it was shipped."""

    def __init__(self, method: str = STANDARD) -> None:
        self.method = method

    @classmethod
    def for_method(cls, name: str, models: Models) -> LevelClassifier:
        return cls(name)

    @property
    def needs(self) -> str:
        return self.method

    def scores(self, samples: Sequence[Sample]) -> Floats:
        return np.array([sample.estimates[self.method].grade for sample in samples])


@lru_cache(maxsize=5000)  # Every fold asks again.
def _score(formula: str, text: str) -> float:
    return float(getattr(_textstat(), FORMULAS[formula])(text))


@cache
def _textstat() -> Any:
    """It would download nltk's copy of the CMU dictionary, so nltk is shown the one we ship."""
    import nltk.data
    from textstat import textstat

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "corpora/cmudict/cmudict")
        path.parent.mkdir(parents=True)
        path.write_text("".join(f"{w} 1 {sounds}\n" for w, sounds in pronunciations()), "utf-8")
        nltk.data.path.insert(0, folder)
        try:
            textstat.syllable_count("It reads the dictionary once, and keeps it.")
        finally:
            nltk.data.path.remove(folder)
    return textstat
