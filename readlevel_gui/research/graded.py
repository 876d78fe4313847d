"""The texts that stand for each grade, and their features."""

import json
from collections.abc import Collection, Sequence

from readlevel_gui.grading.features import Features
from readlevel_gui.grading.manifest import fingerprint
from readlevel_gui.grading.measurements import standard_features
from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.corpora import FITTING_FOLDS
from readlevel_gui.research.workspace import Labelled, Workspace
from readlevel_gui.storage.saving import saving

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


def graded_texts(workspace: Workspace, folds: Collection[int]) -> list[Labelled]:
    return [
        text
        for name, most in _PER_GRADE.items()
        for text in workspace.sample(name, folds, most)
        if text.record.grade is not None
        and (name != "gutenberg_readers" or text.record.grade <= _LAST_OLD_GRADE)
    ]


def varied_texts(workspace: Workspace) -> list[Labelled]:
    """Prose of every kind and level from the fitting folds, graded or not."""
    return [
        *graded_texts(workspace, FITTING_FOLDS),
        *workspace.sample("clear", FITTING_FOLDS, 150),
        *workspace.sample("storybooks", FITTING_FOLDS, 50),
        *workspace.sample("wikinews", FITTING_FOLDS, 40),
    ]


def features_of(workspace: Workspace, texts: Sequence[Labelled]) -> list[Features]:
    """The standard method's features. The encoder's ratings are kept, so that a build resumes."""
    encoder = Models(workspace.models).encoder
    saved = (
        workspace.work
        / f"ratings-{fingerprint(workspace.models / 'encoder/network.onnx')[:12]}.json"
    )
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
