"""Checking a folder in a worker, and telling the window as rows finish."""

import time
from collections import deque
from collections.abc import Collection
from contextlib import closing
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.gui.jobs import Job, Lane, Worker
from readlevel_gui.vocabulary.phonics.decodability import sound_out
from readlevel_gui.vocabulary.phonics.spellings import Phonics
from readlevel_gui.workflows.discovery import FileState, PassedOver, states_of
from readlevel_gui.workflows.reports.rows import Row, as_row
from readlevel_gui.workflows.reports.wording import counted

if TYPE_CHECKING:
    from readlevel_gui.workflows.workbench import CheckedFile

_SECONDS_A_BATCH = 0.25
_RECENT_BATCHES = 40  # Only these set the pace, since cached files go by far faster.
_FEWEST_SECONDS = 2


class Scan(QObject):
    listed = Signal(object)  # The folder's paths.
    rows_finished = Signal(object)
    stopped = Signal()

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self.total: int | None = None
        self.done = 0
        self.passed_over = PassedOver()
        self.states: dict[str, FileState] = {}  # Of the files, when they were listed.
        self._pace: deque[tuple[float, int]] = deque(maxlen=_RECENT_BATCHES)
        self.lane = Lane(worker, self)
        self.lane.failed.connect(self.stopped)

    def start(
        self, folder: str, criteria: Criteria, phonics: Phonics, first: Collection[str] = ()
    ) -> None:
        self.total, self.done, self.passed_over = None, 0, PassedOver()
        self._pace.clear()
        self.lane.start(lambda job: self._work(job, folder, criteria, phonics, first), self._finish)

    def cancel(self) -> None:
        self.lane.cancel()
        self.stopped.emit()

    def time_left(self) -> str | None:
        if self.total is None or len(self._pace) < 2:
            return None
        (then, done_then), (now, done_now) = self._pace[0], self._pace[-1]
        if now - then < _FEWEST_SECONDS:
            return None
        return in_round_figures((self.total - done_now) * (now - then) / (done_now - done_then))

    def _work(
        self, job: Job, folder: str, criteria: Criteria, phonics: Phonics, first: Collection[str]
    ) -> list[Row]:
        paths = job.bench.list_documents(folder, job.progress)
        job.send(self._take_paths, states_of(paths))
        paths = sorted(paths, key=lambda path: path not in first)
        rows: list[Row] = []
        sent_at = 0.0

        def send_if_due(share: float) -> None:
            nonlocal rows, sent_at
            job.progress(share)
            if rows and time.monotonic() - sent_at > _SECONDS_A_BATCH:
                job.send(self._take_rows, rows)
                rows, sent_at = [], time.monotonic()

        with closing(job.bench.check_files(paths, criteria, send_if_due, ordered=False)) as files:
            for checked in files:
                rows.append(row_of(checked, phonics))  # noqa: PERF401 (sending replaces rows)
        return rows

    def _take_paths(self, states: dict[str, FileState]) -> None:
        self.total, self.states = len(states), states
        self.listed.emit(list(states))

    def _take_rows(self, rows: list[Row]) -> None:
        self.done += len(rows)
        self._pace.append((time.monotonic(), self.done))
        takes = self.passed_over.takes
        self.rows_finished.emit([r for r in rows if not takes(r.path, r.status, r.message)])

    def _finish(self, rows: list[Row]) -> None:
        if rows:
            self._take_rows(rows)
        self.stopped.emit()


def row_of(checked: "CheckedFile", phonics: Phonics) -> Row:
    """With the share that her readers can sound out, once she has said what they were taught."""
    path, text, verdict = checked
    row = as_row(path, verdict)
    if not (phonics.spellings and verdict.sentences):
        return row
    sounded = sound_out(text, phonics, verdict.left_out)
    passages = tuple(
        of_passage._replace(decodable=sounded.between(passage.start, passage.end).share)
        for of_passage, passage in zip(row.passages, verdict.passages, strict=True)
    )
    return row._replace(decodable=sounded.share, passages=passages)


def in_round_figures(seconds: float) -> str:
    if seconds < 55:
        return counted(max(5, 5 * round(seconds / 5)), "second")
    return counted(round(seconds / 60), "minute")
