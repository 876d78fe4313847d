"""From difficulty to a grade. It has few parameters: with more, it learns a text's source."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from readlevel_gui.grading.arrays import Arrays, Floats, Linear, prefixed, under
from readlevel_gui.grading.difficulty import DifficultyScale, columns
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.levels import COLLEGE

PLAIN_MEASURES = ("log_length_by_word", "syllables_per_word", "rare_words")
SIGNS_OF_A_STORY = ("people", "past_verbs", "present_verbs", "dialogue", "numbers")
# Stories are set for older readers than their words suggest, but early readers' stories are not.
_LIFT_GROWS_OVER = (2, 6)
RANGE_WIDENS_OVER = (1, 3)
# CLEAR starts at grade 3, so its easiest ratings say little about the grades below.
_FLOOR, _FLOOR_SOFTNESS = -0.4, 0.2
_LOW_BEND, _HIGH_BEND = 0.5, COLLEGE - 1


def grade_inputs(scale: DifficultyScale, texts: Sequence[Features]) -> Floats:
    return inputs_of(scale.without_names(texts), texts)


def inputs_of(difficulties: Floats, texts: Sequence[Features]) -> Floats:
    """Each rises with the grade."""
    above_floor = (difficulties - _FLOOR) / _FLOOR_SOFTNESS
    difficulty = _FLOOR + _FLOOR_SOFTNESS * np.logaddexp(0, above_floor)
    return np.column_stack([difficulty, columns(texts, PLAIN_MEASURES)])


@dataclass(frozen=True)
class GradeMap:
    line: Linear  # Over the grade inputs.
    story_odds: Linear
    story_lift: float
    half_widths: Floats  # Of the range: for early readers, and for the rest.

    def __call__(self, inputs: Floats, texts: Sequence[Features]) -> Floats:
        grades = self.line(inputs)
        is_story = (1 + np.tanh(self.story_odds(columns(texts, SIGNS_OF_A_STORY))[:, 0] / 2)) / 2
        lift = is_story * np.interp(grades, _LIFT_GROWS_OVER, (0, self.story_lift))
        return _within_school(grades + lift)

    def half_width(self, grade: float) -> float:
        return float(np.interp(grade, RANGE_WIDENS_OVER, self.half_widths))

    def to_arrays(self) -> Arrays:
        return {
            **prefixed("line", self.line.to_arrays()),
            **prefixed("story_odds", self.story_odds.to_arrays()),
            "story_lift": np.array(self.story_lift),
            "half_widths": self.half_widths,
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "GradeMap":
        return cls(
            Linear.from_arrays(under("line", arrays)),
            Linear.from_arrays(under("story_odds", arrays)),
            float(arrays["story_lift"]),
            arrays["half_widths"],
        )


def _within_school(grades: Floats) -> Floats:
    """Bends the ends into the scale, so that two very hard texts still have an order."""
    above, below = np.maximum(0, grades - _HIGH_BEND), np.minimum(0, grades - _LOW_BEND)
    bent_ends = above / (1 + above) + _LOW_BEND * np.expm1(below / _LOW_BEND)
    return np.clip(grades, _LOW_BEND, _HIGH_BEND) + bent_ends
