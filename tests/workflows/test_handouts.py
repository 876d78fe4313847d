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
from readlevel_gui.reading.files import read_file
from readlevel_gui.storage.wordbook import Wordbook
from readlevel_gui.workflows import workbench
from readlevel_gui.workflows.handouts.passages import Emphasis, split_into_passages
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


def test_a_worksheet_keeps_its_own_name_line_blanks_and_verse(handout):
    page = BeautifulSoup(handout(f"{texts.WORKSHEET}\n{texts.POEM}", ".html").read_bytes(), "lxml")
    lines = [paragraph.get_text("|") for paragraph in page("p")]
    assert [line.startswith("Name") for line in lines].count(True) == 1
    assert {"A. To keep warm", "Word bank: hive, dance, flowers, sun, sisters"} <= set(lines)
    assert "line|And tossed it" in lines[-1]


def test_her_group_words_and_definitions_are_used(handout):
    book = Wordbook()
    book.set_group("Robins", 2)
    book.change_taught("Robins", ["lava"], ())
    book.change_added(["soda"], ())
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


_PIECES = ["Lava", "flows", "fast.", "Name: ___", "•", "A.", "[1]", "🌋", "é", "x = 2", "www.a.org"]


@given(st.lists(st.sampled_from([*_PIECES, " ", " ", "\n", "\r\n", "\n\n", "\t"])).map("".join))
def test_every_character_of_her_text_is_kept_in_order(text):
    emphasis = Emphasis(text, bold=[(0, len(text) // 2)])
    kept = "".join(run.text for p in split_into_passages(text) for run in emphasis.runs(p))
    assert "".join(kept.split()) == "".join(text.split())
