"""The paragraphs that every reader finds, and how they become one text."""

from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_lowercase

from readlevel_gui.reading.blocks import PLAIN, Block, FileText, Look
from readlevel_gui.text.cleaning import BULLET
from readlevel_gui.text.limits import refuse_many_characters

_LINE_OF_VERSE = 80  # Characters.


class Paragraphs:
    """Set `page` and `part` as the reading goes on: each paragraph takes them."""

    def __init__(self) -> None:
        self.page = self.part = 0
        self._pieces: list[str] = []
        self._blocks: list[Block] = []
        self._size = 0
        self._open_to_lines = False

    def add(
        self,
        paragraph: str,
        apart: bool = False,
        look: Look = PLAIN,
        spans: Iterable[tuple[int, int, Look]] = (),
    ) -> None:
        """Short paragraphs in a row stay in a row, as a poem does, unless set `apart`.

        `spans` are stretches of `paragraph` that have a look of their own.
        """
        text = paragraph.strip()
        is_line = 0 < len(text) <= _LINE_OF_VERSE and not apart
        if text:
            gap = "\n" if is_line and self._open_to_lines else "\n\n" * bool(self._pieces)
            self._pieces += (gap, text)
            start = self._size + len(gap)
            self._size = start + len(text)
            refuse_many_characters(self._size)
            self._blocks.append(Block(start, self._size, look, self.page, self.part))
            shift = start - (len(paragraph) - len(paragraph.lstrip()))
            for first, last, inner in sorted(spans, key=lambda span: span[0]):
                span = max(first + shift, start), min(last + shift, self._size)
                if span[0] < span[1]:
                    self._blocks.append(Block(*span, inner, self.page, self.part, inline=True))
        self._open_to_lines = is_line

    def text(self) -> str:
        return "".join(self._pieces)

    def file_text(self, warning: str | None = None) -> FileText:
        return FileText(self.text(), warning, tuple(self._blocks))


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
