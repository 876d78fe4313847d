"""The shipped model behaves as a teacher would expect."""

import math
import random
import re
import textwrap

import pytest

from readlevel_gui.grading.levels import GRADES, nearest_grade
from readlevel_gui.grading.reasons import text_reasons
from readlevel_gui.grading.verdict import Status
from tests import texts

RISING = [texts.EARLY_STORY, texts.BEAVERS, texts.VOLCANOES, texts.ESSAY]


def curled(text):
    return re.sub(r'(?<!\S)"', "“", text).replace('"', "”").replace("'", "’")


def renamed(text):
    for old, new in {"Tom": "Oluwaseun", "Anna": "Wojciecha", "Pip": "Bartholomew"}.items():
        text = text.replace(old, new)
    return text


def rewrapped(text):
    return "\n\n".join(textwrap.fill(paragraph, 55) for paragraph in text.split("\n\n"))


def doubled(text):
    return f"{text}\n{text}"


@pytest.fixture(scope="module")
def grade(check):
    return lambda text, **criteria: check(text, **criteria).estimate.grade


def test_texts_come_out_in_order_and_near_their_grades(grade):
    grades = [grade(text) for text in RISING]
    assert grades == sorted(grades)
    assert grades[0] < 1 < grades[1] < 3 < grades[2] < 8 < 10.5 < grades[3] < 13


@pytest.mark.parametrize("change", [curled, renamed, rewrapped, doubled])
@pytest.mark.parametrize("name", ["STORY", "EARLY_STORY", "ARTICLE", "ESSAY"])
def test_what_is_not_the_language_barely_moves_the_grade(grade, name, change):
    text = getattr(texts, name)
    assert grade(change(text)) == pytest.approx(grade(text), abs=0.3)


def test_splitting_sentences_lowers_the_grade(grade):
    split = re.sub(r", (?:and|so|while|although) (\w)", lambda m: f". {m[1].upper()}", texts.STORY)
    assert grade(split) < grade(texts.STORY) - 0.3


def test_common_words_for_rare_ones_lower_the_grade(grade):
    plainer = texts.ARTICLE
    for rare, common in {
        "brackish": "salty",
        "dramatically": "much",
        "organisms": "animals",
        "inhabit": "live in",
        "tolerate": "stand",
        "dense vegetation": "thick grass",
        "sediment": "mud",
        "contaminate": "harm",
    }.items():
        plainer = plainer.replace(rare, common)
    assert grade(plainer) < grade(texts.ARTICLE) - 0.3


def test_the_language_decides_and_not_the_topic(grade):
    assert grade(texts.PLAIN_PHOTOSYNTHESIS) < 3.5
    assert grade(texts.TANGLED_PUPPIES) > 11


def test_headings_and_lists_do_not_pull_the_grade_down(grade):
    dressed = f"Volcanoes\n\n{texts.VOLCANOES}\nYou will need\n\n- a tray\n- some sand\n- a cup\n"
    assert grade(dressed) == pytest.approx(grade(texts.VOLCANOES), abs=0.05)


@pytest.mark.parametrize("text", RISING, ids=range(len(RISING)))
def test_the_range_and_detectors_agree_with_the_headline(check, text):
    estimate = check(text).estimate
    assert estimate.grade_low <= nearest_grade(estimate.grade) <= estimate.grade_high
    assert [detection.grade for detection in estimate.detectors] == list(GRADES)
    fired = [detection.grade for detection in estimate.detectors if detection.fired]
    assert fired
    assert fired == pytest.approx([estimate.grade] * len(fired), abs=1.5)


def test_no_childs_detector_accepts_plain_fiction_for_adults(check):
    estimate = check(texts.PLAIN_ADULT_STORY).estimate
    assert estimate.grade < 5.5
    assert not any(detection.fired for detection in estimate.detectors[:6])


def test_reasons_point_the_way_of_the_verdict(check):
    hard, easy = (check(text, reader=5).reasons for text in (texts.ESSAY, texts.EARLY_STORY))
    assert {r.headline for r in hard} == {"Long sentences", "Many rare words", "Many long words"}
    assert easy[0].headline == "Short sentences"
    assert easy[0].evidence.startswith("5 words a sentence")


def test_a_word_more_than_her_readers_are_used_to_is_not_called_long(check, models):
    features = dict(check(texts.VOLCANOES).estimate.features)
    usual = models.norms.usual("log_sentence_length", 2)
    for times, is_a_reason in ((1.1, False), (1.5, True)):
        features["log_sentence_length"] = usual + math.log(times)
        reasons = text_reasons(features, {"rare_words": ""}, 5, 2, models.norms)
        assert ("Long sentences" in [reason.headline for reason in reasons]) == is_a_reason


def test_example_words_are_named_once_across_their_forms(check):
    evidence = " ".join(r.evidence for r in check(texts.ARTICLE, reader=1).reasons)
    assert "estuary" in evidence
    assert "estuaries" not in evidence.lower()


def test_a_gap_from_flesch_kincaid_is_explained(check):
    verdict = check(renamed(texts.EARLY_STORY.replace("He ", "Pip ").replace("hat", "umbrella")))
    assert verdict.formulas.flesch_kincaid - verdict.estimate.grade >= 2
    assert "names and everyday words (Bartholomew, umbrella)" in verdict.formula_note


def test_the_papers_method_tells_childrens_text_from_adults(grade):
    assert grade(texts.EARLY_STORY, method="petersen") < 2.5
    assert grade(texts.ESSAY, method="petersen") > 6
    assert grade(texts.TANGLED_PUPPIES, method="petersen") > 6


def test_the_papers_method_has_its_25_features(check):
    assert len(check(texts.ARTICLE, method="petersen").estimate.features) == 25


def test_a_book_is_graded_section_by_section(check):
    verdict = check(f"Chapter One\n\n{texts.BEAVERS * 20}\nChapter Two\n\n{texts.VOLCANOES * 20}")
    first, second = verdict.sections
    assert (first.title, second.title) == ("Chapter One", "Chapter Two")
    assert first.grade < verdict.estimate.grade < second.grade


@pytest.mark.parametrize("seed", range(5))
def test_shuffled_words_get_no_confident_grade(check, seed):
    words = texts.ARTICLE.split()
    random.Random(seed).shuffle(words)
    assert check(" ".join(words)).status in (Status.CAUTION, Status.DECLINED)


@pytest.mark.parametrize(
    ("text", "status", "cause"),
    [
        ("", "declined", "no words"),
        (" \n?! …", "declined", "no words"),
        (texts.SPANISH, "declined", "English"),
        ("海狸住在河里。它们有很大的牙齿。", "declined", "English"),
        ("Xkq vrtl plomz. Gnarf tibble wux sproong. Qwe rty uio pasd fgh.", "declined", "English"),
        ("The cat sat.", "declined", "too short"),
        ("\n".join(sorted(set(re.findall("[a-z]{5,}", texts.ESSAY)))), "declined", "list of words"),
        (re.sub(r"[^\w ]", "", texts.BEAVERS.lower()), "declined", "punctuation"),
        ("12 48 7 19 22 305 4 16 88 91 5 63", "declined", "numbers"),
        (texts.POEM, "caution", "verse"),
        (texts.VOLCANOES[:127], "caution", "Only 26 words"),
    ],
    ids=lambda value: value[:12],
)
def test_odd_input_is_declined_or_cautioned(check, text, status, cause):
    verdict = check(text)
    assert verdict.status == status
    assert cause in verdict.message
    assert (verdict.estimate is None) == (status == "declined")
