"""Finding the texts that are versions of one story, so that no test is on a story just learnt."""

import re
from collections.abc import Sequence

from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import TfidfVectorizer

from readlevel_gui.text.lexicon import zipf

_WORDS_COMPARED = 2000
_EVERYDAY_ZIPF = 5.5
_SAME_STORY = 0.25  # A cosine.


def story_numbers(texts: Sequence[str]) -> list[int]:
    """A number for each text. Rewrites, which keep a story's names and rarer words, share one."""
    if not any(map(_telling_words, texts)):
        return list(range(len(texts)))
    counter = TfidfVectorizer(analyzer=_telling_words, sublinear_tf=True)
    vectors = counter.fit_transform(texts)
    return list(connected_components(vectors @ vectors.T > _SAME_STORY)[1].tolist())


def _telling_words(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", text[: 10 * _WORDS_COMPARED].lower())[:_WORDS_COMPARED]
    return [word for word in words if zipf(word) < _EVERYDAY_ZIPF]
