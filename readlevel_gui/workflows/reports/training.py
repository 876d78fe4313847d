"""What is said about a labelled folder and a training, in the window and the terminal."""

import os
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from readlevel_gui.grading.level_names import grade_band
from readlevel_gui.workflows.labelled_folder import LabelledFolder, mean_grades
from readlevel_gui.workflows.reports.records import Record
from readlevel_gui.workflows.reports.wording import counted

if TYPE_CHECKING:
    from readlevel_gui.training.validation import Agreement, Validation
    from readlevel_gui.workflows.profiles.training import Training

ENOUGH_A_LEVEL = 3
HOW_TESTED = "Each text was graded by a model that had seen neither it nor another version of it."
ORDER_FROM = {
    "names": "The order comes from the levels' names.",
    "texts": "The names do not give the whole order, so it comes from how hard the texts are.",
    "teacher": "The order is yours.",
}
_ONE_STORY = (
    "All the texts look like versions of one story, so these figures flatter. Add other stories."
)
_CLEAR_GAP = 1.0  # Grades.


def folder_advice(folder: LabelledFolder) -> list[str]:
    counts, grades = folder.counts, mean_grades(folder.texts)
    advice = [
        f"{level} has only {counted(counts[level], 'text')}. "
        f"It is used, but add more if you can: {ENOUGH_A_LEVEL} is fair, and 8 is good."
        for level in folder.levels
        if counts[level] < ENOUGH_A_LEVEL
    ]
    others = [level for level in folder.levels if not grade_band(level)]
    if 0 < 2 * len(others) < len(folder.levels):
        advice.append(
            f"{others[0]} is not a grade, so all the levels are taken as names of your own. "
            "If it is not a level, leave it out."
        )
    return advice + [
        f"The texts of {later} look easier than those of {earlier}. Check the order, and the texts."
        for earlier, later in pairwise(folder.levels)
        if grades[later] < grades[earlier] - _CLEAR_GAP
    ]


def outcome(validation: "Validation") -> str:
    before, after, total = validation.before, validation.after, len(validation.levels)
    matches = f"Matches your level on {after.exact:,} of {total:,} texts"
    return matches if before is None else f"{matches}, {_change(before.exact, after.exact)}"


def outcome_details(validation: "Validation") -> Iterator[str]:
    before, after, total = validation.before, validation.after, len(validation.levels)
    if before is None:
        yield f"It is within one level on {after.within_one:,} of {total:,}."
        yield f"Giving every text the same level would match {validation.best_guess:,} at best."
    else:
        change = _change(before.within_one, after.within_one)
        yield f"It is within one grade on {after.within_one:,} of {total:,}, {change}."
    yield _ONE_STORY if validation.is_one_story else HOW_TESTED


def warning(validation: "Validation") -> str | None:
    if validation.is_worse:
        fault = "This is worse than the standard model."
    elif validation.before is None and validation.after.exact <= validation.best_guess:
        fault = "This is no better than guessing."
    elif 2 * validation.after.within_one <= len(validation.levels):
        fault = "This is often far from your levels."
    else:
        return None
    return f"{fault} Check the texts where it disagrees with you, or add more texts."


def training_record(training: "Training") -> Record:
    folder, validation = training.folder, training.validation

    def shares(agreement: "Agreement | None") -> dict[str, float] | None:
        counts = agreement._asdict() if agreement else {}
        return {name: count / len(folder.texts) for name, count in counts.items()} or None

    return {
        "levels": list(folder.levels),
        "texts": len(folder.texts),
        "skipped": [{"path": path, "reason": reason} for path, reason, _ in folder.skipped],
        "before": shares(validation.before),
        "after": shares(validation.after),
        "counts": {level: folder.counts[level] for level in folder.levels},
        "warnings": [*folder_advice(folder), *filter(None, [warning(validation)])],
        "disagreements": [
            {"path": path, "labelled": hers, "level": ours}
            for path, hers, ours in training.disagreements()
        ],
    }


def training_lines(training: "Training") -> Iterator[str]:
    folder, validation = training.folder, training.validation
    yield f"Levels, easiest first. {ORDER_FROM[folder.order_from]}"
    yield from (f"  {level}: {counted(folder.counts[level], 'text')}" for level in folder.levels)
    yield from skipped_lines(folder)
    yield from folder_advice(folder)
    yield f"{outcome(validation)}."
    yield from outcome_details(validation)
    yield from filter(None, [warning(validation)])
    for path, hers, ours in training.disagreements():
        yield f"  {os.path.relpath(path, folder.path)}: you say {hers}, it says {ours}"


def skipped_lines(folder: LabelledFolder) -> Iterator[str]:
    for path, reason, _ in folder.skipped:
        yield f"Left out {os.path.relpath(path, folder.path)}: {reason}"


def _change(before: int, after: int) -> str:
    if before == after:
        return "the same as before"
    return f"{'up' if after > before else 'down'} from {before:,}"
