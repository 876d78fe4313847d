"""A handout as plain blocks, which each format then draws in its own way."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

MARGIN = 54  # Every measure is in points.
NUMBER_WIDTH = 30  # Of the margin that a paragraph's number hangs in.
CELL_PADDING = 5


class Copy(StrEnum):
    STUDENT = "student"
    TEACHER = "teacher"


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @property
    def size(self) -> tuple[float, float]:
        return (612, 792) if self is Paper.LETTER else (595.28, 841.89)


class Look(NamedTuple):
    size: float
    line_spacing: float  # As a multiple of the size.
    space_before: float
    space_after: float
    is_heading: bool = False  # Bold, and kept with what follows.


class Style(Enum):
    TITLE = Look(22, 1.25, 4, 6, True)
    HEADING = Look(15, 1.3, 12, 5, True)
    NAME_LINE = Look(12, 1.4, 0, 14)
    EARLY_READING = Look(17, 1.7, 0, 12)
    READING = Look(14, 1.65, 0, 10)
    GLOSSARY = Look(12.5, 1.35, 0, 0)
    TEACHERS_READING = Look(11.5, 1.5, 0, 7)
    NOTE = Look(10.5, 1.35, 0, 4)
    DETAIL = Look(9.5, 1.3, 0, 0)


class Run(NamedTuple):
    text: str  # A line break in it is kept.
    bold: bool = False
    underlined: bool = False


Runs = tuple[Run, ...]


@dataclass(frozen=True)
class Paragraph:
    runs: Runs
    style: Style
    number: str | None = None  # If it is empty, the paragraph only lines up with numbered ones.


@dataclass(frozen=True)
class Table:
    columns: tuple[tuple[str, float], ...]  # Each one's heading, and its share of the width.
    rows: tuple[tuple[Runs, ...], ...]
    style: Style

    @property
    def heading_row(self) -> tuple[Runs, ...]:
        return tuple((Run(heading, bold=True),) for heading, _ in self.columns)


@dataclass(frozen=True)
class Sheet:
    title: str
    paper: Paper
    blocks: tuple[Paragraph | Table, ...]

    @property
    def text_width(self) -> float:
        return self.paper.size[0] - 2 * MARGIN
