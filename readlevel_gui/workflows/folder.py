"""Checking many files, from the cache where it can."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.methods import QUICK_METHODS, STANDARD
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.reading.files import load_file
from readlevel_gui.reading.source import Scope
from readlevel_gui.storage.cache import Cache, content_key
from readlevel_gui.workflows.check import OWN_FAULT, Analysis
from readlevel_gui.workflows.opening import CRASHED
from readlevel_gui.workflows.packing import pack, unpack
from readlevel_gui.workflows.workers import Done, Task, Workers


class AnalysedFile(NamedTuple):
    path: str
    key: str  # Of its content; empty if it could not be opened.
    analysis: Analysis


def analyse_files(
    paths: Sequence[str],
    models: Models,
    cache: Cache,
    jobs: int,
    progress: Progress = unwatched,
    method: str = STANDARD,
    scope: Scope | None = None,
) -> Generator[AnalysedFile]:
    """Each file once, as it finishes. What is finished is cached, so a cancelled run resumes."""
    done = 0
    workers = Workers(
        min(jobs, len(paths)), models, lambda share: progress((done + share) / len(paths))
    )
    try:
        for file in _analyse(paths, method, scope or Scope(), cache, workers):
            done += 1
            yield file
            progress(done / len(paths))
    finally:
        workers.stop()


def in_order(paths: Sequence[str], files: Iterator[AnalysedFile]) -> Iterator[AnalysedFile]:
    """`paths` must hold no path twice."""
    early: dict[str, AnalysedFile] = {}
    for path in paths:
        while path not in early:
            file = next(files)
            early[file.path] = file
        yield early.pop(path)


def _analyse(
    paths: Sequence[str], method: str, scope: Scope, cache: Cache, workers: Workers
) -> Iterator[AnalysedFile]:
    for path in paths:
        try:
            content = load_file(Path(path))
        except UnreadableError as error:
            yield AnalysedFile(path, "", Analysis(None, str(error)))
            continue
        key = content_key(content, Path(path).suffix) + (repr(scope) if scope != Scope() else "")
        packed = cache.get("analysis", key)
        cached = unpack(packed) if packed else None
        # A declined text has no sections, and is the same to every method.
        sections = cached.found.sections if cached and cached.found else ()
        if cached and (not sections or method in sections[0].features):
            yield AnalysedFile(path, key, cached)
            yield from _kept(workers.finished(), cache)
        else:
            methods = frozenset([method, *(sections[0].features if sections else QUICK_METHODS)])
            yield from _kept(
                workers.add(Task(path, key, content, methods, scope, cache.path)), cache
            )
    yield from _kept(workers.finished(leaving=0), cache)


def _kept(finished: Iterable[Done], cache: Cache) -> Iterator[AnalysedFile]:
    for task, analysis in finished:
        # A refusal is kept too, but a crash may have come from the computer, and not the file.
        if not (analysis.problem or "").startswith((CRASHED, OWN_FAULT)):
            cache.put("analysis", task.key, pack(*analysis))
        yield AnalysedFile(task.path, task.key, analysis)
