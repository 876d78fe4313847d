"""The experiments behind docs/papers.md."""

from collections.abc import Callable, Iterator

from readlevel_gui.research.papers import every_method, petersen, yeakel
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.workflows.comparing.tables import Table

EXPERIMENTS: dict[str, Callable[[Workspace], Iterator[Table]]] = {
    "corpora": petersen.corpora,
    "detectors": petersen.detectors,
    "features": petersen.features,
    "naive-bayes": yeakel.naive_bayes,
    "language-model": yeakel.language_models,
    "lstm": yeakel.lstm_options,
    "formulas": yeakel.formulas,
    "bluebonnet": every_method.on_bluebonnet,
    "onestop": every_method.on_onestop,
    "shipped": every_method.as_shipped,
}
