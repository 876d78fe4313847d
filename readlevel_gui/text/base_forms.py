"""From an inflected word to the form that a dictionary lists, by lemminflect.

Its answers for the dictionary's words are shipped as a table, since loading its own lexicon would
add half a second and 34 MB to every start.
"""

import re
from functools import lru_cache

from readlevel_gui.text.lexicon import is_listed, without_clitic
from readlevel_gui.text.word_tables import word_table

# One tag for each way of reading a spelling: "leaves" is "leaf" or "leave".
READINGS = ("NN", "VBD", "JJ", "JJR")
_READING_OF_TAG = {
    **dict.fromkeys(("VBD", "VBG", "VBN", "VBZ"), "VBD"),
    **dict.fromkeys(("JJR", "JJS", "RBR", "RBS"), "JJR"),
    **dict.fromkeys(("NN", "NNS", "NNP", "NNPS"), "NN"),
}
_MAY_BE_INFLECTED = re.compile(r"[a-z]{3,}(?:(?<![sui])s|ed|ing)")


@lru_cache(maxsize=50_000)
def base_form(word: str, tag: str) -> str:
    """In lower case. `tag` is the word's Penn Treebank tag."""
    spelling, table = without_clitic(word.lower()), word_table("forms")
    base: str | None = table[_READING_OF_TAG.get(tag, "JJ")].get(spelling)
    if base := base or table["any"].get(spelling):
        return base
    is_known = is_listed(spelling) or is_listed(word) or tag.startswith("NNP")
    return spelling if is_known else guessed_base_form(spelling)


def base_forms(word: str) -> set[str]:
    """Each form that a word with no sentence around it might have, itself among them."""
    return {word.lower(), *(base_form(word, tag) for tag in READINGS)}


def guessed_base_form(spelling: str) -> str:
    """By its ending alone, for a word such as "lahars" that no dictionary has."""
    if not _MAY_BE_INFLECTED.fullmatch(spelling):
        return spelling
    from lemminflect import getAllLemmasOOV

    part = "NOUN" if spelling.endswith("s") else "VERB"
    return str(getAllLemmasOOV(spelling, part).get(part, [spelling])[0])
