"""Joining the lines that a PDF or an email broke, for a word processor to wrap in its own way."""

import re

from readlevel_gui.text.cleaning import across_line_end, clean
from readlevel_gui.text.document import SentenceKind
from readlevel_gui.text.layout import lay_out

_LONE_BREAK = re.compile(r"\S *+\n *+\S")


def unwrapped(text: str) -> str:
    """Headings, list items, verse and worksheet lines keep their breaks."""
    if not _LONE_BREAK.search(text):
        return text
    pieces: list[str] = []
    cleaned, position = clean(text), 0
    for block in lay_out(cleaned.text):
        if block.kind is not SentenceKind.VERSE:
            start, end = cleaned.original_span(block.start, block.end)
            lines = [line.strip() for line in text[start:end].split("\n") if line.strip()]
            joined = map(across_line_end, lines, lines[1:])
            pieces += (text[position:start], *joined, *lines[-1:])
            position = end
    return "".join(pieces) + text[position:]
