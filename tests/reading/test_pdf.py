import io
import textwrap

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from readlevel_gui.reading.files import read_content
from readlevel_gui.reading.page_lines import after_drop_cap
from readlevel_gui.reading.passages import find_passages
from readlevel_gui.text.cleaning import clean
from tests import texts
from tests.reading.marked_texts import BODY, ONE, THREE, TWO


class Pages:
    """A PDF, written from the top of each page down."""

    def __init__(self):
        self._file = io.BytesIO()
        self.canvas = Canvas(self._file, pagesize=(612, 792))
        self.y = 720

    def write(self, text, x=100, size=12, font="Times-Roman", width=70, gap=8):
        """Gives the height of each line."""
        rows = []
        self.canvas.setFont(font, size)
        for line in textwrap.wrap(text, width):
            self.canvas.drawString(x, self.y, line)
            rows.append(self.y)
            self.y -= 1.25 * size
        self.y -= gap
        return rows

    def put(self, text, x, y, size=12, font="Times-Roman"):
        self.canvas.setFont(font, size)
        self.canvas.drawString(x, y, text)

    def picture(self, x=100, width=300, height=120, shade=90):
        image = ImageReader(Image.new("L", (8, 8), shade))
        self.canvas.drawImage(image, x, self.y - height + 10, width, height)
        self.y -= height + 4

    def turn(self):
        self.canvas.showPage()
        self.y = 720

    def read(self):
        self.canvas.save()
        return read_content(self._file.getvalue(), ".pdf")

    def passage(self):
        read = self.read()
        return clean(read.text, find_passages(read.text, read.blocks).left_out).text.split()


def story():
    pages = Pages()
    for paragraph in (ONE, TWO, THREE):
        pages.write(paragraph)
    return pages


@pytest.mark.parametrize(
    ("x", "every", "size"), [(70, 5, 12), (60, 1, 8), (420, 5, 9), (75, 3, 12)]
)
def test_line_numbers_in_either_margin_are_left_out(x, every, size):
    pages = Pages()
    rows = pages.write(BODY, width=30)
    for number in range(every, len(rows) + 1, every):
        pages.put(str(number), x, rows[number - 1], size)
    assert pages.passage() == BODY.split()


def test_a_number_in_a_narrow_gutter_belongs_to_the_column_after_it():
    pages = Pages()
    for number, (x, paragraph) in enumerate(((60, ONE), (60, TWO), (260, THREE), (260, ONE)), 1):
        pages.y = 720 if number == 3 else pages.y
        pages.put(str(number), x - 26, pages.write(paragraph, x=x, font="Courier", width=23)[0])
    assert f"3 {THREE[:12]}" in pages.read().text


def white(pages):
    pages.canvas.setFillGray(0.99)
    pages.write("The answer is patience.")


def clear(pages):
    pages.canvas.setFillAlpha(0)
    pages.write("The answer is patience.")


def covered(pages):
    (y,) = pages.write("The answer is patience.")
    pages.canvas.setFillGray(1)
    pages.canvas.rect(95, y - 6, 300, 20, stroke=0, fill=1)


def tiny(pages):
    pages.write("The answer is patience.", size=1)


def off_the_page(pages):
    pages.put("The answer is patience.", 700, 400)


def level_watermark(pages):
    pages.canvas.setFillGray(0.85)
    pages.put("Sample only", 100, 640, size=60)


def red_stamp(pages):
    pages.canvas.setFillColorRGB(1, 0, 0, alpha=0.3)
    pages.canvas.rotate(35)
    pages.put("Do not copy", 400, 400, size=50)


def sideways_credit(pages):
    pages.canvas.rotate(90)
    pages.put("Drawn for the town's schools", 500, -560, size=8)


def footer(pages):
    pages.put("Wetland Readers, Set 4", 100, 40, font="Helvetica-Oblique")


def footnote(pages):
    pages.put("1. A barge is a flat boat that carries coal.", 100, 130, size=9)


@pytest.mark.parametrize(
    "draw",
    [
        *(white, clear, covered, tiny, off_the_page),
        *(level_watermark, red_stamp, sideways_credit, footer, footnote),
    ],
)
def test_what_a_pupil_does_not_read_is_left_out(draw):
    pages = story()
    draw(pages)
    assert pages.passage() == BODY.split()


