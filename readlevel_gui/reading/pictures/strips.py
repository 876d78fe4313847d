"""Finding the lines of text in a picture, and cutting each out straight and the right way up."""

import math
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.polynomial import Polynomial
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from readlevel_gui.progress import Progress
from readlevel_gui.reading.pictures.recogniser import STRIP_HEIGHT, Recogniser

# A picture is searched at so many pixels: for any text at all, for lines, and for small print.
_GLANCE, _LOOK, _CLOSE_LOOK = 250_000, 1_200_000, 3_000_000
_FROM_AFAR = 50_000
_MOST_ENLARGED, _MOST_SHRUNK = 4, 16  # In area. Past the second, a glance misses small print.
# A drawing has a few blots that the detector takes for text, but none so long for its thickness.
_MANY_SPOTS, _SLENDER = 10, 6.5
_LONGEST_PAGE, _MOST_PAGES = 1.8, 12  # The first is a length over a width.
_FAINTEST_INK = 24  # Of 255.
_BLANK_RIM = 40
_ON_A_LINE, _IS_A_LINE = 0.3, 0.5  # The least chance for a point, and for the mean of a line's.
_THINNEST_SPINE = 5  # Points of the grid. Print that gives less needs a closer look.
_GROWTH = 1.6  # The detector was taught to mark lines shrunk by about this.
_LONG = 4  # Times its height, for a line whose direction can be trusted.
_CURVED = 12  # And for one whose bend can.
_LONGEST = 200
_MOST_LINES = 1000
_STEEPEST = math.radians(8)  # A page that is turned further is searched again, upright.
_WAY_UP_VOTES = 12

_Points = NDArray[np.complex128]  # x + iy, with y down. Multiplying turns them.


