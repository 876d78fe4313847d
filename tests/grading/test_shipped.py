import json
import shutil
import tempfile

import kenlm
import numpy as np
import pytest
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from readlevel_gui.errors import ModelError
from readlevel_gui.grading.arrays import RbfSvm, load_arrays, save_arrays
from readlevel_gui.grading.detectors import Detectors
from readlevel_gui.grading.language_model import LanguageModel
from readlevel_gui.grading.manifest import fingerprint
from readlevel_gui.grading.shipped import Models
from readlevel_gui.locations import MODELS
from readlevel_gui.training.detectors import NO_LEVEL, DetectorLearner, minimum_cost_threshold
from readlevel_gui.training.kneser_ney import estimate


def test_the_manifest_covers_every_model_file():
    parts = json.loads((MODELS / "manifest.json").read_text("utf-8"))["parts"].values()
    listed = {name: digest for part in parts for name, digest in part["files"].items()}
    files = [path for path in MODELS.glob("*/**/*") if path.is_file()]
    assert listed == {path.relative_to(MODELS).as_posix(): fingerprint(path) for path in files}


def test_the_models_keep_to_their_size_budget():
    megabytes = {
        part.name: sum(file.stat().st_size for file in part.rglob("*")) / 1e6
        for part in MODELS.iterdir()
    }
    assert max(megabytes["encoder"], megabytes["search"]) < 25
    assert megabytes["parser"] < 10
    assert sum(megabytes.values()) < 100


def test_a_damaged_model_gets_a_plain_message(tmp_path):
    shutil.copy(MODELS / "manifest.json", tmp_path)
    shutil.copytree(MODELS / "language", tmp_path / "language")
    (tmp_path / "language/easy.arpa.gz").write_bytes(b"damaged")
    with pytest.raises(ModelError, match="language model is missing or damaged"):
        _ = Models(tmp_path).language_models


@pytest.mark.parametrize("content", [None, b"", b"[]", b'{"parts": {}}', b"\xff"])
def test_so_does_a_missing_or_damaged_manifest(tmp_path, content):
    if content is not None:
        (tmp_path / "manifest.json").write_bytes(content)
    models = Models(tmp_path)
    for ask in (lambda: models.parser, lambda: models.release and models.corpora_of("parser")):
        with pytest.raises(ModelError, match="Install ReadLevel again"):
            ask()


def test_a_stored_machine_answers_as_scikit_learn_does():
    rows = np.random.default_rng(0).normal(3, 2, (60, 4))
    fitted = make_pipeline(StandardScaler(), SVR(gamma=0.3)).fit(rows, np.sin(rows[:, 0]))
    assert RbfSvm.of(fitted)(rows + 0.5) == pytest.approx(fitted.predict(rows + 0.5))


def test_stored_detectors_accept_their_own_level_and_reject_negatives(tmp_path):
    levels = np.repeat([1, 2, NO_LEVEL], 24)
    rows = np.random.default_rng(0).normal(np.repeat([0, 4, 8], 24)[:, None], 0.5, (72, 2))
    detectors = (
        DetectorLearner(costs=(2,), gammas=(1,)).fit(rows, levels, np.arange(72) // 2).model_
    )
    save_arrays(tmp_path / "detectors.npz", detectors.to_arrays())
    stored = Detectors.from_arrays(load_arrays(tmp_path / "detectors.npz"))
    fired = stored.decision_function([[0, 0], [4, 4], [8, 8]]) > 0
    assert fired.tolist() == [[True, False], [False, True], [False, False]]


def test_the_threshold_has_the_least_misses_and_false_alarms():
    wanted, scores = [0, 0, 0, 1, 0, 1, 1], np.array([0.0, 1, 2, 3, 4, 5, 6])
    assert minimum_cost_threshold(wanted, scores) == 2.5


def test_kenlm_is_given_an_ascii_path_whatever_the_users_name(tmp_path, monkeypatch):
    opened, load = [], kenlm.Model
    for name in ("Nguyễn", "Public"):
        (tmp_path / name).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "Nguyễn"))
    monkeypatch.setenv("PROGRAMDATA", str(tmp_path / "cannot be written"))
    monkeypatch.setenv("PUBLIC", str(tmp_path / "Public"))
    monkeypatch.setattr(kenlm, "Model", lambda path, how: opened.append(path) or load(path, how))
    model = LanguageModel(estimate([["a", "cat"]], 2))
    assert model.surprisal(["a", "cat"]) < model.surprisal(["cat", "a"])
    assert [path.isascii() for path in opened] == [True]
    assert not list(tmp_path.glob("*/*"))
