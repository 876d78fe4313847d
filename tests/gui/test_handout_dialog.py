from readlevel_gui.gui.handouts.dialog import HandoutDialog
from readlevel_gui.workflows.glossary import Entry
from readlevel_gui.workflows.handouts.sheet import Exercise, Paragraph
from tests import texts


def test_she_adds_questions_and_an_exercise_and_mends_a_flagged_meaning(
    window, paste, wait, monkeypatch
):
    monkeypatch.setattr(Entry, "warning", lambda entry, _: "Hard" * (entry.term.word == "magma"))
    window.choices.set_reader(3)
    paste(texts.VOLCANOES)
    window.check.make_handout()
    dialog = window.findChild(HandoutDialog)
    wait(lambda: dialog.sheet)
    options = dialog.options

    def glossary():
        return {entry.term.word for entry in options.design().glossary}

    assert "magma" in options.notice.text() and "magma" not in glossary()
    window.choices.words.define("magma", "runny rock")
    assert "magma" not in options.notice.text() and "magma" in glossary()

    options.questions.setPlainText("Why does it rise?")
    options.exercises[Exercise.MATCHING].click()
    (blocks,) = dialog.sheet.copies
    said = [block.runs[0].text for block in blocks if isinstance(block, Paragraph) and block.runs]
    assert said[-4:-1] == ["Questions", "Why does it rise?", "Match the words"]
    dialog.reject()
