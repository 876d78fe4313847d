"""Small pictures of print, since recognising costs by the line."""

import io

from PIL import Image, ImageDraw, ImageFont

OTTERS = "Otters swim in the river."


def printed(*placed, size=(300, 70), mode="L", paper="white", ink="black"):
    picture = Image.new(mode, size, paper)
    for x, y, text in placed or [(15, 20, OTTERS)]:
        ImageDraw.Draw(picture).text((x, y), text, ink, ImageFont.load_default(22))
    return picture


def saved(*pages, kind="PNG", **options):
    more = {"save_all": True, "append_images": pages[1:]} if len(pages) > 1 else {}
    pages[0].save(file := io.BytesIO(), kind, **more, **options)
    return file.getvalue()
