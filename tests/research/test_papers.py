import gzip
import json
import random
import shutil

import pytest

from readlevel_gui.grading.methods.naive_bayes import NaiveBayes
from readlevel_gui.grading.methods.three_levels import LEVELS, ThreeLevels
from readlevel_gui.locations import MODELS
from readlevel_gui.research.papers import EXPERIMENTS
from readlevel_gui.research.parts.three_levels import build_three_levels
from readlevel_gui.research.workspace import Workspace
from tests import texts

SOURCES = (texts.PLAIN_PHOTOSYNTHESIS, texts.VOLCANOES, texts.ESSAY.split("\n\n")[1])


@pytest.fixture
def workspace(tmp_path):
    """Ten stories at three levels, each a shuffle of its level's sentences."""
    chance, unused = random.Random(0), ("source", "title", "genre", "grade_low", "grade_high")
    with gzip.open(tmp_path / "onestop.jsonl.gz", "wt") as file:
        for story in range(10):
            for level, source in zip(LEVELS, SOURCES, strict=True):
                text = ". ".join(chance.choices(source.strip(".\n").split(". "), k=4)) + "."
                row = {"id": f"{story} {level}", "group": story, "fold": story % 5, "level": level}
                print(json.dumps({**row, "text": text, **dict.fromkeys(unused)}), file=file)
    (tmp_path / "models/naive-bayes").mkdir(parents=True)
    shutil.copytree(MODELS / "parser", tmp_path / "models/parser")
    return Workspace(tmp_path, tmp_path, tmp_path / "models", tmp_path / "work")


def test_the_language_models_table_has_each_way_to_an_answer(workspace):
    confusion, _, errors = EXPERIMENTS["language-model"](workspace)
    assert [row[1:] for row in confusion.rows] == [
        ("2", "0", "0"),
        ("0", "2", "0"),
        ("0", "0", "2"),
    ]
    by_logistic = {row[0]: row[3] for row in errors.rows if row[1:3] == ("logistic", "spread")}
    assert len(by_logistic) == 4
    assert all(error.startswith("0.000") for error in by_logistic.values())


def test_a_built_method_gives_each_level_its_median_grade(workspace, models, read):
    build_three_levels("naive-bayes", workspace)
    folder, grades = workspace.models / "naive-bayes", models.calibration["of_levels"]
    method = ThreeLevels.load(folder, NaiveBayes.load(folder), grades)
    found = [method.estimate(method.measure(read(text).body)).grade for text in SOURCES]
    assert found == pytest.approx(grades[1], abs=0.6)
