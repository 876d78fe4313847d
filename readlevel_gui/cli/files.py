"""The files and the standard input that a command is given."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from readlevel_gui.reading.files import read_content
from readlevel_gui.reading.paragraphs import FileText
from readlevel_gui.text.limits import MOST_FILE_BYTES, refuse_large_file

STANDARD_INPUT = "-"


def read_standard_input() -> FileText:
    content = sys.stdin.buffer.read(MOST_FILE_BYTES + 1)
    refuse_large_file(len(content))
    return read_content(content, ".txt")


def is_among(output: Path, inputs: Iterable[str | None]) -> bool:
    """Whether writing `output` would overwrite one of them, under any name."""
    for path in filter(None, inputs):
        with suppress(OSError):
            if output.samefile(path):
                return True
    return False
