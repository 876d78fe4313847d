"""The arguments that mean one thing or another, as the profile's levels are grades or names."""

import re
from argparse import Namespace
from contextlib import suppress

from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import AnyScale, NamedScale, Scale, parse_grade
from readlevel_gui.storage.profiles import ProfileError
from readlevel_gui.workflows.profiles.choosing import criteria_for
from readlevel_gui.workflows.reports.terminal import printable
from readlevel_gui.workflows.workbench import Workbench


def criteria_from(arguments: Namespace, bench: Workbench) -> Criteria:
    learners = Scale(arguments.scale) is Scale.CEFR
    try:
        with ProgressLine("Updating the profile") as progress:
            criteria = criteria_for(
                arguments.model, arguments.target, arguments.profile, bench, progress, learners
            )
    except (ProfileError, ValueError) as error:
        arguments.refuse(printable(str(error)))
    return criteria


def level_range(typed: str, scale: AnyScale) -> range:
    """One level, or two with a dash between. A level's name may hold a dash of its own."""
    dashes = re.finditer(r"[-–]| to ", typed)
    for ends in ([typed], *([typed[: dash.start()], typed[dash.end() :]] for dash in dashes)):
        with suppress(ValueError):
            levels = [_level(end.strip(), scale) for end in ends]
            return range(min(levels), max(levels) + 1)
    if isinstance(scale, NamedScale):
        known = f"{', '.join(scale.names)}, or a position from 0"
    else:
        known = "K, 1 to 12, or College"
    raise ValueError(f"{typed!r} is not a grade or a range of them. Give {known}.")


def _level(typed: str, scale: AnyScale) -> int:
    if not isinstance(scale, NamedScale):
        return parse_grade(typed)
    if typed.isdecimal() and int(typed) in scale.levels:
        return int(typed)
    return scale.position(typed)
