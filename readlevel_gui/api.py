"""The public Python API. It stays the same across releases; nothing else in the package does."""

import os
from functools import cache
from threading import Lock
from typing import Any

from readlevel_gui.model.criteria import Criteria
from readlevel_gui.model.levels import GRADES
from readlevel_gui.model.methods import METHODS, STANDARD
from readlevel_gui.workflows.reports.records import as_record
from readlevel_gui.workflows.workbench import Workbench

__all__ = ["check_file", "check_text"]

_one_at_a_time = Lock()


def check_text(text: str, *, target: int | None = None, model: str = STANDARD) -> dict[str, Any]:
    """The object that `readlevel check - --format json` prints for `text`."""
    criteria = _criteria(target, model)
    with _one_at_a_time:
        return as_record("-", _workbench().check_text(text, criteria))


def check_file(
    path: str | os.PathLike[str], *, target: int | None = None, model: str = STANDARD
) -> dict[str, Any]:
    """The same for one file. One that cannot be read has the status "error"."""
    criteria = _criteria(target, model)
    with _one_at_a_time:
        checked = _workbench().check_file(os.fspath(path), criteria)
    return as_record(checked.path, checked.verdict)


def _criteria(target: int | None, model: str) -> Criteria:
    if target is not None and target not in GRADES:
        raise ValueError(f"target must be from 0 (kindergarten) to 13 (college), not {target!r}.")
    if model not in METHODS:
        raise ValueError(f"model must be one of {', '.join(METHODS)}, not {model!r}.")
    return Criteria(model, target)


@cache
def _workbench() -> Workbench:
    return Workbench(cache=None)
