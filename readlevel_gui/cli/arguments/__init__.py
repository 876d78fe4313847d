"""The command line's arguments. Scripts rely on these names. Nothing here is slow to import."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from readlevel_gui import __version__
from readlevel_gui.cli.arguments.evaluate import evaluate_arguments
from readlevel_gui.cli.arguments.handout import handout_arguments
from readlevel_gui.cli.arguments.phonics import phonics_arguments
from readlevel_gui.cli.arguments.rewriting import compare_arguments, simplify_arguments
from readlevel_gui.cli.arguments.shared import (
    folder,
    grading_arguments,
    reading_arguments,
    scope_arguments,
)
from readlevel_gui.locations import MODELS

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
        ("train", "learn your own levels from a folder of levelled texts", _train_arguments),
        ("simplify", "make a text easier, toward your readers' level", simplify_arguments),
        ("compare", "check a rewrite's level and meaning against its original", compare_arguments),
        ("handout", "make a student or teacher copy of a text", handout_arguments),
        ("phonics", "find the words that beginning readers can sound out", phonics_arguments),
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
    scope_arguments(command)
    grading_arguments(command)
    reading_arguments(command)


def _find_arguments(command: ArgumentParser) -> None:
    command.add_argument("folder", type=folder, metavar="FOLDER")
    command.add_argument("query", metavar="QUERY", help="a topic, in your own words")
    command.add_argument(
        "--grade", metavar="RANGE", help="only these levels, such as 4, K-2 or Red-Blue"
    )
    command.add_argument("--format", choices=("text", "json"), default="text")
    grading_arguments(command)
    reading_arguments(command)


def _train_arguments(command: ArgumentParser) -> None:
    command.add_argument("folder", type=folder, metavar="FOLDER", help="one subfolder a level")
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
    reading_arguments(command)


def _corpus_arguments(command: ArgumentParser) -> None:
    command.add_argument("--corpora", type=folder, required=True, metavar="DIR")
    command.add_argument("--treebanks", type=folder, required=True, metavar="DIR")
    command.add_argument(
        "--checks", type=folder, metavar="DIR", help="test passages, if not among the corpora"
    )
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
