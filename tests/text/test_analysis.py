import textwrap
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.errors import UnreadableError
from readlevel_gui.text.document import SentenceKind, WordKind
from readlevel_gui.text.limits import MOST_WORDS
from readlevel_gui.text.syllables import count_syllables
from tests import texts

PIECES = [
    *("The", "dog", "ran", "Dr.", "Lee", "U.S.", "3.5", "it's", "well-", "known", "🙂", "é", "ﬁsh"),
    *(" ", " ", " ", "\n", "\n\n", "\r\n", "\t", "\u00a0", "\u00ad", "\u200b", "\x0c"),
    *(".", "?", "!", "...", ",", '"', "“", "”", "(", ")", "—", "____", "• ", "1. ", "A) ", "="),
]


def spans(document):
    return [document.text[sentence.start : sentence.end] for sentence in document.sentences]


@pytest.mark.parametrize(
    "sentences",
    [
        ['"Run!" cried Mrs. Bell.', "Nobody moved."],
        ["We met Prof. J. R. Okafor at 9 a.m. on Monday.", "She was late."],
        ["It weighs 3.5 kg.", "The box costs $4.99."],
        ["I live on Elm St.", "My friend lives in St. Louis."],
        ["He waited... and waited.", "Then he left."],
        ["Bring fruit, e.g. apples or pears.", "See p. 12 for more."],
        ["Go to www.example.org/maps.html today.", "It is free."],
        ["She moved to the U.S.", "Her brother stayed."],
        ["We won! 🎉", "Everyone cheered."],
    ],
)
def test_sentences_are_split_as_a_reader_would(read, sentences):
    found = spans(read(" ".join(sentences)))
    assert [text.strip(" 🎉") for text in found] == [text.strip(" 🎉") for text in sentences]


@pytest.mark.parametrize("width", [40, 60, 78])
def test_wrapped_lines_are_joined(read, width):
    wrapped = "\n\n".join(textwrap.fill(part, width) for part in texts.ARTICLE.split("\n\n"))
    assert [" ".join(text.split()) for text in spans(read(wrapped))] == spans(read(texts.ARTICLE))


def test_a_heading_is_an_entry_but_not_part_of_the_body(read):
    document = read(texts.ARTICLE)
    assert document.sentences[0].kind is SentenceKind.HEADING
    assert document.body == document.sentences[1:]


def test_worksheet_parts_are_left_out(read):
    document = read(texts.WORKSHEET)
    left_out = {texts.WORKSHEET[part.start : part.end]: part.what for part in document.left_out}
    assert left_out["B. To show where food is"] == "answer option"
    assert left_out["Word bank: hive, dance, flowers, sun, sisters"] == "word bank"
    assert document.left_out[0].what == "name line"
    assert not any("warm" in text or "Name" in text for text in spans(document))


def test_names_are_found_at_the_start_of_a_sentence_too(read):
    document = read("Oluwaseun ran home. Rain fell on Lagos. Then Oluwaseun slept.")
    names = [word.text for word in document.words if word.kind is WordKind.NAME]
    assert names == ["Oluwaseun", "Lagos", "Oluwaseun"]


def test_clauses_and_passives_are_counted(read):
    (sentence,) = read("The cake that she made was eaten before we arrived.").sentences
    assert (sentence.syntax.clauses, sentence.syntax.passives) == (3, 1)
    assert sentence.syntax.subordinate_clauses == 2


@pytest.mark.parametrize(
    ("word", "syllables"),
    {"smiled": 1, "wanted": 2, "idea": 3, "couldn't": 2, "six-year-old": 3, "café": 2}.items(),
)
def test_syllables(word, syllables):
    assert count_syllables(word) == syllables


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.text(max_size=60))
def test_offsets_are_in_order_and_inside_the_text(read, text):
    document = read(text)
    assert all(first.end <= second.start for first, second in pairwise(document.sentences))
    for sentence in document.sentences:
        assert 0 <= sentence.start <= sentence.words[0].start
        assert sentence.words[-1].end <= sentence.end <= len(text)


def test_a_text_past_the_limit_is_refused(read):
    with pytest.raises(UnreadableError, match="500,000 words"):
        read("go " * (MOST_WORDS + 1))


@pytest.mark.parametrize(
    ("copied", "meant"),
    [
        ("The offi ce fl oor was diff erent.", "The office floor was different."),
        ("Sci-fi re runs keep us off ice.", "Sci-fi re runs keep us off ice."),
    ],
)
def test_a_space_after_a_ligature_is_closed_up(read, copied, meant):
    assert [word.text for word in read(copied).words] == meant[:-1].split()


def test_an_ampersand_is_no_rare_word(check):
    (sentence,) = check(
        "The cats & dogs that we fed, which had run off, came home.", reader=0
    ).sentences
    assert sentence.hard
    assert "&" not in " ".join(sentence.reasons)
