"""Reading a file's pictured pages, and saying how far what was read can be trusted."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from readlevel_gui.errors import UnreadableError
from readlevel_gui.progress import Progress
from readlevel_gui.reading.blocks import Box, FileText, Look, Role
from readlevel_gui.reading.formats.pdf import read_pdf
from readlevel_gui.reading.page_layout import read_pages
from readlevel_gui.reading.page_lines import Line
from readlevel_gui.reading.pictures import ILLEGIBLE, NO_TEXT
from readlevel_gui.reading.pictures.squaring import ReadLine
from readlevel_gui.text.lexicon import is_ordinary_word
from readlevel_gui.text.words import WORD

if TYPE_CHECKING:  # Pillow, scipy and the networks are loaded only when there is a picture.
    from PIL.Image import Image

# In clear print, 2% of words or fewer are below the first. In handwriting, over 20% are.
_CLEAR, _LIKELY, _NOISE = 0.97, 0.8, 0.6
_POOR_SHARE, _ILLEGIBLE_SHARE = 0.08, 0.25  # Of a page's words that are not clear.
_FEWEST_WORDS = 3  # Less is a road sign, or a pattern that looks like letters.
_FEWEST_ILLEGIBLE = 12
_SEVERAL_LINES = 2
_SCRAP = 8  # Characters.
_PAGE_POINTS = 792  # A picture has no true size, so it is given a page's height.
_MOST_PAGES_NAMED = 12


def read_pdf_with_scans(
    content: bytes, progress: Progress, wanted: Collection[int] | None
) -> FileText:
    scans = _Scans(wanted)
    return scans.described(read_pdf(content, progress, scans.read))


def read_picture(content: bytes, progress: Progress, wanted: Collection[int] | None) -> FileText:
    from readlevel_gui.reading.pictures.images import pages_of

    scans = _Scans(wanted)
    pages = [
        scans.read(image, number, _PAGE_POINTS, share)
        for number, (image, share) in enumerate(pages_of(content, progress), 1)
    ]
    return scans.described(
        read_pages([lines for lines, _ in pages], pictures=[boxes for _, boxes in pages])
    )


class _Scans:
    """The pictured pages of one file."""

    def __init__(self, wanted: Collection[int] | None) -> None:
        self._wanted = wanted
        self._count = 0
        self._read: list[int] = []
        self._poor: list[int] = []
        self._illegible: list[int] = []

    def read(
        self, image: "Image", page: int, points: float, progress: Progress
    ) -> tuple[list[Line], list[Box]]:
        """`points` is the page's height. A page that cannot be trusted gives nothing."""
        from readlevel_gui.reading.pictures.lines import read_page
        from readlevel_gui.reading.pictures.recogniser import shared_recogniser

        if self._wanted is not None and page not in self._wanted:
            return [], []
        self._count += 1
        found, boxes, lost = read_page(image, shared_recogniser(), progress)
        lines = [line for line in found if not _is_noise(line)]
        # Scraps in a drawing say nothing of the print, but a whole line that was lost does.
        telling = (line for line in found if len(line.text) > _SCRAP or not _is_noise(line))
        words = [word for line in telling for word in line.words]
        unclear = sum(word.confidence < _CLEAR for word in words)
        is_empty = sum(word.confidence >= _LIKELY for word in words) < _FEWEST_WORDS
        is_unclear = len(words) >= _FEWEST_ILLEGIBLE and unclear > _ILLEGIBLE_SHARE * len(words)
        if is_unclear or (is_empty and lost >= _SEVERAL_LINES):
            self._illegible.append(page)
        if is_unclear or is_empty:
            return [], []
        self._read.append(page)
        if lost >= _SEVERAL_LINES or unclear > max(2, _POOR_SHARE * len(words)):
            self._poor.append(page)
        return [_as_line(line, points) for line in lines], [
            Box(*(side * points for side in box)) for box in boxes
        ]

    def described(self, read: FileText) -> FileText:
        if not self._count:
            return read
        # A scanner may have stamped a few words on a page that gave none of its own.
        is_stamp = self._illegible and len(read.text.split()) < _FEWEST_ILLEGIBLE
        if is_stamp or not read.text:
            raise UnreadableError(ILLEGIBLE if self._illegible else NO_TEXT)
        warning = " ".join(filter(None, [read.warning, *self._warnings(read)]))
        return replace(read, warning=warning or None, from_picture=bool(self._read))

    def _warnings(self, read: FileText) -> Iterator[str]:
        if self._read:
            is_whole = {block.page for block in read.blocks} <= set(self._read)
            what = "This text" if is_whole else f"The text of {_pages(self._read)}"
            yield f"{what} was read from a picture, so check it against the page."
        if self._poor:
            yield "Some of it is blurred or handwritten, so the grade may be wrong."
        if count := len(read.doubtful):
            yield f"{count:,} word{'s' * (count > 1)} may have been misread."
        if self._illegible:
            yield f"Blur or handwriting kept {_pages(self._illegible)} from being read."


def _is_noise(line: ReadLine) -> bool:
    least = _NOISE if len(line.words) > 1 else _LIKELY
    return sum(word.confidence for word in line.words) < least * len(line.words)


def _as_line(line: ReadLine, points: float) -> Line:
    doubtful, start = [], 0
    for word in line.words:
        doubtful += [
            (start + part.start(), start + part.end())
            for part in WORD.finditer(word.text)
            if _is_doubtful(part[0], word.confidence)
        ]
        start += len(word.text) + 1
    left, bottom, right, top = (side * points for side in line.box)
    first_word = line.first_word_width * points
    return Line(
        line.text, left, right, bottom, top - bottom, first_word, line.box.bottom,
        look=Look(role=Role.WEB_FURNITURE if line.is_menu else None), doubtful=tuple(doubtful),
    )  # fmt: skip


def _is_doubtful(spelling: str, confidence: float) -> bool:
    letters = "".join(re.findall(r"[^\W\d¹²³⁰-⁹]|['’-]", spelling)).replace("’", "'")
    return bool(letters) and confidence < (_LIKELY if is_ordinary_word(letters) else _CLEAR)


def _pages(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return f"page {numbers[0]}"
    named = [str(number) for number in numbers[:_MOST_PAGES_NAMED]]
    last = f"{len(numbers) - len(named)} more" if len(numbers) > len(named) else named.pop()
    return f"pages {', '.join(named)} and {last}"