def test_white_words_on_a_dark_picture_are_kept():
    pages = story()
    pages.picture(shade=40)
    pages.canvas.setFillGray(1)
    pages.put("Then it was night.", 120, pages.y + 60)
    assert pages.passage() == f"{BODY} Then it was night.".split()


@pytest.mark.parametrize("how", [{"font": "Times-Italic"}, {"size": 9}, {"x": 190}])
def test_a_sentence_runs_on_past_a_picture_and_its_caption(how):
    pages = Pages()
    before, _, after = BODY.partition(" shot ")
    pages.write(before)
    pages.picture()
    pages.write("A heron waits by the canal.", **how)
    pages.write(f"shot {after}")
    assert pages.passage() == BODY.split()


def test_a_picture_books_words_are_not_captions():
    pages, lines = (
        Pages(),
        ["Here is Sam.", "Sam has a hat.", "Run, Sam!", "Sam is wet.", "Run, Sam!"],
    )
    for line in lines:
        pages.picture(height=620)
        pages.write(line, size=18)
        pages.turn()
    assert pages.passage() == " ".join(lines).split()


def test_a_raised_figure_is_a_power_or_a_notes_marker():
    pages = story()
    line = pages.canvas.beginText(100, pages.y)
    for number, piece in enumerate(["The pond covers 10", "3", " m", "2", " of the marsh.", "1"]):
        line.setFont("Times-Roman", 8 if number % 2 else 12)
        line.setRise(4 * (number % 2))
        line.textOut(piece)
    pages.canvas.drawText(line)
    assert " ".join(pages.passage()).endswith("covers 10³ m² of the marsh.")


@pytest.mark.parametrize(
    ("cap", "rest", "whole"),
    [("A", "utumn", "Autumn"), ("A", "long time", "A long time"), ("I", "t was", "It was"),
     ("I", "saw it", "I saw it"), ("“T", "here", "“There"), ("A", "nd so", "And so")],
)  # fmt: skip
def test_a_drop_cap_is_a_letter_or_a_word(cap, rest, whole):
    assert cap + after_drop_cap(cap, rest) + rest == whole


def booklet(passages):
    pages = Pages()
    pages.write("Grade 4 Reading", size=30)
    pages.turn()
    pages.write("Tips for the Test", size=16)
    pages.write(
        "Most questions make sense only when you have read the whole passage. There is no harm in "
        "going back to the passage to answer a question. Think about each choice before you settle "
        "on a response, and keep your eyes on your own test booklet."
    )
    for count, (title, text) in enumerate(passages.items()):
        pages.turn()
        pages.write("Read this article. Then answer the questions.", font="Times-Bold")
        pages.write(title, size=20)
        for number, paragraph in enumerate(text.split("\n\n"), 1):
            if number == 2:
                pages.write("More to Know", font="Times-Bold")
            pages.put(str(number), 70, pages.write(paragraph)[0])
        pages.turn()
        for number in (2 * count + 1, 2 * count + 2):
            pages.put(str(number), 60, pages.write("Read this sentence from paragraph 1.")[0])
            pages.write(ONE, x=130, font="Times-Italic")
            pages.write("The author most likely includes it to")
            options = ("show a cause", "give a reason", "name a place", "end the story")
            rows = [pages.write(option, x=130)[0] for option in options]
            for letter, y in zip("ABCD", rows, strict=True):
                pages.put(letter, 100, y, font="Times-Bold")
        pages.put("GO ON", 500, 50, size=16, font="Times-Bold")
    return pages.read()


def test_a_booklet_gives_its_passages_and_nothing_else():
    passages = {
        "Herons": f"{BODY}\n\n{BODY}\n\n{BODY}",
        "Volcanoes": f"{texts.VOLCANOES}\n\n{texts.VOLCANOES}",
    }
    read = booklet(passages)
    contents = find_passages(read.text, read.blocks)
    assert [part.title for part in contents.passages] == list(passages)
    kept = " ".join(clean(read.text, contents.left_out).text.split()).replace("More to Know ", "")
    assert kept.split() == " ".join(f"{title} {text}" for title, text in passages.items()).split()
    assert find_passages(read.text, read.blocks, pages={5}).title == "Volcanoes"
