import pytest
from PySide6.QtCore import Qt

from readlevel_gui.grading.verdict import Status, Verdict
from readlevel_gui.gui.choices import Choices
from readlevel_gui.gui.jobs import Worker
from readlevel_gui.gui.marked_text import MarkedText
from readlevel_gui.gui.marks import Look
from readlevel_gui.gui.phonics.dialog import PhonicsDialog
from readlevel_gui.gui.phonics.panel import PhonicsPanel
from readlevel_gui.storage.wordbook import Wordbook
from readlevel_gui.text.document import LeftOut
from readlevel_gui.vocabulary.phonics.spellings import taught_in

STORY = "The cat and Seth had a fish. The cat said yum.\nWhy?"
ORDER = "Week 1: s, a, t\nTricky words: the\nWeek 2: sh, ow (cow), zh\nTricky words: said"


@pytest.fixture
def panel(qtbot, qapp):
    worker, choices = Worker(), Choices(qapp)
    editor = MarkedText(choices, "Text")
    editor.setPlainText(STORY)
    panel = PhonicsPanel(choices, worker, editor)
    panel.choices, panel.editor = choices, editor
    for widget in (editor, panel):
        qtbot.addWidget(widget)
    panel.show()
    question = LeftOut(STORY.index("Why"), len(STORY), "question")
    panel.show_verdict(STORY, Verdict(Status.OK, left_out=(question,), standard_grade=1))
    yield panel
    worker.close()
    choices.deleteLater()


def open_dialog(panel):
    panel.taught.click()
    return next(dialog for dialog in panel.findChildren(PhonicsDialog) if dialog.isVisible())


def listed(panel):
    kinds = map(panel.list.topLevelItem, range(panel.list.topLevelItemCount()))
    return {k.text(0): [k.child(n).text(0) for n in range(k.childCount())] for k in kinds}


def test_she_slides_along_the_usual_order_and_sees_what_will_stop_them(panel, qtbot, wait):
    assert panel.headline.text() == "What can they sound out?"
    dialog = open_dialog(panel)
    for _ in range(2):
        qtbot.keyClick(dialog.slider, Qt.Key.Key_Right)
    dialog.items["last blends (hand)"].setCheckState(0, Qt.CheckState.Checked)
    dialog.sight_words.setPlainText("A")
    dialog.save.click()
    wait(lambda: panel.headline.text() == "54% of 11 words decodable")
    assert listed(panel) == {
        "Not taught yet (1)": ["fish"],
        "Irregular (2)": ["the ×2", "said"],
        "Names (1)": ["Seth"],
    }
    assert panel.editor.marked(Look.TROUBLE) == ["The", "Seth", "fish", "The", "said"]

    panel.editor.show_marks("terms", STORY, [(4, 7, "")], Look.TERM)
    assert panel.editor.marked(Look.TERM) == []

    panel.list.setCurrentItem(panel.list.topLevelItem(1).child(0))
    panel.by_sight.click()
    wait(lambda: panel.headline.text().startswith("72%"))
    stored = Wordbook().read().groups[""].phonics
    assert stored.spellings == taught_in(["short-vowels", "double-letters"]) | {
        "last blends (hand)"
    }
    assert stored.sight_words == {"a", "the"}
    panel.hide()
    assert panel.editor.marked(Look.TROUBLE, Look.TERM) == ["cat"]


def test_the_slider_follows_her_own_order_and_its_sight_words(panel):
    dialog = open_dialog(panel)
    dialog.slider.setValue(4)
    dialog.sight_words.setPlainText("go")
    dialog.programme.setPlainText(ORDER)
    assert dialog.notice.text() == "2 steps found. Not understood: zh"
    dialog.slider.setValue(2)
    assert dialog.sight_words.toPlainText() == "go, the, said"
    dialog.slider.setValue(1)
    assert dialog.place.text() == "Up to Week 1: s, a, t"
    dialog.save.click()
    words = panel.choices.words
    assert words.phonics.spellings - taught_in(["blends"]) == {
        "s (sun)", "s (has)", "a (cat)", "t (top)",
    }  # fmt: skip
    assert words.phonics.sight_words == {"go", "the"}

    words.set_group("Wrens", 1)
    words.choose_group("Wrens")
    dialog = open_dialog(panel)
    assert (dialog.programme.toPlainText(), dialog.slider.value()) == (ORDER, 0)


def test_it_is_wanted_for_early_readers_or_else_an_early_text(panel):
    assert panel.is_wanted
    panel.choices.set_reader(5)
    assert not panel.is_wanted
    panel.choices.set_reader(1)
    panel.show_verdict(STORY, Verdict(Status.OK, standard_grade=8))
    assert panel.is_wanted
