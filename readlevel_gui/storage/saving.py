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
        _put_in_place(unfinished, path)
    finally:
        unfinished.unlink(missing_ok=True)


def _put_in_place(finished: Path, path: Path) -> None:
    try:
        if path.exists():
            path.open("ab").close()  # Renaming would get round a file's being read-only.
            shutil.copymode(path, finished)
        finished.replace(path)
    except PermissionError as error:  # Windows says only "Access denied", whatever the cause.
        cause = (
            "it may be open in another program, such as Word. Close it there, and try again"
            if os.access(path, os.W_OK)
            else "it is read-only. Save it under another name"
        )
        raise SaveError(f"{path.name} could not be saved: {cause}.") from error
