"""`readlevel handout`."""

import os
import sys
from argparse import Namespace
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import BinaryIO

from readlevel_gui.cli.files import expand_wildcards, is_among, read_source
from readlevel_gui.cli.grading import criteria_from
from readlevel_gui.cli.phonics import group_called
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import Scale
from readlevel_gui.progress import Progress
from readlevel_gui.reading.files import read_file
from readlevel_gui.storage.wordbook import Contents, Group, Wordbook
from readlevel_gui.workflows.handouts.copies import make_sheet
from readlevel_gui.workflows.handouts.design import Design
from readlevel_gui.workflows.handouts.formats import save_sheet
from readlevel_gui.workflows.handouts.gathering import gather
from readlevel_gui.workflows.handouts.material import Version
from readlevel_gui.workflows.handouts.sheet import Copy, Exercise, Paper, Sheet
from readlevel_gui.workflows.reports.terminal import printable
from readlevel_gui.workflows.workbench import Workbench


def run_handout(arguments: Namespace) -> int:
    paths, groups = expand_wildcards(arguments.paths), arguments.group
    if any(map(os.path.isdir, paths)):
        arguments.refuse("PATH is a folder, and a handout is of one text")
    if groups and len(groups) != len(paths):
        arguments.refuse("give one --group for each PATH, in the same order")
    if is_among(arguments.output, [*paths, arguments.profile, arguments.questions]):
        arguments.refuse("--output is one of the files to read, and would be overwritten")
    hers = _read_wordbook(is_needed=bool(groups))
    bench = Workbench(cache=None)
    criteria = replace(criteria_from(arguments, bench), added=hers.added)
    versions = [
        _version(path, name, criteria, arguments, hers)
        for path, name in zip_longest(paths, groups or ())
    ]
    questions = read_file(arguments.questions).text if arguments.questions else ""
    with ProgressLine("Making the handout") as progress:
        material = gather(versions, bench.models, progress)
    if not (arguments.questions or arguments.no_questions):
        questions = material.suggested_questions()
    glossary, held_back = material.suggested_glossary(hers.definitions)
    design = Design(
        title=arguments.title or material.suggested_title(Path(paths[0]).stem),
        glossary=glossary,
        copy=Copy(arguments.copy),
        paper=Paper(arguments.paper),
        home_language=arguments.home_language,
        scale=criteria.scale(Scale(arguments.scale)),
        reading_style=material.suggested_type(),
        practice=material.suggested_practice(),
        questions=questions,
        exercises=[*map(Exercise, arguments.exercise)],
    )
    save_sheet(make_sheet(material, design), arguments.output, _write_pdf)
    notes = [version.source.read.warning for version in versions]
    if held_back:
        words = ", ".join(entry.term.word for entry in held_back)
        notes.append(
            f"Not in the glossary until you look at their meanings in the window: {words}."
        )
    if design.exercises and len(glossary) < 2:
        notes.append("The glossary has too few words for an exercise.")
    for note in filter(None, notes):
        print(f"readlevel: {printable(note)}", file=sys.stderr)
    return 0


def _read_wordbook(is_needed: bool) -> Contents:
    try:
        return Wordbook().read()
    except ReadLevelError as error:
        if is_needed:
            raise
        print(f"readlevel: {error}", file=sys.stderr)
        return Contents()


def _version(
    path: str, name: str | None, criteria: Criteria, arguments: Namespace, hers: Contents
) -> Version:
    group = Group() if name is None else group_called(name, hers, arguments)
    if criteria.reader_grade is None and group.reader is not None:
        criteria = replace(criteria, reader=criteria.scale().level_at(group.reader))
    source = read_source(path, arguments)
    return Version(source, replace(criteria, taught=group.taught), name or "", group.phonics)


def _write_pdf(sheet: Sheet, file: BinaryIO, progress: Progress) -> None:
    from readlevel_gui.gui.handouts.printing import start_without_a_window, write_pdf

    start_without_a_window()
    write_pdf(sheet, file, progress)
