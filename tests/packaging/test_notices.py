import json
import re
import tomllib

import pytest

from readlevel_gui.locations import MODELS, PACKAGE, RESOURCES

NOTICES = (RESOURCES / "notices.md").read_text("utf-8")
PROJECT = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text("utf-8"))["project"]
NAMES = [re.match(r"[\w-]+", line)[0].removeprefix("ufal-") for line in PROJECT["dependencies"]]


@pytest.mark.parametrize("name", sorted(set(NAMES)))
def test_each_dependency_is_listed_with_a_licence(name):
    row = re.search(rf"^\| {name.replace('-', '[-_]')} \| (.+?) \|", NOTICES, re.I | re.M)
    assert re.search("MIT|BSD|Apache|LGPL", row[1])


def test_each_corpus_that_a_model_learnt_from_is_credited():
    parts = json.loads((MODELS / "manifest.json").read_text("utf-8"))["parts"].values()
    credits = {credit for part in parts for credit in part["data"].values()}
    assert {credit for credit in credits if credit in NOTICES} == credits != set()
