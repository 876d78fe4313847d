"""Looking a word's senses up: in our own plain definitions, and in the shipped WordNet."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple
from zipfile import ZipFile

from readlevel_gui.locations import RESOURCES
from readlevel_gui.text.lexicon import without_accents
from readlevel_gui.vocabulary.phrases import listed_phrases

MEANINGS = RESOURCES / "dictionaries" / "meanings.zip"
_BRITISH = {
    r"(?<=[iy])s(?=e[dr]?$|ation$|ing$)": "z",
    r"(?<=..)our(?=(?:able|ite|ed|ing|ful|less|hood|al|y|er)?$)": "or",
    r"(?<=[tb])re$": "er",
    r"(?<=[fc]en)ce$": "se",
    r"[ao]e(?=[mcdst].)": "e",
    "sulph": "sulf",
}


class Sense(NamedTuple):
    part_of_speech: str  # n, v, a or r.
    uses: int  # How often WordNet's makers met it.
    definition: str
    clues: str  # Synonyms and an example, to tell it from the others by.
    is_plain: bool = False  # Written for young readers, and not WordNet's.


def senses_of(word: str) -> list[Sense]:
    """Those of each part of speech come commonest first. None is obscene."""
    spelling = without_accents(word)
    lines = re.findall(f"(?m)^{re.escape(spelling)}\t.*", _page(page_of(spelling)))
    rows = (line.split("\t") for line in lines)
    return [Sense(part, int(uses), definition, clues) for _, part, uses, definition, clues in rows]


def plain_senses_of(word: str) -> list[Sense]:
    """Those written for young readers, commonest first."""
    if phrase := listed_phrases().get(word):
        return [Sense("v" * phrase.is_verb, 0, meaning, "", True) for meaning in phrase.meanings]
    meanings = _plain_meanings().get(word) or _plain_meanings().get(_as_american(word), [])
    return [Sense(part, 0, meaning, "", True) for part, meaning in meanings]


def has_meaning(word: str) -> bool:
    return word in _plain_meanings() or word in _headwords(page_of(word))


def page_of(word: str) -> str:
    """The dictionary is in pages, so that a look-up unpacks little."""
    return re.sub("[^a-z]", "_", word[:2]) + ".tsv"


def _as_american(word: str) -> str:
    spelling = without_accents(word)
    for british, american in _BRITISH.items():
        spelling = re.sub(british, american, spelling)
    return spelling


@lru_cache(maxsize=16)
def _page(name: str) -> str:
    with ZipFile(MEANINGS) as archive:
        return archive.read(name).decode() if name in archive.namelist() else ""


@cache
def _headwords(page: str) -> frozenset[str]:
    return frozenset(re.findall(r"(?m)^[a-z]+(?=\t)", _page(page)))


@cache
def _plain_meanings() -> dict[str, list[tuple[str, str]]]:
    meanings: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for line in (RESOURCES / "words" / "plain_meanings.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            word, part, senses = re.split(r" ([nvar]): ", line)
            meanings[word] += [(part, meaning) for meaning in senses.split(" | ")]
    return meanings
