"""Opening a picture file as upright pages."""

import io
import math
import warnings
from collections.abc import Iterator

import pi_heif
from PIL import Image, ImageOps

from readlevel_gui.progress import Progress, stage
from readlevel_gui.text.limits import MOST_PIXELS, refuse_large_picture

_FORMATS = ("JPEG", "PNG", "TIFF", "WEBP", "HEIF", "GIF", "BMP", "AVIF")  # Whatever it is named.
_ENOUGH_PIXELS = 3_000_000  # Of a photo. A JPEG decodes at a half or less, if that leaves these.
_PLENTY_OF_PIXELS = 9_000_000  # Even for a large screen. Many times this is shrunk, to save memory.
_WIDE_GREYS = ("I", "I;16", "I;16B", "F")

pi_heif.register_heif_opener()
# Ours is the limit. Pillow's own warning starts a little below it.
warnings.simplefilter("ignore", Image.DecompressionBombWarning)


def pages_of(content: bytes, progress: Progress) -> Iterator[tuple[Image.Image, Progress]]:
    """Each page with its share of the progress. Only a TIFF has more than one."""
    try:
        with Image.open(io.BytesIO(content), formats=_FORMATS) as file:
            count = getattr(file, "n_frames", 1) if file.format == "TIFF" else 1
            for number in range(count):
                if number:
                    file.seek(number)
                yield _decoded(file), stage(progress, number / count, (number + 1) / count)
    except Image.DecompressionBombError:
        refuse_large_picture(MOST_PIXELS + 1)
    except (SyntaxError, RuntimeError, TypeError) as error:  # The decoders' words for damage.
        raise ValueError(error) from error


def _decoded(file: Image.Image) -> Image.Image:
    pixels = file.width * file.height
    refuse_large_picture(pixels)
    scale = min(1, math.sqrt(_ENOUGH_PIXELS / pixels))
    file.draft(None, (math.ceil(scale * file.width), math.ceil(scale * file.height)))
    ImageOps.exif_transpose(file, in_place=True)
    return _opaque(file).reduce(max(1, math.isqrt(file.width * file.height // _PLENTY_OF_PIXELS)))


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode in _WIDE_GREYS:
        greys = image.convert("F")
        scale = 255 / (max(greys.getextrema()) or 1)  # type: ignore[operator]
        return greys.point(lambda grey: grey * scale).convert("L")
    if not image.has_transparency_data:
        mode = "L" if image.mode in ("1", "L") else "RGB"
        return image if image.mode == mode else image.convert(mode)
    image = image.convert("RGBA")
    # Pale letters on nothing were made for a dark page.
    shown = image.convert("L").histogram(image.getchannel("A"))
    is_pale = sum(shown[:128]) < sum(shown) / 1000
    page = Image.new("RGB", image.size, "black" if is_pale else "white")
    page.paste(image, mask=image)
    return page
