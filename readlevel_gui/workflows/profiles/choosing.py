"""Criteria from what a script gives: a method, a target and a profile."""

from contextlib import suppress

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.levels import parse_grade
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.vocabulary.learner_levels import CEFR_STEPS
from readlevel_gui.workflows.workbench import Workbench


def criteria_for(
    method: str,
    target: int | str | None,
    profile: str | None,
    bench: Workbench,
    progress: Progress = unwatched,
    learners: bool = False,
) -> Criteria:
    """`target` is a grade, one of the profile's levels or, for `learners`, a CEFR level."""
    hers = None if profile is None else bench.labelling.open(profile, progress)
    if hers and method != STANDARD:
        raise ValueError(
            f"A profile rests on the standard model, and cannot be used with {method}."
        )
    if target is None:
        return Criteria(method, None, hers, learners=learners)
    if not (hers and hers.named_scale):
        steps = CEFR_STEPS.get(str(target).strip().title()) if learners else None
        reader = steps[len(steps) // 2] if steps else parse_grade(str(target))
        return Criteria(method, reader, hers, learners=learners)
    with suppress(ValueError):
        return Criteria(method, hers.named_scale.position(str(target)), hers)
    with suppress(ValueError):
        return Criteria(method, None, hers, standard_reader=parse_grade(str(target)))
    raise ValueError(f"{target!r} is not a grade, nor one of {', '.join(hers.names)}.")
