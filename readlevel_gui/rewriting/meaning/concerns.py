"""One thing to look at in a rewrite. Nothing here is slow to import."""

from dataclasses import dataclass
from enum import StrEnum

from readlevel_gui.text.spans import Span

WHAT_IS_CHECKED = (
    "ReadLevel compared the numbers, names and topic terms, and looked for claims that were "
    "reversed, added or dropped. It can miss a change of meaning, so read the rewrite too."
)


class Kind(StrEnum):
    NUMBER = "number"
    NAME = "name"
    NEGATION = "negation"
    ADDED = "added"
    DROPPED = "dropped"
    TERM = "term"


@dataclass(frozen=True)
class Concern:
    kind: Kind
    message: str
    original: Span | None  # The sentence at issue.
    rewrite: Span | None
    near: Span | None = None  # In the text that has no such sentence, where it would be.
    extent: Span | None = None  # Of a run of dropped sentences, of which `original` is the first.


def quoted(text: str, span: Span | None) -> str | None:
    return text[span[0] : span[1]] if span else None
