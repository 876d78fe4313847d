"""Which classifiers a comparison runs, and with what options."""

from collections.abc import Iterable
from contextlib import suppress
from pkgutil import resolve_name

from readlevel_gui.grading.methods import METHODS
from readlevel_gui.grading.methods.interface import method_named
from readlevel_gui.grading.shipped import Models
from readlevel_gui.training.classifiers.interface import Bounds, LevelClassifier
from readlevel_gui.training.classifiers.scores import ShippedClassifier

Lineup = dict[str, LevelClassifier]


def line_up(names: Iterable[str], models: Models, as_shipped: bool = False) -> Lineup:
    return {
        name: ShippedClassifier(name)
        if as_shipped and name in METHODS
        else resolve_name(method_named(name).classifier).for_method(name, models)
        for name in names
    }


def set_option(lineup: Lineup, typed: str) -> None:
    """As in "naive-bayes.sentences=3". A `ValueError` says what would be right."""
    target, _, value = typed.partition("=")
    method, _, option = target.partition(".")
    if method not in lineup:
        raise ValueError(f"{typed!r} must be METHOD.OPTION=VALUE, for a method that is compared.")
    classifier, option = lineup[method], option.replace("-", "_")
    if option not in classifier.options:
        offered = ", ".join(classifier.options).replace("_", "-") or "none"
        raise ValueError(f"{target} is not an option. Those of {method} here are: {offered}.")
    allowed = classifier.options[option]
    if isinstance(allowed, Bounds):
        kind = type(classifier.get_params()[option])
        classifier.set_params(**{option: _number(target, value, kind, *allowed)})
    elif value in allowed or not allowed:
        classifier.set_params(**{option: value})
    else:
        raise ValueError(f"{target} must be one of {', '.join(allowed)}.")


def needs_of(lineup: Lineup) -> set[str]:
    return {classifier.needs for classifier in lineup.values() if classifier.needs}


def _number(target: str, typed: str, kind: type[float], least: float, most: float) -> float:
    with suppress(ValueError):
        if least <= kind(typed) <= most:
            return kind(typed)
    raise ValueError(f"{target} must be a {'whole ' * (kind is int)}number from {least} to {most}.")
