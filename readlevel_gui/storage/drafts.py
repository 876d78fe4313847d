"""A text with its original and its versions: in a file of hers, or as a draft of unsaved work."""

import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from readlevel_gui.errors import SaveError, UnreadableError
from readlevel_gui.grading.levels import GRADES
from readlevel_gui.locations import user_folder
from readlevel_gui.storage.saving import saving
from readlevel_gui.text.limits import refuse_large_file, refuse_long_text

FORMAT_VERSION = 2  # The first had no versions and no pinned words.
VERSIONS_SUFFIX = ".versions"
MOST_VERSIONS = 8  # As many as a handout prints together.


@dataclass(frozen=True)
class Version:
    name: str  # A reading group's, or a level's.
    grade: int | None  # Of its readers.
    text: str


@dataclass(frozen=True)
class Draft:
    text: str
    original: str
    name: str
    saved: datetime
    versions: tuple[Version, ...] = ()  # None, or at least two.
    current: int = 0  # Which of them is `text`.
    pinned: tuple[str, ...] = ()

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            refuse_large_file(path.stat().st_size)
            stored = json.loads(path.read_bytes())
            if stored["format_version"] > FORMAT_VERSION:
                raise UnreadableError(f"It needs a newer ReadLevel, and is kept in {path}.")
            text, original, name = (stored[key] + "" for key in ("text", "original", "name"))
            versions = tuple(map(_version, stored.get("versions", ())))
            current, names = stored.get("current", 0), {version.name for version in versions}
            is_current = type(current) is int and 0 <= current < max(1, len(versions))
            if not (is_current and len(versions) == len(names) <= MOST_VERSIONS):
                raise ValueError("its versions do not add up")
            pinned = tuple(word + "" for word in stored.get("pinned", ()))
            saved = datetime.fromisoformat(stored["saved"])
        except OSError as error:
            raise UnreadableError(f"{path} could not be opened: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise UnreadableError(f"Its file is damaged: {path}.") from error
        for each in (text, original, *(version.text for version in versions)):
            refuse_long_text(each)
        return cls(text, original, name, saved, versions, current, pinned)

    def encode(self) -> bytes:
        stored = {"format_version": FORMAT_VERSION} | asdict(self)
        return json.dumps(stored, default=datetime.isoformat).encode()

    def save(self, path: Path) -> None:
        with saving(path) as file:
            file.write(self.encode())


def _version(stored: dict[str, Any]) -> Version:
    grade = stored["grade"]
    return Version(
        stored["name"] + "", None if grade is None else GRADES.index(grade), stored["text"] + ""
    )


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
