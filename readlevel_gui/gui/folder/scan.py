"""Checking a folder in a worker, and telling the window as rows finish."""

import time
from collections import deque
from collections.abc import Collection
from contextlib import closing

from PySide6.QtCore import QObject, Signal

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.gui.jobs import Job, Lane, Worker
from readlevel_gui.workflows.reports.rows import Row, as_row
from readlevel_gui.workflows.reports.wording import counted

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
        self._pace: deque[tuple[float, int]] = deque(maxlen=_RECENT_BATCHES)
        self.lane = Lane(worker, self)
        self.lane.failed.connect(self.stopped)

    def start(self, folder: str, criteria: Criteria, first: Collection[str] = ()) -> None:
        self.total, self.done = None, 0
        self._pace.clear()
        self.lane.start(lambda job: self._work(job, folder, criteria, first), self._finish)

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

    def _work(self, job: Job, folder: str, criteria: Criteria, first: Collection[str]) -> list[Row]:
        paths = job.bench.list_documents(folder, job.progress)
        job.send(self._take_paths, paths)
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
            for path, _, verdict in files:
                rows.append(as_row(path, verdict))
        return rows

    def _take_paths(self, paths: list[str]) -> None:
        self.total = len(paths)
        self.listed.emit(paths)

    def _take_rows(self, rows: list[Row]) -> None:
        self.done += len(rows)
        self._pace.append((time.monotonic(), self.done))
        self.rows_finished.emit(rows)

    def _finish(self, rows: list[Row]) -> None:
        if rows:
            self._take_rows(rows)
        self.stopped.emit()


def in_round_figures(seconds: float) -> str:
    if seconds < 55:
        return counted(max(5, 5 * round(seconds / 5)), "second")
    return counted(round(seconds / 60), "minute")
