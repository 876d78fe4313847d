"""Fitted models as plain arrays. A pickle would run code on loading, and break on upgrades."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from readlevel_gui.errors import ModelError

FORMAT_VERSION = 1

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Arrays = Mapping[str, NDArray[Any]]


def save_arrays(path: Path, arrays: Mapping[str, ArrayLike]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    named: dict[str, Any] = {"format_version": FORMAT_VERSION, **arrays}
    np.savez_compressed(path, allow_pickle=False, **named)


def load_arrays(path: Path) -> Arrays:
    with np.load(path, allow_pickle=False) as stored:
        arrays = dict(stored)
    if arrays.pop("format_version") != FORMAT_VERSION:
        raise ModelError(f"{path.name} was made by another version of ReadLevel.")
    return arrays


def prefixed(prefix: str, arrays: Arrays) -> Arrays:
    return {f"{prefix}.{name}": array for name, array in arrays.items()}


def under(prefix: str, arrays: Arrays) -> Arrays:
    start = f"{prefix}."
    return {name.removeprefix(start): a for name, a in arrays.items() if name.startswith(start)}


def expit(log_odds: ArrayLike) -> Floats:
    """As in scipy, which is too slow to import for a verdict."""
    return np.exp(-np.logaddexp(0, np.negative(log_odds)))


def log_softmax(scores: Floats) -> Floats:
    """Along the last axis."""
    return scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)


def softmax(scores: Floats) -> Floats:
    return np.exp(log_softmax(scores))


@dataclass(frozen=True)
class OfArrays:
    def to_arrays(self) -> Arrays:
        return {field.name: np.asarray(getattr(self, field.name)) for field in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(**arrays)


@dataclass(frozen=True)
class Linear(OfArrays):
    weights: Floats
    offset: Floats

    @classmethod
    def of(cls, regression: Any) -> "Linear":
        return cls(regression.coef_, np.asarray(regression.intercept_))

    def __call__(self, rows: ArrayLike) -> Floats:
        return np.asarray(np.asarray(rows) @ self.weights.T + self.offset)


@dataclass(frozen=True)
class RbfSvm(OfArrays):
    """The decision function of a scaler followed by an RBF `SVC` or `SVR`."""

    mean: Floats
    scale: Floats
    support: Floats
    weights: Floats
    offset: Floats
    gamma: Floats

    @classmethod
    def of(cls, pipeline: Any) -> "RbfSvm":
        scaler, machine = pipeline[0], pipeline[-1]
        return cls(
            scaler.mean_,
            scaler.scale_,
            machine.support_vectors_,
            machine.dual_coef_[0],
            machine.intercept_,
            np.asarray(machine.gamma),
        )

    def __call__(self, rows: ArrayLike) -> Floats:
        scaled = (np.asarray(rows) - self.mean) / self.scale
        lengths = np.add.outer(np.square(scaled).sum(1), np.square(self.support).sum(1))
        kernel = np.exp(-self.gamma * (lengths - 2 * scaled @ self.support.T))
        return np.asarray(kernel @ self.weights + self.offset)
