"""A verdict as lines for a person at a terminal."""

import re
from collections.abc import Iterator

from readlevel_gui.grading.levels import AnyScale
from readlevel_gui.grading.verdict import Status, Verdict
from readlevel_gui.reading.passages import left_out_line
from readlevel_gui.workflows.reports import wording
from readlevel_gui.workflows.reports.rows import STATUS_NAMES

_CONTROL_CODES = re.compile(r"[\x00-\x1f\x7f-\x9f]")  # A terminal would obey them.


def summary_line(path: str, verdict: Verdict, scale: AnyScale) -> str:
    if verdict.estimate is None:
        return printable(f"{path}: {STATUS_NAMES[verdict.status]}. {verdict.message}")
    level = wording.headline(verdict.estimate, scale)
    likely = wording.likely_range(verdict.estimate, scale)
    return printable(f"{path}: {level} ({likely}), {wording.counted(verdict.words or 0, 'word')}")


def full_report(path: str, verdict: Verdict, reader: int | None, scale: AnyScale) -> str:
    details = (f"  {printable(line)}" for line in _details(verdict, reader, scale))
    return "\n".join([summary_line(path, verdict, scale), *details])


def _details(verdict: Verdict, reader: int | None, scale: AnyScale) -> Iterator[str]:
    if verdict.estimate is None:
        return
    if reader is not None:
        yield f"{wording.fit_for_reader(verdict.estimate, reader, scale)}."
    if verdict.status is Status.CAUTION:
        yield f"Caution: {verdict.message}"
    if left_out := left_out_line(verdict.left_out):
        yield f"{left_out}."
    if verdict.passages:
        yield f"{len(verdict.passages)} passages:"
        yield from (f"  {wording.describe_passage(one, scale)}" for one in verdict.passages)
    yield from (f"{reason.headline}: {reason.evidence}" for reason in verdict.reasons)
    if verdict.formula_note:
        yield verdict.formula_note
    if verdict.sections:
        yield "Section by section:"
        yield from (f"  {scale.label(scale.nearest(s.grade))}: {s.title}" for s in verdict.sections)
    hard = verdict.hard_count
    yield f"{wording.counted(hard, 'hard sentence')}:" if hard else "No hard sentences."
    for sentence in verdict.hardest_sentences():
        yield f"  {wording.excerpt(sentence.text, 90)}"
        yield f"    {'; '.join(sentence.reasons)}"
    if terms := verdict.vocabulary.to_teach:
        yield f"Words to teach: {', '.join(term.word for term in terms[:10])}"


def printable(line: str) -> str:
    return _CONTROL_CODES.sub("\ufffd", line)
