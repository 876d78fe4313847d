"""Every method's verdict on one text."""

from readlevel_gui.model.criteria import Criteria
from readlevel_gui.model.judging import judge
from readlevel_gui.model.measurements import measure
from readlevel_gui.model.methods import METHODS
from readlevel_gui.model.shipped import Models
from readlevel_gui.model.verdict import Verdict
from readlevel_gui.progress import Progress, unwatched


def every_verdict(text: str, models: Models, progress: Progress = unwatched) -> dict[str, Verdict]:
    found = measure(text, models, METHODS, progress)
    return {method: judge(found, models, Criteria(method)) for method in METHODS}
