"""The lines of text in one picture, read and set square as if they were a PDF's."""

import math
import re
import statistics
import unicodedata
from collections import defaultdict
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from readlevel_gui.progress import Progress, stage
from readlevel_gui.reading.blocks import Box
from readlevel_gui.reading.pictures.recogniser import Character, Recogniser
from readlevel_gui.reading.pictures.strips import Strip, find_strips
from readlevel_gui.reading.reading_order import reading_order
from readlevel_gui.text.lexicon import is_ordinary_word

_FINDING = 0.25  # Of the time for a page.
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")
_PUNCTUATION = ".,;:!?\"'“”‘’()—"
_NEARLY_SEEN = 0.01
_HALF_A_LETTER, _TYPE_HEIGHT, _WIDEST_SPACE = 0.18, 0.75, 1.1  # Of a strip's height.
_SAME_SIZE = 1.2
_MEASURABLE = 12  # Characters, for a line whose letters' mean width tells their size.
_SAME_MARGIN = 0.45  # Of a line's height.
_NEIGHBOURS = 3  # Lines on each side, among which one is likely to reach the column's edge.
_MOST_TAPER = 1.2


class ReadWord(NamedTuple):
    text: str
    confidence: float  # Of its least sure letter.


class ReadLine(NamedTuple):
    words: list[ReadWord]
    box: Box  # In heights of the page, from its bottom left corner.
    first_word_width: float

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def height(self) -> float:
        return self.box.top - self.box.bottom


def read_lines(image: Image.Image, recogniser: Recogniser, progress: Progress) -> list[ReadLine]:
    image, strips = find_strips(image, recogniser, stage(progress, 0, _FINDING))
    lines = []
    for number, strip in enumerate(strips):
        progress(_FINDING + (1 - _FINDING) * number / len(strips))
        for piece in _pieces(recogniser.read(strip.cut_from(image)), strip):
            box = _box(piece[0][0], piece[-1][-1], strip, image)
            first_word = _box(piece[0][0], piece[0][-1], strip, image)
            lines.append(ReadLine(list(map(_word, piece)), box, first_word.right - box.left))
    lines = _in_even_sizes(lines)
    return _on_straight_margins([lines[n] for n in reading_order([line.box for line in lines])])


def _pieces(characters: list[Character], strip: Strip) -> list[list[list[Character]]]:
    """Words, in groups: the detector may have run over a gutter, or into a margin's number."""
    pieces: list[list[list[Character]]] = []
    for is_space, group in groupby(characters, lambda character: character.text.isspace()):
        if not is_space:
            word = list(group)
            gap = word[0].place - pieces[-1][-1][-1].place if pieces else math.inf
            if gap * strip.length > _WIDEST_SPACE * strip.height:
                pieces.append([])
            pieces[-1] += _parted(word)
    return pieces


def _parted(word: list[Character]) -> list[list[Character]]:
    """A space that was nearly seen is put in, if that makes two words out of none."""

    def is_known(part: list[Character]) -> bool:
        spelling = "".join(character.text for character in part).strip(_PUNCTUATION)
        return spelling.isdigit() or (spelling != "" and is_ordinary_word(spelling))

    at = max(range(1, len(word)), key=lambda at: word[at].chance_of_space, default=0)
    if at and word[at].chance_of_space > _NEARLY_SEEN and not is_known(word):
        halves = [word[:at], word[at:]]
        return halves if all(map(is_known, halves)) else [word]
    return [word]


def _word(characters: list[Character]) -> ReadWord:
    spelt = "".join(character.text for character in characters)
    letters = [character for character in characters if character.text.isalpha()] or characters
    text = _FULL_WIDTH.sub(lambda form: unicodedata.normalize("NFKC", form[0]), spelt)
    return ReadWord(text, min(letter.confidence for letter in letters))


def _box(first: Character, last: Character, strip: Strip, image: Image.Image) -> Box:
    """Its level is taken at its start, where a short line and a long one can be compared."""
    centre = complex(image.width, image.height) / 2
    shift = centre - centre / strip.direction  # So that the page turns about its middle.
    start, end = (strip.left + min(1, c.place) * strip.length for c in (first, last))
    level = image.height - float(strip.spine(start)) - shift.imag
    across, up = _HALF_A_LETTER * strip.height, _TYPE_HEIGHT * strip.height / 2
    sides = start - across + shift.real, level - up, end + across + shift.real, level + up
    return Box(*(side / image.height for side in sides))


def _in_even_sizes(lines: list[ReadLine]) -> list[ReadLine]:
    """A line's height is measured roughly, so it is the body's unless its letters' width agrees."""

    def pitch(line: ReadLine) -> float:
        return (line.box.right - line.box.left) / len(line.text)

    measurable = [line for line in lines if len(line.text) >= _MEASURABLE] or lines
    if not lines:
        return []
    weighted = [line for line in measurable for _ in line.words]
    usual_height = statistics.median(line.height for line in weighted)
    usual_pitch = statistics.median(map(pitch, weighted))
    evened = []
    for line in lines:
        ratios = line.height / usual_height, pitch(line) / usual_pitch
        least = _SAME_SIZE if len(line.text) >= _MEASURABLE else _SAME_SIZE**2
        differs = min(ratios) > least or max(ratios) < 1 / least
        height = usual_height * (statistics.geometric_mean(ratios) if differs else 1)
        middle = (line.box.top + line.box.bottom) / 2
        box = line.box._replace(bottom=middle - height / 2, top=middle + height / 2)
        evened.append(line._replace(box=box))
    return evened


def _on_straight_margins(lines: list[ReadLine]) -> list[ReadLine]:
    """A photo's margins drift. A line that starts about where a recent one did is moved to it."""
    margins: dict[float, float] = {}  # Where each belongs, and where it was last seen.
    columns: dict[float, list[int]] = defaultdict(list)
    shift = 0.0
    for number, line in enumerate(lines):
        left = line.box.left
        near = {m: abs(seen - left) for m, seen in margins.items()}
        margin = min(near, key=near.__getitem__, default=None)
        if margin is None or near[margin] > _SAME_MARGIN * line.height:
            margin = left + shift
        margins[margin], shift = left, margin - left
        columns[margin].append(number)
    straightened = lines[:]
    for margin, numbers in columns.items():
        widths = _untapered([lines[n].box.right - lines[n].box.left for n in numbers])
        for n, width in zip(numbers, widths, strict=True):
            box = lines[n].box._replace(left=margin, right=margin + width)
            straightened[n] = lines[n]._replace(box=box)
    return straightened


def _untapered(widths: list[float]) -> list[float]:
    """The far end of a page is narrower in a photo, so its full lines would look short."""
    widest = max(widths)
    near = (max(widths[max(0, n - _NEIGHBOURS) : n + _NEIGHBOURS + 1]) for n in range(len(widths)))
    return [
        width * widest / edge if widest < _MOST_TAPER * edge else width
        for width, edge in zip(widths, near, strict=True)
    ]
