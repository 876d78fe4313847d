"""Grouping lines into paragraphs, headings, list items and stanzas."""

import re
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

from readlevel_gui.text.cleaning import BULLET
from readlevel_gui.text.document import SentenceKind
from readlevel_gui.text.lexicon import is_ordinary_word, word_list
from readlevel_gui.text.sentences import ends_sentence
from readlevel_gui.text.verse import find_stanzas
from readlevel_gui.text.words import WORD, find_words, is_title_case

_MARKER = re.compile(
    rf"(?:{BULLET}++ *|[-*+–>] +|-(?=[A-Z])|o {{2,}}|#{{1,6}} +"
    r"|\(?(?:\d{1,3}|[a-z]|[ivx]{2,4}|[IVX]{2,4})[.)] +|\(?[A-Z]\) +|\d{1,2}[.)](?=[A-Z][a-z])"
    r"|\d{1,2}(?:\.\d{1,2}){1,3}\.? +(?=[A-Z])|\d{1,2} {2,}(?=[A-Z\"]))(?=\S)"
)
_SEVERAL_SENTENCES = re.compile(r"[a-z]{3}[.!?]\"? ")
_LONGEST_HEADING = 12  # Words.
_UNWRAPPED_LINE = 60  # Characters: where nothing shows the column, a line this long may be full.


@dataclass(frozen=True, slots=True)
class Block:
    """A stretch of cleaned text that no sentence runs into or out of."""

    start: int
    end: int
    kind: SentenceKind


@dataclass(frozen=True, slots=True)
class _Line:
    start: int
    text: str
    run: int  # Lines with no blank line between them share a run.

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def marker(self) -> str:
        match = _MARKER.match(self.text)
        return match[0] if match else ""


def lay_out(text: str) -> list[Block]:
    """The blocks of cleaned `text`."""
    lines, run = [], 0
    for match in re.finditer(r"^ *+(.*)$", text, re.MULTILINE):
        if WORD.search(match[1]):
            lines.append(_Line(match.start(1), match[1].rstrip(), run))
        else:
            run += 1
    return list(_blocks(lines))


def _blocks(lines: Sequence[_Line]) -> Iterator[Block]:
    stanzas = _stanza_of_runs(lines)
    column = _column_width(lines)
    for stanza, group in groupby(lines, lambda line: stanzas.get(line.run)):
        if stanza is not None:
            yield from _verse_blocks(list(group))
            continue
        paragraphs: list[list[_Line]] = []
        for line in group:
            if paragraphs and _runs_on(paragraphs[-1], line, column):
                paragraphs[-1].append(line)
            else:
                paragraphs.append([line])
        yield from map(_block, paragraphs)


def _stanza_of_runs(lines: Sequence[_Line]) -> dict[int, range]:
    runs = [list(group) for _, group in groupby(lines, lambda line: line.run)]
    unmarked = [[] if any(x.marker for x in run) else [x.text for x in run] for run in runs]
    return {runs[index][0].run: stanza for stanza in find_stanzas(unmarked) for index in stanza}


def _verse_blocks(lines: Sequence[_Line]) -> Iterator[Block]:
    """Punctuated verse has sentences; in the rest, a line is the only unit there is."""
    if any(ends_sentence(line.text) for line in lines):
        yield Block(lines[0].start, lines[-1].end, SentenceKind.VERSE)
        return
    is_list = statistics.median(len(find_words(line.text)) for line in lines) <= 2
    kind = SentenceKind.LIST_ITEM if is_list else SentenceKind.VERSE
    yield from (Block(line.start, line.end, kind) for line in lines)


def _column_width(lines: Sequence[_Line]) -> float | None:
    """How long a full line is, if the text is wrapped."""
    full = [
        len(before.text)
        for before, after in pairwise(lines)
        if before.run == after.run and after.text[0].islower() and not after.marker
        if not ends_sentence(before.text)
    ]
    return statistics.median(full) if full else None


def _runs_on(paragraph: Sequence[_Line], line: _Line, column: float | None) -> bool:
    """Whether `line` belongs to `paragraph`, rather than starting a block."""
    last = paragraph[-1]
    if last.marker.startswith("#"):
        return False
    finished = ends_sentence(last.text) or last.text.endswith(":")
    if finished and line.run != last.run:
        return False
    last_words, first_word = find_words(last.text), next(WORD.finditer(line.text))[0]
    ends_in_word = last.text.endswith(last_words[-1])
    dangles = last.text.endswith(",") or (ends_in_word and last_words[-1] in word_list("dangling"))
    titled = (
        len(paragraph) == 1 and is_title_case(last_words) and len(last_words) <= _LONGEST_HEADING
    )
    if line.run != last.run:  # A page break, or double spacing.
        lower = line.text[0].islower() and len(last_words) > 4 and not titled
        return not line.marker and (lower or (dangles and ends_in_word))

    full = len(last.text) + len(line.text.split()[0]) >= 0.85 * (column or _UNWRAPPED_LINE)
    if line.marker:  # Unless the wrap fell just before a number, an initial or a dash.
        could_be_text = line.marker[0] not in (BULLET, "#", "*") and not paragraph[0].marker
        return could_be_text and bool(column) and full and not finished and not titled
    if line.text[0].islower() or dangles:
        return True
    if finished:
        is_abbreviation = last_words[-1].lower() in word_list("abbreviations_before_names")
        return is_abbreviation or (bool(column) and full and not _looks_like_heading(line, column))
    overflowed = column is not None and len(last.text) + len(line.text.split()[0]) >= column
    if (titled and not overflowed) or not full:
        return False
    starts_afresh = first_word.istitle() and len(first_word) > 1 and is_ordinary_word(first_word)
    return bool(column) or not starts_afresh or last_words[-1].istitle()


def _looks_like_heading(line: _Line, column: float | None) -> bool:
    return (
        line.text[-1].isalnum()
        and len(line.text) < 0.7 * (column or _UNWRAPPED_LINE)
        and not _SEVERAL_SENTENCES.search(line.text)
    )


def _block(lines: Sequence[_Line]) -> Block:
    marker = lines[0].marker
    text = " ".join(line.text for line in lines)[len(marker) :]
    words = find_words(text)
    several = bool(_SEVERAL_SENTENCES.search(text))
    short = len(words) <= _LONGEST_HEADING and not several
    if marker.startswith("#"):
        kind = SentenceKind.HEADING
    elif marker:
        # A numbered paragraph is prose all the same; a numbered question is not.
        is_paragraph = (several or len(words) > 20) and not text.endswith("?")
        kind = SentenceKind.PROSE if is_paragraph else SentenceKind.LIST_ITEM
    elif not short:
        kind = SentenceKind.PROSE
    elif ends_sentence(text):
        capitals = sum(word.istitle() and is_ordinary_word(word) for word in words[1:])
        asks = text[-1] in "?!" and is_title_case(words) and capitals >= 2
        kind = SentenceKind.HEADING if asks else SentenceKind.PROSE
    else:
        leads_on = text.endswith((",", ":", "—", '"')) and len(words) > 3
        kind = SentenceKind.PROSE if leads_on else SentenceKind.HEADING
    return Block(lines[0].start + len(marker), lines[-1].end, kind)
