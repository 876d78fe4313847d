import random
import string
from pathlib import Path

import pytest

from readlevel_gui.errors import UnreadableError
from readlevel_gui.text.document import LeftOut
from readlevel_gui.vocabulary.phonics.decodability import sound_out, untaught_in
from readlevel_gui.vocabulary.phonics.programmes import read_programme, sight_words_in
from readlevel_gui.vocabulary.phonics.sounding import is_guessed, needs_of
from readlevel_gui.vocabulary.phonics.spellings import Phonics, spellings, stages, taught_in

ORDER = list(stages())
FIRST_DECODABLE_AT = {
    "short-vowels": "cat web fix is has his dog on an get gum zog",
    "double-letters": "off bell miss buzz duck egg",
    "digraphs": "ship chin that when ring bank quit catch long",
    "blends": "and stop crisp lunch squid its wind sled string",
    "endings": "cats dogs boxes jumped filled landed hopping adding fishing kit's can't didn't",
    "silent-e": "cake stripe globe cube these hoped making lakes fire used",
    "open-syllables": "go he my i a going cried i'm flying",
    "vowel-teams": "rain play seed read reading boat snow night near cheese",
    "r-controlled": "car for her bird turn more starting",
    "diphthongs": "coin boy cloud cow haul saw moon book house oil",
    "soft-c-g": "gem ice cage badge dance",
    "silent-letters": "knot lamb write gnat half",
    "long-words": "city sunset rabbit happy little lemon about cupcake table seven",
    "word-families": "all old wild want put have live walked putting",
    "more-vowels": "head knew thought chief care work",
    "more-consonants": "chef school phone station",
}


def up_to(stage, sight=""):
    return Phonics(taught_in(ORDER[: ORDER.index(stage) + 1]), frozenset(sight.split()))


def first_stage(word):
    return next((stage for stage in ORDER if not untaught_in(word, up_to(stage))), "none")


def trouble(word, phonics):
    return [word[need.start : need.end] for need in untaught_in(word, phonics)]


@pytest.mark.parametrize("stage", ORDER)
def test_a_word_is_decodable_from_its_stage_and_not_before(stage):
    words = FIRST_DECODABLE_AT[stage].split()
    assert {word: first_stage(word) for word in words} == dict.fromkeys(words, stage)


def test_every_spelling_is_needed_by_its_own_example():
    for spelling in spellings().values():
        assert spelling in {need.spelling for need in needs_of(spelling.example)}, spelling


@pytest.mark.parametrize(
    ("word", "letters"),
    [("said", "ai"), ("the", "e"), ("was", "a"), ("of", "of"), ("laugh", "augh"), ("mr", "mr")],
)
def test_an_irregular_word_is_never_decodable_and_its_odd_part_is_found(word, letters):
    assert trouble(word, up_to(ORDER[-1])) == [letters]


def test_the_sample_is_at_least_95_in_100_right_at_each_stage():
    lines = Path(__file__).with_name("phonics_sample.txt").read_text().splitlines()
    rows = [line.split(": ") for line in lines if not line.startswith("#")]
    labels = {word: stage for stage, words in rows for word in words.split()}
    for last in range(ORDER.index("long-words") + 1):
        taught, phonics = ORDER[: last + 1], up_to(ORDER[last])
        right = sum((s in taught) != bool(untaught_in(w, phonics)) for w, s in labels.items())
        assert right / len(labels) >= 0.95, ORDER[last]


def test_stages_need_not_be_taught_in_order():
    phonics = Phonics(taught_in(["short-vowels", "endings", "long-words"]))
    found = {word: trouble(word, phonics) for word in ("cats", "napkin", "stops", "wishes")}
    assert found == {"cats": [], "napkin": [], "stops": ["st"], "wishes": ["sh"]}


def test_a_sight_word_takes_the_endings_that_have_been_taught():
    assert trouble("wants", up_to("blends", "want")) == ["s"]
    assert trouble("wants", up_to("endings", "want")) == []
    assert trouble("coming", up_to("endings", "come")) == []


