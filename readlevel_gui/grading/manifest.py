"""The record of how each shipped model was made, and of what its files should hold."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from readlevel_gui import __version__
from readlevel_gui.errors import ModelError

MANIFEST, MANIFEST_VERSION = "manifest.json", 1


def fingerprint(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def checked(folder: Path, part: str) -> Path:
    """The part's own folder. The native libraries may crash on a damaged file."""
    with _reading(f"{part} model"):
        for name, digest in _entry(folder, part)["files"].items():
            if fingerprint(folder / name) != digest:
                raise ValueError(f"{name} has changed.")
    return folder / part


def corpora_of(folder: Path, part: str) -> list[str]:
    with _reading(f"{part} model"):
        return list(_entry(folder, part)["data"])


def release_of(folder: Path) -> str:
    """Changes with the program's version, and with any model."""
    with _reading("list of models"):
        return f"{__version__} {fingerprint(folder / MANIFEST)[:16]}"


def _entry(folder: Path, part: str) -> Any:
    return json.loads((folder / MANIFEST).read_bytes())["parts"][part]


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise ModelError(f"The {what} is missing or damaged. Install ReadLevel again.") from error
