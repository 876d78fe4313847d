"""Finding the passage that a pupil will read, in a text of any format."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from readlevel_gui.reading.blocks import Block, Role
from readlevel_gui.reading.roles.worksheets import worksheet_parts
from readlevel_gui.text.cleaning import clean
from readlevel_gui.text.document import LeftOut
from readlevel_gui.text.words import WORD

_COUNTED = {
    Role.NAME_LINE, Role.BLANK, Role.WORD_BANK, Role.EQUATION, Role.QUESTION, Role.OPTION,
    Role.COMMENT, Role.CAPTION, Role.CREDIT, Role.FOOTNOTE, Role.PLACEHOLDER,
}  # fmt: skip
_PLURAL = {
    Role.NOTE_MARKER, Role.LINE_NUMBER, Role.PARAGRAPH_NUMBER, Role.PAGE_NUMBER, Role.TIMESTAMP,
    Role.SPEAKER,
}  # fmt: skip


class Passage(NamedTuple):
    start: int
    end: int
    title: str | None


@dataclass(frozen=True)
class Contents:
    left_out: tuple[LeftOut, ...] = ()  # In order, and never overlapping.
    passages: tuple[Passage, ...] = ()  # Only where there are two or more.
    title: str | None = None
    unsure: tuple[LeftOut, ...] = ()  # Kept in doubt, with what each may be.


def find_passages(
    text: str, blocks: Sequence[Block] = (), pages: Collection[int] | None = None
) -> Contents:
    """Pasted text has no `blocks`. Given `pages`, all the others are left out."""
    parts = [LeftOut(b.start, b.end, b.look.role.value) for b in blocks if b.look.role]
    if pages is not None:
        parts += other_pages(blocks, pages)
    cleaned = clean(text)
    lines = list(re.finditer(r"^ *+(.*)$", cleaned.text, re.MULTILINE))
    texts = [line[1].rstrip() for line in lines]
    roles = worksheet_parts(texts)
    has_prose = any(WORD.search(line) for index, line in enumerate(texts) if index not in roles)
    for index, role in roles.items():
        if has_prose or role is not Role.WORD_BANK:  # A bare word list still has its words counted.
            start = lines[index].start(1)
            parts.append(
                LeftOut(*cleaned.original_span(start, start + len(texts[index])), role.value)
            )
    return Contents(_disjoint(parts))


def page_count(blocks: Sequence[Block]) -> int:
    """The last page or slide that has text, or 0 in a format without pages."""
    return max((block.page for block in blocks), default=0)


def other_pages(blocks: Sequence[Block], pages: Collection[int]) -> list[LeftOut]:
    """A part for each run of blocks that are not on `pages`."""
    parts: list[LeftOut] = []
    running = False
    for block in blocks:
        if block.inline:
            continue
        if block.page not in pages:
            start = parts.pop().start if running else block.start
            parts.append(LeftOut(start, block.end, Role.OTHER_PAGES.value))
        running = block.page not in pages
    return parts


def left_out_line(left_out: Iterable[LeftOut]) -> str | None:
    """Such as "Left out: licence, 6 questions". Options go without saying beside questions."""
    counts = Counter(part.what for part in left_out)
    if Role.QUESTION in counts:
        del counts[Role.OPTION]
    names = [
        f"{count} {what}{'s' * (count > 1)}"
        if what in _COUNTED
        else what + "s" * (what in _PLURAL and count > 1)
        for what, count in counts.items()
    ]
    return f"Left out: {', '.join(names)}" if names else None


def _disjoint(parts: Iterable[LeftOut]) -> tuple[LeftOut, ...]:
    """Where parts overlap, the one that starts first has the stretch."""
    kept: list[LeftOut] = []
    for part in sorted(parts, key=lambda part: (part.start, -part.end)):
        start = max(part.start, kept[-1].end) if kept else part.start
        if start < part.end:
            kept.append(LeftOut(start, part.end, part.what))
    return tuple(kept)
