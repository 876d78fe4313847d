import os
import re
import subprocess
import sys

import docx
import pypdfium2
import pytest
from bs4 import BeautifulSoup
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.cli import main
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.files import read_file
from readlevel_gui.reading.source import Source
from readlevel_gui.storage.wordbook import Wordbook
from readlevel_gui.text.document import LeftOut
from readlevel_gui.vocabulary.phonics.spellings import Phonics, taught_in
from readlevel_gui.workflows import workbench
from readlevel_gui.workflows.glossary import Entry
from readlevel_gui.workflows.handouts.gathering import gather
from readlevel_gui.workflows.handouts.material import Version
from readlevel_gui.workflows.handouts.pagination import fit, paginate, wrap_in_arial
from readlevel_gui.workflows.handouts.passages import Emphasis, split_into_passages
from readlevel_gui.workflows.handouts.questions import Question, read_questions
from readlevel_gui.workflows.handouts.sheet import Paper, Paragraph, Run, Sheet, Style
from tests import texts

SUFFIXES = (".pdf", ".docx", ".html")
ODD = 'José & Zoë saw <b>Đà Nẵng</b> and a вулкан, “first” <script>alert("x")</script>.'


@pytest.fixture
def handout(qapp, monkeypatch, models, tmp_path):
    monkeypatch.setattr(workbench, "Models", lambda: models)

    def make(text, suffix, *options, name="Grade 4 volcanoes.txt"):
        source, output = tmp_path / name, tmp_path / f"handout{suffix}"
        source.write_text(text, "utf-8")
        assert main(["handout", str(source), "--output", str(output), *options]) == 0
        return output

    return make


def pages_of(path):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(path)]


def text_of(path):
    if path.suffix == ".pdf":
        text = " ".join(re.sub(r"Page \d+$", "", page) for page in pages_of(path))
    elif path.suffix == ".html":
        text = BeautifulSoup(path.read_bytes().replace(b"</t", b" </t"), "lxml").body.get_text()
    else:
        text = read_file(path).text
    return " ".join(text.split())


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_student_copy(handout, suffix):
    path = handout(f"{texts.VOLCANOES}\n{ODD}\x00", suffix, "--target", "3", "--home-language")
    text = text_of(path)
    assert re.match(r"Name: _+ Date: _+ Volcanoes Words to learn Word Meaning In my language", text)
    assert "magma melted rock" in text
    assert text.endswith(f"1 {' '.join(texts.VOLCANOES.split())} 2 {ODD}")
    assert not re.search("grade|likely|hard sentence", text, re.IGNORECASE)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_teacher_copy(handout, check, suffix):
    text = text_of(handout(texts.ARTICLE, suffix, "--target", "2", "--copy", "teacher"))
    verdict = check(texts.ARTICLE, reader=2)
    assert re.search(r"Grade \d \(likely \d to \d\)\. .*your Grade 2 readers", text)
    assert all(reason.headline in text for reason in verdict.reasons)
    hardest = verdict.hardest_sentences()[0]
    assert f"5 {hardest.text} {'; '.join(hardest.reasons)}" in text
    assert re.search(r"estuary topic 3 Grade \d 4 the wide part of a river", text)
    assert text.count("Where the River Meets the Sea") == 1


def test_each_use_of_a_glossary_word_is_bold(handout):
    page = BeautifulSoup(handout(texts.ARTICLE, ".html", "--target", "3").read_bytes(), "lxml")
    in_page = [bold.text for bold in page.select("p b")]
    document = docx.Document(handout(texts.ARTICLE, ".docx", "--target", "3"))
    assert in_page == [run.text for p in document.paragraphs for run in p.runs if run.bold]
    assert {"estuary", "Estuaries", "pollutants"} <= set(in_page)
    assert len(in_page) == len(page.select("td b")) + 2


@pytest.mark.parametrize(("paper", "size"), [("letter", (612, 792)), ("A4", (595, 842))])
def test_paper(handout, paper, size):
    pdf, word, page = (handout(texts.BEAVERS, s, "--paper", paper) for s in SUFFIXES)
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == pytest.approx(size, abs=1)
    section = docx.Document(word).sections[0]
    assert (section.page_width.pt, section.page_height.pt) == pytest.approx(size, abs=1)
    assert f"size: {paper.lower()};" in page.read_text("utf-8")


