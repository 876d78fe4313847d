from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from readlevel_gui.errors import UnreadableError
from readlevel_gui.research.free_rewrites import catches, read_samples
from readlevel_gui.rewriting.meaning import check as meaning
from readlevel_gui.rewriting.meaning.concerns import quoted
from tests.rewriting.samples import ARTICLE, REWRITE


@pytest.fixture(scope="module")
def compare(models, read):
    check = meaning.MeaningCheck(models.topic_encoder)
    return lambda original, rewrite, *pinned: check.compare(read(original), read(rewrite), pinned)


def kinds(concerns):
    return [concern.kind for concern in concerns]


def test_a_faithful_rewrite_has_nothing_to_look_at(compare):
    assert compare(ARTICLE, REWRITE) == []


def test_a_moved_paragraph_is_neither_dropped_nor_added(compare):
    first, second, third, last = REWRITE.strip().split("\n\n")
    assert compare(ARTICLE, "\n\n".join([first, last, second, third])) == []


@pytest.mark.parametrize(
    ("old", "new", "kind", "source"),
    [
        ("fifty-seven", "75", "number", "killing 57"),
        ("1980", "1890", "number", "May 1980"),
        ("half a million", "two million", "number", "487,000"),
        ("Idaho", "Oregon", "name", "Idaho"),
        ("Montana", "Washington", "name", "Montana"),
        ("David Johnston", "Harry Johnston", "name", "David"),
        ("is still active", "is not active", "negation", "still active"),
        ("is still active", "is inactive", "negation", "still active"),
        ("pressure increased", "pressure fell", "negation", "pressure increased"),
        ("clogged", "didn't clog", "negation", "clogged"),
    ],
)
def test_a_fault_is_shown_in_both_texts(compare, old, new, kind, source):
    rewrite = REWRITE.replace(old, new)
    (concern,) = compare(ARTICLE, rewrite)
    assert concern.kind == kind
    assert new in quoted(rewrite, concern.rewrite)
    assert source in quoted(ARTICLE, concern.original)


@pytest.mark.parametrize(
    "invention",
    [
        "The ash made many children sick, so the schools closed.",
        "Scientists say the volcano will erupt again next spring.",
        "The volcano is the tallest mountain in the whole country.",
    ],
)
def test_an_invention_on_the_topic_has_no_source(compare, invention):
    rewrite = REWRITE.replace("Farmers found", f"{invention} Farmers found")
    (concern,) = compare(ARTICLE, rewrite)
    assert (concern.kind, concern.original) == ("added", None)
    assert quoted(rewrite, concern.rewrite) == invention


def test_a_dropped_paragraph_is_one_thing_to_look_at(compare):
    paragraphs = REWRITE.split("\n\n")
    (concern,) = compare(ARTICLE, "\n\n".join(paragraphs[:2] + paragraphs[3:]))
    assert (concern.kind, concern.rewrite) == ("dropped", None)
    assert quoted(ARTICLE, concern.extent) == ARTICLE.split("\n\n")[2]
    assert quoted(ARTICLE, concern.original).endswith("Montana.")


def test_a_lost_topic_term_and_a_lost_pinned_word(compare):
    rewrite = REWRITE.replace("Magma is melted rock deep under the ground. ", "")
    concerns = compare(ARTICLE, rewrite.replace("magma", "hot rock"), "Instrument", "erupt")
    assert kinds(concerns) == ["term", "term"]
    assert "“magma”" in concerns[0].message
    assert "“instrument”" in concerns[1].message


@pytest.mark.parametrize(
    ("original", "rewrite", "is_changed"),
    [
        ("1,250 birds", "one thousand two hundred and fifty birds", False),
        ("1,250 birds", "about 1,300 birds", False),
        ("1,250 birds", "more than 1,000 birds", False),
        ("1,250 birds", "more than 1,300 birds", True),
        ("1,250 birds", "1,520 birds", True),
        ("57 birds", "nearly 60 birds", False),
        ("57 birds", "58 birds", True),
        ("57 birds", "seventy birds", True),
        ("2.5m birds", "two and a half million birds", False),
        ("2.5 million birds", "2.5 billion birds", True),
        ("24 birds", "two dozen birds", False),
        ("50% of the birds", "half of the birds", False),
        ("25 percent of the birds", "one in four birds", False),
        ("71% of the birds", "about three-quarters of the birds", False),
        ("71% of the birds", "a third of the birds", True),
        ("birds for a decade", "birds for ten years", False),
        ("birds for a decade", "birds for seven years", True),
        ("birds for six weeks", "birds for six months", True),
        ("birds along 40 miles", "birds along 40 kilometres", True),
        ("birds in the 19th century", "birds in the 1800s", False),
        ("birds in 1987", "birds in the 1980s", False),
        ("birds in 1987", "birds in 1990", True),
        ("birds on the 21st day", "birds on the twenty-first day", False),
        ("up to six birds", "at least six birds", True),
        ("no more than six birds", "up to six birds", False),
        ("more than a hundred birds", "fewer than a hundred birds", True),
        ("hundreds of birds in 1990", "thousands of birds in 1990", True),
        ("487,000 birds", "hundreds of thousands of birds", False),
        ("numerous birds", "hundreds of birds", False),
        ("birds on their third attempt", "birds on their first try", True),
        ("birds at 30 degrees Celsius", "birds at 30 degrees Fahrenheit", True),
        ("5 owls and 3 hawks", "3 owls and 5 hawks", True),
        ("5 owls and 3 hawks", "3 hawks and 5 owls", False),
    ],
)
def test_numbers(compare, original, rewrite, is_changed):
    found = compare(f"The rangers observed {original}.", f"The rangers saw {rewrite}.")
    assert kinds(found) == ["number"] * is_changed


