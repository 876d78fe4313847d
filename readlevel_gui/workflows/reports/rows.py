"""A verdict cut down to one row of a table."""

from typing import NamedTuple

from readlevel_gui.grading.verdict import Status, Verdict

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
    passages: tuple["Row", ...] = ()  # Of a booklet.
    cefr: str | None = None
    native: "Row | None" = None  # In grades, if this row is in steps of the CEFR scale.
    passage: int | None = None  # Which of its file's passages this row is, from 0.
    decodable: float | None = None  # The share of its words, if she has said what is taught.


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
        tuple(_passage_row(path, verdict, n) for n in range(len(verdict.passages))),
        verdict.cefr,
        as_row(path, verdict.native) if verdict.native else None,
    )


def _passage_row(path: str, verdict: Verdict, number: int) -> Row:
    passage = verdict.passages[number]
    is_graded = passage.grade is not None
    hard = sum(s.hard for s in verdict.sentences if passage.start <= s.start < passage.end)
    return Row(
        path,
        Status.OK if is_graded else Status.DECLINED,
        None,
        passage.grade,
        None,
        None,
        passage.words,
        hard if is_graded else None,
        None,
        title=passage.title or f"Passage {number + 1}",
        native=_passage_row(path, verdict.native, number) if verdict.native else None,
        passage=number,
    )