def test_a_long_text_loses_nothing_between_pages_and_keeps_to_the_margins(handout):
    text = "\n".join([texts.ESSAY.partition("\n")[2], texts.VOLCANOES, texts.STORY] * 5)
    path = handout(text, ".pdf")
    assert len(pages_of(path)) > 6
    body = text_of(path).partition(" Read ")[2]
    assert re.findall("[A-Za-z]+", body) == re.findall("[A-Za-z]+", text)
    for page in pypdfium2.PdfDocument(path):
        for left, bottom, right, top in (part.get_bounds() for part in page.get_objects()):
            assert left > 50 and right < 562 and bottom > 20 and top < 745


def test_an_endless_word_or_gap_is_set_in_a_few_pages(handout):
    path = handout(f"Lava{' ' * 200_000}flows. {'x' * 3000} ends.", ".pdf")
    assert "Lava flows." in text_of(path) and text_of(path).count("x") == 3000
    assert len(pages_of(path)) <= 4


def lines_of(path):
    page = BeautifulSoup(path.read_bytes(), "lxml")
    return ["ruled" if "ruled" in p["class"] else p.get_text("|") for p in page(["p", "h2"])]


def test_verse_keeps_its_lines(handout):
    assert "line|And tossed it" in lines_of(handout(texts.POEM, ".html"))[-1]


def test_a_worksheets_questions_follow_its_passage_with_room_to_answer(handout):
    lines = lines_of(handout(f"{texts.WORKSHEET}\n\nAnswer key\n1. B\n2. hive", ".html"))
    assert [line.startswith("Name") for line in lines].count(True) == 1
    assert lines[lines.index("Questions") - 1].startswith("3 |Soon the other bees")
    assert lines[lines.index("Questions") + 1 :] == [
        "Word bank: hive, dance, flowers, sun, sisters",
        "1 |Why does a bee dance?",
        *("A. To keep warm", "B. To show where food is", "C. To scare other bees"),
        "D. To clean the hive",
        "2 |A bee lives in a ______________.",
        "3 |What does a long dance tell the other bees?",
        *["ruled"] * 3,
    ]
    with_key = f"{texts.WORKSHEET}\n\nAnswer key\n1. B\n2. hive"
    assert "1. B 2. hive" in text_of(handout(with_key, ".html", "--copy", "teacher"))
    assert "Why does" not in text_of(handout(texts.WORKSHEET, ".html", "--no-questions"))


@pytest.mark.parametrize(
    "typed",
    [
        "Why?\nWhich one?\nA. This\nB. That",
        "1) Why? ________\r\n_______\r\n\r\n2) Which one? A. This B. That\r\n",
        "• Why?\n• Which one?\n\tA. This\n\tB. That",
        "  Q1. Why?\n  Q2: Which one?\n  A. This   B. That",
    ],
)
def test_questions_are_read_however_she_types_them(typed):
    assert read_questions(typed) == [
        Question("1", "Why?"),
        Question("2", "Which one?", ("A. This", "B. That")),
    ]


def test_a_booklets_chosen_passage_brings_only_its_own_questions(models):
    parts = [("Beavers", texts.BEAVERS, 1), ("Volcanoes", texts.VOLCANOES, 2)]
    booklet = "\n\n".join(
        f"Read the passage and answer the questions.\n\n{title}\n\n{text}\n\n"
        f"{n}. What is “{title}” about?\nA Water\nB Rock\nC Wind\nD Ice"
        for title, text, n in parts
    )
    material = gather([Version(Source.of(booklet).with_passage(0), Criteria())], models)
    assert read_questions(material.suggested_questions()) == [
        Question("1", "What is “Beavers” about?", ("A. Water", "B. Rock", "C. Wind", "D. Ice"))
    ]


def test_her_own_questions_take_the_place_of_the_texts(handout, tmp_path):
    (tmp_path / "mine.txt").write_text("Is <b> a bee?")
    path = handout(texts.WORKSHEET, ".docx", "--questions", str(tmp_path / "mine.txt"))
    assert text_of(path).endswith("Questions 1 Is <b> a bee?")


