"""Joining the lines that a PDF or an email broke, for a word processor to wrap in its own way."""

import re
from collections.abc import Sequence

from readlevel_gui.text.cleaning import across_line_end, clean
from readlevel_gui.text.document import LeftOut, SentenceKind, spans_of
from readlevel_gui.text.layout import lay_out
from readlevel_gui.text.spans import outside, overlapping

_LONE_BREAK = re.compile(r"\S *+\n *+\S")


def unwrapped(text: str, left_out: Sequence[LeftOut] = ()) -> str:
    """Headings, list items, verse and what is `left_out` keep their breaks."""
    if not _LONE_BREAK.search(text):
        return text
    pieces: list[str] = []
    cleaned, position, holes = clean(text, left_out), 0, spans_of(left_out)
    for block in lay_out(cleaned.text):
        if block.kind is SentenceKind.VERSE:
            continue
        span = cleaned.original_span(block.start, block.end)
        for start, end in outside([span], overlapping(holes, *span)):
            wrapped = text[start:end].strip()
            lines = [line.strip() for line in wrapped.split("\n") if line.strip()]
            start = text.index(wrapped, start)
            pieces += (text[position:start], *map(across_line_end, lines, lines[1:]), *lines[-1:])
            position = start + len(wrapped)
    return "".join(pieces) + text[position:]
