"""Her own choices of what to grade, and how they follow her edits."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import Block, FileText, Look, Role
from readlevel_gui.reading.page_ranges import parse_pages
from readlevel_gui.reading.source import Scope, Source
from readlevel_gui.text.spans import Edits, without
from readlevel_gui.text.text_key import text_key
from tests import texts

CAPTION = "A lodge of sticks stands in the middle of the pond."
BEFORE, AFTER = "The beavers worked all night to drag the heavy", "branches down to the water."


def source_of(*paragraphs, **scope):
    """Each paragraph is on its own page, and the caption is marked as one."""
    text, blocks = "\n\n".join(paragraphs), []
    for page, paragraph in enumerate(paragraphs, 1):
        start, role = text.index(paragraph), Role.CAPTION if paragraph == CAPTION else None
        blocks.append(Block(start, start + len(paragraph), Look(role), page))
    return Source(FileText(text, blocks=tuple(blocks)), Scope(**scope))


def left_out(source):
    return [source.text[part.start : part.end] for part in source.contents.left_out]


def place_of(part, source):
    return source.text.index(part), source.text.index(part) + len(part)


@pytest.fixture
def interrupted():
    return source_of(texts.BEAVERS.strip(), BEFORE, CAPTION, AFTER)


def test_a_sentence_is_joined_across_what_interrupts_it(interrupted, check):
    verdict, clean = check(interrupted), check(f"{texts.BEAVERS.strip()}\n\n{BEFORE} {AFTER}")
    assert verdict.sentences[-1].text.split() == f"{BEFORE} {AFTER}".split()
    assert (verdict.words, verdict.formulas) == (clean.words, clean.formulas)
    assert verdict.estimate.grade == pytest.approx(clean.estimate.grade)


def test_the_whole_text_leaves_nothing_out(check):
    whole = check(Source(FileText(texts.WORKSHEET), Scope(whole=True)))
    assert whole.left_out == ()
    assert whole.words > check(texts.WORKSHEET).words


def test_her_last_word_on_a_stretch_stands(interrupted):
    put_back = interrupted.putting_back(*place_of(CAPTION, interrupted))
    assert left_out(put_back) == []
    in_part = put_back.leaving_out(*place_of("of sticks", interrupted))
    assert left_out(in_part) == ["of sticks"]
    assert left_out(in_part.putting_back(0, len(in_part.text))) == []
    assert in_part.key == text_key(interrupted.text)


def test_roles_and_choices_follow_edits(interrupted):
    source = interrupted.leaving_out(*place_of(AFTER, interrupted))
    text = f"A new first line.\n\n{source.text}".replace("lodge of sticks", "big lodge")
    assert left_out(source.edited(text)) == [CAPTION.replace("lodge of sticks", "big lodge"), AFTER]
    assert left_out(source.edited(texts.VOLCANOES)) == []


def test_pages_are_chosen_and_labelled_apart(interrupted):
    chosen = interrupted.with_pages(parse_pages("2 - 4"))
    assert chosen.passage.split() == f"{BEFORE} {AFTER}".split()
    assert chosen.key != interrupted.key


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (source_of(BEFORE, AFTER, pages=(7,)), "last with any is 2"),
        (Source(FileText(BEFORE), Scope(pages=(1,))), "have pages"),
    ],
)
def test_pages_that_are_not_there_are_refused(source, cause):
    with pytest.raises(UnreadableError, match=cause):
        _ = source.contents


@pytest.mark.parametrize("typed", ["", "0", "5-3", "two", "1-999999", "1,,2"])
def test_a_wrong_range_is_refused(typed):
    with pytest.raises(ValueError, match="not a page"):
        parse_pages(typed)


def test_a_misread_word_is_not_a_word_to_teach(check):
    text = texts.BEAVERS + " The beavers gnawcd the tirnber. They gnawcd the tirnber all night."
    spans = tuple((at, at + 6) for at in range(len(text)) if text.startswith("gnawcd", at))
    sure, doubted = (check(Source(FileText(text, doubtful=some))) for some in ((), spans))
    assert doubted.words == sure.words
    assert doubted.estimate.features["rare_words"] < sure.estimate.features["rare_words"]
    assert "gnawcd" not in {term.word for term in doubted.vocabulary.to_teach}


TEXT = st.text("ab \n", max_size=40)


@given(TEXT, TEXT, st.lists(st.integers(0, 40), min_size=4, max_size=4))
def test_moved_spans_stay_in_the_text_and_in_order(old, new, ends):
    a, b, c, d = sorted(min(end, len(old)) for end in ends)
    moved = [Edits(old, new).moved(*span) for span in ((a, b), (c, d)) if span[0] < span[1]]
    new_ends = [end for span in moved if span for end in span]
    assert new_ends == sorted(new_ends) and all(0 <= end <= len(new) for end in new_ends)


@given(TEXT, TEXT, TEXT)
def test_a_span_keeps_its_text_when_the_edit_is_elsewhere(before, after, instead):
    old, new = f"{before}KEPT{after}", f"{instead}KEPT{after}"
    span = Edits(old, new).moved(len(before), len(before) + 4)
    assert without(new, [span]) == instead + after
