import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from readlevel_gui.gui.rewriting import drafts
from readlevel_gui.storage.drafts import Draft, draft_paths

STORED = (Path(__file__).parents[1] / "stored" / "draft-1.json").read_text()
# Types, waits for the draft, types on, and dies halfway through saving the next one.
CRASH = """
import os
from PySide6.QtWidgets import QApplication
from readlevel_gui.gui import jobs
from readlevel_gui.gui.window import MainWindow
from readlevel_gui.storage.drafts import draft_paths

jobs.Worker.submit = lambda *_: None
application, window = QApplication([]), MainWindow()
window.check.open_text.start("Owls hunt.", "Owls")
window.check.editor.insertPlainText("Barn ")
while not draft_paths():
    application.processEvents()
os.fsync = lambda _: os._exit(9)
window.check.editor.insertPlainText("and snowy ")
application.exec()
"""


@pytest.fixture(autouse=True)
def quick_saves(monkeypatch):
    monkeypatch.setattr(drafts, "_SAVE_MS", 10)


@pytest.fixture
def left_behind(home):
    path = home / "drafts" / "20260302-140500-00000000.json"
    path.parent.mkdir()
    path.write_text(STORED)
    return path


def kept():
    return sorted(Draft.load(path).text for path in draft_paths())


def answer(monkeypatch, button):
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton[button])


def test_a_draft_survives_a_crash_and_is_offered(open_window):
    assert subprocess.run([sys.executable, "-c", CRASH], timeout=120).returncode == 9
    tab = open_window().check
    assert "“Owls”" in tab.desk.drafts.text()
    assert tab.editor.toPlainText() == ""
    tab.desk.drafts.restore.click()
    assert (tab.editor.toPlainText(), tab.open_text.original) == ("Barn Owls hunt.", "Owls hunt.")
    assert tab.editor.document().isModified()
    assert not tab.desk.drafts.isVisible()
    assert kept() == ["Barn Owls hunt."]


def test_the_first_format_is_restored(left_behind, open_window):
    tab = open_window().check
    tab.desk.drafts.restore.click()
    assert tab.editor.toPlainText() == "Owls hunt at night. They sleep by day. 🦉"
    assert (tab.open_text.name, tab.open_text.path) == ("Owls.docx", None)


def test_saving_or_closing_leaves_no_draft(window, wait, monkeypatch, tmp_path, home):
    window.check.editor.insertPlainText("Otters swim.")
    wait(kept)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.txt"), ""))
    window.menus.actions["Save"].trigger()
    wait(lambda: not kept())
    window.check.editor.insertPlainText(" They dive.")
    wait(kept)
    answer(monkeypatch, "Discard")
    assert window.close()
    assert list((home / "drafts").iterdir()) == []


def test_two_windows_keep_their_own_drafts(window, open_window, wait, monkeypatch):
    window.check.editor.insertPlainText("First.")
    wait(kept)
    other = open_window()
    assert not other.check.desk.drafts.isVisible()
    other.check.editor.insertPlainText("Second.")
    wait(lambda: kept() == ["First.", "Second."])
    answer(monkeypatch, "Discard")
    assert other.close()
    assert kept() == ["First."]


def test_a_draft_is_offered_until_she_deletes_it(left_behind, open_window, monkeypatch):
    first, second = (open_window().check.desk.drafts for _ in range(2))
    assert first.isVisible()
    assert not second.isVisible()
    first.later.click()
    third = open_window().check.desk.drafts
    answer(monkeypatch, "Cancel")
    third.delete.click()
    assert left_behind.exists()
    answer(monkeypatch, "Yes")
    third.delete.click()
    assert not left_behind.exists()


@pytest.mark.parametrize("owner", ["", "1\ninit\nanother-name-of-this-computer\n"])
def test_a_lock_that_no_process_holds_keeps_nothing_from_her(left_behind, open_window, owner):
    left_behind.with_suffix(".lock").write_text(owner)
    assert open_window().check.desk.drafts.restore.isVisible()


def test_restoring_does_not_cost_her_the_open_text(left_behind, open_window, monkeypatch):
    tab = open_window().check
    tab.editor.insertPlainText("New work.")
    answer(monkeypatch, "Cancel")
    tab.desk.drafts.restore.click()
    assert tab.editor.toPlainText() == "New work."
    assert tab.desk.drafts.restore.isVisible()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (STORED.replace('version": 1', 'version": 99'), "newer ReadLevel"),
        (STORED[:60], "damaged"),
        (STORED.replace('"Owls.docx"', "7"), "damaged"),
        ("[]", "damaged"),
    ],
)
def test_a_draft_that_cannot_be_read_is_left_as_it_is(left_behind, open_window, content, cause):
    left_behind.write_text(content)
    window = open_window()
    assert cause in window.check.desk.drafts.text()
    assert not window.check.desk.drafts.restore.isVisible()
    assert window.close()
    assert left_behind.read_text() == content


def test_a_full_disk_is_reported_and_keeps_the_last_draft(window, wait, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    editor, banner = window.check.editor, window.check.desk.drafts
    editor.insertPlainText("Otters swim.")
    wait(kept)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        editor.insertPlainText(" They dive.")
        wait(banner.isVisible)
    assert "No space" in banner.text()
    assert kept() == ["Otters swim."]
    editor.insertPlainText(" Yes.")
    wait(banner.isHidden)
    assert kept() == ["Otters swim. They dive. Yes."]


def test_a_data_folder_that_cannot_be_written_is_reported(home, open_window, wait):
    (home / "drafts").write_text("A file where the folder should be.")
    tab = open_window().check
    tab.editor.insertPlainText("Otters swim.")
    wait(tab.desk.drafts.isVisible)
    assert "save your text often" in tab.desk.drafts.text()
