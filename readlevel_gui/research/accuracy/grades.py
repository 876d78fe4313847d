"""Grade errors on texts from a source that the map's line was not fitted to."""

from collections.abc import Collection

import numpy as np

from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.accuracy.figures import Figures, flesch_kincaid, with_interval
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.graded import graded_texts
from readlevel_gui.research.parts.grade_map import Examples, errors, grades_with_source_left_out
from readlevel_gui.research.workspace import Workspace


def with_source_left_out(workspace: Workspace, models: Models, folds: Collection[int]) -> Figures:
    scale, grade_map = models.standard.scale, models.standard.grade_map
    texts = graded_texts(workspace, folds)
    tested = Examples.of(workspace, scale, texts)
    fitting = Examples.of(workspace, scale, graded_texts(workspace, FITTING_FOLDS))
    grades = grades_with_source_left_out(grade_map, fitting, tested)
    low, high = (
        np.array([nearest_grade(grade + side * grade_map.half_width(grade)) for grade in grades])
        for side in (-1, 1)
    )
    labelled_low, labelled_high = (
        tested.column(end).astype(int) for end in ("grade_low", "grade_high")
    )
    columns = {
        "error": errors(tested.records, grades),
        "Flesch-Kincaid's error": errors(tested.records, np.array(flesch_kincaid(texts))),
        "range holds": (low <= labelled_high) & (high >= labelled_low),
        "range width": high - low,
    }
    is_story, is_middle = tested.column("genre") == "literary", np.isin(labelled_low, range(3, 12))
    parts = {
        "kindergarten to grade 2": labelled_high <= 2,
        "grades 3-11": is_middle,
        "grades 3-11, stories": is_middle & is_story,
        "grades 3-11, informational": is_middle & ~is_story,
        "grade 12 and college": labelled_low >= 12,
    }
    return {
        f"{part}: {name}": with_interval(np.mean, tested.column("group")[kept], column[kept])
        for part, kept in parts.items()
        for name, column in columns.items()
    }
