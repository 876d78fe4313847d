"""`readlevel compare` and `readlevel simplify`."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from readlevel_gui.cli.files import STANDARD_INPUT, is_among, read_standard_input
from readlevel_gui.cli.grading import criteria_from
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.levels import Scale
from readlevel_gui.reading.files import read_file
from readlevel_gui.reading.source import Source
from readlevel_gui.reading.suffixes import READABLE
from readlevel_gui.rewriting.writers.server import ServedModel
from readlevel_gui.storage.saving import saving
from readlevel_gui.workflows.reports.terminal import printable
from readlevel_gui.workflows.rewriting import report
from readlevel_gui.workflows.rewriting.task import Task
from readlevel_gui.workflows.workbench import Workbench

_PLAIN_SUFFIXES = (".txt", ".md")


def run_compare(arguments: Namespace) -> int:
    if arguments.original == arguments.rewrite == STANDARD_INPUT:
        arguments.refuse("only one of the two texts can come from standard input")
    bench = Workbench(cache=None)
    criteria = criteria_from(arguments, bench)
    original, rewrite = _read(arguments.original, arguments), _read(arguments.rewrite, arguments)
    with ProgressLine("Comparing") as progress:
        comparison = bench.rewriting.compare(
            original, rewrite, criteria, _kept(arguments), progress
        )
    if arguments.format == "json":
        print(json.dumps(report.comparison_record(comparison)))
    else:
        scale = criteria.scale(Scale(arguments.scale))
        for line in report.comparison_lines(comparison, criteria.reader, scale):
            print(printable(line))
    return 0


def run_simplify(arguments: Namespace) -> int:
    output, model = arguments.output, _served_model(arguments)
    if arguments.target is None:
        arguments.refuse("--target is needed, as the level to aim at")
    if output and is_among(output, [arguments.path, arguments.profile]):
        arguments.refuse("--output is one of the files to read, and would be overwritten")
    if output and output.suffix.lower() in set(READABLE) - set(_PLAIN_SUFFIXES):
        arguments.refuse("--output is written as plain text, so name it FILE.txt")
    bench = Workbench(cache=None)
    criteria = criteria_from(arguments, bench)
    task = Task(_read(arguments.path, arguments), criteria, _kept(arguments))
    with ProgressLine("Making it easier") as progress:
        simplified = bench.rewriting.simplify(task, model, progress)
    text = simplified.comparison.rewrite
    has_result = simplified.changes or not simplified.failure
    if output and has_result:
        with saving(output) as file:
            file.write(text.encode(errors="replace"))
    if arguments.format == "json":
        print(json.dumps(report.simplified_record(simplified)))
    elif has_result:
        if not output:
            print(text, end="" if text.endswith("\n") else "\n")
        _remark([simplified.shortfall, *report.concern_lines(simplified.comparison)])
    _remark([simplified.failure])
    return int(bool(simplified.failure))


def _served_model(arguments: Namespace) -> ServedModel | None:
    try:
        return ServedModel.named(arguments.server, arguments.server_model)
    except ValueError as error:
        arguments.refuse(printable(str(error)))
        raise


def _kept(arguments: Namespace) -> tuple[str, ...]:
    return tuple(word for typed in arguments.keep for word in typed.split(","))


def _read(path: str, arguments: Namespace) -> Source:
    if os.path.isdir(path):
        arguments.refuse(printable(f"{path} is a folder, and a rewrite is of one text"))
    try:
        read = read_standard_input() if path == STANDARD_INPUT else read_file(Path(path))
    except UnreadableError as error:
        raise UnreadableError(printable(f"{path}: {error}")) from error
    _remark([f"{path}: {read.warning}"] if read.warning else [])
    return Source(read)


def _remark(lines: Iterable[str]) -> None:
    for line in filter(None, lines):
        print(f"readlevel: {printable(line)}", file=sys.stderr)
