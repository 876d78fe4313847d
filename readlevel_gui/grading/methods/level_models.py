"""Yeakel and Tzeng's language models: one for each level, and the least perplexed one wins."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy.special import softmax

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.language_model import LanguageModel, read_arpa, save_arpa
from readlevel_gui.grading.methods.interface import Ints, Passage, Tokens, picked
from readlevel_gui.grading.methods.segments import SegmentClassifier
from readlevel_gui.progress import Progress
from readlevel_gui.training.kneser_ney import estimate


class LanguageModelClassifier(SegmentClassifier):
    """N-grams seen `prune` times or fewer are dropped."""

    def __init__(
        self,
        order: int = 5,
        prune: int = 1,
        second_stage: str = "logistic",
        votes: str = "spread",
        folds: int = 3,
    ) -> None:
        self.order, self.prune = order, prune
        self.second_stage, self.votes, self.folds = second_stage, votes, folds

    def _train(
        self, passages: Sequence[Passage], places: Ints, progress: Progress
    ) -> "LevelModels":
        arpas, count = [], places.max() + 1
        for place in range(count):
            progress(place / count)
            own = picked(passages, np.flatnonzero(places == place))
            arpas.append(estimate((s for p in own for s in p.sentences), self.order, self.prune))
        return LevelModels(arpas)


class LevelModels:
    def __init__(self, arpas: Sequence[str]) -> None:
        self._arpas = arpas
        self._models = [LanguageModel(arpa) for arpa in arpas]

    def segments(self, passage: Passage) -> list[Tokens]:
        return passage.sentences

    def chances(self, segments: Sequence[Tokens]) -> Floats:
        """In inverse proportion to perplexity."""
        perplexities = [[model.perplexity([s]) for model in self._models] for s in segments]
        return np.asarray(softmax(-np.log(perplexities), axis=1))

    def save(self, folder: Path) -> None:
        for place, arpa in enumerate(self._arpas):
            save_arpa(arpa, folder / f"level-{place}.arpa.gz")

    @classmethod
    def load(cls, folder: Path) -> "LevelModels":
        return cls([read_arpa(path) for path in sorted(folder.glob("level-?.arpa.gz"))])
