"""The fine-tuned MiniLM, which rates passages and sentences much as teachers do."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Read once, on import.

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from readlevel_gui.model.windows import masked, windows
from readlevel_gui.progress import Progress, in_batches, unwatched
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.recent import RecentResults

MOST_TOKENS = 320


class Ratings(NamedTuple):
    passage: float  # CLEAR's scale, higher is harder.
    sentence: float  # CEFR steps above A2.


def open_network(path: Path | bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Leaves a core to the window.
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def open_tokenizer(path: Path) -> Tokenizer:
    tokenizer = Tokenizer.from_str(path.read_text("utf-8"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer


def run_network(network: onnxruntime.InferenceSession, ids: Sequence[int]) -> Ratings:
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
