"""Exercises on a glossary's words. The same words always give the same exercise, and so its key."""

import random
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from readlevel_gui.workflows.glossary import Entry
from readlevel_gui.workflows.handouts.material import Material

Item = TypeVar("Item")

_MOST_ITEMS, _MOST_IN_SENTENCE = 15, 3
_GAP = "_" * 14
_BEST_LENGTH = 14  # Words: enough to give a clue, and no more.


class Gapped(NamedTuple):
    answers: tuple[str, ...]
    sentence: str


class Match(NamedTuple):
    """A row: a word, and beside it the meaning of another."""

    word: str
    letter: str
    meaning: str
    answer: str  # The letter of the word's own meaning.


def gaps_for(glossary: Sequence[Entry], material: Material) -> list[Gapped]:
    """From the text's own sentences. Words share a sentence only where they have no other."""
    taken: dict[str, list[Entry]] = {}
    for entry in glossary[:_MOST_ITEMS]:
        word = material.pattern_of([entry])
        costs = [
            (len(taken.get(s, ())), uses, abs(len(s.split()) - _BEST_LENGTH), s)
            for s in material.sentences
            if (uses := len(word.findall(s))) and len(taken.get(s, ())) < _MOST_IN_SENTENCE
        ]
        if costs:
            taken.setdefault(min(costs)[-1], []).append(entry)
    gapped = [
        Gapped(tuple(map(str.lower, words.findall(sentence))), words.sub(_GAP, sentence))
        for sentence, entries in taken.items()
        for words in [material.pattern_of(entries)]
    ]
    return _shuffled(sorted(gapped)) if sum(map(len, taken.values())) > 1 else []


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
