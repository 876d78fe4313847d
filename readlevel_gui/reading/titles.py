"""A text's own title, and where each passage of a booklet or an anthology starts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from statistics import median_high

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.directions import TASK_WORD, TASKS
from readlevel_gui.reading.roles.sheet import (
    LONGEST_HEADING,
    Paragraph,
    Sheet,
    count_words,
    wording,
)
from readlevel_gui.text.lexicon import zipf
from readlevel_gui.text.words import is_function_word

_CATALOGUED = re.compile(r"^Title: +(\S.*(?:\n +\S.*)?)", re.MULTILINE)
_BYLINE = re.compile(r"(?i:(?:written |retold |adapted |a \w+ )?by)\b:?(?: [A-Z]|$)")
_LABEL = re.compile(
    r"^(?:\w+ ){0,2}(?:passage|text|selection|source|story|article|poem) "
    r"(?:\d{1,2}|[A-H]|[IV]{1,3}|one|two|three)\b(?:\s*[:.–—-]\s*|$)",
    re.IGNORECASE,
)
_CHAPTER = re.compile(
    r"\W*(?:(?i:chapter|part|book|act|scene|stave|section|canto|step|lesson|unit)\b"
    r"|\d+(?:\.\d+)*\b|[IVXLC]+(?:\.|$))"
)
_TEST_NAME = re.compile(r"(?i)\d|test|exam|assessment|reading|comprehension|worksheet")
_DATED = re.compile(r"\b(?:19|20)\d\d$|^(?:Issue|Volume|Vol\.) \d")
_CONTENT_WORD = re.compile(r"[a-z]{3,}")
_FEWEST_WORDS = 30  # Of a passage.
_SAMPLED = 6000  # Characters of a section, for its subject.
_MOST_COMPARED = 20
_COMMON_ZIPF = 5.2
# For two sections, and for more. The halves of one text are about 0.13, and two texts 0.005.
_UNRELATED = (0.015, 0.03)


@dataclass
class Section:
    """Some headings, and the text under them."""

    headings: list[Paragraph] = field(default_factory=list)
    body: list[Paragraph] = field(default_factory=list)
    follows: set[Role] = field(default_factory=set)  # What was left out since the text before.

    @property
    def paragraphs(self) -> list[Paragraph]:
        return self.headings + self.body

    @property
    def title(self) -> Paragraph | None:
        headings = self.headings
        dates = [index for index, p in enumerate(headings[:-1]) if index and _DATED.search(p.text)]
        if dates and _rank(headings[-1]) > _rank(headings[dates[-1]]):  # A magazine's masthead.
            headings = headings[dates[-1] + 1 :]
        named = [p for p in headings if not (_BYLINE.match(p.text) or _LABEL.fullmatch(p.text))]
        named = [p for p in named if p.wording != "from" and p.words <= LONGEST_HEADING]
        return max(named or self.headings[:1], key=_rank, default=None)

    @property
    def name(self) -> str | None:
        if (title := self.title) is None:
            return None
        return " ".join((_LABEL.sub("", title.text, 1) or title.text).strip("#*_ ").split())


def mark_above_title(sheet: Sheet) -> None:
    """A site's or a course's name, over a title that is set larger."""
    above = list(takewhile(lambda p: not p.is_prose, sheet.kept()[:12]))
    title = max(above, key=_rank, default=None)
    if title and (title.look.heading == 1 or title.look.size > 1.3 * sheet.body_size > 0):
        lesser = [p for p in above[: above.index(title)] if not p.wording.endswith("from")]
        if not _CHAPTER.match(title.text):
            sheet.leave_out_each([p for p in lesser if not p.look.heading], Role.FRONT_MATTER)


def mark_bylines(sheet: Sheet, passages: Sequence[Section]) -> None:
    """They come last, since they show where a passage starts. A bare "by" has the name under it."""
    for passage in passages:
        for above, line in pairwise(passage.headings):
            is_signed = _BYLINE.match(line.text) or above.wording == "by"
            if is_signed and line is not passage.title:
                sheet.leave_out([line], Role.BYLINE)


def opening_title(sheet: Sheet) -> tuple[str | None, list[Paragraph]]:
    """The title of a text that is one passage, and the paragraphs that give it."""
    kept = sheet.kept()
    if catalogued := _CATALOGUED.search(sheet.text, 0, kept[0].start if kept else 0):
        name = " ".join(catalogued[1].split())
        given: list[Paragraph] = []
        for paragraph in kept[:40]:
            said = " ".join(p.wording for p in (*given, paragraph))
            if paragraph.wording and f"{wording(name)} ".startswith(f"{said} "):
                given.append(paragraph)
        return name, given
    first = next(_sections(sheet), Section())
    if not first.title or (_CHAPTER.match(first.title.text) and first.title.words < 3):
        return None, []
    return first.name, [first.title]


def split_passages(sheet: Sheet) -> list[Section]:
    """One or more. In a test, what is neither a passage nor a question is left out too."""
    sections = list(_sections(sheet))
    starts = _marked_starts(sheet, sections)
    _mark_examiners_words(sheet, sections, starts)
    passages = _merged(sections, starts)
    if len(passages) == 1 and len(sections) > 1:
        passages = _merged(sections, _anthology_starts(sections))
    return [p for p in passages if count_words(p.body) >= _FEWEST_WORDS] or passages[:1]


def _rank(heading: Paragraph) -> tuple[int, float]:
    return -(heading.look.heading or 9), heading.look.size


def _is_heading(sheet: Sheet, paragraph: Paragraph) -> bool:
    look = paragraph.look
    if look.heading or (
        look.size > 1.15 * sheet.body_size > 0 and paragraph.words <= LONGEST_HEADING
    ):
        return True
    if paragraph.words > LONGEST_HEADING or paragraph.number or paragraph.text[0] in "•-":
        return False
    if paragraph.text.endswith(("?", "!")):
        return look.bold or (paragraph.words > 2 and _is_in_title_case(paragraph))
    if (
        paragraph.is_finished
        or paragraph.text.endswith((",", ";", ":", "—"))
        or not paragraph.wording
    ):
        return paragraph.text.isupper() and paragraph.text[-1] == "."
    return look.bold or paragraph.is_label or bool(_BYLINE.match(paragraph.text))


def _is_in_title_case(paragraph: Paragraph) -> bool:
    words = paragraph.text.split()
    return words[0][0].isalpha() and all(not w[0].islower() or is_function_word(w) for w in words)


def _heads(sheet: Sheet, paragraph: Paragraph, below: Paragraph, section: Section) -> bool:
    """In sentence case, a heading is known by standing alone over prose."""
    if _is_heading(sheet, paragraph):
        return True
    if paragraph.is_prose or paragraph.words > 10 or not paragraph.text[-1].isalnum():
        return False
    if _BYLINE.match(below.text) or (
        section.headings and not section.body and _is_heading(sheet, below)
    ):
        return True
    over_prose = below.is_prose and not below.text[0].islower()
    return over_prose and (below.words > 25 or not (section.body or section.headings))


def _sections(sheet: Sheet) -> Iterator[Section]:
    section, passed = Section(), set[Role]()
    for paragraph, below in pairwise([*sheet.paragraphs, *sheet.paragraphs[-1:]]):
        if paragraph.role:
            passed.add(paragraph.role)
            continue
        if section.body and not passed.isdisjoint(TASKS):
            yield section
            section = Section()
        is_heading = _heads(sheet, paragraph, below, section)
        if is_heading and (section.body or _is_cover(section, paragraph, passed)):
            yield section
            section = Section()
        if not section.body:
            section.follows |= passed
        (section.headings if is_heading else section.body).append(paragraph)
        passed = set()
    if section.headings or section.body:
        yield section


def _is_cover(section: Section, title: Paragraph, passed: set[Role]) -> bool:
    """Whether the headings so far name the test or book, and not the text that `title` is over."""
    if not section.headings:
        return False
    if passed.isdisjoint(TASKS):
        cover = section.headings[0]
        is_inside = cover.leaf != title.leaf and _rank(cover) > _rank(title)
        return Role.CONTENTS in passed or (is_inside and not _BYLINE.match(title.text))
    is_named = any(_TEST_NAME.search(heading.text) for heading in section.headings)
    return is_named or Role.QUESTION in passed or section.headings[-1].page != title.page


def _marked_starts(sheet: Sheet, sections: Sequence[Section]) -> set[int]:
    """A title starts a passage if it has an author, a label, new numbers or a task before it."""
    bylines = [any(_BYLINE.match(p.text) for p in s.headings) for s in sections]
    are_signed = sum(bylines) > 1
    has_tasks = any(paragraph.role in TASKS for paragraph in sheet.paragraphs)
    starts: set[int] = set()
    top, page = None, 0
    for index, section in enumerate(sections):
        title, follows = section.title, section.follows
        after_task = not follows.isdisjoint(TASKS) or (
            index > 0 and _introduces(sections[index - 1])
        )
        restarts = any(paragraph.number == 1 for paragraph in section.body[:3])
        if title is None:
            is_new = {Role.DIRECTIONS, Role.OPTION} <= follows and count_words(section.body) > 150
            is_new = is_new or restarts
        else:
            level, size = _rank(title)
            ranks = top is None or (level >= top[0] and size >= 0.85 * top[1])
            is_large = size > 1.15 * sheet.body_size > 0 and not title.look.heading
            ends_above = Role.IMPRINT in follows or (has_tasks and title.page > page)
            is_new = (
                restarts
                or any(_LABEL.match(paragraph.text) for paragraph in section.headings)
                or (bylines[index] and are_signed)
                or (after_task and (ranks or is_large))
                or (ends_above and ranks and bool(is_large or title.look.heading) and index > 0)
            ) and (after_task or not _CHAPTER.match(title.text))
            top = (level, size) if section.body and (is_new or top is None) else top
        starts.update([index] * is_new)
        page = section.paragraphs[-1].page
    return starts


def _introduces(section: Section) -> bool:
    """Whether it is only a few words, just after the directions."""
    is_short = count_words(section.body) < 110 and not any(p.number for p in section.body)
    return Role.DIRECTIONS in section.follows and not section.headings and is_short


def _mark_examiners_words(sheet: Sheet, sections: Sequence[Section], starts: set[int]) -> None:
    """A test's cover, its advice, what introduces a passage, and the stray parts of questions."""
    after_tasks = {i for i, s in enumerate(sections) if not s.follows.isdisjoint(TASKS)}
    pieces = _merged(sections, starts | after_tasks)
    if not after_tasks or max(count_words(piece.body) for piece in pieces) < 2 * _FEWEST_WORDS:
        return
    is_test = any(paragraph.role is Role.OPTION for paragraph in sheet.paragraphs)
    is_long = any(count_words(piece.body) > 200 for piece in pieces)
    for index, (section, below) in enumerate(pairwise(sections)):
        if _introduces(section) and below.headings and index + 1 in starts - after_tasks:
            is_short = 4 * count_words(section.body) < count_words(sheet.kept())
            sheet.leave_out(section.body if is_short else [], Role.DIRECTIONS)
    for piece in pieces:
        words = count_words(piece.body)
        terms = sum(len(TASK_WORD.findall(paragraph.text)) for paragraph in piece.paragraphs)
        is_stray = is_test and is_long and words < _FEWEST_WORDS
        is_advice = is_test and terms > 0.06 * words and not any(p.number for p in piece.body)
        is_table = is_test and piece is pieces[-1] and not _is_running_text(piece.body)
        if not words or is_stray or ((is_advice or is_table) and is_long):
            role = Role.FRONT_MATTER if piece is pieces[0] else Role.DIRECTIONS
            sheet.leave_out_each(piece.paragraphs, role)
        elif piece.title and Role.DIRECTIONS in piece.follows:
            above = piece.headings[: piece.headings.index(piece.title)]
            sheet.leave_out_each([p for p in above if "from" not in p.wording], Role.FRONT_MATTER)


