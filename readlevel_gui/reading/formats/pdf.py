"""PDFs: finding each page's lines, and which pages have none."""

import ctypes
import math
import re
import statistics
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2
import pypdfium2.raw as pdfium

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.formats.archive import PASSWORD
from readlevel_gui.reading.page_layout import Line, pages_as_text
from readlevel_gui.reading.paragraphs import FileText
from readlevel_gui.text.limits import refuse_many_characters

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe, even across documents.
_LINE_END_HYPHENS = str.maketrans("\ufffe\x02\xad", "---")
_WORD = re.compile(r"[^\s\ufffe\x02]+[\ufffe\x02]?")
_SCAN_WORDS = 10  # A scanner may stamp a few real words on a page.
_MOST_PAGES_NAMED = 12
_ANGLES_SAMPLED = 100


def read_pdf(content: bytes) -> FileText:
    with _ONE_AT_A_TIME:
        try:
            with closing(pypdfium2.PdfDocument(content)) as document:
                pages, scans = _read_pages(document)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise UnreadableError(PASSWORD) from error
            raise ValueError(error) from error
    if scans and not any(lines for number, lines in enumerate(pages, 1) if number not in scans):
        raise UnreadableError(
            "This PDF is a scan: it holds pictures of pages, and no text. "
            "Run text recognition (OCR) on it, or type a passage in."
        )
    return FileText(pages_as_text(pages), _scan_warning(scans))


def _read_pages(document: pypdfium2.PdfDocument) -> tuple[list[list[Line]], list[int]]:
    pages, scans, characters = [], [], 0
    for number, page in enumerate(document, 1):
        with closing(page), closing(_upright_text(page)) as text_page:
            characters += text_page.count_chars()
            refuse_many_characters(characters)
            lines = list(_lines(text_page))
            if _is_scan(page, sum(len(line.text.split()) for line in lines)):
                scans.append(number)
        pages.append(lines)
    return pages, scans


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


def _as_shown(page: pypdfium2.PdfPage) -> pypdfium2.PdfMatrix:
    """PDFium's boxes take no account of a page's rotation or cropping."""
    turned = pypdfium2.PdfMatrix().rotate(page.get_rotation())
    left, bottom, _, _ = turned.on_rect(*page.get_bbox())
    return turned.translate(-left, -bottom)


def _is_scan(page: pypdfium2.PdfPage, words: int) -> bool:
    if words > _SCAN_WORDS:
        return False
    boxes = [image.get_bounds() for image in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])]
    covered = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return bool(covered > (0.85 if words else 0) * page.get_width() * page.get_height())


def _lines(text_page: pypdfium2.PdfTextPage) -> Iterator[Line]:
    """Runs of words on one baseline, in the order that they were drawn."""
    codes = (pdfium.FPDFText_GetUnicode(text_page, i) for i in range(text_page.count_chars()))
    characters = "".join(chr(code) if 0 < code <= 0x10FFFF else " " for code in codes)
    shown, page_height = _as_shown(text_page.page), text_page.page.get_height() or 1
    line = None
    for match in _WORD.finditer(characters):
        left, bottom, _, top = shown.on_rect(*text_page.get_charbox(match.start(), loose=True))
        right = shown.on_rect(*text_page.get_charbox(match.end() - 1, loose=True))[2]
        word = match[0].encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        word = word.translate(_LINE_END_HYPHENS if match[0][-1] in "\ufffe\x02\xad" else {})
        piece = Line(word, left, right, bottom, top - bottom, right - left, bottom / page_height)
        if line and line.is_level_with(piece) and -line.height < left - line.right < line.height:
            line = line.joined(piece)
            continue
        if line:
            yield line
        line = None if _is_page_furniture(text_page, match.start(), piece) else piece
    if line:
        yield line


def _is_page_furniture(text_page: pypdfium2.PdfTextPage, index: int, line: Line) -> bool:
    """Word and LibreOffice mark running heads as artifacts, in a PDF saved with tags."""
    if not line.in_margin:
        return False
    drawn = pdfium.FPDFText_GetTextObject(text_page, index)
    name, length = (ctypes.c_ushort * 16)(), ctypes.c_ulong()
    for number in range(pdfium.FPDFPageObj_CountMarks(drawn) if drawn else 0):
        mark = pdfium.FPDFPageObj_GetMark(drawn, number)
        pdfium.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length)
        if bytes(name)[: length.value] == "Artifact\0".encode("utf-16-le"):
            return True
    return False


def _scan_warning(scans: Sequence[int]) -> str | None:
    if not scans:
        return None
    if len(scans) == 1:
        return f"Page {scans[0]} is a scan or a picture, and was not read."
    named = [str(number) for number in scans[:_MOST_PAGES_NAMED]]
    last = f"{len(scans) - len(named)} more" if len(scans) > len(named) else named.pop()
    return f"Pages {', '.join(named)} and {last} are scans or pictures, and were not read."
