"""Lining up a word's letters with its sounds."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from readlevel_gui.vocabulary.phonics.spellings import Pairing, Spelling, spellings

VOWELS = "aeiouy"
# A pairing that is taught costs about 1, so the fewest and longest win, and then the earliest.
_LATER = 0.001
_ODD_COSTS = {(1, 1): 4, (2, 1): 4, (3, 1): 5, (1, 0): 5, (1, 2): 6}  # By letters and sounds.
_UNLIKE = 3  # A vowel's letter with a consonant's sound, or the other way round.
_LONG_IN_SPELLING = re.compile(r"[aeiouy](?:[^aeiouyrwx]e)?$")


class Pair(NamedTuple):
    start: int
    end: int
    sounds: tuple[str, ...]
    spelling: Spelling | None  # None where no stage teaches these letters with these sounds.

    @property
    def is_vowel(self) -> bool:
        return any(map(_is_vowel, self.sounds))


def line_up(word: str, sounds: Sequence[str]) -> list[Pair]:
    """An abbreviation may not line up at all, and is then one odd pair."""
    return (
        _cheapest(word, sounds, allows_odd=False)  # It is far quicker, and does for most words.
        or _cheapest(word, sounds, allows_odd=True)
        or [Pair(0, len(word), tuple(sounds), None)]
    )


def _cheapest(word: str, sounds: Sequence[str], allows_odd: bool) -> list[Pair]:
    """`best` holds, for so many letters and so many sounds, the cheapest way there."""
    best: list[dict[int, tuple[float, list[Pair]]]] = [{} for _ in range(len(word) + 1)]
    best[0][0] = (0, [])
    for start in range(len(word)):
        taught = list(_taught_at(word, start)) if best[start] else []
        for said, (so_far, pairs) in best[start].items():
            odd = _odd_steps(word, start, sounds[said:]) if allows_odd else ()
            for cost, pair in (*_taught_steps(start, sounds[said:], taught), *odd):
                reached, total = said + len(pair.sounds), so_far + cost
                if reached not in best[pair.end] or total < best[pair.end][reached][0]:
                    best[pair.end][reached] = (total, [*pairs, pair])
    return best[-1].get(len(sounds), (0, []))[1]


def read_as_spelt(word: str) -> list[Pair]:
    """For a word that the dictionary lacks: each spelling has its likeliest sound."""
    pairs: list[Pair] = []
    start = 0
    while start < len(word):
        options = list(_taught_at(word, start))
        if not options:
            return [Pair(0, len(word), (), None)]
        _, pairing, spelling = max(
            options, key=lambda o: (len(o[1].letters), o[1].place.pattern.count("(?=["))
        )
        if len(pairing.letters) == 1 and word[start] in VOWELS:
            has_vowel = any(pair.is_vowel for pair in pairs)
            key = _likeliest_vowel(word, start, has_vowel) or spelling.key
            spelling = spellings()[key]
            pairing = spelling.pairings[0]
        end = start + len(pairing.letters)
        stressed = (s + "1" if s[0] in "AEIOU" and s.isalpha() else s for s in pairing.sounds)
        pairs.append(Pair(start, end, tuple(stressed), spelling))
        start = end
    return pairs


def _likeliest_vowel(word: str, start: int, follows_vowel: bool) -> str | None:
    letter, rest = word[start], word[start + 1 :]
    if follows_vowel and not rest and letter != "o":
        return {"e": "last e (house)", "y": "y (happy)"}.get(letter, "weak vowel (lemon)")
    if _LONG_IN_SPELLING.match(word, start):
        long = (s for s in spellings().values() if s.stage == "open-syllables" and s.name == letter)
        return next(long).key
    return "y (gym)" if letter == "y" and rest[0] not in VOWELS else None


def _taught_steps(
    start: int, sounds: Sequence[str], taught: list[tuple[float, Pairing, Spelling]]
) -> Iterator[tuple[float, Pair]]:
    for cost, pairing, spelling in taught:
        heard = tuple(sounds[: len(pairing.sounds)])
        if len(heard) == len(pairing.sounds) and all(
            wanted in (sound, sound.rstrip("012"))
            for wanted, sound in zip(pairing.sounds, heard, strict=True)
        ):
            yield cost, Pair(start, start + len(pairing.letters), heard, spelling)


def _odd_steps(word: str, start: int, sounds: Sequence[str]) -> Iterator[tuple[float, Pair]]:
    for (length, count), cost in _ODD_COSTS.items():
        letters, heard = word[start : start + length], tuple(sounds[:count])
        is_team = length == 1 or all(letter in VOWELS for letter in letters)
        if (len(letters), len(heard)) == (length, count) and is_team:
            is_unlike = bool(heard) and (letters[0] in VOWELS) != any(map(_is_vowel, heard))
            yield cost + _UNLIKE * is_unlike, Pair(start, start + length, heard, None)


def _taught_at(word: str, start: int) -> Iterator[tuple[float, Pairing, Spelling]]:
    return (
        entry for entry in _by_letter().get(word[start], ()) if entry[1].place.match(word, start)
    )


@cache
def _by_letter() -> Mapping[str, list[tuple[float, Pairing, Spelling]]]:
    index = defaultdict(list)
    for number, spelling in enumerate(spellings().values()):
        for pairing in spelling.pairings:
            # A silent letter is the last resort: "said" has an odd team, and no silent i.
            cost = (1 if pairing.sounds else 1.5) + number * _LATER
            index[pairing.letters[0]].append((cost, pairing, spelling))
    return index


def _is_vowel(sound: str) -> bool:
    return sound[-1].isdigit()
