"""The figures in docs/accuracy.md, measured on texts that nothing was fitted to or tuned on."""

from collections.abc import Collection

from readlevel_gui.model.shipped import Models
from readlevel_gui.research.accuracy import detectors, grades, parser, ratings, search, teachers
from readlevel_gui.research.accuracy.figures import Figures
from readlevel_gui.research.corpora import TEST_FOLDS
from readlevel_gui.research.shelf import Shelf


def measure_models(shelf: Shelf, folds: Collection[int] = TEST_FOLDS) -> dict[str, Figures]:
    shelf.work.mkdir(parents=True, exist_ok=True)
    models = Models(shelf.models)
    return {
        "difficulty": ratings.of_passages(shelf, models, folds),
        "story versions in order": ratings.of_rewrites(shelf, models, folds),
        "sentences": ratings.of_sentences(shelf, models, folds),
        "grades, source left out": grades.with_source_left_out(shelf, models, folds),
        "detectors": detectors.of_standard(shelf, models, folds),
        "petersen": detectors.of_petersen(shelf, models, folds),
        "profiles": teachers.learning_curves(shelf, models, folds),
        "search": search.by_title(shelf, models, folds),
        "parser": parser.against_treebanks(shelf),
    }
