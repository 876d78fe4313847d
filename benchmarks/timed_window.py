"""Opens ReadLevel's window on a file, and ends at its first verdict. For beside_release.py."""

import os
import sys

import readlevel_gui.gui  # noqa: F401  # It is the first to import Qt, as in a real start.

# isort: split
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from readlevel_gui.cli import main

_POLL_MS = 50
_MOST_MS = 120_000
_run_events = QApplication.exec


def _end_at_a_verdict() -> None:
    for window in QApplication.topLevelWidgets():
        if (tab := getattr(window, "check", None)) and tab.verdict:
            os._exit(0 if tab.verdict.estimate else 1)


def _run_until_a_verdict() -> int:
    timer = QTimer(interval=_POLL_MS)
    timer.timeout.connect(_end_at_a_verdict)
    timer.start()
    QTimer.singleShot(_MOST_MS, lambda: os._exit(1))
    return _run_events()


if __name__ == "__main__":
    QApplication.exec = staticmethod(_run_until_a_verdict)  # type: ignore[method-assign]
    main(["open", sys.argv[1]])
