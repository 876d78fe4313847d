"""What a rule is, and what it suggests.

Each rule carries a sentence that it handles and a like one that it must leave, and one test runs
them all. In the first, what is between brackets goes from the wording before the bar to the one
after: "The rain stopped[, but|. But] the field was wet."
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from readlevel_gui.rewriting.edits import Edit, Kind

Place = TypeVar("Place")
Result = TypeVar("Result")
Examples = str | tuple[str, ...]


class Proposal(NamedTuple):
    """What a rule suggests, before it is tried."""

    kind: Kind
    title: str
    edits: tuple[Edit, ...]  # In order, and apart.
    sentences: int = 2  # How many the one becomes.
    rule: str = ""


@dataclass(frozen=True)
class Rule(Generic[Place, Result]):
    name: str
    apply: Callable[[Place], Result]
    handles: tuple[str, ...]
    leaves: tuple[str, ...]


def rule(
    *, handles: Examples, leaves: Examples
) -> Callable[[Callable[[Place], Result]], Rule[Place, Result]]:
    return lambda apply: Rule(apply.__name__, apply, _each(handles), _each(leaves))


def _each(examples: Examples) -> tuple[str, ...]:
    return (examples,) if isinstance(examples, str) else examples
