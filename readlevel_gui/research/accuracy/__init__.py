"""The figures in docs/accuracy.md, measured on texts that nothing was fitted to or tuned on."""

from collections.abc import Collection

from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.accuracy import (
    detectors,
    exams,
    grades,
    parser,
    ratings,
    search,
    teachers,
)
from readlevel_gui.research.accuracy.figures import Figures
from readlevel_gui.research.corpora import TEST_FOLDS
from readlevel_gui.research.workspace import Workspace


def measure_models(workspace: Workspace, folds: Collection[int] = TEST_FOLDS) -> dict[str, Figures]:
    workspace.work.mkdir(parents=True, exist_ok=True)
    models = Models(workspace.models)
    return {
        "difficulty": ratings.of_passages(workspace, models, folds),
        "story versions in order": ratings.of_rewrites(workspace, models, folds),
        "sentences": ratings.of_sentences(workspace, models, folds),
        "grades, source left out": grades.with_source_left_out(workspace, models, folds),
        "state test passages": exams.of_state_tests(workspace, models),
        "CEFR": exams.of_cefr(workspace, models),
        "detectors": detectors.of_standard(workspace, models, folds),
        "petersen": detectors.of_petersen(workspace, models, folds),
        "profiles": teachers.learning_curves(workspace, models, folds),
        "search": search.by_title(workspace, models, folds),
        "parser": parser.against_treebanks(workspace),
    }
