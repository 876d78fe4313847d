"""Counting syllables as they are spoken."""

import re
from functools import lru_cache

from readlevel_gui.text.lexicon import pronunciation, without_accents

# Where the dictionary's first pronunciation is not the one that a child reads.
_USUAL = {"dr": 2, "every": 2, "everybody": 4, "our": 1, "ours": 1, "ourselves": 2, "vs": 2}
_SUFFIXES = {"ly": 1, "ness": 1, "less": 1, "ful": 1, "ment": 1, "ish": 1, "ing": 1, "like": 1}
_PLURAL = re.compile(r"(?<=[^s])s$|'s?$")
_HISSES = {"S", "Z", "SH", "ZH", "CH", "JH"}
_VOWELS = re.compile(r"[aeiouy]+")
_SILENT_E = re.compile(
    r"[^aeiouy]e$|[^aeiouytd]ed$|[^aeiouycgsxzh]es$|[^cs]hes$|[aeiouy].?[gq]ues?$"
    r"|(?<=[aeiouy][^aeiouy])e(?=ly$|ments?$|ful|less|ness)"
)
_SPOKEN_E = re.compile(r"[^aeiouylrw](?:le[sd]?|re[sd]?)$")
_EXTRA_BEAT = re.compile(
    r"(?<![cgstx])i(?=[aou])(?!on)|[ct]i(?=at)|(?<![gq])u(?=[ao])|(?<![cg])eo|[aeiouy](?=ing$)"
    r"|[aeo]y(?=[aou])|[^aeiou]y(?=[ao])|isms?$|[^ct]i(?=e(?:r|st|nt|nce|t))|ea$|eum"
)
_LONGEST_WORD = 45


@lru_cache(maxsize=50_000)
def count_syllables(word: str) -> int:
    """A run of digits counts as one, so that dates and prices do not pass for long words."""
    return max(1, sum(_in_part(part) for part in word.split("-")))


def rhyme(word: str) -> tuple[str, ...]:
    """The sounds from the last stressed vowel on; none for an unknown word."""
    sounds = pronunciation(word.lower())
    stressed = [index for index, sound in enumerate(sounds) if sound[-1] in "12"]
    return tuple(sound.rstrip("012") for sound in sounds[stressed[-1] :]) if stressed else ()


def _in_part(part: str) -> int:
    if not part[:1].isalpha():
        return 1
    word = without_accents(part.lower())
    if word in _USUAL:
        return _USUAL[word]
    sounds = pronunciation(word)
    if "." in part or (part.isupper() and not sounds and len(part) <= 5):
        return sum(3 if letter == "w" else 1 for letter in word if letter.isalnum())
    if part.lower().removesuffix("s").endswith("é"):
        return _from_spelling(word.removesuffix("s")[:-1] + "o")
    return _beats(sounds) or _from_stem(word) or _from_spelling(word[:_LONGEST_WORD])


def _beats(sounds: list[str]) -> int:
    return sum(sound[-1].isdigit() for sound in sounds)


def _from_stem(word: str) -> int:
    if sounds := pronunciation(_PLURAL.sub("", word)):
        return _beats(sounds) + (sounds[-1] in _HISSES and word.endswith("s"))
    for suffix, beats in _SUFFIXES.items():
        if word.endswith(suffix) and (sounds := pronunciation(word.removesuffix(suffix))):
            return _beats(sounds) + beats
    return 0


def _from_spelling(word: str) -> int:
    word = word.replace("'", "")
    groups = len(_VOWELS.findall(word)) + len(_EXTRA_BEAT.findall(word))
    return max(1, groups - len(_SILENT_E.findall(word)) + bool(_SPOKEN_E.search(word)))
