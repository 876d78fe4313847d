"""Telling lines that were broken on purpose from lines that were only wrapped."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, pairwise
from statistics import median

from readlevel_gui.text.sentences import ends_sentence
from readlevel_gui.text.syllables import count_syllables, rhyme
from readlevel_gui.text.words import find_words, is_function_word, is_title_case

Lines = Sequence[str]

_LONGEST_LINE = 80
_LONGEST_FREE_LINE = 140  # Of free verse, which shows itself by its capitals.
_NARROWEST_COLUMN = 28
_FEWEST_SYLLABLES = 6  # In a rhyming line that is a whole sentence. Phonics drills have fewer.


def find_stanzas(runs: Sequence[Lines]) -> list[range]:
    """The runs that make each stanza, or list without bullets. Blank lines part the runs.

    A stanza is one run, unless the poem has a blank line after every line.
    """
    alone = {index for index, run in enumerate(runs) if _is_stanza(run)}
    stanzas = {*_in_like_runs(runs), *(range(index, index + 1) for index in alone)}
    found = {index for stanza in stanzas for index in stanza}
    if 2 * sum(len(runs[index]) for index in found) >= sum(map(len, runs)):
        sizes = {len(runs[index]) for index in found}
        stanzas.update(  # The rest of the poem, whose rhymes may be faint.
            range(index, index + 1)
            for index, run in enumerate(runs)
            if _size(run) > 1 and all(map(_is_capitalised, run))
            if len(run) in sizes or not all(map(ends_sentence, run))
        )
    return sorted(stanzas, key=lambda stanza: stanza.start)


def _in_like_runs(runs: Sequence[Lines]) -> Iterator[range]:
    """Neighbouring runs of one size may show together what none shows alone."""
    for size, indices in groupby(range(len(runs)), lambda index: _size(runs[index])):
        group = list(indices)
        if size == 1:
            group = list(dropwhile(lambda index: _is_title(runs[index][0]), group))
        lines = [line for index in group for line in runs[index]]
        if size and (_rhymes(lines, fewest=2) or _pauses_before_capitals(lines)):
            if size == 1:
                yield range(group[0], group[-1] + 1)
            else:
                yield from (range(index, index + 1) for index in group)


def _size(run: Lines) -> int:
    """Its lines, or 0 if one is too long for verse."""
    return len(run) if all(len(line) <= _LONGEST_FREE_LINE for line in run) else 0


def _is_title(line: str) -> bool:
    words = find_words(line)
    return line[-1].isalnum() and is_title_case(words[words[0] == "by" :] or words)


def _is_stanza(lines: Lines) -> bool:
    if len(lines) < 3 or any(len(line) > _LONGEST_LINE for line in lines):
        return False
    is_ragged = not _fills_a_column(lines)
    unfinished = sum(not ends_sentence(line) for line in lines)
    if is_ragged and unfinished == len(lines) and not any(". " in line for line in lines):
        return True
    run_on = _run_on(lines)
    if 3 * len(run_on) < len(lines):
        return False
    has_commas = any(line.endswith((",", ";")) for line in lines)
    capitalised = len(run_on) >= 2 and all(map(_is_capitalised, run_on))
    if capitalised and (has_commas or 3 * unfinished >= 2 * len(lines)):
        return is_ragged or _forced_capitals(run_on) >= 2
    return _rhymes(lines, fewest=1)


def _run_on(lines: Lines) -> list[str]:
    """The lines that start in mid-sentence."""
    return [after for before, after in pairwise(lines) if not ends_sentence(before)]


def _is_capitalised(line: str) -> bool:
    return line.lstrip("\"'(")[:1].isupper()


def _forced_capitals(run_on: Lines) -> int:
    """A wrap can fall before a name, but only verse gives "And" a capital in mid-sentence."""
    openers = (find_words(line)[0] for line in run_on if line[0].isupper())
    return sum(is_function_word(word) and word.split("'")[0] != "I" for word in openers)


def _pauses_before_capitals(lines: Lines) -> bool:
    after_pause = [after for before, after in pairwise(lines) if before.endswith((",", ";"))]
    return (
        _forced_capitals(after_pause) >= max(2, len(lines) / 10)
        and _forced_capitals(_run_on(lines)) >= max(3, len(lines) / 4)
        and 10 * sum(map(_is_capitalised, lines)) >= 8 * len(lines)
    )


def _fills_a_column(lines: Lines) -> bool:
    width = max(map(len, lines))
    return width >= _NARROWEST_COLUMN and all(
        len(before) + 1 + len(after.split()[0]) >= 0.9 * width for before, after in pairwise(lines)
    )


def _rhymes(lines: Lines, fewest: int) -> bool:
    """Whether half of the lines rhyme with one nearby, on at least `fewest` different sounds."""
    if len(lines) < 4 or max(map(len, lines)) > _LONGEST_LINE:
        return False
    words = [find_words(line.lower()) for line in lines]
    sounds = [rhyme(line[-1]) for line in words]
    rhyming = {
        index
        for first in range(len(sounds))
        for second in range(first + 1, min(first + 3, len(sounds)))
        if sounds[first] and sounds[first] == sounds[second]
        if words[first][-1] != words[second][-1]
        for index in (first, second)
    }
    if 2 * len(rhyming) < len(lines) or len({sounds[index] for index in rhyming}) < fewest:
        return False
    if 3 * len(_run_on(lines)) < len(lines):
        return median(sum(map(count_syllables, line)) for line in words) >= _FEWEST_SYLLABLES
    return all(map(_is_capitalised, lines)) or not _fills_a_column(lines)
