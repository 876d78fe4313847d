"""A method that learnt three levels of news must own up when a text lies far outside them."""

from readlevel_gui.grading.features import Features
from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.methods import LANGUAGE_MODEL, LSTM, NAIVE_BAYES
from readlevel_gui.grading.screening import Doubt
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Status

_SLACK = 1.0  # Grades beyond the usual range of the end levels.


def caution_for_reach(method: str, standard_features: Features, models: Models) -> Doubt | None:
    if method not in (NAIVE_BAYES, LANGUAGE_MODEL, LSTM):
        return None
    lows, medians, highs = models.calibration["of_levels"]
    grade = models.standard.estimate(standard_features).grade
    if lows[0] - _SLACK <= grade <= highs[-1] + _SLACK:
        return None
    return Doubt(
        Status.CAUTION,
        f"This method knows only US grades {nearest_grade(medians[0])} to "
        f"{nearest_grade(medians[-1])}, and the standard method finds this text "
        f"{'easier' if grade < lows[0] else 'harder'} than that.",
    )
