"""Yeakel and Tzeng's plan: classify a text's segments, then let a second stage sum them up.

The shipped models learnt three levels of news, which the standard method puts into grades.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np

from readlevel_gui.grading.arrays import Floats, load_arrays
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.manifest import checked
from readlevel_gui.grading.methods.interface import Method, Recipe, Sample, Tokens
from readlevel_gui.grading.methods.second_stage import SecondStage
from readlevel_gui.grading.screening import Doubt
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Detection, Estimate, Status
from readlevel_gui.text.document import Sentence

LEVELS = ("elementary", "intermediate", "advanced")  # OneStopEnglish's.
_MOST_OVERSHOOT = 0.25  # Grades past the end levels, so that texts beyond them keep an order.
_SLACK = 1.0  # Grades beyond the usual range of the end levels, before a caution.
# As in the paper, each segment votes for one level; or it spreads its vote by its chances.
VOTES = ("whole", "spread")


class SegmentModel(Protocol):
    def segments(self, sample: Sample) -> list[Tokens]: ...

    def chances(self, segments: Sequence[Tokens]) -> Floats:
        """A row a segment, and a column a level."""

    def save(self, folder: Path) -> None: ...


def shares(model: SegmentModel, samples: Sequence[Sample]) -> dict[str, Floats]:
    """Each level's share of each sample, for both kinds of vote. Length plays no part."""
    whole, spread = [], []
    for sample in samples:
        chances = model.chances(model.segments(sample))
        whole.append(np.eye(chances.shape[1])[chances.argmax(1)].mean(0))
        spread.append(chances.mean(0))
    return dict(zip(VOTES, map(np.array, (whole, spread)), strict=True))


@dataclass(frozen=True)
class ThreeLevels:
    """A method that learnt OneStopEnglish. Its difficulty runs from 0, elementary, to 2."""

    model: SegmentModel
    stage: SecondStage
    grades: Floats  # The standard method's, at each level: rows of low ends, medians, high ends.

    @classmethod
    def load(cls, folder: Path, model: SegmentModel, grades: Floats) -> "ThreeLevels":
        return cls(model, SecondStage.from_arrays(load_arrays(folder / "stage.npz")), grades)

    def measure(self, body: Sequence[Sentence]) -> Features:
        (row,) = shares(self.model, [Sample("", body)])["spread"].tolist()
        return {f"share_{level}": share for level, share in zip(LEVELS, row, strict=True)}

    def estimate(self, features: Features) -> Estimate:
        reading = self.stage.read(np.array([list(features.values())]))
        expected, places = float(reading.expected[0]), range(len(LEVELS))
        low, grade, high = (float(np.interp(expected, places, row)) for row in self.grades)
        beyond = expected - min(max(expected, places[0]), places[-1])
        grade += _MOST_OVERSHOOT * beyond / (1 + abs(beyond))
        levels = map(nearest_grade, self.grades[1])
        return Estimate(
            grade=grade,
            grade_low=nearest_grade(min(low, grade)),
            grade_high=nearest_grade(max(high, grade)),
            difficulty=expected,
            detectors=tuple(map(Detection, levels, reading.margins[0].tolist())),
            features=features,
        )


def of_three_levels(
    name: str,
    load_model: Callable[[Path], SegmentModel],
    classifier: str,
    how_it_works: str,
    how_built: str,
    needs_torch: bool = False,
) -> Method:
    def load(models: Path) -> ThreeLevels:
        folder = checked(models, name)
        grades = load_arrays(checked(models, "calibration") / "grades.npz")["of_levels"]
        return ThreeLevels.load(folder, load_model(folder), grades)

    builder = "readlevel_gui.research.parts.three_levels:build_three_levels"
    recipe = Recipe(builder, f"{how_built}, and a linear second stage", ("onestop",), needs_torch)
    return Method(how_it_works, load, classifier, recipe)


def caution_for_reach(method: str, standard_features: Features, models: Models) -> Doubt | None:
    """A method that learnt three levels must own up when a text lies far outside them."""
    grader = models.method(method)
    if not isinstance(grader, ThreeLevels):
        return None
    lows, medians, highs = grader.grades
    grade = models.standard.estimate(standard_features).grade
    if lows[0] - _SLACK <= grade <= highs[-1] + _SLACK:
        return None
    return Doubt(
        Status.CAUTION,
        f"This method knows only US grades {nearest_grade(medians[0])} to "
        f"{nearest_grade(medians[-1])}, and the standard method finds this text "
        f"{'easier' if grade < lows[0] else 'harder'} than that.",
    )
