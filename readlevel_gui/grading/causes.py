"""Why one sentence is hard for a reader, in a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from readlevel_gui.grading.features import ordinary_words
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.lexicon import is_familiar, without_clitic, zipf

_COUNTS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MOST_NAMED = 3
LONGEST_SHOWN = 30  # Characters of one word.


class Obstacles(NamedTuple):
    """What might stop a reader of a sentence."""

    words: int
    clauses: int
    passives: int
    subject_verb_gap: int
    words_before_verb: int
    unfamiliar: Sequence[tuple[str, float]]  # The rarest few, with their Zipf frequencies.


def find_obstacles(sentence: Sentence) -> Obstacles:
    spellings = (without_clitic(word.text.lower()) for word in ordinary_words([sentence]))
    unfamiliar = dict.fromkeys(word for word in spellings if not is_familiar(word))
    rarest = sorted(unfamiliar, key=zipf)[:_MOST_NAMED]
    syntax = sentence.syntax
    return Obstacles(
        len(sentence.words),
        syntax.clauses,
        syntax.passives,
        syntax.subject_verb_gap,
        syntax.words_before_verb if syntax.clauses else 0,
        [(word[:LONGEST_SHOWN], zipf(word)) for word in unfamiliar if word in rarest],
    )


def sentence_causes(found: Obstacles, reader: float) -> tuple[str, ...]:
    """Each cause is true of the sentence. What counts as long or rare rises with the reader."""
    causes = []
    if found.words >= 10 + 1.5 * reader:
        causes.append(f"{found.words} words")
    if found.clauses >= (2 if reader < 2.5 else 3 if reader < 8.5 else 4):
        causes.append(f"{_in_words(found.clauses)} clauses")
    if rare := [word for word, frequency in found.unfamiliar if frequency < 4.6 - 0.1 * reader]:
        causes.append(_naming("rare", rare))
    if found.subject_verb_gap >= 5 + reader / 2:
        causes.append(f"{found.subject_verb_gap} words between subject and verb")
    elif found.words_before_verb >= 9 + reader:
        causes.append("the main verb comes late")
    if found.passives and reader < 5.5:
        causes.append("passive voice")
    if causes:
        return tuple(causes)
    if found.words >= 8 + reader:
        causes.append(f"{found.words} words")
    if found.unfamiliar:
        causes.append(_naming("less familiar", [word for word, _ in found.unfamiliar]))
    return tuple(causes) or ("unusual wording",)


def _naming(kind: str, words: Sequence[str]) -> str:
    return f"{kind} word{'s' * (len(words) > 1)}: {', '.join(words)}"


def _in_words(count: int) -> str:
    return _COUNTS[count] if count < len(_COUNTS) else str(count)
