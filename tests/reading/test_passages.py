import random
import re
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path

import pytest

from readlevel_gui.reading.blocks import Block, Look, Role
from readlevel_gui.reading.files import read_file
from readlevel_gui.reading.paragraphs import Paragraphs
from readlevel_gui.reading.passages import find_passages, left_out_line
from readlevel_gui.reading.source import Source
from readlevel_gui.text.cleaning import clean
from readlevel_gui.text.document import LeftOut
from tests import texts
from tests.reading.marked_texts import BODY, FURNISHED, GUARDED, ONE, STORY, THREE, TWO

CASES = Path(__file__).parent / "cases"
PICTURES = ("photo", "scan", "screenshot")
QUESTION = "{}. Which is true?\nA. The first\nB. The second\nC. The third"


def words(text):
    return re.findall(r"[^\W_]+", text.lower())


def passage(text, blocks=(), **options):
    return clean(text, find_passages(text, blocks, **options).left_out).text


def styled(*paragraphs):
    """Each is a text, or a text and its look."""
    found = Paragraphs()
    for paragraph in paragraphs:
        text, look = (paragraph, Look(size=12)) if isinstance(paragraph, str) else paragraph
        found.add(text, apart=True, look=look)
    read = found.file_text()
    return read.text, read.blocks


@pytest.mark.parametrize("kind", sorted(p.name for p in CASES.iterdir() if p.name not in PICTURES))
def test_each_kind_of_file_reads_as_its_clean_text(kind, check):
    read = read_file(next((CASES / kind).glob("input.*")))
    text = (CASES / kind / "clean.txt").read_text("utf-8")
    found, wanted = words(passage(read.text, read.blocks)), words(clean(text).text)
    assert SequenceMatcher(None, found, wanted, autojunk=False).ratio() >= 0.985
    assert check(Source(read)).estimate.grade == pytest.approx(check(text).estimate.grade, abs=0.3)
    if kind.startswith("guard"):
        assert find_passages(read.text, read.blocks).left_out == ()


@pytest.mark.parametrize("kind", FURNISHED)
@pytest.mark.parametrize("typed", [("\n", "\n"), ("\n", "\r\n"), (". ", ".\xa0")])
def test_what_is_not_the_passage_is_left_out(kind, typed):
    marked = FURNISHED[kind].replace(*typed)
    wanted = re.sub("(?s)⟦.*?⟧", " ", marked)
    assert words(passage(re.sub("[⟦⟧]", "", marked))) == words(wanted)


@pytest.mark.parametrize("kind", GUARDED)
def test_what_only_looks_like_furniture_is_kept(kind):
    contents = find_passages(GUARDED[kind])
    assert (contents.left_out, contents.passages) == ((), ())


@pytest.mark.parametrize(
    ("marked", "joined"),
    [
        ("It stood in the water until\n\n⟦Fig. 1⟧\n\n⟦Photo⟧\n\nrain fell.", "until rain"),
        ("It stood by the weir⟦1⟧, alone.", "weir, alone"),
        ("It stood by ⟦15⟧ the weir.", "by the"),
        ("It stood by the pump-\n⟦Page 2⟧\nkins.", "the pumpkins"),
        ("It stood still.\n⟦Fig. 1⟧\nRain fell.", "still.\n\nRain"),
        ("The Heron by the Weir\n⟦Fig. 1⟧\nRain fell.", "Weir\n\nRain"),
        ("One line\n⟦5⟧ Another line", "line\nAnother"),
    ],
)
def test_only_an_interrupted_sentence_is_joined(marked, joined):
    spans = [match.span() for match in re.finditer("⟦.*?⟧", marked)]
    assert joined in clean(marked, [LeftOut(*span, "caption") for span in spans]).text


def test_a_style_a_colour_or_a_size_is_evidence():
    text, blocks = styled(
        ("Class 4 Homework", Look(size=12)),
        ("The patient heron", Look(size=24)),
        ONE,
        ("A heron at dawn.", Look(style="caption", size=12)),
        ("The answer is patience.", Look(colour=0xFFFFFF, size=12)),
        TWO,
        ("This is white on a dark cell.", Look(colour=0xFFFFFF, size=12, in_table=True)),
        THREE,
        ("Made for the town's schools.", Look(size=7)),
    )
    contents = find_passages(text, blocks)
    roles = [Role.FRONT_MATTER, Role.CAPTION, Role.HIDDEN, Role.CREDIT]
    assert [part.what for part in contents.left_out] == roles
    assert contents.title == "The patient heron"


def test_numbered_notes_answer_the_markers_that_the_format_shows():
    found = Paragraphs()
    for number, text in enumerate((ONE, TWO), 1):
        found.add(f"{text}{number}", spans=[(len(text), len(text) + 1, Look(Role.NOTE_MARKER))])
    for note in ("1. Barges once carried coal.", "2. Herons swallow fish whole."):
        found.add(note)
    read = found.file_text()
    assert passage(read.text, read.blocks) == f"{ONE}\n\n{TWO}"


def paged(*pages):
    found = Paragraphs()
    for found.page, page in enumerate(pages, 1):
        for paragraph in page.split("\n\n"):
            found.add(paragraph, apart=True)
    read = found.file_text()
    return read.text, read.blocks


