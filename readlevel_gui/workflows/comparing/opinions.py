"""Every method's verdict on one text."""

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.judging import judge
from readlevel_gui.grading.measurements import measure
from readlevel_gui.grading.methods import METHODS
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.progress import Progress, unwatched


def every_verdict(text: str, models: Models, progress: Progress = unwatched) -> dict[str, Verdict]:
    found = measure(text, models, METHODS, progress)
    return {method: judge(found, models, Criteria(method)) for method in METHODS}
