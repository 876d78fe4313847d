"""`readlevel check`."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from typing import BinaryIO

from readlevel_gui.cli.files import (
    STANDARD_INPUT,
    expand_wildcards,
    is_among,
    read_standard_input,
    report_passed_over,
)
from readlevel_gui.cli.grading import criteria_from
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import Scale
from readlevel_gui.grading.verdict import Status, Verdict
from readlevel_gui.reading.source import Scope, Source
from readlevel_gui.storage.cache import cache_path
from readlevel_gui.storage.saving import saving
from readlevel_gui.workflows.discovery import PassedOver
from readlevel_gui.workflows.reports.records import as_record
from readlevel_gui.workflows.reports.rows import as_row
from readlevel_gui.workflows.reports.spreadsheets import WRITERS
from readlevel_gui.workflows.reports.terminal import full_report
from readlevel_gui.workflows.workbench import Workbench


def run_check(arguments: Namespace) -> int:
    scope = Scope(arguments.whole, arguments.pages)
    bench = Workbench(None if arguments.no_cache else cache_path(), arguments.jobs, scope=scope)
    criteria = criteria_from(arguments, bench)
    named = expand_wildcards(arguments.paths)
    paths = [
        path
        for given in named
        for path in ([given] if given == STANDARD_INPUT else bench.list_documents(given))
    ]
    if not paths:
        print("readlevel: There are no documents in that folder.", file=sys.stderr)
    if arguments.output and is_among(arguments.output, [*paths, arguments.profile]):
        arguments.refuse("--output is one of the files to read, and would be overwritten")

    run = _Run(bench, list(dict.fromkeys(paths)), criteria, PassedOver(named))
    if arguments.output:
        with saving(arguments.output) as file:
            _write(run, arguments, file, "utf-8")
    else:
        _write(run, arguments, sys.stdout.buffer, sys.stdout.encoding)
    report_passed_over(run.passed_over)
    return int(run.has_errors)


class _Run:
    def __init__(
        self, bench: Workbench, paths: list[str], criteria: Criteria, passed_over: PassedOver
    ) -> None:
        self._bench, self._paths, self.criteria = bench, paths, criteria
        self.passed_over, self.has_errors = passed_over, False

    def __iter__(self) -> Iterator[tuple[str, Verdict]]:
        files = [path for path in self._paths if path != STANDARD_INPUT]
        with (
            ProgressLine("Checking") as progress,
            closing(self._bench.check_files(files, self.criteria, progress)) as checked,
        ):
            for path in self._paths:
                verdict = self._check_input() if path == STANDARD_INPUT else next(checked).verdict
                if self.passed_over.takes(path, verdict.status, verdict.message):
                    continue
                self.has_errors |= verdict.status is Status.ERROR
                progress.clear()
                yield path, verdict

    def _check_input(self) -> Verdict:
        try:
            source = Source(read_standard_input(), self._bench.scope)
            return self._bench.check_text(source, self.criteria)
        except UnreadableError as error:
            return Verdict(Status.ERROR, str(error))


def _write(verdicts: _Run, arguments: Namespace, file: BinaryIO, encoding: str) -> None:
    criteria = verdicts.criteria
    scale = criteria.scale(Scale(arguments.scale))
    if write := WRITERS.get(arguments.format):
        write((as_row(*pair) for pair in verdicts), scale, file)
        file.flush()
        return
    for path, verdict in verdicts:
        if arguments.format == "json":
            report = json.dumps(as_record(path, verdict, criteria.scale()))
        else:
            report = full_report(path, verdict, criteria.reader, scale)
        file.write(f"{report}\n".encode(encoding, "replace"))
        file.flush()
