"""The arguments of `readlevel phonics`."""

from argparse import ArgumentParser

from readlevel_gui.cli.arguments.shared import scope_arguments


def phonics_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "paths", nargs="+", metavar="PATH", help="a file, a folder, or - for input"
    )
    command.add_argument(
        "--taught",
        action="append",
        metavar="STAGE,...",
        help="stages, such as short-vowels,digraphs,blends, or single spellings, such as sh,ee",
    )
    command.add_argument(
        "--sight", action="append", default=[], metavar="WORD,...", help="words known by sight"
    )
    command.add_argument(
        "--group", metavar="NAME", help="start from what this reading group has been taught"
    )
    command.add_argument("--format", choices=("text", "json"), default="text")
    scope_arguments(command)
