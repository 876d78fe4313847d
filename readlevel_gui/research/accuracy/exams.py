"""Grades and CEFR levels on the passages of real exams."""

from statistics import fmean

import numpy as np
from sklearn.model_selection import StratifiedKFold

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.accuracy.figures import Figures, flesch_kincaid, with_interval
from readlevel_gui.research.parts.cefr import fit_cuts, levels_of, scores_of
from readlevel_gui.research.workspace import SEED, Workspace
from readlevel_gui.workflows.check import check_text

_FOLDS = 10


def of_state_tests(workspace: Workspace, models: Models) -> Figures:
    """From whole checks, as a teacher would make them."""
    if not (texts := workspace.check_texts("texas_tests")):
        return {}
    verdicts = [check_text(text.record.text, models, Criteria()) for text in texts]
    estimates = [verdict.estimate for verdict in verdicts if verdict.estimate]
    grades, low, high = np.array([(e.grade, e.grade_low, e.grade_high) for e in estimates]).T
    theirs = np.array([text.record.grade for text in texts])
    sentences = np.array([fmean(s.difficulty for s in verdict.sentences) for verdict in verdicts])
    columns = {
        "error": np.abs(grades - theirs),
        "bias": grades - theirs,
        "Flesch-Kincaid's error": np.abs(flesch_kincaid(texts) - theirs),
        "range holds": (low <= theirs) & (theirs <= high),
        "range width": high - low,
        "sentences' mean from the grade": np.abs(sentences - grades),
    }
    groups = np.array([text.record.group for text in texts])
    parts = {"all": theirs > 0, "grades 3-5": theirs <= 5, "grades 8-10": theirs >= 8}
    return {
        f"{part}: {name}": with_interval(np.mean, groups[kept], column[kept])
        for part, kept in parts.items()
        for name, column in columns.items()
    }


def of_cefr(workspace: Workspace, models: Models) -> Figures:
    """Each passage gets its level from cut points that were placed without it."""
    if not (texts := workspace.check_texts("cambridge")):
        return {}
    scores, levels = scores_of(workspace, models, texts), levels_of(texts)
    missed_by = np.zeros(len(texts))
    for seen, held in StratifiedKFold(_FOLDS, shuffle=True, random_state=SEED).split(
        scores, levels
    ):
        given = np.searchsorted(fit_cuts(scores[seen], levels[seen]).cuts, scores[held])
        missed_by[held] = np.abs(given - levels[held])
    return {
        name: with_interval(np.mean, range(len(texts)), missed_by <= most)
        for name, most in (("exact", 0), ("within one level", 1))
    }
