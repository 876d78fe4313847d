"""The public Python API. It stays the same across releases; nothing else in the package does."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import Lock
from typing import Any

from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import GRADES
from readlevel_gui.grading.methods import METHODS, STANDARD
from readlevel_gui.reading.source import Source
from readlevel_gui.rewriting.writers.server import ServedModel
from readlevel_gui.storage.profiles import ProfileError
from readlevel_gui.workflows.profiles.choosing import criteria_for
from readlevel_gui.workflows.reports.records import as_record
from readlevel_gui.workflows.rewriting.report import comparison_record, simplified_record
from readlevel_gui.workflows.rewriting.task import Task
from readlevel_gui.workflows.workbench import Workbench

__all__ = ["check_file", "check_text", "compare_texts", "simplify_text"]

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


def compare_texts(original: str, rewrite: str) -> dict[str, Any]:
    """The object that `readlevel compare --format json` prints.

    A text that is over the limit of length raises `ValueError`.
    """
    with _one_at_a_time, _long_text_as_value_error():
        texts = Source.of(original), Source.of(rewrite)
        return comparison_record(_workbench().rewriting.compare(*texts, Criteria()))


def simplify_text(
    text: str,
    *,
    target: int | str,
    keep: Iterable[str] = (),
    server: str | None = None,
    server_model: str | None = None,
) -> dict[str, Any]:
    """The object that `readlevel simplify --format json` prints.

    `server` is the address of a model on this computer; without it, the built-in rules are used.
    If it fails, the status is "error". An argument that cannot be used raises `ValueError`.
    """
    model = ServedModel.named(server, server_model)
    if target is None:
        raise ValueError("target is needed, as the level to aim at.")
    pinned = (keep,) if isinstance(keep, str) else tuple(keep)
    with _one_at_a_time, _long_text_as_value_error():
        task = Task(Source.of(text), _criteria(target, STANDARD, None), pinned)
        return simplified_record(_workbench().rewriting.simplify(task, model))


@contextmanager
def _long_text_as_value_error() -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        raise ValueError(str(error)) from error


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
