"""From a string to its `Document`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from readlevel_gui.progress import Progress, in_batches, stage, unwatched
from readlevel_gui.text.cleaning import BLANK, BULLET, LINK, CleanText, clean
from readlevel_gui.text.document import Document, LeftOut, Sentence, SentenceKind, Word
from readlevel_gui.text.layout import Block, lay_out
from readlevel_gui.text.limits import refuse_long_text
from readlevel_gui.text.parsing import Parse, Parser, Spelling
from readlevel_gui.text.sentences import split_sentences
from readlevel_gui.text.syllables import count_syllables
from readlevel_gui.text.words import WORD, Names, capitals_mean_names

_SPACES = re.compile(rf"[\s{BULLET}]+")


class _Found(NamedTuple):
    """A sentence that is split into words but not yet parsed."""

    span: tuple[int, int]
    kind: SentenceKind
    words: list[str]
    word_spans: list[tuple[int, int]]
    spelling: Spelling
    capitals_mean_names: list[bool]


def analyse(text: str, parser: Parser, progress: Progress = unwatched) -> Document:
    refuse_long_text(text)
    cleaned = clean(text)
    blocks, worksheet_lines = lay_out(cleaned.text)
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
        sentences += (_finish(*pair, names) for pair in zip(batch, parses, strict=True))

    blanks = [
        (block.start + match.start(), block.start + match.end(), "blank")
        for block in blocks
        for match in re.finditer(BLANK, cleaned.text[block.start : block.end])
    ]
    left_out = tuple(
        LeftOut(*cleaned.original_span(start, end), what)
        for start, end, what in sorted(worksheet_lines + blanks)
    )
    return Document(text, tuple(sentences), left_out)


def _find_sentences(cleaned: CleanText, block: Block) -> Iterator[_Found]:
    text = cleaned.text[block.start : block.end]
    for start, end in split_sentences(text):
        matches = list(WORD.finditer(text, start, end))
        words = [match[0] for match in matches]
        gap_starts = [start, *(match.end() for match in matches)]
        gap_ends = [*(match.start() for match in matches), end]
        gaps = [text[a:b] for a, b in zip(gap_starts, gap_ends, strict=True)]
        plain_gaps = [_SPACES.sub(" ", gap).replace(BLANK, "_") for gap in gaps]
        # Each line of verse may start with a capital.
        leads = (gaps if block.kind is SentenceKind.VERSE else plain_gaps)[:-1]
        yield _Found(
            span=cleaned.original_span(block.start + start, block.start + end),
            kind=SentenceKind.GAPPED if BLANK in text[start:end] else block.kind,
            words=words,
            word_spans=[
                cleaned.original_span(block.start + match.start(), block.start + match.end())
                for match in matches
            ],
            spelling=Spelling(
                tuple("link" if word == LINK else word for word in words),
                tuple(plain_gaps[:-1]),
                plain_gaps[-1],
            ),
            capitals_mean_names=capitals_mean_names(words, leads),
        )


def _finish(found: _Found, parse: Parse, names: Names) -> Sentence:
    words = tuple(
        Word(
            *found.word_spans[index],
            text=found.spelling.words[index],
            lead=found.spelling.leads[index],
            kind=names.kind(word, found.capitals_mean_names[index], parse.tags[index]),
            syllables=count_syllables(word),
            tag=parse.tags[index],
        )
        for index, word in enumerate(found.words)
    )
    return Sentence(*found.span, found.kind, words, found.spelling.tail, parse.syntax)
