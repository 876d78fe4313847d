"""The papers' measures, each with a 95% interval from resampling whole stories."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import confusion_matrix, roc_curve

from readlevel_gui.grading.arrays import Floats, Ints
from readlevel_gui.grading.methods.interface import Reading
from readlevel_gui.workflows.comparing.results import (
    Figure,
    LevelScores,
    MarkScores,
    Scores,
    Tradeoff,
)

Marks = NDArray[np.bool_]  # A row a text, and a column a level.

_DRAWS, _SEED = 1000, 0


def figure(draws: Floats) -> Figure:
    """From the real value followed by the resampled ones. A draw may lack a level."""
    ends = np.quantile(draws[np.isfinite(draws)], [0.025, 0.975])
    return Figure(float(draws[0]), *ends.tolist())


class Resampler:
    def __init__(self, stories: ArrayLike) -> None:
        names, story = np.unique(stories, return_inverse=True)
        chances = np.full(len(names), 1 / len(names))
        drawn = np.random.default_rng(_SEED).multinomial(len(names), chances, _DRAWS)
        # How often each text counts: once in the first row, then as its story was drawn.
        self.weights = np.vstack([np.ones(len(names)), drawn])[:, story]

    def share(self, part: Marks, whole: Marks | bool = True) -> Floats:
        """For each draw, the share of the `whole` that is also in `part`."""
        whole = np.broadcast_to(whole, part.shape)
        with np.errstate(invalid="ignore"):
            return np.asarray((self.weights @ (part & whole)) / (self.weights @ whole))


def score(reading: Reading, places: Ints, stories: ArrayLike, names: Sequence[str]) -> Scores:
    draws, levels = Resampler(stories), range(len(names))
    truth = np.equal.outer(places, levels)
    return Scores(
        exact=figure(draws.share(reading.predicted == places)),
        error=figure(draws.share(reading.predicted != places)),
        within_one=figure(draws.share(abs(reading.predicted - places) <= 1)),
        detectors=score_marks(reading.margins > 0, truth, draws, names),
        tradeoffs={
            name: tradeoff(truth[:, level], reading.margins[:, level], draws)
            for level, name in enumerate(names)
        },
        confusion=confusion_matrix(places, reading.predicted, labels=levels).tolist(),
    )


def score_marks(marks: Marks, truth: Marks, draws: Resampler, names: Sequence[str]) -> MarkScores:
    """As in the paper, one far mark is an error even beside a right one."""
    levels = np.arange(len(names))
    is_near = truth @ (abs(np.subtract.outer(levels, levels)) <= 1)
    is_far = np.asarray((marks & ~is_near).any(1))
    recall = draws.share(marks, truth)
    precision = np.nan_to_num(draws.share(truth, marks))  # 0 for a detector that never fires.
    f = 2 * precision * recall / np.maximum(precision + recall, 1e-12)
    far_off = draws.share(np.broadcast_to(is_far[:, None], truth.shape), truth)
    present = np.flatnonzero(truth.any(0)).tolist()
    return MarkScores(
        {
            names[level]: LevelScores(
                *(figure(values[:, level]) for values in (precision, recall, f, far_off))
            )
            for level in present
        },
        mean_f=figure(f[:, present].mean(1)),
        far_off=figure(draws.share(is_far)),
    )


def tradeoff(wanted: Marks, margins: Floats, draws: Resampler) -> Tradeoff:
    false_alarms, hits, _ = roc_curve(wanted, margins)
    fired = margins > 0
    return Tradeoff(
        false_alarms.tolist(),
        (1 - hits).tolist(),
        (float(fired[~wanted].mean()), float((~fired[wanted]).mean())),
        figure(_equal_error_rates(wanted, margins, draws.weights)),
    )


def _equal_error_rates(wanted: Marks, margins: Floats, weights: Floats) -> Floats:
    """For each row of weights, the rate at which the DET curve crosses the diagonal."""
    order = np.argsort(-margins)
    is_cut = np.append(np.diff(margins[order]) != 0, True)  # No threshold parts equal scores.
    passed = (np.cumsum((weights * side)[:, order], 1)[:, is_cut] for side in (wanted, ~wanted))
    with np.errstate(invalid="ignore"):
        hits, false_alarms = (np.pad(sums / sums[:, -1:], ((0, 0), (1, 0))) for sums in passed)
    # Their sum rises from 0 to 2, and is 1 where misses equal false alarms.
    rates = [np.interp(1, h + f, f) for h, f in zip(hits, false_alarms, strict=True)]
    return np.where(np.isnan(hits[:, -1] + false_alarms[:, -1]), np.nan, rates)


def kappa(first: Marks, second: Marks, draws: Resampler) -> Figure:
    """Cohen's, over every yes-or-no decision on a text and a level."""
    agreed, yes, also_yes = (draws.share(m).mean(1) for m in (first == second, first, second))
    by_chance = yes * also_yes + (1 - yes) * (1 - also_yes)
    return figure(1 - (1 - agreed) / np.maximum(1 - by_chance, 1e-12))
