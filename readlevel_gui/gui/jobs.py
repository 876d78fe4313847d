"""Work off the window's thread. Each job has a number, and an older job's answer is dropped."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from readlevel_gui.errors import Cancelled, ReadLevelError
from readlevel_gui.storage.cache import cache_path

if TYPE_CHECKING:
    from readlevel_gui.workflows.workbench import Workbench

Result = TypeVar("Result")

UNEXPECTED = "Something went wrong in ReadLevel. Your text and files are untouched."
_importing = threading.Lock()  # Two threads that import one package can see it half made.


class Worker:
    """A thread with its own models, which runs jobs one after another."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._bench: Workbench | None = None
        self.is_closed = False

    def submit(self, run: Callable[[], None]) -> None:
        if not self.is_closed:
            self._thread.submit(run)

    def close(self) -> None:
        """Cancel every job, and wait for the running one to notice."""
        self.is_closed = True
        self._thread.shutdown(cancel_futures=True)

    def bench(self) -> "Workbench":
        if self._bench is None:
            with _importing:  # Imported here, so that the window need not wait for it.
                from readlevel_gui.workflows.workbench import Workbench

            self._bench = Workbench(cache_path())
        return self._bench


class Job:
    """What running work is given. Either method raises `Cancelled` once it is unwanted."""

    def __init__(self, lane: "Lane", number: int, bench: "Workbench") -> None:
        self.bench = bench
        self._lane, self._number, self._percent = lane, number, 0

    def progress(self, share: float) -> None:
        self._stop_if_unwanted()
        if (percent := int(100 * share)) != self._percent:
            self._percent = percent
            self.send(self._lane.progressed.emit, percent)

    def send(self, receiver: Callable[[Result], object], result: Result) -> None:
        """Have the window's thread call `receiver`."""
        self._stop_if_unwanted()
        self._lane.posted.emit(self._number, lambda: receiver(result))

    def _stop_if_unwanted(self) -> None:
        if not self._lane.wants(self._number):
            raise Cancelled


class Lane(QObject):
    """One kind of job, of which only the newest matters."""

    failed = Signal(str)
    progressed = Signal(int)  # Per cent.
    posted = Signal(int, object)

    def __init__(self, worker: Worker, parent: QObject) -> None:
        super().__init__(parent)
        self._worker, self._newest = worker, 0
        self.is_busy = False
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(self, work: Callable[[Job], Result], done: Callable[[Result], object]) -> None:
        self.cancel()
        self.is_busy = True
        number = self._newest
        self._worker.submit(lambda: self._run(number, work, done))

    def cancel(self) -> None:
        self._newest += 1
        self.is_busy = False

    def wants(self, number: int) -> bool:
        return number == self._newest and not self._worker.is_closed

    def _run(self, number: int, work: Callable[[Job], Any], done: Callable[[Any], object]) -> None:
        if not self.wants(number):
            return
        try:
            outcome = work(Job(self, number, self._worker.bench()))
        except Cancelled:
            return
        except Exception as error:
            outcome, done = error, self._fail
        self.posted.emit(number, lambda: self._finish(done, outcome))

    def _deliver(self, number: int, call: Callable[[], object]) -> None:
        if self.wants(number):
            call()

    def _finish(self, done: Callable[[Any], object], outcome: object) -> None:
        self.is_busy = False
        done(outcome)

    def _fail(self, error: Exception) -> None:
        if isinstance(error, ReadLevelError):
            self.failed.emit(str(error))
        else:
            self.failed.emit(UNEXPECTED)
            raise error  # To the application's hook, which logs it.
