"""The lines of text in one picture, read and set square as if they were a PDF's."""

import re
import statistics
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from readlevel_gui.progress import Progress, stage
from readlevel_gui.reading.blocks import Box
from readlevel_gui.reading.pictures.recogniser import Character, Recogniser
from readlevel_gui.reading.pictures.strips import Strip, find_strips
from readlevel_gui.reading.reading_order import reading_order

_FINDING = 0.25  # Of the time for a page.
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")
_SAME_SIZE = 1.2
_MEASURABLE = 12  # Characters, for a line whose letters' mean width tells their size.
_SAME_MARGIN = 0.45  # Of a line's height.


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
        characters = recogniser.read(strip.cut_from(image))
        if words := list(_words(characters)):
            space = next((c.place for c in characters[1:] if c.text.isspace()), 1)
            box = _box(strip, image)
            lines.append(ReadLine(words, box, space * (box.right - box.left)))
    lines = _in_even_sizes(lines)
    return _on_straight_margins([lines[n] for n in reading_order([line.box for line in lines])])


def _words(characters: list[Character]) -> Iterator[ReadWord]:
    spelt = "".join(character.text[0] for character in characters)
    for word in re.finditer(r"\S+", spelt):
        own = characters[word.start() : word.end()]
        letters = [character for character in own if character.text.isalnum()] or own
        text = _FULL_WIDTH.sub(lambda form: unicodedata.normalize("NFKC", form[0]), word[0])
        yield ReadWord(text, min(letter.confidence for letter in letters))


def _box(strip: Strip, image: Image.Image) -> Box:
    """Its level is taken at its start, where a short line and a long one can be compared."""
    centre = complex(image.width, image.height) / 2
    shift = centre - centre / strip.direction  # So that the page turns about its middle.
    rim = strip.height / 4
    level = image.height - float(strip.spine(strip.left + rim)) - shift.imag
    sides = strip.left + rim + shift.real, level - rim * 1.5, strip.right - rim + shift.real
    return Box(*(side / image.height for side in (*sides, level + rim * 1.5)))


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
    margins: list[tuple[float, float]] = []  # Where each was last seen, and where it belongs.
    straightened = []
    shift = 0.0
    for line in lines:
        left = line.box.left
        near = [m for m in margins if abs(m[0] - left) < _SAME_MARGIN * line.height]
        if near:
            margin = min(near, key=lambda margin: abs(margin[0] - left))
            margins.remove(margin)
            shift = margin[1] - left
        margins.append((left, left + shift))
        box = line.box._replace(left=left + shift, right=line.box.right + shift)
        straightened.append(line._replace(box=box))
    return straightened
