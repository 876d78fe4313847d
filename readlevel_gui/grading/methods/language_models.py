"""Yeakel and Tzeng's language models: one for each level, and the least perplexed one wins."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from readlevel_gui.grading.arrays import Floats, softmax
from readlevel_gui.grading.language_model import LanguageModel, read_arpa, save_arpa
from readlevel_gui.grading.methods.interface import Sample, Tokens
from readlevel_gui.grading.methods.three_levels import of_three_levels


class LevelModels:
    def __init__(self, arpas: Sequence[str]) -> None:
        self._arpas = arpas
        self._models = [LanguageModel(arpa) for arpa in arpas]

    def segments(self, sample: Sample) -> list[Tokens]:
        return sample.sentences

    def chances(self, segments: Sequence[Tokens]) -> Floats:
        """In inverse proportion to perplexity."""
        perplexities = [[model.perplexity([s]) for model in self._models] for s in segments]
        return softmax(-np.log(perplexities))

    def save(self, folder: Path) -> None:
        for place, arpa in enumerate(self._arpas):
            save_arpa(arpa, folder / f"level-{place}.arpa.gz")

    @classmethod
    def load(cls, folder: Path) -> "LevelModels":
        return cls([read_arpa(path) for path in sorted(folder.glob("level-?.arpa.gz"))])


METHOD = of_three_levels(
    "language-model",
    LevelModels.load,
    "readlevel_gui.training.classifiers.segments:LanguageModelClassifier",
    "Has a model of each level of news, and asks which is least surprised by each sentence.",
    "A pruned modified Kneser-Ney 5-gram model for each level",
)
