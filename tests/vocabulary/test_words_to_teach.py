import json
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.lexicon import word_list
from readlevel_gui.vocabulary import senses
from readlevel_gui.vocabulary.derived_words import borrowed_senses
from readlevel_gui.vocabulary.dictionary import MEANINGS, plain_senses_of, senses_of
from readlevel_gui.vocabulary.finding import find_terms, topic_terms
from readlevel_gui.vocabulary.phrases import listed_phrases
from readlevel_gui.vocabulary.terms import Kind
from readlevel_gui.vocabulary.typed_lists import words_in_list
from readlevel_gui.vocabulary.word_grades import usual_grade
from readlevel_gui.workflows.check import analyse_file
from readlevel_gui.workflows.glossary import Source, warning_about
from readlevel_gui.workflows.handouts.gathering import look_up
from readlevel_gui.workflows.packing import pack, unpack
from readlevel_gui.workflows.reports.records import as_record
from tests import texts

HARD_MATTER = Path(__file__).parents[1] / "grading" / "hard_matter.jsonl"
TOPICS = {row["id"]: row["text"] for row in map(json.loads, HARD_MATTER.read_bytes().splitlines())}
MARSHES = """We set out at dusk, and it took us an hour to get over the wall. We did not give up.
    We went on, and came across a gibbet by the river. At last we made out a beacon, and ran out of
    breath. We had to get over the ditch too, and then we turned into the lane."""
SONNET = """Shall I compare thee to a summer’s day?
Thou art more lovely and more temperate:
Rough winds do shake the darling buds of May,
And summer’s lease hath all too short a date;
Sometime too hot the eye of heaven shines,
And often is his gold complexion dimm’d;
And every fair from fair sometime declines,
By chance or nature’s changing course untrimm’d;
But thy eternal summer shall not fade,
Nor lose possession of that fair thou ow’st;
Nor shall death brag thou wander’st in his shade,
When in eternal lines to time thou grow’st:
So long as men can breathe or eyes can see,
So long lives this, and this gives life to thee."""


@pytest.fixture
def terms(read):
    return lambda text: {term.word: term for term in find_terms(read(text))}


def listed(verdict):
    return [term.word for term in verdict.vocabulary.to_teach]


@pytest.mark.parametrize(
    ("word", "tag", "base"),
    [
        ("Estuaries", "NNS", "estuary"),
        ("leaves", "NNS", "leaf"),
        ("leaves", "VBZ", "leave"),
        ("fled", "VBD", "flee"),
        ("taped", "VBN", "tape"),
        ("tapping", "VBG", "tap"),
        ("denser", "JJR", "dense"),
        ("species", "NNS", "species"),
        ("building", "NN", "building"),
        ("volcano's", "NN", "volcano"),
        ("absorbs", "NN", "absorb"),
        ("planes", "NNS", "plane"),
        ("stripes", "NNS", "stripe"),
        ("calories", "NNS", "calorie"),
        ("congressmen", "NNS", "congressman"),
        ("his", "PRP$", "his"),
        ("more", "JJR", "more"),
        ("does", "VBZ", "do"),
        ("would", "MD", "would"),
        ("lahars", "NNS", "lahar"),
        ("subducting", "VBG", "subduct"),
        ("Eversheds", "NNP", "eversheds"),
    ],
)
def test_base_forms(word, tag, base):
    assert base_form(word, tag) == base


def test_word_grades_rise_from_the_nursery_to_college():
    grades = [usual_grade(word) for word in ("thunder", "twig", "perimeter", "lucid", "exegesis")]
    assert grades == sorted(grades)
    assert grades[0] < 3 < 9 < grades[-1] <= 13


def test_a_word_is_listed_once_across_its_inflections(check):
    verdict = check(texts.ARTICLE, reader=3)
    first = verdict.vocabulary.to_teach[0]
    assert (first.word, first.kind, first.syllables) == ("estuary", Kind.TOPIC, 4)
    uses = [texts.ARTICLE[start:end] for start, end in first.places]
    assert uses == ["estuary", "estuary", "Estuaries"]
    assert len(set(listed(verdict))) == len(listed(verdict))
    entry = as_record("-", verdict)["vocabulary"][0]
    assert (entry["word"], entry["count"], entry["grade"]) == ("estuary", 3, first.grade)


def test_the_cache_keeps_the_terms_as_they_were(models):
    found = analyse_file(texts.VOLCANOES.encode(), ".txt", models).found
    assert found.terms and unpack(pack(found, None)).found.terms == found.terms


