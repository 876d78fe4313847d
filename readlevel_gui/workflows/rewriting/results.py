"""What a rewrite came to: its level and meaning beside the original's. Quick to import."""

import re
from dataclasses import dataclass

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.rewriting.meaning.concerns import Concern
from readlevel_gui.rewriting.writers.interface import Change
from readlevel_gui.text.lexicon import word_list

_WORD_START = re.compile(r"\b[^\W_]{4,5}")
_GUESSED_FROM = 20_000  # Characters.
_SHARED_WORDS = 0.35


@dataclass(frozen=True)
class Comparison:
    original: str
    rewrite: str
    before: Verdict
    after: Verdict
    concerns: tuple[Concern, ...]

    @property
    def length(self) -> float:
        """The rewrite's, as a share of the original's."""
        return (self.after.words or 0) / self.before.words if self.before.words else 1.0


@dataclass(frozen=True)
class Simplified:
    changes: tuple[Change, ...]  # In the order of the text.
    comparison: Comparison  # With all of them made.
    reached: bool
    shortfall: str = ""  # Why the target was not reached.
    failure: str = ""  # Why the writer stopped early.


def may_be_a_rewrite(original: str, text: str) -> bool:
    """A quick guess from their words, to tell a pasted rewrite from a new text."""
    theirs, ours = (
        set(_WORD_START.findall(each[:_GUESSED_FROM].lower())) for each in (original, text)
    )
    ours -= word_list("function_words")
    return bool(ours) and len(ours & theirs) >= _SHARED_WORDS * len(ours)


def is_within_reach(verdict: Verdict, criteria: Criteria) -> bool:
    """A stretch that is too short to grade is judged by its sentences."""
    if verdict.estimate is None or criteria.reader_grade is None:
        return bool(verdict.sentences) and not verdict.hard_count
    if criteria.reader is None:
        return round(verdict.standard_grade or 0) <= criteria.reader_grade
    return criteria.scale().nearest(verdict.estimate.grade) <= criteria.reader
