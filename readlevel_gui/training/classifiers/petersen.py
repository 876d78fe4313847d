"""Fitting Petersen and Ostendorf's detectors to a collection's own levels."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from readlevel_gui.grading.arrays import Floats, Ints
from readlevel_gui.grading.difficulty import columns
from readlevel_gui.grading.methods import PETERSEN
from readlevel_gui.grading.methods.interface import Reading, Sample
from readlevel_gui.grading.methods.petersen import (
    FEATURE_GROUPS,
    REFERENCE_SOURCES,
    commonest_words,
    feature_group,
    oov_features,
)
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress
from readlevel_gui.training.classifiers.interface import (
    FOLDS,
    LevelClassifier,
    Options,
    picked,
    story_folds,
)
from readlevel_gui.training.detectors import NO_LEVEL, DetectorLearner, fit_second_stage


class PetersenClassifier(LevelClassifier):
    """Every detector learns to reject the `negatives`. `without` names a group of features.

    As in the paper, the language models come from other corpora, and the word lists from the
    lowest level of the training texts.
    """

    needs = PETERSEN
    options: ClassVar[Options] = {"without": FEATURE_GROUPS, "folds": FOLDS}

    def __init__(self, without: str = "", negatives: Sequence[Sample] = (), folds: int = 4) -> None:
        self.without, self.negatives, self.folds = without, negatives, folds

    def corpora_learnt(self, models: Models) -> Sequence[str]:
        return REFERENCE_SOURCES

    def read(self, samples: Sequence[Sample]) -> Reading:
        margins = self.detectors_.model_.decision_function(self._rows(samples))
        return self.stage_.read(margins)._replace(margins=margins)

    def _learn(
        self, samples: Sequence[Sample], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        if self.without not in ("", *FEATURE_GROUPS):
            raise ValueError(f"The groups are {', '.join(FEATURE_GROUPS)}, not {self.without!r}.")
        lowest = picked(samples, np.flatnonzero(places == 0))
        self.commonest_ = commonest_words(s for sample in lowest for s in sample.body)
        negatives = np.arange(len(self.negatives))
        self.detectors_ = DetectorLearner(folds=len(story_folds(places, stories, self.folds))).fit(
            self._rows([*samples, *self.negatives]),
            np.append(places, np.full_like(negatives, NO_LEVEL)),
            np.append(stories, stories.max() + 1 + negatives),
            progress,
        )
        self.stage_ = fit_second_stage(self.detectors_.out_of_fold_margins_[: len(places)], places)

    def _rows(self, samples: Sequence[Sample]) -> Floats:
        rows = [
            {**sample.estimates[PETERSEN].features, **oov_features(sample.body, self.commonest_)}
            for sample in samples
        ]
        return columns(rows, [name for name in rows[0] if feature_group(name) != self.without])
