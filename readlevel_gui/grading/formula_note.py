"""Why Flesch-Kincaid, which teachers know from Word, differs from our grade."""

import math
from typing import NamedTuple

from readlevel_gui.grading.features import Features, is_rare, ordinary_words
from readlevel_gui.grading.levels import COLLEGE, KINDERGARTEN
from readlevel_gui.grading.reasons import most_used
from readlevel_gui.text.document import Document, WordKind
from readlevel_gui.text.lexicon import is_familiar

GAP_WORTH_A_NOTE = 2.0


class BlindSpots(NamedTuple):
    """What in a text would push the formula each way."""

    too_high: str
    too_low: str


def blind_spots(document: Document, features: Features) -> BlindSpots:
    return BlindSpots(_why_higher(document, features), _why_lower(document))


def formula_note(grade: float, flesch_kincaid: float, spots: BlindSpots) -> str | None:
    if abs(flesch_kincaid - grade) < GAP_WORTH_A_NOTE:
        return None
    on_our_scale = min(COLLEGE, max(KINDERGARTEN, flesch_kincaid))
    if abs(on_our_scale - grade) < 1:
        why = "Its scale runs past the school grades, where ours stops"
    else:
        spot = spots.too_high if flesch_kincaid > grade else spots.too_low
        why = f"It counts only sentence length and syllables, {spot}"
    return f"Flesch-Kincaid, the formula in Word, gives {flesch_kincaid:.1f}. {why}."


def _why_higher(document: Document, features: Features) -> str:
    long = [word for word in document.words if word.syllables >= 3]
    harmless = [w.text for w in long if w.kind is WordKind.NAME or is_familiar(w.text)]
    if 3 * len(harmless) >= len(long) and 30 * len(harmless) >= len(document.words):
        return f"so it takes names and everyday words ({most_used(harmless)}) for hard ones"
    common = [word.text for word in long if not is_rare(word.text)]
    if 2 * len(common) >= len(long) and 15 * len(long) >= len(document.words):
        return f"and most long words here are common ones ({most_used(common)})"
    if features["log_sentence_length"] > math.log(18):
        return "so it marks long sentences as hard even when they are easy to follow"
    return "and this reads like passages that teachers rated easier than those suggest"


def _why_lower(document: Document) -> str:
    body = document.body
    if 4 * (len(document.sentences) - len(body)) >= len(document.sentences):
        return "and takes headings and list items for very short sentences"
    words = ordinary_words(body)
    short = [word.text for word in words if word.syllables < 3 and is_rare(word.text)]
    if short and 20 * len(short) >= len(words):
        return f"so it misses words that are short but rare ({most_used(short)})"
    if 4 * sum(len(sentence.words) <= 6 for sentence in body) >= len(body):
        return "so the many very short sentences pull it down"
    return "and this reads like passages that teachers rated harder than those suggest"
