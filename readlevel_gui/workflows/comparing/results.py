"""What a comparison finds. The names of these fields are the keys of its JSON."""

from dataclasses import dataclass
from typing import NamedTuple


class Figure(NamedTuple):
    """With its 95% interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class LevelScores:
    precision: Figure
    recall: Figure
    f: Figure
    far_off: Figure  # Of this level's texts, those also marked over one level away.


@dataclass(frozen=True)
class MarkScores:
    """How a method's detectors, or a person's marks, match the true levels."""

    levels: dict[str, LevelScores]
    mean_f: Figure
    far_off: Figure


class Tradeoff(NamedTuple):
    """One detector's DET curve."""

    false_alarms: list[float]
    misses: list[float]
    in_use: tuple[float, float]  # The two rates at the threshold that training chose.
    equal_error_rate: Figure


@dataclass(frozen=True)
class Scores:
    exact: Figure
    error: Figure
    within_one: Figure
    detectors: MarkScores
    tradeoffs: dict[str, Tradeoff]
    confusion: list[list[int]]  # A row a true level.


@dataclass(frozen=True)
class MethodResult:
    title: str
    is_as_shipped: bool
    already_learnt: int  # Texts that a shipped model, which this method rests on, was trained on.
    scores: Scores | None
    problem: str | None = None


@dataclass(frozen=True)
class Comparison:
    levels: dict[str, int]  # Each level's count of texts, easiest first.
    stories: int
    folds: int
    methods: dict[str, MethodResult]
    # Where levels are grades: how often the formula's own grade is over one grade out.
    flesch_kincaid_far_off: Figure | None
    notes: tuple[str, ...]


@dataclass(frozen=True)
class RaterStudy:
    levels: tuple[str, ...]
    texts: int  # Those that everyone marked.
    has_key: bool  # Without one, each person is held to the levels that the others gave.
    kappa: dict[str, dict[str, Figure]]  # Each pair once.
    alpha: float  # Krippendorff's, of them all.
    raters: dict[str, MarkScores]
    levels_a_text: dict[str, float]
    notes: tuple[str, ...]
