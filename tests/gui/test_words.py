import pypdfium2
import pytest
from PySide6.QtCore import QCoreApplication, QPoint, Qt
from PySide6.QtWidgets import QFileDialog, QInputDialog

from readlevel_gui.gui.handouts import dialog as handout_dialog
from readlevel_gui.gui.handouts.dialog import HandoutDialog
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.words.dialogs import DefinitionDialog, ListDialog
from readlevel_gui.reading.files import read_file
from readlevel_gui.storage.wordbook import Wordbook
from tests import texts


@pytest.fixture
def settle(wait):
    def settled(window):
        wait(lambda: window.check.verdict and not window.check.words.lane.is_busy)
        return window.check.words

    return settled


@pytest.fixture
def page(window, paste, settle):
    window.choices.set_reader(3)
    paste(f"🌋 {texts.VOLCANOES}")
    window.check.results.tabs.setCurrentWidget(window.check.words)
    return settle(window)


@pytest.fixture
def handout(window, page, wait):
    window.menus.actions["Print or save a handout"].trigger()
    dialog = window.findChild(HandoutDialog)
    wait(lambda: dialog.preview.pages)
    return dialog


def underlined(window):
    return {word.lower() for word in window.check.editor.marked(Look.TERM)}


def shown(window, kind):
    return next(dialog for dialog in window.findChildren(kind) if dialog.isVisible())


def type_list(window, button, typed):
    button.click()
    dialog = shown(window, ListDialog)
    dialog.list.setPlainText(typed)
    dialog.accept()


def test_hard_words_are_listed_and_underlined(window, page):
    assert {"magma", "builds up"} <= underlined(window)
    assert len(window.check.editor.marked(Look.TERM)) == len(page.list.lines)  # First uses only.
    assert "rock" not in underlined(window)
    assert page.list.lines[0].word == "magma"
    assert page.list.lines[0].definition == "melted rock (from the text)"
    assert page.list.lines[0].facts.startswith("topic word · 3 uses · Grade")
    page.list.setCurrentRow(0)
    editor = window.check.editor
    assert editor.details_at(editor.textCursor().position())[0].startswith("To teach: magma")


def test_ticking_a_word_teaches_it_and_keeps_her_place(window, page, settle, qtbot):
    page.list.setFocus()
    page.list.setCurrentRow(0)
    qtbot.keyClick(page.list, Qt.Key.Key_Space)
    settle(window)
    assert "magma" not in underlined(window)
    assert "with the taught word" in page.summary.text()
    assert page.list.hasFocus() and page.list.current_entry.term.word == "magma"
    qtbot.mouseClick(page.list.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(11, 13))
    settle(window)
    assert "magma" in underlined(window) and not Wordbook().read().groups[""].taught


def test_her_lists_and_definitions_are_there_next_time(window, page, settle, open_window):
    type_list(window, page.taught, "1. Eruptions\n2. lava")
    type_list(window, settle(window).add, "soda")
    settle(window).list.setCurrentRow(0)
    page.edit.click()
    dialog = shown(window, DefinitionDialog)
    dialog.definition.setText("an <i>effervescent</i> drink")
    assert "effervescent" in dialog.warning.text()
    dialog.accept()
    window.check.editor.document().setModified(False)
    window.close()

    again = open_window()
    again.check.open_text.start(texts.VOLCANOES)
    again.check.results.tabs.setCurrentWidget(again.check.words)
    first = settle(again).list.lines[0]
    assert (first.word, first.definition) == ("soda", "an <i>effervescent</i> drink (your own)")
    assert "soda" in underlined(again) and underlined(again).isdisjoint({"eruptions", "lava"})


def test_each_group_keeps_its_own_grade_and_taught_words(window, page, settle, monkeypatch):
    groups = window.header.groups
    for name, grade, word in (("Robins", 1, "magma"), ("R&B", 2, "lava")):
        monkeypatch.setattr(QInputDialog, "getText", lambda *_, name=name, **__: (name, True))
        groups.new.click()
        assert window.header.popup.isVisible()  # For its level.
        window.header.levels.buttons[grade].click()
        type_list(window, settle(window).taught, word)
    assert window.header.reader.text() == "R&&B · Grade 2"
    next(chip for chip in groups.names.buttons if chip.text() == "Robins").click()
    settle(window)
    assert window.header.reader.text() == "Robins · Grade 1"
    assert "lava" in underlined(window) and "magma" not in underlined(window)
    assert Wordbook().read().groups["R&B"].reader == 2


def test_a_list_that_cannot_be_saved_stays_open(window, page, home, message):
    (home / "words.sqlite").write_bytes(b"torn" * 100)
    type_list(window, page.taught, "lava")
    assert "damaged" in message()
    assert shown(window, ListDialog).list.toPlainText() == "lava"


def test_she_reviews_the_glossary_and_saves_the_handout(handout, wait, monkeypatch, tmp_path):
    options, before = handout.options, handout.preview.picture.pixmap().toImage()
    options.words.item(0).setCheckState(Qt.CheckState.Unchecked)
    options.words.setCurrentRow(1)
    options.edit.click()
    editing = shown(handout, DefinitionDialog)
    editing.definition.setText("red-hot rock")
    editing.accept()
    options.home_language.click()
    wait(lambda: handout.preview.picture.pixmap().toImage() != before)
    chosen = str(tmp_path / "for Monday"), "Word document (*.docx)"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: chosen)
    handout.save.click()
    wait(lambda: "Saved" in handout.status.text())
    glossary = read_file(tmp_path / "for Monday.docx").text.partition("A volcano is")[0]
    assert "red-hot rock" in glossary and "In my language" in glossary and "magma" not in glossary
    handout.reject()
    assert Wordbook().read().preferences["home_language"] == "yes"


def test_printing(handout, wait, monkeypatch, tmp_path):
    class ToFile:
        def __init__(self, printer, _parent):
            printer.setOutputFileName(str(tmp_path / "printed.pdf"))

        def exec(self):
            return True

    monkeypatch.setattr(handout_dialog, "QPrintDialog", ToFile)
    handout.options.copy.buttons[1].click()
    plugins = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])  # So that Qt does not look for real printers.
    handout.print.click()
    QCoreApplication.setLibraryPaths(plugins)
    wait(lambda: "Sent" in handout.status.text() and not handout.preview.lane.is_busy)
    pages = pypdfium2.PdfDocument(tmp_path / "printed.pdf")
    assert pages[0].get_textpage().get_text_bounded().startswith("Teacher copy")
    wait(lambda: handout.preview.pages == len(pages))


def test_a_handout_of_no_text_says_so(window, message):
    window.check.make_handout()
    assert "no text" in message()
    assert not window.findChild(HandoutDialog).print.isEnabled()
