"""The window, when its data folder is broken or it is closed in the middle of work."""

import threading

import pytest
from PySide6.QtWidgets import QApplication

from readlevel_gui.errors import Cancelled
from readlevel_gui.workflows import workers
from tests import texts
from tests.levelled import levelled_folder

STORED = ("settings.json", "profiles.sqlite", "words.sqlite", "cache.sqlite", "drafts/1.json")


def verdict_in(window, wait):
    QApplication.clipboard().setText(texts.BEAVERS)
    window.check.editor.paste()
    wait(lambda: window.check.verdict)
    return window.check.verdict


def test_with_every_stored_file_damaged_it_grades_and_harms_none(open_window, home, wait):
    (home / "drafts").mkdir()
    for name in STORED:
        (home / name).write_bytes(b"torn" * 100)
    assert verdict_in(open_window(), wait).estimate
    for name in ("profiles.sqlite", "words.sqlite", "drafts/1.json"):
        assert (home / name).read_bytes() == b"torn" * 100


def test_with_no_data_folder_it_grades(open_window, home, wait, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("READLEVEL_HOME", str(home / "file/ReadLevel"))
    assert verdict_in(open_window(), wait).estimate


JOBS = {
    "a folder": lambda window, folder: window.folder.open_folder(folder),
    "retraining": lambda window, folder: window.retrain.open_folder(folder),
    "a comparison": lambda window, folder: window.compare.folder.compare(folder),
    "a handout": lambda window, _: (
        window.check.open_text.start(texts.ESSAY),
        window.check.make_handout(),
    ),
}


@pytest.mark.parametrize("kind", JOBS)
def test_closing_stops_each_kind_of_job(window, wait, monkeypatch, tmp_path, kind):
    started, stopped = threading.Event(), threading.Event()

    def endless(*arguments):
        progress = next(filter(callable, arguments))
        started.set()
        with pytest.raises(Cancelled):
            while not stopped.wait(0.01):
                progress(0)
        stopped.set()
        raise Cancelled

    monkeypatch.setattr(workers, "analyse_file", endless)
    monkeypatch.setattr("readlevel_gui.gui.handouts.dialog.gather", endless)
    JOBS[kind](window, levelled_folder(tmp_path))
    wait(started.is_set)
    assert window.close() and stopped.is_set()
    assert not any(thread.name.startswith("ThreadPool") for thread in threading.enumerate())
