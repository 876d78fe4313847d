"""A teacher's reading groups, the words that each has learnt, and her own definitions."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from readlevel_gui.errors import ReadLevelError, SaveError
from readlevel_gui.locations import user_folder

FORMAT_VERSION = 1
NO_GROUP = ""  # The name under which words are taught while no group is chosen.

_SCHEMA = (
    "CREATE TABLE groups (name TEXT PRIMARY KEY, reader REAL)",
    """CREATE TABLE taught (
        group_name TEXT REFERENCES groups ON UPDATE CASCADE ON DELETE CASCADE,
        word TEXT,
        PRIMARY KEY (group_name, word)
    )""",
    "CREATE TABLE added (word TEXT PRIMARY KEY)",
    "CREATE TABLE definitions (word TEXT PRIMARY KEY, definition TEXT)",
    "CREATE TABLE preferences (name TEXT PRIMARY KEY, value TEXT)",
    "INSERT INTO groups VALUES ('', NULL)",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


@dataclass(frozen=True)
class Group:
    reader: float | None = None  # A grade, even under named levels, so that any profile can use it.
    taught: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Contents:
    groups: Mapping[str, Group] = field(default_factory=lambda: {NO_GROUP: Group()})
    added: frozenset[str] = frozenset()
    definitions: Mapping[str, str] = field(default_factory=dict)
    preferences: Mapping[str, str] = field(default_factory=dict)

    def group_called(self, typed: str) -> str | None:
        return next((name for name in self.groups if name.casefold() == typed.casefold()), None)


class Wordbook:
    """Each change is one small transaction, so that two windows do not undo each other's."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or user_folder() / "words.sqlite"

    def read(self) -> Contents:
        try:
            if not self.path.exists():
                return Contents()
            with self._open("BEGIN") as database:
                return _contents(database) if self._version(database) else Contents()
        except (OSError, sqlite3.Error) as error:
            raise ReadLevelError(f"Your words could not be read. {self._why(error)}") from error

    def set_group(self, name: str, reader: float | None) -> None:
        with self._changing() as database:
            database.execute(
                "INSERT INTO groups VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET reader = ?2",
                (name, reader),
            )

    def rename_group(self, name: str, new_name: str) -> None:
        with self._changing() as database:
            database.execute("UPDATE groups SET name = ? WHERE name = ?", (new_name, name))

    def delete_group(self, name: str) -> None:
        with self._changing() as database:
            database.execute("DELETE FROM groups WHERE name = ? AND name != ''", (name,))

    def change_taught(self, group: str, learnt: Iterable[str], forgotten: Iterable[str]) -> None:
        with self._changing() as database:
            # Another window may have deleted the group.
            database.execute("INSERT OR IGNORE INTO groups VALUES (?, NULL)", (group,))
            for statement, words in (
                ("DELETE FROM taught WHERE group_name = ? AND word = ?", forgotten),
                ("INSERT OR IGNORE INTO taught VALUES (?, ?)", learnt),
            ):
                database.executemany(statement, ((group, word) for word in words))

    def change_added(self, added: Iterable[str], removed: Iterable[str]) -> None:
        with self._changing() as database:
            database.executemany("DELETE FROM added WHERE word = ?", zip(removed))
            database.executemany("INSERT OR IGNORE INTO added VALUES (?)", zip(added))

    def define(self, word: str, definition: str) -> None:
        """An empty definition brings the suggested one back."""
        with self._changing() as database:
            database.execute("DELETE FROM definitions WHERE word = ?", (word,))
            if definition:
                database.execute("INSERT INTO definitions VALUES (?, ?)", (word, definition))

    def prefer(self, preferences: Mapping[str, str]) -> None:
        with self._changing() as database:
            database.executemany("REPLACE INTO preferences VALUES (?, ?)", preferences.items())

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._open("BEGIN IMMEDIATE") as database:
                if not self._version(database):
                    for statement in _SCHEMA:
                        database.execute(statement)
                yield database
        except (OSError, sqlite3.Error) as error:
            raise SaveError(f"That change was not saved. {self._why(error)}") from error

    @contextmanager
    def _open(self, begin: str) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, isolation_level=None)) as database, database:
            database.execute("PRAGMA foreign_keys = ON")
            database.execute(begin)
            yield database

    def _version(self, database: sqlite3.Connection) -> int:
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT_VERSION:
            raise ReadLevelError(
                "Your words and groups were saved by a newer ReadLevel. Update it to use them."
            )
        return version

    def _why(self, error: OSError | sqlite3.Error) -> str:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGED:
            return f"{self.path} is damaged. Restore it from a backup, or move it to start afresh."
        return f"{self.path}: {getattr(error, 'strerror', None) or error}."


def _contents(database: sqlite3.Connection) -> Contents:
    def taught_to(group: str) -> frozenset[str]:
        rows = database.execute("SELECT word FROM taught WHERE group_name = ?", (group,))
        return frozenset(word for (word,) in rows)

    groups = database.execute("SELECT * FROM groups ORDER BY name COLLATE NOCASE").fetchall()
    return Contents(
        {name: Group(reader, taught_to(name)) for name, reader in groups},
        frozenset(word for (word,) in database.execute("SELECT word FROM added")),
        dict(database.execute("SELECT word, definition FROM definitions")),
        dict(database.execute("SELECT name, value FROM preferences")),
    )
