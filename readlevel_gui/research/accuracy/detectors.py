"""How the detectors behave on school and adult texts."""

from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
from sklearn.metrics import f1_score

from readlevel_gui.grading.levels import COLLEGE
from readlevel_gui.grading.methods import PETERSEN
from readlevel_gui.grading.methods.standard import LAST_CHILDRENS_GRADE
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Estimate
from readlevel_gui.research.accuracy.figures import (
    Figures,
    flesch_kincaid,
    groups_of,
    with_interval,
)
from readlevel_gui.research.graded import features_of, graded_texts, varied_texts
from readlevel_gui.research.parts.adult_fiction import (
    adult_fiction,
    childrens_texts,
    fit_adult_odds,
)
from readlevel_gui.research.parts.grade_map import Examples
from readlevel_gui.research.parts.petersen import graded_and_adult
from readlevel_gui.research.workspace import Workspace

_FARTHEST = 2.5


def of_standard(workspace: Workspace, models: Models, folds: Collection[int]) -> Figures:
    school, news = graded_texts(workspace, folds), workspace.texts("wikinews", folds)
    of_school, of_news = (
        [models.standard.estimate(row) for row in features_of(workspace, texts)]
        for texts in (school, news)
    )
    fires = [bool(_fired(estimate)) for estimate in of_school]
    near = [all(abs(grade - e.grade) <= _FARTHEST for grade in _fired(e)) for e in of_school]
    return {
        "one fires": with_interval(np.mean, groups_of(school), fires),
        "none fires far from the headline": with_interval(np.mean, groups_of(school), near),
        "adult news accepted up to grade 5": _accepted(of_news),
        "fiction from GUM accepted up to grade 5": _accepted(_of_unseen_fiction(workspace, models)),
    }


def of_petersen(workspace: Workspace, models: Models, folds: Collection[int]) -> Figures:
    texts, levels = graded_and_adult(workspace, folds)
    estimates = [
        models.method(PETERSEN).estimate(models.features(PETERSEN, t.document.body)) for t in texts
    ]
    labels, groups = np.array(levels), np.array(groups_of(texts))
    figures = {
        f"F, grade {grade}": with_interval(
            lambda wanted, fired: f1_score(wanted, fired, zero_division=0),
            groups,
            labels == grade,
            [grade in _fired(estimate) for estimate in estimates],
        )
        for grade in sorted(set(levels) - {COLLEGE})
    }
    school = labels != COLLEGE
    for name, grades in (
        ("detectors", [estimate.grade for estimate in estimates]),
        ("Flesch-Kincaid", flesch_kincaid(texts)),
    ):
        is_off = np.abs(np.round(grades) - labels) > 1
        figures[f"off by over a grade, {name}"] = with_interval(
            np.mean, groups[school], is_off[school]
        )
    adult = [
        estimate for estimate, level in zip(estimates, levels, strict=True) if level == COLLEGE
    ]
    return figures | {"adult news accepted": _accepted(adult)}


def _of_unseen_fiction(workspace: Workspace, models: Models) -> list[Estimate]:
    """There are too few stories to keep some back, so each is left out in turn."""
    standard, stories = models.standard, adult_fiction(workspace)
    varied = Examples.of(workspace, standard.scale, varied_texts(workspace))
    childrens = childrens_texts(varied, standard.grade_map(varied.inputs, varied.features))
    estimates = []
    for story in stories:
        others = [other for other in stories if other is not story]
        odds = fit_adult_odds(others, childrens, standard.scale.by_features.names)
        estimates.append(replace(standard, adult_odds=odds).estimate(story))
    return estimates


def _fired(estimate: Estimate) -> list[int]:
    return [detection.grade for detection in estimate.detectors if detection.fired]


def _accepted(estimates: Sequence[Estimate]) -> str:
    accepted = sum(min(_fired(e), default=COLLEGE) <= LAST_CHILDRENS_GRADE for e in estimates)
    return f"{accepted} of {len(estimates)}"
