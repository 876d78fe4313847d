"""From a string to its `Document`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from readlevel_gui.progress import Progress, in_batches, stage, unwatched
from readlevel_gui.text.cleaning import BLANK, BULLET, LINK, CleanText, clean
from readlevel_gui.text.document import Document, LeftOut, Sentence, SentenceKind, Word, WordKind
from readlevel_gui.text.layout import Block, lay_out
from readlevel_gui.text.lexicon import is_ordinary_word
from readlevel_gui.text.limits import refuse_long_text
from readlevel_gui.text.parsing import Parse, Parser, Spelling
from readlevel_gui.text.sentences import split_sentences
from readlevel_gui.text.spans import Span, overlapping
from readlevel_gui.text.syllables import count_syllables
from readlevel_gui.text.words import WORD, Names, capitals_mean_names

_SPACES = re.compile(rf"[\s{BULLET}]+")
_LONGEST_REMEMBERED = 5000  # Characters of a paragraph.


class _Found(NamedTuple):
    """A sentence that is split into words but not yet parsed."""

    span: tuple[int, int]
    kind: SentenceKind
    words: list[str]
    word_spans: list[tuple[int, int]]
    spelling: Spelling
    capitals_mean_names: list[bool]


def analyse(
    text: str,
    parser: Parser,
    progress: Progress = unwatched,
    left_out: Sequence[LeftOut] = (),
    doubtful: Sequence[Span] = (),
) -> Document:
    """Both `left_out` and `doubtful`, the words that may be misread, are in order."""
    refuse_long_text(text)
    cleaned = clean(text, left_out)
    blocks = lay_out(cleaned.text)
    found = [
        sentence
        for batch in in_batches(blocks, 100, stage(progress, 0, 0.1))
        for block in batch
        for sentence in _find_sentences(cleaned, block)
    ]
    names = Names()
    for sentence in found:
        for word, means_name in zip(sentence.words, sentence.capitals_mean_names, strict=True):
            names.learn(word, means_name)

    sentences: list[Sentence] = []
    for batch in in_batches(found, 64, stage(progress, 0.1, 1)):
        parses = parser.parse([sentence.spelling for sentence in batch])
        sentences += (_finish(*pair, names, doubtful) for pair in zip(batch, parses, strict=True))

    blanks = (cleaned.original_span(*match.span()) for match in re.finditer(BLANK, cleaned.text))
    every_part = [*left_out, *(LeftOut(*span, "blank") for span in blanks)]
    return Document(text, tuple(sentences), tuple(sorted(every_part)))


def _find_sentences(cleaned: CleanText, block: Block) -> Iterator[_Found]:
    text = cleaned.text[block.start : block.end]
    split = _split_remembering if len(text) <= _LONGEST_REMEMBERED else _split
    starts, ends = (
        side[block.start : block.end].tolist() for side in (cleaned.starts, cleaned.ends)
    )
    for found in split(text, block.kind):
        span, *word_spans = [(starts[a], ends[b - 1]) for a, b in (found.span, *found.word_spans)]
        yield found._replace(span=span, word_spans=word_spans)


def _split(text: str, kind: SentenceKind) -> list[_Found]:
    """Its spans are in `text`, so that a paragraph which an edit has moved need not be redone."""
    sentences = []
    for start, end in split_sentences(text):
        spans = [match.span() for match in WORD.finditer(text, start, end)]
        words = [text[a:b] for a, b in spans]
        edges = [start, *chain.from_iterable(spans), end]
        gaps = [text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
        plain_gaps = [_SPACES.sub(" ", gap).replace(BLANK, "_") for gap in gaps]
        # Each line of verse may start with a capital.
        leads = (gaps if kind is SentenceKind.VERSE else plain_gaps)[:-1]
        found = _Found(
            span=(start, end),
            kind=SentenceKind.GAPPED if BLANK in text[start:end] else kind,
            words=words,
            word_spans=spans,
            spelling=Spelling(
                tuple("link" if word == LINK else word for word in words),
                tuple(plain_gaps[:-1]),
                plain_gaps[-1],
            ),
            capitals_mean_names=capitals_mean_names(words, leads),
        )
        sentences.append(found)
    return sentences


_split_remembering = lru_cache(maxsize=500)(_split)


def _finish(found: _Found, parse: Parse, names: Names, doubtful: Sequence[Span]) -> Sentence:
    words = tuple(
        Word(
            *found.word_spans[index],
            text=found.spelling.words[index],
            lead=found.spelling.leads[index],
            kind=WordKind.MISREAD
            if _is_misread(word, found.word_spans[index], doubtful)
            else names.kind(word, found.capitals_mean_names[index], parse.tags[index]),
            syllables=count_syllables(word),
            tag=parse.tags[index],
        )
        for index, word in enumerate(found.words)
    )
    return Sentence(*found.span, found.kind, words, found.spelling.tail, parse.syntax)


def _is_misread(word: str, span: Span, doubtful: Sequence[Span]) -> bool:
    return bool(doubtful and overlapping(doubtful, *span)) and not is_ordinary_word(word)
