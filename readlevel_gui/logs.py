"""The log of unexpected errors. It stays on the user's machine."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from readlevel_gui.locations import user_folder


def log_path() -> Path:
    return user_folder() / "readlevel.log"


def start_logging() -> None:
    logging.raiseExceptions = False  # A log that cannot be written must not stop the work.
    with suppress(OSError):
        log_path().parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(log_path(), "a", 500_000, 1, "utf-8", delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s")
