"""From the lines of pages, in a PDF or in pictures, to paragraphs."""

import re
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from readlevel_gui.reading.blocks import Block, Box, FileText, Look, Role
from readlevel_gui.reading.page_furniture import (
    body_look,
    is_small,
    with_roles,
    without_running_heads,
)
from readlevel_gui.reading.page_lines import (
    LIST_ITEM,
    Line,
    bounds,
    in_reading_order,
    with_loose_pieces_attached,
)
from readlevel_gui.text.cleaning import BULLET, across_line_end
from readlevel_gui.text.sentences import ends_sentence

_SYMBOL_BULLET = re.compile(r"^[\ue000-\uf8ff]")
_LEADING_NUMBER = re.compile(r"\W?\d+\W? ")
_MOST_PICTURES = 40  # On a page. More are the tiles of one picture, or decoration.


@dataclass
class _Paragraph:
    gap: str  # Before it.
    lines: list[tuple[int, Line]] = field(default_factory=list)  # Each with its page.


def read_pages(pages: Sequence[Sequence[Line]], pictures: Sequence[Sequence[Box]] = ()) -> FileText:
    """`pictures` gives, if it is known, where each page's pictures are."""
    pictures = [boxes[:_MOST_PICTURES] for boxes in pictures] or [()] * len(pages)
    body = body_look(pages)
    kept = without_running_heads([with_loose_pieces_attached(page) for page in pages], body)
    ordered: list[list[Line]] = []
    known: list[list[Line]] = []
    for page in kept:
        ordered.append(in_reading_order([line for line in page if not line.look.role]))
        known.append([line for line in page if line.look.role])
    lines = [
        (index + 1, line)
        for index, page in enumerate(with_roles(ordered, pictures, body))
        for line in page + known[index]
    ]
    return _file_text(_paragraphs(lines, _Wrapping(lines, pictures, body)))


class _Wrapping:
    """How wide a text's columns are, and how far apart its lines."""

    def __init__(
        self, lines: Sequence[tuple[int, Line]], pictures: Sequence[Sequence[Box]], body: Look
    ) -> None:
        self.body = body
        self._pictures = pictures
        rights, drops = defaultdict(list), []
        for (_, before), (_, after) in pairwise(lines):
            if _opening(after).islower() and before.bottom - after.bottom > 0.5 * before.height > 0:
                rights[round(after.left / 4)].append(before.right)
                drops.append((before.bottom - after.bottom) / before.height)
        self._edges = {left: sorted(ends)[len(ends) * 4 // 5] for left, ends in rights.items()}
        self._pitch = statistics.median(drops) if drops else 1.3  # In line heights.

    def between(self, page: int, before: Line, after: Line) -> str:
        """A space where a line was wrapped, else a line break or a paragraph break."""
        if before.look.role != after.look.role:
            return "\n\n"
        drop = before.bottom - after.bottom
        tolerance = 0.1 if before.look.size else 0.3
        resized = abs(before.height - after.height) > tolerance * before.height
        spaced = drop > 1.25 * self._pitch * before.height
        new_column = drop < 0.5 * before.height
        finished, full = ends_sentence(before.text), self._is_full(page, before, after)
        if before.look.role:
            starts_note = after.look.role is Role.FOOTNOTE and not after.text[0].isalpha()
            return "\n\n" if resized or spaced or starts_note else " "
        is_article = after.text[0] == "A" and full and before.text[-1].isalnum()
        is_lettered = after.labelled and after.text[0].isalpha() and not is_article
        is_option = is_lettered or after.text[:4:2] == "()"
        in_list = LIST_ITEM.match(before.text) or abs(after.left - before.left) > before.height
        if is_option or (LIST_ITEM.match(after.text) and (finished or not full or in_list)):
            return "\n\n" if spaced or resized else "\n"
        closes = finished or before.look.bold != after.look.bold
        if _opening(after).islower() and not resized and not (closes and (spaced or new_column)):
            return " " if full or new_column else "\n"
        if resized or spaced or before.is_level_with(after):
            return "\n\n"
        are_bold = before.look.bold and after.look.bold and before.look.size > self.body.size
        if (are_bold or before.look.size > 1.2 * self.body.size) and not (finished or new_column):
            return " "  # A title of two lines.
        if before.look.bold != after.look.bold and (finished or not full):
            return "\n\n"
        if new_column:
            return " " if full and not finished else "\n\n"
        if finished and (after.left > before.left + before.height or (after.labelled and not full)):
            return "\n\n"
        return " " if full else "\n"

    def _is_full(self, page: int, line: Line, after: Line) -> bool:
        edge = self._edges.get(round(line.left / 4)) or self._edges.get(round(after.left / 4))
        if edge is None:
            return False
        for picture in self._pictures[page - 1]:
            is_beside = picture.bottom - 4 * line.height < line.bottom < picture.top + line.height
            if is_beside and line.right < picture.left:
                edge = min(edge, picture.left - 4 * line.height)
        return line.right + 0.3 * line.height + after.first_word_width > edge


def _opening(line: Line) -> str:
    number = _LEADING_NUMBER.match(line.text) if line.labelled else None
    return line.text[number.end() if number else 0 :][:1]


def _paragraphs(lines: Sequence[tuple[int, Line]], wrapping: _Wrapping) -> Iterator[_Paragraph]:
    """Small print and furniture wait for the end of a paragraph that they interrupt."""
    current = None
    waiting: list[_Paragraph] = []
    for page, line in lines:
        is_aside = line.look.role or is_small(line, wrapping.body)
        last = (waiting[-1] if waiting else None) if is_aside else current
        gap = wrapping.between(*last.lines[-1], line) if last else "\n\n"
        if is_aside and last and last.lines[-1][0] != page:
            gap = "\n\n"
        if waiting and current and not is_aside and _resumes(current.lines[-1][1], line):
            gap = " "
        if last and gap == " ":
            last.lines.append((page, line))
        elif is_aside:
            waiting.append(_Paragraph(gap, [(page, line)]))
        else:
            yield from filter(None, (current, *waiting))
            current, waiting = _Paragraph("\n\n" if waiting else gap, [(page, line)]), []
    yield from filter(None, (current, *waiting))


def _resumes(before: Line, after: Line) -> bool:
    return before.look == after.look and _opening(after).islower() and before.text[-1] not in ".?!"


def _file_text(paragraphs: Iterator[_Paragraph]) -> FileText:
    """A paragraph that runs over a page's end is a block on each page."""
    pieces: list[str] = []
    blocks: list[Block] = []
    doubtful: list[tuple[int, int]] = []
    size = 0
    for paragraph in paragraphs:
        pieces.append(paragraph.gap if pieces else "")
        size += len(pieces[-1])
        texts = [line.text for _, line in paragraph.lines]
        texts[:-1] = map(across_line_end, texts, texts[1:])
        texts[0] = _SYMBOL_BULLET.sub(BULLET, texts[0])
        pieces += texts
        written = iter(texts)
        for page, group in groupby(paragraph.lines, lambda pair: pair[0]):
            lines, start, inner = [line for _, line in group], size, []
            for line, text in zip(lines, written, strict=False):
                inner += [
                    Block(size + a, size + b, look, page, inline=True) for a, b, look in line.spans
                ]
                doubtful += [(size + a, size + min(b, len(text))) for a, b in line.doubtful]
                size += len(text)
            look = max(lines, key=lambda line: len(line.text)).look
            blocks += (
                Block(start, size - text.endswith(" "), look, page, box=bounds(lines)),
                *inner,
            )
    return FileText("".join(pieces), blocks=tuple(blocks), doubtful=tuple(doubtful))
