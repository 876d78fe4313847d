"""Cutting a book into sections that are graded one by one."""

from collections.abc import Iterator
from typing import NamedTuple

from readlevel_gui.text.document import Document, Sentence, SentenceKind, count_words

BOOK_WORDS = 4000  # A shorter text is one section.
_FEWEST_WORDS = 600
_MOST_WORDS = 2500
_TITLE_WORDS = 8


class Section(NamedTuple):
    title: str
    body: list[Sentence]


def split_into_sections(document: Document) -> list[Section]:
    """A section starts at a heading, or where the one before has grown too long."""
    if count_words(document.body) < BOOK_WORDS:
        return [Section("", list(document.body))]
    sections = list(_sections(document))
    if len(sections) > 1 and count_words(sections[-1].body) < _FEWEST_WORDS:
        last = sections.pop()
        sections[-1].body.extend(last.body)
    return sections


def _sections(document: Document) -> Iterator[Section]:
    in_body = {sentence.start for sentence in document.body}
    body: list[Sentence] = []
    first, words = document.sentences[0], 0
    for sentence in document.sentences:
        if words >= (_FEWEST_WORDS if sentence.kind is SentenceKind.HEADING else _MOST_WORDS):
            yield Section(_title(first), body)
            first, body, words = sentence, [], 0
        if sentence.start in in_body:
            body.append(sentence)
            words += len(sentence.words)
    if body:
        yield Section(_title(first), body)


def _title(first: Sentence) -> str:
    title = " ".join(word.text[:30] for word in first.words[:_TITLE_WORDS])
    return title + "…" * (len(first.words) > _TITLE_WORDS)
