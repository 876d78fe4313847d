"""Unsaved work, kept in the teacher's data folder in case ReadLevel does not close properly."""

import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Self

from readlevel_gui.errors import SaveError, UnreadableError
from readlevel_gui.locations import user_folder
from readlevel_gui.storage.saving import saving

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Draft:
    text: str
    original: str
    name: str
    saved: datetime

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            stored = json.loads(path.read_bytes())
            if stored["format_version"] > FORMAT_VERSION:
                raise UnreadableError(f"It needs a newer ReadLevel, and is kept in {path}.")
            text, original, name = (stored[key] + "" for key in ("text", "original", "name"))
            return cls(text, original, name, datetime.fromisoformat(stored["saved"]))
        except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
            raise UnreadableError(f"Its file is damaged: {path}.") from error

    def save(self, path: Path) -> None:
        stored = {"format_version": FORMAT_VERSION} | asdict(self)
        with saving(path) as file:
            file.write(json.dumps(stored, default=datetime.isoformat).encode())


def new_draft_path() -> Path:
    """One that no other window has. The names sort by age."""
    try:
        _folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(f"{_folder()} could not be made: {error.strerror}.") from error
    return _folder() / f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}.json"


def draft_paths() -> list[Path]:
    """The newest first."""
    with suppress(OSError):
        return sorted(_folder().glob("*.json"), reverse=True)
    return []


def _folder() -> Path:
    return user_folder() / "drafts"