def _is_running_text(paragraphs: Sequence[Paragraph]) -> bool:
    """A table of answers and standards is mostly numbers, codes and names."""
    plain = sum(word.islower() for paragraph in paragraphs for word in paragraph.text.split())
    return 3 * plain > count_words(paragraphs)


def _anthology_starts(sections: Sequence[Section]) -> set[int]:
    """Chapters and an article's parts go on about the same things, and separate texts do not."""
    titled = {index: title for index, s in enumerate(sections) if (title := s.title)}
    ranks = Counter(map(_rank, titled.values()))
    top = max((rank for rank, count in ranks.items() if count > 1), default=None)
    starts = {index for index, title in titled.items() if _rank(title) == top}
    parts = _merged(sections, starts)
    if starts and min(starts) > 0:
        if count_words(parts[0].body) >= _FEWEST_WORDS:
            return set()  # A text that has begun goes on under its subheadings.
        del parts[0]
    chapters = sum(any(_CHAPTER.match(p.text) for p in part.headings) for part in parts)
    if len(parts) < 2 or 2 * chapters >= len(parts) or min(count_words(p.body) for p in parts) < 50:
        return set()
    has_own_title = min(starts) > 0 or sum(not _BYLINE.match(p.text) for p in parts[0].headings) > 1
    leaves = {part.paragraphs[0].leaf for part in parts}
    is_book = len(leaves) == len(parts) or any(Role.CONTENTS in s.follows for s in sections[:3])
    if has_own_title and not is_book and min(count_words(part.body) for part in parts) < 200:
        return set()
    kinships = [_kinship(*pair) for pair in pairwise(map(_subject, parts[:_MOST_COMPARED]))]
    return starts if median_high(kinships) < _UNRELATED[len(parts) > 2] else set()


def _subject(section: Section) -> Counter[str]:
    text = " ".join(paragraph.text for paragraph in section.paragraphs)[:_SAMPLED].lower()
    counts = Counter(_CONTENT_WORD.findall(text))
    subject: Counter[str] = Counter()
    for word, count in counts.items():
        if not is_function_word(word):
            subject[word if word.endswith("ss") else word.removesuffix("s")] += count
    return subject


def _kinship(first: Counter[str], second: Counter[str]) -> float:
    """How much they share that is uncommon: names, or the terms of a topic."""
    shared = sum(
        min(first[word], second[word], 4) * max(0, _COMMON_ZIPF - zipf(word))
        for word in first.keys() & second.keys()
    )
    return shared / max(1, min(first.total(), second.total()))


def _merged(sections: Sequence[Section], starts: set[int]) -> list[Section]:
    passages: list[Section] = []
    for index, section in enumerate(sections):
        headings, body = (
            [p for p in part if not p.role] for part in (section.headings, section.body)
        )
        if (headings or body) and (index in starts or not passages):
            passages.append(Section(headings, body, section.follows))
        elif passages:
            passages[-1].body += headings + body
    return passages
