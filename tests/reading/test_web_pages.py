"""Web pages, e-books and Markdown: their text, and what their markup says is not the passage."""

import pytest

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.files import read_content
from readlevel_gui.reading.formats import markdown
from readlevel_gui.text.limits import MOST_NESTING
from tests import texts
from tests.reading.packages import book, zipped

PARAGRAPHS = [line for line in texts.ARTICLE.split("\n")[1:] if line]
BODY = "".join(f"<p>{line}</p>" for line in PARAGRAPHS)
OTHER = "<p>I liked this so much that I sent it to everyone that I know, and to their cousins.</p>"
TEASER = f'<div><h3><a href="/kites">Kites</a></h3>{OTHER}</div>'


def kept(read):
    """The words that the reader gave no role."""
    characters = list(read.text)
    for block in read.blocks:
        if block.look.role:
            characters[block.start : block.end] = [""] * (block.end - block.start)
    return "".join(characters).split()


def site(body):
    head = "<title>Tides - Daily Kite</title><script></script>"
    return read_content(f"<html><head>{head}</head><body>{body}</body></html>".encode(), ".html")


@pytest.mark.parametrize(
    "page",
    [
        f"<main><b>Science</b><h1>Tides</h1><div>{BODY}<aside>{OTHER}</aside></div>{TEASER}</main>",
        f'<div class="a"><h1>Tides</h1><div>By Ann Lee</div><div class="b">{BODY}</div></div>'
        f'<div class="c"><h2>Readers say</h2>{OTHER}</div>',
        f'<h1>Daily Kite</h1><div class="has-comments"><h2>Tides</h2>{BODY}</div>'
        f'<h3>Nine replies</h3><ol class="commentList">{OTHER * 40}</ol>',
        f"<table><tr><td>{OTHER}</td><td><h2>Tides</h2>{BODY}</td></tr></table>",
        f'<h1>Tides</h1><table class="infobox"><td>Cause: the moon</table>{BODY}'
        '<figure><figcaption>A beach.</figcaption></figure><h2>See also</h2><a href="/a">Waves</a>',
        f"<style>.key {{display: none}}</style><h1>Tides</h1>{BODY}<p class='key'>It is B.</p>",
        f'<div><div><h1>Tides</h1><div class="a">{BODY}</div></div></div>'
        f"<div><h2>More</h2><div>{OTHER}</div></div>",
        f'<div><h1>Tides</h1><div class="a">{BODY}{"<div>" * 3}{OTHER}{"</div>" * 3}</div>'
        f'<div>{OTHER}<a href="/kites">Kites</a></div></div>',
        f'<div><h1>Tides</h1>{BODY}<div><h1><a href="/kites">Kites</a></h1>{OTHER}</div></div>',
    ],
    ids=["news", "unnamed", "blog", "tables", "wiki", "hidden", "bare boxes", "widgets", "next"],
)
def test_a_site_keeps_only_its_title_and_article(page):
    assert kept(site(page)) == ["Tides", *" ".join(PARAGRAPHS).split()]


@pytest.mark.parametrize(
    "page",
    [
        f'<div class="layout-sidebar share-enabled"><h1>Tides</h1>{BODY}</div>',
        f'<div><h1>Tides</h1><div class="a">{OTHER}</div><div class="b">{BODY}</div>'
        f'<div class="c"><h2>Last</h2>{OTHER}</div></div>',
        f'<div class="part">{BODY}</div><div class="part">{OTHER}</div>',
        f'{BODY}<section id="advertising"><h2><a href="#it">Advertising</a></h2>{OTHER}</section>',
        f'{BODY}<p>It was <a class="author-popup" href="/a">Ann Lee</a> who found all this out.',
        f'{BODY}<p class="page-break">The end.</p>',
        "<figure><figcaption>Pim had one boot.</figcaption></figure><p>The end.</p>",
        f'<div style="background: navy"><p style="color: white">Dive in.</p></div>{BODY}',
        f"<style>@media print {{.a {{display: none}}}}</style>{BODY}<p class='a'>Dive in.</p>",
    ],
    ids=["wrapper", "boxes", "twins", "topic", "link", "break", "story", "white", "print"],
)
def test_text_that_only_looks_like_furniture_is_kept(page):
    found = site(page)
    assert kept(found) == found.text.split()


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ('<ol start="7"><li>x<li>y<li value="20">z</ol>', "7. x\n8. y\n20. z"),
        ('<ol type="a" start="3"><li>x</ol>', "c. x"),
        ("10<sup>3</sup> on the 1<sup>st</sup>", "10³ on the 1st"),
        ("Eat <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> now.", "Eat 1/2 now."),
        ("<p>One <b> line </b><br>\n <i>two</i></p>", "One  line\ntwo"),
    ],
)
def test_a_page_is_read_as_a_browser_shows_it(page, text):
    assert read_content(page.encode(), ".html").text == text


def test_a_book_names_its_page_breaks_notes_and_imprint():
    chapter = """<link rel="stylesheet" href="book.css"/><section epub:type="chapter">
        <p class="big" xml:lang="en-GB">The town <span epub:type="pagebreak">14</span>grew<span
        role="doc-pagebreak" title="15"/> small.<a epub:type="noteref" href="#n">1</a></p>
        <aside epub:type="footnote"><p>It is on the coast.</p></aside></section>"""
    members = book(
        "<p>Made in Leeds.</p>",
        chapter,
        '<p epub:type="colophon">Set in Times.</p>',
        guide='<reference type="copyright-page" href="0.html"/>',
    )
    found = read_content(zipped(members | {"book.css": "p.big {font-size: 150%}"}), ".epub")
    assert kept(found) == ["The", "town", "grew", "small."]
    assert [block.look.role for block in found.blocks] == [
        Role.IMPRINT, None, Role.PAGE_NUMBER, Role.NOTE_MARKER, Role.FOOTNOTE, Role.IMPRINT,
    ]  # fmt: skip
    story = found.blocks[1]
    assert (story.part, story.look.size, story.look.language) == (2, 18, "en-gb")


def nested_lists(depth):
    return "".join(f"{'  ' * level}- otter\n" for level in range(depth)).encode() + b"\nThe end."


@pytest.mark.parametrize(
    "source",
    [nested_lists(40), b">" * (MOST_NESTING - 5) + b" a\n\nThe end."],
    ids=["lists", "quotes"],
)
def test_deep_markdown_is_read_to_its_end(source):
    found = read_content(source, ".md").text
    assert found.endswith("The end.")
    assert found.count("otter") == source.count(b"otter")


@pytest.mark.parametrize("mark", [b">", b"- "])
def test_markdown_past_the_limit_of_nesting_is_refused(mark):
    with pytest.raises(UnreadableError, match="nested over the limit"):
        read_content(mark * (MOST_NESTING + 1) + b"otter", ".md")


@pytest.mark.parametrize("ending", [b"", b"\nThe end."])
def test_a_table_that_fills_out_past_the_limit_is_refused(monkeypatch, ending):
    monkeypatch.setattr(markdown, "MOST_MARKDOWN_BLOCKS", 1000)
    table = b"|a" * 50 + b"\n" + b"|-" * 50 + b"\n" + b"x\n" * 50
    with pytest.raises(UnreadableError, match="table cells"):
        read_content(table + ending, ".md")


@pytest.mark.parametrize("unit", ["[", "![", "[a"])
def test_brackets_that_never_close_are_not_searched_for_links(monkeypatch, unit):
    monkeypatch.delattr("markdown_it.helpers.parseLinkLabel")
    assert read_content(unit.encode() * 30_000, ".md").text == unit * 30_000
