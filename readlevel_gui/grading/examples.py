"""What a profile keeps of a text, and how any release's models read it."""

from collections.abc import Sequence

import numpy as np

from readlevel_gui.grading.arrays import Floats
from readlevel_gui.grading.difficulty import DifficultyScale
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.grade_map import GradeMap, inputs_of
from readlevel_gui.grading.profile import Example

# A feature is at version 1 until its meaning changes. Then it is entered here with the next
# number, and profiles that lack their texts stop using the old values.
FEATURE_VERSIONS: dict[str, int] = {}
_OF_ONE_RELEASE = ("encoder", "name_rarity")
_MOST_DEVIATIONS = 4
_RIDGE = 20


def examples_of(
    texts: Sequence[Features], scale: DifficultyScale, grade_map: GradeMap
) -> list[Example]:
    difficulties = scale.without_names(texts)
    grades = grade_map(inputs_of(difficulties, texts), texts)
    return [
        Example(grade, difficulty, _versioned(features))
        for grade, difficulty, features in zip(
            grades.tolist(), difficulties.tolist(), texts, strict=True
        )
    ]


def regraded(example: Example, grade_map: GradeMap, scale: DifficultyScale) -> Example:
    """With this release's grade for it. The difficulty scale is CLEAR's in every release."""
    if 2 * len(example.features) < len(scale.by_features.names):
        return example  # Too little is known of it.
    names, machine = scale.by_features.names, scale.by_features.machine
    values = _deviations([example], scale)[0] * machine.scale + machine.mean
    features = [dict(zip(names, values, strict=True))]
    grades = grade_map(inputs_of(np.array([example.difficulty]), features), features)
    return example._replace(grade=float(grades[0]))


def example_rows(examples: Sequence[Example], scale: DifficultyScale) -> Floats:
    """The grade, the difficulty, then standardised features."""
    ratings = [(one.grade, one.difficulty) for one in examples]
    deviations = np.clip(_deviations(examples, scale), -_MOST_DEVIATIONS, _MOST_DEVIATIONS)
    return np.hstack([ratings, deviations])


def _deviations(examples: Sequence[Example], scale: DifficultyScale) -> Floats:
    """A feature that an example lacks is estimated from its others, as rated passages suggest."""
    keys, machine = list(map(_key, scale.by_features.names)), scale.by_features.machine
    values = np.array([[one.features.get(key, np.nan) for key in keys] for one in examples])
    deviations = (values - machine.mean) / machine.scale
    gaps = np.isnan(deviations)
    for lacking in np.unique(gaps[gaps.any(1)], axis=0):
        alike, known = (gaps == lacking).all(1), machine.support[:, ~lacking]
        spread = known.T @ known + _RIDGE * np.eye(known.shape[1])
        weights = np.linalg.solve(spread, known.T @ machine.support[:, lacking])
        deviations[np.ix_(alike, lacking)] = deviations[np.ix_(alike, ~lacking)] @ weights
    return np.asarray(deviations)


def _key(name: str) -> str:
    return f"{name}.{FEATURE_VERSIONS.get(name, 1)}"


def _versioned(features: Features) -> Features:
    return {_key(name): value for name, value in features.items() if name not in _OF_ONE_RELEASE}
