"""The words of a PDF's page, with how each is drawn, and the lines that they make."""

import ctypes
import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import dropwhile, groupby, islice
from typing import Any, NamedTuple

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray

from readlevel_gui.reading.blocks import Look, Role
from readlevel_gui.reading.page_lines import DROP_CAP, DROP_CAP_SCALE, LABEL, Line

_LINE_END_HYPHENS = str.maketrans("\ufffe\x02\xad", "---")
_WORD = re.compile(r"[^\s\ufffe\x02]+[\ufffe\x02]?")
_BOLD = re.compile(rb"bold|black|heavy|demi", re.IGNORECASE)
_ITALIC = re.compile(rb"Ital|Obli|It$")
_ITALIC_FLAG = 1 << 6
_TOO_SMALL_TO_READ = 2.5  # Points.
_PALE = 110  # Of 255.
_PAGE_OF_TEXT = 40  # Words. A picture book has fewer, and may slant them for fun.
_MOST_COVERS = 50
_BACKDROP_PIXELS = 600  # On the long side.
_MARKER = re.compile(r"\d{1,3}(?:,\d{1,3})*|[*†‡§]{1,3}|[a-z]")
_TAKES_A_POWER = re.compile(r"(?:^|\W)(?:\d{1,3}|\d*[b-z]|[ckm]m|ft|yd|mi)$")
_POWERS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_NOTE_MARKER = Look(Role.NOTE_MARKER)


class _Pen(NamedTuple):
    look: Look
    angle: int  # Degrees from level, as the page is shown.
    ink: tuple[float, ...]  # Red, green and blue on white paper, from 0 to 255.
    is_invisible: bool
    is_artifact: bool  # Word and LibreOffice mark running heads so, in a PDF saved with tags.


class Word(NamedTuple):
    line: Line
    glued: bool  # No space comes before it: only the way of drawing changes.
    angle: int


