"""A sentence as the meaning check reads it: its words' stems, and what it is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.document import Sentence, Word
from readlevel_gui.text.embeddings import Vectors
from readlevel_gui.text.lexicon import without_accents, word_list
from readlevel_gui.text.spans import Span
from readlevel_gui.text.words import is_function_word

_SUFFIX = re.compile(
    r"(?<=\w{4})(?:[ai]?tion|ion|ment|ness|ity|ous|ive|al|ly|er|ing|ed|t?e|[tys])$"
)
_LONGEST_WORD = 40


@dataclass(frozen=True, eq=False)
class Statement:
    sentence: Sentence
    vector: Vectors

    @property
    def words(self) -> tuple[Word, ...]:
        return self.sentence.words

    @property
    def span(self) -> Span:
        return self.sentence.start, self.sentence.end

    @cached_property
    def spellings(self) -> tuple[str, ...]:
        return tuple(word.text.lower() for word in self.words)

    @cached_property
    def stems(self) -> tuple[str, ...]:
        """One for each word."""
        return tuple(stem(word.text, word.tag) for word in self.words)

    @cached_property
    def content(self) -> frozenset[str]:
        return frozenset(self.content_words)

    @cached_property
    def content_words(self) -> dict[str, str]:
        """By stem, the words that carry its subject, and the parts of a hyphenated one."""
        return {
            stem(part, word.tag): part.lower()
            for word in self.words
            for part in word.text.split("-")
            if part and not is_function_word(part)
            if base_form(part[:_LONGEST_WORD], word.tag) not in word_list("light_words")
        }


def vectors_of(statements: Sequence[Statement]) -> Vectors:
    return np.array([statement.vector for statement in statements])


def cosine(ours: Sequence[Statement], theirs: Sequence[Statement]) -> float:
    one, other = vectors_of(ours).sum(axis=0), vectors_of(theirs).sum(axis=0)
    return float(one @ other / (np.linalg.norm(one) * np.linalg.norm(other)))


@lru_cache(maxsize=50_000)
def stem(word: str, tag: str = "NN") -> str:
    """One spelling for "erupt", "erupted" and "eruptions". It need not be a word."""
    base = without_accents(base_form(word[:_LONGEST_WORD], tag))
    return _SUFFIX.sub("", _SUFFIX.sub("", base))
