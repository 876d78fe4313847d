"""A whole method in one module: the longer its words, the higher a text's grade."""

from statistics import fmean
from unittest.mock import patch

import pytest

from readlevel_gui.grading.methods import COMPARED, DEFINITIONS, METHODS, register
from readlevel_gui.grading.methods.interface import Method, Recipe
from readlevel_gui.grading.verdict import Estimate


class WordLength:
    def measure(self, body):
        return {"letters": fmean(len(word.text) for sentence in body for word in sentence.words)}

    def estimate(self, features):
        grade = min(12, max(0, 4 * (features["letters"] - 3)))
        return Estimate(grade, int(grade), int(grade) + 1, grade, (), features)


def build(name, workspace):
    (workspace.models / name / "slope").write_text("4")


METHOD = Method(
    "Counts letters.",
    lambda _models: WordLength(),
    recipe=Recipe(f"{__name__}:build", "A line", ()),
)


@pytest.fixture
def toy_method():
    with patch.dict(METHODS), patch.dict(COMPARED), patch.dict(DEFINITIONS):
        register("toy", "Toy", f"{__name__}:METHOD", "any grade")
        yield
