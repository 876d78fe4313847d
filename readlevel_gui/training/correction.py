"""Learning, from a few labels, how a teacher's grades differ from the standard ones."""

from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import softmax
from sklearn.base import BaseEstimator
from sklearn.kernel_approximation import Nystroem

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.levels import COLLEGE, KINDERGARTEN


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
_CAUTION = 1.2  # The evidence, as a log likelihood, that each step in freedom must bring.
_LEAST_NOISE = 0.6  # Grades. Rounding alone gives half of it.
_CARELESS = 0.03  # How likely any one wild label is, beside an exact one.
_MOST_SLIPS = 2.2  # Wild labels that may agree by chance.
_MOST_LANDMARKS = 150
_LABELS_FOR_FULL_OFFSET = 8
_ROUNDS = 3
_FADES_OVER = 3.5  # Grades beyond her texts.
_STEEPEST_FADE = 0.75  # Grades for each grade. At 1, texts would lose their order.


class Correction(BaseEstimator):
    """Robust ridge regression of her grade less ours, at several strengths.

    A row is a grade, a second opinion of it, then standardised features. The strengths are
    averaged by how well each predicts left-out stories, so one more label makes nothing jump.
    It counts in full among the grades of her texts, and fades beyond them.
    """

    def fit(self, rows: Floats, grades: ArrayLike, groups: ArrayLike) -> Self:
        gaps = np.asarray(grades) - rows[:, 0]
        self.centre_, self.span_ = rows.mean(0), (rows[:, 0].min(), rows[:, 0].max())
        self.offset_share_ = min(1, len(rows) / _LABELS_FOR_FULL_OFFSET)
        self.landmarks_ = Nystroem(
            gamma=1 / (rows.shape[1] - 2),
            n_components=min(len(rows), _MOST_LANDMARKS),
            random_state=0,
        ).fit(rows[:, 2:])
        parts, stories = self._parts(rows), _members(groups)
        wary, trusting = (
            _settle(parts, gaps, stories, first_errors)
            for first_errors in (gaps - np.median([*gaps, 0]), np.zeros(len(gaps)))
        )
        # Labels that stand apart from the rest are believed once enough of them agree.
        gain = np.subtract(
            *(_evidence(fit.errors, _noise(wary.errors)) for fit in (trusting, wary))
        )
        self.weights_, errors = trusting if gain > -_MOST_SLIPS * np.log(_CARELESS) else wary
        self.out_of_fold_ = rows[:, 0] + gaps - errors
        return self

    def predict(self, rows: Floats) -> Floats:
        gaps = self.gaps(rows)
        return np.asarray(rows[:, 0] + gaps * (1 - self.remoteness(rows[:, 0], gaps)))

    def gaps(self, rows: Floats) -> Floats:
        """Her grade less ours, if her labels held everywhere."""
        return np.asarray(np.hstack(self._parts(rows)) @ self.weights_)

    def remoteness(self, grades: Floats, gaps: Floats) -> Floats:
        """From 0 among her texts to 1 where they have no say."""
        nearest = np.clip(grades, *self.span_)
        beyond = grades - nearest
        reach = np.maximum(_FADES_OVER, np.abs(gaps) / _STEEPEST_FADE)
        # A gap toward an end of the scale is spent by that end, or texts would pile up there.
        room = np.where(gaps < 0, nearest - KINDERGARTEN, COLLEGE - nearest)
        reach = np.where((beyond * gaps > 0) & (room > 0), np.minimum(reach, room), reach)
        return np.asarray(np.minimum(1, np.abs(beyond) / reach))

    def _parts(self, rows: Floats) -> list[Floats]:
        """In the order of `Freedom`."""
        centred = rows - self.centre_
        return [
            np.full((len(rows), 1), self.offset_share_),
            np.clip(rows[:, :1], *self.span_) - self.centre_[0],
            centred[:, 1:2] - centred[:, :1],
            centred[:, 2:] / np.sqrt(rows.shape[1] - 2),
            self.landmarks_.transform(rows[:, 2:]),
        ]


class _Fit(NamedTuple):
    weights: Floats
    errors: Floats  # Of each label, with its story left out.


def _settle(
    parts: list[Floats], gaps: Floats, stories: list[NDArray[np.intp]], errors: Floats
) -> _Fit:
    """Each round trusts a label as far as the others bore it out in the round before."""
    basis, sizes = np.hstack(parts), [part.shape[1] for part in parts]
    for _ in range(_ROUNDS):
        noise = _noise(errors)
        trust = (1 - _CARELESS / _likelihood(errors, noise)) / noise**2
        fits = [_ridge(basis, gaps, trust, np.repeat(each, sizes), stories) for each in _FREEDOMS]
        weights, left_out = map(np.array, zip(*fits, strict=True))
        shares = softmax(_evidence(left_out, noise) - _CAUTION * np.arange(len(fits)))
        errors = shares @ left_out
    return _Fit(shares @ weights, errors)


def _noise(errors: Floats) -> float:
    """A robust standard deviation, which the first few labels cannot raise."""
    return max(_LEAST_NOISE, 1.48 * float(np.median([*np.abs(errors), 0, 0])))


def _likelihood(errors: Floats, noise: float) -> Floats:
    """A label is careful, and near the truth, or careless, and anywhere at all."""
    return np.asarray(np.exp(-((errors / noise) ** 2) / 2) + _CARELESS)


def _evidence(errors: Floats, noise: float) -> Floats:
    return np.asarray(np.log(_likelihood(errors, noise)).sum(-1))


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
        errors[rows] = _unlearnt(basis[rows], influence[rows].mT, errors[rows, None])[..., 0]
    return weights, errors


def _unlearnt(left: NDArray[Any], right: NDArray[Any], errors: Floats) -> Floats:
    """Solves (I - left @ right) x = errors, by Woodbury's identity where that is less work."""
    rows, columns = left.shape[1:]
    if rows > columns:
        return errors + left @ _unlearnt(right, left, right @ errors)
    return np.asarray(np.linalg.solve(np.eye(rows) - left @ right, errors))
