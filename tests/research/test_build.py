import json

import pytest

from readlevel_gui.grading.manifest import fingerprint
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research import build
from readlevel_gui.research.workspace import Workspace


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path, tmp_path, tmp_path / "models", tmp_path / "work")


@pytest.fixture
def built(monkeypatch):
    """The parts built so far, of two small ones. The second is interrupted at its first try."""
    names = []

    def part(name):
        def make(workspace):
            names.append(name)
            if names == ["first", "second"]:
                raise KeyboardInterrupt
            (workspace.models / name / "weights").write_text(name)

        return build.Part(make, "A method", ("clear",))

    monkeypatch.setattr(build, "PARTS", {name: part(name) for name in ("first", "second")})
    return names


def test_an_interrupted_build_resumes_and_a_finished_one_starts_afresh(workspace, built):
    with pytest.raises(KeyboardInterrupt):
        build.build_models(workspace, None)
    build.build_models(workspace, None)
    assert built == ["first", "second", "second"]
    build.build_models(workspace, None)
    assert built[3:] == ["first", "second"]


def test_a_part_built_alone_joins_the_manifest(workspace, built):
    for name in ("second", "first"):
        build.build_models(workspace, [name])
    parts = json.loads((workspace.models / "manifest.json").read_text("utf-8"))["parts"]
    assert list(parts) == ["first", "second"]
    assert parts["first"]["files"] == {
        "first/weights": fingerprint(workspace.models / "first/weights")
    }
    assert "Crossley" in parts["first"]["data"]["clear"]


def test_without_the_exam_passages_a_build_keeps_the_shipped_cut_points(workspace, models):
    build.build_models(workspace, ["cefr"])
    assert Models(workspace.models).cefr.cuts.tolist() == models.cefr.cuts.tolist()
