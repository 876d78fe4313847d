"""The words to teach with their definitions, which are looked up only when they are shown."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.words import find_words, is_function_word
from readlevel_gui.vocabulary.derived_words import EXPLAINED_BASE, are_relatives
from readlevel_gui.vocabulary.dictionary import Sense
from readlevel_gui.vocabulary.terms import Term
from readlevel_gui.vocabulary.word_grades import usual_grade

_HARD_IN_DEFINITION = 2.0  # Grades above the readers.
_HARD_IF_RELATED = 0.5  # The same, for a word of the family that is being defined.
_EASIEST_WITH_ONE_SENSE, _PLAIN_FOR_GRADE = 5.0, 4.0  # Grades.
_ONLY_A_CLASS = re.compile(r"(?:\w+ ){0,2}(?:type|kind|class|group|form|sort|family)s? of \w+")
_MOST_SUGGESTIONS = 12
_AROUND_THE_WORD = 150  # Characters of its sentence, on each side.


class Source(Enum):
    HERS = "your own"
    TEXT = "from the text"
    PLAIN = "one of ReadLevel’s own, which a language model wrote"
    DICTIONARY = "from the dictionary"
    NONE = "none found"


@dataclass(frozen=True)
class Entry:
    term: Term
    sentence: str
    word_at: int  # Roughly where the word is in it.
    suggestions: tuple[str, ...]  # The best first.
    suggested_by: Source  # Of the best.
    hers: str = ""

    @property
    def definition(self) -> str:
        return self.hers or next(iter(self.suggestions), "")

    @property
    def source(self) -> Source:
        return Source.HERS if self.hers else self.suggested_by

    def warning(self, level: float) -> str:
        """Why the definition is not to be printed unread, for readers at `level`."""
        if not self.definition:
            return "No meaning found. Write your own."
        return warning_about(self.definition, level, self.term.word)


def make_entry(term: Term, text: str, senses: Sequence[Sense]) -> Entry:
    (first, last), (start, end) = term.sentence, term.shown_at
    before = text[max(first, start - _AROUND_THE_WORD) : start]
    after = text[end : min(last, end + _AROUND_THE_WORD)]
    if start - _AROUND_THE_WORD > first:
        before = "…" + before.partition(" ")[2]
    if end + _AROUND_THE_WORD < last:
        after = after.rpartition(" ")[0] + "…"
    sentence = " ".join((before + text[start:end] + after).split())
    found = [(s.definition, Source.PLAIN if s.is_plain else Source.DICTIONARY) for s in senses]
    if term.definition:
        found.insert(int(_is_plainer_than_the_text(term, senses)), (term.definition, Source.TEXT))
    suggestions = tuple(dict(found))[:_MOST_SUGGESTIONS]
    source = found[0][1] if found else Source.NONE
    return Entry(term, sentence, len(" ".join(before.split())), suggestions, source)


def _is_plainer_than_the_text(term: Term, senses: Sequence[Sense]) -> bool:
    """A text's own meaning may be vague, or harder than the word. An easy word, or one with two
    senses, keeps it even so: the text may mean it as no dictionary does."""
    is_sure = sum(sense.is_plain for sense in senses) == 1 and senses[0].is_plain
    level = min(term.grade - _HARD_IN_DEFINITION, _PLAIN_FOR_GRADE)
    is_hard = warning_about(term.definition, level, term.word)
    is_poor = is_hard or _ONLY_A_CLASS.fullmatch(term.definition)
    return bool(is_sure and is_poor) and term.grade >= _EASIEST_WITH_ONE_SENSE


def with_her_definitions(entries: Iterable[Entry], definitions: Mapping[str, str]) -> list[Entry]:
    return [replace(entry, hers=definitions.get(entry.term.word, "")) for entry in entries]


def warning_about(definition: str, level: float, defined: str = "") -> str:
    """Why readers at `level` could not manage the definition of `defined`, if they could not."""
    words = [word for word in find_words(EXPLAINED_BASE.sub("", definition)) if word[0].isalpha()]
    above_readers = {
        word: min(map(usual_grade, base_forms(word))) - max(1, level)
        for word in words
        if word.islower() and not is_function_word(word)
    }
    for word, above in above_readers.items():
        is_unknown = above > _HARD_IF_RELATED or defined in base_forms(word)
        if is_unknown and " " not in defined and are_relatives(word, defined):
            return f"Circular meaning: it uses {word}"
    if hard := [word for word, above in above_readers.items() if above > _HARD_IN_DEFINITION]:
        return f"Hard meaning: it uses {', '.join(hard[:3])}"
    return f"Hard meaning: {len(words)} words" if len(words) > 12 + 2 * level else ""
