"""The texts that stand for each grade, and their features."""

import json
from collections.abc import Collection, Sequence

from readlevel_gui.model.features import Features
from readlevel_gui.model.manifest import fingerprint
from readlevel_gui.model.measurements import standard_features
from readlevel_gui.model.shipped import Models
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.shelf import Labelled, Shelf
from readlevel_gui.workflows.saving import saving

# The most texts of one grade to take from each fold of each source.
_PER_GRADE = {
    "ckla_k": 10,
    "bluebonnet": 30,
    "gutenberg_readers": 15,
    "ck12": 30,
    "siyavula": 10,
    "openstax": 30,
}
_LAST_OLD_GRADE = 3  # Above it, the old readers are harder than today's grade.


def graded_texts(shelf: Shelf, folds: Collection[int]) -> list[Labelled]:
    return [
        text
        for name, most in _PER_GRADE.items()
        for text in shelf.sample(name, folds, most)
        if text.record.grade is not None
        and (name != "gutenberg_readers" or text.record.grade <= _LAST_OLD_GRADE)
    ]


def varied_texts(shelf: Shelf) -> list[Labelled]:
    """Prose of every kind and level from the fitting folds, graded or not."""
    return [
        *graded_texts(shelf, FITTING_FOLDS),
        *shelf.sample("clear", FITTING_FOLDS, 150),
        *shelf.sample("storybooks", FITTING_FOLDS, 50),
        *shelf.sample("wikinews", FITTING_FOLDS, 40),
    ]


def features_of(shelf: Shelf, texts: Sequence[Labelled]) -> list[Features]:
    """The standard method's features. The encoder's ratings are kept, so that a build resumes."""
    encoder = Models(shelf.models).encoder
    saved = shelf.work / f"ratings-{fingerprint(shelf.models / 'encoder/network.onnx')[:12]}.json"
    ratings = json.loads(saved.read_text()) if saved.exists() else {}
    rows = []
    for record, document in texts:
        key = f"{record.corpus} {record.id}"
        if key not in ratings:
            ratings[key] = encoder.rate_text(document.body)
        rows.append(standard_features(document.body, ratings[key]))
    with saving(saved) as file:
        file.write(json.dumps(ratings).encode())
    return rows
