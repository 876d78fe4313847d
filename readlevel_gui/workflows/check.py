"""Checking one text or file."""

import logging
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from readlevel_gui.errors import Cancelled, ModelError, UnreadableError
from readlevel_gui.model.criteria import Criteria
from readlevel_gui.model.measurements import Measurements, measure
from readlevel_gui.model.methods import QUICK_METHODS
from readlevel_gui.model.shipped import Models
from readlevel_gui.model.verdict import Status, Verdict
from readlevel_gui.model.vocabulary.teaching import judge_for_class
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.text.readers import read_content

log = logging.getLogger(__name__)

OWN_FAULT = "ReadLevel met a fault of its own here"


class Analysis(NamedTuple):
    """What a file gave. Without `found`, `problem` says why; with it, what was not read."""

    found: Measurements | None
    problem: str | None = None


def check_text(
    text: str, models: Models, criteria: Criteria, progress: Progress = unwatched
) -> Verdict:
    try:
        analysis = Analysis(measure(text, models, [criteria.method], progress))
    except UnreadableError as error:
        analysis = Analysis(None, str(error))
    return verdict_on(analysis, models, criteria)


def analyse_file(
    content: bytes,
    suffix: str,
    models: Models,
    progress: Progress = unwatched,
    methods: Collection[str] = QUICK_METHODS,
) -> Analysis:
    """Whatever is wrong with one file becomes its `problem`, so that it stops no other."""
    try:
        text, warning = read_content(content, suffix)
        return Analysis(measure(text, models, methods, progress), warning)
    except UnreadableError as error:
        return Analysis(None, str(error))
    except (Cancelled, ModelError):
        raise
    except Exception as error:
        log.exception("A %s file could not be checked", suffix)
        return Analysis(None, f"{OWN_FAULT} ({type(error).__name__}).")


def verdict_on(analysis: Analysis, models: Models, criteria: Criteria) -> Verdict:
    found, problem = analysis
    if found is None:
        return Verdict(Status.ERROR, problem)
    verdict = judge_for_class(found, models, criteria)
    if problem is None:
        return verdict
    return replace(
        verdict,
        status=Status.CAUTION if verdict.status is Status.OK else verdict.status,
        message=f"{problem} {verdict.message or ''}".strip(),
    )
