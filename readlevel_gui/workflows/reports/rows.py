"""A verdict cut down to one row of a table."""

from typing import NamedTuple

from readlevel_gui.grading.verdict import PassageVerdict, Status, Verdict

STATUS_NAMES = {
    Status.OK: "Graded",
    Status.CAUTION: "Rough grade",
    Status.DECLINED: "Not graded",
    Status.ERROR: "Not read",
}


class Row(NamedTuple):
    path: str
    status: Status
    message: str | None
    grade: float | None
    grade_low: int | None
    grade_high: int | None
    words: int | None
    hard_sentences: int | None
    flesch_kincaid: float | None
    is_labelled: bool = False
    title: str | None = None
    passages: tuple[PassageVerdict, ...] = ()
    cefr: str | None = None
    native: "Row | None" = None  # In grades, if this row is in steps of the CEFR scale.


def as_row(path: str, verdict: Verdict) -> Row:
    estimate = verdict.estimate
    return Row(
        path,
        verdict.status,
        verdict.message,
        estimate.grade if estimate else None,
        estimate.grade_low if estimate else None,
        estimate.grade_high if estimate else None,
        verdict.words,
        verdict.hard_count if estimate else None,
        verdict.formulas.flesch_kincaid if verdict.formulas else None,
        bool(estimate and estimate.is_labelled),
        verdict.title,
        verdict.passages,
        verdict.cefr,
        verdict.native and as_row(path, verdict.native),
    )
