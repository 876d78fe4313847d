import json
from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from readlevel_gui.errors import UnreadableError
from readlevel_gui.gui.handouts.dialog import HandoutDialog
from readlevel_gui.storage.drafts import Draft, draft_paths
from tests.rewriting.samples import ARTICLE, REWRITE

STORED = (Path(__file__).parents[1] / "stored" / "draft-2.json").read_text()


def choose(menu, title):
    menu.aboutToShow.emit()
    menus = [menu, *(action.menu() for action in menu.actions() if action.menu())]
    next(a for each in menus for a in each.actions() if a.text() == title).trigger()


@pytest.fixture
def bar(window, paste):
    """The original, a rewrite for the Robins, and an untouched version for grade 5."""
    window.choices.words.set_group("Robins", 2)
    paste(ARTICLE)
    bar = window.check.desk.versions
    assert not bar.isVisible()
    choose(bar.menu, "New version for Robins")
    window.check.editor.selectAll()
    paste(REWRITE)
    choose(bar.menu, "Grade 5")
    return bar


def test_each_version_has_its_own_text_and_readers(window, bar):
    editor, choices = window.check.editor, window.choices
    assert [bar.tabs.tabText(n) for n in range(3)] == ["Original", "Robins", "Grade 5"]
    assert (editor.toPlainText(), choices.reader, choices.words.group) == (ARTICLE, 5, "")
    bar.tabs.setCurrentIndex(1)
    assert (editor.toPlainText(), choices.reader, choices.words.group) == (REWRITE, 2, "Robins")
    assert window.isWindowModified()

    choose(bar.menu, "&Remove this version…")
    next(b for b in window.findChild(QMessageBox).buttons() if b.text() == "Remove").click()
    assert [version.name for version in window.check.open_text.versions] == ["Original", "Grade 5"]
    assert (editor.toPlainText(), bar.tabs.currentIndex()) == (ARTICLE, 0)


def test_they_are_drafted_saved_opened_and_printed(window, bar, wait, monkeypatch, tmp_path):
    text, path = window.check.open_text, tmp_path / "Volcano.versions"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path.with_suffix("")), ""))
    window.check.editor.clear()  # The other versions are still work to keep.
    window.check.editor.insertPlainText("x")
    window.check.editor.textCursor().deletePreviousChar()
    wanted = [ARTICLE, REWRITE, ""]
    wait(lambda: [[v.text for v in Draft.load(p).versions] for p in draft_paths()] == [wanted])
    assert text.save()
    text.start("Another text.")
    assert not bar.isVisible()
    window.open_path(path)
    wait(bar.isVisible)
    assert ([v.text for v in text.versions], text.current, text.original) == (wanted, 2, ARTICLE)

    printed = [(v.group, v.criteria.reader, v.source.text) for v in bar.for_handout()]
    assert printed == [("Original", None, ARTICLE), ("Robins", 2, REWRITE)]
    bar.print.click()
    dialog = window.findChild(HandoutDialog)
    wait(dialog.save.isEnabled)
    assert all(words in repr(dialog.sheet) for words in ("killing 57", "fifty-seven"))


def test_a_draft_of_the_second_format_brings_its_versions_back(home, open_window):
    (home / "drafts").mkdir()
    (home / "drafts" / "20261226-140500-00000000.json").write_text(STORED)
    window = open_window()
    window.check.desk.drafts.restore.click()
    assert (window.check.editor.toPlainText(), window.choices.reader) == ("Owls hunt at night.", 2)
    assert window.check.open_text.pinned == ("owl",)
    window.check.desk.versions.tabs.setCurrentIndex(0)
    assert window.check.editor.toPlainText() == "Owls are nocturnal hunters."


@pytest.mark.parametrize(
    "damage",
    [
        {"current": 2},
        {"current": "1"},
        {"versions": "ab"},
        {"versions": [{"name": "A", "grade": 99, "text": ""}] * 2},
        {"versions": [{"name": "A", "grade": 1, "text": ""}] * 2},
        {"pinned": [7]},
    ],
)
def test_a_damaged_file_is_refused(tmp_path, damage):
    (path := tmp_path / "a.versions").write_text(json.dumps(json.loads(STORED) | damage))
    with pytest.raises(UnreadableError, match="damaged"):
        Draft.load(path)
