"""Looking a word's senses up: in our own plain definitions, and in the shipped WordNet."""

import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple
from zipfile import ZipFile

from readlevel_gui.locations import RESOURCES
from readlevel_gui.text.lexicon import without_accents
from readlevel_gui.vocabulary.phrases import listed_phrases

MEANINGS = RESOURCES / "dictionaries" / "meanings.zip"


class Sense(NamedTuple):
    part_of_speech: str  # n, v, a or r.
    uses: int  # How often WordNet's makers met it.
    definition: str
    clues: str  # Synonyms and an example, to tell it from the others by.


def senses_of(word: str) -> list[Sense]:
    """Those of each part of speech come commonest first. None is obscene."""
    spelling = without_accents(word)
    with ZipFile(MEANINGS) as archive:
        if page_of(spelling) not in archive.namelist():
            return []
        lines = archive.read(page_of(spelling)).decode().splitlines()
    rows = (line.split("\t") for line in lines if line.startswith(f"{spelling}\t"))
    return [Sense(part, int(uses), definition, clues) for _, part, uses, definition, clues in rows]


def plain_senses_of(word: str) -> list[Sense]:
    """Those written for young readers, commonest first."""
    if phrase := listed_phrases().get(word):
        return [Sense("v" * phrase.is_verb, 0, meaning, "") for meaning in phrase.meanings]
    return [Sense(part, 0, meaning, "") for part, meaning in _plain_meanings().get(word, ())]


def page_of(word: str) -> str:
    """The dictionary is in pages, so that a look-up unpacks little."""
    return re.sub("[^a-z]", "_", word[:2]) + ".tsv"


@cache
def _plain_meanings() -> dict[str, list[tuple[str, str]]]:
    meanings: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for line in (RESOURCES / "words" / "plain_meanings.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            word, part, senses = re.split(r" ([nvar]): ", line)
            meanings[word] += [(part, meaning) for meaning in senses.split(" | ")]
    return meanings
