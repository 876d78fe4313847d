"""Finding the passage that a pupil will read, in a text of any format."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from readlevel_gui.reading.blocks import Block, Role
from readlevel_gui.reading.roles.books import (
    mark_biography,
    mark_contents,
    mark_front_and_back,
    mark_licence,
    mark_named_leaves,
    mark_notices,
)
from readlevel_gui.reading.roles.directions import mark_directions
from readlevel_gui.reading.roles.furniture import mark_furniture, mark_page_edges, mark_small_print
from readlevel_gui.reading.roles.language import mark_other_languages
from readlevel_gui.reading.roles.notes import mark_notes, mark_numbered_notes, mark_references
from readlevel_gui.reading.roles.numbering import mark_numbers, mark_transcript
from readlevel_gui.reading.roles.questions import (
    mark_answer_keys,
    mark_choices,
    mark_open_questions,
)
from readlevel_gui.reading.roles.sheet import Sheet, count_words
from readlevel_gui.reading.roles.worksheets import mark_worksheet_lines
from readlevel_gui.reading.titles import (
    mark_above_title,
    mark_bylines,
    opening_title,
    split_passages,
)
from readlevel_gui.text.document import LeftOut, spans_of
from readlevel_gui.text.spans import outside, overlapping

# Each sees only what those before it have kept, so the surer evidence comes first. Directions
# show where open questions are, and those then show more directions.
_RULES = (
    mark_licence, mark_furniture, mark_notes, mark_references, mark_notices, mark_contents,
    mark_transcript, mark_worksheet_lines, mark_answer_keys, mark_choices, mark_directions,
    mark_open_questions, mark_directions, mark_numbered_notes, mark_numbers, mark_other_languages,
    mark_named_leaves, mark_biography, mark_above_title, mark_page_edges,
)  # fmt: skip
_FEWEST_WORDS = 8
_MAY_BE_THE_TEXT = {
    Role.QUESTION, Role.DIRECTIONS, Role.IMPRINT, Role.LICENCE, Role.REFERENCES, Role.CAPTION,
    Role.CONTENTS, Role.FRONT_MATTER, Role.BACK_MATTER, Role.WEB_FURNITURE,
}  # fmt: skip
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
    sheet = Sheet(text, blocks)
    for rule in _RULES:
        rule(sheet)
    mark_front_and_back(sheet, opening_title(sheet)[1])
    mark_small_print(sheet)
    unwanted = other_pages(blocks, pages) if pages is not None else []
    for paragraph in sheet.paragraphs:
        if pages is not None and paragraph.page not in pages:
            paragraph.role = Role.OTHER_PAGES
    passages = split_passages(sheet)
    title = opening_title(sheet)[0] if len(passages) < 2 else None
    mark_bylines(sheet, passages)
    found = sheet.left_out
    if count_words(sheet.kept()) < _FEWEST_WORDS:
        # A page of questions, or a licence, is itself the text to grade.
        found = [part for part in found if part.what not in _MAY_BE_THE_TEXT]
    left_out = _disjoint(text, [*unwanted, *_outside(found, unwanted)])
    spans = [Passage(p.paragraphs[0].start, p.paragraphs[-1].end, p.name) for p in passages]
    unsure = _outside(_disjoint(text, sheet.unsure), left_out)
    return Contents(left_out, tuple(spans) if len(spans) > 1 else (), title, tuple(unsure))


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


def _outside(parts: Iterable[LeftOut], others: Sequence[LeftOut]) -> list[LeftOut]:
    """What `others`, which are in order, leave of `parts`."""
    holes = spans_of(others)
    return [
        LeftOut(*span, part.what)
        for part in parts
        for span in outside([(part.start, part.end)], overlapping(holes, part.start, part.end))
    ]


def _disjoint(text: str, parts: Iterable[LeftOut]) -> tuple[LeftOut, ...]:
    """The first to start has a stretch that parts share. A licence's paragraphs become one part."""
    kept: list[LeftOut] = []
    for part in sorted(parts, key=lambda part: (part.start, -part.end)):
        last = kept[-1] if kept else LeftOut(0, 0, "")
        start = max(part.start, last.end)
        if start >= part.end:
            continue
        if (
            part.what == last.what
            and part.what not in _COUNTED
            and text[last.end : start].isspace()
        ):
            start = kept.pop().start
        kept.append(LeftOut(start, part.end, part.what))
    return tuple(kept)
