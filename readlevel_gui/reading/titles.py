"""A text's own title, and where each passage of a booklet or an anthology starts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.questions import task_words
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
    r"(?:\w+ ){0,2}(?:passage|text|selection|source|story|article|poem|reading) (?:\d{1,2}|[A-H]|[IV]{1,3}|one|two|three)\b"
    r"(?:\s*[:.–—-]\s*|$)",
    re.IGNORECASE,
)
_CHAPTER = re.compile(
    r"\W*(?:(?i:chapter|part|book|act|scene|stave|section|canto|step|lesson|unit)\b|\d+(?:\.\d+)*\b|[IVXLC]+(?:\.|$))"
)
_DATED = re.compile(r"\b(?:19|20)\d\d$|^(?:Issue|Volume|Vol\.) \d")
_CONTENT_WORD = re.compile(r"[a-z]{3,}")
_TASKS = (Role.QUESTION, Role.OPTION, Role.DIRECTIONS)
_FEWEST_WORDS = 30  # Of a passage.
_SAMPLED = 1500  # Words of a section, for its subject.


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
        title = self.title
        return title and " ".join(
            (_LABEL.sub("", title.text, 1) or title.text).strip("#*_ ").split()
        )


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
    is_test = any(paragraph.role is Role.OPTION for paragraph in sheet.paragraphs)
    for section in sections:
        _mark_introduction(sheet, section)
    passages = _merged(sections, _marked_starts(sheet, sections))
    if len(passages) == 1 and len(sections) > 1:
        passages = _merged(sections, _anthology_starts(sections))
    real = [
        p
        for p in passages
        if count_words(p.body) >= _FEWEST_WORDS and not (is_test and _directs(p))
    ]
    if (
        is_test
        and real
        and count_words(max((p.body for p in real), key=count_words)) > 3 * _FEWEST_WORDS
    ):
        for passage in passages:
            if passage not in real:
                role = Role.FRONT_MATTER if passage is passages[0] else Role.DIRECTIONS
                for paragraph in passage.paragraphs:
                    sheet.leave_out([paragraph], role)
    return real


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
    return words[0][0].isalpha() and all(w[0].isupper() or is_function_word(w) for w in words)


def _sections(sheet: Sheet) -> Iterator[Section]:
    section, passed = Section(), set[Role]()
    paragraphs = sheet.paragraphs
    for index, paragraph in enumerate(paragraphs):
        if paragraph.role:
            passed.add(paragraph.role)
            continue
        after_task = not passed.isdisjoint(_TASKS)
        is_heading = _is_heading(sheet, paragraph)
        if not is_heading and not paragraph.is_prose and paragraph.text[-1].isalnum():
            # In sentence case, it is a heading if it stands alone over prose.
            below = paragraphs[index + 1] if index + 1 < len(paragraphs) else paragraph
            is_first = after_task or not (section.body or section.headings)
            over_prose = below.is_prose and not below.text[0].islower() and paragraph.words <= 10
            is_heading = (over_prose and (is_first or below.words > 25)) or (
                bool(section.headings) and not section.body and _is_heading(sheet, below)
            )
        last = section.headings[-1] if section.headings else paragraph
        turned = is_heading and (last.page != paragraph.page) and bool(sheet.margin_numbers)
        if (section.body and (is_heading or after_task)) or (
            section.headings
            and (turned or (Role.DIRECTIONS in passed and paragraph.page != last.page))
        ):
            yield section
            section = Section()
        if not section.body:
            section.follows |= passed
        (section.headings if is_heading else section.body).append(paragraph)
        passed = set()
    if section.headings or section.body:
        yield section


def _mark_introduction(sheet: Sheet, section: Section) -> None:
    """A few words between the directions and a title are the examiner's."""
    if (
        Role.DIRECTIONS in section.follows
        and not section.headings
        and count_words(section.body) < 110
    ):
        end = section.body[-1].end
        after = next((p for p in sheet.paragraphs if p.start > end), None)
        if after and not after.role and not any(p.number for p in section.body):
            sheet.leave_out(section.body, Role.DIRECTIONS)


def _marked_starts(sheet: Sheet, sections: Sequence[Section]) -> set[int]:
    """A title starts a passage if it has an author, a label, new numbers or a task before it."""
    bylines = [any(_BYLINE.match(p.text) for p in s.headings) for s in sections]
    starts: set[int] = set()
    top = None
    for index, section in enumerate(sections):
        title = section.title
        follows = section.follows
        if index and all(p.role for p in sections[index - 1].paragraphs):
            follows = follows | sections[index - 1].follows
        restarts = any(paragraph.number == 1 for paragraph in section.body[:3])
        after_task = not follows.isdisjoint(_TASKS)
        if title is None:
            if restarts or (
                {Role.DIRECTIONS, Role.OPTION} <= follows and count_words(section.body) > 150
            ):
                starts.add(index)
            continue
        is_large = title.look.size > 1.3 * sheet.body_size > 0 and not title.look.heading
        level, size = _rank(title)
        ranks = top is None or (level >= top[0] and size >= 0.85 * top[1])
        labelled = any(_LABEL.match(paragraph.text) for paragraph in section.headings)
        signed = bylines[index] and sum(bylines) > 1
        after_notice = (
            Role.IMPRINT in follows
            and index > 0
            and bool(sections[index - 1].body)
            and (size or level > -9)
        )
        is_new = (
            restarts
            or labelled
            or signed
            or (
                after_task
                and (ranks or is_large or (Role.DIRECTIONS in follows and size > sheet.body_size))
            )
        )
        if (is_new or (after_notice and ranks)) and (after_task or not _CHAPTER.match(title.text)):
            starts.add(index)
        if index in starts or top is None:
            top = level, size
    return starts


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
    subjects = [_subject(part) for part in parts]
    related = sum(_are_related(*pair) for pair in pairwise(subjects))
    return starts if 4 * related < len(parts) - 1 else set()


def _subject(section: Section) -> Counter[str]:
    text = " ".join(paragraph.text for paragraph in section.paragraphs)[: 6 * _SAMPLED].lower()
    counts = Counter(_CONTENT_WORD.findall(text))
    subject: Counter[str] = Counter()
    for word, count in counts.items():
        if not is_function_word(word):
            subject[word if word.endswith("ss") else word.removesuffix("s")] += count
    return subject


def _are_related(first: Counter[str], second: Counter[str]) -> bool:
    """Whether they share much that is uncommon: names, or the terms of a topic."""
    shared = sum(
        min(first[word], second[word], 4) * max(0, 5.2 - zipf(word))
        for word in first.keys() & second.keys()
    )
    return shared > 0.03 * min(first.total(), second.total())


def _merged(sections: Sequence[Section], starts: set[int]) -> list[Section]:
    passages: list[Section] = []
    for index, section in enumerate(sections):
        if section.body and all(paragraph.role for paragraph in section.paragraphs):
            continue
        if index in starts or not passages:
            passages.append(Section(section.headings, list(section.body)))
        else:
            passages[-1].body += section.paragraphs
    return passages


def _directs(passage: Section) -> bool:
    terms = sum(len(task_words(paragraph.text)) for paragraph in passage.paragraphs)
    return terms > 0.05 * count_words(passage.paragraphs)
