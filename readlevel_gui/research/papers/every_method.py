"""All the methods side by side, with the options that `readlevel evaluate` starts from."""

from collections.abc import Iterator

import numpy as np

from readlevel_gui.grading.methods import COMPARED, METHODS, PETERSEN, STANDARD
from readlevel_gui.grading.methods.interface import Reading
from readlevel_gui.grading.methods.three_levels import LEVELS
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.corpora import TEST_FOLDS
from readlevel_gui.research.stand_ins import bluebonnet, in_folds, onestop
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.training.classifiers.scores import ShippedClassifier
from readlevel_gui.workflows.comparing.collection import LevelledTexts
from readlevel_gui.workflows.comparing.cross_validation import read_unseen
from readlevel_gui.workflows.comparing.lineup import line_up
from readlevel_gui.workflows.comparing.scoring import score
from readlevel_gui.workflows.comparing.tables import Table, decimal, percent

_ENDS = (LEVELS[0], LEVELS[-1])


def on_bluebonnet(workspace: Workspace) -> Iterator[Table]:
    yield _side_by_side(
        "Bluebonnet, grades 1 to 4", workspace, bluebonnet(workspace, [STANDARD, PETERSEN])
    )


def on_onestop(workspace: Workspace) -> Iterator[Table]:
    texts = onestop(workspace, _ENDS, needs=[STANDARD, PETERSEN])
    yield _side_by_side("OneStopEnglish, elementary against advanced", workspace, texts)


def as_shipped(workspace: Workspace) -> Iterator[Table]:
    texts, rows = onestop(workspace, _ENDS, TEST_FOLDS, METHODS), []
    by_story = np.lexsort((texts.places, texts.stories)).reshape(-1, 2)
    for method, title in METHODS.items():
        estimates = [sample.estimates[method] for sample in texts.samples]
        easy, hard = np.array([(e.grade, e.difficulty) for e in estimates])[by_story.T]
        rows.append((title, *(f"{count} of {len(easy)}" for count in (easy < hard).sum(0))))
    yield Table("Elementary below advanced", ("Method", "By grade", "By difficulty"), rows)
    medians = Models(workspace.models).calibration["of_levels"][1]
    yield Table("Median standard grade", LEVELS, [[f"{grade:.1f}" for grade in medians]])


def _side_by_side(title: str, workspace: Workspace, texts: LevelledTexts) -> Table:
    """The test fold has columns of its own, since no shipped model has seen it."""
    held, rows = in_folds(texts, TEST_FOLDS), []
    lineup = {COMPARED[name]: c for name, c in line_up(COMPARED, Models(workspace.models)).items()}
    for name, classifier in {"Standard (as shipped)": ShippedClassifier(), **lineup}.items():
        reading = read_unseen(classifier, texts, texts.splits())
        every = score(reading, texts.places, texts.stories, texts.names)
        of_held = Reading._make(part[held] for part in reading)
        test = score(of_held, texts.places[held], texts.stories[held], texts.names)
        rows.append(
            (
                name,
                decimal(every.error),
                percent(every.within_one),
                decimal(every.detectors.mean_f),
                *(f"{found.value:.3f}" for found in (test.error, test.detectors.mean_f)),
            )
        )
    header = ("Method", "Error", "Within one", "Mean F", "Fold 0: error", "Fold 0: mean F")
    return Table(title, header, rows)
