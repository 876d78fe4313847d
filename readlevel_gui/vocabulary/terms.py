"""A word or phrase of a text, and a class's list of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

Span = tuple[int, int]


class Kind(StrEnum):
    TOPIC = "topic"  # A term of the text's own subject.
    ACADEMIC = "academic"  # Met in every school subject.
    PHRASE = "phrase"  # A phrasal verb or an idiom.
    OTHER = "other"


class Term(NamedTuple):
    """One word or phrase, across its inflections."""

    word: str
    kind: Kind
    grade: float  # At which it is usually known.
    syllables: int
    part_of_speech: str  # As the dictionary has it: n, v, a or r. Empty if it is unknown.
    places: tuple[Span, ...]
    sentence: Span  # The one that shows it best.
    definition: str  # The text's own, if it gives one.

    @property
    def shown_at(self) -> Span:
        """Its place in that sentence."""
        return next(place for place in self.places if place[0] >= self.sentence[0])

    @classmethod
    def from_json(cls, row: Sequence[Any]) -> "Term":
        term = cls._make(row)
        places = tuple((start, end) for start, end in term.places)
        sentence = term.sentence[0], term.sentence[1]
        return term._replace(kind=Kind(term.kind), places=places, sentence=sentence)


@dataclass(frozen=True)
class Vocabulary:
    level: float = 0  # The grade that the words were chosen for.
    to_teach: tuple[Term, ...] = ()  # Most useful first.
    taught: tuple[Term, ...] = ()
    grade_once_taught: float | None = None  # The text's, for readers who know the taught words.
