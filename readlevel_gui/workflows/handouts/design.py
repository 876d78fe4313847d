"""What she chooses for a handout, and the parts that its two copies share."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.text.document import SentenceKind
from readlevel_gui.text.spans import Span
from readlevel_gui.workflows.glossary import Entry
from readlevel_gui.workflows.handouts.material import Material, Reading
from readlevel_gui.workflows.handouts.passages import Emphasis
from readlevel_gui.workflows.handouts.sheet import Copy, Exercise, Paper, Paragraph, Style

MARKS = "kmtrvwzn"  # They tell her whose copy is whose, and tell a child nothing.


@dataclass(frozen=True)
class Design:
    title: str
    glossary: Sequence[Entry]
    copy: Copy
    paper: Paper
    home_language: bool
    scale: AnyScale
    reading_style: Style
    practice: Sequence[str]
    questions: str  # As she would type them.
    exercises: Collection[Exercise]


def passage_of(
    reading: Reading,
    material: Material,
    design: Design,
    style: Style,
    underlined: Sequence[Span] = (),
) -> Iterator[Paragraph]:
    bold = [use.span() for use in material.pattern_of(design.glossary).finditer(reading.text)]
    emphasis = Emphasis(reading.text, bold, underlined, reading.left_out)
    for passage in reading.passages:
        if passage != reading.heading:
            runs = emphasis.runs(passage)
            is_heading = passage.kind is SentenceKind.HEADING
            yield Paragraph(runs, Style.HEADING if is_heading else style, passage.number)
