"""The table of word forms, from WordNet."""

from collections.abc import Iterable
from typing import Any

from readlevel_gui.research.words.wordnet import WordNet
from readlevel_gui.text.base_forms import READINGS, regular_base_form
from readlevel_gui.text.lexicon import is_listed
from readlevel_gui.text.words import is_function_word

_PLURALS = [("s", ""), ("es", ""), ("ies", "y")]
_ENDINGS = {
    "n": [*_PLURALS, ("men", "man")],
    "v": [*_PLURALS, ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "a": [("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
}
_PARTICLES = {"up", "down", "out", "off", "away", "over", "through", "apart", "aside", "along"}


def forms_table(wordnet: WordNet, spellings: Iterable[str]) -> dict[str, Any]:
    """For each reading of a spelling, only the base forms that the regular rule gets wrong."""
    table: dict[str, Any] = {reading: {} for reading in READINGS}
    for spelling in sorted({*spellings, *(spelling for spelling, _ in wordnet.irregular)}):
        regular = regular_base_form(spelling)
        for reading in READINGS:
            if (base := _base_form(spelling, reading, wordnet)) and base != regular:
                table[reading][spelling] = base
    pairs = [
        (phrase, words, {sense.part_of_speech for sense in senses})
        for phrase, senses in sorted(wordnet.senses.items())
        if len(words := phrase.split()) == 2 and all(map(is_listed, words))
    ]
    table["compounds"] = [
        phrase
        for phrase, words, parts in pairs
        if "n" in parts and not any(map(is_function_word, words))
    ]
    table["compounds"] += sorted(
        word for word in wordnet.senses if "-" in word and all(map(is_listed, word.split("-")))
    )
    table["phrasal_verbs"] = [
        phrase for phrase, words, parts in pairs if "v" in parts and words[1] in _PARTICLES
    ]
    table["offensive"] = sorted(word for word in wordnet.offensive if " " not in word)
    return table


def _base_form(spelling: str, reading: str, wordnet: WordNet) -> str | None:
    """Where the reading is impossible, the tagger has erred, and the others are tried."""
    noun, verb = _stem(spelling, "n", wordnet), _stem(spelling, "v", wordnet)
    if noun and _uses(spelling, "nar", wordnet) > _uses(noun, "n", wordnet):
        noun = spelling  # "Species" is not the plural of "specie".
    itself = spelling if spelling in wordnet.senses else None
    if reading == "NN":
        return noun or (spelling if _uses(spelling, "n", wordnet) else verb) or itself
    if reading == "VBD":
        return verb or noun or itself
    if reading == "JJR":
        return _stem(spelling, "a", wordnet) or itself
    return spelling if _uses(spelling, "avr", wordnet) else noun or verb or itself


def _stem(spelling: str, part: str, wordnet: WordNet) -> str | None:
    irregular = wordnet.irregular.get((spelling, part), [])
    regular = [
        spelling.removesuffix(ending) + instead
        for ending, instead in _ENDINGS[part]
        if spelling.endswith(ending) and not spelling.endswith("ss") and len(spelling) > 3
    ]
    stems = [stem for stem in irregular + regular if _uses(stem, part, wordnet)]
    if spelling.endswith("s") or irregular:
        return max(stems, key=lambda stem: _uses(stem, part, wordnet), default=None)
    return next(iter(stems), None)  # "Taped" is from "tape": "tap" would double its p.


def _uses(word: str, parts: str, wordnet: WordNet) -> int:
    """Nought only if the word is none of those parts of speech."""
    senses = [sense for sense in wordnet.senses.get(word, ()) if sense.part_of_speech in parts]
    return bool(senses) + sum(sense.uses for sense in senses)
