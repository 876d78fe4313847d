import io
import textwrap
import zipfile

import docx
import pptx
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.files import read_content, read_file
from readlevel_gui.text.limits import MOST_FILE_BYTES, MOST_NESTING, MOST_UNPACKED_BYTES
from tests import texts

ACCENTED = "The café’s “best” dish costs £5.\n\nZoë had two."


def pdf(*pages, **options):
    """A page is a list of (x, y, text), or None for a scan."""
    canvas = Canvas(file := io.BytesIO(), **options)
    for lines in pages:
        if lines is None:
            canvas.drawImage(ImageReader(Image.new("L", (20, 20))), 0, 0, 595, 842)
        for line in lines or ():
            canvas.drawString(*line)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def word_file(*paragraphs):
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    return saved(document)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_make_no_difference(encoding, line_end):
    assert read_content(ACCENTED.replace("\n", line_end).encode(encoding), ".TXT").text == ACCENTED


@pytest.mark.parametrize("text", ["It’s late.", "The “dog” sat by the door.", "Zoë’s “tea” — hot."])
@pytest.mark.parametrize("stray", [b"\xff", b"\xe2\x80"])
def test_a_stray_byte_in_utf8_gets_a_caution(text, stray):
    found = read_content(text.encode() + stray, ".txt")
    assert found.garbled
    assert "garbled" in found.warning


@pytest.mark.parametrize("suffix", [".txt", ".md", ".html"])
def test_only_garbled_text_is_called_so(suffix):
    assert read_content("Itâ€™s late.".encode(), suffix).garbled
    assert read_content("It‚Äôs late.".encode(), suffix).garbled
    for encoding in ("utf-8", "utf-16", "windows-1252"):
        assert not read_content(f"{ACCENTED} SÃO PAULO, château".encode(encoding), suffix).garbled


def test_markdown_loses_its_marks():
    source = b"# Otters\n\nThey are **very** [good](http://example.org) swimmers.\n"
    assert read_content(source, ".md").text == "Otters\n\nThey are very good swimmers."


def test_a_web_page_loses_its_menus_and_scripts():
    page = b"""<html><head><title>Site</title><style>p {}</style></head><body>
        <nav><a href="/">Home</a></nav><ul><li><a href="/a">About us</a></li></ul>
        <h1>Otters</h1><p>They swim &amp; dive.</p><script>alert("hi")</script>
        <p style="display: none">Hidden</p><footer>All rights reserved.</footer></body></html>"""
    assert read_content(page, ".html").text == "Otters\n\nThey swim & dive."


def test_slides_are_read_in_order_with_their_text_boxes():
    deck = pptx.Presentation()
    for title, body in (("Otters", "They swim."), ("Herons", "They wade.")):
        slide = deck.slides.add_slide(deck.slide_layouts[5])
        slide.shapes.title.text = title
        slide.shapes.add_textbox(0, 0, 9, 9).text_frame.text = body
    assert read_content(saved(deck), ".pptx").text == "Otters\n\nThey swim.\n\nHerons\n\nThey wade."


