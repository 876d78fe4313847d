"""A paragraph as it is put together, from runs of text that each have a look."""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache

from readlevel_gui.reading.blocks import PLAIN, Block, FileText, Look, Role
from readlevel_gui.reading.formats.symbols import RAISED
from readlevel_gui.reading.paragraphs import Paragraphs
from readlevel_gui.text.limits import refuse_many_characters

# The styles that Word and LibreOffice come with.
_STYLE_ROLES = {
    Role.CAPTION: "caption|illustration|figure|drawing",
    Role.CONTENTS: r"toc ?(?:\d|heading)|contents (?:\d+|heading)|table of figures|index \d",
    Role.REFERENCES: r"bibliography(?: \d| heading)?",
    Role.FOOTNOTE: "(?:foot|end)note(?: text)?",
    Role.NOTE_MARKER: "(?:foot|end)note (?:reference|anchor)",
    Role.COMMENT: "annotation text|comment text",
    Role.LINE_NUMBER: "line number(?:ing)?",
}
_HEADING = re.compile(r"heading ?(\d)|title")
_TYPED_FRACTION = re.compile(r"(?<!\w)[⁰¹²³⁴-⁹]{1,4}(?=[/⁄]\d)")
_LEVELLED = {raised: plain for plain, raised in RAISED.items()}
_PALEST_SEEN = 0xF0


@dataclass
class OpenParagraph:
    marker: str = ""
    apart: bool = False
    runs: list[tuple[Look, list[str]]] = field(default_factory=list)
    size: int = 0

    def write(self, text: str, look: Look = PLAIN) -> None:
        if not self.runs or self.runs[-1][0] != look:
            self.runs.append((look, []))
        self.runs[-1][1].append(text)
        self.size += len(text)
        refuse_many_characters(self.size)

    def add_to(self, paragraphs: Paragraphs) -> None:
        """It has the look of most of its text, and a stretch with another role is marked."""
        runs = [(look, "".join(pieces)) for look, pieces in self.runs]
        whole = "".join(text for _, text in runs)
        if not whole.strip():
            paragraphs.add("")
            return
        sizes: Counter[Look] = Counter()
        for look, text in runs:
            sizes[look] += len(text.strip())
        usual = max(+sizes, key=lambda look: (look.role is None, sizes[look]))
        spans: list[tuple[int, int, Look]] = []
        start = len(self.marker) - (len(whole) - len(whole.lstrip()))
        for look, text in runs:
            first, start = start, start + len(text)
            if look.role != usual.role and text.strip():
                if spans and spans[-1][2].role == look.role and spans[-1][1] == first:
                    first = spans.pop()[0]
                spans.append((max(first, len(self.marker)), start, look))
        text = _TYPED_FRACTION.sub(lambda over: over[0].translate(_LEVELLED), whole.strip())
        paragraphs.add(self.marker + text, self.apart, usual, spans)


def add_text(paragraphs: Paragraphs, inner: FileText) -> None:
    """Add the paragraphs of a file that lies inside another."""
    found: list[tuple[Block, list[tuple[int, int, Look]]]] = []
    for block in inner.blocks or [Block(0, len(inner.text))]:
        if block.inline:
            outer, spans = found[-1]
            spans.append((block.start - outer.start, block.end - outer.start, block.look))
        else:
            found.append((block, []))
    for block, spans in found:
        if not block.start or inner.text.endswith("\n\n", 0, block.start):
            paragraphs.add("")
        paragraphs.add(inner.text[block.start : block.end], False, block.look, spans)
    paragraphs.add("")


@lru_cache
def role_of_style(name: str) -> Role | None:
    return next((role for role, names in _STYLE_ROLES.items() if re.fullmatch(names, name)), None)


def heading_of_style(name: str) -> int:
    match = _HEADING.fullmatch(name)
    return int(match[1] or 1) if match else 0


def is_white(colour: int | None) -> bool:
    return colour is not None and min(colour.to_bytes(3)) > _PALEST_SEEN


def colour_of(hexadecimal: str) -> int | None:
    """None for a word, such as "auto"."""
    digits = hexadecimal.removeprefix("#")
    return int(digits, 16) if re.fullmatch("[0-9a-fA-F]{6}", digits) else None


def whole_number(text: str | None, otherwise: int = 0) -> int:
    with suppress(ValueError):
        return int((text or "")[:12])
    return otherwise
