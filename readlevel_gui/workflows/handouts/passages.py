"""A text cut into the paragraphs of a handout, with none of it lost."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise, starmap
from typing import NamedTuple

from readlevel_gui.text.cleaning import across_line_end, clean
from readlevel_gui.text.document import SentenceKind
from readlevel_gui.text.layout import lay_out
from readlevel_gui.vocabulary.terms import Span
from readlevel_gui.workflows.handouts.sheet import Run, Runs

_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
_LINE = re.compile(rf"\S[^{_LINE_ENDS}]*")
_LINE_BREAK = re.compile(rf"(?<![ \t])[ \t]*+[{_LINE_ENDS}]\s*+")
_OWN_NUMBER = re.compile(r"\(?(\d{1,3})(?:[.)]| ) *")
_WIDE_GAP = re.compile(r"[^\S\n]{40,}")
_HASHES = re.compile(r"#+ +")
# XML may not hold these, and no font draws them.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\ud800-\udfff\ufeff\ufffe\uffff]")


class Passage(NamedTuple):
    start: int
    end: int
    kind: SentenceKind | None  # None for a line that is not reading matter, such as a blank.
    number: str = ""


def split_into_passages(text: str) -> list[Passage]:
    """Paragraphs and stanzas are numbered, unless the text has numbers of its own for them."""
    passages = list(_passages(text))
    numbered = [p for p in passages if p.kind in (SentenceKind.PROSE, SentenceKind.VERSE)]
    own = {p: _OWN_NUMBER.match(text, p.start) for p in numbered}
    if [match and int(match[1]) for match in own.values()] == [*range(1, len(own) + 1)]:
        renamed = {p: p._replace(start=m.end(), number=m[1]) for p, m in own.items() if m}
    else:
        renamed = {p: p._replace(number=str(n)) for n, p in enumerate(numbered, start=1)}
    return [renamed.get(passage, passage) for passage in passages]


class Emphasis:
    """Which stretches of a text are in bold, and which are underlined. They may overlap."""

    def __init__(
        self, text: str, bold: Iterable[Span] = (), underlined: Iterable[Span] = ()
    ) -> None:
        self._text, self._looks = text, [(False, False)] * len(text)
        for start, end in bold:
            self._looks[start:end] = [(True, False)] * (end - start)
        for start, end in underlined:
            self._looks[start:end] = [(is_bold, True) for is_bold, _ in self._looks[start:end]]

    def runs(self, passage: Passage) -> Runs:
        """A paragraph's wrapped lines are joined, and a stanza's are kept."""
        runs = []
        for look, group in groupby(range(passage.start, passage.end), self._looks.__getitem__):
            lines = _LINE_BREAK.split("".join(self._text[at] for at in group))
            if passage.kind is SentenceKind.VERSE:
                joined = "\n".join(lines)
            else:
                joined = "".join(starmap(across_line_end, pairwise(lines))) + lines[-1]
            runs.append(Run(printable(joined), *look))
        return tuple(runs)


def printable(text: str) -> str:
    return _WIDE_GAP.sub(" " * 40, _UNPRINTABLE.sub("", text.replace("\t", "    ")))


def _passages(text: str) -> Iterator[Passage]:
    cleaned = clean(text)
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
        done = rest.end() if rest else end
        yield Passage(hashes.end() if hashes else start, done, block.kind)
    yield from (Passage(*line.span(), None) for line in _LINE.finditer(text, done))
