"""Checking one text or file."""

import logging
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.errors import Cancelled, ModelError, UnreadableError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.judging import judge
from readlevel_gui.grading.measurements import Measurements, measure
from readlevel_gui.grading.methods import QUICK_METHODS
from readlevel_gui.grading.profile import Profile, ProfileModel
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Status, Verdict
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.reading.source import Scope, Source
from readlevel_gui.reading.suffixes import DRAWN
from readlevel_gui.workflows.discovery import status_of_refusal
from readlevel_gui.workflows.opening import read_remembered
from readlevel_gui.workflows.profiles.old_labels import key_of_label

log = logging.getLogger(__name__)

OWN_FAULT = "ReadLevel met a fault of its own here"


class Analysis(NamedTuple):
    """What a file gave. Without `found`, `problem` says why; with it, what was not read."""

    found: Measurements | None
    problem: str | None = None


def check_text(
    text: str | Source, models: Models, criteria: Criteria, progress: Progress = unwatched
) -> Verdict:
    """The whole way from a text to its verdict. A file takes it in two halves, round the cache."""
    source = Source.of(text)
    try:
        document = source.parsed(models.parser, stage(progress, 0, 0.4))  # Of the passage alone.
    except UnreadableError as error:
        return Verdict(Status.ERROR, str(error))
    found = measure(source, document, models, [criteria.method], stage(progress, 0.4, 1))
    return verdict_on(Analysis(found, source.read.warning), models, criteria)


def analyse_file(
    content: bytes,
    suffix: str,
    models: Models,
    progress: Progress = unwatched,
    methods: Collection[str] = QUICK_METHODS,
    scope: Scope | None = None,
    cache: Path | None = None,
) -> Analysis:
    """Whatever is wrong with one file becomes its `problem`, so that it stops no other."""
    scope = scope or Scope()
    reading = 0.7 if suffix.lower() in DRAWN else 0
    try:
        read = read_remembered(cache, content, suffix, stage(progress, 0, reading), scope.pages)
        source, progress = Source(read, scope), stage(progress, reading, 1)
        document = source.parsed(models.parser, stage(progress, 0, 0.4))
        found = measure(source, document, models, methods, stage(progress, 0.4, 1))
        return Analysis(found, source.read.warning)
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
        return Verdict(status_of_refusal(problem), problem)
    if criteria.profile and found.is_file_as_read:
        found = replace(found, label_key=key_of_label(found, criteria.profile))
    verdict = judge(found, models, criteria, _fitted(criteria.profile, models))
    if problem is None:
        return verdict
    return replace(
        verdict,
        status=Status.CAUTION if verdict.status is Status.OK else verdict.status,
        message=f"{problem} {verdict.message or ''}".strip(),
    )


@lru_cache(maxsize=8)
def _fitted(profile: Profile | None, models: Models) -> ProfileModel | None:
    """None where there is nothing to learn from, so that the standard grades stand."""
    if not (profile and profile.used):
        return None
    from readlevel_gui.training.fitted_profile import FittedProfile  # It loads scikit-learn.

    return FittedProfile(profile, models)