class PageWords:
    def __init__(self, text_page: pypdfium2.PdfTextPage) -> None:
        self._text_page, self._page = text_page, text_page.page
        self._width, self._height = self._page.get_width() or 1, self._page.get_height() or 1
        # PDFium's boxes take no account of a page's rotation or cropping.
        turned = pypdfium2.PdfMatrix().rotate(self._page.get_rotation())
        left, bottom, _, _ = turned.on_rect(*self._page.get_bbox())
        self.shown = turned.translate(-left, -bottom)
        self._pens: dict[bytes, _Pen] = {}

    def read(self) -> list[Word]:
        """In the order that they were drawn."""
        drawn = [
            item for item in self._drawn() if not (item[0].line.in_margin and item[1].is_artifact)
        ]
        if 2 * sum(pen.is_invisible for _, pen in drawn) > len(drawn):
            # The words under a scan, stretched to fit it.
            return [word._replace(line=word.line._replace(look=Look())) for word, _ in drawn]
        usual = float(np.median([word.line.height for word, _ in drawn] or [0]))
        level = sum(not pen.angle for _, pen in drawn)
        words = []
        for word, pen in drawn:
            if role := self._role(word.line, pen, usual, level):
                word = word._replace(line=word.line._replace(look=replace(pen.look, role=role)))
            words.append(word)
        return words

    def _role(self, line: Line, pen: _Pen, usual: float, level: int) -> Role | None:
        """`usual` is the height of the page's words, and `level` how many run across it."""
        is_on_page = line.right > 0 and line.left < self._width and -0.02 < line.place < 1
        if pen.is_invisible or not is_on_page or line.height < min(_TOO_SMALL_TO_READ, usual / 2):
            return Role.HIDDEN
        if (
            not pen.angle
            and self._is_covered(line)
            and line.text[0].isalnum()
            and not np.ptp(self._behind(line), axis=0).any()
        ):
            return Role.HIDDEN
        is_slanted, is_large = 20 < pen.angle % 90 < 70, line.height > 2 * usual
        if min(pen.ink) > _PALE or (is_slanted and max(pen.ink) > _PALE):
            # Pale words are plain to see on a dark picture.
            contrast = abs(np.median(self._behind(line), axis=0) - pen.ink).max()
            if contrast < 16 and not (is_slanted or is_large):
                return Role.HIDDEN
            if contrast < 140 and (is_slanted or (is_large and contrast < 90)):
                return Role.WATERMARK
        if is_slanted and is_large and level > _PAGE_OF_TEXT:
            return Role.WATERMARK
        if pen.angle in (90, 270) and level and line.height < 0.9 * usual:
            return Role.CREDIT
        return None

    def _is_covered(self, line: Line) -> bool:
        return any(
            left <= line.left
            and line.right <= right
            and bottom < line.bottom + line.height / 2 < top
            for left, bottom, right, top in self._covers
        )

    @cached_property
    def _covers(self) -> list[tuple[float, float, float, float]]:
        """The shapes and pictures that are drawn after some text, and so may lie over it."""
        drawn = self._page.get_objects(max_depth=1)
        later = dropwhile(lambda item: item.type != pdfium.FPDF_PAGEOBJ_TEXT, drawn)
        shapes = (item for item in later if item.type != pdfium.FPDF_PAGEOBJ_TEXT)
        boxes = (self.shown.on_rect(*shape.get_bounds()) for shape in shapes)
        large = (box for box in boxes if box[2] - box[0] > 100 and box[3] - box[1] > 8)
        return list(islice(large, _MOST_COVERS))

    def _behind(self, line: Line) -> NDArray[np.uint8]:
        """The colours of the page as it prints, where a word is."""
        rows, columns, _ = self._backdrop.shape
        scale = rows / self._height
        top = min(max(0, int(scale * (self._height - line.top))), rows - 1)
        left = min(max(0, int(scale * line.left)), columns - 1)
        height, width = (
            max(1, int(scale * size)) for size in (line.height, line.right - line.left)
        )
        return self._backdrop[top : top + height, left : left + width, :3].reshape(-1, 3)

    @cached_property
    def _backdrop(self) -> NDArray[np.uint8]:
        scale = _BACKDROP_PIXELS / max(self._width, self._height)
        return np.array(self._page.render(scale=scale, rev_byteorder=True).to_numpy())

    def _drawn(self) -> Iterator[tuple[Word, _Pen]]:
        text_page = self._text_page.raw
        codes = (
            pdfium.FPDFText_GetUnicode(text_page, i) for i in range(self._text_page.count_chars())
        )
        characters = "".join(chr(code) if 0 < code <= 0x10FFFF else " " for code in codes)
        for match in _WORD.finditer(characters):
            start, end = match.span()
            runs = [(self._pen(start), end - start)]
            if self._pen(end - 1) is not runs[0][0]:
                pens = groupby(map(self._pen, range(start, end)))
                runs = [(pen, len(list(run))) for pen, run in pens]
            for pen, length in runs:
                text = characters[start : start + length]
                text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
                if text:
                    text = text[:-1] + text[-1].translate(_LINE_END_HYPHENS)
                    line = self._placed(text, start, start + length - 1, pen)
                    yield Word(line, start > match.start(), pen.angle), pen
                start += length

    def _placed(self, text: str, first: int, last: int, pen: _Pen) -> Line:
        """Fonts disagree about the box round a letter, so a line is set on its baseline."""
        x, y = ctypes.c_double(), ctypes.c_double()
        pdfium.FPDFText_GetCharOrigin(self._text_page.raw, first, x, y)
        left, baseline = self.shown.on_point(x.value, y.value)
        right = self.shown.on_rect(*self._text_page.get_charbox(last, loose=True))[2]
        height = 1.15 * pen.look.size
        bottom = baseline - 0.2 * height
        return Line(
            text, left, right, bottom, height, right - left, bottom / self._height, pen.look
        )

    def _pen(self, index: int) -> _Pen:
        drawn = pdfium.FPDFText_GetTextObject(self._text_page.raw, index)
        if (key := bytes(drawn)) not in self._pens:
            self._pens[key] = self._read_pen(index, drawn)
        return self._pens[key]

    def _read_pen(self, index: int, drawn: Any) -> _Pen:
        text_page, matrix = self._text_page.raw, pdfium.FS_MATRIX()
        pdfium.FPDFText_GetMatrix(text_page, index, matrix)
        size = abs(pdfium.FPDFText_GetFontSize(text_page, index)) * math.hypot(matrix.c, matrix.d)
        angle = (
            round(math.degrees(math.atan2(matrix.b, matrix.a)) - self._page.get_rotation()) % 360
        )
        _, bottom, _, top = self.shown.on_rect(*self._text_page.get_charbox(index, loose=True))
        if size < 0.3 * (top - bottom) and not angle:  # A Type 3 font has a scale of its own.
            size = top - bottom
        name, flags = ctypes.create_string_buffer(128), ctypes.c_int()
        pdfium.FPDFText_GetFontInfo(text_page, index, name, len(name), flags)
        mode = pdfium.FPDFTextObj_GetTextRenderMode(drawn)
        channels = [ctypes.c_uint(value) for value in (0, 0, 0, 255)]
        pdfium.FPDFText_GetFillColor(text_page, index, *channels)
        is_outlined = mode == pdfium.FPDF_TEXTRENDERMODE_FILL_STROKE and channels[1].value > _PALE
        if is_outlined or mode == pdfium.FPDF_TEXTRENDERMODE_STROKE:
            pdfium.FPDFText_GetStrokeColor(text_page, index, *channels)
        red, green, blue, alpha = (channel.value for channel in channels)
        look = Look(
            size=round(size, 1),
            bold=bool(_BOLD.search(name.value)),
            italic=bool(_ITALIC.search(name.value) or flags.value & _ITALIC_FLAG),
            colour=red << 16 | green << 8 | blue,
        )
        return _Pen(
            look,
            0 if min(angle, 360 - angle) <= 20 else angle,
            tuple(255 - (255 - value) * alpha / 255 for value in (red, green, blue)),
            mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE or not alpha,
            _is_artifact(drawn),
        )


