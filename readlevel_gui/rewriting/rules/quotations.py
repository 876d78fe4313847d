"""Where a text quotes someone. In doubt, a stretch counts as quoted."""

import re
from collections.abc import Iterator
from itertools import pairwise

_BEFORE_OPENING = r"(?<![^\s(\[—–:*_\"“'‘-])"
_DOUBLE = re.compile(rf"(?P<opens>[“„«]|``|{_BEFORE_OPENING}\"(?=[^\s,.;)]))|[\"”»]|''")
_SINGLE = re.compile(
    rf"(?P<opens>{_BEFORE_OPENING}['‘`](?!(?i:tis|twas|em|til|n)\b|\d0s)(?=\S))"
    r"|(?<=\S)['’](?!\w)"
)
_PARAGRAPH_END = re.compile(r"(?<=[.!?:\"”'’])[^\S\n]*+\n[^\S\n]*+\n|\Z")
_BLOCK_QUOTE = re.compile(r"^ *+>.*", re.MULTILINE)


def quotations(text: str) -> list[tuple[int, int]]:
    """The start and end of each, marks included. They may overlap."""
    blocks = [match.span() for match in _BLOCK_QUOTE.finditer(text)]
    return [*_between(_DOUBLE, text), *_between(_SINGLE, text), *blocks]


def _between(marks: re.Pattern[str], text: str) -> Iterator[tuple[int, int]]:
    found = [None, *marks.finditer(text), None]
    for mark, following in pairwise(found):
        if following and not following["opens"]:
            if mark and mark["opens"]:
                yield mark.start(), following.end()
            elif marks is _DOUBLE or not text[following.start() - 1].isalnum():
                # Its opening is lost, or the mark before only looked like its end: "the boys' ".
                earliest = mark.start() if mark else 0
                ends = _PARAGRAPH_END.finditer(text, earliest, following.start())
                yield max((end.end() for end in ends if end[0]), default=earliest), following.end()
        elif mark and mark["opens"]:  # Speech that goes on in the next paragraph is not closed.
            limit = following.start() if following else len(text)
            yield mark.start(), next(_PARAGRAPH_END.finditer(text, mark.end(), limit)).start()
