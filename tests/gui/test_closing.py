"""Closing the window at a later step of a job stops it, and harms nothing."""

from threading import Event

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from readlevel_gui.errors import Cancelled
from readlevel_gui.gui.handouts import dialog as handouts
from readlevel_gui.workflows.profiles.labelling import Labelling
from readlevel_gui.workflows.workbench import Workbench
from tests import texts
from tests.levelled import levelled_folder


@pytest.fixture
def close_during(window, wait, monkeypatch):
    def close(owner, name, start):
        """The work is replaced by one that goes on until it is cancelled, or for 30 seconds."""
        started, cancelled = Event(), Event()

        def endless(*arguments, **_):
            started.set()
            try:
                for _ in range(3000):
                    arguments[-1](0.5)
                    cancelled.wait(0.01)
            except Cancelled:
                cancelled.set()
                raise

        monkeypatch.setattr(owner, name, endless)
        start()
        wait(started.is_set)
        window.check.editor.document().setModified(False)
        assert window.close() and cancelled.is_set()
        QApplication.processEvents()
        assert not [shown for shown in QApplication.topLevelWidgets() if shown.isVisible()]

    return close


def test_searching(window, close_during, library):
    window.open_path(library)
    close_during(Workbench, "search", lambda: window.folder.filters.query.setText("dams"))


def test_training(window, close_during, wait, tmp_path):
    window.retrain.open_folder(levelled_folder(tmp_path / "Colours"))
    wait(window.retrain.review.levels.topLevelItemCount)
    close_during(Labelling, "train", window.retrain.review.train.click)
    assert not window.choices.profiles.names()


def test_looking_for_offers(window, close_during, paste):
    window.choices.set_reader(1)
    paste(texts.TANGLED_PUPPIES + "\n\nThe end.")
    close_during(Workbench, "offers", window.check.editor.go_to_hard_sentence)


def test_saving_a_handout(window, close_during, paste, wait, monkeypatch, tmp_path):
    paste(texts.BEAVERS)
    window.check.make_handout()
    dialog = window.findChild(handouts.HandoutDialog)
    wait(dialog.save.isEnabled)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.pdf"), ""))
    close_during(handouts, "save_sheet", dialog.save.click)
