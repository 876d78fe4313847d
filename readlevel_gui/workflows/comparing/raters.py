"""Petersen and Ostendorf's study of raters: how far people agree, together and with a key."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from statistics import fmean

import numpy as np
from nltk.metrics.agreement import AnnotationTask
from nltk.metrics.distance import interval_distance

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.level_names import easiest_first, grade_band
from readlevel_gui.grading.profile import MOST_LEVELS
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.text.text_key import text_key
from readlevel_gui.workflows.comparing.corpus_file import read_corpus_file
from readlevel_gui.workflows.comparing.results import Figure, RaterStudy
from readlevel_gui.workflows.comparing.scoring import (
    Marks,
    Resampler,
    kappa,
    score_marks,
)
from readlevel_gui.workflows.labelled_folder import LabelledFolder, read_labelled_folder
from readlevel_gui.workflows.workbench import Workbench

Choices = Mapping[str, set[str]]  # One person's levels, by text.


def study_folders(
    bench: Workbench, folders: Sequence[str], key: str | None, progress: Progress = unwatched
) -> tuple[RaterStudy, list[LabelledFolder]]:
    """`folders` has a labelled folder a person, or one folder that holds them."""
    if len(folders) == 1 and not key:
        inside = sorted(Path(folders[0]).glob("[!.]*"))
        folders = [str(folder) for folder in inside if folder.is_dir()]
    paths = [*folders, *filter(None, [key])]
    if len({os.path.realpath(path) for path in paths}) < max(2, len(paths)):
        raise ReadLevelError("Give a different labelled folder for each of two or more people.")
    spellings: dict[object, str] = {}  # One person's "3rd" is another's "Grade 3".
    notes: list[str] = []
    grades, choices, read = defaultdict(list), [], []
    for number, path in enumerate(paths):
        share = stage(progress, number / len(paths), (number + 1) / len(paths))
        folder = read_labelled_folder(bench, path, share, several_levels=True)
        notes += (f"Left out {skipped.path}: {skipped.reason}" for skipped in folder.skipped)
        chosen = defaultdict(set)
        for text in folder.texts:
            level = spellings.setdefault(
                grade_band(text.level) or text.level.casefold(), text.level
            )
            chosen[text_key(text.text)].add(level)
            grades[level].append(text.estimate.grade)
        choices.append(chosen)
        read.append(folder)
    if not set.intersection(*map(set, choices)):
        raise ReadLevelError("No text is under a level in every one of these folders.")
    levels, _ = easiest_first({level: fmean(found) for level, found in grades.items()})
    names = [Path(os.path.abspath(folder)).name for folder in folders]
    people = dict(zip(names if len(set(names)) == len(names) else folders, choices, strict=False))
    return study(people, choices[-1] if key else None, levels, notes), read


def study_corpus(path: Path) -> RaterStudy:
    """Each line's `ratings` holds a whole number from each person, always in one order."""
    rows = [row.ratings for row in read_corpus_file(path) if row.ratings]
    if len(set(map(len, rows))) != 1 or len(rows[0]) < 2:
        raise ReadLevelError(f'{path.name} needs "ratings" from the same two or more people.')
    levels = range(min(map(min, rows)), max(map(max, rows)) + 1)
    if levels.stop - levels.start > MOST_LEVELS or len(rows[0]) > MOST_LEVELS:
        raise ReadLevelError(f"The limit is {MOST_LEVELS} levels, and as many people.")
    people = {
        f"Rater {person}": {str(text): {str(level)} for text, level in enumerate(column)}
        for person, column in enumerate(zip(*rows, strict=True), 1)
    }
    return study(people, None, list(map(str, levels)))


def study(
    people: Mapping[str, Choices],
    key: Choices | None,
    levels: Sequence[str],
    notes: Sequence[str] = (),
) -> RaterStudy:
    marked = [set(choices) for choices in (*people.values(), *filter(None, [key]))]
    texts = sorted(set.intersection(*marked))
    if unshared := len(set.union(*marked)) - len(texts):
        notes = [*notes, f"Left out the texts that not everyone marked: {unshared:,}."]

    def as_marks(choices: Choices) -> Marks:
        return np.array([[level in choices[text] for level in levels] for text in texts])

    marks, draws = {name: as_marks(c) for name, c in people.items()}, Resampler(texts)
    kappas: dict[str, dict[str, Figure]] = defaultdict(dict)
    for first, second in combinations(marks, 2):
        kappas[first][second] = kappa(marks[first], marks[second], draws)
    scores = {}
    for name, own in marks.items():
        others = [theirs for other, theirs in marks.items() if other != name]
        truth = as_marks(key) if key else np.logical_or.reduce(others)
        scores[name] = score_marks(own, truth, draws, levels)
    each = {name: float(own.sum(1).mean()) for name, own in marks.items()}
    return RaterStudy(
        tuple(levels),
        len(texts),
        bool(key),
        dict(kappas),
        _alpha(marks),
        scores,
        each,
        tuple(notes),
    )


def _alpha(marks: Mapping[str, Marks]) -> float:
    """Krippendorff's, in which a near miss counts for less. Several levels count as their mean."""
    ratings = [
        (person, text, float(np.flatnonzero(chosen).mean()))
        for person, own in marks.items()
        for text, chosen in enumerate(own)
    ]
    return float(AnnotationTask(ratings, interval_distance).alpha())
