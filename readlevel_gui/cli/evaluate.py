"""`readlevel evaluate`."""

import os
from argparse import Namespace
from itertools import chain
from pathlib import Path

from readlevel_gui.cli.files import report_passed_over
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.grading.methods import COMPARED, PETERSEN
from readlevel_gui.progress import Progress, stage
from readlevel_gui.storage.cache import cache_path
from readlevel_gui.training.classifiers.petersen import PetersenClassifier
from readlevel_gui.workflows.comparing import tables
from readlevel_gui.workflows.comparing.collection import (
    LevelledTexts,
    read_levelled_texts,
    read_unlevelled_texts,
)
from readlevel_gui.workflows.comparing.cross_validation import Binary, compare
from readlevel_gui.workflows.comparing.lineup import Lineup, line_up, needs_of, set_option
from readlevel_gui.workflows.comparing.raters import study_corpus, study_folders
from readlevel_gui.workflows.comparing.results import Comparison, RaterStudy
from readlevel_gui.workflows.labelled_folder import FolderError, LabelledFolder
from readlevel_gui.workflows.reports.terminal import printable
from readlevel_gui.workflows.workbench import Workbench

_FOR_METHODS = ("methods", "folds", "without", "hard_from", "negatives", "set", "shipped")


def run_evaluate(arguments: Namespace) -> int:
    """The status is 1 if a text could not be read, or a method could not be run."""
    _refuse_wrong_call(arguments)
    bench = Workbench(None if arguments.no_cache else cache_path())
    lineup = _lineup(bench, arguments) if arguments.raters is None else {}
    if arguments.output:
        tables.make_folder(arguments.output)  # Before the long work, which a bad path would waste.
    results: Comparison | RaterStudy
    try:
        with ProgressLine("Comparing") as progress:
            if lineup:
                texts = _read(bench, lineup, arguments, stage(progress, 0, 0.4))
                results = _compare(bench, texts, lineup, arguments, stage(progress, 0.4, 1))
                folders = [texts.folder] if texts.folder else []
            else:
                results, folders = _study(bench, arguments, progress)
    except FolderError as error:
        arguments.refuse(printable(str(error)))
    for folder in folders:
        report_passed_over(folder.passed_over)
    has_unread = any(skipped.is_unread for folder in folders for skipped in folder.skipped)
    print((tables.as_json if arguments.format == "json" else tables.report)(results), end="")
    if arguments.output:
        tables.save_results(arguments.output, results)
    if isinstance(results, RaterStudy):
        return int(has_unread)
    if arguments.output:
        from readlevel_gui.gui.compare.pictures import save_plots_without_window

        save_plots_without_window(results, arguments.output)
    return int(has_unread or any(result.problem for result in results.methods.values()))


def _refuse_wrong_call(arguments: Namespace) -> None:
    if not (arguments.texts or arguments.raters):
        arguments.refuse("give a labelled folder or a corpus file")
    if arguments.learn_levels and not arguments.hard_from:
        arguments.refuse("--learn-levels needs --hard-from")
    if arguments.raters is not None:
        if given := [name for name in _FOR_METHODS if getattr(arguments, name)]:
            arguments.refuse(
                f"--raters compares people, and takes no --{given[0]}".replace("_", "-")
            )
        paths = _rater_paths(arguments)
        if len(paths) > 1 and not all(map(os.path.isdir, paths)):
            arguments.refuse("--raters takes labelled folders, or one corpus file with ratings")


def _lineup(bench: Workbench, arguments: Namespace) -> Lineup:
    lineup = line_up(chain(*arguments.methods or [COMPARED]), bench.models, arguments.shipped)
    for option in arguments.set:
        try:
            set_option(lineup, option)
        except ValueError as error:
            arguments.refuse(str(error))
    if arguments.negatives and not isinstance(lineup.get(PETERSEN), PetersenClassifier):
        arguments.refuse("--negatives needs the method petersen, and no --shipped")
    return lineup


def _read(
    bench: Workbench, lineup: Lineup, arguments: Namespace, progress: Progress
) -> LevelledTexts:
    if arguments.negatives:
        adult = read_unlevelled_texts(bench, arguments.negatives, [PETERSEN], stage(progress, 0, 0))
        lineup[PETERSEN].set_params(negatives=adult)
    needs = needs_of(lineup)
    return read_levelled_texts(bench, arguments.texts, needs, arguments.without, progress)


def _compare(
    bench: Workbench, texts: LevelledTexts, lineup: Lineup, arguments: Namespace, progress: Progress
) -> Comparison:
    binary = Binary(arguments.hard_from, arguments.learn_levels) if arguments.hard_from else None
    return compare(texts, lineup, bench.models, arguments.folds, binary, progress)


def _study(
    bench: Workbench, arguments: Namespace, progress: Progress
) -> tuple[RaterStudy, list[LabelledFolder]]:
    first, *others = _rater_paths(arguments)
    if not os.path.isdir(first):
        return study_corpus(Path(first)), []
    key = arguments.texts if others else None
    return study_folders(bench, arguments.raters or [first], key, progress)


def _rater_paths(arguments: Namespace) -> list[str]:
    return [*filter(None, [arguments.texts]), *arguments.raters]
