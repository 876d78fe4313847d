"""Finding the words of cleaned text, and telling names from ordinary words."""

import re
from collections.abc import Sequence
from functools import lru_cache

from readlevel_gui.text.cleaning import BULLET, LINK
from readlevel_gui.text.document import WordKind
from readlevel_gui.text.lexicon import is_listed, is_ordinary_word, without_clitic, word_list

WORD = re.compile(
    rf"""
    {LINK}
    | (?:Ph\.D|[A-Za-z](?:\.[A-Za-z])+)(?![^\W_])              # e.g. and U.S.A.
    | [$£€¥]?(?:(?<![\w.])\.(?=\d))?[^\W_]++
      (?:(?:['&-]|(?<=\d)[.,:/–](?=\d)|°(?=[CF]))[^\W_]++)*+%?  # can't, six-year-old, 1,250.50
    | (?<=\ )&(?=\s)
    """,
    re.VERBOSE,
)
WORD_SEPARATOR = re.compile(rf"[,;|/{BULLET}]| {{2,}}")  # In a list.
_OPENS_SPEECH = re.compile(r"(?:^| )[\"'(]$|[:.!?]")


def find_words(text: str) -> list[str]:
    return WORD.findall(text)


@lru_cache(maxsize=50_000)
def is_function_word(word: str) -> bool:
    return without_clitic(word.lower()) in word_list("function_words")


def is_title_case(words: Sequence[str]) -> bool:
    content = (word for word in words if word[0].isalpha() and not is_function_word(word))
    capitals = (word[0].isupper() for word in content)
    return next(capitals, False) and all(capitals)


def capitals_mean_names(words: Sequence[str], leads: Sequence[str]) -> list[bool]:
    """For each word of a sentence, whether only a name would have a capital in its place."""
    capitalised = [word for word in words[1:] if word[0].isupper() and is_ordinary_word(word)]
    if is_title_case(words) and 2 * len(capitalised) >= len(words):
        return [False] * len(words)
    return [
        index > 0 and "\n" not in lead and not _OPENS_SPEECH.search(lead)
        for index, lead in enumerate(leads)
    ]


class Names:
    """Tells the names of one text, from how the whole of it uses capitals."""

    def __init__(self) -> None:
        self._capitalised: set[str] = set()
        self._lower_case: set[str] = set()

    def learn(self, word: str, capital_means_name: bool) -> None:
        if word[0].islower():
            self._lower_case.add(without_clitic(word))
        elif capital_means_name and not word.isupper():
            self._capitalised.add(without_clitic(word))

    def kind(self, word: str, capital_means_name: bool, tag: str) -> WordKind:
        if word == LINK:
            return WordKind.LINK
        if not word[0].isalpha() and word != "&":
            return WordKind.NUMBER
        if word[0].isupper() and self._is_name(without_clitic(word), capital_means_name, tag):
            return WordKind.NAME
        return WordKind.ORDINARY

    def _is_name(self, word: str, capital_means_name: bool, tag: str) -> bool:
        if is_function_word(word) and not tag.startswith("NNP"):
            return False
        if capital_means_name and not word.isupper():
            return True
        if word.lower() in self._lower_case:
            return False
        if word in self._capitalised or not is_ordinary_word(word):
            return True
        return tag == "NNP" and is_listed(word)  # "Pat" and "Rose", first in a sentence.
