"""A text to grade: what its reader knew of it, and which of its parts the teacher wants."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from readlevel_gui.errors import UnreadableError
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.reading.blocks import FileText, Role
from readlevel_gui.reading.passages import Contents, find_passages, other_pages, page_count
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Document, LeftOut, spans_of
from readlevel_gui.text.limits import refuse_long_text
from readlevel_gui.text.parsing import Parser
from readlevel_gui.text.spans import Edits, Span, outside, without
from readlevel_gui.text.text_key import text_key

HER_CHOICE, OTHER_PASSAGES = "your selection", "other passages"


@dataclass(frozen=True)
class Scope:
    """By default, every passage that is found, and nothing else."""

    whole: bool = False  # Look for no passage.
    pages: Collection[int] | None = None
    passage: int | None = None  # One of a booklet's, from 0.
    put_back: tuple[Span, ...] = ()
    left_out: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Source:
    read: FileText
    scope: Scope = Scope()
    is_edited: bool = False

    @classmethod
    def of(cls, text: "str | Source") -> "Source":
        return text if isinstance(text, Source) else cls(FileText(text))

    @property
    def text(self) -> str:
        return self.read.text

    @cached_property
    def contents(self) -> Contents:
        """What was found, as she has corrected it. Its passages include those not chosen."""
        found, scope = self._found, self.scope
        hers = [LeftOut(*span, HER_CHOICE) for span in scope.left_out]
        decided = [*scope.put_back, *scope.left_out]
        left_out = [*_outside(found.left_out, decided), *hers]
        if self._chosen:
            others = outside([(0, len(self.text))], [self._chosen])
            left_out = _outside(left_out, others) + [LeftOut(*s, OTHER_PASSAGES) for s in others]
            decided += others
            found = replace(found, title=found.passages[scope.passage or 0].title)
        return replace(
            found,
            left_out=tuple(sorted(self._with_ink(left_out))),
            unsure=tuple(_outside(found.unsure, decided)),
        )

    @property
    def passage(self) -> str:
        return without(self.text, spans_of(self.contents.left_out))

    @property
    def key(self) -> str:
        """Of its label: the whole text as read, unless she chose one passage or some pages."""
        others = (Role.OTHER_PAGES, OTHER_PASSAGES)
        parts = spans_of(part for part in self.contents.left_out if part.what in others)
        return text_key(without(self.text, parts))

    @property
    def is_file_as_read(self) -> bool:
        is_whole = self.scope.pages is None and self._chosen is None
        return is_whole and bool(self.read.blocks) and not self.is_edited

    def parsed(self, parser: Parser, progress: Progress = unwatched) -> Document:
        return analyse(self.text, parser, progress, self.contents.left_out, self.read.doubtful)

    def putting_back(self, start: int, end: int) -> Self:
        return self._deciding(put_back=[(start, end)], left_out=[])

    def leaving_out(self, start: int, end: int) -> Self:
        return self._deciding(put_back=[], left_out=[(start, end)])

    def with_passage(self, number: int | None) -> Self:
        return replace(self, scope=replace(self.scope, passage=number))

    def with_pages(self, pages: Collection[int] | None) -> Self:
        return replace(self, scope=replace(self.scope, pages=pages, passage=None))

    def edited(self, text: str) -> Self:
        """All that was known or chosen stays with the stretches that the edits left."""
        if text == self.text:
            return self
        edits, read, scope = Edits(self.text, text), self.read, self.scope
        blocks = tuple(
            replace(block, start=span[0], end=span[1])
            for block in read.blocks
            if (span := edits.moved(block.start, block.end))
        )
        doubtful = tuple(
            span
            for start, end in read.doubtful
            if (span := edits.moved(start, end)) and text[slice(*span)] == self.text[start:end]
        )
        put_back, left_out = (
            tuple(filter(None, (edits.moved(*span) for span in spans)))
            for spans in (scope.put_back, scope.left_out)
        )
        return type(self)(
            replace(read, text=text, blocks=blocks, doubtful=doubtful),
            replace(scope, put_back=put_back, left_out=left_out),
            is_edited=True,
        )

    @cached_property
    def _found(self) -> Contents:
        refuse_long_text(self.text)
        blocks, pages = self.read.blocks, self.scope.pages
        if not (count := page_count(blocks)) and pages is not None and self.text:
            raise UnreadableError("Only a PDF, a picture or slides have pages to choose from.")
        if pages is not None and not any(block.page in pages for block in blocks) and self.text:
            raise UnreadableError(f"There is no text on those pages. The last with any is {count}.")
        if self.scope.whole:
            return Contents(tuple(other_pages(blocks, pages)) if pages is not None else ())
        return find_passages(self.text, blocks, pages)

    @property
    def _chosen(self) -> Span | None:
        """An edit may have taken the chosen passage away."""
        number, passages = self.scope.passage, self._found.passages
        if number is None or number >= len(passages):
            return None
        return passages[number].start, passages[number].end

    def _deciding(self, put_back: Sequence[Span], left_out: Sequence[Span]) -> Self:
        """Her last word on a stretch stands."""
        new, scope = [*put_back, *left_out], self.scope
        return replace(
            self,
            scope=replace(
                scope,
                put_back=(*outside(scope.put_back, new), *put_back),
                left_out=(*outside(scope.left_out, new), *left_out),
            ),
        )

    def _with_ink(self, parts: Iterable[LeftOut]) -> list[LeftOut]:
        return [part for part in parts if self.text[part.start : part.end].strip()]


def _outside(parts: Iterable[LeftOut], holes: Sequence[Span]) -> list[LeftOut]:
    return [
        LeftOut(*span, part.what)
        for part in parts
        for span in outside([(part.start, part.end)], holes)
    ]
