"""The arguments of `readlevel handout`."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from readlevel_gui.cli.arguments.shared import grading_arguments, scope_arguments
from readlevel_gui.workflows.handouts.formats import FORMATS
from readlevel_gui.workflows.handouts.sheet import Copy, Exercise, Paper


def handout_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "paths",
        nargs="+",
        metavar="PATH",
        help="a file or - for input, then any other versions of it",
    )
    command.add_argument(
        "--output", type=_output, required=True, metavar="FILE", help=", ".join(FORMATS)
    )
    command.add_argument("--copy", choices=[copy.value for copy in Copy], default=Copy.STUDENT)
    command.add_argument(
        "--paper", type=str.lower, choices=[paper.value for paper in Paper], default=Paper.LETTER
    )
    command.add_argument("--title", help="by default the text's own, or else its file's name")
    command.add_argument(
        "--home-language", action="store_true", help="add a blank column to the glossary"
    )
    command.add_argument(
        "--group",
        action="append",
        metavar="NAME",
        help="use this reading group's grade, words and phonics; one for each PATH",
    )
    questions = command.add_mutually_exclusive_group()
    questions.add_argument(
        "--questions", type=Path, metavar="FILE", help="in place of the text's own"
    )
    questions.add_argument("--no-questions", action="store_true", help="leave the text's own off")
    command.add_argument(
        "--exercise",
        action="append",
        choices=[kind.value for kind in Exercise],
        default=[],
        help="add one on the glossary's words",
    )
    scope_arguments(command)
    grading_arguments(command)


def _output(typed: str) -> Path:
    if Path(typed).suffix.lower() not in FORMATS:
        raise ArgumentTypeError(f"{typed!r} must end in one of {', '.join(FORMATS)}.")
    return Path(typed)