@dataclass(frozen=True)
class Strip:
    """A line of text. Its measures are pixels along and across the page's own direction."""

    left: float
    right: float
    height: float
    spine: Polynomial  # How far down its middle is, at each distance along.
    direction: complex

    @property
    def length(self) -> float:
        return self.right - self.left

    def cut_from(self, image: Image.Image) -> Image.Image:
        """Piece by piece along the spine, since a book's page curves."""
        fineness = max(
            1, round(self.height / STRIP_HEIGHT)
        )  # A mesh does not smooth as it shrinks.
        height = STRIP_HEIGHT * fineness
        shape = min(self.length / self.height, _LONGEST)
        width = max(1, round(shape * STRIP_HEIGHT)) * fineness
        edges = np.linspace(0, width, 2 + width // (2 * height)).round().astype(int)
        along = self.left + edges / width * self.length
        middles = along + 1j * self.spine(along)
        tops, bottoms = ((middles + 0.5j * way * self.height) * self.direction for way in (-1, 1))
        mesh = [
            (
                (int(edges[a]), 0, int(edges[b]), height),
                [n for p in (tops[a], bottoms[a], bottoms[b], tops[b]) for n in (p.real, p.imag)],
            )
            for a, b in pairwise(range(len(edges)))
            if edges[a] < edges[b]
        ]
        cut = image.transform(
            (width, height),
            Image.Transform.MESH,
            mesh,
            Image.Resampling.BICUBIC,
            fillcolor=image.getpixel((0, 0)),
        )
        return cut.reduce(fineness)


def find_strips(
    image: Image.Image, recogniser: Recogniser, progress: Progress
) -> tuple[Image.Image, list[Strip]]:
    """The picture, turned upright if it was not, and its lines."""
    glimpsed, _ = _spines(image, recogniser, _GLANCE)
    if not (_are_like_text(glimpsed) or _may_hide_small_print(image)):
        return image, []
    progress(0.2)
    pixels = _LOOK if _are_like_text(glimpsed) else _CLOSE_LOOK
    spines, grain = _spines(image, recogniser, pixels)
    # Blurred print shows only from afar. It is kept, so that its loss is noticed.
    distant, coarse = _spines(image, recogniser, _FROM_AFAR)
    blurred = _unseen_up_close(distant, spines, coarse)
    if not _are_like_text(spines + blurred):
        return image, []
    angle = _slant(spines + blurred)
    strips = _strips(spines, angle, grain)
    thickness = np.median([strip.height for strip in strips] or [0]) / (1 + _GROWTH) / grain
    is_small = 0 < thickness < _THINNEST_SPINE and grain > 1 and pixels == _LOOK
    strips += _strips(blurred, angle, coarse)
    progress(0.6)
    if _is_upside_down(image, strips, recogniser):
        angle += math.pi
    if abs(angle) < _STEEPEST and not is_small:
        return image, strips
    if abs(angle) >= _STEEPEST:
        quarters = round(angle / (math.pi / 2)) * math.pi / 2
        turn = math.degrees(quarters if abs(angle - quarters) < _STEEPEST else angle)
        paper = image.getpixel((0, 0))
        image = image.rotate(round(turn), Image.Resampling.BICUBIC, expand=True, fillcolor=paper)
    spines, grain = _spines(image, recogniser, _CLOSE_LOOK if is_small else pixels)
    return image, _strips(spines, _slant(spines), grain)


def _spines(
    image: Image.Image, recogniser: Recogniser, pixels: float
) -> tuple[list[_Points], float]:
    """The points along the middle of each line, and how many pixels wide a point is."""
    left, top, *_ = region = _inked_region(image)
    inked = image.crop(region)
    # A screenshot of a whole web page is several pages' worth.
    pages = min(max(1, max(inked.size) / min(inked.size) / _LONGEST_PAGE), _MOST_PAGES)
    pixels = min(pages * pixels, _MOST_ENLARGED * inked.width * inked.height)
    chances = recogniser.text_map(inked, pixels)
    across, down = inked.width / chances.shape[1], inked.height / chances.shape[0]
    labels, _ = ndimage.label(chances > _ON_A_LINE)
    spines = [
        left + (columns + 0.5) * across + 1j * (top + (rows + 0.5) * down)
        for rows, columns in ndimage.value_indices(labels, ignore_value=0).values()
        if len(rows) > 8 and chances[rows, columns].mean() > _IS_A_LINE
    ]
    return sorted(spines, key=len, reverse=True)[:_MOST_LINES], math.sqrt(across * down)


def _inked_region(image: Image.Image) -> tuple[int, int, int, int]:
    """The detector misses a few lines in a great deal of blank paper, so that is cut away."""
    greys = image.convert("L")
    paper = int(np.argmax(greys.histogram()))
    ink = greys.point(lambda grey: abs(grey - paper) > _FAINTEST_INK).getbbox()
    left, top, right, bottom = ink or (0, 0, 1, 1)
    rim = _BLANK_RIM + max(right - left, bottom - top) // 20
    corner = max(0, left - rim), max(0, top - rim)
    return *corner, min(image.width, right + rim), min(image.height, bottom + rim)


def _are_like_text(spines: list[_Points]) -> bool:
    return len(spines) >= _MANY_SPOTS or any(map(_is_slender, spines))


def _is_slender(spine: _Points) -> bool:
    across, along = np.linalg.eigvalsh(np.cov(spine.real, spine.imag))
    return bool(along > _SLENDER**2 * across)


def _unseen_up_close(distant: list[_Points], spines: list[_Points], grain: float) -> list[_Points]:
    seen = {cell for spine in spines for cell in np.unique((spine / grain).round()).tolist()}
    return [
        spine
        for spine in filter(_is_slender, distant)
        if 20 * sum(cell in seen for cell in (spine / grain).round().tolist()) < len(spine)
    ]


def _may_hide_small_print(image: Image.Image) -> bool:
    """A large screen or a fine scan, which is mostly one shade as a photo never is."""
    if image.width * image.height < _MOST_SHRUNK * _GLANCE:
        return False
    shades = image.resize((256, 256), Image.Resampling.NEAREST).convert("L").histogram()
    return bool(2 * np.convolve(shades, np.ones(5)).max() > sum(shades))


def _slant(spines: list[_Points]) -> float:
    """The angle at which most lines run, give or take a half turn."""
    # Squaring doubles an angle, so that a line's two ends agree. Long lines count the most.
    doubled = np.array([np.mean((spine - spine.mean()) ** 2) for spine in spines])
    if not doubled.sum():
        return 0
    mean = np.angle(doubled.sum())
    offsets = np.angle(doubled * np.exp(-1j * mean))
    median = np.quantile(offsets, 0.5, weights=abs(doubled), method="inverted_cdf")
    return float(mean + median) / 2


def _strips(spines: list[_Points], angle: float, grain: float) -> list[Strip]:
    direction = complex(math.cos(angle), math.sin(angle))
    return [_strip(spine / direction, direction, grain) for spine in spines]


def _strip(spine: _Points, direction: complex, grain: float) -> Strip:
    along, down = spine.real, spine.imag
    length = np.ptp(along) + grain
    shape = length / (len(spine) * grain**2 / length * (1 + _GROWTH))
    middle = Polynomial([down.mean()])
    if shape > _LONG:
        middle = Polynomial.fit(along, down, 3 if shape > _CURVED else 1)
    # The spread of a bar's points is its thickness over the root of 12.
    thickness = math.sqrt(12 * np.var(down - middle(along)) + grain**2) + grain
    margin = _GROWTH * length * thickness / (2 * (length + thickness))
    ends = along.min() - margin - grain, along.max() + margin + grain
    return Strip(float(ends[0]), float(ends[1]), float(thickness + 2 * margin), middle, direction)


def _is_upside_down(image: Image.Image, strips: list[Strip], recogniser: Recogniser) -> bool:
    """Each line is tried both ways up, which cancels what the network leans to."""
    votes = 0.0
    for strip in sorted(strips, key=lambda strip: -strip.length)[:_WAY_UP_VOTES]:
        cut = strip.cut_from(image)
        votes += recogniser.chance_upside_down(cut) - recogniser.chance_upside_down(cut.rotate(180))
    return votes > 0
