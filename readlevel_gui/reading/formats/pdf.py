"""PDFs: finding each page's lines and pictures, and which pages are scans."""

import math
import statistics
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from readlevel_gui.errors import UnreadableError
from readlevel_gui.progress import Progress, stage
from readlevel_gui.reading.blocks import Box, FileText
from readlevel_gui.reading.formats.archive import PASSWORD
from readlevel_gui.reading.formats.pdf_ligatures import ligatures
from readlevel_gui.reading.formats.pdf_words import PageWords, Word, lines_of
from readlevel_gui.reading.page_layout import read_pages
from readlevel_gui.reading.page_lines import Line
from readlevel_gui.text.limits import refuse_many_characters

if TYPE_CHECKING:
    from PIL.Image import Image

# Reads a picture of a page, given the page's number and its height in points. It gives the
# page's lines, and where its illustrations are.
Scan = Callable[["Image", int, float, Progress], tuple[list[Line], list[Box]]]

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe, even across documents.
_SCAN_WORDS = 10  # A scanner may stamp a few real words on a page.
_SCAN_PIXELS = 2400  # On the long side.
_ANGLES_SAMPLED = 100


class _Page(NamedTuple):
    words: list[Word]
    pictures: list[Box]
    is_scan: bool

    @property
    def text(self) -> str:
        return "".join(" " * (not word.glued) + word.line.text for word in self.words)


def read_pdf(content: bytes, progress: Progress, scan: Scan) -> FileText:
    with _ONE_AT_A_TIME:
        try:
            with closing(pypdfium2.PdfDocument(content)) as document:
                pages = list(_read_pages(document, stage(progress, 0, 0.1)))
                scans = [number for number, page in enumerate(pages, 1) if page.is_scan]
                if len({_wording(pages[number - 1]) for number in scans}) > max(2, len(scans) / 2):
                    # A picture book: these few words are the story, and not a stamp.
                    scans = [number for number in scans if not pages[number - 1].words]
                scanned = _scan(document, scans, scan, stage(progress, 0.1, 1))
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise UnreadableError(PASSWORD) from error
            raise ValueError(error) from error
    spelt = ligatures(page.text for page in pages)
    found = [
        scanned.get(number) or (lines_of(page.words, spelt), page.pictures)
        for number, page in enumerate(pages, 1)
    ]
    return read_pages([lines for lines, _ in found], [pictures for _, pictures in found])


def _read_pages(document: pypdfium2.PdfDocument, progress: Progress) -> Iterator[_Page]:
    characters = 0
    for index, page in enumerate(document):
        with closing(page), closing(_upright_text(page)) as text_page:
            progress(index / len(document))
            characters += text_page.count_chars()
            refuse_many_characters(characters)
            reader = PageWords(text_page)
            words = reader.read()
            images = page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])
            boxes = [_box(image, reader.shown) for image in images]
            covered = sum((box.right - box.left) * (box.top - box.bottom) for box in boxes)
            least = (0.85 if words else 0) * page.get_width() * page.get_height()
        yield _Page(words, boxes, len(words) <= _SCAN_WORDS and covered > least)


def _box(image: pypdfium2.PdfObject, shown: pypdfium2.PdfMatrix) -> Box:
    box, form = image.get_bounds(), image.container
    while form is not None:
        box, form = form.get_matrix().on_rect(*box), form.container
    return Box(*shown.on_rect(*box))


def _wording(page: _Page) -> str:
    return "".join(filter(str.isalpha, page.text))


def _scan(
    document: pypdfium2.PdfDocument, numbers: Sequence[int], scan: Scan, progress: Progress
) -> dict[int, tuple[list[Line], list[Box]]]:
    scanned = {}
    for done, number in enumerate(numbers):
        with closing(document[number - 1]) as page:
            picture = page.render(scale=_SCAN_PIXELS / max(*page.get_size(), 1)).to_pil()
            share = stage(progress, done / len(numbers), (done + 1) / len(numbers))
            scanned[number] = scan(picture, number, page.get_height(), share)
    return {number: found for number, found in scanned.items() if found[0]}


def _upright_text(page: pypdfium2.PdfPage) -> pypdfium2.PdfTextPage:
    """PDFium orders text as the page is shown, so a page with sideways text is turned first."""
    text_page = page.get_textpage()
    count = text_page.count_chars()
    sample = range(0, count, 1 + count // _ANGLES_SAMPLED)
    drawn = (index for index in sample if not pdfium.FPDFText_IsGenerated(text_page, index))
    angles = (math.degrees(pdfium.FPDFText_GetCharAngle(text_page, index)) for index in drawn)
    rotation = statistics.mode([round(-angle / 90) % 4 * 90 for angle in angles] or [0])
    if rotation == page.get_rotation():
        return text_page
    text_page.close()
    page.set_rotation(rotation)
    return page.get_textpage()
