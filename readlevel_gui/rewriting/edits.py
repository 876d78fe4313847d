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


class Edit(NamedTuple):
    """`start` and `end` count code points in the whole text."""

    start: int
    end: int
    new: str


class Proposal(NamedTuple):
    """What a rule suggests, before it is tried."""

    kind: Kind
    title: str
    edits: tuple[Edit, ...]  # In order, and apart.
    sentences: int = 2  # How many the one becomes.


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


def capitalised(words: str) -> str:
    """For the start of a sentence. "pH" and "iPod" keep their spelling."""
    return words if words[1:2].isupper() else words[:1].upper() + words[1:]


def uncapitalised(words: str, is_name: bool) -> str:
    first = words.split()[0]
    keeps_capital = is_name or first == "I" or first[1:2].isupper()
    is_ours = first in ("The", "They", "He", "She", "It")
    return words if keeps_capital and not is_ours else words[0].lower() + words[1:]
