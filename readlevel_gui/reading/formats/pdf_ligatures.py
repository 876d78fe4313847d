"""Ligatures that a PDF's font gives a code of its own, in place of their letters."""

import re
from collections.abc import Iterable, Sequence

from readlevel_gui.text.lexicon import is_listed, zipf

# The private-use area without the symbol fonts' page of it, and what Calibri's pairs become.
_UNKNOWN = "\ue000-\uf01f\uf100-\uf8ff\ufffdƟƩŌƞ"
_HAS_UNKNOWN = re.compile(f"[{_UNKNOWN}]")
_LETTERS = re.compile(f"[A-Za-z{_UNKNOWN}]{{2,30}}")
_LIGATURES = (
    "fi", "fl", "ff", "ffi", "ffl", "ft", "Th", "ti", "tt", "tf", "tti", "ct", "st", "fb", "fh",
    "fj", "fk", "fft", "Qu",
)  # fmt: skip
_WORDS_TRIED = 40  # For each ligature.


def ligatures(pages: Iterable[str]) -> dict[int, str]:
    """A font may give a ligature any private code: it is the one that makes English words."""
    texts = filter(_HAS_UNKNOWN.search, pages)
    spellings = {spelling for text in texts for spelling in _LETTERS.findall(text)}
    table: dict[int, str] = {}
    for _ in range(2):  # A word with two ligatures helps once one of them is known.
        examples: dict[str, list[str]] = {}
        for spelling in sorted(spelling.translate(table) for spelling in spellings):
            if len(unknown := set(_HAS_UNKNOWN.findall(spelling))) == 1:
                examples.setdefault(unknown.pop(), []).append(spelling)
        for code, found in examples.items():
            tried = found[:: 1 + len(found) // _WORDS_TRIED]
            fits = ((_fit(tried, code, letters), letters) for letters in _LIGATURES)
            (count, _), letters = max(fits)
            if 2 * count >= len(tried):
                table[ord(code)] = letters
    return table


def _fit(spellings: Sequence[str], code: str, letters: str) -> tuple[int, float]:
    tried = (spelling.replace(code, letters) for spelling in spellings)
    words = [w.lower() for w in tried if w[1:].islower() and (is_listed(w.lower()) or is_listed(w))]
    return len(words), sum(map(zipf, words))
