"""What a writer is asked, and what it gives back. Nothing here is slow to import."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.progress import Progress
from readlevel_gui.rewriting.edits import Edit
from readlevel_gui.rewriting.meaning.concerns import Concern
from readlevel_gui.text.document import Document, Sentence

LEAST_LENGTH = 0.7  # Of the original's words. Any shorter is a summary.


class WriterError(ReadLevelError):
    """A writer could not go on. What it gave before still stands."""


@dataclass(frozen=True)
class Brief:
    document: Document  # The whole passage, for context.
    sentences: tuple[Sentence, ...]  # Those that may change, in order.
    hardest: tuple[Sentence, ...]  # Those of them that should, the hardest first.
    goal: float  # A standard grade.
    keep: tuple[str, ...]  # Topic terms and pinned words, in lower case.
    taught: frozenset[str]  # Words that need neither a swap nor an explanation.
    centring: float  # What the verdict adds to a sentence's own grade, to agree with the text's.


@dataclass(frozen=True)
class Change:
    edit: Edit
    title: str = ""
    concerns: tuple[Concern, ...] = ()


class Writer(Protocol):
    @property
    def limits(self) -> str:
        """Why it may fall short of the target, and what to try then."""

    @property
    def is_finished(self) -> bool:
        """Whether its changes are written already, so that all are shown, with their faults."""

    def changes(self, brief: Brief, progress: Progress) -> Iterator[Change]:
        """No two overlap. They are taken only until the text reaches its target."""
