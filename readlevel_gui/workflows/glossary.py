"""The words to teach with their definitions, which are looked up only when they are shown."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.words import find_words, is_function_word
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.vocabulary.word_grades import usual_grade

_HARD_IN_DEFINITION = 2.0  # Grades above the readers.
_MOST_SUGGESTIONS = 12
_AROUND_THE_WORD = 150  # Characters of its sentence, on each side.


class Source(Enum):
    HERS = "your own"
    TEXT = "from the text"
    DICTIONARY = "from the dictionary"
    NONE = "none found"


@dataclass(frozen=True)
class Entry:
    term: Term
    sentence: str
    word_at: int  # Roughly where the word is in it.
    suggestions: tuple[str, ...]  # The best first.
    hers: str = ""

    @property
    def definition(self) -> str:
        return self.hers or next(iter(self.suggestions), "")

    @property
    def source(self) -> Source:
        if self.hers:
            return Source.HERS
        if self.term.definition:
            return Source.TEXT
        return Source.DICTIONARY if self.suggestions else Source.NONE

    def warning(self, level: float) -> str:
        return warning_about(self.definition, level)


def make_entry(term: Term, text: str, from_dictionary: Sequence[str]) -> Entry:
    (first, last), (start, end) = term.sentence, term.shown_at
    before = text[max(first, start - _AROUND_THE_WORD) : start]
    after = text[end : min(last, end + _AROUND_THE_WORD)]
    if start - _AROUND_THE_WORD > first:
        before = "…" + before.partition(" ")[2]
    if end + _AROUND_THE_WORD < last:
        after = after.rpartition(" ")[0] + "…"
    sentence = " ".join((before + text[start:end] + after).split())
    suggestions = tuple(filter(None, [term.definition, *from_dictionary]))[:_MOST_SUGGESTIONS]
    return Entry(term, sentence, len(" ".join(before.split())), suggestions)


def with_her_definitions(entries: Iterable[Entry], definitions: Mapping[str, str]) -> list[Entry]:
    return [replace(entry, hers=definitions.get(entry.term.word, "")) for entry in entries]


def warning_about(definition: str, level: float) -> str:
    """Why readers at `level` could not manage the definition, if they could not."""
    words = find_words(definition)
    hard = dict.fromkeys(
        word
        for word in words
        if word.islower() and word[0].isalpha() and not is_function_word(word)
        if min(map(usual_grade, base_forms(word))) > max(1, level) + _HARD_IN_DEFINITION
    )
    if hard:
        return f"Hard meaning: it uses {', '.join(list(hard)[:3])}"
    return f"Hard meaning: {len(words)} words" if len(words) > 12 + 2 * level else ""
