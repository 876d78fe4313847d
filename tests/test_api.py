"""What programs rely on. A line here may be added, but never changed."""

import inspect
import json

import numpy as np
import pytest

from readlevel_gui import api
from readlevel_gui.cli.arguments import parse_arguments
from readlevel_gui.workflows.workbench import Workbench
from tests import texts

KEYS = {
    *("path", "status", "message", "level", "grade", "grade_low", "grade_high", "labelled"),
    *("difficulty", "reasons", "detectors", "words", "syllables", "formulas", "sentences"),
    *("left_out", "sections", "vocabulary"),
    *("title", "passages"),
}
INNER_KEYS = {
    "reasons": {"headline", "evidence"},
    "detectors": {"level", "score", "fired"},
    "sentences": {"start", "end", "text", "perplexity", "difficulty", "hard", "reasons"},
    "vocabulary": {"word", "count", "grade", "kind", "syllables"},
}
FORMULAS = {
    *("flesch_kincaid", "flesch_reading_ease", "ari", "smog", "gunning_fog", "coleman_liau"),
    "dale_chall",
}
GRADING = "--target 4 --profile p --model petersen --scale cefr"


@pytest.fixture(autouse=True)
def loaded_models(monkeypatch, models):
    monkeypatch.setattr(api, "_workbench", lambda: Workbench(None, 1, models))


@pytest.mark.parametrize(("name", "first"), [("check_file", "path"), ("check_text", "text")])
def test_the_public_functions_and_their_signatures(name, first):
    assert name in api.__all__
    subject, *options = inspect.signature(getattr(api, name)).parameters.values()
    assert (subject.name, subject.kind) == (first, subject.POSITIONAL_OR_KEYWORD)
    assert all(option.kind is option.KEYWORD_ONLY for option in options)
    defaults = {option.name: option.default for option in options}
    assert defaults == {"target": None, "model": "standard", "profile": None}


def test_a_result_is_plain_json_with_every_key(library):
    graded, unread = (
        api.check_file(library / "b.TXT", target=4),
        api.check_file(library / "old.doc"),
    )
    assert json.loads(json.dumps(graded, allow_nan=False)) == graded
    assert (graded["status"], unread["status"]) == ("ok", "error")
    assert graded.keys() == unread.keys() == api.check_text("").keys() >= KEYS
    assert graded["formulas"].keys() >= FORMULAS
    assert all(graded[key][0].keys() >= inner for key, inner in INNER_KEYS.items())


def test_another_method_can_be_chosen(library):
    standard, petersen = (
        api.check_file(library / "a.txt", model=model) for model in ("standard", "petersen")
    )
    assert standard["words"] == petersen["words"] == 97
    assert standard["grade"] != petersen["grade"]


@pytest.mark.parametrize("target", [2.0, np.int64(2), "2", "Grade 2"])
def test_a_target_may_come_from_a_table_or_a_person(target):
    assert api.check_text(texts.ARTICLE, target=target) == api.check_text(texts.ARTICLE, target=2)


@pytest.mark.parametrize(
    "wrong", [{"target": 14}, {"target": 2.5}, {"target": "two"}, {"model": "oracle"}]
)
def test_a_wrong_argument_raises_value_error(wrong):
    with pytest.raises(ValueError, match=str(*wrong.values())):
        api.check_text("Hello.", **wrong)


@pytest.mark.parametrize(
    "line",
    [
        "open a",
        "check a --whole --pages 3-5",
        "phonics a --taught short-vowels,blends --sight the,a --format json",
        f"check a - --format xlsx --output b --jobs 2 --no-cache {GRADING}",
        f"find . lava --grade K-2 --format json --jobs 2 --no-cache {GRADING}",
        "train . --profile p --format json --order a b --with-texts --jobs 2 --no-cache",
        f"handout a --output b.pdf --copy teacher --paper a4 --title T --group G {GRADING}",
        "evaluate . --methods ari lstm --format json --output b --folds 3 --shipped --no-cache",
        "build-models --corpora . --treebanks . --models m --work w --only parser",
        "measure-models --corpora . --treebanks . --models m --work w",
    ],
)
def test_every_published_flag_is_still_taken(line):
    assert parse_arguments(line.split()).command == line.split()[0]
