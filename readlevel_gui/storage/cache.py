"""Costly results, kept by a file's content. Losing the cache loses only time."""

import hashlib
import logging
import sqlite3
import zlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

from readlevel_gui import __version__
from readlevel_gui.locations import MODELS, PACKAGE, RESOURCES, user_folder
from readlevel_gui.storage.database import NewerFormat, is_damaged, prepare

log = logging.getLogger(__name__)

Kind = Literal["reading", "analysis", "topics"]

_VERSION_1 = (
    "PRAGMA journal_mode = WAL",
    """CREATE TABLE IF NOT EXISTS results (
        content TEXT, kind TEXT, made_by TEXT, result BLOB, PRIMARY KEY (content, kind)
    )""",
)
_SCHEMA = (_VERSION_1,)
FORMAT_VERSION = len(_SCHEMA)


def cache_path() -> Path:
    return user_folder() / "cache.sqlite"


def content_key(content: bytes, suffix: str) -> str:
    return hashlib.sha256(content).hexdigest() + suffix.lower()


def clear_cache(path: Path) -> None:
    for ending in ("", "-wal", "-shm"):
        Path(f"{path}{ending}").unlink(missing_ok=True)


class Cache:
    """For one thread. With no path, or one that cannot be written, it keeps nothing."""

    def __init__(self, path: Path | None, models: Path = MODELS) -> None:
        self.path = path
        self._path, self._models = path, models
        self._database: sqlite3.Connection | None = None
        self._was_rebuilt = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._close()

    def get(self, kind: Kind, key: str) -> bytes | None:
        query = "SELECT result FROM results WHERE content = ? AND kind = ? AND made_by = ?"
        row = self._run(query, key, kind, self._made_by)
        try:
            return zlib.decompress(row[0]) if row else None
        except (zlib.error, TypeError):  # SQLite does not notice damage inside a value.
            return None

    def put(self, kind: Kind, key: str, result: bytes) -> None:
        row = (key, kind, self._made_by, zlib.compress(result, 1))
        self._run("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", *row)

    @cached_property
    def _made_by(self) -> str:
        """Changes with any reader, word list or model, so that no version is raised by hand."""
        sources = [self._models / "manifest.json", *PACKAGE.rglob("*.py")]
        sources += (*RESOURCES.glob("words/*"), *RESOURCES.glob("dictionaries/*"))
        digest = hashlib.sha256(__version__.encode())
        for source in sorted(filter(Path.is_file, sources)):
            digest.update(source.read_bytes())
        return digest.hexdigest()[:16]

    def _run(self, statement: str, *values: str | bytes) -> Any:
        if self._path is None:
            return None
        try:
            if self._database is None:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._database = sqlite3.connect(self._path, isolation_level=None)
                self._database.execute("PRAGMA synchronous = NORMAL")
                prepare(self._database, _SCHEMA)
            return self._database.execute(statement, values).fetchone()
        except (OSError, sqlite3.Error, NewerFormat) as error:
            log.warning("The cache could not be used: %s", error)
            self._close()
            if is_damaged(error) and not self._was_rebuilt:
                self._was_rebuilt = True
                with suppress(OSError):
                    clear_cache(self._path)
            else:
                self._path = None
            return None

    def _close(self) -> None:
        if self._database is not None:
            self._database.close()
            self._database = None
