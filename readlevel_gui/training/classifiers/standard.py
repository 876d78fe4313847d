"""The standard method taught other levels, just as the Retrain tab teaches it."""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import make_interp_spline

from readlevel_gui.grading.arrays import Floats, Ints
from readlevel_gui.grading.examples import example_rows, examples_of
from readlevel_gui.grading.level_names import Band
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.methods.interface import Reading, Sample
from readlevel_gui.grading.methods.standard import Standard
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress
from readlevel_gui.training.classifiers.interface import LevelClassifier
from readlevel_gui.training.teacher_scale import TeacherScale


class StandardClassifier(LevelClassifier):
    """`bands` holds each level's grades, where the levels are grades."""

    needs = STANDARD

    def __init__(self, shipped: Standard, bands: Sequence[Band] = ()) -> None:
        self.shipped, self.bands = shipped, bands

    @classmethod
    def for_method(cls, name: str, models: Models) -> LevelClassifier:
        return cls(models.standard)

    def read(self, samples: Sequence[Sample]) -> Reading:
        positions = self.scale_.predict(self._rows(samples))
        scores, places = self.scale_.detect(positions), np.arange(len(self.bands_))
        expected = make_interp_spline(self.bands_.mean(1), places, k=1)(positions)
        margins = np.column_stack([scores[:, low : high + 1].max(1) for low, high in self.bands_])
        return Reading(abs(np.subtract.outer(expected, places)).argmin(1), expected, margins)

    def _learn(
        self, samples: Sequence[Sample], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        count = len(self.classes_)
        self.bands_ = np.array(self.bands or [Band(place, place) for place in range(count)])
        self.scale_ = TeacherScale(self.shipped.rewrites, named=0 if self.bands else count)
        self.scale_.fit(self._rows(samples), self.bands_[places], stories)

    def _rows(self, samples: Sequence[Sample]) -> Floats:
        scale, grade_map = self.shipped.scale, self.shipped.grade_map
        features = [dict(sample.estimates[STANDARD].features) for sample in samples]
        return example_rows(examples_of(features, scale, grade_map), scale)
