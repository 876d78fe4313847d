"""The one analysis of a text that counts, formulas, models and highlights all read."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property


class WordKind(Enum):
    ORDINARY = auto()
    NAME = auto()
    NUMBER = auto()
    LINK = auto()
    MISREAD = auto()  # From a picture, in doubt, and in no dictionary.


class SentenceKind(Enum):
    PROSE = auto()
    VERSE = auto()
    LIST_ITEM = auto()
    GAPPED = auto()  # A sentence with a blank to fill in.
    HEADING = auto()


@dataclass(frozen=True, slots=True)
class Word:
    """`start` and `end` index the original text; `text` is the cleaned spelling."""

    start: int
    end: int
    text: str
    lead: str  # The spaces and punctuation since the word before.
    kind: WordKind
    syllables: int
    tag: str  # Penn Treebank.


@dataclass(frozen=True, slots=True)
class Syntax:
    """What the parse says about one sentence."""

    height: int
    noun_phrases: int
    verb_phrases: int
    subordinate_clauses: int  # The Penn Treebank's SBAR.
    clauses: int  # Those with a tensed verb.
    passives: int
    modifiers: int  # Words and phrases that hang on nouns.
    depth: int  # Of the dependency tree.
    total_link_length: int
    words_before_verb: int
    subject_verb_gap: int


@dataclass(frozen=True, slots=True)
class Sentence:
    start: int
    end: int
    kind: SentenceKind
    words: tuple[Word, ...]
    tail: str  # The punctuation after the last word.
    syntax: Syntax

    def spelled(self, spelling: Callable[[Word], str]) -> str:
        """The cleaned sentence, with each word written as `spelling` says."""
        return "".join(word.lead + spelling(word) for word in self.words) + self.tail


@dataclass(frozen=True, slots=True, order=True)
class LeftOut:
    """A stretch of the original that is not the passage, such as a question."""

    start: int
    end: int
    what: str


def spans_of(parts: Iterable[LeftOut]) -> tuple[tuple[int, int], ...]:
    return tuple((part.start, part.end) for part in parts)


@dataclass(frozen=True)
class Document:
    text: str
    sentences: tuple[Sentence, ...]
    left_out: tuple[LeftOut, ...]

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for sentence in self.sentences for word in sentence.words)

    @cached_property
    def syllables(self) -> int:
        return sum(word.syllables for word in self.words)

    @cached_property
    def body(self) -> tuple[Sentence, ...]:
        """The sentences that the grade rests on.

        Headings, lists and verse would pass for very short sentences, so they count only in a
        text that is mostly made of them.
        """
        prose = tuple(s for s in self.sentences if s.kind is SentenceKind.PROSE)
        rest = tuple(s for s in self.sentences if s.kind is not SentenceKind.HEADING)
        if prose and 3 * count_words(prose) >= count_words(rest):
            return prose
        return rest or self.sentences

    def between(self, start: int, end: int) -> "Document":
        """With only the sentences that start there."""
        first, last = (
            bisect_left(self.sentences, at, key=lambda s: s.start) for at in (start, end)
        )
        return replace(self, sentences=self.sentences[first:last])


def count_words(sentences: Iterable[Sentence]) -> int:
    return sum(len(sentence.words) for sentence in sentences)
