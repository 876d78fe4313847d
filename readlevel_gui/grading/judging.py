"""The quick half of a check: from measurements to a verdict, by a teacher's criteria."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

from readlevel_gui.grading.causes import sentence_causes
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.formula_note import formula_note
from readlevel_gui.grading.levels import KINDERGARTEN, nearest_grade
from readlevel_gui.grading.measurements import MeasuredSection, Measurements, mean_features
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.methods.three_levels import caution_for_reach
from readlevel_gui.grading.profile import ProfileModel
from readlevel_gui.grading.reasons import text_reasons
from readlevel_gui.grading.screening import caution_for_length
from readlevel_gui.grading.sections import BOOK_WORDS
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.taught_words import with_easier_features, with_easier_sentences
from readlevel_gui.grading.verdict import (
    PassageVerdict,
    Reason,
    SectionVerdict,
    SentenceVerdict,
    Status,
    Verdict,
)
from readlevel_gui.vocabulary.choosing import added_terms, among, terms_to_teach
from readlevel_gui.vocabulary.terms import Vocabulary

HARD_MARGIN = 2.0  # Grades above the reader.
_FAR_OUTSIDE = 2.0  # Grades.
# With no readers chosen, the words to teach are for those whom the text would stretch. Long
# sentences, more than rare words, take a text to the top grades.
_STRETCH, _HIGHEST_ASSUMED = 1.0, 7.0


def judge(
    found: Measurements, models: Models, criteria: Criteria, profile: ProfileModel | None = None
) -> Verdict:
    """`profile` is the criteria's profile, fitted."""
    sentences = [(sentence.start, sentence.end) for sentence in found.sentences]
    added = list(added_terms(criteria.added, found.text, sentences, found.terms))
    taught = among({term.word: term for term in [*found.terms, *added]}.values(), criteria.taught)
    verdict = _grade(with_easier_sentences(found, taught), models, criteria, profile)
    if verdict.hard_from is None:
        return verdict

    level = verdict.hard_from - HARD_MARGIN - criteria.shift
    if criteria.reader_grade is None:
        level = max(0.0, min(level - _STRETCH, _HIGHEST_ASSUMED))
    learnt = {term.word for term in taught}
    to_teach = tuple(t for t in terms_to_teach(found.terms, level, added) if t.word not in learnt)
    grade = None
    if taught and verdict.estimate:
        fall = _fall_in_grade(found, with_easier_features(found, taught), models, criteria, profile)
        grade = max(0.0, verdict.estimate.grade - fall)
    return replace(verdict, vocabulary=Vocabulary(level, to_teach, taught, grade))


def _fall_in_grade(
    found: Measurements,
    eased: Measurements,
    models: Models,
    criteria: Criteria,
    profile: ProfileModel | None,
) -> float:
    """By the standard method, whose measures of words can be worked out again."""
    standard = replace(criteria, method=STANDARD)
    before, after = (
        _grade(replace(version, sentences=()), models, standard, profile).estimate
        for version in (found, eased)
    )
    return max(0.0, before.grade - after.grade) if before and after else 0.0


def _grade(
    found: Measurements, models: Models, criteria: Criteria, profile: ProfileModel | None
) -> Verdict:
    method, reader = criteria.method, criteria.reader_grade
    verdict = Verdict(
        status=found.doubt.status if found.doubt else Status.OK,
        message=found.doubt.message if found.doubt else None,
        words=found.words,
        syllables=found.syllables,
        formulas=found.formulas,
        left_out=found.left_out,
        passages=tuple(PassageVerdict(*passage, grade=None) for passage in found.passages),
        title=found.title,
        headings=found.headings,
        label_key=found.label_key,
    )
    if not (found.formulas and found.examples and found.blind_spots):
        return _with_sentences(verdict, found, reader, criteria.shift)

    plain = found.features(STANDARD)
    estimate = models.method(method).estimate(found.features(method))
    standard_grade = estimate.grade
    if profile:
        estimate = profile.estimate(estimate, found.label_key)
    has_named_levels = criteria.profile and criteria.profile.names
    grade = standard_grade if has_named_levels else estimate.grade
    doubt = (
        found.doubt
        or caution_for_reach(method, plain, models)
        or caution_for_length(sum(s.words for s in found.sections), standard_grade)
    )
    if doubt:
        verdict = replace(verdict, status=doubt.status, message=doubt.message)
    if doubt and not estimate.is_labelled:
        nearest = criteria.scale().nearest
        estimate = replace(
            estimate,
            grade_low=nearest(estimate.grade_low - doubt.widens_range),
            grade_high=nearest(estimate.grade_high + doubt.widens_range),
        )
    held_to = grade - criteria.shift if reader is None else reader
    whole_reader = None if reader is None else nearest_grade(reader)
    reasons = text_reasons(plain, found.examples, standard_grade, whole_reader, models.norms)
    note = formula_note(standard_grade, found.formulas.flesch_kincaid, found.blind_spots)
    is_book = len(found.sections) > 1 and found.words >= BOOK_WORDS
    grade_of = partial(_grade_of, found.sections, models, method, profile)
    return replace(
        _with_sentences(verdict, found, held_to, criteria.shift),
        estimate=estimate,
        standard_grade=standard_grade,
        reasons=(*_beyond_her_levels(standard_grade, criteria), *reasons),
        formula_note=None if profile else note,  # It explains our grade, not hers.
        sections=tuple(
            SectionVerdict(start, end, title, own)
            for start, end, title, *_ in found.sections
            if is_book and (own := grade_of(start, end)) is not None
        ),
        passages=tuple(
            replace(one, grade=grade_of(one.start, one.end)) for one in verdict.passages
        ),
    )


def _beyond_her_levels(grade: float, criteria: Criteria) -> Iterator[Reason]:
    """Named levels end where hers do, so a text far outside them gets the nearest."""
    profile = criteria.profile
    grades = [label.example.grade for label in profile.used] if profile and profile.names else []
    if grades and not min(grades) - _FAR_OUTSIDE < grade < max(grades) + _FAR_OUTSIDE:
        side, than = ("Below", "easier") if grade < min(grades) else ("Above", "harder")
        yield Reason(f"{side} your levels", f"It is far {than} than any text that you labelled.")


def _grade_of(
    sections: Sequence[MeasuredSection],
    models: Models,
    method: str,
    profile: ProfileModel | None,
    start: int,
    end: int,
) -> float | None:
    """Of the sections that start in that stretch, if any does."""
    if not (inside := [section for section in sections if start <= section.start < end]):
        return None
    features = mean_features(inside, method)
    return profile.position(features) if profile else models.method(method).estimate(features).grade


def _with_sentences(
    verdict: Verdict, found: Measurements, level: float | None, shift: float
) -> Verdict:
    """`level` is a standard grade. With none, the sentences are held to their own mean."""
    if not found.sentences:
        return verdict
    if level is None:
        level = max(KINDERGARTEN, fmean(sentence.difficulty for sentence in found.sentences))
    verdicts = []
    for start, end, perplexity, difficulty, obstacles in found.sentences:
        hard = difficulty >= level + HARD_MARGIN
        causes = sentence_causes(obstacles, level) if hard else ()
        text, shifted = found.between(start, end), difficulty + shift
        verdicts.append(SentenceVerdict(start, end, text, perplexity, shifted, hard, causes))
    return replace(verdict, sentences=tuple(verdicts), hard_from=level + shift + HARD_MARGIN)
