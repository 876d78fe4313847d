"""A profile as one `.readlevel` file: a zip of JSON and an array, safe to open from a stranger."""

import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tokenize import TokenError
from typing import Any, TypeVar

import numpy as np

from readlevel_gui.grading.profile import MOST_LABELS, MOST_LEVELS, Example, Label, Profile
from readlevel_gui.storage.profiles import ProfileError, Texts, tidy_name
from readlevel_gui.storage.saving import saving
from readlevel_gui.text.spans import Span

FORMAT_VERSION = 2  # Version 1 has no "left_out".
SUFFIX = ".readlevel"
MOST_BYTES = 100_000_000  # Packed, and unpacked.

_MANIFEST, _EXAMPLES = "profile.json", "examples.npy"
_MOST_MANIFEST_BYTES, _MOST_FEATURES, _LARGEST_VALUE = 20_000_000, 500, 1e6
_LONGEST_LEVEL = 255
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(LookupError, TypeError, ValueError, ArithmeticError, SyntaxError, TokenError, MemoryError),
)
Value = TypeVar("Value")


def means_a_file(given: str) -> bool:
    """As against a stored profile's name."""
    return os.path.isfile(given) or given.lower().endswith(SUFFIX)


def write_profile(path: Path, profile: Profile, texts: Texts | None = None) -> None:
    """Without `texts`, the titles stay out too, since a file's name may be a student's."""
    labels = profile.used
    features = sorted({name for label in labels for name in label.example.features})
    stories = {story: n for n, story in enumerate(dict.fromkeys(one.story for one in labels))}
    manifest = {
        "format_version": FORMAT_VERSION,
        "name": profile.name,
        "levels": profile.names,
        "eagerness": profile.eagerness,
        "features": features,
        "labels": [
            {
                "key": label.key,
                "level": label.level,
                "story": stories[label.story],
                "is_correction": label.is_correction,
                "title": "" if texts is None else label.title,
                "left_out": label.left_out if texts else (),
            }
            for label in labels
        ],
    }
    rows = [
        [grade, difficulty, *(values.get(name, np.nan) for name in features)]
        for grade, difficulty, values in (label.example for label in labels)
    ]
    np.save(array := io.BytesIO(), np.reshape(rows, (-1, 2 + len(features))), allow_pickle=False)
    members = {_MANIFEST: json.dumps(manifest, indent=1).encode(), _EXAMPLES: array.getvalue()}
    for number, label in enumerate(labels):
        if texts and label.key in texts:
            members[_text_member(number)] = texts[label.key].encode(errors="replace")
    if (
        sum(map(len, members.values())) > MOST_BYTES
        or len(members[_MANIFEST]) > _MOST_MANIFEST_BYTES
    ):
        raise ProfileError(f"{_too_large(path)} Export it without its texts.")
    with saving(path) as file, zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def read_profile(path: Path) -> tuple[Profile, Texts]:
    with _opened(path) as archive:
        _require(archive.getinfo(_MANIFEST).file_size <= _MOST_MANIFEST_BYTES)
        manifest = json.loads(archive.read(_MANIFEST))
        if _a(int, manifest["format_version"]) > FORMAT_VERSION:
            raise ProfileError(f"{path.name} was made by a newer ReadLevel. Update it to use this.")
        rows = np.load(io.BytesIO(archive.read(_EXAMPLES)), allow_pickle=False)
        profile, members = _profile(manifest, rows), set(archive.namelist())
        texts = {
            label.key: archive.read(_text_member(number)).decode()
            for number, label in enumerate(profile.labels)
            if _text_member(number) in members
        }
        old = (label.key for label in profile.labels if label.left_out is None)
        return replace(profile, old_texts={key: texts[key] for key in old if key in texts}), texts


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        if not path.is_file():
            raise ProfileError(f"There is no file called {path.name}. It may have been moved.")
        if path.stat().st_size > MOST_BYTES:
            raise ProfileError(_too_large(path))
        with zipfile.ZipFile(path) as archive:
            members = archive.infolist()
            # zipfile stops inflating at a member's stated size, so a false one gains nothing.
            if sum(member.file_size for member in members) > MOST_BYTES:
                raise ProfileError(_too_large(path))
            _require(all(member.compress_type <= zipfile.ZIP_DEFLATED for member in members))
            yield archive
    except PermissionError as error:
        raise ProfileError(f"{path.name} could not be opened: {error.strerror}.") from error
    except _DAMAGE as error:
        raise ProfileError(
            f"{path.name} is damaged, or is not a ReadLevel profile. Ask for a new copy."
        ) from error


def _profile(manifest: Any, rows: Any) -> Profile:
    names = tuple(map(_level, _a(list, manifest["levels"])))
    features, entries = [_a(str, name) for name in manifest["features"]], manifest["labels"]
    _require(len(set(names)) == len(names) <= MOST_LEVELS and len(names) != 1)
    _require(len(entries) <= MOST_LABELS and len(features) <= _MOST_FEATURES)
    _require(
        _a(np.ndarray, rows).dtype == float and rows.shape == (len(entries), 2 + len(features))
    )
    _require(not np.isnan(rows[:, :2]).any() and not (np.abs(rows) > _LARGEST_VALUE).any())
    eagerness = float(manifest["eagerness"])
    _require(abs(eagerness) < _LARGEST_VALUE)
    labels = tuple(
        Label(
            _a(str, entry["key"]),
            _level(entry["level"]),
            Example(grade, difficulty, _present(features, values)),
            str(_a(int, entry["story"])),
            _a(str, entry["title"]),
            _a(bool, entry["is_correction"]),
            _spans(entry.get("left_out")),
        )
        for entry, (grade, difficulty, *values) in zip(entries, rows.tolist(), strict=True)
    )
    profile = Profile(tidy_name(_a(str, manifest["name"])), names, labels, eagerness)
    _require(len(profile.bands) == len(labels) and all(key.isalnum() for key in profile.bands))
    return profile


def _present(names: list[str], values: list[float]) -> dict[str, float]:
    return {name: value for name, value in zip(names, values, strict=True) if not np.isnan(value)}


def _spans(listed: Any) -> tuple[Span, ...] | None:
    if listed is None:
        return None
    spans = tuple((_a(int, start), _a(int, end)) for start, end in listed)
    ends = [end for span in spans for end in span]
    _require(ends == sorted(ends) and min(ends, default=0) >= 0)
    return spans


def _level(name: Any) -> str:
    _require(0 < len(_a(str, name).encode()) <= 4 * _LONGEST_LEVEL)
    return name


def _a(kind: type[Value], value: Any) -> Value:
    _require(isinstance(value, kind))
    return value


def _require(condition: object) -> None:
    if not condition:
        raise ValueError("A part of the profile is impossible.")


def _text_member(number: int) -> str:
    return f"texts/{number}.txt"


def _too_large(path: Path) -> str:
    return f"{path.name} is over the limit of {MOST_BYTES // 1_000_000} MB for a profile."
