"""Analysing files in other processes, which can be stopped at once and may crash alone."""

import gc
import multiprocessing
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from readlevel_gui.grading.shipped import Models
from readlevel_gui.logs import start_logging
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.reading.source import Scope
from readlevel_gui.workflows.check import Analysis, analyse_file
from readlevel_gui.workflows.opening import CRASHED

if TYPE_CHECKING:
    from joblib.externals.loky import ProcessPoolExecutor

MOST_WORKERS = 4  # By default. Each holds its own copy of the models.
_POLL_SECONDS = 0.1


class Task(NamedTuple):
    path: str
    key: str
    content: bytes
    methods: frozenset[str]
    scope: Scope | None = None
    cache: Path | None = None


Done = tuple[Task, Analysis]


def default_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(MOST_WORKERS, cores or 1)


class Workers:
    """joblib's `Parallel` cannot be cancelled from another thread, so this uses its executor."""

    def __init__(self, count: int, models: Models, progress: Progress) -> None:
        self._count, self._models, self._progress = count, models, progress
        self._pool: ProcessPoolExecutor | None = None
        self._running: dict[Future[Analysis], Task] = {}

    def add(self, task: Task) -> Iterator[Done]:
        """Start `task`, and yield what has finished. It waits while enough is queued."""
        if self._count == 1:
            yield task, _analyse(task, self._models, self._progress)
        else:
            self._running[self._submit(task)] = task
            yield from self.finished(leaving=2 * self._count)

    def finished(self, leaving: int | None = None) -> Iterator[Done]:
        """Yield what is done, waiting until no more than `leaving` tasks are left."""
        while leaving is not None and len(self._running) > leaving:
            self._progress(0)
            wait(self._running, _POLL_SECONDS, FIRST_COMPLETED)
            yield from self._collect()
        yield from self._collect()

    def stop(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(kill_workers=True)
            self._pool = None

    def _collect(self) -> Iterator[Done]:
        for future in [future for future in self._running if future.done()]:
            if isinstance(future.exception(), BrokenExecutor):
                yield from self._retry_one_by_one()
                return
            yield self._running.pop(future), future.result()

    def _retry_one_by_one(self) -> Iterator[Done]:
        """A crash fails every running task, and only running each alone finds the one at fault."""
        suspects, self._running = self._running.values(), {}
        self.stop()
        for task in suspects:
            future = self._submit(task)
            while not wait([future], _POLL_SECONDS).done:
                self._progress(0)
            if isinstance(future.exception(), BrokenExecutor):
                self.stop()
                yield task, Analysis(None, CRASHED)
            else:
                yield task, future.result()

    def _submit(self, task: Task) -> Future[Analysis]:
        if self._pool is None:
            from joblib.externals.loky import ProcessPoolExecutor  # One text need not load it.

            # loky's own launcher cannot start in a frozen app.
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._count, context=spawn, initializer=_start_worker)
        future: Future[Analysis] = Future()
        try:
            future = self._pool.submit(_analyse_in_worker, task, self._models.folder)
        except BrokenExecutor as error:
            future.set_exception(error)
        return future


def _start_worker() -> None:
    start_logging()
    gc.set_threshold(100_000)  # Loading the models makes many objects, and no garbage.
    # Unless this is set, loky enables faulthandler, which fails in a program with no console.
    os.environ.setdefault("PYTHONFAULTHANDLER", "0")
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """loky's workers would wait for ever, each with its models, once ReadLevel is killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _analyse(task: Task, models: Models, progress: Progress = unwatched) -> Analysis:
    return analyse_file(
        task.content, Path(task.path).suffix, models, progress, task.methods, task.scope, task.cache
    )


def _analyse_in_worker(task: Task, models: Path) -> Analysis:
    return _analyse(task, _models_of_this_process(models))


@cache
def _models_of_this_process(folder: Path) -> Models:
    return Models(folder)
