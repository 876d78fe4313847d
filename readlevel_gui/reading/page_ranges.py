"""Pages as a person types them. The command line's help waits for this, so it imports little."""

import re

_MOST_PAGES = 100_000
_RANGE = re.compile(r"(\d{1,6})(?:\s*(?:[-–—]|to)\s*(\d{1,6}))?")


def parse_pages(typed: str) -> tuple[int, ...]:
    """As in "4", "3-5" or "1, 3-5"."""
    pages: set[int] = set()
    for part in re.split("[,;]", typed):
        match = _RANGE.fullmatch(part.strip())
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last <= _MOST_PAGES:
            raise ValueError(f"{typed!r} is not a page or a range. Give 4, 3-5 or 1,3-5.")
        pages.update(range(first, last + 1))
    return tuple(sorted(pages))
