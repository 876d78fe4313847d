"""A teacher's reading groups, the words and phonics that each has learnt, and her meanings."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from readlevel_gui.errors import ReadLevelError, SaveError
from readlevel_gui.locations import user_folder
from readlevel_gui.storage.database import NewerFormat, cause_of, transaction
from readlevel_gui.vocabulary.phonics.spellings import Phonics

NO_GROUP = ""  # The name under which words are taught while no group is chosen.

_VERSION_1 = (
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
)
_VERSION_2 = (
    """CREATE TABLE phonics (
        group_name TEXT PRIMARY KEY REFERENCES groups ON UPDATE CASCADE ON DELETE CASCADE,
        spellings TEXT NOT NULL,  -- One on a line, as are the sight words.
        sight_words TEXT NOT NULL,
        programme TEXT NOT NULL
    )""",
)
_SCHEMA = (_VERSION_1, _VERSION_2)
FORMAT_VERSION = len(_SCHEMA)


@dataclass(frozen=True)
class Group:
    reader: float | None = None  # A grade, even under named levels, so that any profile can use it.
    taught: frozenset[str] = frozenset()
    phonics: Phonics = field(default_factory=Phonics)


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
        with self._open() as database:
            return _contents(database)

    def set_group(self, name: str, reader: float | None) -> None:
        with self._open(to_change=True) as database:
            database.execute(
                "INSERT INTO groups VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET reader = ?",
                (name, reader, reader),
            )

    def rename_group(self, name: str, new_name: str) -> None:
        with self._open(to_change=True) as database:
            database.execute("UPDATE groups SET name = ? WHERE name = ?", (new_name, name))

    def delete_group(self, name: str) -> None:
        with self._open(to_change=True) as database:
            database.execute("DELETE FROM groups WHERE name = ? AND name != ''", (name,))

    def change_taught(self, group: str, learnt: Iterable[str], forgotten: Iterable[str]) -> None:
        with self._open(to_change=True) as database:
            # Another window may have deleted the group.
            database.execute("INSERT OR IGNORE INTO groups VALUES (?, NULL)", (group,))
            for statement, words in (
                ("DELETE FROM taught WHERE group_name = ? AND word = ?", forgotten),
                ("INSERT OR IGNORE INTO taught VALUES (?, ?)", learnt),
            ):
                database.executemany(statement, ((group, word) for word in words))

    def set_phonics(self, group: str, phonics: Phonics) -> None:
        lists = ("\n".join(sorted(part)) for part in (phonics.spellings, phonics.sight_words))
        with self._open(to_change=True) as database:
            database.execute("INSERT OR IGNORE INTO groups VALUES (?, NULL)", (group,))
            database.execute(
                "REPLACE INTO phonics VALUES (?, ?, ?, ?)", (group, *lists, phonics.programme)
            )

    def change_added(self, added: Iterable[str], removed: Iterable[str]) -> None:
        with self._open(to_change=True) as database:
            database.executemany("DELETE FROM added WHERE word = ?", zip(removed))
            database.executemany("INSERT OR IGNORE INTO added VALUES (?)", zip(added))

    def define(self, word: str, definition: str) -> None:
        """An empty definition brings the suggested one back."""
        with self._open(to_change=True) as database:
            database.execute("DELETE FROM definitions WHERE word = ?", (word,))
            if definition:
                database.execute("INSERT INTO definitions VALUES (?, ?)", (word, definition))

    def prefer(self, preferences: Mapping[str, str]) -> None:
        with self._open(to_change=True) as database:
            database.executemany("REPLACE INTO preferences VALUES (?, ?)", preferences.items())

    @contextmanager
    def _open(self, to_change: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with transaction(self.path, _SCHEMA, to_change) as database:
                yield database
        except NewerFormat:
            raise ReadLevelError(
                "Your words and groups were saved by a newer ReadLevel. Update it to use them."
            ) from None
        except (OSError, sqlite3.Error, UnicodeError) as error:
            cause = cause_of(error, self.path)
            if to_change:
                raise SaveError(f"That change was not saved: {cause}") from error
            raise ReadLevelError(f"Your words could not be read: {cause}") from error


def _contents(database: sqlite3.Connection) -> Contents:
    def taught_to(group: str) -> frozenset[str]:
        rows = database.execute("SELECT word FROM taught WHERE group_name = ?", (group,))
        return frozenset(word for (word,) in rows)

    phonics = {
        name: Phonics(frozenset(spellings.splitlines()), frozenset(sight.splitlines()), programme)
        for name, spellings, sight, programme in database.execute("SELECT * FROM phonics")
    }
    groups = database.execute("SELECT * FROM groups ORDER BY name COLLATE NOCASE").fetchall()
    return Contents(
        {
            name: Group(reader, taught_to(name), phonics.get(name, Phonics()))
            for name, reader in groups
        },
        frozenset(word for (word,) in database.execute("SELECT word FROM added")),
        dict(database.execute("SELECT word, definition FROM definitions")),
        dict(database.execute("SELECT name, value FROM preferences")),
    )
