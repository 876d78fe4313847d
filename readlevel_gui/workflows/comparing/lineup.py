"""Which classifiers a comparison runs, and with what options."""

from collections.abc import Callable, Collection, Container, Iterable
from contextlib import suppress
from functools import partial

from readlevel_gui.grading import methods
from readlevel_gui.grading.methods.interface import LevelClassifier
from readlevel_gui.grading.methods.level_models import LanguageModelClassifier
from readlevel_gui.grading.methods.lstm import OPTIMISERS, LstmClassifier, can_train
from readlevel_gui.grading.methods.naive_bayes import NaiveBayesClassifier
from readlevel_gui.grading.methods.petersen import PetersenClassifier
from readlevel_gui.grading.methods.petersen_features import FEATURE_GROUPS
from readlevel_gui.grading.methods.second_stage import KINDS
from readlevel_gui.grading.methods.segments import VOTES
from readlevel_gui.grading.shipped import Models
from readlevel_gui.training.score_classifiers import FORMULAS, FormulaClassifier, ShippedClassifier
from readlevel_gui.training.standard_classifier import StandardClassifier

Lineup = dict[str, LevelClassifier]

_CLASSIFIERS: dict[str, Callable[[], LevelClassifier]] = {
    methods.PETERSEN: PetersenClassifier,
    methods.NAIVE_BAYES: NaiveBayesClassifier,
    methods.LANGUAGE_MODEL: LanguageModelClassifier,
    methods.LSTM: LstmClassifier,
    **{formula: partial(FormulaClassifier, formula) for formula in FORMULAS},
}
_WORDS = {"second_stage": KINDS, "votes": VOTES, "optimiser": OPTIMISERS, "without": FEATURE_GROUPS}
_BOUNDS: dict[str, tuple[float, float]] = {
    "folds": (2, 10),
    "sentences": (0, 3),
    "longest_gram": (1, 3),
    "fewest_documents": (1, 10**6),
    "most_documents": (1, 10**6),
    "order": (1, 5),
    "prune": (0, 10),
    "size": (1, 500),
    "layers": (1, 3),
    "embedding_size": (1, 300),
    "epochs": (1, 100),
    "seed": (0, 10**6),
    "l1": (0, 1),
    "l2": (0, 1),
}
_OPTIONS: Container[str] = {*_WORDS, *_BOUNDS, "vectors"}


def line_up(names: Iterable[str], models: Models, as_shipped: bool = False) -> Lineup:
    """Without the training extra, the LSTM takes part as shipped."""
    shipped: Collection[str] = methods.METHODS if as_shipped else [methods.LSTM] * (not can_train())
    make = _CLASSIFIERS | {methods.STANDARD: lambda: StandardClassifier(models.standard)}
    return {name: ShippedClassifier(name) if name in shipped else make[name]() for name in names}


def set_option(lineup: Lineup, typed: str) -> None:
    """As in "naive-bayes.sentences=3". A `ValueError` says what would be right."""
    target, _, value = typed.partition("=")
    method, _, option = target.partition(".")
    if method not in lineup:
        raise ValueError(f"{typed!r} must be METHOD.OPTION=VALUE, for a method that is compared.")
    defaults = {k: v for k, v in lineup[method].get_params().items() if k in _OPTIONS}
    option = option.replace("-", "_")
    if option not in defaults:
        offered = ", ".join(defaults).replace("_", "-") or "none"
        raise ValueError(f"{target} is not an option. Those of {method} here are: {offered}.")
    if option in _WORDS and value not in _WORDS[option]:
        raise ValueError(f"{target} must be one of {', '.join(_WORDS[option])}.")
    converted = (
        _number(target, value, type(defaults[option]), *_BOUNDS[option])
        if option in _BOUNDS
        else value
    )
    lineup[method].set_params(**{option: converted})


def needs_of(lineup: Lineup) -> set[str]:
    return {classifier.needs for classifier in lineup.values() if classifier.needs}


def _number(target: str, typed: str, kind: type[float], least: float, most: float) -> float:
    with suppress(ValueError):
        if least <= kind(typed) <= most:
            return kind(typed)
    raise ValueError(f"{target} must be a {'whole ' * (kind is int)}number from {least} to {most}.")
