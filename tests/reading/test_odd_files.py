"""Files that no program would save. Each gives text or a plain refusal, at a bounded cost."""

import tracemalloc
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.files import read_content
from readlevel_gui.text import limits
from tests.reading.packages import book, odt, slides, word, zipped

ELEMENTS = (
    "p r t vanish pStyle ilvl numId br tc del sp ph txBody buChar list list-item h list-style "
    "ul ol li a pre article td abstractNum lvl numFmt num abstractNumId "
    "pPr rPr tr trPr sdt sdtPr oMath f d chr math mfrac grpSp xfrm off span style sup title h2"
)
MARKUP = st.recursive(
    st.sampled_from(["", "otter"]),
    lambda inside: st.builds(
        "<{0} {1}>{2}</{0}>".format,
        st.sampled_from(ELEMENTS.split()),
        st.sampled_from(["", "val='1'", "type='ftr'"]),
        st.lists(inside, max_size=3).map("".join),
    ),
)
RTF = ["{", "}", "\\", " ", "otter", r"\u-10179", r"\uc2", r"\*", r"\shptxt", r"\bin3", r"\'e9"]


def peak_megabytes(content, suffix):
    tracemalloc.start()
    try:
        with suppress(UnreadableError):
            read_content(content, suffix)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


@given(MARKUP, st.lists(st.sampled_from(RTF)).map("".join))
def test_any_arrangement_of_parts_gives_only_the_words_in_it(markup, controls):
    for suffix, content in {
        ".docx": zipped(word(markup)),
        ".pptx": zipped(slides(markup)),
        ".odt": zipped(odt(markup)),
        ".html": markup.encode(),
        ".md": markup.encode(),
        ".rtf": rf"{{\rtf1 {controls}}}".encode(),
    }.items():
        with suppress(UnreadableError):
            assert read_content(content, suffix).text.encode().count(b"otter") <= (
                controls if suffix == ".rtf" else markup
            ).count("otter")


def test_hiding_outside_a_run_hides_nothing():
    assert read_content(zipped(word("<p><vanish/><t>Otter</t></p>")), ".docx").text == "Otter"


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_that_could_unpack_without_limit_is_refused(method):
    with pytest.raises(UnreadableError, match="damaged"):
        read_content(zipped(word("<p><t>Otter</t></p>"), method), ".docx")


def test_entities_that_multiply_are_refused():
    entities = "".join(f'<!ENTITY a{n + 1} "{f"&a{n};" * 10}">' for n in range(10))
    markup = f'<!DOCTYPE p [<!ENTITY a0 "ha">{entities}]><p><t>&a10;</t></p>'
    with pytest.raises(UnreadableError):
        read_content(zipped(word(markup)), ".docx")


def test_a_slide_with_many_links_to_it_is_read_once():
    assert read_content(zipped(slides("<p><t>Otter</t></p>", 50)), ".pptx").text == "Otter"


def test_a_chapter_past_the_limit_of_a_file_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_FILE_BYTES", 100)
    with pytest.raises(UnreadableError, match="over the limit"):
        read_content(zipped(book("<br>" * 100)), ".epub")


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".rtf", rb"{\rtf1 " + rb"\'e9" * 1_000_000 + b"}"),
        (".rtf", rb"{\rtf1 " + rb"otter\~" * 1_000_000 + b"}"),
        (".html", b"otter &amp; " * 200_000),
        (".md", b"[a]: " + b"x" * 20_000 + b"\n\n" + b"[a] ![a] " * 500),
    ],
    ids=["escapes", "controls", "entities", "links"],
)
def test_repetition_takes_little_memory(monkeypatch, suffix, content):
    monkeypatch.setattr(limits, "MOST_CHARACTERS", 50_000)
    assert peak_megabytes(content, suffix) < 10


def test_a_long_markdown_paragraph_is_whole():
    text = read_content(b"Otters **swim** &amp; dive. " * 1500, ".md").text
    assert text.split() == ["Otters", "swim", "&", "dive."] * 1500
