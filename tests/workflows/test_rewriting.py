import json
from itertools import cycle

import pytest

from readlevel_gui import api
from readlevel_gui.cli import main
from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.reading.source import Source
from readlevel_gui.research.free_rewrites import read_samples
from readlevel_gui.rewriting.edits import edited
from readlevel_gui.rewriting.writers.server import ServedModel
from readlevel_gui.workflows import workbench
from readlevel_gui.workflows.rewriting.compare_and_simplify import Rewriting
from readlevel_gui.workflows.rewriting.report import follow_up
from readlevel_gui.workflows.rewriting.task import Task
from tests.chat_server import MODEL
from tests.rewriting.samples import ARTICLE, REWRITE

QUESTIONS = """
Questions

1. Approximately how many residents were killed when the volcano erupted violently?
2. Why did the enormous slope collapse, and what happened to the magma afterwards?
"""
HARD = (
    "Farmers discovered that the ash clogged their machinery, "
    "although it eventually enriched the soil."
)
EASY = "Farmers found that the ash clogged their machines. But in time it enriched the soil."


@pytest.fixture(scope="module")
def rewriting(models):
    return Rewriting(models)


@pytest.fixture(autouse=True)
def loaded_models(models, monkeypatch):
    monkeypatch.setattr(workbench, "Models", lambda: models)


def task(text=ARTICLE, reader=3, **more):
    return Task(Source.of(text), Criteria(reader=reader), **more)


def only(sentence):
    start = ARTICLE.index(sentence)
    return task(selection=(start + 3, start + 9))


def test_the_rules_lower_the_grade_and_say_why_they_stop(rewriting):
    result = rewriting.simplify(task(ARTICLE + QUESTIONS))
    comparison = result.comparison
    assert comparison.after.estimate.grade < comparison.before.estimate.grade
    assert comparison.rewrite == edited(ARTICLE + QUESTIONS, (c.edit for c in result.changes))
    assert comparison.rewrite.endswith(QUESTIONS)
    assert all(kept in comparison.rewrite for kept in ("57", "230", "1980", "487,000", "magma"))
    assert comparison.concerns == ()
    assert not result.reached and "only safe edits" in result.shortfall


def test_a_pinned_word_stays(rewriting):
    assert "Approximately" not in rewriting.simplify(task()).comparison.rewrite
    pinned = rewriting.simplify(task(pinned=("APPROXIMATELY",)))
    assert "Approximately" in pinned.comparison.rewrite


def test_it_stops_at_the_target(rewriting, check):
    grade = round(check(ARTICLE).estimate.grade)
    there = rewriting.simplify(task(reader=grade))
    assert (there.changes, there.reached, there.shortfall) == ((), True, "")
    with pytest.raises(ReadLevelError, match="Choose your readers"):
        rewriting.simplify(task(reader=None))


def test_a_model_is_asked_until_a_wording_is_faithful(rewriting, chat_server):
    answers = cycle([EASY.replace("clogged", "never clogged"), f"<b>{EASY}</b>", f" {EASY}\n"])
    chat_server.answer = lambda _: next(answers)
    result = rewriting.simplify(only(HARD), ServedModel.named(chat_server.url, MODEL))
    assert result.comparison.rewrite == ARTICLE.replace(HARD, EASY)
    asked = chat_server.requests[-1]["messages"][-1]["content"]
    assert asked.endswith(HARD) and "Idaho and Montana" in asked


def test_a_models_list_of_facts_becomes_running_text(rewriting, chat_server):
    chat_server.answer = lambda _: "- " + EASY.replace(". ", ".\n- ")
    result = rewriting.simplify(only(HARD), ServedModel.named(chat_server.url, MODEL))
    assert result.comparison.rewrite == ARTICLE.replace(HARD, EASY)


@pytest.mark.parametrize(
    "answer",
    [
        "Farmers found ash.",
        "Farmers found that the ash clogged their machines. But in time enriching the soil",
        f"{EASY} Their cows got sick and died.",
        EASY.replace("Farmers", "Forty farmers"),
        EASY.replace("Farmers", "Farmers in Texas"),
    ],
)
def test_with_no_faithful_wording_the_sentence_stays(rewriting, chat_server, answer):
    chat_server.answer = lambda _: answer
    result = rewriting.simplify(only(HARD), ServedModel.named(chat_server.url, MODEL))
    assert (result.comparison.rewrite, result.failure) == (ARTICLE, "")
    assert "failed the meaning check" in result.shortfall


@pytest.mark.parametrize(
    ("answer", "finish_reason", "message"),
    [("", "stop", "no sense"), ("zq \x1b[2J", "stop", "no sense"), (EASY, "length", "cut off")],
)
def test_it_soon_gives_up_on_a_useless_model(
    rewriting, chat_server, answer, finish_reason, message
):
    chat_server.answer, chat_server.finish_reason = lambda _: answer, finish_reason
    result = rewriting.simplify(task(), ServedModel.named(chat_server.url, MODEL))
    assert message in result.failure and result.comparison.rewrite == ARTICLE
    assert len(chat_server.requests) == 9


