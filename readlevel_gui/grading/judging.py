"""The quick half of a check: from measurements to a verdict, by a teacher's criteria."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from readlevel_gui.grading.cefr import cefr_score
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.formula_note import formula_note
from readlevel_gui.grading.hard_sentences import (
    HARD_MARGIN,
    centring,
    sentence_grade,
    with_sentences,
)
from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.measurements import MeasuredSection, Measurements, mean_features
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.methods.three_levels import caution_for_reach
from readlevel_gui.grading.profile import ProfileModel
from readlevel_gui.grading.reasons import text_reasons
from readlevel_gui.grading.screening import Doubt, caution_for_length
from readlevel_gui.grading.sections import BOOK_WORDS
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.taught_words import with_easier_features, with_easier_sentences
from readlevel_gui.grading.verdict import (
    Estimate,
    PassageVerdict,
    Reason,
    SectionVerdict,
    Status,
    Verdict,
)
from readlevel_gui.vocabulary.choosing import (
    added_terms,
    among,
    terms_for_learners,
    terms_to_teach,
)
from readlevel_gui.vocabulary.learner_levels import CEFR_STEPS, level_at_step
from readlevel_gui.vocabulary.terms import Term, Vocabulary

# With no readers chosen, the words to teach are for those whom the text would stretch. Long
# sentences, more than rare words, take a text to the top grades.
_STRETCH, _HIGHEST_ASSUMED, _LOWEST_FOR_HARD_TEXTS = 1.0, 7.0, 4.0
_FEWEST_TERMS = 3

Sections = Sequence[MeasuredSection]


def judge(
    found: Measurements, models: Models, criteria: Criteria, profile: ProfileModel | None = None
) -> Verdict:
    """`profile` is the criteria's profile, fitted."""
    sentences = [(sentence.start, sentence.end) for sentence in found.sentences]
    added = list(added_terms(criteria.added, found.text, sentences, found.terms))
    taught = among({term.word: term for term in [*found.terms, *added]}.values(), criteria.taught)
    eased = with_easier_sentences(found, taught)
    grader = _Grader(replace(found, examples=eased.examples), models, criteria, profile)

    def finished(learners: bool) -> Verdict:
        verdict, level = grader.verdict(learners)
        verdict = with_sentences(verdict, eased, level)
        if verdict.hard_from is None:
            return verdict
        choose = _words_for_learners if learners else _words_for_natives
        level, terms = choose(verdict.hard_from - HARD_MARGIN, criteria, found.terms, added)
        learnt, grade = {term.word for term in taught}, None
        to_teach = tuple(term for term in terms if term.word not in learnt)
        if taught and verdict.estimate:
            grade = max(0.0, verdict.estimate.grade - grader.fall_once_taught(taught))
        return replace(verdict, vocabulary=Vocabulary(level, to_teach, taught, grade))

    if criteria.learners and not grader.has_named_levels:
        return replace(finished(learners=True), native=finished(learners=False))
    return finished(learners=False)


def _words_for_natives(
    held_to: float, criteria: Criteria, terms: Sequence[Term], added: Sequence[Term]
) -> tuple[float, tuple[Term, ...]]:
    """The standard grade that they are chosen for, and the words."""
    if (level := criteria.reader_grade) is None:
        grade = criteria.profile.in_standard_grades(held_to) if criteria.profile else held_to
        level = max(0.0, min(grade - _STRETCH, _HIGHEST_ASSUMED))
        while (
            level > _LOWEST_FOR_HARD_TEXTS and len(terms_to_teach(terms, level, ())) < _FEWEST_TERMS
        ):
            level = max(_LOWEST_FOR_HARD_TEXTS, level - 1)
    return level, terms_to_teach(terms, level, added)


def _words_for_learners(
    held_to: float, criteria: Criteria, terms: Sequence[Term], added: Sequence[Term]
) -> tuple[float, tuple[Term, ...]]:
    step = nearest_grade(held_to)
    if criteria.reader is None:  # The level below the text's, from A1 to B2.
        below = CEFR_STEPS[level_at_step(step)].start - 1
        step = min(max(below, CEFR_STEPS["A1"][-1]), CEFR_STEPS["B2"][-1])
    return step, terms_for_learners(terms, step, added)


