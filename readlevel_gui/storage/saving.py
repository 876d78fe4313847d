"""Writing a file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from readlevel_gui.errors import SaveError


@contextmanager
def saving(path: Path) -> Iterator[BinaryIO]:
    """What was at `path` stays there until the new file is complete."""
    try:
        if path.exists() and not path.is_file():  # A pipe or a device cannot be replaced.
            with path.open("wb") as stream:
                yield stream
        else:
            yield from _replacing(path.resolve())
    except OSError as error:
        raise SaveError(f"{path.name} could not be saved: {error.strerror or error}.") from error


def _replacing(path: Path) -> Iterator[BinaryIO]:
    unfinished = path.with_name(f".readlevel-{secrets.token_hex(4)}.part")
    try:
        with unfinished.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            path.open("ab").close()  # Renaming would get round a file's being read-only.
            shutil.copymode(path, unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
