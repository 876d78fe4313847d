"""A passage cut into the paragraphs of a handout, with none of it lost."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, starmap
from typing import NamedTuple

from readlevel_gui.reading.blocks import Role
from readlevel_gui.text.cleaning import across_line_end, clean
from readlevel_gui.text.document import LeftOut, SentenceKind, spans_of
from readlevel_gui.text.layout import lay_out
from readlevel_gui.text.spans import Span
from readlevel_gui.workflows.handouts.sheet import Run, Runs

_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
_LINE = re.compile(rf"\S[^{_LINE_ENDS}]*")
_LINE_BREAK = re.compile(rf"(?<![ \t])[ \t]*+[{_LINE_ENDS}]\s*+")
_OWN_NUMBER = re.compile(r"\(?(\d{1,3})(?:[.)]| ) *")
_WIDE_GAP = re.compile(r"[^\S\n]{40,}")
_HASHES = re.compile(r"#+ +")
# XML may not hold these, and no font draws them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\ud800-\udfff\ufeff\ufffe\uffff]")
_PRINTED_IN_PLACE = (Role.EQUATION, Role.SPEAKER)  # Not graded, but a reader needs them.


class Passage(NamedTuple):
    start: int
    end: int
    kind: SentenceKind | None  # None for a line that is not reading matter, such as a blank.
    number: str = ""


def split_into_passages(text: str, left_out: Sequence[LeftOut] = ()) -> list[Passage]:
    """Paragraphs and stanzas are numbered, unless the text has numbers of its own for them."""
    passages = list(_passages(text, _unprinted(left_out)))
    numbered = [p for p in passages if p.kind in (SentenceKind.PROSE, SentenceKind.VERSE)]
    own = {p: _OWN_NUMBER.match(text, p.start) for p in numbered}
    if in_margin := spans_of(part for part in left_out if part.what == Role.PARAGRAPH_NUMBER):
        ends = [passage.end for passage in passages]  # Its questions will cite these numbers.
        renamed = {}
        for start, end in reversed(in_margin):
            for passage in passages[(at := bisect_right(ends, start)) : at + 1]:
                renamed[passage] = passage._replace(number=text[start:end].strip(" \t\n.()[]"))
    elif [match and int(match[1]) for match in own.values()] == [*range(1, len(own) + 1)]:
        renamed = {p: p._replace(start=m.end(), number=m[1]) for p, m in own.items() if m}
    else:
        renamed = {p: p._replace(number=str(n)) for n, p in enumerate(numbered, start=1)}
    return [renamed.get(passage, passage) for passage in passages]


class Emphasis:
    """Which stretches of a text are in bold, underlined, or left out. They may overlap."""

    def __init__(
        self,
        text: str,
        bold: Iterable[Span] = (),
        underlined: Iterable[Span] = (),
        left_out: Sequence[LeftOut] = (),
    ) -> None:
        self._text, self._looks = (
            _blanked(text, _unprinted(left_out), "\0"),
            [(False, False)] * len(text),
        )
        for start, end in bold:
            self._looks[start:end] = [(True, False)] * (end - start)
        for start, end in underlined:
            self._looks[start:end] = [(is_bold, True) for is_bold, _ in self._looks[start:end]]

    def runs(self, passage: Passage) -> Runs:
        """A paragraph's wrapped lines are joined, and a stanza's are kept."""
        runs = []
        printed = (at for at in range(passage.start, passage.end) if self._text[at] != "\0")
        for look, group in groupby(printed, self._looks.__getitem__):
            lines = _LINE_BREAK.split("".join(self._text[at] for at in group))
            if passage.kind is SentenceKind.VERSE:
                joined = "\n".join(lines)
            else:
                joined = "".join(starmap(across_line_end, pairwise(lines))) + lines[-1]
            runs.append(Run(printable(joined), *look))
        return tuple(runs)


def plain(text: str) -> Runs:
    return (Run(printable(text)),)


def bold(text: str) -> Runs:
    return (Run(printable(text), bold=True),) if text else ()


def printable(text: str) -> str:
    return _WIDE_GAP.sub(" " * 40, _UNPRINTABLE.sub("", text.replace("\t", "    ")))


def _unprinted(left_out: Iterable[LeftOut]) -> list[LeftOut]:
    return [part for part in left_out if part.what not in _PRINTED_IN_PLACE]


def _blanked(text: str, parts: Iterable[LeftOut], blank: str) -> str:
    """Every offset stays as it was."""
    characters = list(text)
    for start, end in spans_of(parts):
        characters[start:end] = blank * (end - start)
    return "".join(characters)


def _passages(text: str, left_out: Sequence[LeftOut]) -> Iterator[Passage]:
    cleaned, text = clean(text, left_out), _blanked(text, left_out, " ")
    done = 0
    for block in lay_out(cleaned.text):
        start, end = cleaned.original_span(block.start, block.end)
        # Cleaning leaves out a line's bullet or number, and its footnote marks.
        lines = list(_LINE.finditer(text, done, start + 1))
        if not lines:
            continue
        yield from (Passage(*line.span(), None) for line in lines[:-1])
        start = lines[-1].start()
        hashes = _HASHES.match(text, start)
        rest = _LINE.match(text, end - 1)
        done = rest.start() + len(rest[0].rstrip()) if rest else end
        yield Passage(hashes.end() if hashes else start, done, block.kind)
    yield from (Passage(*line.span(), None) for line in _LINE.finditer(text, done))
