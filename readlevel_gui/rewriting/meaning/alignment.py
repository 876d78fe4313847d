"""Lining up two texts sentence by sentence, through splits and merges."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from readlevel_gui.rewriting.meaning.statements import Statement, cosine, vectors_of
from readlevel_gui.text.document import SentenceKind

Matrix = NDArray[np.floating]

# What a path through the other text pays, in the units of a likeness from 0 to 1.
_SKIP = 0.02  # For each sentence that it passes over.
_JUMP = 0.15  # To go anywhere, since a rewrite may move a sentence.
_REACH = 2  # Sentences on each side of the nearest, which may have been merged with it.
_MERGED_WORDS = 2  # What one of those must bring that the others lack.
_SAME_TOPIC = 0.45  # The cosine that a sentence reaches by being on the topic, and no more.
_TOPIC_WEIGHT, _WORDING_WEIGHT = 0.8, 0.7  # Beside 1 for the words. Tuned on OneStopEnglish.


@dataclass(frozen=True)
class Match:
    """A sentence, and what answers to it in the other text."""

    statement: Statement
    nearest: Statement
    counterparts: tuple[Statement, ...]  # In order. The nearest is among them.
    around: tuple[Statement, ...]  # Those, and their neighbours.
    siblings: tuple[Statement, ...]  # The sentences of its own text that share a counterpart.
    missing: frozenset[str]  # The stems that its counterparts lack.
    support: float  # How far they bear it out: about 0 for not at all, and over 1 for a copy.
    is_mutual: bool  # One of its counterparts is nearest to it in turn.
    is_in_order: bool

    @property
    def is_slight(self) -> bool:
        """Whether too little of it is unmatched to call it added or dropped, as in "He agreed."."""
        return self.statement.sentence.kind is SentenceKind.HEADING or len(self.missing) < 2


def align(
    original: Sequence[Statement], rewrite: Sequence[Statement]
) -> tuple[list[Match], list[Match]]:
    """A match for each sentence of the original, and for each of the rewrite. Neither is empty."""
    cosines = vectors_of(original) @ vectors_of(rewrite).T
    forward = _best_path((cosines + _shares_found(original, rewrite)) / 2)
    back = _best_path((cosines.T + _shares_found(rewrite, original)) / 2)
    return (
        list(_matches(original, rewrite, forward, back)),
        list(_matches(rewrite, original, back, forward)),
    )


def _places(statements: Sequence[Statement]) -> dict[str, list[int]]:
    places = defaultdict(list)
    for index, statement in enumerate(statements):
        for word in statement.content:
            places[word].append(index)
    return places


def _shares_found(ours: Sequence[Statement], theirs: Sequence[Statement]) -> Matrix:
    """How much of each of our sentences is in each of theirs. A word used often counts less."""
    found = np.zeros((len(ours), len(theirs)), np.float32)
    totals = np.full(len(ours), 0.5, np.float32)
    their_places = _places(theirs)
    for word, rows in _places(ours).items():
        weight = len(rows) ** -0.5
        totals[rows] += weight
        if columns := their_places.get(word):
            found[np.ix_(rows, columns)] += weight
    return found / totals[:, None]


def _best_path(likeness: Matrix) -> list[int]:
    """A column for each row, by Viterbi's method. Staying put and stepping on are free."""
    columns = np.arange(likeness.shape[1])
    totals = [likeness[0] - np.minimum(_SKIP * columns, _JUMP)]
    for row in likeness[1:]:
        last = totals[-1]
        passed = np.maximum.accumulate(last + _SKIP * columns) - _SKIP * columns
        best = np.maximum(np.maximum(last, last.max() - _JUMP), np.r_[-np.inf, passed[:-1]])
        totals.append(best + row)
    path = [int(np.argmax(totals.pop() - np.minimum(_SKIP * columns[::-1], _JUMP)))]
    for total in reversed(totals):
        step = path[-1] - columns
        costs = np.where(step < 0, _JUMP, np.clip(_SKIP * (step - 1), 0, _JUMP))
        path.append(int(np.argmax(total - costs)))
    return path[::-1]


def _matches(
    ours: Sequence[Statement],
    theirs: Sequence[Statement],
    path: Sequence[int],
    their_path: Sequence[int],
) -> Iterator[Match]:
    weights = {word: len(places) ** -0.5 for word, places in _places(ours).items()}
    for index, (statement, nearest) in enumerate(zip(ours, path, strict=True)):
        around = range(max(0, nearest - _REACH), min(len(theirs), nearest + _REACH + 1))
        chosen, missing = [nearest], statement.content - theirs[nearest].content
        brings = {other: len(missing & theirs[other].content) for other in around}
        for other in sorted(around, key=brings.__getitem__, reverse=True):
            if len(missing & theirs[other].content) >= _MERGED_WORDS - (their_path[other] == index):
                chosen.append(other)
                missing -= theirs[other].content
        claimed = {their_path[other] for other in chosen}
        siblings = tuple(
            ours[other]
            for other in range(max(0, index - 2 * _REACH), min(len(ours), index + 2 * _REACH + 1))
            if other != index and (path[other] in chosen or other in claimed)
        )
        counterparts = tuple(theirs[other] for other in sorted(chosen))
        # Two on each side, so that one stray sentence does not put its neighbours out of order.
        before, after = path[max(0, index - 2) : index], path[index + 1 : index + 3]
        yield Match(
            statement,
            theirs[nearest],
            counterparts,
            tuple(theirs[other] for other in around),
            siblings,
            missing,
            _support(statement, counterparts, siblings, weights),
            is_mutual=index in claimed,
            is_in_order=min(before, default=0) <= nearest <= max(after, default=nearest),
        )


def _support(
    statement: Statement,
    counterparts: Sequence[Statement],
    siblings: Sequence[Statement],
    weights: Mapping[str, float],
) -> float:
    """Only what its siblings leave counts, since an invention on the topic repeats their words."""
    theirs = frozenset[str]().union(*(other.content for other in counterparts))
    found = (statement.content & theirs).difference(*(other.content for other in siblings))
    words = sum(map(weights.__getitem__, found)) / (
        sum(map(weights.__getitem__, statement.content)) + 0.5
    )
    without = cosine(siblings, counterparts) if siblings else _SAME_TOPIC
    topic = cosine([statement, *siblings], counterparts) - without
    their_pairs = {pair for other in counterparts for pair in pairwise(other.stems)}
    wording = sum(pair in their_pairs for pair in pairwise(statement.stems)) / len(statement.stems)
    return words + _TOPIC_WEIGHT * topic + _WORDING_WEIGHT * wording
