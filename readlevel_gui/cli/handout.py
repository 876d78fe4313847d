"""`readlevel handout`."""

import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from readlevel_gui.cli.files import STANDARD_INPUT, is_among, read_standard_input
from readlevel_gui.cli.grading import criteria_from
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import Scale
from readlevel_gui.progress import Progress
from readlevel_gui.reading.files import read_file
from readlevel_gui.storage.wordbook import Contents, Wordbook
from readlevel_gui.workflows.handouts.copies import Design, make_sheet
from readlevel_gui.workflows.handouts.formats import save_sheet
from readlevel_gui.workflows.handouts.sheet import Copy, Paper, Sheet
from readlevel_gui.workflows.workbench import Workbench


def run_handout(arguments: Namespace) -> int:
    if os.path.isdir(arguments.path):
        arguments.refuse("PATH is a folder, and a handout is of one text")
    if is_among(arguments.output, [arguments.path, arguments.profile]):
        arguments.refuse("--output is one of the files to read, and would be overwritten")
    hers = _read_wordbook(is_needed=arguments.group is not None)
    bench = Workbench(cache=None)
    criteria = _for_her_class(criteria_from(arguments, bench), arguments, hers)
    is_piped, path = arguments.path == STANDARD_INPUT, Path(arguments.path)
    text, warning = read_standard_input() if is_piped else read_file(path)
    with ProgressLine("Making the handout") as progress:
        material = bench.gather_handout(text, criteria, progress)
    design = Design(
        title=arguments.title or material.suggested_title("" if is_piped else path.stem),
        glossary=material.suggested_glossary(hers.definitions),
        copy=Copy(arguments.copy),
        paper=Paper(arguments.paper),
        home_language=arguments.home_language,
        reader=criteria.reader,
        scale=criteria.scale(Scale(arguments.scale)),
    )
    save_sheet(make_sheet(material, design), arguments.output, _write_pdf)
    if warning:
        print(f"readlevel: {warning}", file=sys.stderr)
    return 0


def _read_wordbook(is_needed: bool) -> Contents:
    try:
        return Wordbook().read()
    except ReadLevelError as error:
        if is_needed:
            raise
        print(f"readlevel: {error}", file=sys.stderr)
        return Contents()


def _for_her_class(criteria: Criteria, arguments: Namespace, hers: Contents) -> Criteria:
    criteria = replace(criteria, added=hers.added)
    if arguments.group is None:
        return criteria
    name = hers.group_called(arguments.group)
    if name is None:
        names = ", ".join(filter(None, hers.groups)) or "none yet; make one in the window"
        arguments.refuse(f"there is no group called {arguments.group!r}. Your groups: {names}")
    group = hers.groups[name or ""]
    if criteria.reader_grade is None and group.reader is not None:
        criteria = replace(criteria, reader=criteria.scale().level_at(group.reader))
    return replace(criteria, taught=group.taught)


def _write_pdf(sheet: Sheet, file: BinaryIO, progress: Progress) -> None:
    from readlevel_gui.gui.handouts.printing import start_without_a_window, write_pdf

    start_without_a_window()
    write_pdf(sheet, file, progress)
