"""The `readlevel` command. Each subcommand imports what it needs, so that all start quickly."""

import atexit
import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from readlevel_gui.cli.arguments import parse_arguments
from readlevel_gui.errors import ReadLevelError
from readlevel_gui.logs import start_logging

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # The matrices are small, and idle threads would take cores from the workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)  # By default it walks the libraries again and again as they load.
    atexit.register(gc.freeze)  # Taking them apart on exit would cost a tenth of a first verdict.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, it would be in a code page that lacks most letters.
            is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if is_chosen else "utf-8", errors="replace")
    arguments = parse_arguments(argv)
    try:
        status = _run(arguments)
        print(end="", flush=True)  # So that a full disk is met here, and not on exit.
    except ReadLevelError as error:
        print(f"readlevel: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"readlevel: {_describe(error)}", file=sys.stderr)
        _drop_output()
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _run(arguments: Namespace) -> int:
    if arguments.command in ("build-models", "measure-models", "paper-tables"):
        from readlevel_gui.cli.research import run_research

        return run_research(arguments)
    start_logging()
    match arguments.command:
        case "check":
            from readlevel_gui.cli.check import run_check as run
        case "find":
            from readlevel_gui.cli.find import run_find as run
        case "train":
            from readlevel_gui.cli.train import run_train as run
        case "handout":
            from readlevel_gui.cli.handout import run_handout as run
        case "phonics":
            from readlevel_gui.cli.phonics import run_phonics as run
        case "compare":
            from readlevel_gui.cli.rewriting import run_compare as run
        case "simplify":
            from readlevel_gui.cli.rewriting import run_simplify as run
        case "evaluate":
            from readlevel_gui.cli.evaluate import run_evaluate as run
        case _:
            from readlevel_gui.cli.window import open_window as run
    return run(arguments)


def _describe(error: OSError) -> str:
    cause = error.strerror or error
    return f"{error.filename}: {cause}." if error.filename else f"{cause}."


def _drop_output() -> None:
    """If it cannot be written, Python would fail again when it flushes on exit."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
