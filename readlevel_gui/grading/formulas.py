"""The classic readability formulas, from the document's own counts."""

import math
from dataclasses import dataclass

from readlevel_gui.text.document import Document, WordKind
from readlevel_gui.text.lexicon import is_familiar


@dataclass(frozen=True)
class Formulas:
    flesch_kincaid: float
    flesch_reading_ease: float
    ari: float
    smog: float
    gunning_fog: float
    coleman_liau: float
    dale_chall: float


def compute_formulas(document: Document) -> Formulas | None:
    """Never clamped, so odd input shows as an odd figure. None if there are no words."""
    words = document.words
    if not words:
        return None
    length = len(words) / len(document.sentences)
    syllables = document.syllables / len(words)
    characters = sum(sum(map(str.isalnum, word.text)) for word in words) / len(words)
    long_words = sum(word.syllables >= 3 for word in words) / len(words)
    # Dale and Chall count names and numbers as familiar.
    ordinary = (word.text for word in words if word.kind is WordKind.ORDINARY)
    unfamiliar = 100 * sum(not is_familiar(word) for word in ordinary) / len(words)
    return Formulas(
        flesch_kincaid=0.39 * length + 11.8 * syllables - 15.59,
        flesch_reading_ease=206.835 - 1.015 * length - 84.6 * syllables,
        ari=4.71 * characters + 0.5 * length - 21.43,
        smog=1.043 * math.sqrt(30 * long_words * length) + 3.1291,
        gunning_fog=0.4 * (length + 100 * long_words),
        coleman_liau=5.88 * characters - 29.6 / length - 15.8,
        dale_chall=0.1579 * unfamiliar + 0.0496 * length + (3.6365 if unfamiliar > 5 else 0),
    )
