"""A text as the rules see it: lines and paragraphs, which they mark one after another."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from readlevel_gui.reading.blocks import MARGIN_NUMBER, Block, Look, Role
from readlevel_gui.text.document import LeftOut
from readlevel_gui.text.words import is_function_word

STOPS = (".", "!", "?", "…")
CLOSERS = "\"'”’)]_*"
QUOTES = ('"', "“", "‘", "'", "«", "—")
SEVERAL_SENTENCES = re.compile(r"[a-z][.!?][\"”]? +[A-Z\"“]")
LONGEST_HEADING = 16  # Words.

_LINE = re.compile(r"\S[^\n\r\v\f\x85\u2028\u2029]*")
_BREAK = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_OPENS_ITEM = re.compile(
    r"[\[(]?(?:\d{1,3}|[A-Za-z])[.)\]]|\d{1,3}\s|[ivx]+[.)] "
    r"|[B-HJ]\s|[•*¹²³⁴-⁹†☐□○©\[]|[A-Z][\w .]{1,24}:\s"
)
_LETTERS = re.compile(r"[^\W\d_][\w'’]*")
_FULL_LINE = range(52, 111)  # Characters, where a text is wrapped.


@dataclass(eq=False)
class Paragraph:
    start: int
    end: int
    text: str  # With spaces for its line breaks.
    words: int
    look: Look
    page: int
    part: int
    role: Role | None = None
    number: int | None = None  # The paragraph number that it starts with.

    @property
    def leaf(self) -> tuple[int, int]:
        """Its page, or its file in an e-book."""
        return self.page, self.part

    @cached_property
    def is_finished(self) -> bool:
        return self.text.rstrip(CLOSERS).endswith(STOPS)

    @cached_property
    def is_label(self) -> bool:
        """Whether it is in capitals or title case, as a heading, a name or an address is."""
        if self.words > 3 * LONGEST_HEADING:
            return False
        if self.text.isupper():
            return not self.text.rstrip(CLOSERS).endswith("!")
        found = (word for word in _LETTERS.findall(self.text) if word not in ("etc", "c"))  # &c.
        capitals = (not word.islower() for word in found if not is_function_word(word))
        if self.is_finished:  # "Run, Spot!" is a sentence.
            return self.text.rstrip("_*")[-1] == "." and self.words > 4 and all(capitals)
        return sum(1 if is_capital else -2 for is_capital in capitals) >= 0

    @property
    def is_prose(self) -> bool:
        if self.words > 3 * LONGEST_HEADING:
            return True
        return (self.is_finished or self.words > LONGEST_HEADING) and not self.is_label

    @property
    def wording(self) -> str:
        """Its words alone, for comparing."""
        return wording(self.text)


class TextLine(NamedTuple):
    start: int
    text: str
    paragraph: Paragraph
    after_gap: bool  # A blank line comes before it.


class Sheet:
    def __init__(self, text: str, blocks: Sequence[Block]) -> None:
        self.text = text
        self.blocks = blocks
        self.lines: list[TextLine] = []
        self.paragraphs: list[Paragraph] = []
        self.left_out = [LeftOut(b.start, b.end, b.look.role.value) for b in blocks if b.look.role]
        self.unsure: list[LeftOut] = []
        self.margin_numbers = {b.start: b.end for b in blocks if b.look == MARGIN_NUMBER}
        self._split([block for block in blocks if not block.inline])

    def kept(self) -> list[Paragraph]:
        return [paragraph for paragraph in self.paragraphs if not paragraph.role]

    def kept_lines(self) -> list[TextLine]:
        return [line for line in self.lines if not line.paragraph.role]

    def leave_out(self, paragraphs: Sequence[Paragraph], role: Role) -> None:
        """They become one part, with whatever lies between them."""
        if fresh := [paragraph for paragraph in paragraphs if not paragraph.role]:
            self.cut(fresh[0].start, fresh[-1].end, role)
        for paragraph in fresh:
            paragraph.role = role

    def leave_out_each(self, paragraphs: Sequence[Paragraph], role: Role) -> None:
        for paragraph in paragraphs:
            self.leave_out([paragraph], role)

    def cut(self, start: int, end: int, role: Role) -> None:
        self.left_out.append(LeftOut(start, end, role.value))

    def cut_from(self, paragraph: Paragraph, start: int, end: int, role: Role) -> None:
        if (start, end) == (paragraph.start, paragraph.end):
            self.leave_out([paragraph], role)
        else:
            self.cut(start, end, role)

    def doubt(self, paragraphs: Sequence[Paragraph], role: Role) -> None:
        self.unsure += (LeftOut(p.start, p.end, role.value) for p in paragraphs)

    @cached_property
    def body_size(self) -> float:
        """In points, or 0 where the format does not say."""
        sizes: Counter[float] = Counter()
        for paragraph in self.kept():
            sizes[paragraph.look.size] += paragraph.words
        return max(sizes, key=sizes.__getitem__, default=0)

    def is_small(self, paragraph: Paragraph) -> bool:
        return 0 < paragraph.look.size < min(0.88 * self.body_size, 10.1)

    def _split(self, blocks: Sequence[Block]) -> None:
        position, last = 0, ""
        texts: list[list[str]] = []
        for start, line, block in _lines(self.text, blocks):
            breaks = len(_BREAK.findall(self.text, position, start))
            position = start + len(line)
            above = self.paragraphs[-1] if self.paragraphs else None
            in_block = above is not None and (not blocks or block.start <= above.start)
            if not (
                above and breaks == 1 and above.look == block.look and _wraps(last, line, in_block)
            ):
                look = block.look
                above = Paragraph(start, 0, "", 0, look, block.page, block.part, look.role)
                self.paragraphs.append(above)
                texts.append([])
            above.end, last = position, line
            texts[-1].append(line)
            self.lines.append(TextLine(start, line, above, breaks > 1))
        for paragraph, lines in zip(self.paragraphs, texts, strict=True):
            paragraph.text = " ".join(lines).replace("\t", " ")
            paragraph.words = len(paragraph.text.split())


def wording(text: str) -> str:
    return " ".join(_LETTERS.findall(text.lower().replace("’", "'").replace("_", " ")))


def count_words(paragraphs: Sequence[Paragraph]) -> int:
    return sum(paragraph.words for paragraph in paragraphs)


def _lines(text: str, blocks: Sequence[Block]) -> Iterator[tuple[int, str, Block]]:
    index, outside = 0, Block(0, 0)
    for match in _LINE.finditer(text):
        while index < len(blocks) and blocks[index].end <= match.start():
            index += 1
        covered = index < len(blocks) and blocks[index].start <= match.start()
        line = match[0].rstrip().replace("\xa0", " ")
        yield match.start(), line, blocks[index] if covered else outside


def _wraps(last: str, line: str, in_block: bool) -> bool:
    """Whether `line` goes on from the one above it."""
    if _OPENS_ITEM.match(line) or line.startswith(("___", "Name")) or last.endswith("___"):
        return False
    finished = last.rstrip(CLOSERS).endswith((*STOPS, ":", "—"))
    if line[0].islower():
        return not finished and len(last) > 30 and not line.startswith(("by ", "http", "www."))
    is_wrapped = len(last) in _FULL_LINE and len(line) < _FULL_LINE.stop
    return in_block and is_wrapped and not finished and not line.startswith("A ")