def test_the_changes_before_a_failure_are_kept(rewriting, chat_server):
    def answer(sentence):
        asked.append(sentence)
        if HARD in asked and sentence != HARD:
            chat_server.misbehave = lambda handler: handler.reply(500, b"")
        return EASY if sentence == HARD else sentence

    asked, chat_server.answer = [], answer
    result = rewriting.simplify(task(reader=2), ServedModel.named(chat_server.url, MODEL))
    assert "error 500" in result.failure
    assert result.comparison.rewrite == ARTICLE.replace(HARD, EASY)


def test_the_request_holds_the_text_the_level_the_terms_and_the_hard_sentences(rewriting):
    request = rewriting.request(task(ARTICLE + QUESTIONS, pinned=("geologist",)))
    asked, _, text = request.partition("The text:\n\n")
    assert text == ARTICLE.strip()
    assert all(part in asked for part in ("Grade 3", "magma", "geologist", HARD))
    assert "That is the request" in rewriting.take_answer(task(), request).failure


def test_an_answer_comes_as_changes_that_leave_the_questions(rewriting):
    answer = f"Sure! Here is an easier version:\n\n{REWRITE.replace('Magma', '**Magma**')}"
    result = rewriting.take_answer(
        task(ARTICLE + QUESTIONS), f"{answer}\nLet me know what you think!"
    )
    assert result.comparison.rewrite == REWRITE + QUESTIONS
    assert len(result.changes) >= 8 and not any(change.concerns for change in result.changes)


@pytest.mark.parametrize("sample", read_samples()[:4], ids=range(4))
def test_accepting_all_of_a_free_answer_gives_that_answer(rewriting, sample):
    result = rewriting.take_answer(task(sample.original), sample.rewrite)
    assert result.comparison.rewrite == sample.rewrite


def test_each_fault_goes_with_its_change_and_into_the_follow_up(rewriting):
    paragraphs = REWRITE.replace("fifty-seven", "75").split("\n\n")
    result = rewriting.take_answer(task(reader=2), "\n\n".join(paragraphs[:2] + paragraphs[3:]))
    number, dropped = (change for change in result.changes if change.concerns)
    assert "75" in number.edit.new and number.concerns[0].kind == "number"
    assert (dropped.edit.new, dropped.concerns[0].kind) == ("", "dropped")
    assert "\n\n\n" not in result.comparison.rewrite
    said = follow_up(result.comparison, Criteria(reader=2))
    assert all(part in said for part in ("“75”", "“57”", HARD, "Grade 2"))


def test_another_text_is_no_answer(rewriting):
    for pasted in ("", "Buy milk and eggs. Call the dentist about Tuesday."):
        result = rewriting.take_answer(task(), pasted)
        assert "not a rewrite" in result.failure and not result.changes


@pytest.fixture
def files(tmp_path):
    (tmp_path / "a.txt").write_text(ARTICLE, "utf-16")
    (tmp_path / "b.txt").write_text(REWRITE.replace("fifty-seven", "75"), "utf-8")
    return str(tmp_path / "a.txt"), str(tmp_path / "b.txt")


def test_compare_on_the_command_line_and_in_python(files, capsys):
    assert main(["compare", *files, "--format", "json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record == api.compare_texts(ARTICLE, REWRITE.replace("fifty-seven", "75"))
    assert record["after"] < record["before"]
    (warning,) = record["warnings"]
    assert list(warning) == ["kind", "message", "original", "rewrite"]
    assert (warning["kind"], warning["rewrite"]) == ("number", "It killed 75 people.")
    assert main(["compare", *files, "--target", "4"]) == 0
    assert "1 thing to look at" in capsys.readouterr().out
    assert main(["compare", files[0], "missing.txt"]) == 1
    assert "missing.txt" in capsys.readouterr().err


def test_simplify_on_the_command_line_and_in_python(files, tmp_path, capsys):
    call = ["simplify", files[0], "--target", "3", "--keep", "approximately"]
    assert main([*call, "--format", "json", "--output", str(tmp_path / "c.txt")]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record == api.simplify_text(ARTICLE, target=3, keep=["approximately"])
    assert {"text", "before", "after", "reached", "warnings"} <= set(record)
    assert main(call) == 0
    assert capsys.readouterr().out == record["text"] == (tmp_path / "c.txt").read_text("utf-8")


def test_a_failing_server_writes_over_nothing(files, chat_server, capsys):
    server = ["--server", chat_server.url, "--server-model", "other"]
    assert main(["simplify", files[0], "--target", "3", "--output", files[1], *server]) == 1
    assert "no model called" in capsys.readouterr().err
    with open(files[1], encoding="utf-8") as kept:
        assert "75" in kept.read()


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["--target", "3", "--server", "http://example.invalid/v1", "--server-model", "m"],
        ["--target", "3", "--server", "http://127.0.0.1/v1"],
        ["--target", "3", "--server-model", "m"],
        ["--target", "3", "--output", "easy.docx"],
    ],
)
def test_a_wrong_call(files, flags):
    with pytest.raises(SystemExit, match="2"):
        main(["simplify", files[0], *flags])
