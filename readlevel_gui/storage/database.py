"""What the SQLite files in the teacher's data folder have in common."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

# For each version of a format, the statements that lead to it from the one before.
Schema = Sequence[Sequence[str]]

_LOCK_SECONDS = 30
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class NewerFormat(Exception):
    """A later release wrote the file, which is left as it is."""


@contextmanager
def transaction(path: Path, schema: Schema, to_change: bool) -> Iterator[sqlite3.Connection]:
    """All of it is stored, or none. Only a change makes the file; until then its tables are new."""
    if to_change:
        path.parent.mkdir(parents=True, exist_ok=True)
    place = path if to_change or (path.exists() and path.stat().st_size > 0) else ":memory:"
    with closing(sqlite3.connect(place, timeout=_LOCK_SECONDS, isolation_level=None)) as database:
        database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
        is_old = 0 < _version(database) < len(schema)
        if is_old and not to_change:  # Reading migrates a copy, so a read-only file still opens.
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                database.backup(copy)
                prepare(copy, schema)
                yield copy
            return
        # SQLite does not wait for a lock that a transaction asks for after it has read.
        database.execute("BEGIN IMMEDIATE" if to_change else "BEGIN")
        prepare(database, schema)
        yield database
        database.execute("COMMIT")


def prepare(database: sqlite3.Connection, schema: Schema) -> None:
    stored = _version(database)
    if stored > len(schema):
        raise NewerFormat("A newer ReadLevel wrote it")
    for version, statements in enumerate(schema[stored:], stored + 1):
        for statement in (*statements, f"PRAGMA user_version = {version}"):
            database.execute(statement)


def _version(database: sqlite3.Connection) -> int:
    return database.execute("PRAGMA user_version").fetchone()[0]


def is_damaged(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED


def cause_of(error: Exception, path: Path) -> str:
    if is_damaged(error):
        return f"{path} is damaged. Restore it from a backup, or move it to start afresh."
    return f"{getattr(error, 'strerror', None) or error}. {path} is as it was."
