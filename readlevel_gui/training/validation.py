"""How well a profile would do on texts that it has not seen."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import roc_curve

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.examples import example_rows
from readlevel_gui.grading.level_names import Band
from readlevel_gui.grading.levels import Scale
from readlevel_gui.grading.methods.standard import Standard
from readlevel_gui.grading.profile import Profile
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.training.teacher_scale import TeacherScale

_FOLDS = 10


class Agreement(NamedTuple):
    """Counts of texts."""

    exact: int
    within_one: int


@dataclass(frozen=True)
class Validation:
    """Each array has a row for each of `profile.used`, from a fit that left out its story."""

    profile: Profile
    levels: tuple[int, ...]
    scores: Floats  # Of each level's detector.
    is_one_story: bool  # So its versions had to be split, and the figures flatter.

    @property
    def bands(self) -> list[Band]:
        return [self.profile.bands[label.key] for label in self.profile.used]

    @property
    def before(self) -> Agreement | None:
        """The standard model's, which knows nothing of named levels."""
        if self.profile.names:
            return None
        grades = (label.example.grade for label in self.profile.used)
        return self._agreement(list(map(Scale.US_GRADES.nearest, grades)))

    @property
    def after(self) -> Agreement:
        return self._agreement(self.levels)

    @property
    def best_guess(self) -> int:
        """The matches from giving every text the commonest level."""
        return max(Counter(self.bands).values())

    @property
    def is_worse(self) -> bool:
        return self.before is not None and self.after < self.before

    def confusion(self) -> tuple[NDArray[np.intp], list[str]]:
        """Counts, with her levels down and ours across, and the names of both."""
        names = self._names()
        given = [
            next((b for b in (hers, *names) if not b.distance(level)), Band(level, level))
            for hers, level in zip(self.bands, self.levels, strict=True)
        ]
        order = sorted({*names, *given})
        counts = np.zeros((len(order), len(order)), np.intp)
        np.add.at(counts, (list(map(order.index, self.bands)), list(map(order.index, given))), 1)
        return counts, [names.get(band) or Scale.US_GRADES.label(band.low) for band in order]

    def det_curves(self) -> dict[str, tuple[Floats, Floats]]:
        """Each detector's false-alarm rates and miss rates."""
        curves = {name: roc_curve(*trial) for name, trial in self._trials().items()}
        return {name: (false_alarms, 1 - hits) for name, (false_alarms, hits, _) in curves.items()}

    def error_rates(self, eagerness: float) -> dict[str, tuple[float, float]]:
        """The point on each of those curves."""
        return {
            name: (fmean(scores[~wanted] > -eagerness), fmean(scores[wanted] <= -eagerness))
            for name, (wanted, scores) in self._trials().items()
        }

    def _names(self) -> dict[Band, str]:
        levels = (label.level for label in self.profile.used)
        return dict(sorted(zip(self.bands, levels, strict=True)))

    def _trials(self) -> dict[str, tuple[NDArray[np.bool_], Floats]]:
        bands = np.array(self.bands)
        return {
            name: ((bands == band).all(1), self.scores[:, band.low : band.high + 1].max(1))
            for band, name in self._names().items()
        }

    def _agreement(self, levels: Sequence[int]) -> Agreement:
        gaps = [band.distance(level) for band, level in zip(self.bands, levels, strict=True)]
        return Agreement(gaps.count(0), sum(gap <= 1 for gap in gaps))


def cross_validate(
    profile: Profile, standard: Standard, progress: Progress = unwatched
) -> Validation:
    """The profile needs two labels. Each fold chooses its own strength, unseen by its test."""
    labels, scale = profile.used, profile.scale()
    rows = example_rows([label.example for label in labels], standard.scale)
    bands = np.array([profile.bands[label.key] for label in labels])
    stories = np.unique([label.story for label in labels], return_inverse=True)[1]
    if is_one_story := not stories.any():
        stories = np.arange(len(labels))
    # Dealt out in order of level, so that no fold takes all of one level.
    by_level = np.argsort(np.bincount(stories, bands[:, 0]) / np.bincount(stories), kind="stable")
    folds = np.argsort(by_level)[stories] % _FOLDS
    positions, scores = np.zeros(len(labels)), np.zeros((len(labels), len(scale.levels)))
    for fold in np.unique(folds):
        progress(fold / _FOLDS)
        seen = folds != fold
        model = TeacherScale(standard.rewrites, len(profile.names))
        positions[~seen] = model.fit(rows[seen], bands[seen], stories[seen]).predict(rows[~seen])
        scores[~seen] = model.detect(positions[~seen])
    return Validation(profile, tuple(map(scale.nearest, positions)), scores, is_one_story)
