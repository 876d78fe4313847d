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
    from spacy.language import Language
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


class Link(NamedTuple):
    """A whole word's place in the tree."""

    relation: str
    head: int  # A word's index; its own at the root.
    tags: tuple[str, ...]  # Of its parts: "it's" is a pronoun and a verb.


class Parser:
    def __init__(self, folder: Path) -> None:
        self.pipeline = _load_pipeline(folder)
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
            parsed = iter(self.pipeline.pipe(pieces, batch_size=64))
            for texts, word_heads in tokenised:
                tokens = [
                    Token(token.tag_, token.dep_, start + token.head.i)
                    for start in range(0, len(texts), _MOST_TOKENS)
                    for token in next(parsed)
                ]
                parses.append(Parse(tuple(tokens[i].tag for i in word_heads), read_syntax(tokens)))
        return parses

    def links(self, sentence: Spelling) -> list[Link]:
        """The tree that `parse` reads and drops, from word to word. Not for an endless sentence."""
        texts, places = _tokens_of_words(sentence)
        word_of = {token: word for word, place in enumerate(places) for token in place}
        links = []
        with self.pipeline.memory_zone():
            parsed = self.pipeline(self.unparsed(texts))
            for word, place in enumerate(places):
                parts = [parsed[index] for index in place]
                top = min(parts, key=lambda part: len(list(part.ancestors)))
                head = word_of.get(top.head.i, word)
                links.append(Link(top.dep_, head, tuple(part.tag_ for part in parts)))
        return links

    def unparsed(self, texts: list[str]) -> "Doc":
        from spacy.tokens import Doc

        starts: list[bool | int | None] = [index == 0 for index in range(len(texts))]
        return Doc(self.pipeline.vocab, texts, sent_starts=starts)


def _load_pipeline(folder: Path) -> "Language":
    import spacy
    from spacy.tokenizer import Tokenizer  # type: ignore[import-not-found]
    from spacy.util import registry
    from thinc.api import NumpyOps

    # It is given tokens, and setting up the English tokenizer is half the cost of loading.
    registry.tokenizers.register("bare", func=lambda: lambda nlp: Tokenizer(nlp.vocab))
    settings = {"nlp": {"tokenizer": {"@tokenizers": "bare"}}}
    pipeline = spacy.load(folder, exclude=["vocab", "tokenizer"], config=settings)
    arithmetic = NumpyOps(use_blis=False)  # numpy multiplies these matrices about twice as fast.
    for _, component in pipeline.pipeline:
        for layer in component.model.walk():  # type: ignore[attr-defined]
            layer.ops = arithmetic
    for labels in pipeline.pipe_labels.values():
        for label in labels:
            pipeline.vocab.strings.add(label)
    return pipeline


def _tokenise(sentence: Spelling) -> tuple[list[str], list[int]]:
    """Treebank tokens, and for each word the index of the token that gives it its tag."""
    texts, places = _tokens_of_words(sentence)
    return texts, [place[-1] - (len(place) > 1 and "'" in texts[place[-1]]) for place in places]


def _tokens_of_words(sentence: Spelling) -> tuple[list[str], list[range]]:
    texts: list[str] = []
    places = []
    for word, lead in zip(sentence.words, sentence.leads, strict=True):
        texts += _PUNCTUATION.findall(lead)[:4]
        parts = [part for part in _WORD_PARTS.split(word[:_LONGEST_TOKEN]) if part]
        places.append(range(len(texts), len(texts) + len(parts)))
        texts += parts
    return texts + _PUNCTUATION.findall(sentence.tail)[:4], places
