"""Short sentences do not hide hard words, and a term costs only where it first comes."""

import json
from pathlib import Path
from statistics import fmean

import pytest

from readlevel_gui.grading.verdict import Status
from tests import texts

LINES = Path(__file__).with_name("hard_matter.jsonl").read_text("utf-8").splitlines()
HARD_MATTER = {case["id"]: case["text"] for case in map(json.loads, LINES)}
DECODABLE = """\
Tad has a cob. The cob is in a bin. A hog jabs at the bin. The bin tips. Tad nabs the cob. The hog
is mad. It digs in the bog. Tad sits on a log. He has jam and a bun. The hog begs. Tad lets it nip
the cob. The hog naps in the sun.
"""
MAGMA = """\
Basaltic magmas rise from the upper mantle, and their viscosity is low. Gas slips out of them as
they climb. Geologists contrast such quiet eruptions with the explosions of other volcanoes.
"""
REPEAT = "These magmas produce quiet eruptions."


@pytest.mark.parametrize("topic", HARD_MATTER)
def test_hard_matter_in_short_sentences_is_no_early_reader(check, topic):
    assert 3.5 <= check(HARD_MATTER[topic]).estimate.grade < 9


def test_the_reason_names_the_hard_words(check):
    reason = check(HARD_MATTER["volcano"]).reasons[0]
    assert reason.headline == "Hard words in short sentences"
    assert "mafic" in reason.evidence


@pytest.mark.parametrize(
    "text", [texts.EARLY_STORY, DECODABLE, f"{texts.EARLY_STORY} Pip saw an axolotl."], ids=range(3)
)
def test_early_readers_stay_early_despite_odd_words(check, text):
    verdict = check(text)
    assert verdict.estimate.grade < 1.5
    assert verdict.status is Status.OK


@pytest.mark.parametrize("capitals", [str, str.capitalize])
@pytest.mark.parametrize("every", [5, 6, 9])
def test_stray_full_stops_bring_a_caution(check, every, capitals):
    words = texts.ESSAY.replace(".", "").split()
    pieces = (" ".join(words[at : at + every]).rstrip(",;") for at in range(0, len(words), every))
    verdict = check(" ".join(f"{capitals(piece)}." for piece in pieces))
    assert "mid-sentence" in verdict.message
    assert verdict.estimate.grade > 5


def test_a_term_makes_a_sentence_hard_only_where_it_first_comes(check):
    first, again = check(f"{REPEAT} {MAGMA}").sentences[0], check(MAGMA + REPEAT).sentences[-1]
    assert again.difficulty < first.difficulty - 2
    assert again.perplexity == pytest.approx(first.perplexity)
    assert not check(MAGMA + REPEAT, reader=4).sentences[-1].hard


def test_a_heading_is_never_a_hard_sentence(check):
    title = "Photosynthetic Microorganisms and Atmospheric Equilibrium"
    verdict = check(f"{title}\n\n{texts.BEAVERS}", reader=1)
    assert verdict.sentences[0].difficulty > verdict.hard_from
    assert not verdict.sentences[0].hard


def test_a_heading_does_not_teach_its_term(models, read):
    text = f"Magmas and Eruptions\n\n{REPEAT}"
    alone, headed = (
        models.sentence_model.score_in_text(read(version).sentences)[-1]
        for version in (REPEAT, text)
    )
    assert headed == alone


@pytest.mark.parametrize("name", ["EARLY_STORY", "BEAVERS", "VOLCANOES", "ARTICLE", "STORY"])
def test_sentences_average_near_their_texts_grade(check, name):
    verdict = check(getattr(texts, name))
    headings = {start for start, _ in verdict.headings}
    mean = fmean(s.difficulty for s in verdict.sentences if s.start not in headings)
    assert mean == pytest.approx(verdict.estimate.grade, abs=1)
