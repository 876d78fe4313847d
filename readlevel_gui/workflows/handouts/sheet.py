"""A handout as plain blocks, which each format then draws in its own way."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

MARGIN = 54  # Every measure is in points.
NUMBER_WIDTH = 30  # Of the margin that a paragraph's number hangs in.
LARGEST_NUMBER = 14
CELL_PADDING = 5
AFTER_TABLE = 6
_CLOSEST_LINES = 1.25


class Copy(StrEnum):
    STUDENT = "student"
    TEACHER = "teacher"


class Paper(StrEnum):
    LETTER = "letter"
    A4 = "a4"

    @property
    def size(self) -> tuple[float, float]:
        return (612, 792) if self is Paper.LETTER else (595.28, 841.89)


class Exercise(StrEnum):
    GAPS = "gaps"
    MATCHING = "matching"


class Look(NamedTuple):
    size: float
    line_spacing: float  # As a multiple of the size.
    space_before: float
    space_after: float
    is_heading: bool = False  # Bold, and kept with what follows.

    @property
    def line_height(self) -> float:
        return self.size * self.line_spacing


class Style(Enum):
    TITLE = Look(22, 1.25, 4, 6, True)
    HEADING = Look(15, 1.3, 12, 5, True)
    NAME_LINE = Look(12, 1.4, 0, 14)
    FIRST_READING = Look(21, 1.6, 0, 12)
    EARLY_READING = Look(17, 1.6, 0, 12)
    READING = Look(14, 1.55, 0, 10)
    EARLY_QUESTION = Look(16, 1.45, 12, 2)
    EARLY_CHOICE = Look(16, 1.45, 0, 4)
    QUESTION = Look(12.5, 1.4, 10, 2)
    CHOICE = Look(12.5, 1.35, 0, 3)
    EARLY_ANSWER = Look(12, 1.5, 18, 0)  # A ruled line to write on.
    ANSWER = Look(12, 1.5, 8, 0)
    PRACTICE = Look(18, 1.35, 0, 0)
    EARLY_GLOSSARY = Look(15, 1.35, 0, 0)
    GLOSSARY = Look(12.5, 1.35, 0, 0)
    TEACHERS_READING = Look(11.5, 1.5, 0, 7)
    NOTE = Look(10.5, 1.35, 0, 4)
    DETAIL = Look(9.5, 1.3, 0, 0)

    @property
    def is_ruled(self) -> bool:
        return self in (Style.ANSWER, Style.EARLY_ANSWER)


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
    keeps_with_next: bool = False
    starts_page: bool = False


@dataclass(frozen=True)
class Table:
    columns: tuple[tuple[str, float], ...]  # Each one's heading, and its share of the width.
    rows: tuple[tuple[Runs, ...], ...]
    style: Style
    keeps_together: bool = False

    @property
    def heading_rows(self) -> list[tuple[Runs, ...]]:
        """None, if no column has a heading."""
        row = tuple((Run(heading, bold=True),) for heading, _ in self.columns)
        return [row] if any(heading for heading, _ in self.columns) else []


Block = Paragraph | Table


@dataclass(frozen=True)
class Sheet:
    title: str
    paper: Paper
    copies: tuple[tuple[Block, ...], ...]  # Each starts on a page 1 of its own.
    is_uniform: bool = False  # Its copies must be alike, down to their number of pages.
    tightness: float = 0  # From 0 to 1.

    @property
    def text_width(self) -> float:
        return self.paper.size[0] - 2 * MARGIN

    def look(self, style: Style) -> Look:
        """Tightening takes from the spacing, and never from the type or the room to write."""
        look = style.value
        if style.is_ruled:
            return look
        spare = (look.line_spacing - _CLOSEST_LINES) * (1 - 0.7 * self.tightness)
        gaps = 1 - 0.4 * self.tightness
        return look._replace(
            line_spacing=round(_CLOSEST_LINES + spare, 2),
            space_before=round(look.space_before * gaps, 1),
            space_after=round(look.space_after * gaps, 1),
        )
