"""The public Python API. It stays the same across releases; nothing else in the package does."""

import os
from functools import cache
from threading import Lock
from typing import Any

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import GRADES
from readlevel_gui.grading.methods import METHODS, STANDARD
from readlevel_gui.storage.profiles import ProfileError
from readlevel_gui.workflows.profiles.choosing import criteria_for
from readlevel_gui.workflows.reports.records import as_record
from readlevel_gui.workflows.workbench import Workbench

__all__ = ["check_file", "check_text"]

_Path = str | os.PathLike[str]
_one_at_a_time = Lock()


def check_text(
    text: str,
    *,
    target: int | str | None = None,
    model: str = STANDARD,
    profile: _Path | None = None,
) -> dict[str, Any]:
    """The object that `readlevel check - --format json` prints for `text`.

    `target` is a grade, such as 4 or "K", or one of the profile's levels. `profile` is a
    `.readlevel` file, or a stored profile's name. An argument that cannot be used raises
    `ValueError`.
    """
    with _one_at_a_time:
        criteria = _criteria(target, model, profile)
        return as_record("-", _workbench().check_text(text, criteria), criteria.scale())


def check_file(
    path: _Path,
    *,
    target: int | str | None = None,
    model: str = STANDARD,
    profile: _Path | None = None,
) -> dict[str, Any]:
    """The same for one file. One that cannot be read has the status "error"."""
    with _one_at_a_time:
        criteria = _criteria(target, model, profile)
        checked = _workbench().check_file(os.fspath(path), criteria)
    return as_record(checked.path, checked.verdict, criteria.scale())


def _criteria(target: int | str | None, model: str, profile: _Path | None) -> Criteria:
    if target is not None and not isinstance(target, str):
        if target not in GRADES:
            raise ValueError(f"target must be from 0 (kindergarten) to 13 (college): {target!r}.")
        target = int(target)  # It may be 4.0, from a table.
    if model not in METHODS:
        raise ValueError(f"model must be one of {', '.join(METHODS)}, not {model!r}.")
    try:
        given = None if profile is None else os.fspath(profile)
        return criteria_for(model, target, given, _workbench())
    except ProfileError as error:
        raise ValueError(str(error)) from error


@cache
def _workbench() -> Workbench:
    return Workbench(cache=None)
