"""Reading a list of words as a teacher types or pastes it."""

import re
from collections.abc import Iterator

from readlevel_gui.errors import UnreadableError
from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.cleaning import clean
from readlevel_gui.text.word_tables import word_table
from readlevel_gui.text.words import WORD_SEPARATOR, find_words
from readlevel_gui.vocabulary.phrases import listed_phrases

MOST_CHARACTERS = 500_000
_MARKER = re.compile(r"^\W*(?:\d+|[a-z])[.)] +")
_LABEL = re.compile(
    r"^[^:,]{0,40}\b(?:words?|vocabulary|terms|list|(?:week|unit|lesson) \d+)\b[^:,]{0,40}:"
)
_PART_OF_SPEECH = re.compile(r"\([^()]*\)|\b(?:n|v|adj|adv)\.")
_BEFORE_DEFINITION = re.compile(r" [-–=] |[:—]")
_LONGEST_PHRASE = 8


def words_in_list(typed: str) -> list[str]:
    """In lower case, once each, without numbers, bullets, labels or definitions."""
    if len(typed) > MOST_CHARACTERS:
        raise UnreadableError(f"A list can have up to {MOST_CHARACTERS:,} characters.")
    lines = clean(typed).text.lower().splitlines()
    return list(dict.fromkeys(word for line in lines for word in _in_line(line, len(lines) == 1)))


def names_of(typed: str) -> set[str]:
    """What a word or phrase might be listed as: "gave up" as "give up"."""
    first, *rest = typed.split() or [""]
    with_first = {" ".join([form, *rest]) for form in base_forms(first)}
    if not rest:
        return with_first
    return with_first | {" ".join([first, *rest[:-1], form]) for form in base_forms(rest[-1])}


def _in_line(line: str, is_only_line: bool) -> Iterator[str]:
    line = _PART_OF_SPEECH.sub("", _LABEL.sub("", _MARKER.sub("", line)))
    items = [
        [word for word in find_words(item) if word[0].isalpha()]
        for item in WORD_SEPARATOR.split(_BEFORE_DEFINITION.split(line)[0])
    ]
    items = [item[1:] if item[0] == "to" and item[1:] else item for item in items if item]
    for number, words in enumerate(items):
        if _is_known_phrase(words) or (len(words) <= 2 and not (is_only_line and len(items) == 1)):
            yield " ".join(words)
        elif number == 0:  # Words with only spaces between them.
            yield from words
        elif len(words) <= _LONGEST_PHRASE and len(items) > 2:
            yield " ".join(words)
        else:  # The definition, in a spreadsheet's next column.
            return


def _is_known_phrase(words: list[str]) -> bool:
    forms = word_table("forms")
    return any(
        name in listed_phrases() or name in forms["compounds"] or name in forms["phrasal_verbs"]
        for name in names_of(" ".join(words))
    )
