"""Telling what a rewrite made up from what it only put in other words."""

import math
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

import numpy as np

from readlevel_gui.rewriting.meaning.alignment import Match
from readlevel_gui.rewriting.meaning.numbers import kept_numbers
from readlevel_gui.rewriting.meaning.terms import explaining_stems
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.embeddings import Vectors
from readlevel_gui.vocabulary.word_grades import usual_grade

# In the units of `Match.support`. Fitted to planted sentences and to free rewrites.
_LEAST_OF_SOURCED, _EACH_DOUBLING_OF_NEW_WORDS, _BEING_OUT_OF_ORDER = -0.74, 0.45, 0.28
_STRANGERS, _SYNONYMS = 0.35, 0.65  # The cosines of two words. Between them, a word is partly new.
_OTHER_THING = 0.45  # The cosine below which one word does not stand for another.
_CLAUSE_WORDS = 4  # That carry a subject.
_EASY_NOUN = 2.5  # A grade.
_NOUNS = {"NN", "NNS"}


class Additions:
    def __init__(self, embed: Callable[[Sequence[str]], list[Vectors]]) -> None:
        self._embed = embed

    def is_sourced(self, match: Match) -> bool:
        """Most sentences are borne out without asking which of their new words are synonyms."""
        if match.is_slight or _is_borne_out(match, len(match.missing)):
            return True
        likeness = self._likeness(_new_words(match, frozenset()), _spare_words(match))
        return _is_borne_out(match, np.interp(likeness, (_STRANGERS, _SYNONYMS), (1, 0)).sum())

    def added_words(self, match: Match, everywhere: frozenset[str]) -> list[str]:
        """Those of a clause that the original lacks: too many to stand for the words let go."""
        new, spare = _new_words(match, everywhere), _spare_words(match)
        fewest = max(_CLAUSE_WORDS, len(spare) + 2)
        if len(new) < fewest:
            return []
        pairs = zip(new, self._likeness(new, spare), strict=True)
        added = [word for word, likeness in pairs if likeness < _OTHER_THING]
        return added if len(added) >= fewest else []

    def wrong_noun(self, match: Match) -> tuple[str, str] | None:
        """An unlike noun, and the one whose place it took although that was easy already."""
        ours, theirs = match.statement, match.nearest
        kept = ours.content.union(*(other.content for other in match.siblings))
        steps = SequenceMatcher(None, ours.stems, theirs.stems, autojunk=False).get_opcodes()
        for step, here, our_end, there, their_end in steps:
            if step == "replace" and our_end - here == their_end - there == 1:
                new, old = ours.words[here], theirs.words[there]
                if (
                    {new.tag, old.tag} <= _NOUNS
                    and ours.stems[here] in match.missing
                    and theirs.stems[there] in theirs.content - kept
                    and usual_grade(base_form(old.text, old.tag)) < _EASY_NOUN
                    and self._likeness([new.text], [old.text])[0] < _OTHER_THING
                ):
                    return new.text, old.text
        return None

    def _likeness(self, ours: Sequence[str], theirs: Sequence[str]) -> list[float]:
        """The cosine of each of our words with the nearest of theirs."""
        if not (ours and theirs):
            return [0.0] * len(ours)
        cosines = np.array(self._embed(ours)) @ np.array(self._embed(theirs)).T
        return list(cosines.max(axis=1))


def _new_words(match: Match, known: frozenset[str]) -> list[str]:
    """But for those that explain a term, or put a number another way."""
    ours = match.statement
    stems = match.missing - known - explaining_stems(match)
    numbers = {part for number in kept_numbers(match) for part in number.written.split()}
    return [w for stem, w in ours.content_words.items() if stem in stems and w not in numbers]


def _spare_words(match: Match) -> list[str]:
    """The original's words that the rewrite has let go."""
    used = match.statement.content.union(*(other.content for other in match.siblings))
    sources = (source.content_words.items() for source in match.counterparts)
    return [word for words in sources for stem, word in words if stem not in used]


def _is_borne_out(match: Match, new_words: float) -> bool:
    doubt = _EACH_DOUBLING_OF_NEW_WORDS * math.log2(1 + new_words)
    doubt += _BEING_OUT_OF_ORDER * (not match.is_in_order)
    return match.support - doubt >= _LEAST_OF_SOURCED
