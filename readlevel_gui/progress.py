"""How long work reports on itself, and how it is stopped."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

# Called with the share done, from 0 to 1. It raises `Cancelled` to stop the work.
Progress = Callable[[float], None]


def unwatched(_share: float) -> None:
    """The `Progress` of work that nobody is watching."""


def stage(progress: Progress, start: float, end: float) -> Progress:
    return lambda share: progress(start + share * (end - start))


def in_batches(items: Sequence[Item], size: int, progress: Progress) -> Iterator[Sequence[Item]]:
    for start in range(0, len(items), size):
        progress(start / len(items))
        yield items[start : start + size]
