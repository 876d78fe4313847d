"""The arguments, and the kinds of value, that several commands take."""

import os
from argparse import ArgumentParser, ArgumentTypeError

from readlevel_gui.grading.levels import Scale
from readlevel_gui.grading.methods import METHODS, STANDARD
from readlevel_gui.reading.page_ranges import parse_pages


def grading_arguments(command: ArgumentParser) -> None:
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


def scope_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "--whole", action="store_true", help="take everything, and leave nothing out"
    )
    command.add_argument(
        "--pages", type=pages, metavar="RANGE", help="only these pages or slides, such as 3-5"
    )


def reading_arguments(command: ArgumentParser) -> None:
    command.add_argument(
        "--jobs", type=_count, metavar="N", help="files at a time (by default one a core, up to 4)"
    )
    command.add_argument("--no-cache", action="store_true", help="neither read nor keep results")


def folder(typed: str) -> str:
    if not os.path.isdir(typed):
        raise ArgumentTypeError(f"{typed!r} is not a folder.")
    return typed


def pages(typed: str) -> tuple[int, ...]:
    try:
        return parse_pages(typed)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from error


def _count(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        raise ArgumentTypeError(f"{typed!r} is not a number from 1 up.")
    return int(typed)
