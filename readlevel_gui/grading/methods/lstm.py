"""Yeakel and Tzeng's LSTM sentence classifier. torch trains it, and onnxruntime runs it."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.methods.interface import Ints, Passage, Tokens
from readlevel_gui.grading.methods.segments import SegmentClassifier
from readlevel_gui.progress import Progress, in_batches, unwatched
from readlevel_gui.text.networks import open_network

OPTIMISERS = ("adam", "rmsprop")
PADDING, UNKNOWN, FIRST_WORD = 0, 1, 2
_MOST_TOKENS = 80  # Of a sentence; the rest is not read.
_MOST_WORDS, _FEWEST_USES = 10_000, 3


def can_train() -> bool:
    return bool(find_spec("torch") and find_spec("onnx"))


class LstmClassifier(SegmentClassifier):
    """`vectors` is a file in GloVe's text format, whose width then replaces `embedding_size`."""

    _trains_once = True

    def __init__(
        self,
        size: int = 20,
        layers: int = 1,
        optimiser: str = "adam",
        l1: float = 0.0,
        l2: float = 0.0,
        embedding_size: int = 50,
        vectors: str = "",
        epochs: int = 4,
        seed: int = 0,
        second_stage: str = "logistic",
        votes: str = "spread",
        folds: int = 4,
    ) -> None:
        self.size, self.layers, self.optimiser, self.l1, self.l2 = size, layers, optimiser, l1, l2
        self.embedding_size, self.vectors = embedding_size, vectors
        self.epochs, self.seed = epochs, seed
        self.second_stage, self.votes, self.folds = second_stage, votes, folds

    def _train(self, passages: Sequence[Passage], places: Ints, progress: Progress) -> "Lstm":
        if not can_train():
            raise ReadLevelError('Training the LSTM needs an extra: pip install ".[train]"')
        from readlevel_gui.training.lstm_network import train_network

        sentences = [sentence for passage in passages for sentence in passage.sentences]
        uses = Counter(token for sentence in sentences for token in sentence)
        words = [word for word, count in uses.most_common(_MOST_WORDS) if count >= _FEWEST_USES]
        labels = np.repeat(places, [len(passage.sentences) for passage in passages])
        ids = _numbered(words)
        return Lstm(words, train_network(self, ids, padded(sentences, ids), labels, progress))


class Lstm:
    def __init__(self, words: Sequence[str], network: bytes) -> None:
        self._ids, self._onnx = _numbered(words), network
        self._network = open_network(network)

    def segments(self, passage: Passage) -> list[Tokens]:
        return passage.sentences

    def chances(self, segments: Sequence[Tokens]) -> Floats:
        batches = (padded(batch, self._ids) for batch in in_batches(segments, 64, unwatched))
        return np.vstack([self._network.run(None, {"ids": ids})[0] for ids in batches], dtype=float)

    def save(self, folder: Path) -> None:
        (folder / "network.onnx").write_bytes(self._onnx)
        (folder / "words.json").write_text(json.dumps(list(self._ids)) + "\n", "utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Lstm":
        words = json.loads((folder / "words.json").read_text("utf-8"))
        return cls(words, (folder / "network.onnx").read_bytes())


def padded(sentences: Sequence[Tokens], ids: Mapping[str, int]) -> NDArray[np.int64]:
    width = min(_MOST_TOKENS, max(map(len, sentences)))
    rows = np.full((len(sentences), width), PADDING, np.int64)
    for row, sentence in zip(rows, sentences, strict=True):
        row[: len(sentence)] = [ids.get(token, UNKNOWN) for token in sentence[:width]]
    return rows


def _numbered(words: Sequence[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(words, FIRST_WORD)}
