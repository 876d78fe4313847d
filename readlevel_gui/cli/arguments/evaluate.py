"""The arguments of `readlevel evaluate`."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from readlevel_gui.grading.methods import COMPARED


def evaluate_arguments(command: ArgumentParser) -> None:
    add = command.add_argument
    add(
        "texts",
        nargs="?",
        type=_existing,
        metavar="PATH",
        help="a folder with one subfolder a level, or a corpus file (.jsonl or .jsonl.gz)",
    )
    add(
        "--methods",
        "--model",
        nargs="+",
        action="extend",
        type=_methods,
        metavar="NAME",
        help=f"by default all of: {', '.join(COMPARED)}",
    )
    add("--format", choices=("text", "json"), default="text")
    add("--output", type=Path, metavar="DIR", help="also write tables, JSON and plots here")
    add("--folds", type=int, choices=range(2, 11), metavar="N", help="5, or a corpus's own")
    add("--without", action="append", default=[], metavar="LEVEL", help="leave this level out")
    add(
        "--hard-from", metavar="LEVEL", help="ask only easy or hard, with this the first hard level"
    )
    add(
        "--learn-levels",
        action="store_true",
        help="with --hard-from, learn every level and merge only the answers",
    )
    add(
        "--negatives",
        type=_existing,
        metavar="PATH",
        help="adult texts, for Petersen and Ostendorf's detectors to reject",
    )
    add(
        "--set",
        action="append",
        default=[],
        metavar="METHOD.OPTION=VALUE",
        help="such as naive-bayes.sentences=3",
    )
    add("--shipped", action="store_true", help="use the shipped models, without training them")
    add(
        "--raters",
        nargs="*",
        type=_existing,
        metavar="FOLDER",
        help="compare people instead: a labelled folder each, with PATH as the key if there is one",
    )
    add("--no-cache", action="store_true", help="neither read nor keep results")


def _methods(typed: str) -> list[str]:
    names = [name.strip() for name in typed.split(",") if name.strip()]
    if not names or not set(names) <= set(COMPARED):
        raise ArgumentTypeError(f"{typed!r} is not a method. Choose from {', '.join(COMPARED)}.")
    return names


def _existing(typed: str) -> str:
    if not os.path.exists(typed):
        raise ArgumentTypeError(f"there is no file or folder {typed!r}.")
    return typed