@pytest.mark.parametrize(
    ("word", "stage"), [("zib", "short-vowels"), ("zilfed", "endings"), ("snike", "silent-e")]
)
def test_a_word_that_the_dictionary_lacks_is_read_as_it_is_spelt(word, stage):
    assert (is_guessed(word), first_stage(word)) == (True, stage)


def test_any_string_of_letters_has_needs_that_lie_inside_it():
    pick = random.Random(0)
    parts = [*string.ascii_lowercase, *"aeioue'-.ßж", "ed", "ing", "es", "n't", "'s"]
    for _ in range(3000):
        word = pick.choice(string.ascii_lowercase) + "".join(
            pick.choices(parts, k=pick.randrange(7))
        )
        assert all(0 <= n.start < n.end <= len(word) for n in needs_of(word)), word
        assert is_guessed(word) in (True, False)
    assert needs_of("s" * 5000)[0].spelling is None


def test_the_share_is_of_running_words_without_numbers_or_what_is_left_out():
    text = "Name: ____\nThe cat and Seth’s cat had 3 fish. THE fish can dash to Seth."
    found = sound_out(text, up_to("double-letters"), [LeftOut(0, 10, "name line")])
    assert (found.running_words, found.share) == (13, pytest.approx(4 / 13))
    assert [word.shown for word in found.stoppers if word.is_name] == ["Seth's", "Seth"]
    assert [word.word for word in found.stoppers if word.is_irregular] == ["the", "to"]
    spelling, unlocked = found.best_next
    assert (spelling.name, [word.word for word in unlocked]) == ("sh", ["fish", "dash"])
    assert [text[start:end] for start, end in found.words[0].places] == ["The", "THE"]
    assert sound_out("12 34", Phonics()).share is None


def steps_of(typed):
    return [
        (step.label, " ".join(s.key for s in step.spellings), " ".join(step.sight_words))
        for step in read_programme(typed).steps
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "Week 1: m, a\nTricky words: the, I\nWeek 2: sh, a_e",
        "Week 1\r\n• m\r\n• a\r\nHeart words:\r\nthe\r\nI\r\n\r\nWeek 2\r\n• SH\r\n• a-e\r\n",
        "Week 1\tm /m/, short a\tsight words: “the”, “I”\nWeek 2\t/sh/ and aCe",
        "When\tHeart words\tConcept\nWeek 1\tthe, I\tm, a\nWeek 2\t\tDigraph rule (sh, a_e)",
        "Week 1 – m a (red words: the I)\nWeek 2 – Digraphs: sh; long a",
    ],
)
def test_an_order_is_read_however_it_is_typed(typed):
    assert steps_of(typed) == [
        ("Week 1", "m (man) a (cat)", "the i"),
        ("Week 2", "sh (ship) a_e (cake)", ""),
    ]
    assert read_programme(typed).unknown == ()


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("ow (cow), ea as in bread", "ow (cow) ea (head)"),
        ("oo, oo", "oo (moon) oo (book)"),
        ("oo/oo, ai/ay", "oo (moon) oo (book) ai (rain) ay (play)"),
        ("c /s/, y /ī/, soft g", "c (city) y (my) g (gem)"),
        ("-s, -ck, ed", "-s (cats) ck (duck) -ed (jumped)"),
        ("bl, nd", "first blends (stop) last blends (hand)"),
        ("Blends", "first blends (stop) last blends (hand)"),
    ],
)
def test_spellings_are_told_apart_by_example_sound_or_turn(typed, keys):
    assert " ".join(step[1] for step in steps_of(typed)) == keys


def test_what_is_no_spelling_is_reported_and_a_huge_list_is_refused():
    assert read_programme("1. sh, zh\n2. assessment").unknown == ("zh", "assessment")
    with pytest.raises(UnreadableError, match="50,000"):
        read_programme("sh " * 20_000)


def test_sight_words_are_read_without_their_labels():
    typed = "Sight words\nWeek 1: The, a; I\n2) to do\nUnit 3\n• don’t\tsaid/one two"
    assert sight_words_in(typed) == ["the", "a", "i", "to", "do", "don't", "said", "one", "two"]
