"""Giving a text its level under a profile."""

from dataclasses import replace

import numpy as np
from scipy.spatial.distance import cdist

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.examples import example_rows, examples_of
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.profile import Profile
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Detection, Estimate
from readlevel_gui.training.teacher_scale import TeacherScale

_WITHIN_A_LEVEL = 0.3
# The mean square of the standardised features' differences. A light edit makes under a tenth of
# this, and another text of the same level about ten times as much.
_ALIKE = 0.08


class FittedProfile:
    def __init__(self, profile: Profile, models: Models) -> None:
        self._profile, self._standard = profile, models.standard
        labels = sorted(profile.used, key=lambda label: label.key)
        bands = np.array([profile.bands[label.key] for label in labels])
        self._rows = example_rows([label.example for label in labels], self._standard.scale)
        self._scale = TeacherScale(self._standard.rewrites, len(profile.names))
        self._scale.fit(self._rows, bands, [label.story for label in labels])
        positions = self._scale.predict(self._rows)
        self._shortfalls = _inside(positions, *bands.T) - positions

    def positions(self, rows: Floats) -> Floats:
        """A text much like a labelled one, such as an edit of it, follows that label closely."""
        distances = cdist(rows[:, 1:], self._rows[:, 1:], "sqeuclidean") / (rows.shape[1] - 1)
        likeness = np.exp(-distances / _ALIKE)
        pull = likeness @ self._shortfalls / np.maximum(1, likeness.sum(1))
        return np.asarray(
            np.clip(self._scale.predict(rows) + pull, 0, self._profile.scale().levels[-1])
        )

    def position(self, features: Features) -> float:
        return float(self.positions(self._row_of(features))[0])

    def estimate(self, standard: Estimate, label_key: str) -> Estimate:
        nearest = self._profile.scale().nearest
        row = self._row_of(dict(standard.features))
        position, half_width = float(self.positions(row)[0]), self._scale.half_widths(row)[0]
        if hers := self._profile.bands.get(label_key):
            position, (low, high) = float(_inside(position, *hers)), hers
        else:
            low, high = (nearest(position + side * half_width) for side in (-1, 1))
        scores = self._scale.detect(np.array([position]))[0] + self._profile.eagerness
        return replace(
            standard,
            grade=position,
            grade_low=low,
            grade_high=high,
            detectors=tuple(Detection(*scored) for scored in enumerate(scores.tolist())),
            is_labelled=hers is not None,
        )

    def _row_of(self, features: Features) -> Floats:
        examples = examples_of([features], self._standard.scale, self._standard.grade_map)
        return example_rows(examples, self._standard.scale)


def _inside(positions: Floats | float, low: Floats | int, high: Floats | int) -> Floats:
    return np.asarray(np.clip(positions, low - _WITHIN_A_LEVEL, high + _WITHIN_A_LEVEL))