def test_columns_drawn_a_row_at_a_time_are_read_a_column_at_a_time():
    lines = textwrap.wrap(texts.VOLCANOES, 38)
    half = -(-len(lines) // 2)
    placed = [(60 + 260 * (n // half), 650 - 15 * (n % half), line) for n, line in enumerate(lines)]
    content = pdf(sorted(placed, key=lambda line: -line[1]))
    assert read_content(content, ".pdf").text.split() == texts.VOLCANOES.split()


def turned_page(text_turn, page_turn, corner):
    canvas = Canvas(file := io.BytesIO())
    canvas.translate(400 + corner, 400 + corner)
    canvas.rotate(text_turn)
    for number, line in enumerate(textwrap.wrap(texts.VOLCANOES, 60)):
        canvas.drawString(-340, 200 - 15 * number, line)
    canvas.drawString(0, -370, "Page 1")
    canvas.save()
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        document[0].set_rotation(page_turn)
        document[0].set_mediabox(corner, corner, 800 + corner, 800 + corner)
        return read_content(saved(document), ".pdf").text


@pytest.mark.parametrize("way", [(90, 90, 0), (180, 180, 0), (270, 0, 0), (0, 90, 0), (0, 0, 300)])
def test_a_turned_or_cropped_page_reads_as_a_plain_one(way):
    assert turned_page(*way) == turned_page(0, 0, 0)
    assert turned_page(*way).split() == texts.VOLCANOES.split()


def test_a_hyphen_at_a_line_end_is_joined(read):
    content = pdf([(60, 600, "The farmer grew enormous pump-"), (60, 586, "kins behind the barn.")])
    words = [word.text for word in read(read_content(content, ".pdf").text).words]
    assert words == ["The", "farmer", "grew", "enormous", "pumpkins", "behind", "the", "barn"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("scan.pdf", lambda: pdf(None), "No text was found"),
        ("locked.pdf", lambda: pdf([(60, 600, "Hi.")], encrypt="secret"), "password"),
        ("cut.docx", lambda: word_file("Hi.")[:2000], "damaged"),
        ("cut.pdf", lambda: b"%PDF-1.4 nothing", "damaged"),
        ("cut.rtf", lambda: rb"{\rtf1 Hi", "damaged"),
        ("renamed.txt", lambda: word_file("Hi."), "not hold plain text"),
        ("renamed.docx", lambda: bytes.fromhex("d0cf11e0a1b1"), "old Office file"),
        ("old.doc", bytes, "save it as .docx"),
        ("mac.pages", bytes, "export it as .docx"),
        ("link.gdoc", bytes, "download it as .docx"),
        ("song.mp3", bytes, "does not read .mp3"),
        ("deep.html", lambda: b"<div>" * (MOST_NESTING + 1), "nested over the limit"),
        ("deep.rtf", lambda: rb"{\rtf1" + b"{" * (MOST_NESTING + 1), "nested over the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gets_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content())
    with pytest.raises(UnreadableError, match=cause):
        read_file(tmp_path / name)


def test_a_folder_or_an_impossible_name_gets_its_cause(tmp_path):
    for path, cause in ((tmp_path, "is a folder"), (tmp_path / "a\0.txt", "no such file")):
        with pytest.raises(UnreadableError, match=cause):
            read_file(path)


def test_an_oversized_file_is_refused(tmp_path):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(MOST_FILE_BYTES + 1)
    with pytest.raises(UnreadableError, match="100 MB"):
        read_file(tmp_path / "big.txt")


def test_a_zip_that_unpacks_past_the_limit_is_refused():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("word/document.xml", "")
        archive.getinfo("word/document.xml").file_size = MOST_UNPACKED_BYTES + 1
    with pytest.raises(UnreadableError, match="500 MB"):
        read_content(file.getvalue(), ".docx")


WHOLE = {
    ".docx": word_file("Otters swim."),
    ".pdf": pdf([(60, 600, "Otters swim.")], pageCompression=0, invariant=True),
    ".rtf": rb"{\rtf1\ansi{\fonttbl{\f0 A;}}Caf\'e9 \u8220?otters\u8221? swim.\par}",
    ".html": b"<ol><li>Otters <a href='x'>swim</a>.</li></ol><table><td>Hi</table>",
}


@given(st.sampled_from(sorted(WHOLE)), st.floats(0, 1), st.binary(max_size=12))
def test_damage_gives_text_or_a_plain_refusal(suffix, place, damage):
    content = WHOLE[suffix]
    at = int(place * len(content))
    try:
        said = read_content(content[:at] + damage + content[at + len(damage) :], suffix).text
    except UnreadableError as error:
        said = str(error)
    assert len(said.encode()) < 250  # Encoding fails on half a character.
