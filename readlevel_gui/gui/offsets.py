"""Python counts code points and Qt counts UTF-16 units, so an emoji is one here and two there."""

import re
from bisect import bisect_left

_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")


class QtOffsets:
    def __init__(self, text: str) -> None:
        self._wide = [match.start() for match in _TWO_UNITS.finditer(text)]

    def __call__(self, offset: int) -> int:
        return offset + bisect_left(self._wide, offset)

    def back(self, position: int) -> int:
        """From Qt's count to Python's."""
        wide = self._wide
        return position - bisect_left(range(len(wide)), position, key=lambda n: wide[n] + n)
