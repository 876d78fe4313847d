"""Whether a new wording of one sentence may be offered at all."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.rewriting.meaning.alignment import align
from readlevel_gui.rewriting.meaning.check import MeaningCheck, is_dropped, refuse_long_passage
from readlevel_gui.rewriting.meaning.names import lost_names
from readlevel_gui.rewriting.meaning.numbers import numbers_in
from readlevel_gui.rewriting.meaning.statements import Statement, cosine
from readlevel_gui.rewriting.meaning.terms import is_used
from readlevel_gui.rewriting.writers.interface import LEAST_LENGTH
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Sentence, count_words
from readlevel_gui.text.lexicon import word_list

# A model's wording is held closer to its source than a person's, since it invents.
_LEAST_COSINE, _UNRELATED_COSINE = 0.8, 0.3
_MOST_NEW, _MOST_LOST = 0.5, 0.45  # Shares of the words that carry a sentence's subject.
_MOST_LENGTH = 1.8
_ENDS_A_SENTENCE = re.compile(r"[.!?][\"')]*\s*$")


class Wording(NamedTuple):
    text: str
    old: Statement
    new: list[Statement]

    @property
    def is_unrelated(self) -> bool:
        return not self.new or cosine(self.new, [self.old]) < _UNRELATED_COSINE


class Vetting:
    def __init__(self, models: Models, check: MeaningCheck) -> None:
        self._models, self._check = models, check
        self.statements, self.is_sourced = check.statements, check.additions.is_sourced

    def read(self, old: Sentence, text: str) -> Wording:
        return Wording(text, self.statements([old])[0], self.statements_of(text))

    def statements_of(self, text: str, progress: Progress = unwatched) -> list[Statement]:
        sentences = analyse(text, self._models.parser, stage(progress, 0, 0.5)).sentences
        refuse_long_passage(sentences)
        return self.statements(sentences, stage(progress, 0.5, 1))

    def grades(self, statements: Sequence[Statement]) -> list[float]:
        scores = self._models.sentence_model.score([each.sentence for each in statements])
        return [score.difficulty for score in scores]

    def is_faithful(self, wording: Wording, keep: Sequence[str]) -> bool:
        """The meaning check finds nothing, and the length, numbers and kept words are all there."""
        _, old, new = wording
        if not new or _length(wording) < LEAST_LENGTH or not _numbers([old]) <= _numbers(new):
            return False
        if any(is_used(term, [old]) and not is_used(term, new) for term in keep):
            return False
        (source,), results = align([old], new)
        return not is_dropped(source) and not any(self._check.changes(results, [old]))


def is_close(wording: Wording) -> bool:
    """What is asked of a model besides: whole sentences, with little brought in or left out."""
    _, old, new = wording
    ours = frozenset[str]().union(*(statement.content for statement in new))
    hedges = word_list("hedges")
    return (
        all(_ENDS_A_SENTENCE.search(s.sentence.tail) and s.sentence.syntax.clauses for s in new)
        and _length(wording) <= _MOST_LENGTH
        and cosine(new, [old]) >= _LEAST_COSINE
        and all(len(s.content - old.content) <= max(1, _MOST_NEW * len(s.content)) for s in new)
        and len(old.content - ours) <= max(2, _MOST_LOST * len(old.content))
        and _numbers(new) == _numbers([old])
        and not lost_names(old, new)
        and (hedges.isdisjoint(old.spellings) or any(hedges & {*s.spellings} for s in new))
        and ("?" in old.sentence.tail) == any("?" in s.sentence.tail for s in new)
    )


def _length(wording: Wording) -> float:
    return count_words(each.sentence for each in wording.new) / len(wording.old.words)


def _numbers(statements: Sequence[Statement]) -> set[str]:
    return {number.written for number in numbers_in(statements) if number.is_claim}
