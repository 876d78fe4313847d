"""Choosing the dictionary's sense that a text uses, by how near each is to the word's context."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.embeddings import TopicEncoder, Vectors
from readlevel_gui.vocabulary.derived_words import borrowed_senses
from readlevel_gui.vocabulary.dictionary import Sense, plain_senses_of, senses_of
from readlevel_gui.vocabulary.terms import Kind, Term

_MOST_COMPARED = 8
_NEAR, _FAR = 70, 400  # Characters on each side of a use.
# What each counts for, beside the cosines.
_RANK, _USES = 0.04, 0.025
_CLOSE_CALL = 0.025  # Between two scores. Twice that for a phrase, whose senses look more alike.
_LONGEST_PAIR = 18  # Words.


def senses_for(term: Term, text: str, encoder: TopicEncoder) -> list[Sense]:
    """The likeliest first."""
    plain, wordnet = _senses(term.word)
    as_tagged = _of_part(wordnet, term.part_of_speech)
    if plain and not any(sense.uses for sense in as_tagged):
        as_tagged = []  # Nobody met it as that part of speech, so the tagger has likely erred.
    fitting = _of_part(plain, term.part_of_speech) or as_tagged or plain or wordnet
    fitting = fitting[:_MOST_COMPARED]
    if len(fitting) > 1:
        scores = _scores(term, fitting, text, encoder)
        fitting = sorted(fitting, key=lambda sense: -scores[sense])
        if scores[fitting[0]] - scores[fitting[1]] < _CLOSE_CALL * (1 + (term.kind is Kind.PHRASE)):
            fitting = [*_as_one(*fitting[:2]), *fitting]
    return list(dict.fromkeys([*fitting, *plain, *wordnet]))


def _as_one(first: Sense, second: Sense) -> list[Sense]:
    """Two plain senses, as a children's dictionary gives them. One guess might teach the wrong."""
    both = f"(1) {first.definition}; (2) {second.definition}"
    is_short = len(both.split()) <= _LONGEST_PAIR and "“" not in both
    is_one_part = first.part_of_speech == second.part_of_speech
    return [first._replace(definition=both)] if first.is_plain and is_short and is_one_part else []


def _senses(word: str) -> tuple[list[Sense], list[Sense]]:
    for form in [word, *sorted(base_forms(word) - {word})]:
        plain, wordnet = plain_senses_of(form), senses_of(form)
        plain += [
            s for s in borrowed_senses(form, wordnet) if not _of_part(plain, s.part_of_speech)
        ]
        if plain or wordnet:
            break
    return plain, wordnet


def _of_part(senses: Sequence[Sense], part_of_speech: str) -> list[Sense]:
    return [sense for sense in senses if sense.part_of_speech == part_of_speech]


def _scores(
    term: Term, senses: Sequence[Sense], text: str, encoder: TopicEncoder
) -> dict[Sense, float]:
    start, end = term.shown_at
    near = text[max(term.sentence[0], start - _NEAR) : min(term.sentence[1], end + _NEAR)]
    far = text[max(0, start - _FAR) : end + _FAR]
    context = (_vector(encoder, near) + _vector(encoder, far)) / 2
    ranks, scores = Counter[str](), {}
    for sense in senses:
        ranks[sense.part_of_speech] += 1
        meaning = _vector(encoder, f"{term.word}: {sense.definition}. {sense.clues}")
        usual = _USES * math.log1p(sense.uses) - _RANK * math.log(ranks[sense.part_of_speech])
        scores[sense] = float(meaning @ context) + usual
    return scores


@lru_cache(maxsize=4000)
def _vector(encoder: TopicEncoder, text: str) -> Vectors:
    return encoder.of_query(text)
