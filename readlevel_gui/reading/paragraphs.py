"""The paragraphs that every reader finds, and how they become one text."""

from dataclasses import dataclass
from string import ascii_lowercase
from typing import NamedTuple

from readlevel_gui.text.cleaning import BULLET
from readlevel_gui.text.limits import refuse_many_characters

_LINE_OF_VERSE = 80  # Characters.


class FileText(NamedTuple):
    text: str
    warning: str | None = None  # About what could not be read.


class Paragraphs:
    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._size = 0
        self._open_to_lines = False

    def add(self, paragraph: str, apart: bool = False) -> None:
        """Short paragraphs in a row stay in a row, as a poem does, unless set `apart`."""
        text = paragraph.strip()
        is_line = 0 < len(text) <= _LINE_OF_VERSE and not apart
        if text:
            self._pieces += ("\n" if is_line and self._open_to_lines else "\n\n", text)
            self._size += len(text)
            refuse_many_characters(self._size)
        self._open_to_lines = is_line

    def text(self) -> str:
        return "".join(self._pieces[1:])


@dataclass
class OpenList:
    style: str
    count: int = 0


def list_marker(style: str, number: int) -> str:
    """`style` is "1", "a" or "A", as in HTML; anything else gives a bullet."""
    if style in ("a", "A"):
        letter = ascii_lowercase[(number - 1) % len(ascii_lowercase)]
        return f"{letter}. " if style == "a" else f"{letter.upper()}) "
    return f"{number}. " if style == "1" else f"{BULLET} "
