"""The profiles on this computer. Each change is one transaction, so none is ever half made."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.profile import MOST_LABELS, Example, Label, Profile
from readlevel_gui.locations import user_folder
from readlevel_gui.storage.database import NewerFormat, cause_of, transaction
from readlevel_gui.text.spans import Span

STANDARD_PROFILE = "Standard"
LONGEST_NAME = 60

_BY_HAND = 0  # In place of a training's number. A correction outlives every training.
_VERSION_1 = (
    "CREATE TABLE profiles (name TEXT PRIMARY KEY COLLATE NOCASE)",
    """CREATE TABLE trainings (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        profile TEXT COLLATE NOCASE REFERENCES profiles ON DELETE CASCADE ON UPDATE CASCADE,
        names TEXT, eagerness REAL
    )""",
    """CREATE TABLE labels (
        number INTEGER PRIMARY KEY AUTOINCREMENT,
        profile TEXT COLLATE NOCASE REFERENCES profiles ON DELETE CASCADE ON UPDATE CASCADE,
        training INTEGER, key TEXT, level TEXT, story TEXT, title TEXT,
        example TEXT, release TEXT, text TEXT,
        UNIQUE (profile, key, training) ON CONFLICT REPLACE
    )""",
)
# What was left out of each text. It is null for a label from before passages were found.
_VERSION_2 = ("ALTER TABLE labels ADD COLUMN left_out TEXT",)
_SCHEMA = (_VERSION_1, _VERSION_2)
FORMAT_VERSION = len(_SCHEMA)
_LATEST = "SELECT number, names, eagerness FROM trainings WHERE profile = ? ORDER BY number DESC"

Texts = Mapping[str, str]  # By label's key.


class ProfileError(ReadLevelError):
    """A profile could not be read or changed. What was stored is untouched."""


def profiles_path() -> Path:
    return user_folder() / "profiles.sqlite"


def tidy_name(name: str) -> str:
    return " ".join(_storable(name).split())[:LONGEST_NAME].strip()


class ProfileStore:
    """It holds no connection, so any thread may use it, beside any other window."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def names(self) -> list[str]:
        with self._open() as database:
            return [name for (name,) in database.execute("SELECT name FROM profiles ORDER BY 1")]

    def find(self, name: str) -> str | None:
        """The stored spelling of a name."""
        wanted = tidy_name(name).casefold()
        return next((stored for stored in self.names() if stored.casefold() == wanted), None)

    def free_name(self, wanted: str) -> str:
        taken = {name.casefold() for name in (*self.names(), STANDARD_PROFILE)}
        start = tidy_name(wanted)[: LONGEST_NAME - 5].strip() or "Profile"
        names = (start, *(f"{start} {number}" for number in range(2, len(taken) + 2)))
        return next(name for name in names if name.casefold() not in taken)

    def load(self, name: str) -> Profile:
        with self._open() as database:
            return _load(database, name)

    def texts(self, name: str) -> Texts:
        query = "SELECT key, text FROM labels WHERE profile = ? AND text > ''"
        with self._open() as database:
            return dict(database.execute(query, (name,)))

    def stored_text(self, name: str, key: str) -> tuple[str, tuple[Span, ...] | None]:
        """With what was left out of it. It is empty for a label that was imported without it."""
        query = """SELECT text, left_out FROM labels WHERE profile = ? AND key = ? AND text > ''
            ORDER BY number DESC"""
        with self._open() as database:
            text, left_out = database.execute(query, (name, key)).fetchone() or ("", None)
            return text, _spans(left_out)

    def examples_not_from(self, name: str, release: str) -> dict[str, Example]:
        query = "SELECT key, example FROM labels WHERE profile = ? AND release != ?"
        with self._open() as database:
            return {key: _example(row) for key, row in database.execute(query, (name, release))}

    def can_undo(self, name: str) -> bool:
        with self._open() as database:
            return database.execute(_LATEST, (name,)).fetchone() is not None

    def add_training(self, profile: Profile, texts: Texts, release: str) -> Profile:
        """Its labels take the place of the last training's, which stay for an undo."""
        name = _allowed(profile.name)
        with self._open(to_change=True) as database:
            database.execute("INSERT OR IGNORE INTO profiles VALUES (?)", (name,))
            row = (name, json.dumps(profile.names), profile.eagerness)
            added = database.execute("INSERT INTO trainings VALUES (NULL, ?, ?, ?)", row)
            return _add(database, name, added.lastrowid or 0, profile.labels, texts, release)

    def undo_training(self, name: str) -> Profile | None:
        """None if nothing is left of the profile."""
        with self._open(to_change=True) as database:
            if latest := database.execute(_LATEST, (name,)).fetchone():
                database.execute("DELETE FROM labels WHERE training = ?", latest[:1])
                database.execute("DELETE FROM trainings WHERE number = ?", latest[:1])
            profile = _load(database, name)
            if profile.labels or database.execute(_LATEST, (name,)).fetchone():
                return profile
            database.execute("DELETE FROM profiles WHERE name = ?", (name,))
            return None

    def add_corrections(
        self, name: str, labels: Sequence[Label], texts: Texts, release: str
    ) -> Profile:
        with self._open(to_change=True) as database:
            database.execute("INSERT OR IGNORE INTO profiles VALUES (?)", (_allowed(name),))
            before = _load(database, name)
            stories = {label.key: label.story for label in before.labels}
            corrections = (
                one._replace(
                    story=stories.get(one.key, one.story),
                    left_out=None if one.key in before.old_texts else one.left_out,
                )
                for one in labels
            )
            # An old label's text stays, since it is how its file is known.
            return _add(
                database, name, _BY_HAND, corrections, {**texts, **before.old_texts}, release
            )

    def change_labels(self, name: str, keys: Iterable[str], level: str) -> Profile:
        statement = f"""INSERT INTO labels
            SELECT NULL, profile, {_BY_HAND}, key, ?, story, title, example, release, text, left_out
            FROM labels WHERE profile = ? AND key = ? ORDER BY number DESC LIMIT 1"""
        return self._change(name, statement, [(level, name, key) for key in keys])

    def delete_labels(self, name: str, keys: Iterable[str]) -> Profile:
        """From earlier trainings too, so that no copy of a deleted text is kept."""
        statement = "DELETE FROM labels WHERE profile = ? AND key = ?"
        return self._change(name, statement, [(name, key) for key in keys])

    def set_examples(self, name: str, examples: Mapping[str, Example], release: str) -> Profile:
        statement = "UPDATE labels SET example = ?, release = ? WHERE profile = ? AND key = ?"
        rows = [(json.dumps(example), release, name, key) for key, example in examples.items()]
        return self._change(name, statement, rows)

    def rename(self, name: str, new_name: str) -> Profile:
        new_name = _allowed(new_name)
        if self.find(new_name) not in (None, name):
            raise ProfileError(f"There is already a profile called {new_name}.")
        statement = "UPDATE profiles SET name = ? WHERE name = ?"
        return self._change(new_name, statement, [(new_name, name)])

    def delete(self, name: str) -> None:
        with self._open(to_change=True) as database:
            database.execute("DELETE FROM profiles WHERE name = ?", (name,))

    def _change(self, name: str, statement: str, rows: Iterable[Sequence[str]]) -> Profile:
        with self._open(to_change=True) as database:
            database.executemany(statement, rows)
            return _load(database, name)

    @contextmanager
    def _open(self, to_change: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            with transaction(self._path, _SCHEMA, to_change) as database:
                yield database
        except NewerFormat:
            raise ProfileError(
                "Your profiles were saved by a newer ReadLevel. Update it to use them."
            ) from None
        except (OSError, sqlite3.Error, ValueError, TypeError) as error:
            done, cause = "saved" if to_change else "read", cause_of(error, self._path)
            raise ProfileError(f"Your profiles could not be {done}: {cause}") from error


def _load(database: sqlite3.Connection, name: str) -> Profile:
    stored = database.execute("SELECT name FROM profiles WHERE name = ?", (name,)).fetchone()
    if stored is None:
        raise ProfileError(f"There is no profile called {name}. It may have been deleted.")
    training, names, eagerness = database.execute(_LATEST, (name,)).fetchone() or (0, "[]", 0)
    levels = Profile(name, tuple(json.loads(names)))
    query = f"""SELECT key, level, example, story, title, training = {_BY_HAND}, left_out,
            CASE WHEN left_out IS NULL THEN text END
        FROM labels WHERE profile = ? AND training IN (?, {_BY_HAND}) ORDER BY number"""
    labels: dict[str, Label] = {}
    old_texts = {}
    for row in database.execute(query, (name, training)):
        key, level, example, story, title, by_hand, left_out, old_text = row
        if key not in labels or levels.band(level):  # Her last word on a text stands.
            spans = _spans(left_out)
            labels[key] = Label(key, level, _example(example), story, title, bool(by_hand), spans)
        if old_text:
            old_texts[key] = old_text
    return Profile(stored[0], levels.names, tuple(labels.values()), eagerness, old_texts)


def _add(
    database: sqlite3.Connection,
    name: str,
    training: int,
    labels: Iterable[Label],
    texts: Texts,
    release: str,
) -> Profile:
    for key, level, example, story, title, is_correction, left_out in labels:
        source, text = _BY_HAND if is_correction else training, _storable(texts.get(key, ""))
        row = (name, source, key, level, story, _storable(title), json.dumps(example), release)
        spans = None if left_out is None else json.dumps(left_out)
        database.execute(
            "INSERT INTO labels VALUES (NULL,?,?,?,?,?,?,?,?,?,?)", (*row, text, spans)
        )
    profile = _load(database, name)
    if len(profile.labels) > MOST_LABELS:
        raise ProfileError(f"A profile holds up to {MOST_LABELS:,} labels. Delete some first.")
    return profile


def _example(stored: str) -> Example:
    return Example(*json.loads(stored))


def _spans(stored: str | None) -> tuple[Span, ...] | None:
    return None if stored is None else tuple((start, end) for start, end in json.loads(stored))


def _allowed(name: str) -> str:
    if tidy_name(name).casefold() in ("", STANDARD_PROFILE.casefold()):
        raise ProfileError(f"Give the profile a name, other than {STANDARD_PROFILE}.")
    return tidy_name(name)


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()
