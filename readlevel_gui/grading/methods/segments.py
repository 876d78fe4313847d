"""Yeakel and Tzeng's plan: classify a text's segments, then let a second stage sum them up."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.methods.interface import (
    TOO_FEW_STORIES,
    Ints,
    LevelClassifier,
    Passage,
    Reading,
    Tokens,
    picked,
    story_folds,
)
from readlevel_gui.grading.methods.second_stage import SecondStage
from readlevel_gui.progress import Progress, stage

# As in the paper, each segment votes for one level; or it spreads its vote by its chances.
VOTES = ("whole", "spread")


class SegmentModel(Protocol):
    def segments(self, passage: Passage) -> list[Tokens]: ...

    def chances(self, segments: Sequence[Tokens]) -> Floats:
        """A row a segment, and a column a level."""

    def save(self, folder: Path) -> None: ...


def shares(model: SegmentModel, passages: Sequence[Passage]) -> dict[str, Floats]:
    """Each level's share of each passage, for both kinds of vote. Length plays no part."""
    whole, spread = [], []
    for passage in passages:
        chances = model.chances(model.segments(passage))
        whole.append(np.eye(chances.shape[1])[chances.argmax(1)].mean(0))
        spread.append(chances.mean(0))
    return dict(zip(VOTES, map(np.array, (whole, spread)), strict=True))


class SegmentClassifier(LevelClassifier):
    second_stage: str
    votes: str
    folds: int
    # A model that is costly to train holds out one fold only, and is not trained again.
    _trains_once = False

    def read(self, passages: Sequence[Passage]) -> Reading:
        return self.stage_.read(shares(self.model_, passages)[self.votes])

    def stage_for(self, second_stage: str, votes: str) -> SecondStage:
        """Any second stage for this fitted model, without training it again."""
        if votes not in VOTES:
            raise ValueError(f"Votes are {' or '.join(VOTES)}, not {votes!r}.")
        return SecondStage(second_stage).fit(self.unseen_shares_[votes], self.unseen_places_)

    def _train(self, passages: Sequence[Passage], places: Ints, progress: Progress) -> SegmentModel:
        raise NotImplementedError

    def _learn(
        self, passages: Sequence[Passage], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        folds = story_folds(places, stories, self.folds)
        if self._trains_once:
            folds = [fold for fold in folds if set(places[fold[1]]) == set(places)][:1]
        if not folds:
            raise ReadLevelError(TOO_FEW_STORIES)
        steps = len(folds) + (not self._trains_once)
        unseen = []
        for number, (learnt, held) in enumerate(folds):
            share = stage(progress, number / steps, (number + 1) / steps)
            self.model_ = self._train(picked(passages, learnt), places[learnt], share)
            unseen.append(shares(self.model_, picked(passages, held)))
        self.unseen_shares_ = {votes: np.vstack([s[votes] for s in unseen]) for votes in VOTES}
        self.unseen_places_ = np.concatenate([places[held] for _, held in folds])
        self.stage_ = self.stage_for(self.second_stage, self.votes)
        if not self._trains_once:
            self.model_ = self._train(passages, places, stage(progress, 1 - 1 / steps, 1))
