"""Choosing the dictionary's sense that a text uses, by how near each is to the word's context."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.embeddings import TopicEncoder, Vectors
from readlevel_gui.vocabulary.dictionary import Sense, plain_senses_of, senses_of
from readlevel_gui.vocabulary.terms import Term

_MOST_COMPARED = 8
_NEAR, _FAR = 70, 400  # Characters on each side of a use.
# What each counts for, beside the cosines.
_RANK, _USES = 0.04, 0.025


def definitions_for(term: Term, text: str, encoder: TopicEncoder) -> list[str]:
    """The likeliest first."""
    plain, wordnet = _senses(term.word)
    fitting = _of_part(plain, term.part_of_speech) or _of_part(wordnet, term.part_of_speech)
    fitting = (fitting or plain or wordnet)[:_MOST_COMPARED]
    if len(fitting) > 1:
        scores = _scores(term, fitting, text, encoder)
        fitting = sorted(fitting, key=lambda sense: -scores[sense])
    return list(dict.fromkeys(sense.definition for sense in [*fitting, *plain, *wordnet]))


def _senses(word: str) -> tuple[list[Sense], list[Sense]]:
    for form in [word, *sorted(base_forms(word) - {word})]:
        plain, wordnet = plain_senses_of(form), senses_of(form)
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
