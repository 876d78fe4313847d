import json
import subprocess
import sys

import pytest

from readlevel_gui.cli import main
from readlevel_gui.research import build
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.workflows import workbench
from tests import texts
from tests.grading.toy_method import toy_method  # noqa: F401
from tests.made_up import EASY, HARD, write_folder


@pytest.fixture
def readlevel(capsys, monkeypatch, models):
    monkeypatch.setattr(workbench, "Models", lambda: models)
    monkeypatch.setattr(workbench, "default_workers", lambda: 1)
    monkeypatch.setattr(models, "corpora_of", lambda _part: [])  # The toy is in no manifest.

    def run(*arguments):
        assert main([*map(str, arguments), "--format", "json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.usefixtures("toy_method")
def test_a_registered_method_grades_and_is_compared(readlevel, tmp_path):
    (tmp_path / "a.txt").write_text("They will come home with some milk. That will make them glad.")
    assert readlevel("check", tmp_path / "a.txt", "--model", "toy")["grade"] == 4
    folder = write_folder(tmp_path / "levels", {"Grade 2": EASY, "Grade 9": HARD})
    result = readlevel("evaluate", folder, "--methods", "toy")["methods"]["toy"]
    assert result["title"] == "Toy (as shipped)"
    assert result["scores"]["error"]["value"] < 0.2


@pytest.mark.usefixtures("toy_method")
def test_a_registered_method_is_built(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "PARTS", build.method_parts())
    build.build_models(Workspace(tmp_path, tmp_path, tmp_path, tmp_path / "work"), ["toy"])
    parts = json.loads((tmp_path / "manifest.json").read_text("utf-8"))["parts"]
    assert list(parts["toy"]["files"]) == ["toy/slope"]


def test_no_method_loads_what_fits_it_to_give_a_verdict(tmp_path):
    (tmp_path / "a.txt").write_text(texts.VOLCANOES, "utf-8")
    script = """if True:
        import sys
        from readlevel_gui.cli import main
        from readlevel_gui.grading.methods import METHODS
        from readlevel_gui.grading.methods.interface import method_named

        list(map(method_named, METHODS))
        main(["check", sys.argv[1], "--no-cache"])
        sys.exit(" ".join({"nltk", "scipy", "sklearn", "textstat"} & set(sys.modules)) or 0)
    """
    ran = subprocess.run([sys.executable, "-c", script, tmp_path / "a.txt"], capture_output=True)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert b"Grade" in ran.stdout