def _is_artifact(drawn: Any) -> bool:
    name, length = (ctypes.c_ushort * 16)(), ctypes.c_ulong()
    for number in range(pdfium.FPDFPageObj_CountMarks(drawn) if drawn else 0):
        mark = pdfium.FPDFPageObj_GetMark(drawn, number)
        pdfium.FPDFPageObjMark_GetName(mark, name, ctypes.sizeof(name), length)
        if bytes(name)[: length.value] == "Artifact\0".encode("utf-16-le"):
            return True
    return False


def lines_of(words: Sequence[Word], spelt: Mapping[int, str]) -> list[Line]:
    """Runs of words on one baseline."""
    rows: list[list[Word]] = []
    for word in words:
        if rows and _follows(rows[-1], word):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [_line(row, spelt) for row in rows]


def _follows(row: Sequence[Word], word: Word) -> bool:
    last, line = row[-1].line, word.line
    if last.look.role != line.look.role or row[-1].angle != word.angle:
        return False
    if word.angle:
        return True
    gap, height = line.left - last.right, max(last.height, line.height)
    if (
        len(row) == 1
        and DROP_CAP.fullmatch(last.text)
        and last.height > DROP_CAP_SCALE * line.height
    ):
        return False
    if len(row) == 1 and LABEL.fullmatch(last.text) and gap > 0.45 * height:
        return False
    rise = 0.5 if last.height == line.height else 0.75  # A superscript stands higher.
    return abs(last.bottom - line.bottom) < rise * height and -height < gap < height


def _line(row: Sequence[Word], spelt: Mapping[int, str]) -> Line:
    looks: Counter[Look] = Counter()
    for word in row:
        looks[word.line.look] += len(word.line.text)
    look = looks.most_common(1)[0][0]
    main = next(word.line for word in row if word.line.look == look)
    text, spans, right = "", [], row[0].line.left
    for word in row:
        line = word.line
        piece = line.text.translate(spelt)
        is_raised = (
            line.height < 0.9 * main.height and line.bottom > main.bottom + 0.15 * main.height
        )
        touches = word.glued or (not word.angle and abs(line.left - right) < 0.08 * main.height)
        text += "" if not text or touches else " "
        if is_raised and not word.angle and _MARKER.fullmatch(piece):
            if piece.isdigit() and _TAKES_A_POWER.search(text[-8:]):
                piece = piece.translate(_POWERS)
            else:
                spans.append((len(text), len(text) + len(piece), _NOTE_MARKER))
        text, right = text + piece, line.right
    first = row[0].line
    return main._replace(
        text=text,
        left=first.left,
        right=right,
        first_word_width=first.first_word_width,
        spans=tuple(spans),
    )