def test_with_no_readers_chosen_a_college_text_still_has_words(check):
    assert {"prodigious", "frivolity"} <= set(listed(check(texts.TANGLED_PUPPIES)))


def test_older_readers_get_fewer_words_and_nobody_gets_easy_ones(check):
    young, old = (set(listed(check(texts.ARTICLE, reader=grade))) for grade in (1, 6))
    assert {"estuary", "brackish"} <= old < young
    assert young.isdisjoint({"water", "river", "fish", "arctic", "the"})


def test_names_misspellings_and_obscenities_are_left_out(terms):
    found = terms(
        "Then Eleanor Hargreaves of Wolverhampton recieved a peculiar parcel. "
        "She didn't like it, and called the postman a bastard."
    )
    assert "peculiar" in found
    assert not re.search("eleanor|hargreaves|wolverhampton|reciev|didn|bastard", " ".join(found))


@pytest.mark.parametrize(
    ("topic", "rarest"),
    [("volcano", {"felsic", "mafic", "lahar", "tephra"}), ("law", {"tort", "lien", "writ"})],
)
@pytest.mark.parametrize("reader", [None, 3, 6])
def test_the_rarest_terms_lead_the_list(check, topic, rarest, reader):
    assert rarest <= set(listed(check(TOPICS[topic], reader=reader))[:8])


def test_a_word_that_no_dictionary_has_is_a_term_if_it_is_repeated(terms):
    found = terms(
        "We recieved two glorbits and a snarfle. One glorbit was recieved wet, untill it dried. "
        "Tephra fell untill night."
    )
    assert len(found["glorbit"].places) == 2 and "tephra" in found
    assert not re.search("snarfle|reciev|untill", " ".join(found))


@pytest.mark.parametrize("reader", [3, 5, 7])
def test_easy_phrases_do_not_crowd_out_rare_words(check, reader):
    words = listed(check(MARSHES, reader=reader))
    assert words[0] == "gibbet" and "give up" not in words[:3]


def test_verse_gets_words_to_teach(check):
    assert {"temperate", "complexion"} <= set(listed(check(SONNET, reader=4)))
    for reader in (None, 9):
        assert {"thou", "thee", "thy", "hath"} <= set(listed(check(SONNET, reader=reader)))


def test_topic_terms_are_told_from_academic_words(terms, read):
    found = terms(texts.VOLCANOES + "Scientists analyze significant evidence.")
    assert {found[word].kind for word in ("magma", "lava", "volcano")} == {Kind.TOPIC}
    assert {found[word].kind for word in ("analyze", "significant", "evidence")} == {Kind.ACADEMIC}
    assert {"carbon", "dioxide", "photosynthesis"} <= topic_terms(read(texts.PLAIN_PHOTOSYNTHESIS))


@pytest.mark.parametrize(
    ("sentence", "phrase", "spelled"),
    [
        ("At last she gave up.", "give up", "gave up"),
        ("They had to call the game off.", "call off", "call the game off"),
        ("We came across an old map.", "come across", "came across"),
        ("He is under the weather today.", "under the weather", "under the weather"),
        ("She made up her mind to go.", "make up one's mind", "made up her mind"),
        ("It was raining cats and dogs.", "rain cats and dogs", "raining cats and dogs"),
        ("We went on a trip.", None, None),
        ("He put the cat out of the door.", None, None),
        ("I will not give. Up he went.", None, None),
    ],
)
def test_phrasal_verbs_and_idioms(terms, sentence, phrase, spelled):
    found = [term for term in terms(sentence).values() if term.kind is Kind.PHRASE]
    assert {t.word: sentence[slice(*t.places[0])] for t in found} == (
        {phrase: spelled} if phrase else {}
    )


@pytest.mark.parametrize(
    ("sentence", "word", "definition"),
    [
        ("A glacier is a large mass of moving ice.", "glacier", "a large mass of moving ice"),
        ("This melted rock is called magma.", "magma", "melted rock"),
        ("Leaves have tiny holes called stomata.", "stoma", "tiny holes"),
        ("The seed ends its dormancy (resting time) in May.", "dormancy", "resting time"),
        ("Nocturnal means awake at night.", "nocturnal", "awake at night"),
        ("Erosion: the wearing away of land.", "erosion", "the wearing away of land"),
        ("A wedge is made of material (usually hard).", "material", ""),
        ("An eclipse is kind of like a trip to the sun.", "eclipse", ""),
        ("Pollution is a very big problem.", "pollution", ""),
        ("This is called photosynthesis.", "photosynthesis", ""),
        ("In the laboratory, the students of the class waited.", "laboratory", ""),
        ("They need a good climate, a supply of food, water, and air.", "climate", ""),
        ("Is a glacier a mass of ice?", "glacier", ""),
    ],
)
def test_a_texts_own_definitions(terms, sentence, word, definition):
    assert terms(sentence)[word].definition == definition


