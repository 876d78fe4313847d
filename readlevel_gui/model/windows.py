"""What the encoder reads: a text with its names masked, cut into passages of CLEAR's length."""

import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from readlevel_gui.text.document import Sentence, WordKind
from readlevel_gui.text.lexicon import without_clitic, zipf

FEWEST_WORDS = 70
MOST_WORDS = 210
_ANY_NAME = "Jordan"  # A person or a place, and one token.
_BEFORE_PLACES = {"in", "the"}
_WELL_KNOWN_ZIPF = 3.3
_DASH = re.compile(r" ?(?:—|--| [–-] ) ?")
_LONGEST_PIECE = 40  # Characters, of a word or of the punctuation before it.


class Window(NamedTuple):
    text: str
    words: int


def masked(sentence: Sentence) -> str:
    """The sentence with one name for everyone. "The Civil War" is vocabulary, and stays."""
    return " ".join(window.text for window in _pieces(sentence))


def windows(sentences: Sequence[Sentence]) -> list[Window]:
    """Passages that end at sentences. A repeated sentence is read once.

    The sentences' own content picks each cut, so an edit changes few windows.
    """
    pieces = list(dict.fromkeys(piece for sentence in sentences for piece in _pieces(sentence)))
    before = [0, *accumulate(piece.words for piece in pieces)]
    draws = [zlib.crc32(piece.text.lower().encode()) for piece in pieces]
    found = []
    spans = [(0, len(pieces))] if pieces else []
    while spans:
        start, end = spans.pop()
        size = before[end] - before[start]
        if size <= MOST_WORDS:
            found.append(Window(" ".join(piece.text for piece in pieces[start:end]), size))
            continue
        _, _, cut = min(
            (_shortfall(before[cut] - before[start], size), draws[cut], cut)
            for cut in range(start + 1, end)
        )
        spans += [(cut, end), (start, cut)]
    return found


def _shortfall(left: int, size: int) -> int:
    # Cutting near the middle of a long span keeps the work at n log n.
    return max(0, max(FEWEST_WORDS, size // 8) - min(left, size - left))


def _pieces(sentence: Sentence) -> Iterator[Window]:
    """The masked sentence; an endless one comes in several pieces."""
    spelled: list[str] = []
    previous, was_masked, was_place = "", False, False
    for word in sentence.words:
        is_name = word.kind is WordKind.NAME
        placed = previous.lower() in _BEFORE_PLACES or word.tag == "JJ"
        placed = placed or (was_place and word.lead == " ")
        was_place = is_name and placed and zipf(word.text) >= _WELL_KNOWN_ZIPF
        mask = is_name and not was_place
        if mask and was_masked and word.lead in (" ", ". "):
            spelled[-1] = spelled[-1].removesuffix(_ANY_NAME) + _masked_name(word.text)
        else:
            text = _masked_name(word.text) if mask else word.text[:_LONGEST_PIECE]
            spelled.append(word.lead[:_LONGEST_PIECE] + text)
        previous, was_masked = word.text, mask and spelled[-1].endswith(_ANY_NAME)
    spelled[-1] += sentence.tail[:_LONGEST_PIECE]
    for start in range(0, len(spelled), MOST_WORDS):
        part = spelled[start : start + MOST_WORDS]
        yield Window(_DASH.sub(" — ", "".join(part)).strip(), len(part))


def _masked_name(name: str) -> str:
    return _ANY_NAME + name.removeprefix(without_clitic(name))
