"""Remembering costly results, so that an edit redoes only the sentences that it touched."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Value = TypeVar("Value")


class RecentResults(Generic[Key, Value]):
    """Like `functools.lru_cache`, for a function that is faster on many inputs at once."""

    def __init__(self, compute: Callable[[Sequence[Key]], list[Value]], size: int = 5000) -> None:
        self._compute = compute
        self._size = size
        self._results: OrderedDict[Key, Value] = OrderedDict()

    def __call__(self, keys: Sequence[Key]) -> list[Value]:
        new = [key for key in dict.fromkeys(keys) if key not in self._results]
        if new:
            self._results.update(zip(new, self._compute(new), strict=True))
        for key in keys:
            self._results.move_to_end(key)
        values = [self._results[key] for key in keys]
        while len(self._results) > self._size:
            self._results.popitem(last=False)
        return values
