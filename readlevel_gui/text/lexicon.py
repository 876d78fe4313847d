"""What the shipped dictionaries know about English words. Each is loaded on first use."""

import gzip
import math
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache

from readlevel_gui.locations import RESOURCES

_CLITIC = re.compile(r"(?:'(?:s|d|ll|re|ve|m)?|n't)$")
_ENDINGS = {
    "s": ("",),
    "es": ("",),
    "ies": ("y",),
    "ves": ("f", "fe"),
    "ed": ("", "e"),
    "ied": ("y",),
    "ing": ("", "e"),
    "er": ("", "e"),
    "ier": ("y",),
    "est": ("", "e"),
    "iest": ("y",),
    "ly": ("",),
    "ily": ("y",),
}
_ZIPF_OF_UNSEEN_WORDS = 1.0
_KNOWN_TO_ALL_ZIPF = 5.0


@cache
def word_list(name: str) -> frozenset[str]:
    """One of the lists in `resources/words`."""
    lines = (RESOURCES / "words" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def without_accents(word: str) -> str:
    if word.isascii():
        return word
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


@lru_cache(maxsize=50_000)
def without_clitic(word: str) -> str:
    return _CLITIC.sub("", word) or word


def is_listed(word: str) -> bool:
    """Whether the dictionary has this spelling: "mark" and "Mark", but only "Nora"."""
    return without_accents(word) in _spellings()


@lru_cache(maxsize=50_000)
def is_ordinary_word(word: str) -> bool:
    """Whether each part of `word`, in lower case, is an English word."""
    parts = word.lower().split("-")
    return all(is_listed(part) or is_listed(without_clitic(part)) for part in parts)


def pronunciation(word: str) -> list[str]:
    """The ARPAbet sounds of a lower-case word; none if it is unknown."""
    return _look_up("pronunciations", word).split()


def pronunciations() -> Iterator[tuple[str, str]]:
    """Every word that has one, with its sounds parted by spaces."""
    for line in _sorted_lines("pronunciations"):
        word, _, sounds = line.decode().partition(" ")
        yield word, sounds


@lru_cache(maxsize=50_000)
def zipf(word: str) -> float:
    """How common a word is: 3 is once in a million words, 6 once in a thousand.

    A compound is as rare as its rarest part. An inflection is nearly as common as its stem.
    """
    return min(map(_zipf_of_part, _parts(without_accents(word))))


@lru_cache(maxsize=50_000)
def is_familiar(word: str) -> bool:
    """Whether the word, or its stem, is on Dale and Chall's list of words known at grade 4."""
    familiar = word_list("dale_chall")
    return all(part in familiar or not familiar.isdisjoint(_stems(part)) for part in _parts(word))


def rarity(word: str) -> float:
    """How far a word's Zipf frequency is below that of the words that everyone knows."""
    return max(0.0, _KNOWN_TO_ALL_ZIPF - zipf(word))


def word_family(word: str) -> str:
    """One spelling for a word and its regular inflections."""
    lower = word.lower()
    stems = [stem for stem in _stems(lower) if stem != lower and is_listed(stem)]
    return max(stems, key=len, default=lower)


def _parts(word: str) -> list[str]:
    return word.lower().replace("&", "-and-").strip("-").split("-")


def _zipf_of_part(word: str) -> float:
    of_stems = (_frequency(stem) / 3 for stem in _stems(word) if is_listed(stem))
    frequency = max(_frequency(word), max(of_stems, default=0.0))
    return math.log10(frequency) + 9 if frequency else _ZIPF_OF_UNSEEN_WORDS


def _stems(word: str) -> Iterator[str]:
    """The spellings that `word` might be a regular inflection of."""
    word = without_clitic(word)
    yield word
    for ending, replacements in _ENDINGS.items():
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= 2:
            yield from (stem + end for end in replacements if len(stem + end) >= 3)
            if stem[-1] == stem[-2]:
                yield stem[:-1]


def _frequency(word: str) -> float:
    centibels = _look_up("frequencies", word)
    return 10 ** (-int(centibels) / 100) if centibels else 0.0


@cache
def _spellings() -> frozenset[str]:
    return frozenset(_unpacked("spellings").decode().splitlines())


def _look_up(dictionary: str, word: str) -> str:
    """Searching the sorted lines spares each start the time and memory of building a dict."""
    lines, key = _sorted_lines(dictionary), f"{word} ".encode(errors="replace")
    place = bisect_left(lines, key)
    is_there = place < len(lines) and lines[place].startswith(key) and " " not in word
    return lines[place][len(key) :].decode() if is_there else ""


@cache
def _sorted_lines(dictionary: str) -> list[bytes]:
    return _unpacked(dictionary).split(b"\n")


def _unpacked(dictionary: str) -> bytes:
    return gzip.decompress((RESOURCES / "dictionaries" / f"{dictionary}.txt.gz").read_bytes())
