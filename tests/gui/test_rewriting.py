import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QInputDialog

from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.rewriting.model_dialog import ModelDialog
from readlevel_gui.rewriting.edits import edited
from tests import texts
from tests.chat_server import MODEL
from tests.rewriting.samples import ARTICLE, REWRITE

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
    wait(lambda: window.check.desk.offer_list.offers)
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
    wait(lambda: LONG in editor.marked(Look.OFFER))
    qtbot.keyClick(editor, Qt.Key.Key_F8, Qt.KeyboardModifier.ShiftModifier)
    wait(lambda: desk.offer_list.offers)
    window.menus.actions["Go to the sentence's offers"].trigger()
    assert QApplication.focusWidget() is desk.offer_list.cards[0].button
    qtbot.keyClick(editor, Qt.Key.Key_1, ALT)
    wait(lambda: editor.toPlainText() == SPLIT)
    qtbot.keyClick(editor, Qt.Key.Key_1, ALT)
    assert editor.toPlainText() == SPLIT


def test_an_offer_is_never_applied_to_a_changed_text(window, desk, qtbot):
    editor, offer = window.check.editor, desk.offer_list.offers[0]
    qtbot.keyClicks(editor, "So ")
    typed = editor.toPlainText()
    desk.offer_list.cards[0].button.click()
    editor.make_edits(TEXT, offer.edits, offer.start)
    assert editor.toPlainText() == typed


def test_a_sentence_with_no_offer_says_what_to_look_at(window, paste, wait):
    window.choices.set_reader(1)
    paste(f"Stochastic perturbations attenuate bioluminescent oscillations. {texts.BEAVERS}")
    window.check.editor.go_to(0)
    advice = window.check.desk.offer_list.advice
    wait(advice.isVisible)
    assert "rare words" in advice.text()
    wait(lambda: advice.visibleRegion().boundingRect() == advice.rect())


FAULTY = REWRITE.replace("fifty-seven", "75").replace("is still active", "is not active")


def test_a_rewrite_pasted_over_its_article_is_checked_against_it(window, paste, wait, qtbot):
    window.choices.set_reader(2)
    paste(ARTICLE)
    editor, desk = window.check.editor, window.check.desk
    both, concerns = desk.comparison, desk.concerns
    assert not concerns.isVisible()
    editor.selectAll()
    paste(FAULTY)
    wait(concerns.rows.isVisible)
    assert both.original.isVisible() and both.original.toPlainText() == ARTICLE
    assert both.way.text().endswith("to go to reach Grade 2.")
    assert [concern.kind for concern in concerns.shown] == ["negation", "number"]
    assert concerns.checked.isVisible()

    place = concerns.rows.visualItemRect(concerns.rows.topLevelItem(1)).center()
    qtbot.mouseClick(concerns.rows.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert editor.marked(Look.FOCUS) == ["It killed 75 people."]
    assert "killing 57 people" in both.original.marked(Look.FOCUS)[0]
    concerns.follow_up.click()
    assert "“75”" in QApplication.clipboard().text()

    concerns.dismiss.click()
    assert concerns.count.text() == "1 thing to look at"
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    editor.find("not active")
    qtbot.keyClicks(editor, "active")
    wait(lambda: not concerns.shown)
    concerns.restore.click()
    assert [concern.kind for concern in concerns.shown] == ["number"]


def test_another_text_is_a_new_original_until_the_paste_is_undone(window, paste, wait):
    paste(ARTICLE)
    editor, text = window.check.editor, window.check.open_text
    editor.selectAll()
    paste(texts.BEAVERS)
    assert text.original == texts.BEAVERS and not window.check.desk.comparison.is_open
    editor.undo()
    wait(lambda: text.original == ARTICLE)


@pytest.fixture
def easier(window, paste):
    window.choices.set_reader(3)
    paste(ARTICLE)
    return window.check.desk.easier


def test_make_it_easier_asks_for_readers_and_one_undo_takes_all_back(window, paste, wait):
    paste(ARTICLE)
    editor, easier = window.check.editor, window.check.desk.easier
    window.menus.actions["Make it easier"].trigger()
    assert window.header.popup.isVisible()
    window.header.popup.hide()
    window.choices.set_reader(3)
    wait(lambda: len(easier.review.pending) > 1)
    assert "falls short" in easier.notice.text() and editor.toPlainText() == ARTICLE
    wanted = edited(ARTICLE, [change.edit for change in easier.review.pending])
    easier.review.accept_all.click()
    assert editor.toPlainText() == wanted and not easier.review.isVisible()
    editor.undo()
    assert editor.toPlainText() == ARTICLE


def test_a_selection_and_a_pinned_word(window, easier, wait, monkeypatch):
    editor = window.check.editor
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    editor.find("Approximately")
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, text: (text, True))
    window.menus.actions["Words to keep"].trigger()
    editor.moveCursor(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
    window.check.desk.make_easier()
    wait(lambda: easier.review.pending)
    (change,) = easier.review.pending
    assert change.edit.start == ARTICLE.index("Approximately")
    assert change.edit.new.startswith("Approximately")


def test_the_chatbot_round_trip_one_change_at_a_time(window, easier, wait):
    editor, review, clipboard = window.check.editor, easier.review, QApplication.clipboard()
    window.check.desk.chatbot.click()
    wait(lambda: easier.step.text() == "Paste the answer")
    assert clipboard.text().startswith("Rewrite") and ARTICLE.strip() in clipboard.text()
    clipboard.setText(REWRITE.replace("fifty-seven", "75"))
    easier.step.click()
    wait(lambda: review.pending)
    assert "“75”" in review.warning.text()
    assert easier.step.text() == "Copy follow-up"
    (faulty,) = editor.marked(Look.FOCUS)
    review.reject.click()
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    editor.insertPlainText("🌋 Volcano\n\n")
    editor.find("Idaho")
    editor.insertPlainText("Utah")  # The change to that sentence no longer applies.
    while review.pending:
        review.accept.click()
    kept = ARTICLE.split("\n\n")[2].partition(" Farmers")[0].replace("Idaho", "Utah")
    wanted = re.sub("In May.*forest\\. (?=Not)", f"{faulty} ", REWRITE)
    assert editor.toPlainText() == "🌋 Volcano\n\n" + re.sub("Ash.*Montana.", kept, wanted)


def test_a_model_is_off_until_turned_on_and_never_blocks_a_check(window, easier, chat_server, wait):
    window.menus.actions["Use a model on this computer"].trigger()
    dialog = window.findChild(ModelDialog)
    assert not dialog.look.isEnabled()
    dialog.is_on.click()
    dialog.address.setEditText("http://example.invalid/v1")
    dialog.look.click()
    assert "only to this computer" in dialog.notice.text()
    dialog.address.setEditText(chat_server.url)
    dialog.look.click()
    wait(lambda: dialog.model.currentText() == MODEL)
    dialog.save.click()

    chat_server.misbehave = lambda _: chat_server.closing.wait()
    window.check.desk.make_easier()
    wait(lambda: chat_server.requests)
    window.check.editor.insertPlainText("It is quiet now.")
    wait(lambda: window.check.verdict)
    assert easier.progress.isVisible() and easier.step.text() == "Cancel"
    easier.step.click()
    chat_server.misbehave, chat_server.models = None, []
    window.check.desk.make_easier()
    wait(lambda: "no model called" in easier.notice.text())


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
    wait(lambda: window.check.desk.offer_list.offers)
    qtbot.wait(50)
    for place in (hard.start, hard.end):
        cursor.setPosition(place)
        assert editor.viewport().rect().contains(editor.cursorRect(cursor))