@pytest.mark.parametrize(
    "last_pages",
    [
        ["Answers\n\n1. Who is Mina?\n\nShe is a girl who watches birds.\n\n2. Why?\n\nFor fun."],
        [QUESTION.format(1), "Map to the Standards\n\n" + "1 Multiple Choice RL.6.2\n\n" * 12],
        ["Text copyright © June Okafor 2011. " * 6, "Join Mina for a day by the canal."],
    ],
    ids=["key", "standards", "back cover"],
)  # fmt: skip
def test_pages_after_the_passage_are_left_out_whole(last_pages):
    text, blocks = paged(STORY, BODY, BODY, *last_pages)
    assert words(passage(text, blocks)) == words(f"{STORY} {BODY} {BODY}")


def test_options_with_no_stem_do_not_take_the_last_paragraph():
    text, blocks = paged(f"1 {ONE}\n\n2 {TWO}\n\n3 {THREE}", "A tall\n\nB grey\n\nC thin")
    assert passage(text, blocks).startswith(BODY)


def test_a_sidebar_is_kept_in_doubt():
    text, blocks = styled(ONE, ("Herons nest in trees.", Look(size=9.5)), TWO)
    contents = find_passages(text, blocks)
    assert contents.left_out == ()
    assert [text[part.start : part.end] for part in contents.unsure] == ["Herons nest in trees."]


def test_a_picture_book_whose_story_is_all_captions_keeps_it():
    text, blocks = styled(*((line, Look(style="caption")) for line in (ONE, TWO, THREE)))
    assert find_passages(text, blocks).left_out == ()


@pytest.mark.parametrize(
    ("text", "title"),
    [
        (STORY, "The Patient Heron"),
        (f"The patient heron\nby June Okafor\n\n{BODY}", "The patient heron"),
        (f"Name: _______\n\nPassage 2: Who Saw the Heron?\n\n{BODY}", "Who Saw the Heron?"),
        (f"Chapter 1\n\n{BODY}", None),
        (BODY, None),
        ("", None),
    ],
)
def test_the_title_is_the_texts_own(text, title):
    assert find_passages(text).title == title


def untitled(text):
    first, _, rest = text.partition("\n")
    return (text if first.endswith(".") else rest).strip()


PARTS = {"Herons": BODY, "Volcanoes": untitled(texts.VOLCANOES), "Beavers": untitled(texts.BEAVERS)}


@pytest.mark.parametrize(
    "shape",
    [
        "{title}\n\n{body}",
        "{title}\nby June Okafor\n\n{body}",
        "Passage {n}\n\n{title}\n\n{body}",
        "{title}\n\n{body}\n\n{question}",
        "Read the article. Then answer the question.\n\n{title}\n\n{body}\n\n{question}",
    ],
)
def test_a_booklet_is_split_into_its_passages(shape):
    text = "\n\n".join(
        shape.format(n=n, title=title, body=body, question=QUESTION.format(n))
        for n, (title, body) in enumerate(PARTS.items(), 1)
    )
    found = find_passages(text).passages
    assert [part.title for part in found] == list(PARTS)
    assert all(text[a:b].endswith(PARTS[title]) for a, b, title in found)


def test_an_anthologys_own_title_does_not_hide_its_first_story():
    text, blocks = styled(
        ("Nature Tales", Look(size=24)),
        *(f"{title} . . . . . {page}" for page, title in enumerate(PARTS, 1)),
        *(part for title, body in PARTS.items() for part in ((title, Look(size=16)), body)),
    )
    assert [part.title for part in find_passages(text, blocks).passages] == list(PARTS)


@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join(f"Chapter {n}\n\n{body}" for n, body in enumerate(PARTS.values(), 1)),
        "Nature\n\n" + "\n\n".join(f"{title}\n\n{body}" for title, body in PARTS.items()),
        f"The Wait\n\n{BODY}\n\nThe Catch\n\n{THREE} {TWO} {ONE}",
    ],
)
def test_chapters_and_subheadings_are_not_passages(text):
    assert find_passages(text).passages == ()


def test_only_the_chosen_pages_are_kept():
    starts = [BODY.index(part) for part in (ONE, TWO, THREE)]
    blocks = [
        Block(start, start + len(part), page=page)
        for page, (start, part) in enumerate(zip(starts, (ONE, TWO, THREE), strict=True), 1)
    ]
    assert passage(BODY, blocks, pages={2}) == TWO
    assert passage(BODY, blocks, pages={1, 3}) == f"{ONE}\n\n{THREE}"


def test_the_line_counts_what_can_be_counted():
    text = f"{STORY}\n\n{QUESTION.format(1)}\n{QUESTION.format(2)}\n\nThis work is licensed to all."
    assert left_out_line(find_passages(text).left_out) == "Left out: 2 questions, licence"
    assert left_out_line(()) is None


def test_parts_are_in_order_and_apart_whatever_the_text():
    lines = re.sub("[⟦⟧]", "", "\n".join((*FURNISHED.values(), *GUARDED.values()))).split("\n")
    chance = random.Random(12)
    for _ in range(150):
        start = chance.randrange(len(lines))
        chosen = lines[start : start + chance.randrange(40)] + chance.sample(lines, 8)
        text = "\n".join(line[: chance.choice([2, 999, 999, 999])] for line in chosen)
        contents = find_passages(text)
        for spans in ([(p.start, p.end) for p in contents.left_out], contents.passages):
            edges = [0, *(edge for span in spans for edge in span[:2]), len(text)]
            assert all(a <= b for a, b in pairwise(edges))
        assert len(clean(text, contents.left_out).text) <= len(clean(text).text) + 2 * len(chosen)
