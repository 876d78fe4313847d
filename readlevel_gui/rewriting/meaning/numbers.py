"""Reading the numbers of a sentence, however they are written, and telling a change in one."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from readlevel_gui.rewriting.meaning.alignment import Match
from readlevel_gui.rewriting.meaning.statements import Statement, stem
from readlevel_gui.text.words import is_function_word


def _numbered(words: str, values: Iterable[float]) -> dict[str, float]:
    return dict(zip(words.split(), values, strict=True))


_CARDINALS = _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety",
    [*range(20), *range(20, 100, 10)],
)
_ORDINALS = _numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    range(1, 21),
)
_SCALES = _numbered(
    "dozen hundred thousand million billion trillion", (12, 100, 1e3, 1e6, 1e9, 1e12)
)
_VAGUE = {  # Each with the range that it may mean.
    f"{scale}s": pair for scale, pair in zip(_SCALES, pairwise(_SCALES.values()), strict=False)
}
_SHORT_SCALES = _numbered("k m bn tn", (1e3, 1e6, 1e9, 1e12))
_PARTS = {"half": 2.0, "quarter": 4.0} | {word: n for word, n in _ORDINALS.items() if n > 2}
_IMPLIED = _numbered(
    "both pair couple twice double twin triple fortnight decade century centuries millennium "
    "millennia",
    (2, 2, 2, 2, 2, 2, 3, 2, 10, 100, 100, 1000, 1000),
)
_UNITS = {
    stem(spelling): spellings.split()[0]
    for spellings in (
        *("mile mph", "kilometer kilometre km kph", "meter metre", "foot feet ft", "inch", "yard"),
        *("centimeter centimetre cm", "millimeter millimetre mm", "acre", "hectare", "gram"),
        *("kilogram kilo kg", "ton tonne", "liter litre", "gallon", "second", "minute", "hour"),
        *("day", "week", "month", "year", "decade", "century", "% percent per"),
        *("$ dollar", "£ pound lb", "€ euro", "cent", "celsius °c", "fahrenheit °f"),
    )
    for spelling in spellings.split()
}
_DIGITS = re.compile(r"(\d{1,3}(?:,\d{3})+|\d*\.\d+|\d+)(?:/(\d\d?)\b)?(st|nd|rd|th|[a-z]{1,2}\b)?")
_YEAR = re.compile(r"1[4-9]\d\d|20\d\d")
_FRACTION = re.compile(r"(?:half|quarter|third|fifth|tenth)s?$")
_ROUGHLY = re.compile(r"\b(?:about|around|roughly|nearly|almost|approximately|some|close|to|or)\b")
_BOUND = re.compile(
    r"(?P<denied>\b(?:no|not) )?\b(?:(?P<least>more than|over|at least|above)"
    r"|less than|fewer than|under|at most|below|up to)(?= an?$|$)"
)
_BEFORE_A_UNIT = ("more", "extra", "degree", "degrees")
_ROUNDING, _HEDGED_ROUNDING = 0.1, 0.25  # How far off a round number may be.
_SLIGHT = ("one", "first", "second", "both")
_WEAK = ("first", "second", "twice", "double")  # Claims only in the place of another number.
_MOST_DIGITS = 30


class Number(NamedTuple):
    values: tuple[float, ...]  # What it may mean: "5m" is five metres or five million.
    written: str
    counts: str  # The stem of the word after it, or its unit.
    hedge: str  # The words before it.
    is_claim: bool  # "One of them", "at first" and "both" are too weak to be wrong.
    after: str  # The word of `counts`, as written.

    @property
    def bound(self) -> int:
        """1 for "at least", -1 for "at most", and else 0."""
        if not (found := _BOUND.search(self.hedge)):
            return 0
        return 1 if bool(found["least"]) != bool(found["denied"]) else -1

    def beside(self, other: "Number | None") -> str:
        """With its bound and its unit, if the figures alone would not show the difference."""
        if not other or self.values[0] != other.values[0]:
            return self.written
        bound = _BOUND.search(self.hedge)
        return " ".join(filter(None, (bound and bound[0], self.written, self.after)))


def changed_number(match: Match, everywhere: set[float]) -> tuple[Number, Number | None] | None:
    """One of a rewritten sentence's, with the original's that it may have replaced."""
    ours = list(numbers_in([match.statement]))
    if not ours:
        return None
    sources, near = list(numbers_in(match.counterparts)), list(numbers_in(match.around))
    kept = [*ours, *numbers_in(match.siblings)]
    lost = [s for s in sources if s.written not in _SLIGHT and not any(_agrees(n, s) for n in kept)]
    moved = [
        source
        for source in sources
        if source.is_claim and source.counts
        if not any(n.counts == source.counts and _agrees(n, source) for n in kept)
    ]
    for number in (number for number in ours if number.is_claim):
        alike = [source for source in moved if source.counts == number.counts]
        if agreeing := [source for source in sources if _agrees(number, source)]:
            if alike and all(source.counts not in ("", number.counts) for source in agreeing):
                return number, alike[0]  # Two numbers have changed places.
        elif lost and (not _is_among(number, near) or any(s in alike for s in lost)):
            return number, min(
                lost, key=lambda s: (s not in alike, abs(len(s.written) - len(number.written)))
            )
        elif not _is_among(number, near) and everywhere.isdisjoint(number.values):
            counts_a_list = number.values[0] <= 10 and number.written.isalpha()  # "Three kinds".
            if not (counts_a_list or number.written in _VAGUE):
                return number, None
    for number in (n for n in ours if n.written in _WEAK and not _is_among(n, near)):
        if replaced := [s for s in lost if s.is_claim and _is_in_place_of(number, s)]:
            return number, replaced[0]
    return None


def _is_in_place_of(number: Number, source: Number) -> bool:
    is_after_the_same = number.hedge.split()[-1:] == source.hedge.split()[-1:] not in ([], ["the"])
    return is_after_the_same or "" != number.counts == source.counts


def kept_numbers(match: Match) -> list[Number]:
    sources = list(numbers_in(match.counterparts))
    return [number for number in numbers_in([match.statement]) if _is_among(number, sources)]


def numbers_in(statements: Iterable[Statement]) -> Iterator[Number]:
    for statement in statements:
        yield from _numbers_of(statement)


def _is_among(number: Number, sources: Iterable[Number]) -> bool:
    return any(_agrees(number, source) for source in sources)


def _agrees(number: Number, source: Number) -> bool:
    units = {number.counts, source.counts}
    if len(units) == 2 and units <= set(_UNITS.values()) and number.values[0] == source.values[0]:
        return False
    if number.bound * source.bound < 0 and number.values[0] == source.values[0]:
        return False
    if vague := _VAGUE.get(number.written):
        return not _YEAR.fullmatch(source.written) and vague[0] <= source.values[-1] < vague[1]
    is_year = _YEAR.fullmatch(number.written)
    return any(
        math.isclose(value, exact) or (not is_year and _is_rounded(value, exact, number))
        for value in number.values
        for exact in source.values
    )


def _is_rounded(value: float, exact: float, number: Number) -> bool:
    if not (value and exact):
        return False
    digits, _, exponent = f"{value:.9e}".partition("e")
    step = 10.0 ** (int(exponent) - len(digits.rstrip("0")) + 2)  # Its last figure's worth.
    if _FRACTION.search(number.written):
        step = value / 5
    off = abs(value - exact) / exact
    if number.written.endswith("0s"):  # A decade or a century.
        return 0 <= exact - value < min(step, 100)
    if number.bound > 0:
        return 0 < exact - value < step and off <= 2 * _HEDGED_ROUNDING
    if number.bound < 0 and not number.hedge.endswith("up to"):
        return 0 < value - exact < step and off <= 2 * _HEDGED_ROUNDING
    if _ROUGHLY.search(number.hedge):
        return abs(value - exact) < step and off <= _HEDGED_ROUNDING
    return abs(value - exact) <= step / 2 and off <= _ROUNDING


def _numbers_of(statement: Statement) -> Iterator[Number]:
    parts = [
        part
        for word in statement.spellings
        for part in re.split("[-–]", word[: 2 * _MOST_DIGITS])
        if part
    ]
    at = 0
    while at < len(parts):
        readings, end, is_claim = _read(parts, at)
        for values in readings:
            written = " ".join(parts[at:end])
            unit = next((sign for sign in "$£€%" if sign in written), "")
            after = next((part for part in parts[end : end + 2] if part not in _BEFORE_A_UNIT), "")
            after = "" if unit or is_function_word(after) else after
            counts = unit or stem(after)
            counts = _UNITS.get(counts, counts)
            if counts in ("decade", "century"):
                values += _as_years(values[0], counts, written)
            hedge = " ".join(parts[max(0, at - 3) : at])
            yield Number(values, written, counts, hedge, is_claim, after)
        at = max(end, at + 1)


def _as_years(value: float, unit: str, written: str) -> tuple[float, ...]:
    is_ordinal = written.endswith(("st", "nd", "rd", "th"))
    return ((value - is_ordinal) * _IMPLIED[unit],)


def _read(parts: Sequence[str], at: int) -> tuple[list[tuple[float, ...]], int, bool]:
    """The numbers that start at `at`, where they end, and whether they are claims."""
    word, end = parts[at], at + 1
    if found := _DIGITS.findall(word):
        if not word.lstrip("$£€¥.")[:1].isdigit():  # Such as "CO2".
            return [], end, False
        readings = [_of_digits(*number) for number in found]
    elif word in _VAGUE:
        is_of_more = "".join(parts[end + 1 : end + 2]) in _VAGUE  # "Hundreds of thousands".
        return [] if is_of_more else [(_VAGUE[word][0],)], end, True
    elif word in _CARDINALS or word in _SCALES:
        value, end = _spelled_out(parts, at)
        readings = [(value,)]
    elif word in ("half", "quarter") or (word in _PARTS and parts[at - 1 : at] == ["a"]):
        if parts[end : end + 1] == ["a"] and (
            scale := _SCALES.get("".join(parts[end + 1 : end + 2]))
        ):
            return [(scale / _PARTS[word],)], end + 2, True
        return (
            [(100 / _PARTS[word], 1 / _PARTS[word], _PARTS[word])],
            end,
            word == "half" or parts[end : end + 1] == ["of"],
        )
    else:
        value = _ORDINALS.get(word) or _IMPLIED.get(word) or _IMPLIED.get(word.rstrip("sd"), 0)
        return [(value,)] if value else [], end, word in _ORDINALS and value > 2
    value, after = readings[-1][0], [*parts[end : end + 4], "", "", "", ""]
    if after[:3] == ["and", "a", "half"]:
        value, end, after = value + 0.5, end + 3, after[3:]
        readings[-1] = (value,)
    if scale := _SCALES.get(after[0]):
        readings[-1], end = (value * scale,), end + 1
    elif (part := _PARTS.get(after[0].removesuffix("s"))) and value < part:
        readings[-1], end = (100 * value / part, value / part), end + 1
    elif whole := _out_of(after):
        readings[-1] += (100 * value / whole,)
    return readings, end, word != "one" or end > at + 1 or stem(after[0]) in _UNITS.keys() - {"day"}


def _of_digits(digits: str, under: str, suffix: str) -> tuple[float, ...]:
    value = float(digits.replace(",", ""))
    if under and int(under):
        return value / int(under), 100 * value / int(under)
    return (value, value * _SHORT_SCALES[suffix]) if suffix in _SHORT_SCALES else (value,)


def _spelled_out(parts: Sequence[str], at: int) -> tuple[float, int]:
    """Such as "two hundred and fifty-seven"."""
    total = group = 0.0
    room = math.inf  # What may still be added: after "fifty", less than ten.
    for end in range(at, min(len(parts), at + _MOST_DIGITS)):
        word = parts[end]
        small = _CARDINALS.get(word, _ORDINALS.get(word) if room == 10 else None)
        if small is not None and small < room:
            group, room = group + small, 10 if small >= 20 else 0
        elif scale := _SCALES.get(word):
            group, room = (group or 1) * scale, scale
            if scale > 100:
                total, group = total + group, 0
        elif not (
            word == "and" and room >= 100 and "".join(parts[end + 1 : end + 2]) in _CARDINALS
        ):
            return total + group, end
    return total + group, end + 1


def _out_of(words: Sequence[str]) -> float:
    """The ten of "one in ten"."""
    rest = [word for word in words if word not in ("in", "out", "of", "every")]
    if words[0] not in ("in", "out") or not rest:
        return 0
    return float(rest[0]) if rest[0].isdecimal() else _CARDINALS.get(rest[0], 0)
