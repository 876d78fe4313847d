"""Opening and saving lose nothing."""

from threading import Event

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from readlevel_gui.workflows.workbench import Workbench
from tests import texts


@pytest.fixture
def opened(window, wait, tmp_path):
    def open_and_edit(text):
        path = tmp_path / "notes.txt"
        path.write_text(text, "utf-8")
        window.open_path(path)
        wait(lambda: window.check.open_text.path)
        window.check.editor.insertPlainText("Mine. ")
        return path

    return open_and_edit


def press_soon(title):
    def press():
        box = QApplication.activeModalWidget()
        next(button for button in box.buttons() if title in button.text()).click()

    QTimer.singleShot(0, press)


def test_save_asks_before_it_replaces_another_programs_changes(window, opened, monkeypatch):
    path, save = opened("Otters swim."), window.check.open_text.save
    assert save() and save() and path.read_text() == "Mine. Otters swim."
    path.write_text("Theirs.")
    press_soon("Cancel")
    assert not save() and path.read_text() == "Theirs."
    press_soon("Replace")
    assert save() and path.read_text() == "Mine. Otters swim."
    path.write_text("Theirs again.")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *asked: (asked[2], ""))
    press_soon("copy")
    assert save() and path.read_text() == "Theirs again."
    assert path.with_name("notes (copy).txt").read_text() == "Mine. Otters swim."


def test_a_garbled_text_is_not_saved_over_its_file(window, opened, message, monkeypatch):
    garbled = "Itâ€™s a dam. Itâ€™s a lodge. The beaverâ€™s home is warm."
    path, save = opened(garbled), window.check.open_text.save
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    assert not save() and "garbled" in message()
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *asked: (asked[2], ""))
    assert save() and path.read_text("utf-8") == garbled
    assert window.check.open_text.name == "notes (copy).txt"


def test_a_slow_file_shows_progress_and_can_be_cancelled(
    window, paste, wait, monkeypatch, tmp_path
):
    stopped = Event()

    def endless(_bench, _path, progress):
        try:
            while not stopped.wait(0.01):
                progress(0.4)
        finally:
            stopped.set()

    paste(texts.BEAVERS)
    pane = window.check.pane
    monkeypatch.setattr(Workbench, "read", endless)
    window.tabs.setCurrentWidget(window.folder)
    window.open_path(tmp_path / "book.pdf")
    wait(lambda: pane.opening.isVisible() and pane.progress.value() == 40)
    assert "book.pdf" in pane.opening.text()
    pane.cancel.click()
    wait(stopped.is_set)
    assert not pane.opening.isVisible() and window.check.editor.toPlainText() == texts.BEAVERS


def test_a_long_check_can_be_cancelled_and_started_again(window, wait, monkeypatch):
    def endless(_bench, _text, _criteria, progress):
        while True:
            progress(0.5)
            Event().wait(0.01)

    results = window.check.results
    monkeypatch.setattr(Workbench, "check_text", endless)
    monkeypatch.setattr(Workbench, "warm_up", lambda *_: None)
    window.check.open_text.start(texts.ESSAY * 20)
    for _ in range(2):
        wait(results.cancel.isVisible)
        results.cancel.click()
        assert results.doing.text() == "Not checked"
        results.again.click()
