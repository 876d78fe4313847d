"""Which parts of a text are graded: what is left out, a booklet's passages, pages and pictures."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QMouseEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog

from readlevel_gui.gui.marks import Look
from readlevel_gui.reading import source as sources
from readlevel_gui.reading.blocks import Block, FileText, Role
from readlevel_gui.reading.blocks import Look as BlockLook
from readlevel_gui.reading.passages import Contents, Passage
from readlevel_gui.workflows.workbench import Workbench
from tests import texts

FIRST, SECOND = texts.EARLY_STORY.strip(), texts.BEAVERS.strip()
BOTH = f"{FIRST}\n\n{SECOND}"
SPANS = (0, len(FIRST)), (len(FIRST) + 2, len(BOTH))


@pytest.fixture
def tab(window):
    return window.check


@pytest.fixture
def words(tab, wait):
    def counted_once_checked():
        wait(lambda: tab.verdict)
        return tab.verdict.words

    return counted_once_checked


@pytest.fixture
def open_read(window, wait, monkeypatch, tmp_path):
    def open_file(read):
        monkeypatch.setattr(Workbench, "read", lambda *_: read)
        window.open_path(tmp_path / "lesson.pdf")
        wait(lambda: window.check.verdict)

    return open_file


def pick(button, start):
    button.menu().aboutToShow.emit()
    next(action for action in button.menu().actions() if start in action.text()).trigger()


def point_at(widget, place):
    """Qt's own mouseMove goes to whichever window an earlier test left under the pointer."""
    none, moved = Qt.MouseButton.NoButton, QMouseEvent.Type.MouseMove
    how = (place, widget.mapToGlobal(place), none, none, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, QMouseEvent(moved, *how))


def select(editor, text):
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    assert editor.find(text)


def test_parts_are_put_back_and_left_out_and_stay_so_through_edits(
    window, tab, paste, words, qtbot, monkeypatch, tmp_path
):
    editor, bar = tab.editor, tab.pane.passage
    before = paste(texts.WORKSHEET).words
    assert " questions" in bar.left_out.text()
    pick(bar.put_back, "questions")
    with_questions = words()
    assert with_questions > before and "question" not in bar.left_out.text()

    select(editor, "honeybee")
    editor.insertPlainText("🐝 honeybee")
    select(editor, "She does it with a dance.")
    tab.pane.toggle_part.click()
    assert words() == with_questions - 6
    select(editor, "honeybee")
    editor.insertPlainText("small honeybee")
    assert words() == with_questions - 5
    assert "She does it with a dance." in editor.marked(Look.LEFT_OUT)

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "a.txt"), ""))
    window.menus.actions["Save"].trigger()
    assert (tmp_path / "a.txt").read_text("utf-8") == editor.toPlainText()

    select(editor, "with a dance")
    point_at(editor.viewport(), editor.cursorRect().center())
    assert editor.put_back.isVisible()
    qtbot.mouseClick(editor.put_back, Qt.MouseButton.LeftButton)
    assert words() == with_questions + 1


def test_a_copy_keeps_the_lines_of_a_questions_options(tab, paste):
    paste(f"🐝 {texts.WORKSHEET}")
    cursor = tab.editor.textCursor()
    cursor.setPosition(30, QTextCursor.MoveMode.KeepAnchor)
    tab.editor.setTextCursor(cursor)
    tab.editor.copy()
    assert "\nA. To keep warm\nB. " in QApplication.clipboard().text()


def test_a_selection_is_graded_without_the_dimmed_parts_in_it(tab, open_read, wait):
    caption = Block(*SPANS[0], BlockLook(role=Role.CAPTION))
    open_read(FileText(f"{BOTH}\n\nThe end.", blocks=(caption, Block(*SPANS[1]))))
    for end, words in ((len(BOTH), tab.verdict.words - 2), (len(FIRST), 97)):
        cursor = tab.editor.textCursor()
        cursor.setPosition(0)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        tab.editor.setTextCursor(cursor)
        wait(lambda: tab.selection_verdict)
        assert tab.selection_verdict.words == words


def test_she_chooses_one_passage_of_a_booklet(tab, paste, words, monkeypatch):
    passages = tuple(Passage(*span, title) for span, title in zip(SPANS, "AB", strict=True))
    monkeypatch.setattr(sources, "find_passages", lambda *_: Contents(passages=passages))
    whole, button = paste(BOTH), tab.pane.passage.passages
    assert button.text() == "All 2 passages"
    pick(button, ": B (")
    assert words() == whole.passages[1].words and button.text() == "Passage 2 of 2"
    assert tab.editor.textCursor().position() == SPANS[1][0]
    button.menu().aboutToShow.emit()
    assert "Not graded" not in button.menu().actions()[0].text()
    pick(button, "All of them")
    assert words() == whole.words


def test_she_chooses_pages(tab, open_read, words, message, monkeypatch):
    open_read(FileText(BOTH, blocks=tuple(Block(*s, page=n) for n, s in enumerate(SPANS, 1))))
    whole, button = words(), tab.pane.passage.pages
    typed = iter(("one", "1", "9", ""))
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: (next(typed), True))
    button.click()
    assert "not a page" in message()
    button.click()
    assert words() == 97 and button.text() == "Pages 1"
    button.click()
    assert not words() and "no text on those pages" in tab.results.summary.message.text()
    button.click()
    assert words() == whole


def test_a_booklets_controls_do_not_widen_the_window(window, tab, open_read, paste, monkeypatch):
    paste(BOTH)
    tab.editor.document().setModified(False)
    plain = window.minimumSizeHint().width()
    passages = tuple(Passage(*span, title) for span, title in zip(SPANS, "AB", strict=True))
    monkeypatch.setattr(sources, "find_passages", lambda *_: Contents(passages=passages))
    tab.open_text.start()
    open_read(FileText(BOTH, blocks=tuple(Block(*s, page=n) for n, s in enumerate(SPANS, 1))))
    QApplication.processEvents()
    assert tab.pane.passage.passages.isVisible() and tab.pane.passage.pages.isVisible()
    assert window.minimumSizeHint().width() == plain


def test_a_warning_goes_with_its_text_and_comes_back_with_undo(tab, open_read, paste, words):
    open_read(FileText(FIRST, "Page 2 is a scan.", (Block(0, len(FIRST), page=1),)))
    notice = tab.results.summary.message
    assert "scan" in notice.text()
    tab.editor.selectAll()
    paste(SECOND)
    assert not notice.isVisible()
    tab.editor.undo()
    assert words() == 97 and "scan" in notice.text()
    tab.editor.selectAll()
    tab.editor.insertPlainText("Otters swim.")
    assert words() == 2 and "scan" not in notice.text()


def test_a_pasted_picture_is_read_and_its_doubtful_words_are_marked(tab, words, monkeypatch):
    start = SECOND.index("water")

    def read_picture(_bench, png, _progress):
        assert QImage.fromData(png).width() == 40
        doubtful = ((start, start + 5),)
        return FileText(SECOND, "It was read from a picture.", (), doubtful, from_picture=True)

    monkeypatch.setattr(Workbench, "read_picture", read_picture)
    picture = QImage(40, 20, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    QApplication.clipboard().setImage(picture)
    tab.pane.welcome.paste.click()
    assert words() and "picture" in tab.results.summary.message.text()
    assert tab.editor.marked(Look.DOUBT) == ["water"] and tab.editor.document().isModified()
    tab.pane.passage.next_doubtful.click()
    assert tab.editor.textCursor().position() == start
    QApplication.clipboard().clear()
