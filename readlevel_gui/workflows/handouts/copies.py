"""What the student copy and the teacher copy say."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.text.document import SentenceKind
from readlevel_gui.vocabulary.terms import Span
from readlevel_gui.workflows.glossary import Entry, with_her_definitions
from readlevel_gui.workflows.handouts.passages import Emphasis, Passage, printable
from readlevel_gui.workflows.handouts.sheet import (
    Copy,
    Paper,
    Paragraph,
    Run,
    Runs,
    Sheet,
    Style,
    Table,
)
from readlevel_gui.workflows.reports import word_wording, wording

_NAME_LINE = f"Name: {'_' * 34}    Date: {'_' * 14}"
_LAST_EARLY_GRADE = 2.5
_MOST_HARD_SENTENCES, _MOST_OTHER_WORDS = 15, 60
_WORDS_IN_GLOSSARY = 8, 15  # For a page, and at most.
_TEXT_WORDS_PER_ENTRY = 60
# A file's name often has the level in it, which students are not to see.
_LEVEL_IN_NAME = re.compile(
    r"\b(?:(?:grades?|gr|g|year|yr|y|level|lexile)[ .-]*(?:\d+(?:-\d+)?l?|k)|level [a-z]|\d+l"
    r"|(?:\d+(?:st|nd|rd|th)|first|second|third|[a-z]{3,7}th)[ -]grade|kindergarten)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Material:
    """All that is costly to find."""

    text: str
    passages: Sequence[Passage]
    verdict: Verdict
    entries: Sequence[Entry]  # Most useful first.

    def suggested_title(self, file_stem: str) -> str:
        if self.heading:
            return " ".join(self.text[self.heading.start : self.heading.end].split())
        name = _LEVEL_IN_NAME.sub("", file_stem.replace("_", " "))
        name = " ".join(re.sub(r"[(\[]\W*[)\]]", "", name).split()).strip(" -–,.")
        name = name if " " in name else name.replace("-", " ")
        return name[:1].upper() + name[1:] or "Reading"

    def suggested_glossary(self, definitions: Mapping[str, str]) -> list[Entry]:
        """`definitions` are her own."""
        fewest, most = _WORDS_IN_GLOSSARY
        count = min(most, max(fewest, (self.verdict.words or 0) // _TEXT_WORDS_PER_ENTRY))
        return [
            entry for entry in with_her_definitions(self.entries, definitions) if entry.definition
        ][:count]

    @cached_property
    def heading(self) -> Passage | None:
        """The text's own title, which the handout's takes the place of."""
        read = [passage for passage in self.passages if passage.kind]
        return read[0] if len(read) > 1 and read[0].kind is SentenceKind.HEADING else None


@dataclass(frozen=True)
class Design:
    """What she chooses."""

    title: str
    glossary: Sequence[Entry]
    copy: Copy
    paper: Paper
    home_language: bool
    reader: int | None  # A level of `scale`.
    scale: AnyScale


def make_sheet(material: Material, design: Design) -> Sheet:
    blocks = _student_copy if design.copy is Copy.STUDENT else _teacher_copy
    return Sheet(printable(design.title), design.paper, tuple(blocks(material, design)))


def _student_copy(material: Material, design: Design) -> Iterator[Paragraph | Table]:
    """Her text's own name line moves to the top."""
    own = [part for part in material.verdict.left_out if part.what == "name line"][:1]
    moved = [p for p in material.passages for part in own if p.start <= part.start < p.end]
    has_blank = bool(moved) and "_" in material.text[moved[0].start : moved[0].end]
    name_line = Emphasis(material.text).runs(moved[0]) if has_blank else _plain(_NAME_LINE)
    yield Paragraph(name_line, Style.NAME_LINE)
    yield Paragraph(_plain(design.title), Style.TITLE)
    if design.glossary:
        yield Paragraph(_plain("Words to learn"), Style.HEADING)
        columns = (("Word", 0.27), ("Meaning", 0.73))
        rows = [
            (_bold(entry.term.word), _plain(entry.definition), *[()] * design.home_language)
            for entry in sorted(design.glossary, key=lambda entry: entry.term.word)
        ]
        with_blank = (("Word", 0.27), ("Meaning", 0.46), ("In my language", 0.27))
        yield Table(with_blank if design.home_language else columns, tuple(rows), Style.GLOSSARY)
        yield Paragraph(_plain("Read"), Style.HEADING)
    is_early = material.verdict.vocabulary.level <= _LAST_EARLY_GRADE
    style = Style.EARLY_READING if is_early else Style.READING
    yield from _text(material, design, style, underlined=(), without=moved)


