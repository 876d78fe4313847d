"""Every method's verdict on one text."""

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.judging import judge
from readlevel_gui.grading.measurements import measure
from readlevel_gui.grading.methods import METHODS
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.reading.source import Source


def every_verdict(
    text: str | Source, models: Models, progress: Progress = unwatched
) -> dict[str, Verdict]:
    source = Source.of(text)
    document = source.parsed(models.parser, stage(progress, 0, 0.3))
    found = measure(source, document, models, METHODS, stage(progress, 0.3, 1))
    return {method: judge(found, models, Criteria(method)) for method in METHODS}
