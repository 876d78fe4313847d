"""A text as it was read, with what the reader knew about each stretch of it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Role(StrEnum):
    """What a stretch is, when it is not the passage. The values are stored, and shown."""

    NAME_LINE = "name line"
    BLANK = "blank"
    WORD_BANK = "word bank"
    EQUATION = "equation"
    DIRECTIONS = "directions"
    QUESTION = "question"
    OPTION = "answer option"
    ANSWER_KEY = "answer key"
    IMPRINT = "imprint"
    LICENCE = "licence"
    FRONT_MATTER = "front matter"
    BACK_MATTER = "back matter"
    CONTENTS = "contents"
    REFERENCES = "references"
    COMMENT = "comment"
    CAPTION = "caption"
    CREDIT = "credit"
    BYLINE = "byline"
    FOOTNOTE = "footnote"
    NOTE_MARKER = "footnote marker"
    LINE_NUMBER = "line number"
    PARAGRAPH_NUMBER = "paragraph number"
    PAGE_NUMBER = "page number"
    RUNNING_HEAD = "header or footer"
    TIMESTAMP = "timestamp"
    SPEAKER = "speaker label"
    CUE = "sound cue"
    WATERMARK = "watermark"
    HIDDEN = "hidden text"
    PLACEHOLDER = "placeholder"
    WEB_FURNITURE = "web page furniture"
    OTHER_LANGUAGE = "other language"
    OTHER_PAGES = "other pages"


@dataclass(frozen=True, slots=True)
class Look:
    """How a stretch is set, and what its format calls it. A default means "not known"."""

    role: Role | None = None  # Only where the format itself says so.
    style: str = ""  # Its style, classes or `epub:type`, in lower case, with spaces between.
    heading: int = 0  # 1 for a title or the highest heading.
    size: float = 0  # Points.
    bold: bool = False
    italic: bool = False
    colour: int | None = None  # 0xRRGGBB.
    language: str = ""  # As tagged, such as "es-mx".
    in_table: bool = False
    after_picture: bool = False


PLAIN = Look()
MARGIN_NUMBER = Look(style="margin-number")  # Set apart, beside a line of a page.


class Box(NamedTuple):
    """In points, from the bottom left corner of the page."""

    left: float
    bottom: float
    right: float
    top: float


@dataclass(frozen=True, slots=True)
class Block:
    """A paragraph or, if `inline`, a stretch inside one, such as a footnote's marker."""

    start: int
    end: int
    look: Look = PLAIN
    page: int = 0  # Or slide, from 1. It is 0 in a format that has none.
    part: int = 0  # Which of an e-book's files it is in, from 1.
    box: Box | None = None
    inline: bool = False


@dataclass(frozen=True)
class FileText:
    """The text keeps what is not the passage, so that it can be shown and put back."""

    text: str
    warning: str | None = None  # About what could not be read.
    blocks: tuple[Block, ...] = ()  # By their starts, a paragraph before what is inside it.
    doubtful: tuple[tuple[int, int], ...] = ()  # Words that may have been misread.
    from_picture: bool = False
    garbled: bool = False  # Too much was misread for a grade to mean anything.
