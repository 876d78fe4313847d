"""The largest inputs that are read. Past these comes a quick refusal."""

import re
from itertools import islice

from readlevel_gui.errors import UnreadableError

MOST_FILE_BYTES = 100_000_000
MOST_UNPACKED_BYTES = 500_000_000
MOST_WORDS = 500_000
MOST_CHARACTERS = 5_000_000
MOST_NESTING = 1000
MOST_MARKDOWN_BLOCKS = 200_000
MOST_WORD_FILES = 60  # In one, which may hold others.
MOST_PIXELS = 100_000_000


def refuse_large_file(size: int) -> None:
    if size > MOST_FILE_BYTES:
        limit = MOST_FILE_BYTES // 1_000_000
        raise UnreadableError(f"This file is over the limit of {limit} MB. Check it in parts.")


def refuse_large_picture(pixels: int) -> None:
    if pixels > MOST_PIXELS:
        raise UnreadableError(
            f"This picture is over the limit of {MOST_PIXELS // 1_000_000} megapixels. "
            "Save a smaller copy."
        )


def refuse_deep_nesting(depth: int) -> None:
    if depth > MOST_NESTING:
        raise UnreadableError(
            f"This file's parts are nested over the limit of {MOST_NESTING:,} deep. "
            "Copy its text and paste it instead."
        )


def refuse_long_text(text: str) -> None:
    refuse_many_characters(len(text))
    if any(islice(re.finditer(r"[^\s,;.]+", text), MOST_WORDS, None)):
        raise _too_long(f"{MOST_WORDS:,} words")


def refuse_many_characters(count: int) -> None:
    if count > MOST_CHARACTERS:
        raise _too_long(f"{MOST_WORDS:,} words or {MOST_CHARACTERS:,} characters")


def _too_long(limit: str) -> UnreadableError:
    return UnreadableError(f"This text is over the limit of {limit}. Check it a part at a time.")
