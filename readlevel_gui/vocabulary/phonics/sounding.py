"""What a reader must have been taught to sound out one word, and which letters need it."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from readlevel_gui.text.lexicon import is_listed, pronunciation
from readlevel_gui.vocabulary.phonics.alignment import VOWELS, Pair, line_up, read_as_spelt
from readlevel_gui.vocabulary.phonics.spellings import Spelling, spellings

# The dictionary has one pronunciation a word. These are the ones that a beginner's book means.
_USUAL = {
    "a": "EY1", "and": "AE1 N D", "was": "W AH1 Z", "read": "R IY1 D", "reading": "R IY1 D IH0 NG",
    "lead": "L IY1 D", "live": "L IH1 V", "lived": "L IH1 V D", "wind": "W IH1 N D",
    "winds": "W IH1 N D Z", "tear": "T IH1 R", "tears": "T IH1 R Z", "sow": "S OW1",
    "putting": "P UH1 T IH0 NG", "shh": "SH HH",
}  # fmt: skip
_LONGEST_WORD = 45
_CLITIC = re.compile(r"(?:'(?:s|d|ll|re|ve|m)?|n't)$")
_ENDINGS = {  # Each one's key, and how it may sound.
    "s": ("-s (cats)", ("S", "IH S")),
    "es": ("-es (boxes)", ("S", "IH S")),
    "ed": ("-ed (jumped)", ("T", "D", "IH D")),
    "ing": ("-ing (jumping)", ("IH NG",)),
}
_NO_ENDING = re.compile(r"its|.*ss|.?.eed")  # "Seed" is not the past of "see".
_ALIKE = {"AA": "AO", "Z": "S", "DH": "TH"}  # As "dog" and "dogs" are given.
_HISSING = ("s", "x", "z", "ch", "sh", "o")


class Need(NamedTuple):
    start: int
    end: int
    spelling: Spelling | None  # None for an irregular part, which has to be learnt by heart.


def needs_of(word: str, sight_words: Collection[str] = ()) -> list[Need]:
    """`word` is in lower case. A sight word needs nothing, and with an ending only the ending."""
    if word in sight_words:
        return []
    if len(word) > _LONGEST_WORD:
        return [Need(0, len(word), None)]
    if "-" in word:
        return [
            Need(part.start() + start, part.start() + end, spelling)
            for part in re.finditer(r"[^-]+", word)
            for start, end, spelling in needs_of(part[0], sight_words)
        ]
    if not (split := _without_ending(word)):
        return list(_needs_of_stem(word))
    stem, ending = split
    kept = len(word) - 3 if word.endswith("ing") else len(word)  # A dropped e is not there to mark.
    in_stem = (need._replace(end=min(need.end, kept)) for need in needs_of(stem, sight_words))
    return [*(need._replace(start=min(need.start, kept - 1)) for need in in_stem), *ending]


def is_guessed(word: str) -> bool:
    """Whether the dictionary lacks the word, so that it was read as it is spelt."""
    if len(word) > _LONGEST_WORD:
        return True
    if "-" in word:
        return any(map(is_guessed, word.split("-")))
    split = _without_ending(word)
    return not _sounds(word) and (split is None or is_guessed(split[0]))


def _sounds(word: str) -> list[str]:
    return _USUAL[word].split() if word in _USUAL else pronunciation(word.replace(".", ""))


def _need(start: int, end: int, key: str) -> Need:
    return Need(start, end, spellings()[key])


@lru_cache(maxsize=50_000)
def _without_ending(word: str) -> tuple[str, tuple[Need, ...]] | None:
    said = _roughly(word)
    if (clitic := _CLITIC.search(word)) and (stem := word[: clitic.start()]):
        stem = {"can't": "can", "won't": "will"}.get(word, stem)
        if clitic[0] in ("'s", "'") or not said or said.startswith(_roughly(stem) or "?"):
            return stem, (_need(len(stem), len(word), "apostrophe (can't)"),)
        return None
    if _NO_ENDING.fullmatch(word):
        return None
    splits = [
        (stem, (*change, _need(len(word) - len(ending), len(word), key)), endings_sounds)
        for ending, (key, endings_sounds) in _ENDINGS.items()
        if word.endswith(ending)
        for stem, change in _stems(word[: -len(ending)], ending)
        if len(stem) > 1 and any(letter in VOWELS for letter in stem)
    ]
    for stem, needs, endings_sounds in splits:
        is_word = is_listed(stem) and _sounds(stem)
        if is_word and (not said or said in [f"{_roughly(stem)} {s}" for s in endings_sounds]):
            return stem, needs
    return splits[0][:2] if splits and not said else None


def _stems(rest: str, ending: str) -> Iterator[tuple[str, tuple[Need, ...]]]:
    """What the word may be without its ending, likeliest first, and how its spelling changed."""
    end = len(rest)
    if ending == "s":
        if not rest.endswith(("sse", "xe", "zze", "che", "she")) or is_listed(rest):
            yield rest, ()
        return
    if rest.endswith("i") and ending != "ing":
        yield rest[:-1] + "y", (_need(end - 1, end, "y to i (cried)"),)
    is_doubled = end > 2 and rest[-1] == rest[-2] and rest[-1] not in VOWELS
    doubled = [(rest[:-1], (_need(end - 2, end, "doubling (hopping)"),))] * is_doubled
    if ending == "es":
        if rest.endswith(_HISSING):
            yield from ((rest, ()), *doubled)
        return
    if rest.endswith("y") and ending == "ing" and end == 2:  # As in "lying".
        yield rest[:-1] + "ie", (_need(end - 1, end, "y to i (cried)"),)
    dropped = (_need(end, end + 3, "dropped e (making)"),) if ending == "ing" else ()
    plain, with_e = (rest, ()), (rest + "e", dropped)
    if re.search(r"(?:^|[^aeiou])[aeiou][^aeiouwxy]$|[^aeioulr]l$", rest):
        yield from (with_e, plain)
    elif rest.endswith(("ff", "ll", "ss", "zz")) or end == 3:  # "Adding" is not from "ad".
        yield from (plain, *doubled, with_e)
    else:
        yield from (*doubled, plain, with_e)


def _roughly(word: str) -> str:
    sounds = ("IH" if sound.endswith("0") else sound.rstrip("12") for sound in _sounds(word))
    return " ".join(_ALIKE.get(sound, sound) for sound in sounds)


@lru_cache(maxsize=50_000)
def _needs_of_stem(word: str) -> tuple[Need, ...]:
    if "'" in word:  # As in "don't" and "o'clock".
        at = word.index("'")
        letters = word.replace("'", "")
        inner = _needs_of_pairs(letters, _pairs(letters, _sounds(word)))
        moved = (Need(a + (a >= at), b + (b > at), spelling) for a, b, spelling in inner)
        return (*moved, _need(at, at + 1, "apostrophe (can't)"))
    return tuple(_needs_of_pairs(word, _pairs(word, _sounds(word))))


def _pairs(word: str, sounds: Sequence[str]) -> list[Pair]:
    return line_up(word, sounds) if sounds else read_as_spelt(word)


def _needs_of_pairs(word: str, pairs: Sequence[Pair]) -> Iterator[Need]:
    # The r of "fire" and the l of "oil" have a vowel's sound, and make no syllable for a reader.
    shape = "".join(
        "_" if not pair.sounds else "V" if pair.is_vowel and _has_vowel(word, pair) else "C"
        for pair in pairs
    )
    needs: list[Need] = []
    for number, pair in enumerate(pairs):
        if needs and needs[-1].end >= pair.end and not pair.sounds:
            continue
        if need := _in_place(word, pairs, shape, number):
            needs.append(need)
    silent_es = {n.end for n in needs if n.spelling and "_" in n.spelling.name}
    needs = [n for n in needs if not (n.end in silent_es and word[n.start : n.end] == "e")]
    for is_odd, run in groupby(needs, lambda need: need.spelling is None):
        together = list(run)
        yield from [Need(together[0].start, together[-1].end, None)] if is_odd else together
    yield from _blends(pairs, shape)
    if (syllables := shape.count("V")) > 1:
        key = "two syllables (sunset)" if syllables == 2 else "more syllables (fantastic)"
        yield _need(0, len(word), key)


def _has_vowel(word: str, pair: Pair) -> bool:
    return any(letter in VOWELS for letter in word[pair.start : pair.end])


def _in_place(word: str, pairs: Sequence[Pair], shape: str, number: int) -> Need | None:
    """A long vowel, a weak one and a silent e are regular only in some places."""
    start, end, _, spelling = pairs[number]
    odd = Need(start, end, None)
    if spelling is None:
        return odd
    if spelling.name == "weak vowel" and shape.count("V") == 1:
        return odd
    if spelling.name == "last e":
        return _silent_e(word, pairs, shape, number)
    if spelling.stage != "open-syllables":
        return Need(start, end, spelling)
    after = shape[number + 1 :]
    magic = re.match(r"[a-z](?:[^aeiou]|th|ch|(?<=a)st|(?<=a)ng)e", word[start:])
    if magic and re.match("C+_", after) and word[pairs[number + 1 + after.index("_")].start] == "e":
        name = spelling.name.replace("y", "i") + "_e"
        return Need(
            start, start + magic.end(), next(s for s in spellings().values() if s.name == name)
        )
    is_open = re.match(r"$|C?V", after) or (
        after.startswith("CCV") and re.match(r".[^aeiou]h?[lr]|ang|ast", word[start:])
    )
    if is_open or spelling.name == "y" or pairs[number].sounds[-1].endswith("0"):
        return Need(start, end, spelling)
    for family in (spellings()["old (cold)"], spellings()["ind (find)"]):
        if family.pairings[0].place.match(word, start):
            return Need(start, end + 2, family)
    return odd


def _silent_e(word: str, pairs: Sequence[Pair], shape: str, number: int) -> Need | None:
    start, end, _, spelling = pairs[number]
    if "V" not in shape[:number]:
        return Need(start, end, None)
    before = pairs[number - 1].spelling
    if before and before.stage == "soft-c-g":
        return None
    vowel = pairs[shape.rfind("V", 0, number)]
    ends_weak = shape[:number].count("V") > 1 and vowel.sounds[-1].endswith("0")
    if ends_weak or (word[end:].startswith("r") and "V" in shape[number:]):  # "Engine", "several".
        return _need(start, end, "weak vowel (lemon)")
    is_short = vowel.end - vowel.start == 1 and shape[:number].endswith("VC")
    if is_short and before and before.name == "v":
        is_long = vowel.spelling and vowel.spelling.stage == "open-syllables"
        return None if is_long else _need(start - 1, end, "ve (have)")
    is_usual = before and before.name in ("s", "z", "v", "th")
    return Need(start, end, spelling if is_usual else None)


def _blends(pairs: Sequence[Pair], shape: str) -> Iterator[Need]:
    """Two consonants between vowels, as in "napkin", are in different syllables."""
    for run in re.finditer("C{2,}", shape):
        is_first, is_last = "V" not in shape[: run.start()], "V" not in shape[run.end() :]
        if is_first or is_last or len(run[0]) > 2:
            key = "last blends (hand)" if is_last and not is_first else "first blends (stop)"
            yield _need(pairs[run.start()].start, pairs[run.end() - 1].end, key)
