"""Knowing a labelled file again, when its reader now gives other text than it did."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from readlevel_gui.grading.measurements import Measurements
from readlevel_gui.grading.profile import Profile

# Of the words. A mended ligature or drop cap changes fewer, and a rewrite of the story more.
_LEAST_SHARED = 0.9


def key_of_label(found: Measurements, profile: Profile) -> str:
    """The text's own, unless an old label's stored text is another reading of the same file."""
    if found.label_key in profile.bands or not profile.old_texts:
        return found.label_key
    whole, passage = _words(found.text), _words(found.passage)
    # The old reader may have dropped some of what is now left out, but none of the passage.
    share, key = max(
        (min(_share(old, whole), _share(passage, old)), key)
        for key, old in _old_words(profile).items()
    )
    return key if share >= _LEAST_SHARED else found.label_key


@lru_cache(maxsize=2)
def _old_words(profile: Profile) -> dict[str, Counter[str]]:
    return {key: _words(text) for key, text in profile.old_texts.items()}


def _words(text: str) -> Counter[str]:
    """Without numbers, which readers have come to give differently."""
    return Counter(re.findall("[a-z]+", unicodedata.normalize("NFKC", text).lower()))


def _share(words: Counter[str], within: Counter[str]) -> float:
    is_possible = within.total() >= _LEAST_SHARED * words.total() > 0
    return (words & within).total() / words.total() if is_possible else 0.0
