"""Tagging and parsing sentences with the shipped spaCy pipeline."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from readlevel_gui.text.cleaning import BULLET
from readlevel_gui.text.document import Syntax
from readlevel_gui.text.recent import RecentResults
from readlevel_gui.text.syntax import Token, read_syntax

if TYPE_CHECKING:
    from spacy.tokens import Doc

# The treebanks split hyphens and clitics off, as in "six - year - old" and "ca n't".
_WORD_PARTS = re.compile(r"(-|n't$|'(?:s|d|ll|re|ve|m)$|^[$£€]|%$)", re.IGNORECASE)
_PUNCTUATION = re.compile(rf"\.+|-+|[^\s{BULLET}]")
_LONGEST_TOKEN = 40
_MOST_TOKENS = 250  # An endless sentence is parsed in pieces of this many.


class Spelling(NamedTuple):
    """A sentence as its words, what comes before each, and what comes last."""

    words: tuple[str, ...]
    leads: tuple[str, ...]
    tail: str


class Parse(NamedTuple):
    tags: tuple[str, ...]  # One a word.
    syntax: Syntax


class Parser:
    def __init__(self, folder: Path) -> None:
        import spacy

        self.pipeline = spacy.load(folder, exclude=["vocab"])
        for labels in self.pipeline.pipe_labels.values():
            for label in labels:
                self.pipeline.vocab.strings.add(label)
        self.parse = RecentResults(self._parse_all)

    def _parse_all(self, sentences: Sequence[Spelling]) -> list[Parse]:
        tokenised = [_tokenise(sentence) for sentence in sentences]
        parses = []
        # Without a zone, spaCy keeps every word that it has ever seen.
        with self.pipeline.memory_zone():
            pieces = (
                self.unparsed(texts[start : start + _MOST_TOKENS])
                for texts, _ in tokenised
                for start in range(0, len(texts), _MOST_TOKENS)
            )
            parsed = iter(self.pipeline.pipe(pieces, batch_size=32))
            for texts, word_heads in tokenised:
                tokens = [
                    Token(token.tag_, token.dep_, start + token.head.i)
                    for start in range(0, len(texts), _MOST_TOKENS)
                    for token in next(parsed)
                ]
                parses.append(Parse(tuple(tokens[i].tag for i in word_heads), read_syntax(tokens)))
        return parses

    def unparsed(self, texts: list[str]) -> "Doc":
        from spacy.tokens import Doc

        starts: list[bool | int | None] = [index == 0 for index in range(len(texts))]
        return Doc(self.pipeline.vocab, texts, sent_starts=starts)


def _tokenise(sentence: Spelling) -> tuple[list[str], list[int]]:
    """Treebank tokens, and for each word the index of the token that gives it its tag."""
    texts: list[str] = []
    word_heads = []
    for word, lead in zip(sentence.words, sentence.leads, strict=True):
        texts += _PUNCTUATION.findall(lead)[:4]
        parts = [part for part in _WORD_PARTS.split(word[:_LONGEST_TOKEN]) if part]
        has_clitic = len(parts) > 1 and "'" in parts[-1]
        texts += parts
        word_heads.append(len(texts) - 1 - has_clitic)
    return texts + _PUNCTUATION.findall(sentence.tail)[:4], word_heads
