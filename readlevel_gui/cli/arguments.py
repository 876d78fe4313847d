"""The command line's arguments. Scripts rely on these names."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path

from readlevel_gui import __version__
from readlevel_gui.cli.evaluate_arguments import evaluate_arguments
from readlevel_gui.cli.handout_arguments import handout_arguments
from readlevel_gui.locations import MODELS
from readlevel_gui.model.levels import Scale
from readlevel_gui.model.methods import METHODS, STANDARD

STANDARD_INPUT = "-"
_FORMAT_OF_SUFFIX = {".json": "json", ".jsonl": "json", ".csv": "csv", ".xlsx": "xlsx"}


def parse_arguments(argv: Sequence[str] | None) -> Namespace:
    parser = ArgumentParser(
        prog="readlevel",
        description="Who can read a text, which sentences will stop them, and why. "
        "With no command, it opens the window.",
    )
    parser.add_argument("--version", action="version", version=f"ReadLevel {__version__}")
    parser.set_defaults(path=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, purpose, add_arguments in (
        ("open", "open the window on a file or folder", _open_arguments),
        ("check", "grade files, folders or standard input", _check_arguments),
        ("find", "find the texts in a folder that are about a topic", _find_arguments),
        (
            "train",
            "learn your own levels from a folder with one subfolder a level",
            _train_arguments,
        ),
        ("handout", "make a student or teacher copy of a text", _handout_arguments),
        ("evaluate", "compare the methods on a labelled folder or corpus", evaluate_arguments),
        ("build-models", "train the shipped models", _build_arguments),
        ("measure-models", "measure the shipped models on held-out texts", _corpus_arguments),
        ("paper-tables", "repeat the two papers' experiments", _build_arguments),
    ):
        command = commands.add_parser(name, help=purpose, description=purpose.capitalize() + ".")
        command.set_defaults(refuse=command.error)
        add_arguments(command)

    arguments = parser.parse_args(argv)
    if arguments.command == "check":
        suffix = arguments.output.suffix.lower() if arguments.output else ""
        arguments.format = arguments.format or _FORMAT_OF_SUFFIX.get(suffix, "text")
        if arguments.format == "xlsx" and not arguments.output:
            arguments.refuse("--format xlsx needs --output FILE")
    return arguments


def _open_arguments(command: ArgumentParser) -> None:
    command.add_argument("path", type=Path, metavar="PATH")


def _check_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "paths", nargs="+", metavar="PATH", help="a file, a folder, or - for input"
    )
    command.add_argument(
        "--format",
        choices=("text", "json", "csv", "xlsx"),
        help="by default text, or what the suffix of --output says",
    )
    command.add_argument(
        "--output", type=Path, metavar="FILE", help="write here, not to the screen"
    )
    _grading_arguments(command)
    _reading_arguments(command)


def _find_arguments(command: ArgumentParser) -> None:
    command.add_argument("folder", type=_folder, metavar="FOLDER")
    command.add_argument("query", metavar="QUERY", help="a topic, in your own words")
    command.add_argument(
        "--grade", metavar="RANGE", help="only these levels, such as 4, K-2 or Red-Blue"
    )
    command.add_argument("--format", choices=("text", "json"), default="text")
    _grading_arguments(command)
    _reading_arguments(command)


def _train_arguments(command: ArgumentParser) -> None:
    command.add_argument("folder", type=_folder, metavar="FOLDER")
    command.add_argument(
        "--profile",
        required=True,
        metavar="FILE",
        help="the file to write, or a stored profile to retrain",
    )
    command.add_argument("--format", choices=("text", "json"), default="text")
    command.add_argument(
        "--order", nargs="+", metavar="LEVEL", help="every subfolder's name, easiest first"
    )
    command.add_argument("--with-texts", action="store_true", help="put the texts in the file too")
    _reading_arguments(command)


def _handout_arguments(command: ArgumentParser) -> None:
    handout_arguments(command)
    _grading_arguments(command)


def _grading_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "--target",
        metavar="GRADE",
        help="your readers' grade (K, 1 to 12, or College), or one of the profile's levels",
    )
    command.add_argument(
        "--profile", metavar="FILE", help="grade by this .readlevel file, or by a stored profile"
    )
    command.add_argument(
        "--model", choices=METHODS, default=STANDARD, help="the method to grade by"
    )
    command.add_argument(
        "--scale",
        choices=[scale.value for scale in Scale],
        default=Scale.US_GRADES.value,
        help="how text and spreadsheets name levels",
    )


def _reading_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "--jobs", type=_count, metavar="N", help="files at a time (by default one a core, up to 4)"
    )
    command.add_argument("--no-cache", action="store_true", help="neither read nor keep results")


def _corpus_arguments(command: ArgumentParser) -> None:
    command.add_argument("--corpora", type=_folder, required=True, metavar="DIR")
    command.add_argument("--treebanks", type=_folder, required=True, metavar="DIR")
    command.add_argument("--models", type=Path, default=MODELS, metavar="DIR")
    command.add_argument(
        "--work",
        type=Path,
        default=Path("build/models"),
        metavar="DIR",
        help="where parsed texts and checkpoints are kept (default: %(default)s)",
    )


def _build_arguments(command: ArgumentParser) -> None:
    _corpus_arguments(command)
    command.add_argument("--only", nargs="+", metavar="PART", help="redo just these parts")


def _count(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise ArgumentTypeError(f"{typed!r} is not a number from 1 up.")
    return int(typed)


def _folder(typed: str) -> str:
    if not os.path.isdir(typed):
        raise ArgumentTypeError(f"{typed!r} is not a folder.")
    return typed
