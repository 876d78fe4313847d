"""The table of word forms: lemminflect's base forms, and WordNet's compounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from lemminflect import getAllInflections, getAllInflectionsOOV

from readlevel_gui.research.words.wordnet import WordNet
from readlevel_gui.text.base_forms import READINGS, guessed_base_form
from readlevel_gui.text.lexicon import is_listed
from readlevel_gui.text.words import is_function_word

_PARTS_OF_SPEECH = {"n": "NOUN", "v": "VERB", "a": "ADJ"}
_WORDS_OF_THEIR_OWN = {"more", "most", "less", "least", "would", "could", "should", "might"}
_PARTICLES = {"up", "down", "out", "off", "away", "over", "through", "apart", "aside", "along"}

_Stems = Mapping[tuple[str, str], list[str]]  # From a spelling and part of speech.


def forms_table(wordnet: WordNet, spellings: Iterable[str]) -> dict[str, Any]:
    """A spelling's usual base form is under "any", and each other under the reading that has it."""
    table: dict[str, Any] = {reading: {} for reading in ("any", *READINGS)}
    stems = _stems(wordnet)
    for spelling in sorted({*spellings, *(spelling for spelling, _ in wordnet.irregular)}):
        guess = guessed_base_form(spelling)
        unread = guess if is_listed(guess) and not is_function_word(spelling) else spelling
        bases = {r: _base_form(spelling, r, stems, wordnet) or unread for r in READINGS}
        ((usual, _),) = Counter(bases.values()).most_common(1)
        if usual != (spelling if is_listed(spelling) else guess):
            table["any"][spelling] = usual
        for reading, base in bases.items():
            if base != usual:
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


def _stems(wordnet: WordNet) -> _Stems:
    """Inflecting every headword reaches far more spellings than lemminflect's own lexicon has."""
    stems = defaultdict(list, {key: [*bases] for key, bases in wordnet.irregular.items()})
    for word in (word for word in wordnet.senses if " " not in word):
        for part, name in _PARTS_OF_SPEECH.items():
            if _uses(word, part, wordnet):
                known = getAllInflections(word, name).values()
                by_rule = getAllInflectionsOOV(word, name).values()
                for forms in [*known, *by_rule] if part == "n" or len(known) < 2 else known:
                    for form in set(forms) - {word} - _WORDS_OF_THEIR_OWN:
                        if part != "n" or not is_function_word(form):  # "His" is not from "hi".
                            stems[form, part].append(word)
        if word.endswith("man"):
            stems[word.removesuffix("man") + "men", "n"].append(word)
    return stems


def _base_form(spelling: str, reading: str, stems: _Stems, wordnet: WordNet) -> str | None:
    """Where the reading is impossible, the tagger has erred, and the others are tried."""
    noun, verb, adjective = (_commonest(stems.get((spelling, p), []), p, wordnet) for p in "nva")
    if noun and _uses(spelling, "nar", wordnet) > _uses(noun, "n", wordnet):
        noun = spelling  # "Species" is not the plural of "specie".
    itself = spelling if spelling in wordnet.senses else None
    if reading == "NN":
        return noun or (spelling if _uses(spelling, "n", wordnet) else verb) or itself
    if reading == "VBD":
        return verb or noun or itself
    if reading == "JJR":
        return adjective or itself or noun or verb
    return spelling if _uses(spelling, "avr", wordnet) else noun or verb or itself


def _commonest(words: Iterable[str], part: str, wordnet: WordNet) -> str | None:
    uses = {word: _uses(word, part, wordnet) for word in words}
    return max(filter(uses.get, uses), key=uses.__getitem__, default=None)


def _uses(word: str, parts: str, wordnet: WordNet) -> int:
    """Nought only if the word is none of those parts of speech."""
    senses = [sense for sense in wordnet.senses.get(word, ()) if sense.part_of_speech in parts]
    return bool(senses) + sum(sense.uses for sense in senses)
