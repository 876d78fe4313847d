import json
import re
import shutil
import tomllib
from importlib.metadata import PathDistribution, distribution

import pytest

import notices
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


def test_no_credit_is_lost_when_the_notices_are_next_written():
    assert NOTICES.split("| Package |")[0] == notices.notices().split("| Package |")[0]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("pypdfium2", "PDFium Authors"),
        ("PySide6-Essentials", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("shiboken6", "GNU LESSER GENERAL PUBLIC LICENSE"),
        ("tokenizers", "Apache License"),
    ],
)
def test_a_licence_is_found_where_a_wheel_hides_or_lacks_it(name, words):
    assert words in notices.licence_texts([distribution(name)]).removeprefix(
        notices.licence_texts([])
    )


def test_the_build_stops_at_a_package_with_no_licence_text(tmp_path):
    (tmp_path / "METADATA").write_text("Name: bare\nVersion: 1.0\nLicense: MIT\n")
    (tmp_path / "RECORD").write_text("METADATA,,\n")
    with pytest.raises(SystemExit, match=r"No licence text was found for bare 1\.0\."):
        notices.licence_texts([distribution("numpy"), PathDistribution(tmp_path)])


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="It asks Debian's package manager.")
def test_a_library_copied_from_the_system_brings_its_licence_and_those_that_it_cites():
    texts = notices.system_licence_texts(["libz.so.1", "libfrom-a-wheel.so"])
    assert "## zlib1g, copyright" in texts and "## The system, LGPL-2.1" in texts
