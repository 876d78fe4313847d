"""Common words that the parser reads in place of rare ones, at which it only guesses."""

from functools import lru_cache

from readlevel_gui.text.lexicon import zipf

_KNOWN_TO_PARSER = 4.4  # On the Zipf scale.
_BY_TAG = {
    "NN": "situation",
    "NNS": "animals",
    "JJ": "beautiful",
    "VB": "create",
    "VBZ": "creates",
}


@lru_cache(maxsize=20_000)
def understudy(word: str) -> str:
    """The word itself, unless it is rare and the dictionary gives it only one reading."""
    from lemminflect import getAllInflections, getAllLemmas

    lemmas = getAllLemmas(word) if word.islower() and zipf(word) < _KNOWN_TO_PARSER else {}
    if len(lemmas) != 1:
        return word
    ((part_of_speech, (lemma, *_)),) = lemmas.items()
    forms = getAllInflections(lemma, part_of_speech)
    if word.endswith("ing"):  # The dictionary calls many participles nouns.
        return word
    return next((common for tag, common in _BY_TAG.items() if word in forms.get(tag, ())), word)
