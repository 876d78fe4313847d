"""A verdict as lines for a person at a terminal."""

import re
from collections.abc import Iterator

from readlevel_gui.model.levels import Scale, nearest_grade
from readlevel_gui.model.verdict import Status, Verdict
from readlevel_gui.workflows.reports import wording
from readlevel_gui.workflows.reports.rows import STATUS_NAMES

_CONTROL_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f]")  # A terminal would obey them.


def summary_line(path: str, verdict: Verdict, scale: Scale) -> str:
    if verdict.estimate is None:
        return _plain(f"{path}: {STATUS_NAMES[verdict.status]}. {verdict.message}")
    level = wording.headline(verdict.estimate, scale)
    likely = wording.likely_range(verdict.estimate, scale)
    return _plain(f"{path}: {level} ({likely}), {wording.counted(verdict.words or 0, 'word')}")


def full_report(path: str, verdict: Verdict, reader: int | None, scale: Scale) -> str:
    details = (f"  {_plain(line)}" for line in _details(verdict, reader, scale))
    return "\n".join([summary_line(path, verdict, scale), *details])


def _details(verdict: Verdict, reader: int | None, scale: Scale) -> Iterator[str]:
    if verdict.estimate is None:
        return
    if reader is not None:
        yield f"{wording.fit_for_reader(verdict.estimate, reader, scale)}."
    if verdict.status is Status.CAUTION:
        yield f"Caution: {verdict.message}"
    yield from (f"{reason.headline}: {reason.evidence}" for reason in verdict.reasons)
    if verdict.formula_note:
        yield verdict.formula_note
    if verdict.sections:
        yield "Section by section:"
        yield from (f"  {scale.label(nearest_grade(s.grade))}: {s.title}" for s in verdict.sections)
    hard = verdict.hard_count
    yield f"{wording.counted(hard, 'hard sentence')}:" if hard else "No hard sentences."
    for sentence in verdict.hardest_sentences():
        yield f"  {wording.excerpt(sentence.text, 90)}"
        yield f"    {'; '.join(sentence.reasons)}"


def _plain(line: str) -> str:
    return _CONTROL_CODES.sub("\ufffd", line)
