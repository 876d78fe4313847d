"""A verdict for one class: with its words to teach, and eased by the words that it has learnt."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from readlevel_gui.model.criteria import Criteria
from readlevel_gui.model.features import Features, is_rare
from readlevel_gui.model.judging import HARD_MARGIN, judge
from readlevel_gui.model.measurements import MeasuredSection, MeasuredSentence, Measurements
from readlevel_gui.model.methods import STANDARD
from readlevel_gui.model.shipped import Models
from readlevel_gui.model.verdict import Verdict
from readlevel_gui.model.vocabulary.choosing import added_terms, among, terms_to_teach
from readlevel_gui.model.vocabulary.terms import Kind, Term, Vocabulary
from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.lexicon import is_familiar, rarity, zipf
from readlevel_gui.text.syllables import count_syllables

# With no readers chosen, the list is for those whom the text would stretch. Long sentences, more
# than rare words, take a text to the top grades.
_STRETCH, _HIGHEST_ASSUMED = 1.0, 7.0
# A taught word counts as a familiar one of this frequency, with two syllables at most.
_EASY_ZIPF, _EASY_SYLLABLES = 5.0, 2
# A sentence's fall in grades, for each unit that the log of its words' total rarity falls. It is
# the least-squares slope over 308 corpus sentences with one hard word swapped for an easy one.
_SENTENCE_FALL = 2.0


def judge_for_class(found: Measurements, models: Models, criteria: Criteria) -> Verdict:
    added = list(added_terms(found, criteria.added))
    terms = {term.word: term for term in [*found.terms, *added]}.values()
    taught = among(terms, criteria.taught)
    known = _uses_of(taught)
    verdict = judge(_not_counting(known, found) if known else found, models, criteria)
    if verdict.hard_from is None:
        return verdict
    level = verdict.hard_from - HARD_MARGIN - criteria.shift
    if criteria.reader_grade is None:
        level = max(0.0, min(level - _STRETCH, _HIGHEST_ASSUMED))
    learnt = {term.word for term in taught}
    to_teach = [
        term for term in terms_to_teach(found.terms, level, added) if term.word not in learnt
    ]
    grade = None
    if taught and verdict.estimate:
        grade = max(0.0, verdict.estimate.grade - _fall_in_grade(found, known, models, criteria))
    return replace(verdict, vocabulary=Vocabulary(level, tuple(to_teach), taught, grade))


def _fall_in_grade(
    found: Measurements, known: Sequence[tuple[int, str]], models: Models, criteria: Criteria
) -> float:
    """By the standard method, whose measures of words can be worked out again."""
    standard = replace(criteria, method=STANDARD)
    before, after = (
        judge(replace(found, sections=sections, sentences=()), models, standard).estimate
        for sections in (found.sections, tuple(_eased_section(s, known) for s in found.sections))
    )
    return max(0.0, before.grade - after.grade) if before and after else 0.0


def _uses_of(terms: Sequence[Term]) -> list[tuple[int, str]]:
    """Where each of their words is used, in order. No measure counts a phrase as hard."""
    return sorted(
        (start, word)
        for term in terms
        if term.kind is not Kind.PHRASE
        for word in term.word.split()
        for start, _ in term.places
    )


def _between(uses: Sequence[tuple[int, str]], start: int, end: int) -> list[str]:
    return [word for _, word in uses[bisect_left(uses, (start,)) : bisect_left(uses, (end,))]]


def _not_counting(known: Sequence[tuple[int, str]], found: Measurements) -> Measurements:
    """The text keeps its grade, but its sentences ease, and no reason names a taught word."""
    words = {word for _, word in known}
    examples = found.examples and {
        measure: ", ".join(
            word for word in listed.split(", ") if words.isdisjoint(base_forms(word))
        )
        for measure, listed in found.examples.items()
    }
    return replace(found, sentences=_eased_sentences(found, known), examples=examples)


def _eased_sentences(
    found: Measurements, known: Sequence[tuple[int, str]]
) -> tuple[MeasuredSentence, ...]:
    every, eased = _uses_of(found.terms), []
    for sentence in found.sentences:
        if words := _between(known, sentence.start, sentence.end):
            total = _total_rarity(_between(every, sentence.start, sentence.end))
            fall = math.log1p(total) - math.log1p(max(0, total - _total_rarity(words)))
            unfamiliar = sentence.obstacles.unfamiliar
            left = [pair for pair in unfamiliar if base_forms(pair[0]).isdisjoint(words)]
            sentence = sentence._replace(
                difficulty=sentence.difficulty - _SENTENCE_FALL * fall,
                obstacles=sentence.obstacles._replace(unfamiliar=left),
            )
        eased.append(sentence)
    return tuple(eased)


def _total_rarity(words: Sequence[str]) -> float:
    return sum(rarity(word) for word in words if not is_familiar(word))


def _eased_section(section: MeasuredSection, known: Sequence[tuple[int, str]]) -> MeasuredSection:
    """Only the measures of words move: the sentences are as long, and the ideas as hard."""
    words, before = _between(known, section.start, section.end), section.features[STANDARD]
    syllables = [count_syllables(word) for word in words]
    totals = {
        "rare_words": sum(map(is_rare, words)),
        "very_rare_words": sum(is_rare(word, 3.0) for word in words),
        "unfamiliar_words": sum(not is_familiar(word) for word in words),
        "long_words": sum(count > _EASY_SYLLABLES for count in syllables),
        "syllables_per_word": sum(max(0, count - _EASY_SYLLABLES) for count in syllables),
    }
    after: Features = before | {
        name: max(0, before[name] - total / section.words) for name, total in totals.items()
    }
    content_words = max(1, before["content_words"] * section.words)
    after["mean_frequency"] += sum(max(0, _EASY_ZIPF - zipf(w)) for w in words) / content_words
    return section._replace(features={**section.features, STANDARD: after})
