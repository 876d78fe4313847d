"""`readlevel train`."""

import json
import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from readlevel_gui.cli.files import report_passed_over
from readlevel_gui.cli.progress_line import ProgressLine
from readlevel_gui.progress import stage
from readlevel_gui.storage.cache import cache_path
from readlevel_gui.storage.profile_file import means_a_file, read_profile, write_profile
from readlevel_gui.storage.profiles import STANDARD_PROFILE, ProfileError, tidy_name
from readlevel_gui.workflows.labelled_folder import (
    FolderError,
    LabelledFolder,
    read_labelled_folder,
)
from readlevel_gui.workflows.reports.terminal import printable
from readlevel_gui.workflows.reports.training import skipped_lines, training_lines, training_record
from readlevel_gui.workflows.workbench import Workbench


def run_train(arguments: Namespace) -> int:
    bench = Workbench(None if arguments.no_cache else cache_path(), arguments.jobs)
    store, path = bench.labelling.store, Path(arguments.profile)
    stored = None if means_a_file(arguments.profile) else store.find(arguments.profile)
    if not stored:
        _protect(path, arguments)
    try:
        with ProgressLine("Training") as progress:
            folder = _read(bench, arguments, progress)
            training = bench.labelling.train(folder, stage(progress, 0.9, 1))
    except FolderError as error:
        arguments.refuse(printable(str(error)))
    profile = replace(training.profile, name=stored or tidy_name(path.stem))
    if stored:
        bench.labelling.keep(profile, training.texts)
    else:
        write_profile(path, profile, training.texts if arguments.with_texts else None)
    if arguments.format == "json":
        print(json.dumps(training_record(training)))
    else:
        lines = (*training_lines(training), f"Saved as {stored or path}.")
        print("\n".join(map(printable, lines)))
    return int(any(skipped.is_unread for skipped in folder.skipped))


def _protect(path: Path, arguments: Namespace) -> None:
    """Refused before the work starts, and before anything but a profile is overwritten."""
    if arguments.profile.casefold() == STANDARD_PROFILE.casefold():  # A file would hide it.
        arguments.refuse("the standard profile cannot be changed; give a file, as in my.readlevel")
    if os.path.isdir(path) or not os.path.isdir(path.parent):
        arguments.refuse("--profile must name a file, in a folder that exists")
    if os.path.isfile(path) and path.stat().st_size:
        try:
            read_profile(path)
        except ProfileError:
            arguments.refuse(f"{path.name} exists, and is not a profile that can be replaced")


def _read(bench: Workbench, arguments: Namespace, progress: ProgressLine) -> LabelledFolder:
    folder = read_labelled_folder(bench, arguments.folder, stage(progress, 0, 0.9))
    progress.clear()
    report_passed_over(folder.passed_over)
    if len(folder.levels) < 2:  # What was left out may be why.
        for line in skipped_lines(folder):
            print(printable(line), file=sys.stderr)
    if arguments.order is None:
        return folder
    spellings = {level.casefold(): level for level in folder.levels}
    order = [spellings.get(typed.casefold(), typed) for typed in arguments.order]
    if sorted(order) != sorted(folder.levels):
        raise FolderError(f"--order must give each of these once: {', '.join(folder.levels)}.")
    return folder.with_levels(order)
