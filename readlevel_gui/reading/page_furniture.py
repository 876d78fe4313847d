"""What its place on the page shows a line to be: a running head, a caption or a footnote."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from readlevel_gui.reading.blocks import Box, Look, Role
from readlevel_gui.reading.page_lines import LIST_ITEM, Line, bounds
from readlevel_gui.text.cleaning import BULLET
from readlevel_gui.text.sentences import ends_sentence

_PAGE_NUMBER = re.compile(r"\W*(?:page |p\. ?)?\d{1,4}(?: ?(?:of|/) ?\d{1,4})?\W*", re.IGNORECASE)
_NOTE = re.compile(r"\d{1,2}[.)]? ?[^\d\s]|[*†‡¹²³⁴-⁹]")
_LONGEST_CAPTION = 50  # Words.
_LONGEST_FOOTER = 25


def body_look(pages: Sequence[Sequence[Line]]) -> Look:
    """How most of the text is set. Lines from a picture have only their heights to tell by."""
    sizes: Counter[float] = Counter()
    looks: Counter[Look] = Counter()
    for line in (line for page in pages for line in page if not line.look.role):
        sizes[size_of(line)] += len(line.text)
        looks[line.look] += len(line.text)
    passed = 0
    for size, characters in sorted(sizes.items()):
        passed += characters
        if 2 * passed >= sizes.total():
            return replace(looks.most_common(1)[0][0], size=size)
    return Look()


def size_of(line: Line) -> float:
    return line.look.size or line.height


def is_small(line: Line, body: Look) -> bool:
    return size_of(line) < (0.88 if line.look.size else 0.7) * body.size


def without_running_heads(pages: Sequence[Sequence[Line]], body: Look) -> Iterator[list[Line]]:
    def likeness(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.bottom / 4)

    def runs(line: Line, page: Sequence[Line]) -> bool:
        is_marker = len(line.text) <= 3 and line.text[-1] in f".){BULLET}"
        if is_marker or (LIST_ITEM.match(line.text) and size_of(line) == body.size):
            return False
        if ends_sentence(line.text) and not is_small(line, body):  # A refrain, or directions.
            return len(page) > 4 and repeats[likeness(line)] >= max(often, 0.6 * len(pages))
        return repeats[likeness(line)] >= often or bool(_PAGE_NUMBER.fullmatch(line.text))

    repeats = Counter(key for page in pages for key in {likeness(x) for x in page if x.in_margin})
    often = 2 if len(pages) < 7 else 3
    for page in pages:
        yield [line for line in page if not (line.in_margin and runs(line, page))]


def with_roles(
    pages: Sequence[Sequence[Line]], pictures: Sequence[Sequence[Box]], body: Look
) -> Iterator[list[Line]]:
    """Each page's lines are in reading order."""
    captions = [_captions(*pair, body) for pair in zip(pages, pictures, strict=True)]
    under_pictures = sum(
        len(page[index].text)
        for page, found in zip(pages, captions, strict=True)
        for index in found
    )
    is_picture_book = 2 * under_pictures > sum(len(line.text) for page in pages for line in page)
    markers: set[str] = set()
    for page, under in zip(pages, captions, strict=True):
        roles = dict.fromkeys(() if is_picture_book else under, Role.CAPTION)
        roles |= dict.fromkeys(_head_and_foot(page, body), Role.RUNNING_HEAD)
        markers.update(
            line.text[start:end]
            for line in page
            for start, end, look in line.spans
            if start and look.role is Role.NOTE_MARKER
        )
        roles |= dict.fromkeys(_footnotes(page, markers, body), Role.FOOTNOTE)
        yield [_marked(line, roles.get(index), body) for index, line in enumerate(page)]


def _marked(line: Line, role: Role | None, body: Look) -> Line:
    is_title = not line.look.size and line.height > 1.4 * body.size  # In a picture.
    if not (role or is_title):
        return line
    return line._replace(look=replace(line.look, role=role, heading=int(is_title)))


