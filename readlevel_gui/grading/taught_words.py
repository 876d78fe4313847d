"""How much easier a text's measurements are for readers who have been taught some words."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from readlevel_gui.grading.features import Features, is_rare
from readlevel_gui.grading.measurements import MeasuredSection, MeasuredSentence, Measurements
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.word_demand import POWER, hardness
from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.lexicon import is_familiar, rarity, zipf
from readlevel_gui.text.syllables import count_syllables
from readlevel_gui.vocabulary.terms import Kind, Term

# A taught word counts as a familiar one of this frequency, with two syllables at most.
_EASY_ZIPF, _EASY_SYLLABLES, _EASY_GRADE = 5.0, 2, 2.0
_NEW_WORDS = 0.7  # The usual share of content words that have not just been used.
# A sentence's fall in grades, for each unit that the log of its words' total rarity falls. It is
# the least-squares slope over 308 corpus sentences with one hard word swapped for an easy one.
_SENTENCE_FALL = 2.0


def with_easier_sentences(found: Measurements, taught: Sequence[Term]) -> Measurements:
    """The text keeps its grade, but its sentences ease, and no reason names a taught word."""
    known = _uses_of(taught)
    if not known:
        return found
    words = {word for _, word in known}
    examples = found.examples and {
        measure: ", ".join(
            word for word in listed.split(", ") if words.isdisjoint(base_forms(word))
        )
        for measure, listed in found.examples.items()
    }
    return replace(found, sentences=_eased_sentences(found, known), examples=examples)


def with_easier_features(found: Measurements, taught: Sequence[Term]) -> Measurements:
    known = _uses_of(taught)
    return replace(found, sections=tuple(_eased_section(part, known) for part in found.sections))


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


def _eased_sentences(
    found: Measurements, known: Sequence[tuple[int, str]]
) -> tuple[MeasuredSentence, ...]:
    every, eased = _uses_of(found.terms), []
    for sentence in found.sentences:
        unfamiliar = sentence.obstacles.unfamiliar  # Without the terms that it only repeats.
        new = {form for word, _ in unfamiliar for form in base_forms(word)}
        if words := [word for word in _between(known, sentence.start, sentence.end) if word in new]:
            total = _total_rarity(_between(every, sentence.start, sentence.end))
            fall = math.log1p(total) - math.log1p(max(0, total - _total_rarity(words)))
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
    eased = sum(max(0, hardness(word) ** POWER - _EASY_GRADE**POWER) for word in set(words))
    left = before["word_demand"] ** POWER - eased / (_NEW_WORDS * content_words)
    after["word_demand"] = min(before["word_demand"], max(left, _EASY_GRADE**POWER) ** (1 / POWER))
    return section._replace(features={**section.features, STANDARD: after})
