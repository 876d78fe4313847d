"""The arguments of `readlevel compare` and `readlevel simplify`."""

from argparse import ArgumentParser
from pathlib import Path

from readlevel_gui.cli.arguments.shared import grading_arguments


def compare_arguments(command: ArgumentParser) -> None:
    command.add_argument("original", metavar="ORIGINAL", help="a file, or - for input")
    command.add_argument("rewrite", metavar="REWRITE", help="a file, or - for input")
    _shared_arguments(command)


def simplify_arguments(command: ArgumentParser) -> None:
    command.add_argument("path", metavar="PATH", help="a file, or - for input")
    command.add_argument(
        "--server", metavar="URL", help="a model on this computer, as http://127.0.0.1:11434/v1"
    )
    command.add_argument("--server-model", metavar="NAME", help="which of the server's models")
    command.add_argument("--output", type=Path, metavar="FILE", help="write the rewrite here")
    _shared_arguments(command)


def _shared_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "--keep",
        nargs="+",
        action="extend",
        default=[],
        metavar="WORD",
        help="words to keep, beside the topic terms",
    )
    command.add_argument("--format", choices=("text", "json"), default="text")
    grading_arguments(command)
