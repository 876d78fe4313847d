"""The scale that teachers' ratings lie on, as a blend of the encoder and the features."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from readlevel_gui.grading.arrays import Arrays, Floats, Linear, RbfSvm, prefixed, under
from readlevel_gui.grading.features import Features

_MOST_NAME_RARITY = 0.2  # Few rated passages have more.


def columns(texts: Sequence[Features], names: Sequence[str]) -> Floats:
    return np.array([[features[name] for name in names] for features in texts])


@dataclass(frozen=True)
class FeatureRating:
    """What the plain features alone make of a text."""

    names: Sequence[str]
    bounds: Floats
    machine: RbfSvm

    def __call__(self, texts: Sequence[Features]) -> Floats:
        # Far from its training data an RBF machine falls back to the mean.
        return self.machine(np.clip(columns(texts, self.names), *self.bounds))


@dataclass(frozen=True)
class DifficultyScale:
    by_features: FeatureRating
    blend: Linear

    def __call__(self, texts: Sequence[Features]) -> Floats:
        return self.blend(opinions(self.by_features, texts))

    def without_names(self, texts: Sequence[Features]) -> Floats:
        """Teachers rate strange names hard, but a name is soon taught: no grade uses them."""
        return self([features | {"name_rarity": 0.0} for features in texts])

    def to_arrays(self) -> Arrays:
        return {
            "names": np.array(self.by_features.names),
            "bounds": self.by_features.bounds,
            **prefixed("machine", self.by_features.machine.to_arrays()),
            **prefixed("blend", self.blend.to_arrays()),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "DifficultyScale":
        machine = RbfSvm.from_arrays(under("machine", arrays))
        by_features = FeatureRating(arrays["names"].tolist(), arrays["bounds"], machine)
        return cls(by_features, Linear.from_arrays(under("blend", arrays)))


def opinions(by_features: FeatureRating, texts: Sequence[Features]) -> Floats:
    encoder, names = columns(texts, ["encoder", "name_rarity"]).T
    return np.column_stack([by_features(texts), encoder, np.minimum(names, _MOST_NAME_RARITY)])