@pytest.mark.parametrize(
    ("text", "word", "clue"),
    [
        ("The guard locked the prisoner in a cell in the jail.", "cell", "prison"),
        ("Under the microscope, each cell of the leaf has a wall.", "cell", "living"),
        ("The hawk is a fierce predator.", "predator", "animal"),
        ("The ship's captain steered the vessel into the port.", "vessel", "ship"),
        ("Blood flows from the heart through each vessel.", "vessel", "blood"),
        ("The jury listened as the lawyer made his plea in court.", "plea", "defendant|law"),
    ],
)
def test_the_sense_in_use_comes_first(terms, models, text, word, clue):
    term = terms(text)[word]._replace(definition="")
    entry = look_up(term, text, models)
    assert re.search(clue, entry.definition)
    assert (entry.source, entry.sentence) == (Source.PLAIN, text)


def test_a_close_call_between_two_plain_senses_gives_both(terms, models, monkeypatch):
    text = "They found the vessel."
    monkeypatch.setattr(senses, "_scores", lambda _term, found, *_: dict.fromkeys(found, 0))
    first, second = (sense.definition for sense in plain_senses_of("vessel")[:2])
    entry = look_up(terms(text)["vessel"], text, models)
    assert entry.suggestions[:3] == (f"(1) {first}; (2) {second}", first, second)


def test_the_texts_own_definition_comes_before_the_dictionarys(terms, models):
    entry = look_up(terms(texts.VOLCANOES)["magma"], texts.VOLCANOES, models)
    assert (entry.definition, entry.source) == ("melted rock", Source.TEXT)
    assert "hot, melted rock under the ground" in entry.suggestions


@pytest.mark.parametrize(
    ("text", "word", "meaning"),
    [
        ("The sand is rich in silica.", "silica", "the hard, glassy stuff that sand is made of"),
        ("The evacuation took a day.", "evacuation", "moving people away from danger"),
        ("The tot began to cry.", "tot", "a small child"),
        ("She frowned pensively.", "pensively", "in a way that is deep in thought"),
        ("We admired his nimbleness.", "nimbleness", "being quick and light"),
        (
            "His usurpation was brief.",
            "usurpation",
            "from “usurp”: to take power without the right",
        ),
        (
            "It is an undetected leak.",
            "undetected",
            "not “detected”, from “detect”: to find or notice",
        ),
        ("They were ostracised by all.", "ostracise", "to shut out of a group"),
    ],
)
def test_a_plain_meaning_is_the_words_own_or_its_bases(terms, models, text, word, meaning):
    entry = look_up(terms(text)[word], text, models)
    assert (entry.definition, entry.source, entry.warning(5)) == (meaning, Source.PLAIN, "")


@pytest.mark.parametrize("word", ["compartment", "comely", "listless", "inflammable"])
def test_a_word_that_only_looks_derived_borrows_nothing(word):
    assert borrowed_senses(word, senses_of(word)) == []


@pytest.mark.parametrize(
    ("text", "word", "source"),
    [
        ("A parliament is a type of legislature.", "parliament", Source.PLAIN),
        ("A tariff is a levy for imported commodities.", "tariff", Source.PLAIN),
        ("A tariff is a tax for things from other lands.", "tariff", Source.TEXT),
        ("Power is the rate of electromechanical dissipation.", "power", Source.TEXT),
    ],
)
def test_a_vague_or_hard_meaning_in_the_text_gives_way(terms, models, text, word, source):
    entry = look_up(terms(text)[word], text, models)
    assert entry.source is source
    assert entry.term.definition and entry.term.definition in entry.suggestions[:2]


def test_no_sense_is_obscene():
    for word in ("cock", "ass", "screw", "prick", "pussy", "tool", "shaft", "climax", "know"):
        definitions = " ".join(sense.definition for sense in senses_of(word))
        assert definitions
        assert not re.search("sex|penis|genital|obscene|orgasm|buttocks", definitions)
    with ZipFile(MEANINGS) as archive:
        rows = [r for page in archive.namelist() for r in archive.read(page).decode().splitlines()]
    assert word_list("obscene").isdisjoint(row.split("\t")[0] for row in rows)
    assert not [row for row in rows if re.search(r"\(ethnic slur|(obscene|offensive) terms?", row)]


