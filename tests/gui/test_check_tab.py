import html
import sys
import threading

import docx
import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QTextCursor
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QMessageBox

from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.gui.app import ErrorDialog
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.theme import DARK, current_theme
from readlevel_gui.gui.widgets import message_box
from readlevel_gui.reading.source import Source
from readlevel_gui.workflows.workbench import Workbench
from tests import texts

LEFT = Qt.MouseButton.LeftButton


def marked(editor):
    return editor.marked(Look.WORST, Look.HARD, Look.SURPRISING, Look.LEFT_OUT)


def headline(window):
    return window.check.results.summary.headline.text()


def answer(monkeypatch, button):
    monkeypatch.setattr(QMessageBox, "exec", lambda _: QMessageBox.StandardButton[button])


@pytest.fixture
def held_check(monkeypatch):
    """Holds the check of the essay until `release` is set, or until it is cancelled."""
    started, release, check = threading.Event(), threading.Event(), Workbench.check_text

    def held(bench, text, criteria, progress):
        verdict = check(bench, text, criteria, progress)
        if Source.of(text).text == texts.ESSAY:
            started.set()
            while not release.wait(0.01):
                if held.watches:
                    progress(0.5)
        return verdict

    held.started, held.release, held.watches = started, release, False
    monkeypatch.setattr(Workbench, "check_text", held)
    yield held
    release.set()


