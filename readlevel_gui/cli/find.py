"""`readlevel find`."""

import json
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

from readlevel_gui.cli.files import report_passed_over
from readlevel_gui.cli.grading import criteria_from, level_range
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.grading.levels import AnyScale, Scale
from readlevel_gui.grading.verdict import Status, Verdict
from readlevel_gui.storage.cache import cache_path
from readlevel_gui.workflows.discovery import PassedOver
from readlevel_gui.workflows.reports.records import as_record
from readlevel_gui.workflows.reports.terminal import summary_line
from readlevel_gui.workflows.workbench import Workbench


def run_find(arguments: Namespace) -> int:
    if not arguments.query.strip():
        arguments.refuse("QUERY is empty")
    # The files are gone through twice, so even with --no-cache they are kept until the end.
    with TemporaryDirectory() as scratch:
        cache = Path(scratch, "cache.sqlite") if arguments.no_cache else cache_path()
        return _find(Workbench(cache, arguments.jobs), arguments)


def _find(bench: Workbench, arguments: Namespace) -> int:
    criteria = criteria_from(arguments, bench)
    scale = criteria.scale(Scale(arguments.scale))
    try:
        levels = None if arguments.grade is None else level_range(arguments.grade, scale)
    except ValueError as error:
        arguments.refuse(str(error))
    paths = bench.list_documents(arguments.folder)
    with ProgressLine("Reading") as progress:
        relevance = bench.search(paths, arguments.query, progress)
    has_matches = has_errors = False
    passed_over = PassedOver([arguments.folder])
    best_first = [*relevance, *paths]
    for path, _, verdict in bench.check_files(best_first, criteria):
        if passed_over.takes(path, verdict.status, verdict.message):
            continue
        if verdict.status is Status.ERROR:
            has_errors = True
            print(summary_line(path, verdict, scale), file=sys.stderr)
        elif path in relevance and _is_in(levels, verdict.in_grades, scale):
            has_matches = True
            if arguments.format == "json":
                record = as_record(path, verdict, criteria.scale())
                print(json.dumps(record | {"relevance": relevance[path]}))
            else:
                print(summary_line(path, verdict, scale))
    report_passed_over(passed_over)
    if not has_matches and arguments.format == "text":
        print("No text matches. Try other words, or more grades.", file=sys.stderr)
    return int(has_errors)


def _is_in(levels: range | None, verdict: Verdict, scale: AnyScale) -> bool:
    if levels is None:
        return True
    return verdict.estimate is not None and scale.nearest(verdict.estimate.grade) in levels
