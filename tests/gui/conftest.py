import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from readlevel_gui.grading.shipped import Models
from readlevel_gui.gui.window import MainWindow
from readlevel_gui.workflows import workbench


@pytest.fixture(scope="session")
def loaded_models():
    """One for each of a window's workers, so that they are loaded once for all the tests."""
    return [Models() for _ in range(6)]


@pytest.fixture
def open_window(qtbot, monkeypatch, loaded_models):
    windows, free = [], []

    def open_one():
        free[:] = loaded_models
        windows.append(MainWindow())
        windows[-1].show()
        windows[-1].activateWindow()
        qtbot.waitUntil(windows[-1].isActiveWindow)
        return windows[-1]

    monkeypatch.setattr(workbench, "Models", lambda: free.pop(0))
    monkeypatch.setattr(workbench, "default_workers", lambda: 1)
    yield open_one
    for window in windows:
        window.check.editor.document().setModified(False)
        window.close()
        window.deleteLater()


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def wait(qtbot):
    return lambda condition: qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)


@pytest.fixture
def paste(window, wait):
    def paste_and_wait(text):
        QApplication.clipboard().setText(text)
        window.check.editor.paste()
        wait(lambda: window.check.verdict)
        return window.check.verdict

    return paste_and_wait


@pytest.fixture
def choose_reader(window):
    def choose(name):
        window.header.reader.click()
        next(chip for chip in window.header.levels.buttons if chip.accessibleName() == name).click()
        assert not window.header.popup.isVisible()

    return choose


@pytest.fixture
def message(window, wait):
    """Waits for a message box, closes it, and gives its text."""

    def shown():
        return [box for box in window.findChildren(QMessageBox) if box.isVisible()]

    def read():
        wait(shown)
        box = shown()[0]
        box.accept()
        return f"{box.text()} {box.informativeText()}".strip()

    return read
