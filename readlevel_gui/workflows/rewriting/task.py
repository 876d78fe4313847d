"""What she asks of "Make it easier". Quick to import."""

from dataclasses import dataclass

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.reading.source import Source
from readlevel_gui.text.spans import Span


@dataclass(frozen=True)
class Task:
    source: Source
    criteria: Criteria  # Its readers are the target.
    pinned: tuple[str, ...] = ()
    selection: Span | None = None
    original: Source | None = None  # If the text is a rewrite already, what it must agree with.
