"""Learning, from a few labels, how a teacher's grades differ from the standard ones."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import softmax
from sklearn.base import BaseEstimator
from sklearn.kernel_approximation import Nystroem

from readlevel_gui.model.arrays import Floats


class Freedom(NamedTuple):
    """How far, in grades, each part of the correction is expected to go."""

    offset: float
    slope: float  # For each standard grade.
    other_grade: float  # For each grade that a second opinion differs by.
    features: float  # All of them together.
    nearby: float  # Around each labelled text.


_FREEDOMS = (
    Freedom(0.2, 0.02, 0.05, 0.05, 0.4),
    Freedom(2, 0.02, 0.05, 0.05, 0.3),
    Freedom(2, 0.3, 0.3, 0.15, 0.3),
    Freedom(3, 0.5, 0.6, 0.5, 0.3),
    Freedom(3, 0.5, 0.6, 1.5, 0.4),
)
_CAUTION = 0.7  # The evidence, as a log likelihood, that each step in freedom must bring.
_LEAST_NOISE = 0.6  # Grades. Rounding alone gives half of it.
_TAIL = 3  # The degrees of freedom of a label's error: so few that a wild label counts little.
_MOST_LANDMARKS = 150
_REACH = 1.0
_LABELS_FOR_FULL_OFFSET = 8
_ROUNDS = 3


class Correction(BaseEstimator):
    """Robust ridge regression of her grade less ours, at several strengths.

    A row is a grade, a second opinion of it, then standardised features. The strengths are
    averaged by how well each predicts left-out stories, so one more label makes nothing jump.
    """

    def fit(self, rows: Floats, grades: ArrayLike, groups: ArrayLike) -> Self:
        gaps = np.asarray(grades) - rows[:, 0]
        self.centre_ = rows.mean(0)
        self.offset_share_ = min(1, len(rows) / _LABELS_FOR_FULL_OFFSET)
        self.landmarks_ = Nystroem(
            gamma=_REACH / (rows.shape[1] - 2),
            n_components=min(len(rows), _MOST_LANDMARKS),
            random_state=0,
        ).fit(rows[:, 2:])
        parts = self._parts(rows)
        basis, sizes = np.hstack(parts), [part.shape[1] for part in parts]
        stories = _members(groups)
        errors = gaps - np.median([*gaps, 0])
        for _ in range(_ROUNDS):
            noise = _noise(errors)
            trust = (_TAIL + 1) / (_TAIL * noise**2 + errors**2)
            fits = [_ridge(basis, gaps, trust, np.repeat(f, sizes), stories) for f in _FREEDOMS]
            weights, left_out = map(np.array, zip(*fits, strict=True))
            losses = (_TAIL + 1) / 2 * np.log1p((left_out / noise) ** 2 / _TAIL).sum(1)
            shares = softmax(-losses - _CAUTION * np.arange(len(fits)))
            errors = shares @ left_out
        self.shares_ = shares
        self.weights_ = shares @ weights
        self.out_of_fold_ = rows[:, 0] + gaps - errors
        return self

    def predict(self, rows: Floats) -> Floats:
        return np.asarray(rows[:, 0] + np.hstack(self._parts(rows)) @ self.weights_)

    def _parts(self, rows: Floats) -> list[Floats]:
        """In the order of `Freedom`."""
        centred = rows - self.centre_
        return [
            np.full((len(rows), 1), self.offset_share_),
            centred[:, :1],
            centred[:, 1:2] - centred[:, :1],
            centred[:, 2:] / np.sqrt(rows.shape[1] - 2),
            self.landmarks_.transform(rows[:, 2:]),
        ]


def _noise(errors: Floats) -> float:
    """A robust standard deviation, which the first few labels cannot raise."""
    return max(_LEAST_NOISE, 1.48 * float(np.median([*np.abs(errors), 0, 0])))


def _members(groups: ArrayLike) -> list[NDArray[np.intp]]:
    """The rows of each group, in one array for each size of group."""
    _, numbers, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    by_group = np.argsort(numbers, kind="stable")
    return [by_group[sizes[numbers[by_group]] == n].reshape(-1, n) for n in np.unique(sizes)]


def _ridge(
    basis: Floats, targets: Floats, trust: Floats, freedom: Floats, groups: list[NDArray[np.intp]]
) -> tuple[Floats, Floats]:
    """The weights, and each row's error with its group left out, which takes no refitting."""
    trusted = basis * trust[:, None]
    influence = np.linalg.solve(trusted.T @ basis + np.diag(freedom**-2), trusted.T).T
    weights = targets @ influence
    errors = targets - basis @ weights
    for rows in groups:
        leverage = basis[rows] @ influence[rows].mT
        errors[rows] = np.linalg.solve(np.eye(rows.shape[1]) - leverage, errors[rows, None])[..., 0]
    return weights, errors
