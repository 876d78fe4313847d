"""Pictures in a folder, and opened in the window."""

import json
import multiprocessing
import shutil

import pytest
from PIL import Image

from readlevel_gui.cli import main
from readlevel_gui.errors import Cancelled, UnreadableError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.reading.pictures import NO_TEXT
from readlevel_gui.workflows import opening, workbench
from readlevel_gui.workflows.labelled_folder import read_labelled_folder
from readlevel_gui.workflows.workbench import Workbench
from tests import texts
from tests.reading.pictures import OTTERS, printed, saved

PASSED_OVER = "Passed over 1 picture with no text and 1 picture that could not be opened."


@pytest.fixture
def bench(home, models, monkeypatch):
    monkeypatch.setattr(workbench, "Models", lambda: models)
    monkeypatch.setattr(workbench, "default_workers", lambda: 1)
    return Workbench(home / "cache.sqlite")


@pytest.fixture
def folder(tmp_path):
    (level := tmp_path / "texts" / "Red").mkdir(parents=True)
    Image.new("RGB", (40, 30), "skyblue").save(level / "beach.JPG", "JPEG")
    (level / "cut.png").write_bytes(b"\x89PNG")
    (level / "story.txt").write_text(texts.STORY, "utf-8")
    return level


@pytest.mark.parametrize("command", [["check"], ["find", "the"], ["phonics", "--taught", "blends"]])
def test_a_command_passes_over_a_folders_pictures_and_counts_them(bench, folder, capsys, command):
    assert main([command[0], str(folder), *command[1:], "--format", "json"]) == 0
    output, errors = capsys.readouterr()
    assert "beach" not in output and "cut.png" not in output
    assert PASSED_OVER in errors


def test_a_picture_named_by_itself_is_declined(bench, folder, capsys):
    assert main(["check", str(folder / "beach.JPG"), "--format", "json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["status"], found["message"]) == ("declined", NO_TEXT)


def test_pictures_with_no_text_are_no_part_of_a_labelled_folder(bench, folder):
    shutil.move(folder / "beach.JPG", folder.parent)
    found = read_labelled_folder(bench, str(folder.parent))
    assert (len(found.texts), found.skipped, found.passed_over.line()) == (1, (), PASSED_OVER)


def test_an_unordered_scan_takes_the_documents_first(bench, folder):
    checked = bench.check_files(bench.list_documents(str(folder)), Criteria(), ordered=False)
    assert next(checked).path.endswith("story.txt")
    checked.close()


def test_a_pasted_picture_is_read_apart_and_only_once(bench, monkeypatch):
    monkeypatch.delattr(opening, "read_content")  # Nothing is read in this process.
    found = bench.read_picture(saved(printed()))
    assert found.text == OTTERS
    monkeypatch.delattr(opening, "multiprocessing")
    assert bench.read_picture(saved(printed())) == found


@pytest.mark.parametrize("ending", [UnreadableError, Cancelled])
def test_a_crash_or_a_cancel_ends_only_the_reader(bench, ending):
    others = set(multiprocessing.active_children())

    def interrupt(_share):
        if ending is Cancelled:
            raise Cancelled
        for reader in set(multiprocessing.active_children()) - others:
            reader.kill()

    with pytest.raises(ending, match=None if ending is Cancelled else "stopped ReadLevel's reader"):
        bench.read_picture(saved(printed()), interrupt)
    assert set(multiprocessing.active_children()) <= others
