"""What every trainable method is: a scikit-learn classifier of passages into ordered levels."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.model_selection import StratifiedGroupKFold

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.text.document import Sentence

Ints = NDArray[np.intp]
Tokens = tuple[str, ...]
Item = TypeVar("Item")

TOO_FEW_STORIES = "A level has too few different stories to learn from. Add some."
_MARK = re.compile(r"\S")


@dataclass(frozen=True)
class Passage:
    text: str
    body: Sequence[Sentence]
    # What shipped methods made of it. Each classifier says which it `needs`.
    estimates: Mapping[str, Estimate] = field(default_factory=dict)

    @cached_property
    def sentences(self) -> list[Tokens]:
        """Lower-case words and punctuation marks."""
        return [tuple(_tokens(sentence)) for sentence in self.body]


def _tokens(sentence: Sentence) -> Iterator[str]:
    for word in sentence.words:
        yield from _MARK.findall(word.lead)
        yield word.text.lower()
    yield from _MARK.findall(sentence.tail)


class Reading(NamedTuple):
    """A row a passage. A level is given as its place, from 0 for the easiest."""

    predicted: Ints
    expected: Floats  # Unrounded, so that near ties still have an order.
    margins: Floats  # A column a level, whose detector fires above 0.


class LevelClassifier(ClassifierMixin, BaseEstimator):
    """Levels are numbers that rise with difficulty. Only their order matters."""

    @property
    def needs(self) -> str | None:
        """The shipped method whose estimate it reads from each passage."""
        return None

    def fit(
        self,
        passages: Sequence[Passage],
        levels: ArrayLike,
        groups: ArrayLike | None = None,
        progress: Progress = unwatched,
    ) -> Self:
        """`groups` keeps a story's versions on one side of every inner split."""
        self.classes_, places = np.unique(levels, return_inverse=True)
        _, stories = np.unique(
            range(len(places)) if groups is None else groups, return_inverse=True
        )
        self._learn(passages, places, stories, progress)
        return self

    def predict(self, passages: Sequence[Passage]) -> Ints:
        return self.classes_[self.read(passages).predicted]

    def read(self, passages: Sequence[Passage]) -> Reading:
        raise NotImplementedError

    def _learn(
        self, passages: Sequence[Passage], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        raise NotImplementedError


def story_folds(levels: Ints, stories: Ints, most: int) -> list[tuple[Ints, Ints]]:
    """Up to `most` splits into texts to learn from and texts to hold out, by story."""
    count = min(most, *(len(set(stories[levels == level])) for level in set(levels)))
    folds = list(StratifiedGroupKFold(count).split(levels, levels, stories)) if count > 1 else []
    if not folds or any(set(levels[learnt]) != set(levels) for learnt, _ in folds):
        raise ReadLevelError(TOO_FEW_STORIES)
    return [(learnt, held) for learnt, held in folds if len(held)]


def picked(items: Sequence[Item], indices: Ints) -> list[Item]:
    return [items[index] for index in indices]
