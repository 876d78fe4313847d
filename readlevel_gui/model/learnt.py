"""Knowing a text that a shipped model learnt, without shipping any of its words."""

import re
import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint32]

_RUN = 8  # Words.
_KEPT, _ENOUGH = 4, 3  # Hashes, so that a new title or a small edit hides nothing.


def sketch(text: str) -> Hashes:
    """The least few hashes of the text's runs of words."""
    return np.resize(_hashes(text), _KEPT)


def count_learnt(texts: Iterable[str], sketches: Hashes) -> int:
    """How many of `texts` hold one of the sketched texts."""
    known, places = np.unique(sketches, return_inverse=True)
    return sum(
        bool((np.isin(known, _hashes(text), assume_unique=True)[places].sum(1) >= _ENOUGH).any())
        for text in texts
    )


def _hashes(text: str) -> Hashes:
    words = re.findall("[a-z]+", text.lower())
    runs = (" ".join(words[at : at + _RUN]) for at in range(max(1, len(words) - _RUN + 1)))
    return np.unique(np.array([zlib.crc32(run.encode()) for run in runs], np.uint32))
