import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from tests import texts

CONTROL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier
LONG = (
    "The river flooded the <b>lower</b> fields after three weeks of heavy rain, and the worried "
    "farmers moved their sheep to higher ground behind the village."
)
TEXT = f"🙂👩‍🏫 {texts.BEAVERS.strip()} {LONG} Then it was dry."
SPLIT = TEXT.replace(", and the worried", ". The worried")


@pytest.fixture
def desk(window, paste, wait, qtbot):
    """With the long sentence chosen from the list of the hardest."""
    window.choices.set_reader(2)
    paste(TEXT)
    hardest = window.check.results.hardest
    place = hardest.visualItemRect(hardest.item(0)).center()
    qtbot.mouseClick(hardest.viewport(), Qt.MouseButton.LeftButton, pos=place)
    wait(lambda: window.check.desk.offers)
    return window.check.desk


def test_one_click_applies_an_offer_and_one_undo_takes_it_back(window, desk, qtbot):
    editor, card = window.check.editor, desk.offer_list.cards[0]
    assert card.isVisible()
    assert card.title.text() == "Split at “and”"
    assert "→" in card.effect.text()
    assert "&lt;b&gt;lower" in card.preview.text()
    assert editor.toPlainText() == TEXT
    card.button.click()
    assert editor.toPlainText() == SPLIT
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Z, CONTROL)
    assert editor.toPlainText() == TEXT


def test_the_keyboard_reaches_an_offer(window, desk, qtbot, wait):
    editor = window.check.editor
    editor.setFocus()
    editor.moveCursor(QTextCursor.MoveOperation.End)
    assert not desk.offer_list.isVisible()
    assert "F8" in desk.hint.text()
    qtbot.keyClick(editor, Qt.Key.Key_F8, Qt.KeyboardModifier.ShiftModifier)
    wait(lambda: desk.offers)
    qtbot.keyClick(editor, Qt.Key.Key_1, ALT)
    wait(lambda: editor.toPlainText() == SPLIT)
    qtbot.keyClick(editor, Qt.Key.Key_1, ALT)
    assert editor.toPlainText() == SPLIT


def test_an_offer_is_never_applied_to_a_changed_text(window, desk, qtbot):
    editor, offer = window.check.editor, desk.offers[0]
    qtbot.keyClicks(editor, "So ")
    typed = editor.toPlainText()
    desk.offer_list.cards[0].button.click()
    editor.make_edits(TEXT, offer.edits, offer.start)
    assert editor.toPlainText() == typed


def test_a_sentence_with_no_offer_says_what_to_look_at(window, paste, wait):
    window.choices.set_reader(1)
    paste(f"Chlorophyll fluorescence quantifies photosynthetic efficiency. {texts.BEAVERS}")
    window.check.editor.go_to(0)
    advice = window.check.desk.offer_list.advice
    wait(advice.isVisible)
    assert "rare words" in advice.text()


def test_the_original_stands_beside_the_rewrite(window, paste, wait):
    window.choices.set_reader(4)
    paste(texts.ESSAY)
    editor, comparison = window.check.editor, window.check.desk.comparison
    window.menus.actions["Show or hide the original"].trigger()
    wait(comparison.way.isEnabled)
    assert comparison.way.text().endswith("grades to go to reach Grade 4.")
    before = comparison.original_heading.text()
    editor.selectAll()
    paste(texts.EARLY_STORY)
    assert comparison.original.isVisible()
    assert comparison.original.toPlainText() == texts.ESSAY
    assert comparison.original_heading.text() == before
    headline = window.check.results.summary.headline.text()
    assert comparison.rewrite_heading.text().startswith(f"Your rewrite: {headline},")
    assert comparison.way.text().endswith("so far. It is within reach of your Grade 4 readers.")


def test_a_new_paste_is_a_new_original(window, paste):
    paste(texts.ESSAY)
    window.check.editor.selectAll()
    paste(texts.BEAVERS)
    paste(texts.VOLCANOES)
    window.check.desk.compare.click()
    assert window.check.desk.comparison.original.toPlainText() == texts.BEAVERS


def test_copying_gives_plain_paragraphs_and_pastes_back_as_it_was(window, paste, qtbot):
    wrapped = texts.BEAVERS.strip().replace(" tree ", " tree\n").replace(" pond the", " pond\nthe")
    paste(wrapped)
    editor, clipboard = window.check.editor, QApplication.clipboard()
    window.check.desk.copy.click()
    assert clipboard.text() == texts.BEAVERS.strip()
    editor.selectAll()
    editor.cut()
    assert clipboard.text() == texts.BEAVERS.strip()
    assert not clipboard.mimeData().hasHtml()
    editor.paste()
    assert editor.toPlainText() == wrapped


def test_she_can_copy_from_the_original(window, paste, qtbot):
    paste(texts.BEAVERS)
    window.check.desk.compare.click()
    original = window.check.desk.comparison.original
    original.setFocus()
    original.selectAll()
    QApplication.clipboard().clear()
    qtbot.keyClick(window.windowHandle(), Qt.Key.Key_C, CONTROL)
    assert QApplication.clipboard().text() == texts.BEAVERS


def test_the_offers_do_not_cover_their_sentence(window, paste, qtbot, wait):
    window.choices.set_reader(4)
    verdict, editor = (
        paste("We sat down.\n\n" * 40 + LONG + "\n\nWe sat down." * 9),
        window.check.editor,
    )
    (hard,) = [sentence for sentence in verdict.sentences if sentence.hard]
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    cursor = editor.textCursor()
    cursor.setPosition(hard.start)
    editor.setTextCursor(cursor)  # On the lowest line in view.
    wait(lambda: window.check.desk.offers)
    qtbot.wait(50)
    for place in (hard.start, hard.end):
        cursor.setPosition(place)
        assert editor.viewport().rect().contains(editor.cursorRect(cursor))