def test_the_key_answers_the_exercises(handout):
    flags = ["--target", "3", "--exercise", "gaps", "--exercise", "matching"]
    page = BeautifulSoup(handout(texts.ARTICLE, ".html", *flags).read_bytes(), "lxml")
    glossary, matching = (
        [[cell.text for cell in row("td")] for row in table("tr")[1:]] for table in page("table")
    )
    gaps = [p.text.partition(" ")[2] for p in page.select("p.question")]
    key = text_of(handout(texts.ARTICLE, ".html", *flags, "--copy", "teacher"))
    filled, matched = re.search("Fill the gaps:(.*) Match the words: (.*) The text", key).groups()
    answers = re.split(r" \d+ ", filled)[1:]
    assert len(gaps) >= 3
    for gap, answer in zip(gaps, answers, strict=True):
        assert not any(word in gap.lower() for word in answer.split(", "))
        whole = re.sub("_+", "{}", gap).format(*answer.split(", "))
        assert whole.lower() in " ".join(texts.ARTICLE.lower().split())
    letters = {meaning: letter for _, _, letter, meaning in matching}
    assert matched == " ".join(f"{word} {letters[meaning]}" for word, meaning in glossary)
    assert not any([word, meaning] in glossary for word, _, _, meaning in matching)


def test_a_flagged_meaning_is_held_back_until_she_has_written_her_own(handout, monkeypatch, capsys):
    monkeypatch.setattr(Entry, "warning", lambda entry, _: "Hard" * (entry.term.word == "magma"))
    for copy in ("student", "teacher"):
        text = text_of(handout(texts.VOLCANOES, ".html", "--target", "3", "--copy", copy))
        assert not re.search(r"magma (topic .{,20})?melted rock", text)
        assert re.search("look at their meanings.*magma", capsys.readouterr().err)
    Wordbook().define("magma", "runny rock")
    assert "magma runny rock" in text_of(handout(texts.VOLCANOES, ".html", "--target", "3"))


def test_circular_and_missing_meanings_are_printed_on_neither_copy(handout, capsys):
    text = (
        "The glorbit rose over the volcano. Then the glorbit fell into the magma. "
        "Its eutrophication spread, and the vitrification of the sand began."
    )
    for copy in ("student", "teacher"):
        saved = handout(text, ".html", "--target", "3", "--copy", copy)
        rows = BeautifulSoup(saved.read_bytes(), "lxml")("tr")
        defined = {row.td.text for row in rows if row.td}
        assert "magma" in defined and defined.isdisjoint({"glorbit", "vitrification"})
        assert {"glorbit", "vitrification"} <= set(re.findall(r"\w+", capsys.readouterr().err))


def test_beginners_get_larger_type_and_the_words_that_they_cannot_sound_out(handout):
    book = Wordbook()
    book.set_group("Wrens", 0)
    book.set_phonics("Wrens", Phonics(taught_in(["short-vowels"]), frozenset({"the"})))
    story = "The cat sat in the sun. The cat said, “Fish!” The cat got fish."
    document = docx.Document(handout(story, ".docx", "--group", "Wrens"))
    assert [cell.text for cell in document.tables[0].rows[0].cells] == ["fish", "said"]
    assert document.paragraphs[-1].style.font.size.pt == 21


def test_versions_look_alike_and_only_the_teacher_copy_says_whose_each_is(handout, tmp_path):
    book, paths = Wordbook(), []
    long = "\n".join([texts.ARTICLE, texts.ESSAY, texts.VOLCANOES])
    for group, grade, text in (("Owls", 6, long), ("Wrens", 2, texts.BEAVERS)):
        book.set_group(group, grade)
        paths.append(tmp_path / f"{group}.txt")
        paths[-1].write_text(text, "utf-8")
    command = ["handout", *map(str, paths), "--group", "Owls", "--group", "Wrens", "--output"]
    assert main([*command, str(tmp_path / "all.pdf")]) == 0
    pages = [" ".join(page.split()) for page in pages_of(tmp_path / "all.pdf")]
    owls, wrens = pages[0], pages[len(pages) // 2]
    assert owls.partition(" Read ")[0].replace("_ k", "_ m") == wrens.partition(" Read ")[0]
    assert pages[-1].startswith("Notes") and not re.search("Owls|Wrens|Grade", "".join(pages))
    assert main([*command, str(tmp_path / "key.html"), "--copy", "teacher"]) == 0
    assert "for Wrens. Their name line ends in “m”" in text_of(tmp_path / "key.html")


def test_a_last_page_of_a_few_lines_is_saved_and_a_full_one_is_left_alone():
    def fitted(lines):
        blocks = (Paragraph((Run("A line."),), Style.READING),) * lines
        sheet = fit(Sheet("", Paper.LETTER, (blocks,)), wrap_in_arial)
        return len(paginate(sheet, wrap_in_arial)[0]), sheet.tightness > 0

    assert [*map(fitted, (21, 24, 36))] == [(1, False), (1, True), (2, False)]


def test_her_group_words_and_definitions_are_used(handout):
    book = Wordbook()
    book.set_group("Robins", 2)
    book.change_taught("Robins", ["lava"], ())
    book.change_added(["soda"], ())
    book.define("soda", "a fizzy drink")
    book.define("magma", "hot <rock>")
    text = text_of(handout(texts.VOLCANOES, ".html", "--group", "robins", "--copy", "teacher"))
    assert "your Grade 2 readers" in text and "with the taught word" in text
    assert "Already taught: lava." in text and "hot <rock>" in text and "Meaning soda" in text


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("busy_beavers (3rd grade).txt", "Busy beavers"),
        ("beavers-G3.txt", "Beavers"),
        ("Year 4.txt", "Reading"),
        ("Sea level rise.txt", "Sea level rise"),
    ],
)
def test_a_level_in_the_files_name_is_not_shown(handout, name, title):
    assert f"<title>{title}</title>" in handout(texts.BEAVERS, ".html", name=name).read_text(
        "utf-8"
    )


