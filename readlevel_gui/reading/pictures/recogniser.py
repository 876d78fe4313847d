"""PaddleOCR's three networks, which find lines of text, tell their way up, and read them.

The rapidocr package carries them. Its own code is not imported: it needs 170 MB of OpenCV, can
download, and cannot be stopped part of the way through a page.
"""

import math
from functools import cache, cached_property
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from readlevel_gui.errors import ModelError
from readlevel_gui.text.networks import Network, open_network

STRIP_HEIGHT = 48
_STRIDE = 32  # The detector's sides are multiples of this.
_BAND_PIXELS = 1_400_000
_WAY_UP_WIDTH = 192
_NARROWEST_STRIP = 160
_STEP = 8  # Pixels of a strip to each guess at a character.


class Character(NamedTuple):
    text: str
    confidence: float
    place: float  # 0 at the strip's left end, 1 at its right.


class Recogniser:
    """Each network is loaded when it is first needed."""

    def text_map(self, image: Image.Image, pixels: float) -> NDArray[np.float32]:
        """The chance that each point is on the spine of a line, on a grid of about `pixels`."""
        scale = math.sqrt(pixels / (image.width * image.height))
        longest = pixels // _STRIDE
        width, height = (
            _STRIDE * max(1, round(min(side * scale, longest) / _STRIDE)) for side in image.size
        )
        resized = image.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)
        # In overlapping bands, since the network needs hundreds of bytes a pixel.
        rows = _STRIDE * max(4, _BAND_PIXELS // width // _STRIDE)
        bands = []
        for top in range(0, height, rows):
            first, last = max(0, top - 2 * _STRIDE), min(height, top + rows + 2 * _STRIDE)
            chances = _run(self._detector, resized.crop((0, first, width, last)))[0]
            bands.append(chances[top - first :][:rows])
        return np.concatenate(bands)

    def chance_upside_down(self, strip: Image.Image) -> float:
        return float(_run(self._way_up, strip, _WAY_UP_WIDTH)[1])

    def read(self, strip: Image.Image) -> list[Character]:
        chances = _run(self._reader, strip, max(strip.width, _NARROWEST_STRIP))
        best = chances.argmax(axis=1)
        # A character is a run of one guess, and guess 0 is "nothing new here".
        starts = np.flatnonzero(np.diff(best, prepend=-1))
        surest = np.maximum.reduceat(chances[np.arange(len(best)), best], starts)
        places = _STEP * (starts + 0.5) / strip.width
        return [
            Character(self._alphabet[guess], float(chance), min(1.0, float(place)))
            for guess, chance, place in zip(best[starts], surest, places, strict=True)
            if guess
        ]

    @cached_property
    def _detector(self) -> Network:
        return _open("PP-OCRv6_det_small")

    @cached_property
    def _way_up(self) -> Network:
        return _open("ch_ppocr_mobile_v2.0_cls_mobile")

    @cached_property
    def _reader(self) -> Network:
        return _open("PP-OCRv6_rec_small")

    @cached_property
    def _alphabet(self) -> list[str]:
        characters = self._reader.get_modelmeta().custom_metadata_map["character"]
        return ["", *characters.splitlines(), " "]


@cache
def shared_recogniser() -> Recogniser:
    return Recogniser()


def _open(name: str) -> Network:
    try:
        path = Path(str(distribution("rapidocr").locate_file(f"rapidocr/models/{name}.onnx")))
        return open_network(path.read_bytes())
    except (PackageNotFoundError, OSError) as error:
        raise ModelError(
            "The part of ReadLevel that reads pictures is missing. Install ReadLevel again."
        ) from error


def _run(network: Network, image: Image.Image, width: int | None = None) -> NDArray[np.float32]:
    """The networks take blue, green and red from -1 to 1, cut or padded with 0 to `width`."""
    planes = np.asarray(image.convert("RGB"), np.float32)[:, :width, ::-1].transpose(2, 0, 1)
    batch = np.zeros((1, 3, image.height, width or image.width), np.float32)
    batch[0, :, :, : planes.shape[2]] = planes / 127.5 - 1
    return network.run(None, {"x": batch}, _giving_memory_back())[0][0]


@cache
def _giving_memory_back() -> object:
    """ONNX Runtime would keep all that the largest picture ever needed."""
    from onnxruntime import RunOptions  # Only after `networks` has turned its telemetry off.

    options = RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    return options
