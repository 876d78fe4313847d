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


def regraded(example: Example, grade_map: GradeMap) -> Example:
    """With this release's grade for it. The difficulty scale is CLEAR's in every release."""
    features = _current(example)
    try:
        inputs = inputs_of(np.array([example.difficulty]), [features])
        return example._replace(grade=float(grade_map(inputs, [features])[0]))
    except KeyError:  # The grade now rests on a feature that the example lacks.
        return example


def example_rows(examples: Sequence[Example], scale: DifficultyScale) -> Floats:
    """The grade, the difficulty, then standardised features. One that is lacking is average."""
    names, machine = scale.by_features.names, scale.by_features.machine
    keys = list(map(_key, names))
    values = np.array([[one.features.get(key, np.nan) for key in keys] for one in examples])
    deviations = np.nan_to_num((values - machine.mean) / machine.scale)
    ratings = [(one.grade, one.difficulty) for one in examples]
    return np.hstack([ratings, np.clip(deviations, -_MOST_DEVIATIONS, _MOST_DEVIATIONS)])


def _key(name: str) -> str:
    return f"{name}.{FEATURE_VERSIONS.get(name, 1)}"


def _versioned(features: Features) -> Features:
    return {_key(name): value for name, value in features.items() if name not in _OF_ONE_RELEASE}


def _current(example: Example) -> Features:
    named = ((key.rpartition(".")[0], key, value) for key, value in example.features.items())
    return {name: value for name, key, value in named if key == _key(name)}
