"""Yeakel and Tzeng's LSTM sentence classifier. torch trains it, and onnxruntime runs it."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.methods.interface import Sample, Tokens
from readlevel_gui.grading.methods.three_levels import of_three_levels
from readlevel_gui.progress import in_batches, unwatched
from readlevel_gui.text.networks import open_network

PADDING, UNKNOWN, FIRST_WORD = 0, 1, 2
_MOST_TOKENS = 80  # Of a sentence; the rest is not read.


class Lstm:
    def __init__(self, words: Sequence[str], network: bytes) -> None:
        self._ids, self._onnx = numbered(words), network
        self._network = open_network(network)

    def segments(self, sample: Sample) -> list[Tokens]:
        return sample.sentences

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


def numbered(words: Sequence[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(words, FIRST_WORD)}


METHOD = of_three_levels(
    "lstm",
    Lstm.load,
    "readlevel_gui.training.classifiers.segments:LstmClassifier",
    "A small neural network reads each sentence word by word and guesses its level.",
    "An LSTM sentence classifier as ONNX",
    needs_torch=True,
)
