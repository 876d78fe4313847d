"""Knowing a text that a shipped model learnt, without shipping any of its words."""

import re
import zlib
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint32]

_RUN = 8  # Words.
_ONE_IN = 16


def sketch(texts: Iterable[str]) -> Hashes:
    """The hashes of some runs of words. Their content picks them, so an excerpt has the same."""
    hashes = (zlib.crc32(run.encode()) for text in texts for run in _runs(text))
    return np.array(sorted({number for number in hashes if number % _ONE_IN == 0}), np.uint32)


def count_learnt(texts: Iterable[str], sketches: Iterable[Hashes]) -> int:
    """How many of `texts` are mostly in the sketched ones. A lone sentence may be missed."""
    known = set(np.concatenate(list(sketches)).tolist())
    own = (set(sketch([text]).tolist()) for text in texts)
    return sum(2 * len(hashes & known) > len(hashes) for hashes in own)


def _runs(text: str) -> Iterable[str]:
    words = re.findall("[a-z]+", text.lower())
    return (" ".join(words[at : at + _RUN]) for at in range(len(words) - _RUN + 1))
