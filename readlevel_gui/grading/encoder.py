"""The fine-tuned MiniLM, which rates passages and sentences much as teachers do."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from readlevel_gui.grading.windows import masked, windows
from readlevel_gui.progress import Progress, in_batches, unwatched
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.networks import Network, open_network, open_tokenizer
from readlevel_gui.text.recent import RecentResults


class Ratings(NamedTuple):
    passage: float  # CLEAR's scale, higher is harder.
    sentence: float  # CEFR steps above A2.


def run_network(network: Network, ids: Sequence[int]) -> Ratings:
    # One text a run: int8 scales are set per run, so a batch would let texts move each other.
    return Ratings(*network.run(None, {"ids": np.array([ids], np.int64)})[0].tolist())


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._network = open_network(folder / "network.onnx")
        self._tokenizer = open_tokenizer(folder / "tokenizer.json")
        self._rate = RecentResults(self._rate_all)

    def rate_text(self, sentences: Sequence[Sentence], progress: Progress = unwatched) -> float:
        passages = windows(sentences)
        ratings = self._watched([window.text for window in passages], 4, progress)
        weights = [window.words for window in passages]
        return float(np.average([rating.passage for rating in ratings], weights=weights))

    def rate_sentences(
        self, sentences: Sequence[Sentence], progress: Progress = unwatched
    ) -> list[float]:
        ratings = self._watched([masked(sentence) for sentence in sentences], 16, progress)
        return [rating.sentence for rating in ratings]

    def _watched(self, texts: Sequence[str], size: int, progress: Progress) -> list[Ratings]:
        return [r for batch in in_batches(texts, size, progress) for r in self._rate(batch)]

    def _rate_all(self, texts: Sequence[str]) -> list[Ratings]:
        return [run_network(self._network, self._tokenizer.encode(text).ids) for text in texts]