@pytest.mark.parametrize(
    ("original", "rewrite", "kind"),
    [
        ("Few fish survive the winter.", "Not many fish survive the winter.", None),
        ("The seals were unable to dive.", "The seals could not dive.", None),
        ("The climb is difficult in snow.", "The climb is not easy in snow.", None),
        ("The plan failed to help the town.", "The plan did not help the town.", None),
        ("Bats not only fly but also swim.", "Bats fly. They also swim.", None),
        ("Owls cannot move their eyes.", "Owls can't move their eyes.", None),
        ("Owls cannot move their eyes.", "Owls can move their eyes.", "negation"),
        ("The geyser is not active.", "The geyser is still active.", "negation"),
        ("Basalt is a rock that cools quickly.", "Basalt is a rock that cools slowly.", "negation"),
        ("Most animals would be unable to survive.", "Most animals could live.", "negation"),
        ("Drought slows the growth of corn.", "With no rain, corn grows slowly.", None),
        (
            "Gas enters the leaf via microscopic openings.",
            "Gas enters the leaf. It uses tiny holes.",
            None,
        ),
        ("The council declined to fund the park.", "The council paid for the park.", "negation"),
        ("Most owls hunt at night.", "All owls hunt at night.", "negation"),
        ("Most owls hunt at night.", "Almost all owls hunt at night.", None),
        ("Many owls hunt through the night.", "Lots of owls hunt all night.", None),
        ("The river might flood in spring.", "The river will flood in spring.", "negation"),
        ("The river floods in May.", "The river will flood in May.", None),
        ("He brought a basket of crabs to us.", "He brought a basket of apples to us.", "added"),
        ("Owls don't build nests.", "Owls do build nests.", "negation"),
        ("The snake is harmless to people.", "The snake is harmful to people.", "negation"),
        ("Frogs lay eggs before the rains.", "Frogs lay eggs after the rains.", "negation"),
        ("Ships left Italy in spring.", "Italian ships left in spring.", None),
        ("Corn grows in the United States.", "Corn grows in America.", None),
        ("The team flew to Austria.", "The team flew to Australia.", "name"),
        ("In the end Spain beat Brazil easily.", "In the end Brazil beat Spain easily.", "name"),
    ],
)
def test_reversals_and_names(compare, original, rewrite, kind):
    assert kinds(compare(original, rewrite)) == ([kind] if kind else [])


def test_a_message_shows_the_unit_or_the_bound_that_changed(compare):
    (concern,) = compare("Eggs hatch in up to six weeks.", "Eggs hatch in six months.")
    assert "“six months” where the original has “up to six weeks”" in concern.message


def test_an_added_clause_has_no_source_unless_it_explains_a_word(compare):
    original = "The magma rose slowly through the mountain and broke the northern slope."
    start, end = original.split(" rose")
    for aside in (
        ", which is hot, melted rock from deep down,",
        " (hot melted rock from deep down)",
    ):
        assert compare(original, f"{start}{aside} rose{end}") == []
    (concern,) = compare(original, f"{original[:-1]}, killing sheep, goats and farm dogs.")
    assert (concern.kind, "sheep" in concern.message) == ("added", True)


def test_free_rewrites_get_few_warnings_and_most_of_their_faults_are_caught(compare):
    compare, samples = cache(compare), read_samples()[::3]
    caught = [is_caught for sample in samples for is_caught in catches(sample, compare)]
    assert sum(len(compare(s.original, s.rewrite)) for s in samples) <= 2 * len(samples)
    assert sum(caught) >= 0.7 * len(caught)


def test_a_change_is_found_at_the_end_of_an_endless_sentence(compare):
    endless = "The rangers " + "walked and talked and " * 70 + "counted {} birds."
    assert kinds(compare(endless.format(57), endless.format(75))) == ["number"]


def test_an_empty_text(compare):
    assert compare("", "") == []
    assert set(kinds(compare(ARTICLE, " \n"))) == {"dropped"}
    assert set(kinds(compare("", REWRITE))) == {"added"}


def test_a_book_is_refused(compare, monkeypatch):
    monkeypatch.setattr(meaning, "MOST_SENTENCES", 5)
    with pytest.raises(UnreadableError, match="a chapter at a time"):
        compare(ARTICLE, "It erupted.")


PIECES = (
    "not|Ann|a|half|and|one|in|0|1/0|9999999999999999999e|twenty|-|third|dozen|😀|.|\n\n|²|$.5|is"
)
texts = st.lists(st.sampled_from(PIECES.split("|")), max_size=14).map(" ".join)


@settings(max_examples=50)
@given(texts, texts)
def test_any_text_agrees_with_itself_and_places_lie_in_the_texts(compare, original, rewrite):
    assert compare(original, original) == []
    for concern in compare(original, rewrite):
        places = [quoted(original, concern.original), quoted(rewrite, concern.rewrite)]
        assert any(places) and "" not in places
