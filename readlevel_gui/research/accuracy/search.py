"""Looking texts up by their titles, which the index does not see."""

from collections.abc import Collection

import numpy as np

from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.accuracy.figures import Figures, with_interval
from readlevel_gui.research.corpora import read_corpus
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.workflows.search import WORDS_WEIGHT, SearchIndex

_TITLED = ("ck12", "siyavula", "storybooks", "wikinews")
_TOP = 5
_WEIGHTS = {"both": WORDS_WEIGHT, "meaning alone": 0, "words first": 1000}


def by_title(workspace: Workspace, models: Models, folds: Collection[int]) -> Figures:
    records = [record for name in _TITLED for record in read_corpus(workspace.corpora, name, folds)]
    index = SearchIndex(models.topic_encoder)
    for number, record in enumerate(records):
        index.add(str(number), record.text, models.topic_encoder.of_text(record.text))
    figures = {}
    for name, weight in _WEIGHTS.items():
        found = [
            str(number) in list(index.search(record.title, weight))[:_TOP]
            for number, record in enumerate(records)
        ]
        groups = [record.group for record in records]
        figures[f"in the top {_TOP}, {name}"] = with_interval(np.mean, groups, found)
    return figures