def test_every_listed_phrase_has_a_meaning():
    assert all(all(s.definition for s in plain_senses_of(name)) for name in listed_phrases())


def test_a_definition_too_hard_for_the_readers_is_flagged():
    definition = "a unicellular organism that lacks a nucleus"
    assert "unicellular" in warning_about(definition, 3)
    assert not warning_about("a very small living thing", 3)
    assert not warning_about(definition, 12)
    assert "15 words" in warning_about("a big " * 7 + "dog", 1)


@pytest.mark.parametrize(
    ("word", "definition", "is_circular"),
    [
        ("evacuation", "the act of evacuating", True),
        ("unscrupulous", "not scrupulous", True),
        ("spot", "to mark with spots", True),
        ("sunlit", "lit by the sun", False),
        ("kindliness", "being kind", False),
        ("evacuee", "from “evacuate”: to move people away from danger", False),
    ],
)
def test_a_definition_that_leans_on_an_unknown_relative_is_circular(word, definition, is_circular):
    assert warning_about(definition, 3, word).startswith("Circular") == is_circular


def test_taught_words_stop_counting_as_hard(check):
    before = check(texts.ARTICLE, reader=3)
    taught = frozenset({"estuaries", "filtered out", "pollutant", "sediment", "zebra"})
    after = check(texts.ARTICLE, reader=3, taught=taught)
    words = {"estuary", "filter out", "pollutant", "sediment"}
    assert set(listed(before)) - set(listed(after)) == words
    assert {term.word for term in after.vocabulary.taught} == words
    assert before.vocabulary.grade_once_taught is None
    assert after.estimate == before.estimate
    assert 0 < after.estimate.grade - after.vocabulary.grade_once_taught < 1.5
    first_uses = [texts.ARTICLE.index(word) for word in ("estuary", "pollutant", "sediment")]
    for was, now in zip(before.sentences, after.sentences, strict=True):
        brings_one_in = any(was.start <= start < was.end for start in first_uses)
        assert (now.difficulty < was.difficulty) if brings_one_in else (now == was)
    said = [*(r for s in after.sentences for r in s.reasons), *(r.evidence for r in after.reasons)]
    assert not re.search("estuar|pollutant", " ".join(said))


def test_her_own_words_come_first_if_the_text_has_them(check):
    added = frozenset({"bird", "salt waters", "arctic", "giraffe"})
    terms = check(texts.ARTICLE, reader=3, added=added).vocabulary.to_teach
    uses = {t.word: [texts.ARTICLE[a:b] for a, b in t.places] for t in terms[:3]}
    assert uses == {"arctic": ["Arctic"], "bird": ["Birds", "birds"], "salt waters": ["salt water"]}
    assert terms[3].word == "estuary"


@pytest.mark.parametrize(
    "typed",
    [
        "magma\nlava\ngive up",
        "Magma, lava; give up.",
        "1. magma\r\n2. lava\r\n3. to give up\r\n",
        "\ufeff• Magma (n.)\n• lava\n\n• give up\n• magma",
        "Week 3 words: magma, lava, give up",
        "magma - melted rock\nlava: rock that flows, when hot\ngive up — stop trying",
        "magma\tmelted rock under the ground\nlava\thot rock on top\ngive up\tto stop what you do",
        "magma\tlava\tgive up",
        "magma lava magma\ngive up",
    ],
)
def test_a_list_is_read_however_it_is_typed(typed):
    assert words_in_list(typed) == ["magma", "lava", "give up"]


_PIECES = [*texts.VOLCANOES.split(), "gave", "up", "well-known", "🌋", "\n", "(", ",", "is", "or"]


@given(st.lists(st.sampled_from(_PIECES), max_size=30).map(" ".join))
def test_each_use_lies_in_the_text_and_no_two_are_the_same(read, text):
    found = find_terms(read(text))
    places = [place for term in found for place in term.places]
    assert len(places) == len(set(places))
    for term in found:
        assert term.sentence[0] <= term.shown_at[0] < term.shown_at[1] <= term.sentence[1]
        assert all(text[start].isalpha() and text[end - 1].isalpha() for start, end in term.places)
