"""What goes wrong on a school's computer ends in a plain message, and loses nothing."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from readlevel_gui.errors import ModelError, SaveError, UnreadableError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Status
from readlevel_gui.locations import MODELS
from readlevel_gui.storage.cache import Cache
from readlevel_gui.storage.drafts import Draft
from readlevel_gui.storage.wordbook import Wordbook
from readlevel_gui.workflows import workers
from readlevel_gui.workflows.workbench import Workbench

ROOT = Path(__file__).parents[2]
PRELUDE = """
import os, sys
from pathlib import Path
home = Path(os.environ["READLEVEL_HOME"])
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50))"
KILL = "os.fsync = lambda _: os._exit(9)"
SAVES = {
    "a text, table or handout": """
from readlevel_gui.storage.saving import saving
with saving(home / "kept") as file:
    file.write(bytes(100))""",
    "settings": """
from readlevel_gui.storage.settings import Settings
Settings().save(home / "kept")""",
    "a draft": """
from datetime import datetime
from readlevel_gui.storage.drafts import Draft
Draft("new", "", "", datetime.now()).save(home / "kept")""",
    "a profile's file": """
from readlevel_gui.grading.profile import Profile
from readlevel_gui.storage.profile_file import write_profile
write_profile(home / "kept", Profile("Mine"))""",
}
posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs resource limits.")


def run(folder, *parts):
    """It returns once the script and all that the script started have ended."""
    (script := folder / "script.py").write_text("\n".join([PRELUDE, *parts]))
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-B", script]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("kind", SAVES)
def test_a_kill_during_a_save_leaves_the_old_file(tmp_path, home, kind):
    (home / "kept").write_text("old")
    assert run(tmp_path, KILL, SAVES[kind]).returncode == 9
    assert (home / "kept").read_text() == "old"


@posix_only
@pytest.mark.parametrize("kind", SAVES)
def test_a_full_disk_is_reported_and_leaves_the_old_file(tmp_path, home, kind):
    (home / "kept").write_text("old")
    assert "kept could not be saved: " in run(tmp_path, FULL_DISK, SAVES[kind]).stderr
    assert [path.read_text() for path in home.iterdir()] == ["old"]


def test_a_killed_run_leaves_its_results_in_the_cache(tmp_path, home):
    script = """
from readlevel_gui.storage.cache import Cache
cache = Cache(home / "cache.sqlite")
cache.put("topics", "a", b"found")
os._exit(9)"""
    assert run(tmp_path, script).returncode == 9
    with Cache(home / "cache.sqlite") as cache:
        assert cache.get("topics", "a") == b"found"


def test_two_windows_share_the_cache(home):
    with Cache(home / "cache.sqlite") as one, Cache(home / "cache.sqlite") as other:
        one.put("topics", "a", b"1")
        other.put("topics", "b", b"2")
        assert (other.get("topics", "a"), one.get("topics", "b")) == (b"1", b"2")


def test_a_newer_cache_is_done_without_and_left_alone(home):
    with closing(sqlite3.connect(path := home / "cache.sqlite")) as database:
        database.execute("PRAGMA user_version = 2")
    before = path.read_bytes()
    with Cache(path) as cache:
        cache.put("topics", "a", b"1")
        assert cache.get("topics", "a") is None
    assert path.read_bytes() == before


def test_half_a_character_in_a_meaning_is_a_plain_failure():
    with pytest.raises(SaveError, match="not saved"):
        Wordbook().define("ash", "\ud83d")


def test_a_draft_nested_without_end_is_called_damaged(home):
    (home / "draft.json").write_text("[" * 100_000)
    with pytest.raises(UnreadableError, match="damaged"):
        Draft.load(home / "draft.json")


def test_a_file_that_vanishes_mid_run_stops_no_other(library, models):
    paths = [str(library / name) for name in ("a.txt", "unit 2/c.txt", "b.TXT")]
    checked = Workbench(None, 1, models).check_files(paths, Criteria())
    first = next(checked)
    shutil.rmtree(library / "unit 2")
    gone, last = checked
    assert first.verdict.estimate and last.verdict.estimate
    assert gone.verdict.status is Status.ERROR and "no such file" in gone.verdict.message


@pytest.mark.parametrize("jobs", [1, 2])
def test_missing_models_stop_a_run_with_a_plain_message(library, tmp_path, jobs):
    shutil.copy(MODELS / "manifest.json", tmp_path)
    paths = [str(library / "a.txt"), str(library / "b.TXT")]
    with pytest.raises(ModelError, match="Install ReadLevel again"):
        list(Workbench(None, jobs, Models(tmp_path)).check_files(paths, Criteria()))


def test_a_temporary_folder_may_have_any_name(tmp_path, monkeypatch):
    (folder := tmp_path / "José 李").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    assert Models().language_models.easy.surprisal(["the", "dog"]) > 0
    assert not list(folder.iterdir())


def test_no_room_in_the_temporary_folder_gets_a_plain_message(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    for name in ("PROGRAMDATA", "PUBLIC"):  # Which Windows would fall back on.
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(ModelError, match="temporary folder"):
        _ = Models().language_models


WORKERS = """
from types import SimpleNamespace as Stub

def read(content, *_):
    return os._exit(1) if content == b"fatal" else (None, "read")

# Each worker runs these lines too, and so starts with no console and no models to import.
sys.stderr = None
sys.modules["readlevel_gui.grading.shipped"] = Stub(Models=str)
sys.modules["readlevel_gui.workflows.check"] = Stub(Analysis=lambda *two: two, analyse_file=read)
from readlevel_gui.workflows import workers

if __name__ == "__main__":
    pool = workers.Workers(2, Stub(folder=""), lambda _: None)
    tasks = [workers.Task("", "", content, frozenset()) for content in (b"fatal", b"good")]
    done = [one for task in tasks for one in pool.add(task)] + list(pool.finished(leaving=0))
    print({task.content.decode(): found[1] for task, found in sorted(done)}, flush=True)
    os._exit(9)
"""


def test_workers_need_no_console_blame_only_a_fatal_file_and_end_with_readlevel(tmp_path):
    ended = run(tmp_path, WORKERS)
    assert ended.returncode == 9
    assert ended.stdout.strip() == str({"fatal": workers.CRASHED, "good": "read"})
