"""The quick half of a check: from measurements to a verdict, for one method and one reader."""

from dataclasses import replace
from statistics import fmean

from readlevel_gui.model.causes import sentence_causes
from readlevel_gui.model.criteria import Criteria
from readlevel_gui.model.formula_note import formula_note
from readlevel_gui.model.levels import COLLEGE, KINDERGARTEN
from readlevel_gui.model.measurements import Measurements
from readlevel_gui.model.reasons import text_reasons
from readlevel_gui.model.screening import caution_for_length
from readlevel_gui.model.shipped import Models
from readlevel_gui.model.verdict import SectionVerdict, SentenceVerdict, Status, Verdict

HARD_MARGIN = 2.0  # Grades above the reader.


def judge(found: Measurements, models: Models, criteria: Criteria) -> Verdict:
    method, reader = criteria.method, criteria.reader
    verdict = Verdict(
        status=found.doubt.status if found.doubt else Status.OK,
        message=found.doubt.message if found.doubt else None,
        words=found.words,
        syllables=found.syllables,
        formulas=found.formulas,
        left_out=found.left_out,
    )
    if not (found.formulas and found.examples and found.blind_spots):
        return _with_sentences(verdict, found, reader)

    grader = models.method(method)
    estimate = grader.estimate(found.features(method))
    doubt = found.doubt or caution_for_length(sum(s.words for s in found.sections), estimate.grade)
    if doubt:
        estimate = replace(
            estimate,
            grade_low=max(KINDERGARTEN, estimate.grade_low - doubt.widens_range),
            grade_high=min(COLLEGE, estimate.grade_high + doubt.widens_range),
        )
        verdict = replace(verdict, status=doubt.status, message=doubt.message)
    plain = found.features("standard")
    return replace(
        _with_sentences(verdict, found, estimate.grade if reader is None else reader),
        estimate=estimate,
        reasons=text_reasons(plain, found.examples, estimate.grade, reader, models.norms),
        formula_note=formula_note(estimate.grade, found.formulas.flesch_kincaid, found.blind_spots),
        sections=tuple(
            SectionVerdict(s.start, s.end, s.title, grader.estimate(s.features[method]).grade)
            for s in found.sections
            if len(found.sections) > 1
        ),
    )


def _with_sentences(verdict: Verdict, found: Measurements, level: float | None) -> Verdict:
    """With no level to hold them to, the sentences are held to their own mean."""
    if not found.sentences:
        return verdict
    if level is None:
        level = max(KINDERGARTEN, fmean(sentence.difficulty for sentence in found.sentences))
    verdicts = []
    for start, end, perplexity, difficulty, obstacles in found.sentences:
        hard = difficulty >= level + HARD_MARGIN
        causes = sentence_causes(obstacles, level) if hard else ()
        text = found.text[start:end]
        verdicts.append(SentenceVerdict(start, end, text, perplexity, difficulty, hard, causes))
    return replace(verdict, sentences=tuple(verdicts), hard_from=level + HARD_MARGIN)
