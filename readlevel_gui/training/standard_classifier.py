"""The standard method taught other levels, just as the Retrain tab teaches it."""

from collections.abc import Sequence

import numpy as np
from scipy.interpolate import make_interp_spline

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.examples import example_rows, examples_of
from readlevel_gui.grading.level_names import Band
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.methods.interface import Ints, LevelClassifier, Passage, Reading
from readlevel_gui.grading.methods.standard import Standard
from readlevel_gui.progress import Progress
from readlevel_gui.training.teacher_scale import TeacherScale


class StandardClassifier(LevelClassifier):
    """`bands` holds each level's grades, where the levels are grades."""

    needs = STANDARD

    def __init__(self, shipped: Standard, bands: Sequence[Band] = ()) -> None:
        self.shipped, self.bands = shipped, bands

    def read(self, passages: Sequence[Passage]) -> Reading:
        positions = self.scale_.predict(self._rows(passages))
        scores, places = self.scale_.detect(positions), np.arange(len(self.bands_))
        expected = make_interp_spline(self.bands_.mean(1), places, k=1)(positions)
        margins = np.column_stack([scores[:, low : high + 1].max(1) for low, high in self.bands_])
        return Reading(abs(np.subtract.outer(expected, places)).argmin(1), expected, margins)

    def _learn(
        self, passages: Sequence[Passage], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        count = len(self.classes_)
        self.bands_ = np.array(self.bands or [Band(place, place) for place in range(count)])
        self.scale_ = TeacherScale(self.shipped.rewrites, named=0 if self.bands else count)
        self.scale_.fit(self._rows(passages), self.bands_[places], stories)

    def _rows(self, passages: Sequence[Passage]) -> Floats:
        scale, grade_map = self.shipped.scale, self.shipped.grade_map
        features = [dict(passage.estimates[STANDARD].features) for passage in passages]
        return example_rows(examples_of(features, scale, grade_map), scale)
