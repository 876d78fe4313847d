"""Which of a text's words to teach one class, and in what order."""

import math
import re
from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache

from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.lexicon import is_familiar, zipf
from readlevel_gui.text.syllables import count_syllables
from readlevel_gui.vocabulary.learner_levels import CEFR_STEPS, learner_step, level_at_step
from readlevel_gui.vocabulary.terms import Kind, Span, Term
from readlevel_gui.vocabulary.typed_lists import names_of
from readlevel_gui.vocabulary.word_grades import HIGHEST_GRADE, is_academic, usual_grade

_HIGHEST_LEVEL = 10  # Few words are graded far above it, though college readers meet new terms.
_ABOVE_READER = 0.5
# How much later than its usual grade such a term still needs teaching. English learners know the
# words of a phrase long before the phrase, and a text defines or repeats what may be new.
_LATER = {Kind.TOPIC: 0.5, Kind.ACADEMIC: 0.0, Kind.PHRASE: 1.5, Kind.OTHER: 0.0}
_PHRASE_LATER_FOR_LEARNERS = 3.0
_LATER_FOR_A_TERM = 2.0
# Word grades are least sure for the rarest words, and to miss one costs more than to list it.
_LATER_IF_OBSCURE, _EASIEST_OBSCURE = 1.5, 7.0
_RARE, _VERY_RARE = 3.5, 2.3  # On the Zipf scale.
_SOONER_IF_FAMILIAR = 1.5  # Children say the words on Dale and Chall's list before they read them.
_WORTH = {Kind.TOPIC: 2.0, Kind.ACADEMIC: 1.0, Kind.PHRASE: -0.5, Kind.OTHER: 0.0}
_TOKEN = re.compile(r"[^\W_]+(?:['’-][^\W_]+)*")


def terms_to_teach(terms: Iterable[Term], level: float, added: Sequence[Term]) -> tuple[Term, ...]:
    """Most useful first, after those that she added."""
    level = min(level, _HIGHEST_LEVEL)
    hard = [term for term in terms if _gap(term, level) > _ABOVE_READER]
    return _ranked(hard, level, added)


def terms_for_learners(terms: Iterable[Term], step: int, added: Sequence[Term]) -> tuple[Term, ...]:
    """Those above the CEFR level of `step`. Each one's grade becomes its step on that scale."""
    known = min(CEFR_STEPS[level_at_step(step)][-1], CEFR_STEPS["C1"][-1])
    hard = [term for term in map(_for_learners, terms) if term.grade > known]
    return _ranked(hard, step, list(map(_for_learners, added)))


def _for_learners(term: Term) -> Term:
    step = learner_step(term.word)
    if term.kind is Kind.PHRASE:
        step = min(HIGHEST_GRADE, max(step, term.grade + _PHRASE_LATER_FOR_LEARNERS))
    return term._replace(grade=step)


def _ranked(hard: Iterable[Term], level: float, added: Sequence[Term]) -> tuple[Term, ...]:
    ranked = sorted(hard, key=lambda term: -_usefulness(term, level))
    return tuple({term.word: term for term in [*added, *ranked]}.values())


def among(terms: Iterable[Term], typed: frozenset[str]) -> tuple[Term, ...]:
    """The terms that some inflection in `typed` names."""
    names = _names_of_all(typed)
    return tuple(term for term in terms if term.word in names)


def added_terms(
    added: Collection[str], text: str, sentences: Sequence[Span], terms: Iterable[Term]
) -> Iterator[Term]:
    """Those of her own words that the text has, even names and easy words."""
    if not (added and sentences):
        return
    listed = {term.word: term for term in terms}
    tokens = list(_TOKEN.finditer(text))
    spellings = [token[0].lower().replace("’", "'") for token in tokens]
    places_of: dict[str, list[int]] = {}
    for index, spelling in enumerate(spellings):
        for form in base_forms(spelling):
            places_of.setdefault(form, []).append(index)
    for word in sorted(added):
        if names := sorted(names_of(word) & listed.keys()):
            yield listed[word if word in names else names[0]]
        elif parts := _TOKEN.findall(word):
            firsts = {index for form in base_forms(parts[0]) for index in places_of.get(form, ())}
            places = tuple(
                (tokens[first].start(), tokens[first + len(parts) - 1].end())
                for first in sorted(firsts)
                if _are_forms_of(spellings[first : first + len(parts)], parts)
            )
            if places:
                yield _term_at(word, places, sentences)


@lru_cache(maxsize=4)
def _names_of_all(typed: frozenset[str]) -> frozenset[str]:
    return frozenset(name for word in typed for name in names_of(word))


def _are_forms_of(spellings: Sequence[str], parts: Sequence[str]) -> bool:
    pairs = zip(spellings, parts, strict=False)
    return len(spellings) == len(parts) and all(base_forms(a) & base_forms(b) for a, b in pairs)


def _term_at(word: str, places: tuple[tuple[int, int], ...], sentences: Sequence[Span]) -> Term:
    index = bisect_right(sentences, places[0][0], key=lambda sentence: sentence[0])
    start, end = sentences[max(0, index - 1)]
    kind = Kind.ACADEMIC if is_academic(word) else Kind.OTHER
    syllables = sum(map(count_syllables, _TOKEN.findall(word)))
    shown = (start, end) if start <= places[0][0] < end else places[0]
    return Term(word, kind, usual_grade(word), syllables, "", places, shown, "")


def _gap(term: Term, level: float) -> float:
    frequency = min(map(zipf, term.word.split()))
    is_dwelt_on = term.kind is Kind.TOPIC and len(term.places) > 2 and frequency < _RARE
    is_term = is_dwelt_on or bool(term.definition)
    is_obscure = term.grade >= _EASIEST_OBSCURE and frequency < _VERY_RARE
    later = max(_LATER[term.kind], _LATER_FOR_A_TERM * is_term, _LATER_IF_OBSCURE * is_obscure)
    return term.grade + later - _SOONER_IF_FAMILIAR * is_familiar(term.word) - level


def _usefulness(term: Term, level: float) -> float:
    """A word five grades away is no less known than one eight away, and is met again sooner."""
    unknown = 0.6 * min(5, term.grade - level)
    uses = 0 if term.kind is Kind.PHRASE else math.log2(len(term.places))  # Plain ones recur most.
    return _WORTH[term.kind] + uses + unknown + bool(term.definition)
