"""What the encoder reads: a text with its names masked, cut into passages of CLEAR's length."""

import re
import zlib
from collections.abc import Container, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from readlevel_gui.grading.names import characters, is_term, name_key, names_in
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.lexicon import zipf

FEWEST_WORDS = 70
MOST_WORDS = 210
_ANY_NAME = "Jordan"  # A person or a place, and one token.
_WELL_KNOWN_ZIPF = 3.3
_DASH = re.compile(r" ?(?:—|--| [–-] ) ?")
_LONGEST_PIECE = 40  # Characters, of a word or of the punctuation before it.


class Window(NamedTuple):
    text: str
    words: int


def masked(sentence: Sentence) -> str:
    """A sentence to rate alone. It keeps only well-known terms, so no name can make it hard."""
    strange = {name_key(word) for word in sentence.words if zipf(word.text) < _WELL_KNOWN_ZIPF}
    return " ".join(piece.text for piece in _pieces(sentence, strange))


def masked_passage(sentences: Sequence[Sentence]) -> list[str]:
    """Each sentence, with one name for every character."""
    return [piece.text for piece in _passage_pieces(sentences)]


def windows(sentences: Sequence[Sentence]) -> list[Window]:
    """Passages that end at sentences. A repeated sentence is read once.

    The sentences' own content picks each cut, so an edit changes few windows.
    """
    pieces = list(dict.fromkeys(_passage_pieces(sentences)))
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


def _passage_pieces(sentences: Sequence[Sentence]) -> list[Window]:
    people = characters(sentences)
    return [piece for sentence in sentences for piece in _pieces(sentence, people)]


def _pieces(sentence: Sentence, never_terms: Container[str]) -> Iterator[Window]:
    """The masked sentence; an endless one comes in several pieces."""
    words = sentence.words
    spelled = [word.lead[:_LONGEST_PIECE] + word.text[:_LONGEST_PIECE] for word in words]
    for name in reversed(list(names_in(sentence))):
        if not is_term(words, name) or any(name_key(words[i]) in never_terms for i in name):
            first, last = words[name[0]], words[name[-1]]
            clitic = last.text.removeprefix(name_key(last))
            spelled[name.start : name.stop] = [first.lead[:_LONGEST_PIECE] + _ANY_NAME + clitic]
    spelled[-1] += sentence.tail[:_LONGEST_PIECE]
    for start in range(0, len(spelled), MOST_WORDS):
        part = spelled[start : start + MOST_WORDS]
        yield Window(_DASH.sub(" — ", "".join(part)).strip(), len(part))
