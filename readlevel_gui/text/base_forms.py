"""From an inflected word to the form that a dictionary lists."""

from functools import lru_cache

from readlevel_gui.text.lexicon import without_clitic, word_family
from readlevel_gui.text.word_tables import word_table

# One tag for each way of reading a spelling: "leaves" is "leaf" or "leave".
READINGS = ("NN", "VBD", "JJ", "JJR")
_READING_OF_TAG = {
    **dict.fromkeys(("VBD", "VBG", "VBN", "VBZ"), "VBD"),
    **dict.fromkeys(("JJR", "JJS", "RBR", "RBS"), "JJR"),
    **dict.fromkeys(("NN", "NNS", "NNP", "NNPS"), "NN"),
}


@lru_cache(maxsize=50_000)
def base_form(word: str, tag: str) -> str:
    """In lower case. `tag` is the word's Penn Treebank tag."""
    spelling = without_clitic(word.lower())
    exceptions = word_table("forms")[_READING_OF_TAG.get(tag, "JJ")]
    return exceptions.get(spelling) or regular_base_form(spelling)


def base_forms(word: str) -> set[str]:
    """Each form that a word with no sentence around it might have, itself among them."""
    return {word.lower(), *(base_form(word, tag) for tag in READINGS)}


def regular_base_form(spelling: str) -> str:
    return word_family(spelling) if spelling.endswith(("s", "ed", "ing")) else spelling
