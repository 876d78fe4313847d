"""Telling lines that were broken on purpose from lines that were only wrapped."""

from collections.abc import Sequence
from itertools import pairwise

from readlevel_gui.text.sentences import ends_sentence
from readlevel_gui.text.syllables import rhyme
from readlevel_gui.text.words import find_words, is_function_word

_LONGEST_LINE = 80
_NARROWEST_COLUMN = 28


def is_verse(lines: Sequence[str]) -> bool:
    """Whether a run of lines is a stanza, or a list without bullets."""
    if len(lines) < 3 or any(len(line) > _LONGEST_LINE for line in lines):
        return False
    unfinished = sum(not ends_sentence(line) for line in lines)
    if unfinished == len(lines) and not any(". " in line for line in lines):
        return not _fills_a_column(lines)
    run_on = [after for before, after in pairwise(lines) if not ends_sentence(before)]
    if 3 * len(run_on) < len(lines):
        return False
    capitalised = all(line.lstrip("\"'(")[:1].isupper() for line in run_on)
    has_commas = any(line.endswith((",", ";")) for line in lines)
    if capitalised and len(run_on) >= 2 and (has_commas or 3 * unfinished >= 2 * len(lines)):
        # A wrap can fall before a name, but only verse gives "And" a capital in mid-sentence.
        openers = [find_words(line)[0] for line in run_on if line[0].isalpha()]
        forced = sum(is_function_word(word) and word.split("'")[0] != "I" for word in openers)
        return not _fills_a_column(lines) or forced >= 2
    return _rhymes(lines)


def is_couplet(lines: Sequence[str]) -> bool:
    """Whether two lines would pass for verse, in a text that has other stanzas."""
    return len(lines) == 2 and max(map(len, lines)) <= _LONGEST_LINE and not ends_sentence(lines[0])


def _fills_a_column(lines: Sequence[str]) -> bool:
    width = max(map(len, lines))
    return width >= _NARROWEST_COLUMN and all(
        len(before) + 1 + len(after.split()[0]) >= 0.9 * width for before, after in pairwise(lines)
    )


def _rhymes(lines: Sequence[str]) -> bool:
    last_words = [words[-1].lower() for words in map(find_words, lines) if words]
    sounds = [rhyme(word) for word in last_words]
    rhyming = {
        index
        for first in range(len(sounds))
        for second in range(first + 1, min(first + 3, len(sounds)))
        if sounds[first] and sounds[first] == sounds[second]
        if last_words[first] != last_words[second]
        for index in (first, second)
    }
    return len(lines) >= 4 and 2 * len(rhyming) >= len(lines) and not _fills_a_column(lines)
