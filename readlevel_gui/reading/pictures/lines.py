"""The words, lines and illustrations in one picture."""

import re
import statistics
import unicodedata
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image
from scipy import ndimage

from readlevel_gui.progress import Progress, stage
from readlevel_gui.reading.blocks import Box
from readlevel_gui.reading.pictures.recogniser import Character, Recogniser
from readlevel_gui.reading.pictures.squaring import ReadLine, ReadWord, squared
from readlevel_gui.reading.pictures.strips import Strip, find_strips
from readlevel_gui.text.lexicon import is_ordinary_word

_FINDING = 0.25  # Of the time for a page.
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")
_PUNCTUATION = ".,;:!?\"'“”‘’()—"
_JOINERS = "-—–'’‘“\"(./$"
_FAINT = 0.35  # Of the contrast of ink.
_RIM, _NARROWEST_SPACE, _WIDEST_SPACE = 6, 10, 40  # Pixels of a strip.
_LIKE_A_SPACE, _AFTER_A_NUMBER = 0.8, 1.7  # Of a line's usual space.
_HALF_A_LETTER, _TYPE_HEIGHT = 0.18, 0.75  # Of a strip's height.
_LONG = 12  # Times its height, for a line of prose.
_GRID = 150  # Rows, in the search for illustrations.
_TINT = 35  # Of 255.


class ReadPage(NamedTuple):
    lines: list[ReadLine]  # In the order that they are read.
    illustrations: list[Box]
    lost: int  # Long lines of which little or nothing could be made out.


def read_page(image: Image.Image, recogniser: Recogniser, progress: Progress) -> ReadPage:
    image, strips = find_strips(image, recogniser, stage(progress, 0, _FINDING))
    lines, lost = [], 0
    for number, strip in enumerate(strips):
        progress(_FINDING + (1 - _FINDING) * number / len(strips))
        cut = strip.cut_from(image)
        characters = recogniser.read(cut)
        is_blank = any(character.text in "_." for character in characters)  # To write on.
        # Print has two or three characters in each square of a strip.
        lost += cut.width / cut.height > max(_LONG, len(characters)) and not is_blank
        for piece in _pieces(characters, cut):
            box = _box(piece[0][0], piece[-1][-1], strip, image)
            first_word = _box(piece[0][0], piece[0][-1], strip, image)
            lines.append(ReadLine(list(map(_word, piece)), box, first_word.right - box.left))
    if not lines:
        return ReadPage([], [], lost)
    illustrations = _illustrations(image, [line.box for line in lines])
    ordered = squared(lines, image.width / image.height, illustrations)
    return ReadPage(ordered, illustrations, lost)


def _illustrations(image: Image.Image, lines: list[Box]) -> list[Box]:
    """Large patches of colour, with no line of print in them, that do not surround the page."""
    width = min(max(1, round(_GRID * image.width / image.height)), 4 * _GRID)
    colours = np.asarray(image.resize((width, _GRID), Image.Resampling.BOX).convert("RGB"), int)
    is_inked = np.abs(colours - np.median(colours, axis=(0, 1))).max(axis=2) > _TINT
    for line in lines:
        left, bottom, right, top = (max(0, round(_GRID * side)) for side in line)
        is_inked[max(0, _GRID - top - 1) : _GRID - bottom + 1, left:right] = False
    patches = ndimage.find_objects(ndimage.label(ndimage.binary_opening(is_inked))[0])
    boxes = [
        Box(*(side / _GRID for side in (x.start, _GRID - y.stop, x.stop, _GRID - y.start)))
        for y, x in patches
        if min(x.stop - x.start, y.stop - y.start) > _GRID / 12
        and min(x.start, y.start, width - x.stop, _GRID - y.stop) > 0
    ]
    prose = [line for line in lines if line.right - line.left > _LONG * (line.top - line.bottom)]
    return [box for box in boxes if not any(_holds(box, line) for line in prose)]


def _holds(box: Box, line: Box) -> bool:
    x, y = (line.left + line.right) / 2, (line.bottom + line.top) / 2
    return box.left < x < box.right and box.bottom < y < box.top


def _pieces(characters: list[Character], cut: Image.Image) -> list[list[list[Character]]]:
    """Words, in groups: the detector may have run over a gutter, or into a margin's number.

    The reader now and then misses a space, so the paper between the letters is measured too.
    """
    words = [list(word) for is_space, word in groupby(characters, _is_space) if not is_space]
    contrast = np.ptp(np.asarray(cut.convert("L"))[_RIM:-_RIM], axis=0)
    is_paper = contrast < _FAINT * np.quantile(contrast, 0.9)

    def gap(before: Character, after: Character) -> int:
        between = is_paper[int(before.place * cut.width) : int(after.place * cut.width)]
        return max((len(list(run)) for blank, run in groupby(between) if blank), default=0)

    gaps = [gap(before[-1], after[0]) for before, after in pairwise(words)]
    usual = max(statistics.median_low(gaps or [0]), _NARROWEST_SPACE)
    pieces: list[list[list[Character]]] = []
    for number, word in enumerate(words):
        follows_number = number == 1 and _spelling(words[0]).isdigit()
        widest = _AFTER_A_NUMBER * usual if follows_number else _WIDEST_SPACE
        if not number or gaps[number - 1] > widest:
            pieces.append([])
        may_be_two = not (_spelling(word).isdigit() or is_ordinary_word(_spelling(word)))
        cuts = [
            n
            for n in range(1, len(word))
            if may_be_two and gap(*word[n - 1 : n + 1]) >= _LIKE_A_SPACE * usual
        ]
        cuts = [n for n in cuts if word[n].text.isalnum() and word[n - 1].text not in _JOINERS]
        pieces[-1] += [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]
    return pieces


def _is_space(character: Character) -> bool:
    return character.text.isspace()


def _spelling(word: list[Character]) -> str:
    return "".join(character.text for character in word).strip(_PUNCTUATION)


def _word(characters: list[Character]) -> ReadWord:
    spelt = "".join(character.text for character in characters)
    letters = [character for character in characters if character.text.isalpha()] or characters
    text = _FULL_WIDTH.sub(lambda form: unicodedata.normalize("NFKC", form[0]), spelt)
    return ReadWord(text, min(letter.confidence for letter in letters))


def _box(first: Character, last: Character, strip: Strip, image: Image.Image) -> Box:
    """Its level is taken at its start, where a short line and a long one can be compared."""
    centre = complex(image.width, image.height) / 2
    shift = centre - centre / strip.direction  # So that the page turns about its middle.
    start, end = (strip.left + c.place * strip.length for c in (first, last))
    level = image.height - float(strip.spine(start)) - shift.imag
    across, up = _HALF_A_LETTER * strip.height, _TYPE_HEIGHT * strip.height / 2
    sides = start - across + shift.real, level - up, end + across + shift.real, level + up
    return Box(*(side / image.height for side in sides))
