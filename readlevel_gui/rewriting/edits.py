"""Changes to the teacher's own characters, and what they would do."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

MOST_OFFERS = 4  # For one sentence.


class Kind(StrEnum):
    SPLIT = "split"
    ASIDE = "aside"
    WORD = "word"
    VOICE = "voice"
    EXPLANATION = "explanation"


class Edit(NamedTuple):
    """`start` and `end` count code points in the whole text."""

    start: int
    end: int
    new: str


@dataclass(frozen=True)
class Offer:
    kind: Kind
    title: str
    edits: tuple[Edit, ...]
    start: int  # Of the sentence.
    old: str
    before: float  # Its standard grade.
    sentences: tuple[str, ...]  # What it becomes.
    after: tuple[float, ...]  # The grade of each.

    @property
    def new(self) -> str:
        return edited(self.old, self.edits, self.start)

    @property
    def gain(self) -> float:
        return self.before - max(self.after)


def edited(stretch: str, edits: Iterable[Edit], start: int = 0) -> str:
    """`stretch`, which lies at `start` in the text, with the edits made."""
    pieces: list[str] = []
    position = 0
    for edit in edits:
        pieces += (stretch[position : edit.start - start], edit.new)
        position = edit.end - start
    return "".join(pieces) + stretch[position:]
