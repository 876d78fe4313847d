"""Exercises on a glossary's words. The same words always give the same exercise, and so its key."""

import random
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from readlevel_gui.workflows.glossary import Entry
from readlevel_gui.workflows.handouts.material import Material

Item = TypeVar("Item")

_MOST_ITEMS = 15
_GAP = "_" * 14
_BEST_LENGTH = 14  # Words: enough to give a clue, and no more.


class Gap(NamedTuple):
    sentence: str
    answer: str


class Match(NamedTuple):
    """A row: a word, and beside it the meaning of another."""

    word: str
    letter: str
    meaning: str
    answer: str  # The letter of the word's own meaning.


def gaps_for(glossary: Sequence[Entry], material: Material) -> list[Gap]:
    """From the text's own sentences. None is used twice, which would give an answer away."""
    gaps, used = [], set()
    for entry in glossary[:_MOST_ITEMS]:
        word = material.pattern_of([entry])
        unused = (s for s in material.sentences if s not in used and word.search(s))
        sentence = min(
            unused,
            key=lambda s: (len(word.findall(s)), abs(len(s.split()) - _BEST_LENGTH)),
            default=None,
        )
        if sentence is not None:
            used.add(sentence)
            gaps.append(Gap(word.sub(_GAP, sentence), word.findall(sentence)[0].lower()))
    return _shuffled(sorted(gaps, key=lambda gap: gap.answer))


def matches_for(glossary: Sequence[Entry]) -> list[Match]:
    """None for one word, which would be no exercise."""
    defined = [entry for entry in glossary if entry.definition][:_MOST_ITEMS]
    entries = sorted(defined, key=lambda entry: entry.term.word)
    beside = _shuffled(entries)
    return [
        Match(entry.term.word, letter, other.definition, ascii_uppercase[beside.index(entry)])
        for entry, other, letter in zip(entries, beside, ascii_uppercase, strict=False)
        if len(entries) > 1
    ]


def _shuffled(items: Sequence[Item]) -> list[Item]:
    """None stays in its place (Sattolo's shuffle)."""
    moved, pick = list(items), random.Random(len(items))
    for last in range(len(moved) - 1, 0, -1):
        other = pick.randrange(last)
        moved[last], moved[other] = moved[other], moved[last]
    return moved
