"""The files and the standard input that a command is given."""

import glob
import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from readlevel_gui.reading.blocks import FileText
from readlevel_gui.reading.files import read_content, read_file
from readlevel_gui.reading.source import Scope, Source
from readlevel_gui.text.limits import MOST_FILE_BYTES, refuse_large_file
from readlevel_gui.workflows.discovery import PassedOver

STANDARD_INPUT = "-"


def expand_wildcards(paths: Iterable[str]) -> list[str]:
    """Windows shells leave them to the program. A pattern that matches nothing stays."""
    return [match for path in paths for match in _matches(path) or [path]]


def _matches(path: str) -> list[str]:
    if os.path.lexists(path):
        return []
    in_order = sorted(glob.glob(path.replace("[", "[[]")))  # Only * and ? are wild on Windows.
    return [match for match in in_order if not Path(match).name.startswith("~$")]


def read_standard_input() -> FileText:
    content = sys.stdin.buffer.read(MOST_FILE_BYTES + 1)
    refuse_large_file(len(content))
    return read_content(content, ".txt")


def read_source(path: str, arguments: Namespace) -> Source:
    read = read_standard_input() if path == STANDARD_INPUT else read_file(Path(path))
    return Source(read, Scope(arguments.whole, arguments.pages))


def report_passed_over(passed_over: PassedOver) -> None:
    if line := passed_over.line():
        print(f"readlevel: {line}", file=sys.stderr)


def is_among(output: Path, inputs: Iterable[str | None]) -> bool:
    """Whether writing `output` would overwrite one of them, under any name."""
    for path in filter(None, inputs):
        with suppress(OSError):
            if output.samefile(path):
                return True
    return False
