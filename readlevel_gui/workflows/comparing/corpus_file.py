"""Reading a corpus file: JSON Lines, plain or gzipped, with a text and its level on each line."""

import gzip
import json
import re
import unicodedata
import zlib
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from bs4 import UnicodeDammit

from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.levels import GRADES, Scale

MOST_BYTES, MOST_ROWS = 50_000_000, 20_000
_SHAPE = 'Each line must be a JSON object with a "text", and a "level" or a "grade_low".'
_LINE_END = re.compile(r"\r\n?|\n")
_GRADE = f"a whole number from {GRADES[0]} to {GRADES[-1]}, without quotes"
_WANTED = {
    "level": "a name or a whole number",
    "grade_low": _GRADE,
    "grade_high": _GRADE,
    "group": "a name or a whole number",
    "fold": "a whole number, without quotes",
    "ratings": "a list of whole numbers",
}
_KINDS: dict[str, tuple[type, ...]] = {
    "level": (str, int),
    "grade_low": (int,),
    "grade_high": (int,),
    "group": (str, int),
    "fold": (int,),
    "ratings": (list,),
}


class Row(NamedTuple):
    text: str
    level: str | None
    group: str | None  # Its story or book.
    fold: int | None
    ratings: tuple[int, ...]  # Each person's level.


def read_corpus_file(path: Path) -> list[Row]:
    """Grades come before a level's name. Bands that start at one grade are one level, as are
    names that differ only in case."""
    lines = _LINE_END.split(_read(path), MOST_ROWS + 1)
    if len(lines) > MOST_ROWS + 1:
        raise UnreadableError(f"{path.name} has over {MOST_ROWS:,} lines, which is the limit.")
    objects = [_parse(line, path, n) for n, line in enumerate(lines, 1) if line.strip()]
    bands = Counter((o["grade_low"], o.get("grade_high")) for o in objects if "grade_low" in o)
    names = {low: _band_name(low, high) for (low, high), _ in reversed(bands.most_common())}
    spellings: dict[str, str] = {}

    def level_of(found: dict[str, Any]) -> str | None:
        name = names.get(found.get("grade_low")) if names else _as_name(found.get("level"))
        return name and spellings.setdefault(name.casefold(), name)

    return [
        Row(
            found["text"],
            level_of(found),
            _as_name(found.get("group")),
            found.get("fold"),
            tuple(found.get("ratings", ())),
        )
        for found in objects
    ]


def _read(path: Path) -> str:
    try:
        with (gzip.open if path.suffix.lower() == ".gz" else open)(path, "rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or "It is not a whole gzip file"
        raise UnreadableError(f"{path.name} could not be read. {reason}.") from error
    if len(content) > MOST_BYTES:
        raise UnreadableError(f"{path.name} holds over {MOST_BYTES // 10**6} MB, the limit.")
    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def _parse(line: str, path: Path, number: int) -> dict[str, Any]:
    where = f"Line {number:,} of {path.name}"
    try:
        found = json.loads(line, parse_float=_whole_if_it_is, parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict) or not isinstance(found.get("text"), str):
        raise UnreadableError(f"{where} is not a line of a corpus. {_SHAPE}")
    found = {key: value for key, value in found.items() if value is not None}
    wrong = [key for key in _KINDS if key in found and not isinstance(found[key], _KINDS[key])]
    wrong += (key for key in ("grade_low", "grade_high") if found.get(key, 0) not in GRADES)
    if wrong or not all(isinstance(rating, int) for rating in found.get("ratings", ())):
        key = min(wrong, default="ratings")
        raise UnreadableError(f'{where} has a "{key}" that is not valid. Give {_WANTED[key]}.')
    return found


def _whole_if_it_is(typed: str) -> float:
    """pandas writes 3 as 3.0, and a gap as NaN, in a column that has gaps."""
    number = float(typed)
    return int(number) if number.is_integer() else number


def _band_name(low: int, high: int | None) -> str:
    scale = Scale.US_GRADES
    return scale.label(low) if high in (low, None) else f"Grades {scale.span(low, high or low)}"


def _as_name(value: object) -> str | None:
    if value is None:
        return None
    name = unicodedata.normalize("NFC", str(value).encode(errors="replace").decode())
    return " ".join(name.split()) or None