def test_pasting_gives_a_verdict_for_her_readers(window, paste, choose_reader, wait):
    choose_reader("Grade 4")
    verdict = paste(texts.ESSAY)
    summary = window.check.results.summary
    assert headline(window) in ("Grade 11", "Grade 12", "College")
    assert summary.fit.text() == "Too hard for your Grade 4 readers on their own"
    assert "Long sentences" in window.check.results.why.reasons.text()
    assert window.check.results.hardest.count() == 5
    assert len(window.check.pane.strip.bars.heights) == len(verdict.sentences)
    editor, worst = (
        window.check.editor,
        {s.text for s in verdict.hardest_sentences(-(-len(verdict.sentences) // 5))},
    )
    assert set(editor.marked(Look.WORST)) == worst
    assert len(editor.marked(Look.HARD)) == verdict.hard_count - len(worst) > 0
    assert summary.next_step.text() == "Make it easier"
    choose_reader("College")
    wait(lambda: window.check.verdict)
    assert summary.next_step.text() == "Make a handout"


def test_on_a_laptop_the_reasons_leave_room_for_the_hardest_sentence(window, paste, wait):
    window.showNormal()
    window.resize(1093, 544)  # 1366 by 768 at 125%, less the taskbar and the title bar.
    window.choices.set_reader(2)
    reason, why = paste(texts.ESSAY).reasons[0], window.check.results.why
    wait(why.reasons.more.isVisible)
    assert reason.headline in why.reasons.text() and reason.evidence not in why.reasons.text()
    wait(lambda: why.hardest.y() < why.height() / 2)
    why.reasons.more.click()
    assert html.escape(reason.evidence) in why.reasons.text()


def test_a_long_caution_and_a_long_question_are_shown_whole(window, paste, wait):
    window.showNormal()
    window.resize(1093, 544)
    window.choices.set_reader(2)
    paste(texts.POEM)
    caution = window.check.results.summary.message
    caution.say("Some characters are garbled, so some words may be misread. " * 4)
    wait(lambda: caution.label.height() > 4 * caution.fontMetrics().height())
    wait(lambda: caution.label.height() >= caution.label.heightForWidth(caution.label.width()))
    (box := message_box(window, "notes.txt was changed by another program or window.")).show()
    question = box.findChild(QLabel, "qt_msgbox_label")
    assert question.wordWrap() or question.width() >= question.sizeHint().width()


def test_a_heading_is_larger_and_that_is_no_edit(window, wait):
    window.check.open_text.start(texts.ARTICLE)
    wait(lambda: window.check.verdict)
    document = window.check.editor.document()
    blocks = [document.findBlockByNumber(number) for number in (0, 2)]
    for block in blocks:  # Qt lays one out only when asked, and crashes on a line that is not.
        document.documentLayout().blockBoundingRect(block)
    title, body = (block.layout().lineAt(0).height() for block in blocks)
    assert title > 1.2 * body
    assert not document.isModified() and not document.isUndoAvailable()


def test_highlights_land_on_the_right_characters_after_emoji(window, paste):
    verdict = paste(f"🙂👩‍🏫 {texts.ARTICLE[:500]}")
    hard = [sentence.text for sentence in verdict.sentences if sentence.hard]
    assert any(text.startswith("Because the brackish") for text in hard)
    assert marked(window.check.editor) == hard


def test_worksheet_parts_are_greyed(window, paste):
    paste(texts.WORKSHEET)
    assert any(text.startswith("Name:") for text in marked(window.check.editor))
    assert window.check.editor.note_at(2) == "Left out of the grade: name line"


def test_typing_withdraws_the_verdict_keeps_highlights_and_checks_again(window, paste, qtbot, wait):
    words, editor = paste(texts.ARTICLE[:500]).words, window.check.editor
    before = marked(editor)
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    qtbot.keyClicks(editor, "See ")
    assert not window.check.results.summary.isEnabled()
    assert marked(editor) == before
    wait(window.check.results.summary.isEnabled)
    assert window.check.verdict.words == words + 1


def test_a_stale_answer_is_never_shown(window, held_check, wait):
    shown = []
    window.check.settled.connect(lambda: shown.append(window.check.verdict.words))
    window.check.open_text.start(texts.ESSAY)
    wait(held_check.started.is_set)
    window.check.open_text.start(texts.EARLY_STORY)
    held_check.release.set()
    wait(lambda: shown)
    assert shown == [97]


def test_closing_during_a_job_stops_it(window, held_check, wait):
    held_check.watches = True
    window.check.open_text.start(texts.ESSAY)
    wait(held_check.started.is_set)
    assert window.close()
    assert not any(t.name.startswith("ThreadPool") for t in threading.enumerate())


def test_a_selection_is_graded_by_itself(window, paste, wait):
    paste(f"{texts.EARLY_STORY}\n{texts.ESSAY}")
    whole, editor = headline(window), window.check.editor
    cursor = editor.textCursor()
    cursor.setPosition(0)
    cursor.setPosition(len(texts.EARLY_STORY), QTextCursor.MoveMode.KeepAnchor)
    editor.setTextCursor(cursor)
    wait(lambda: window.check.selection_verdict)
    assert window.check.results.summary.scope.text() == "Selection of 97 words"
    assert headline(window) in ("Kindergarten", "Grade 1")
    editor.moveCursor(QTextCursor.MoveOperation.End)
    assert headline(window) == whole


def test_the_list_the_strip_and_the_keyboard_go_to_sentences(window, paste, qtbot):
    verdict, tab = paste(texts.ARTICLE), window.check
    hardest = tab.results.hardest
    qtbot.mouseClick(hardest.viewport(), LEFT, pos=hardest.visualItemRect(hardest.item(0)).center())
    assert tab.editor.textCursor().position() == verdict.hardest_sentences()[0].start
    assert tab.pane.note.text().startswith("Hard sentence: 29 words")
    assert "perplexity" not in tab.pane.note.text()
    assert "perplexity" in tab.editor.details_at(tab.editor.textCursor().position())[-1]
    qtbot.wait(20)
    qtbot.mouseClick(tab.pane.strip, LEFT, pos=tab.pane.strip.position_of(1))
    assert tab.editor.textCursor().position() == verdict.sentences[1].start
    qtbot.keyClick(tab.editor, Qt.Key.Key_F8)
    assert tab.editor.textCursor().position() == next(s.start for s in verdict.sentences if s.hard)


def test_the_switch_colours_by_perplexity(window, paste):
    verdict = paste(texts.ARTICLE[:500])
    window.check.pane.by_perplexity.click()
    assert marked(window.check.editor) == [s.text for s in verdict.sentences if s.perplexity >= 200]


def test_levels_can_be_named_as_years_in_england_or_by_cefr(window, paste, wait):
    grade = nearest_grade(paste(texts.BEAVERS).estimate.grade)
    window.header.scale.setCurrentText("Years in England")
    assert headline(window) == f"Year {grade + 1}"
    window.header.scale.setCurrentText("CEFR (English learners)")
    assert window.choices.criteria.learners and not window.check.verdict
    wait(lambda: window.check.verdict)
    assert headline(window) == f"CEFR {window.check.verdict.cefr}"


def test_a_declined_text_says_why(window, paste):
    paste(texts.SPANISH)
    assert headline(window) == "No grade"
    assert "does not look like English" in window.check.results.summary.message.text()


def test_markup_in_her_text_stays_text(window, paste):
    paste(texts.ARTICLE.replace("brackish", "<b>brackish</b>"))
    hardest = window.check.results.hardest
    assert any("&lt;b&gt;brackish" in hardest.item(row).toolTip() for row in range(2))


def test_every_sample_gets_a_plain_verdict(window, wait):
    for button in window.check.pane.welcome.samples.values():
        button.click()
        wait(lambda: window.check.verdict)
        assert window.check.verdict.status == "ok"


def test_a_dropped_file_opens(window, library, wait):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(library / "a.txt")])
    how = (Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPoint(9, 9), *how), QDropEvent(QPointF(9, 9), *how)):
        QApplication.sendEvent(window.check.editor.viewport(), event)
    wait(lambda: window.check.verdict)
    assert window.check.editor.toPlainText() == texts.EARLY_STORY
    assert window.windowTitle().startswith("a.txt")


