"""What every trainable method is: a scikit-learn classifier of texts into ordered levels."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.model_selection import StratifiedGroupKFold

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.arrays import Ints
from readlevel_gui.grading.methods.interface import Reading, Sample, method_named
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, unwatched

Item = TypeVar("Item")

TOO_FEW_STORIES = "A level has too few different stories to learn from. Add some."


class Bounds(NamedTuple):
    least: float
    most: float


Options = Mapping[str, Bounds | Sequence[str]]  # With no words listed, any text will do.
FOLDS = Bounds(2, 10)


class LevelClassifier(ClassifierMixin, BaseEstimator):
    """Levels are numbers that rise with difficulty. Only their order matters."""

    options: ClassVar[Options] = {}  # The parameters that `evaluate --set` may change.

    @classmethod
    def for_method(cls, name: str, models: Models) -> "LevelClassifier":
        return cls()

    @property
    def needs(self) -> str | None:
        """The shipped method whose estimate it reads from each sample."""
        return None

    def corpora_learnt(self, models: Models) -> Sequence[str]:
        """What the shipped models that it rests on were trained on."""
        if not self.needs:
            return []
        method = method_named(self.needs)
        parts = [*method.rests_on, *[self.needs] * bool(method.recipe)]
        return [corpus for part in parts for corpus in models.corpora_of(part)]

    def fit(
        self,
        samples: Sequence[Sample],
        levels: ArrayLike,
        groups: ArrayLike | None = None,
        progress: Progress = unwatched,
    ) -> Self:
        """`groups` keeps a story's versions on one side of every inner split."""
        self.classes_, places = np.unique(levels, return_inverse=True)
        _, stories = np.unique(
            range(len(places)) if groups is None else groups, return_inverse=True
        )
        self._learn(samples, places, stories, progress)
        return self

    def predict(self, samples: Sequence[Sample]) -> Ints:
        return self.classes_[self.read(samples).predicted]

    def read(self, samples: Sequence[Sample]) -> Reading:
        raise NotImplementedError

    def _learn(
        self, samples: Sequence[Sample], places: Ints, stories: Ints, progress: Progress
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
