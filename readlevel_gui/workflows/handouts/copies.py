"""A handout's sheet, and what a student copy says."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from readlevel_gui.reading.blocks import Role
from readlevel_gui.workflows.handouts.design import MARKS, Design, passage_of
from readlevel_gui.workflows.handouts.exercises import Gapped, Match, gaps_for, matches_for
from readlevel_gui.workflows.handouts.material import Material, Reading
from readlevel_gui.workflows.handouts.passages import bold, plain, printable
from readlevel_gui.workflows.handouts.questions import Question, read_questions
from readlevel_gui.workflows.handouts.sheet import (
    Block,
    Copy,
    Exercise,
    Paragraph,
    Sheet,
    Style,
    Table,
)
from readlevel_gui.workflows.handouts.teacher_copy import teacher_copy

_NAME_LINE = f"Name: {'_' * 34}    Date: {'_' * 14}"
_PRACTICE_COLUMNS = 4


class _Styles(NamedTuple):
    glossary: Style
    question: Style
    choice: Style
    answer: Style
    lines_to_answer: int


_USUAL = _Styles(Style.GLOSSARY, Style.QUESTION, Style.CHOICE, Style.ANSWER, 3)
_EARLY = _Styles(
    Style.EARLY_GLOSSARY, Style.EARLY_QUESTION, Style.EARLY_CHOICE, Style.EARLY_ANSWER, 2
)


def make_sheet(material: Material, design: Design) -> Sheet:
    """A copy for each version, in their order."""
    is_student = design.copy is Copy.STUDENT
    blocks = _student_copy if is_student else teacher_copy
    is_marked = len(material.readings) > 1
    copies = tuple(
        tuple(blocks(reading, material, design, mark * is_marked))
        for reading, mark in zip(material.readings, MARKS, strict=False)
    )
    return Sheet(printable(design.title), design.paper, copies, is_uniform=is_student)


def _student_copy(
    reading: Reading, material: Material, design: Design, mark: str
) -> Iterator[Block]:
    styles = _USUAL if design.reading_style is Style.READING else _EARLY
    own = (line for line in material.readings[0].parts(Role.NAME_LINE) if "_" in line)
    name_line = next(own, _NAME_LINE).strip()
    yield Paragraph(plain(f"{name_line}     {mark}".rstrip()), Style.NAME_LINE)
    yield Paragraph(plain(design.title), Style.TITLE)
    yield from _practice(design.practice)
    yield from _glossary(design, styles.glossary)
    if design.practice or design.glossary:
        yield Paragraph(plain("Read"), Style.HEADING)
    yield from passage_of(reading, material, design, design.reading_style)
    yield from _questions(read_questions(design.questions), styles)
    if Exercise.GAPS in design.exercises:
        yield from _gaps(gaps_for(design.glossary, material), styles)
    if Exercise.MATCHING in design.exercises:
        yield from _matching(matches_for(design.glossary), styles)


def _practice(words: Sequence[str]) -> Iterator[Block]:
    if not words:
        return
    across = min(len(words), _PRACTICE_COLUMNS)
    cells = [*map(plain, words), *[()] * (-len(words) % across)]
    rows = tuple(tuple(cells[at : at + across]) for at in range(0, len(cells), across))
    yield Paragraph(plain("Say these words first"), Style.HEADING)
    yield Table((("", 1 / _PRACTICE_COLUMNS),) * across, rows, Style.PRACTICE)


def _glossary(design: Design, style: Style) -> Iterator[Block]:
    if not design.glossary:
        return
    rows = tuple(
        (bold(entry.term.word), plain(entry.definition), *[()] * design.home_language)
        for entry in sorted(design.glossary, key=lambda entry: entry.term.word)
    )
    columns = (("Word", 0.27), ("Meaning", 0.73))
    with_blank = (("Word", 0.27), ("Meaning", 0.46), ("In my language", 0.27))
    yield Paragraph(plain("Words to learn"), Style.HEADING)
    yield Table(with_blank if design.home_language else columns, rows, style)


def _questions(questions: Sequence[Question], styles: _Styles) -> Iterator[Block]:
    if questions:
        yield Paragraph(plain("Questions"), Style.HEADING)
    for question in questions:
        *together, last = (
            Paragraph(plain(question.stem), styles.question, question.number or None),
            *(Paragraph(plain(choice), styles.choice, "") for choice in question.choices),
            *[Paragraph((), styles.answer, "")] * (styles.lines_to_answer * question.needs_room),
        )
        yield from (replace(part, keeps_with_next=True) for part in together)
        yield replace(last, keeps_with_next=not question.number)


def _gaps(gaps: Sequence[Gapped], styles: _Styles) -> Iterator[Block]:
    """They stay on the page that has their word bank."""
    if not gaps:
        return
    bank = "     ".join(sorted({answer for gap in gaps for answer in gap.answers}))
    yield Paragraph(plain("Fill the gaps"), Style.HEADING)
    yield Paragraph(plain("Choose from these words."), styles.choice, keeps_with_next=True)
    yield Paragraph(bold(bank), styles.choice, keeps_with_next=True)
    for number, gap in enumerate(gaps, start=1):
        yield Paragraph(plain(gap.sentence), styles.question, str(number), number < len(gaps))


def _matching(matches: Sequence[Match], styles: _Styles) -> Iterator[Block]:
    if not matches:
        return
    yield Paragraph(plain("Match the words"), Style.HEADING)
    how = "Write the letter of each word’s meaning beside it."
    yield Paragraph(plain(how), styles.choice, keeps_with_next=True)
    rows = tuple((bold(m.word), (), bold(m.letter), plain(m.meaning)) for m in matches)
    columns = (("Word", 0.26), ("Letter", 0.12), ("", 0.06), ("Meaning", 0.56))
    yield Table(columns, rows, styles.glossary, keeps_together=True)