@dataclass(frozen=True)
class _Grader:
    found: Measurements
    models: Models
    criteria: Criteria
    profile: ProfileModel | None

    @property
    def has_named_levels(self) -> bool:
        return bool(self.criteria.profile and self.criteria.profile.names)

    def verdict(self, learners: bool) -> tuple[Verdict, float | None]:
        """With no sentences or words yet; and the level to hold the sentences to."""
        found, criteria = self.found, self.criteria
        reader = criteria.reader_grade if self.has_named_levels else criteria.reader
        if not (found.formulas and found.examples and found.blind_spots):
            return self._ungraded(found.doubt), reader

        ours = self.models.method(criteria.method).estimate(found.features(criteria.method))
        hers = self.profile.estimate(ours, found.label_key) if self.profile else ours
        in_cefr = self._in_cefr(hers)
        estimate = in_cefr if learners else self._placed_beyond(hers, ours.grade)
        doubt = (
            found.doubt
            or caution_for_reach(criteria.method, found.features(STANDARD), self.models)
            or caution_for_length(sum(s.words for s in found.sections), ours.grade)
        )
        grade = ours.grade if self.has_named_levels else estimate.grade
        standard = self._standard_grade(found.sections)
        moved = grade - (standard if learners else ours.grade)
        note = formula_note(ours.grade, found.formulas.flesch_kincaid, found.blind_spots)
        verdict = replace(
            self._ungraded(doubt),
            estimate=self._widened(estimate, doubt),
            standard_grade=ours.grade,
            shift=centring(found, standard) + moved,
            cefr=level_at_step(nearest_grade(in_cefr.grade)),
            reasons=tuple(self._reasons(estimate, ours.grade)),
            formula_note=None if self.profile or learners else note,  # It explains only our grade.
        )
        verdict = self._with_parts(verdict, self._step if learners else self._grade)
        return verdict, grade if reader is None else reader

    def fall_once_taught(self, taught: Sequence[Term]) -> float:
        """By the standard method, whose measures of words can be worked out again."""
        standard = replace(self, criteria=replace(self.criteria, method=STANDARD))
        eased = with_easier_features(self.found, taught)
        return max(0.0, standard._grade(self.found.sections) - standard._grade(eased.sections))

    def _ungraded(self, doubt: Doubt | None) -> Verdict:
        found = self.found
        return Verdict(
            status=doubt.status if doubt else Status.OK,
            message=doubt.message if doubt else None,
            words=found.words,
            syllables=found.syllables,
            formulas=found.formulas,
            left_out=found.left_out,
            passages=tuple(PassageVerdict(*passage, grade=None) for passage in found.passages),
            title=found.title,
            headings=found.headings,
            label_key=found.label_key,
        )

    def _grade(self, sections: Sections) -> float:
        features = mean_features(sections, self.criteria.method)
        if self.profile:
            return self.profile.position(features)
        return self.models.method(self.criteria.method).estimate(features).grade

    def _standard_grade(self, sections: Sections) -> float:
        return self.models.standard.grade(mean_features(sections, STANDARD))

    def _cefr_score(self, sections: Sections) -> float:
        """Her corrections to grades move it too."""
        sentences = sentence_grade(self.found, sections[0].start, sections[-1].end)
        grade = self._standard_grade(sections)
        score = cefr_score(sentences, mean_features(sections, STANDARD), grade)
        is_corrected = self.profile and not self.has_named_levels
        return score + self._grade(sections) - grade if is_corrected else score

    def _step(self, sections: Sections) -> float:
        return self.models.cefr.step(self._cefr_score(sections))

    def _in_cefr(self, estimate: Estimate) -> Estimate:
        if estimate.is_labelled and not self.has_named_levels:
            return estimate
        score, scale = self._cefr_score(self.found.sections), self.models.cefr
        low, high = scale.likely_steps(score)
        return replace(estimate, grade=scale.step(score), grade_low=low, grade_high=high)

    def _placed_beyond(self, estimate: Estimate, grade: float) -> Estimate:
        profile = self.criteria.profile
        return replace(estimate, beyond=profile.side_beyond(grade)) if profile else estimate

    def _widened(self, estimate: Estimate, doubt: Doubt | None) -> Estimate:
        if not doubt or estimate.is_labelled:
            return estimate
        nearest = self.criteria.scale().nearest
        return replace(
            estimate,
            grade_low=nearest(estimate.grade_low - doubt.widens_range),
            grade_high=nearest(estimate.grade_high + doubt.widens_range),
        )

    def _reasons(self, estimate: Estimate, grade: float) -> Iterator[Reason]:
        if side := estimate.beyond:
            than = "harder" if side == "above" else "easier"
            evidence = f"It is far {than} than any text that you labelled."
            yield Reason(f"{side.title()} your levels", evidence)
        found, reader = self.found, self.criteria.reader_grade
        whole_reader = None if reader is None else nearest_grade(reader)
        plain, examples = found.features(STANDARD), found.examples or {}
        yield from text_reasons(plain, examples, grade, whole_reader, self.models.norms)

    def _with_parts(self, verdict: Verdict, level_of: Callable[[Sections], float]) -> Verdict:
        """With the level of each section of a book, and of each passage of a booklet."""
        sections = self.found.sections
        is_book = len(sections) > 1 and self.found.words >= BOOK_WORDS
        passages = (
            replace(passage, grade=level_of(inside) if inside else None)
            for passage in verdict.passages
            for inside in [[s for s in sections if passage.start <= s.start < passage.end]]
        )
        return replace(
            verdict,
            sections=tuple(
                SectionVerdict(s.start, s.end, s.title, level_of([s])) for s in sections if is_book
            ),
            passages=tuple(passages),
        )
