"""Scans, photos and screenshots."""

import struct
import zlib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFilter

from readlevel_gui.errors import Cancelled, UnreadableError
from readlevel_gui.progress import unwatched
from readlevel_gui.reading.blocks import Box
from readlevel_gui.reading.files import read_content, read_file
from readlevel_gui.reading.page_layout import read_pages
from readlevel_gui.reading.page_lines import Line
from readlevel_gui.reading.pictures import ILLEGIBLE, NO_TEXT, lines
from readlevel_gui.reading.pictures.images import pages_of
from readlevel_gui.reading.pictures.recogniser import Recogniser
from readlevel_gui.reading.pictures.squaring import ReadLine, ReadWord, squared
from readlevel_gui.reading.reading_order import reading_order
from readlevel_gui.reading.source import Source
from tests.reading.pictures import OTTERS, printed, saved


@pytest.mark.parametrize("turn", [0, 20, 90, 180, 270])
def test_a_page_is_read_whichever_way_it_is_turned(turn):
    picture = printed().rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor="white")
    found = read_content(saved(picture), ".png")
    assert (found.text, found.from_picture, found.doubtful) == (OTTERS, True, ())
    assert found.warning == "This text was read from a picture, so check it against the page."


@pytest.mark.parametrize("case", ["photo", "scan", "screenshot"])
def test_a_pictured_page_reads_and_grades_as_its_clean_text(check, case):
    folder = Path(__file__).parent / "cases" / case
    source, clean = Source(read_file(next(folder.glob("input.*")))), folder / "clean.txt"
    assert source.passage.split() == clean.read_text("utf-8").split()
    wanted = check(clean.read_text("utf-8")).estimate.grade
    assert check(source).estimate.grade == pytest.approx(wanted, abs=0.3)


def test_a_caption_under_an_illustration_is_left_out():
    prose = [(15, 15 + 28 * n, "Otters swim in the river, and they") for n in range(5)]
    page = printed(*prose, (110, 310, "An otter on the bank"), size=(420, 420))
    ImageDraw.Draw(page).rectangle((30, 190, 300, 300), "grey")
    (part,) = Source(found := read_content(saved(page), ".png")).contents.left_out
    assert (found.text[part.start : part.end], part.what) == ("An otter on the bank", "caption")


def test_an_iphones_photo_is_read():
    assert read_file(Path(__file__).with_name("sideways.heic")).text == OTTERS


def turned_by_its_tag():
    (tags := Image.Exif())[0x0112] = 6
    return saved(printed().rotate(90, expand=True), kind="JPEG", exif=tags)


@pytest.mark.parametrize(
    "content",
    [
        turned_by_its_tag,
        lambda: saved(printed().convert("CMYK"), kind="JPEG"),
        lambda: saved(printed(), kind="WEBP"),
        lambda: saved(printed(mode="1"), kind="TIFF", compression="group4"),
        lambda: saved(printed().convert("I").point(lambda grey: grey * 257).convert("I;16")),
        lambda: saved(printed(mode="RGBA", paper=(0, 0, 0, 0))),
        lambda: saved(printed(mode="RGBA", paper=(255, 255, 255, 0), ink="white")),
    ],
    ids=["exif", "cmyk", "webp", "fax", "16 bits", "clear", "pale on clear"],
)
def test_each_kind_of_picture_opens_upright_with_its_ink_showing(content):
    ((page, _),) = pages_of(content(), unwatched)
    darkest, palest = page.convert("L").getextrema()
    assert page.size == (300, 70)
    assert palest - darkest > 200


def test_columns_are_read_in_turn_and_their_lines_joined():
    left = "Otters swim in the", "river, and they eat"
    right = "the fish that they", "can catch there."
    placed = [
        (x, 20 + 30 * n, column[n]) for x, column in ((15, left), (250, right)) for n in (0, 1)
    ]
    found = read_content(saved(printed(*placed, size=(460, 100))), ".png")
    assert found.text == " ".join(left + right)


def test_a_picture_with_no_text_gets_one_glance(monkeypatch):
    drawing = Image.new("RGB", (300, 200), "skyblue")
    ImageDraw.Draw(drawing).ellipse((60, 40, 160, 140), "orange", "black", 4)
    looks, text_map = [], Recogniser.text_map
    monkeypatch.setattr(Recogniser, "text_map", lambda *how: looks.append(1) or text_map(*how))
    monkeypatch.delattr(Recogniser, "read")
    with pytest.raises(UnreadableError, match=NO_TEXT):
        read_content(saved(drawing), ".jpg")
    assert len(looks) == 1


def test_small_print_on_a_large_screen_is_found():
    screen = Image.new("L", (3840, 2160), "white")
    screen.paste(printed().resize((210, 49), Image.Resampling.LANCZOS), (1500, 900))
    assert read_content(saved(screen), ".png").text == OTTERS


def test_a_blurred_page_gives_no_text_to_grade():
    page = printed(
        *((15, 15 + 30 * n, f"{OTTERS} They eat fish.") for n in range(3)), size=(440, 120)
    )
    with pytest.raises(UnreadableError, match="blurred"):
        read_content(saved(page.filter(ImageFilter.GaussianBlur(3.2))), ".png")


