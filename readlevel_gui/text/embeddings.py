"""What a text is about, as vectors from the original MiniLM, for search."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from readlevel_gui.text.networks import open_network, open_tokenizer

Vectors = NDArray[np.float32]

DIMENSIONS = 384
_PASSAGE_WORDS = 120
_MOST_PASSAGES = 12
_WORDS_A_PASSAGE_STANDS_FOR = 300
_LONGEST_WORD = 40


class TopicEncoder:
    """Several threads may use it at once."""

    def __init__(self, folder: Path) -> None:
        self._network = open_network(folder / "network.onnx")
        self._tokenizer = open_tokenizer(folder / "tokenizer.json")

    def of_text(self, text: str) -> Vectors:
        """A unit vector for each of a few passages, spread evenly through the text."""
        words = text.split()
        count = min(_MOST_PASSAGES, 1 + len(words) // _WORDS_A_PASSAGE_STANDS_FOR)
        starts = (number * len(words) // count for number in range(count))
        return np.array([self._embed(words[start : start + _PASSAGE_WORDS]) for start in starts])

    def of_query(self, query: str) -> Vectors:
        return self._embed(query.split()[:_PASSAGE_WORDS])

    def _embed(self, words: list[str]) -> Vectors:
        ids = self._tokenizer.encode(" ".join(word[:_LONGEST_WORD] for word in words)).ids
        vector = self._network.run(None, {"ids": np.array([ids], np.int64)})[0]
        return np.asarray(vector / np.linalg.norm(vector), np.float32)