def test_an_unreadable_file_leaves_her_text(window, paste, library, message):
    paste(texts.BEAVERS)
    window.open_path(library / "old.doc")
    assert "save it as .docx" in message()
    assert window.check.editor.toPlainText() == texts.BEAVERS


def test_unsaved_edits_are_lost_only_if_she_agrees(window, paste, monkeypatch):
    paste(texts.BEAVERS)
    answer(monkeypatch, "Cancel")
    window.menus.actions["New text"].trigger()
    assert not window.close()
    answer(monkeypatch, "Save")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: ("", ""))
    assert not window.close()
    assert window.check.editor.toPlainText() == texts.BEAVERS
    answer(monkeypatch, "Discard")
    window.menus.actions["New text"].trigger()
    assert window.check.pane.welcome.isVisible()


def test_saving_never_overwrites_a_word_file(window, tmp_path, monkeypatch, wait):
    original, document = tmp_path / "lesson.docx", docx.Document()
    document.add_paragraph("Otters swim.")
    document.save(original)
    before = original.read_bytes()
    window.open_path(original)
    wait(lambda: window.check.verdict)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(original), ""))
    window.menus.actions["Save"].trigger()
    assert original.read_bytes() == before
    assert (tmp_path / "lesson.docx.txt").read_text() == "Otters swim."


def test_her_choices_and_recent_files_are_remembered(
    window, choose_reader, open_window, library, wait
):
    choose_reader("Kindergarten")
    window.menus.actions["Zoom in"].trigger()
    window.menus.actions["Dark"].trigger()
    window.open_path(library / "a.txt")
    wait(lambda: window.check.verdict)
    window.close()
    again = open_window()
    assert current_theme() is DARK
    assert again.header.reader.text() == "Kindergarten"
    assert again.check.editor.font().pointSizeF() == window.check.editor.font().pointSizeF()
    again.menus.recent.aboutToShow.emit()
    again.menus.recent.actions()[0].trigger()
    wait(lambda: again.check.verdict)
    assert again.check.verdict.words == 97


def test_an_unexpected_error_is_shown_and_logged(window, paste, message, monkeypatch, caplog):
    monkeypatch.setattr(sys, "excepthook", ErrorDialog(window).report)
    with monkeypatch.context() as patch:
        patch.setattr(Workbench, "check_text", lambda *_: 1 / 0)
        paste(texts.BEAVERS)
        assert "Something went wrong" in message()
    assert "ZeroDivisionError" in caplog.text
    assert paste(texts.BEAVERS).estimate


def test_a_pasted_text_is_shown_from_its_top(window, paste):
    paste(texts.ARTICLE * 4)
    scroll_bar = window.check.editor.verticalScrollBar()
    assert scroll_bar.value() == 0 < scroll_bar.maximum()
