"""A figure with its 95% interval, from a bootstrap that keeps each story or book whole."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from readlevel_gui.grading.formulas import compute_formulas
from readlevel_gui.research.workspace import SEED, Labelled

Figures = dict[str, str]
_DRAWS = 1000


def with_interval(statistic: Callable[..., float], groups: ArrayLike, *columns: ArrayLike) -> str:
    names, arrays = np.asarray(groups), [np.asarray(column) for column in columns]
    members = [np.flatnonzero(names == name) for name in np.unique(names)]
    draws = np.random.default_rng(SEED).integers(len(members), size=(_DRAWS, len(members)))
    samples = (np.concatenate([members[group] for group in draw]) for draw in draws)
    values = [statistic(*(array[sample] for array in arrays)) for sample in samples]
    low, high = np.quantile(values, [0.025, 0.975])
    return f"{statistic(*arrays):.3f} ({low:.3f} to {high:.3f}), n = {len(names)}"


def correlation(first: ArrayLike, second: ArrayLike) -> float:
    return float(np.corrcoef(np.array([first, second], float))[0, 1])


def groups_of(texts: Sequence[Labelled]) -> list[str]:
    return [text.record.group for text in texts]


def flesch_kincaid(texts: Sequence[Labelled]) -> list[float]:
    formulas = (compute_formulas(text.document) for text in texts)
    return [found.flesch_kincaid for found in formulas if found]
