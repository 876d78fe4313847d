"""From difficulty to a grade. It has few parameters: with more, it learns a text's source."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from readlevel_gui.grading.arrays import Arrays, Floats, Linear, expit, prefixed, under
from readlevel_gui.grading.difficulty import DifficultyScale, columns
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.levels import COLLEGE

SIGNS_OF_A_STORY = ("people", "past_verbs", "present_verbs", "dialogue", "numbers")
# Stories are set for older readers than their words suggest, but early readers' stories are not.
LIFT_GROWS_OVER = (2, 6)
RANGE_WIDENS_OVER = (1, 3)
# CLEAR starts at grade 3, so its easiest ratings say little about the grades below.
_LEAST_DIFFICULTY = -0.4
_LEAST_DEMAND = 2.5  # Below it, every word is one that a beginner knows.
# The least grade that words of each demand allow, however short the sentences. No graded corpus
# has hard matter in short sentences, so this is set between early readers and technical texts.
_DEMANDS, _LEAST_GRADES = (1.0, 3.4, 6.0), (-4.4, 3.6, 7.5)
_LOW_BEND, _HIGH_BEND = 0.5, COLLEGE - 1


def grade_inputs(scale: DifficultyScale, texts: Sequence[Features]) -> Floats:
    return inputs_of(scale.without_names(texts), texts)


def inputs_of(difficulties: Floats, texts: Sequence[Features]) -> Floats:
    """Each rises with the grade."""
    return np.column_stack(
        [
            _at_least(difficulties, _LEAST_DIFFICULTY, softness=0.2),
            _at_least(columns(texts, ["word_demand"]), _LEAST_DEMAND, softness=0.4),
            columns(texts, ["log_length_by_word", "syllables_per_word"]),
        ]
    )


@dataclass(frozen=True)
class GradeMap:
    line: Linear  # Over the grade inputs.
    story_odds: Linear
    story_lift: float
    half_widths: Floats  # Of the range: for early readers, and for the rest.

    def __call__(self, inputs: Floats, texts: Sequence[Features]) -> Floats:
        grades = self.line(inputs)
        is_story = expit(self.story_odds(columns(texts, SIGNS_OF_A_STORY)))[:, 0]
        lift = is_story * np.interp(grades, LIFT_GROWS_OVER, (0, self.story_lift))
        least = np.interp([text["word_demand"] for text in texts], _DEMANDS, _LEAST_GRADES)
        return within_school(_at_least(grades + lift, least, softness=0.3))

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


def _at_least(values: Floats, least: Floats | float, softness: float) -> Floats:
    """A smooth maximum, so that whatever makes a text easier still lowers its grade."""
    return np.asarray(softness * np.logaddexp(values / softness, least / softness))


def within_school(grades: Floats) -> Floats:
    """Bends the ends into the scale, so that two very hard texts still have an order."""
    above, below = np.maximum(0, grades - _HIGH_BEND), np.minimum(0, grades - _LOW_BEND)
    bent_ends = above / (1 + above) + _LOW_BEND * np.expm1(below / _LOW_BEND)
    return np.clip(grades, _LOW_BEND, _HIGH_BEND) + bent_ends