def _head_and_foot(page: Sequence[Line], body: Look) -> Iterator[int]:
    """Those that no other page repeats. They stand clear of the text, and are set otherwise."""
    inner = [line for line in page if not line.in_margin]
    if len(inner) < 3:
        return
    text = bounds([line for line in page if line.look == body] + inner)
    clear = 1.2 * body.size
    for line in sorted(page, key=lambda line: abs(line.place - 0.5)):  # It may run into a margin.
        if text.bottom - clear <= line.top and line.bottom < text.top + 0.8 * line.height:
            text = text._replace(bottom=min(text.bottom, line.bottom), top=max(text.top, line.top))
    for index, line in enumerate(page):
        if not line.in_margin or "__" in line.text or line.text.count(" ") > _LONGEST_FOOTER:
            continue
        smaller = size_of(line) < (0.95 if line.look.size else 0.8) * body.size
        if line.top < text.bottom - clear:
            runs_on = line.text[0].islower() and line.text.count(" ") > 3
            is_text = not smaller and (runs_on or ends_sentence(line.text))
            if not (is_text or (line.labelled and line.place > 0.08)):
                yield index
        elif smaller and line.place > 0.9 and line.bottom > text.top + 0.5 * body.size:
            yield index


def _footnotes(page: Sequence[Line], markers: set[str], body: Look) -> Iterator[int]:
    """Notes answer a marker in the text, or are small print under all the rest."""
    lowest = min((line.bottom for line in page if not is_small(line, body)), default=0)
    last = None
    for index, line in enumerate(page):
        start, end, look = line.spans[0] if line.spans else (1, 1, Look())
        answers = not start and line.text[:end] in markers
        smaller = (size_of(line) < 0.95 * body.size and bool(line.look.size)) or is_small(
            line, body
        )
        at_foot = smaller and line.bottom < lowest and line.place < 0.3
        follows = (
            last is not None
            and 0 < last.bottom - line.bottom < 1.5 * last.height
            and abs(line.height - last.height) < 0.15 * last.height
        )
        if follows or (answers and (smaller or look.role)) or (at_foot and _NOTE.match(line.text)):
            last = line
            yield index
        else:
            last = None


def _captions(page: Sequence[Line], pictures: Sequence[Box], body: Look) -> set[int]:
    """A few lines just under a picture, set otherwise than the text or away from its edge."""
    counts = Counter(round(line.left / 3) for line in page)
    edges = [3 * left for left, count in counts.items() if count > 4]
    found: set[int] = set()
    for picture in pictures:
        under: list[int] = []
        floor = picture.bottom
        for index, line in sorted(enumerate(page), key=lambda pair: -pair[1].bottom):
            if (
                line.bottom > picture.bottom
                or line.left > picture.right
                or line.right < picture.left
            ):
                continue
            gap = (floor - line.top) / body.size
            if gap > (0.9 if under else 1.6) or not _may_caption(line, picture, edges, body):
                runs_on = gap < 0.6 and under and line.look == page[under[-1]].look
                under = [] if runs_on else under  # It was a paragraph's first line.
                break
            under.append(index)
            floor = line.bottom
        if sum(page[index].text.count(" ") + 1 for index in under) <= _LONGEST_CAPTION:
            found.update(under)
        found.update(_small_and_near(page, picture, body))
    return found


def _small_and_near(page: Sequence[Line], picture: Box, body: Look) -> Iterator[int]:
    """Small print over a picture, or at its side."""
    for small, group in groupby(range(len(page)), lambda index: is_small(page[index], body)):
        if small and len(places := list(group)) <= _LONGEST_CAPTION // 8:
            box = bounds([page[index] for index in places])
            across = max(picture.left - box.right, box.left - picture.right)
            down = max(picture.bottom - box.top, box.bottom - picture.top)
            if 0 < max(across, down) < 2 * body.size:
                yield from places


def _may_caption(line: Line, picture: Box, edges: Sequence[int], body: Look) -> bool:
    if size_of(line) > 1.1 * body.size:
        return False
    if is_small(line, body) or line.look.italic != body.italic:
        return True
    if line.look.bold or line.labelled or line.text[0] in '"“' or not edges:
        return False
    reach = max(2 * body.size, 0.3 * (picture.right - picture.left))
    is_inside = picture.left - reach < line.left and line.right < picture.right + reach
    indents = ((line.left - edge) / body.size for edge in edges)
    return is_inside and not any(abs(indent) < 0.4 or 0.9 < indent < 3.3 for indent in indents)
