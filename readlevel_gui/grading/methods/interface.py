"""What a method is, and what methods read and answer."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple, Protocol

from readlevel_gui.grading.arrays import Floats, Ints
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.methods import DEFINITIONS
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.text.document import Sentence

Tokens = tuple[str, ...]

_MARK = re.compile(r"\S")


class Grader(Protocol):
    """A method as it is shipped. What it measures is cached, so estimating must be quick."""

    def measure(self, body: Sequence[Sentence]) -> Features: ...

    def estimate(self, features: Features) -> Estimate: ...


class Recipe(NamedTuple):
    """How `readlevel build-models` makes the folder of `models/` that has the method's name."""

    builder: str  # A function of that name and a `Workspace`.
    description: str
    corpora: tuple[str, ...]
    needs_torch: bool = False


@dataclass(frozen=True)
class Method:
    """What fits it is named as "module:name", so that grading never imports it."""

    how_it_works: str = ""
    load: Callable[[Path], Grader] | None = None  # From the folder of all the models.
    # What learns a teacher's levels in a comparison. By default, only the cuts between them.
    classifier: str = "readlevel_gui.training.classifiers.scores:ShippedClassifier"
    recipe: Recipe | None = None
    rests_on: tuple[str, ...] = ()  # Other folders of `models/` that learnt texts for it.


def method_named(name: str) -> Method:
    return resolve_name(DEFINITIONS[name])


@dataclass(frozen=True)
class Sample:
    """One text, as a classifier reads it."""

    text: str
    body: Sequence[Sentence]
    # What shipped methods made of it. Each classifier says which it `needs`.
    estimates: Mapping[str, Estimate] = field(default_factory=dict)

    @cached_property
    def sentences(self) -> list[Tokens]:
        """Lower-case words and punctuation marks."""
        return [tuple(_tokens(sentence)) for sentence in self.body]


def _tokens(sentence: Sentence) -> Iterator[str]:
    for word in sentence.words:
        yield from _MARK.findall(word.lead)
        yield word.text.lower()
    yield from _MARK.findall(sentence.tail)


class Reading(NamedTuple):
    """A row a sample. A level is given as its place, from 0 for the easiest."""

    predicted: Ints
    expected: Floats  # Unrounded, so that near ties still have an order.
    margins: Floats  # A column a level, whose detector fires above 0.
