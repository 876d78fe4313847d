"""Learning curves of profiles, for simulated teachers who label a few texts at random."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.examples import example_rows, examples_of
from readlevel_gui.grading.level_names import easiest_first
from readlevel_gui.grading.levels import COLLEGE, KINDERGARTEN, Scale, nearest_grade
from readlevel_gui.grading.profile import Label, Profile
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.accuracy.figures import Figures, groups_of
from readlevel_gui.research.corpora import VERSIONS_EASIEST_FIRST
from readlevel_gui.research.graded import features_of, graded_texts
from readlevel_gui.research.workspace import SEED, Labelled, Workspace
from readlevel_gui.training.fitted_profile import FittedProfile

_TEACHERS = 100
_NAMES = ("Robins", "Owls", "Hawks")
_GAP = 1.5
_SCATTER = 0.8  # Grades: how far an unsure teacher's label strays, as a standard deviation.
_MIDDLE, _LOWER = (5.5, 8.5), 2.5
_SLIPS = range(2, 7)  # Grades.

Chosen = NDArray[np.intp]


class _Pool:
    def __init__(self, workspace: Workspace, models: Models, texts: Sequence[Labelled]) -> None:
        scale, grade_map = models.standard.scale, models.standard.grade_map
        self.models, self.texts, self.stories = models, texts, np.array(groups_of(texts))
        self.examples = examples_of(features_of(workspace, texts), scale, grade_map)
        self.rows = example_rows(self.examples, scale)
        self.grades = self.rows[:, 0]

    def learn(self, chosen: Chosen, levels: Sequence[str], names: Sequence[str] = ()) -> Floats:
        """Every text's position, once those `chosen` are labelled."""
        labels = tuple(
            Label(str(text), level, self.examples[text], self.stories[text] if names else str(text))
            for text, level in zip(chosen, levels, strict=True)
        )
        return FittedProfile(Profile("", tuple(names), labels), self.models).positions(self.rows)


def learning_curves(workspace: Workspace, models: Models, folds: Collection[int]) -> Figures:
    rewrites = _Pool(workspace, models, workspace.texts("onestop", folds))
    varied = _Pool(
        workspace, models, graded_texts(workspace, folds) + workspace.sample("clear", folds, 150)
    )
    trials: dict[str, Callable[[Generator], float]] = {}
    for count in (1, 2, 4, 8, 16):
        trials[f"named levels, {count} stories: exact"] = partial(_exact, rewrites, count)
        trials[f"named levels, {count} stories: in order"] = partial(_in_order, rewrites, count)
    for count in (1, 3, 5, 10, 20):
        for kind, scatter in (("sure", 0.0), ("unsure", _SCATTER)):
            name = f"{_GAP} grades higher, {count} {kind} corrections: gap removed"
            trials[name] = partial(_gap_removed, varied, count, scatter)
    for name, grades in (("like texts", _MIDDLE), ("grades 2 and 3", (1.5, 3.5))):
        trials[f"grades 6-8 labelled {_LOWER} lower: fall of {name}"] = partial(
            _fall, varied, grades
        )
    for count, wrong in ((1, 1), (5, 1), (10, 0), (10, 2), (20, 4)):
        name = f"{count} labels, {wrong} wrong: error added"
        trials[name] = partial(_error_added, varied, count, wrong)
    return {name: _over_teachers(trial) for name, trial in trials.items()}


def _over_teachers(trial: Callable[[Generator], float]) -> str:
    results = [trial(generator) for generator in np.random.default_rng(SEED).spawn(_TEACHERS)]
    low, high = np.quantile(results, [0.1, 0.9])
    return f"{np.mean(results):.3f}, and {low:.3f} to {high:.3f} for four teachers in five"


def _folder(pool: _Pool, count: int, random: Generator) -> tuple[Chosen, list[str], list[str]]:
    """The texts of `count` stories, every text's level, and the order that is inferred."""
    stories = random.choice(np.unique(pool.stories), count, replace=False)
    chosen = np.flatnonzero(np.isin(pool.stories, stories))
    levels = [_NAMES[VERSIONS_EASIEST_FIRST.index(text.record.level)] for text in pool.texts]
    hers = np.array(levels)[chosen]
    means = {name: pool.grades[chosen[hers == name]].mean() for name in sorted(_NAMES)}
    return chosen, levels, easiest_first(means)[0]


def _in_order(pool: _Pool, count: int, random: Generator) -> float:
    return float(_folder(pool, count, random)[2] == list(_NAMES))


def _exact(pool: _Pool, count: int, random: Generator) -> float:
    chosen, levels, order = _folder(pool, count, random)
    positions = pool.learn(chosen, [levels[text] for text in chosen], order)
    given = np.array(order)[np.floor(positions + 0.5).astype(int)]
    return float(np.delete(given == levels, chosen).mean())


def _gap_removed(pool: _Pool, count: int, scatter: float, random: Generator) -> float:
    hers = np.clip(pool.grades + _GAP, KINDERGARTEN, COLLEGE)
    chosen = random.choice(len(hers), count, replace=False)
    ours = pool.learn(chosen, _as_levels(random.normal(hers[chosen], scatter)))
    return 1 - _error(ours, hers, chosen) / _error(pool.grades, hers, chosen)


def _fall(pool: _Pool, grades: tuple[float, float], random: Generator) -> float:
    """Of the texts between those grades, once she has lowered eight middle ones."""
    middle, tested = (
        np.flatnonzero((low <= pool.grades) & (pool.grades < high))
        for low, high in (_MIDDLE, grades)
    )
    chosen = random.choice(middle, 8, replace=False)
    falls = pool.grades - pool.learn(chosen, _as_levels(pool.grades[chosen] - _LOWER))
    return float(falls[np.setdiff1d(tested, chosen)].mean())


def _error_added(pool: _Pool, count: int, wrong: int, random: Generator) -> float:
    """She agrees with the standard grades, so its error is 0. Her slips all point one way."""
    chosen = random.choice(len(pool.grades), count, replace=False)
    hers = pool.grades[chosen]
    hers[:wrong] += random.choice([-1, 1]) * random.choice(_SLIPS, wrong)
    return _error(pool.learn(chosen, _as_levels(hers)), pool.grades, chosen)


def _as_levels(grades: Floats) -> list[str]:
    return [Scale.US_GRADES.label(nearest_grade(grade)) for grade in grades]


def _error(ours: Floats, hers: Floats, labelled: Chosen) -> float:
    return float(np.delete(np.abs(ours - hers), labelled).mean())