def _teacher_copy(material: Material, design: Design) -> Iterator[Paragraph | Table]:
    verdict = material.verdict
    yield Paragraph(_plain("Teacher copy"), Style.NOTE)
    yield Paragraph(_plain(design.title), Style.TITLE)
    yield from _verdict(verdict, design)
    yield Paragraph(_plain("Hard sentences"), Style.HEADING)
    yield from _hard_sentences(material)
    yield Paragraph(_plain("Words to teach"), Style.HEADING)
    yield from _word_list(verdict, design)
    yield Paragraph(_plain("The text"), Style.HEADING)
    key = "Paragraphs are numbered as in the student copy. Hard sentences are underlined."
    yield Paragraph(_plain(key), Style.NOTE)
    hard = [(sentence.start, sentence.end) for sentence in verdict.sentences if sentence.hard]
    yield from _text(material, design, Style.TEACHERS_READING, underlined=hard, without=())


def _text(
    material: Material,
    design: Design,
    style: Style,
    underlined: Sequence[Span],
    without: Sequence[Passage],
) -> Iterator[Paragraph]:
    bold = [place for entry in design.glossary for place in entry.term.places]
    emphasis = Emphasis(material.text, bold, underlined)
    for passage in material.passages:
        if passage != material.heading and passage not in without:
            runs = emphasis.runs(passage)
            is_heading = passage.kind is SentenceKind.HEADING
            yield Paragraph(runs, Style.HEADING if is_heading else style, passage.number)


def _verdict(verdict: Verdict, design: Design) -> Iterator[Paragraph]:
    estimate, scale = verdict.estimate, design.scale
    notes = [_plain(verdict.message)] if verdict.message else []
    if estimate is None:
        yield Paragraph(_plain("No grade"), Style.HEADING)
    else:
        level = f"{wording.headline(estimate, scale)} ({wording.likely_range(estimate, scale)})"
        if design.reader is not None:
            level += f". {wording.fit_for_reader(estimate, design.reader, scale)}"
        yield Paragraph(_plain(level), Style.HEADING)
        notes += (_bold(f"{r.headline}: ") + _plain(r.evidence) for r in verdict.reasons)
        if taught := word_wording.with_and_without_taught(verdict, scale):
            notes.append(_plain(taught))
        notes.append(_plain(wording.LANGUAGE_ONLY))
    yield from (Paragraph(note, Style.NOTE) for note in notes)


def _hard_sentences(material: Material) -> Iterator[Paragraph | Table]:
    verdict = material.verdict
    hardest = sorted(verdict.hardest_sentences(_MOST_HARD_SENTENCES), key=lambda s: s.start)
    if not hardest:
        yield Paragraph(_plain("There are none."), Style.NOTE)
        return
    if len(hardest) < verdict.hard_count:
        count = f"The {len(hardest)} hardest of {verdict.hard_count}."
        yield Paragraph(_plain(count), Style.NOTE)
    starts = [passage.start for passage in material.passages]
    rows = tuple(
        (
            _plain(material.passages[bisect_right(starts, sentence.end - 1) - 1].number),
            _plain(wording.excerpt(sentence.text, 600)),
            _plain("; ".join(sentence.reasons)),
        )
        for sentence in hardest
    )
    columns = (("Para.", 0.08), ("Sentence", 0.62), ("Why it is hard", 0.3))
    yield Table(columns, rows, Style.DETAIL)


def _word_list(verdict: Verdict, design: Design) -> Iterator[Paragraph | Table]:
    vocabulary = verdict.vocabulary
    rows = tuple(
        (
            _bold(entry.term.word),
            _plain(entry.term.kind.value),
            _plain(str(len(entry.term.places))),
            _plain(word_wording.usual_level(entry.term, design.scale)),
            _plain(str(entry.term.syllables)),
            _plain(entry.definition) + _bold(warning and f"\n{warning}"),
        )
        for entry in design.glossary
        for warning in [entry.warning(vocabulary.level)]
    )
    columns = (("Word", 0.18), ("Kind", 0.11), ("Uses", 0.07), ("Known by", 0.14))
    if rows:
        yield Table((*columns, ("Syllables", 0.11), ("Meaning", 0.39)), rows, Style.DETAIL)
    listed = {entry.term.word for entry in design.glossary}
    others = [term for term in vocabulary.to_teach if term.word not in listed]
    for label, terms in (("Also hard: ", others), ("Already taught: ", vocabulary.taught)):
        if terms:
            words = ", ".join(term.word for term in terms[:_MOST_OTHER_WORDS])
            more = f", and {len(terms) - _MOST_OTHER_WORDS} more" * (len(terms) > _MOST_OTHER_WORDS)
            yield Paragraph(_bold(label) + _plain(f"{words}{more}."), Style.NOTE)
    if not (rows or others):
        yield Paragraph(_plain("There are none."), Style.NOTE)


def _plain(text: str) -> Runs:
    return (Run(printable(text)),)


def _bold(text: str) -> Runs:
    return (Run(printable(text), bold=True),) if text else ()