@pytest.mark.parametrize(
    ("content", "output", "options", "status", "said"),
    [
        (" \n", "out.pdf", [], 1, "no text"),
        ("word " * 30_001, "out.pdf", [], 1, "30,000 words"),
        (None, "out.pdf", [], 1, "no such file"),
        ("Some text.", "missing/out.html", [], 1, "could not be saved"),
        ("Some text.", "out.odt", [], 2, "must end in"),
        ("Some text.", "in.html", [], 2, "overwritten"),
        ("Some text.", "out.pdf", ["--group", "Owls"], 2, "no group called"),
    ],
    ids=["empty", "long", "missing", "unsaved", "suffix", "itself", "group"],
)
def test_refusals(handout, tmp_path, capsys, content, output, options, status, said):
    source = tmp_path / "in.html"
    if content is not None:
        source.write_text(content)
    with pytest.raises(SystemExit) as ending:
        sys.exit(main(["handout", str(source), "--output", str(tmp_path / output), *options]))
    assert ending.value.code == status and said in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == [content] * (content is not None)


def test_a_pdf_needs_no_screen(tmp_path):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in screens}
    command = [
        sys.executable,
        "-m",
        "readlevel_gui",
        "handout",
        "-",
        "--output",
        tmp_path / "a.pdf",
    ]
    run = subprocess.run(command, input=b"Lava flows.", env=environment, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")
    assert text_of(tmp_path / "a.pdf").endswith("1 Lava flows.")


def test_paragraphs_that_have_numbers_keep_them():
    text = f"1. {texts.BEAVERS}\n2. {texts.VOLCANOES}"
    starts = [(p.number, text[p.start : p.start + 7]) for p in split_into_passages(text)]
    assert starts == [("1", "Beavers"), ("2", "A volca")]


def test_what_is_left_out_is_not_printed_and_its_paragraph_numbers_are_kept():
    beavers = texts.BEAVERS.strip()
    text = f"7 {beavers} They swim\n\nPage 2 of a test\n\nall day.\n\n8 {texts.VOLCANOES}"
    footer, number = text.index("Page 2"), text.index("\n8 ") + 1
    left_out = [
        LeftOut(0, 1, Role.PARAGRAPH_NUMBER),
        LeftOut(footer, footer + 16, Role.RUNNING_HEAD),
        LeftOut(number, number + 1, Role.PARAGRAPH_NUMBER),
    ]
    emphasis = Emphasis(text, left_out=left_out)
    printed = [(p.number, emphasis.runs(p)[0].text) for p in split_into_passages(text, left_out)]
    assert printed == [("7", f"{beavers} They swim all day."), ("8", texts.VOLCANOES.strip())]


_PIECES = ["Lava", "flows", "fast.", "Name: ___", "•", "A.", "[1]", "🌋", "é", "x = 2", "www.a.org"]


@given(st.lists(st.sampled_from([*_PIECES, " ", " ", "\n", "\r\n", "\n\n", "\t"])).map("".join))
def test_every_character_of_her_text_is_kept_in_order(text):
    emphasis = Emphasis(text, bold=[(0, len(text) // 2)])
    kept = "".join(run.text for p in split_into_passages(text) for run in emphasis.runs(p))
    assert "".join(kept.split()) == "".join(text.split())