def test_a_page_that_is_blurred_in_part_is_not_passed_as_clear():
    rows = [(15, 15 + 30 * n, f"{OTTERS} They eat the fish there.") for n in range(6)]
    page = printed(*rows, size=(540, 210))
    page.paste(page.crop((0, 105, 540, 210)).filter(ImageFilter.GaussianBlur(3.2)), (0, 105))
    try:
        message = read_content(saved(page), ".png").warning
    except UnreadableError as error:
        message = str(error)
    assert "handwritten" in message


@pytest.fixture
def recognising(monkeypatch):
    """Each page in turn is taken to hold the words given, with 60% confidence in those after ?."""

    def read(*pages, wanted=None):
        waiting = list(pages)

        def read_page(*_):
            words = waiting.pop(0).split()
            sure = [ReadWord(word.lstrip("?"), 0.6 if word[0] == "?" else 1) for word in words]
            return [ReadLine(sure, Box(0.1, 0.5, 0.6, 0.52), 0.1)], [], 0

        monkeypatch.setattr(lines, "read_page", read_page)
        blank = [Image.new("L", (20, 20))] * len(pages)
        return read_content(saved(*blank, kind="TIFF"), ".tiff", pages=wanted)

    return read


def test_doubtful_words_are_marked_and_counted(recognising):
    found = recognising("Otters swim in the ?rivcr, and eat the fish there.")
    assert [found.text[start:end] for start, end in found.doubtful] == ["rivcr"]
    assert found.warning.endswith("1 word may have been misread.")


def test_poor_and_illegible_pages_are_reported(recognising):
    found = recognising(f"{OTTERS} " * 4 + "?Tbey ?eat ?fsh.", "and ?xq " * 8)
    assert "xq" not in found.text
    assert "blurred or handwritten, so the grade may be wrong" in found.warning
    assert found.warning.endswith("kept page 2 from being read.")


def test_a_file_with_only_illegible_pages_is_refused(recognising):
    with pytest.raises(UnreadableError, match=ILLEGIBLE):
        recognising("and ?xq " * 8, "?xq")


def test_only_the_pages_that_are_wanted_are_recognised(recognising):
    found = recognising(OTTERS, "Herons wade in it.", wanted={2})
    assert (found.text, found.blocks[0].page) == (OTTERS, 2)


def test_a_scan_reports_progress_and_can_be_cancelled():
    shares = []

    def cancel_on_the_second_page(share):
        shares.append(share)
        if share > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        read_content(saved(printed(), printed(), kind="TIFF"), ".tif", cancel_on_the_second_page)
    assert shares == sorted(shares)
    assert len(shares) > 2


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [10_001, 50_000])
def test_a_picture_past_the_limit_is_refused_before_it_is_decoded(side):
    content = saved(printed())
    header = b"IHDR" + struct.pack(">II", side, side) + content[24:29]
    with pytest.raises(UnreadableError, match="100 megapixels"):
        read_content(content[:12] + header + zlib.crc32(header).to_bytes(4) + content[33:], ".png")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF", "WEBP"])
def test_a_cut_off_picture_is_called_damaged(kind):
    with pytest.raises(UnreadableError, match="damaged"):
        read_content(saved(printed(), kind=kind)[:400], ".png")


def line_at(left, right, row, text):
    bottom = 0.8 - 0.03 * row
    return ReadLine(
        [ReadWord(word, 1) for word in text.split()], Box(left, bottom, right, bottom + 0.02), 0.05
    )


@pytest.mark.parametrize(
    ("left", "text", "menus"),
    [(0.05, "Top Stories", [True] * 3), (0, "ing the", []), (0.05, "a note", [False] * 3)],
    ids=["menu", "facing page", "margin note"],
)
def test_what_lies_beside_the_prose_is_told_apart(left, text, menus):
    prose = [line_at(0.3 + 0.004 * row, 0.9, row, OTTERS) for row in range(6)]
    found = squared(prose + [line_at(left, left + 0.1, row, text) for row in range(3)], 1)
    assert [line.is_menu for line in found if line.text == text] == menus
    assert {line.box.left for line in found if line.text == OTTERS} == {0.3}


def test_a_pictured_paragraph_in_the_bottom_margin_is_no_footer():
    bottoms = [*range(300, 110, -16), 100, 84, 68]
    lines = [Line("and the otter swam on and on", 72, 300, y, 12, 20, y / 792) for y in bottoms]
    assert not any(block.look.role for block in read_pages([lines]).blocks)


def test_a_column_goes_on_under_its_picture():
    left = [line_at(0.1, 0.45, row, "on the left") for row in (0, 1, 2, 3, 12, 13)]
    right = [line_at(0.55, 0.9, row, "on the right") for row in range(6)]
    found = squared(right + left, 1, [Box(0.1, 0.48, 0.45, 0.69)])
    assert [line.text for line in found] == [line.text for line in left + right]


def test_columns_under_a_title_are_ordered_though_one_starts_lower():
    def row(left, top, width=40):
        return Box(left, top - 4, left + width, top)

    in_order = [row(0, 100, 90), row(0, 85), row(0, 80), row(50, 90), row(50, 85), row(0, 70, 90)]
    assert reading_order(in_order[::-1]) == [5, 4, 3, 2, 1, 0]


@given(st.lists(st.tuples(*[st.integers(0, 20)] * 4)))
def test_any_boxes_are_each_ordered_once(corners):
    boxes = [Box(x, y, x + width, y + height) for x, y, width, height in corners]
    assert sorted(reading_order(boxes)) == list(range(len(boxes)))
