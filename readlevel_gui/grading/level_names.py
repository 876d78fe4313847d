"""Reading the names that teachers give their levels: which are grades, and which have an order."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from readlevel_gui.grading.levels import COLLEGE, GRADES, KINDERGARTEN

Rank = tuple[float, ...]

_NUMBER_WORDS = {
    word: str(number)
    for words in (
        "one two three four five six seven eight nine ten eleven twelve",
        "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth",
    )
    for number, word in enumerate(words.split(), 1)
}
_GRADE_WORDS = {"g", "gr", "grd", "grade", "grades", "grader", "graders"}
_JOINING = {"st", "nd", "rd", "th", "to", "and", "through"}
_FILLERS = {"level", "texts", "books", "readers", "reading", "readings", "passages", "stories"}
_NAMED_GRADES = dict.fromkeys(("k", "kg", "gk", "kinder", "kindergarten"), KINDERGARTEN) | {
    "college": COLLEGE,
    "university": COLLEGE,
}
_BEFORE_SCHOOL = (["pre", "k"], ["prek"], ["pk"], ["tk"], ["preschool"], ["nursery"])
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_LADDERS = (
    "starter beginner/beginning/beginners elementary/ele intermediate/int advanced/adv proficient",
    "easiest easy/easier/simple medium/moderate hard/harder/difficult/challenging hardest",
    "low/lower/bottom elementary/primary mid/middle/medium high/higher/upper/top",
    "below approaching on/at above/beyond",
    "emergent early transitional fluent",
    "entering emerging developing expanding bridging reaching",
)
_SHADES = {"pre": -1, "low": -1, "lower": -1, "upper": 1, "high": 1}


class Band(NamedTuple):
    """The grades, or the positions among named levels, that one level covers."""

    low: int
    high: int

    @property
    def middle(self) -> float:
        return (self.low + self.high) / 2

    def distance(self, level: int) -> int:
        return max(0, self.low - level, level - self.high)


def grade_band(name: str) -> Band | None:
    """ "Grade 3", "3rd", "G3", "third grade", "K" or "2-3". "Year 3" and "Level 3" are not."""
    words = _words(name)
    ignored = _GRADE_WORDS | _JOINING
    if ignored.intersection(words):
        ignored |= _FILLERS
    ends = [_grade(word) for word in words if word not in ignored]
    grades = [grade for grade in ends if grade is not None]
    is_decimal = re.search(r"\d\.\d", name)
    if len(ends) not in (1, 2) or grades != ends or grades != sorted(grades) or is_decimal:
        return None
    return Band(grades[0], grades[-1])


def easiest_first(difficulties: Mapping[str, float]) -> tuple[list[str], bool]:
    """The levels in order, and whether their names alone gave it.

    Names that have an order keep it. The others are placed by their texts' difficulty.
    """
    by_texts = sorted(difficulties, key=difficulties.__getitem__)
    ranks = max((_ranks(by_texts, rank) for rank in _RANKINGS), key=len)
    by_names = iter(sorted(ranks, key=ranks.__getitem__))
    ordered = [next(by_names) if name in ranks else name for name in by_texts]
    return ordered, len(set(ranks.values())) == len(ordered)


def _ranks(names: list[str], rank: Callable[[str], Rank | None]) -> dict[str, Rank]:
    ranks = {name: found for name in names if (found := rank(name)) is not None}
    return ranks if len(set(ranks.values())) > 1 else {}


def _words(name: str) -> list[str]:
    return [_NUMBER_WORDS.get(word, word) for word in re.findall(r"\d+|[^\W\d_]+", name.lower())]


def _grade(word: str) -> int | None:
    if word.isdecimal() and len(word) < 3:
        return int(word) if int(word) in GRADES else None
    return _NAMED_GRADES.get(word)


def _by_cefr(name: str) -> Rank | None:
    match = re.search(r"(?<![^\W_])(pre\W?)?([abc])([012](?:\.\d)?)(?![^\W_])(\+)?", name.lower())
    if match is None:
        return None
    return ord(match[2]), float(match[3]), bool(match[4]) - bool(match[1])


def _by_number(name: str) -> Rank | None:
    words = _words(name)
    if words in _BEFORE_SCHOOL:
        return (-1,)
    if words in (["reception"], ["year", "r"], ["foundation"]):
        return (0,)
    if band := grade_band(name):
        return band
    return tuple(float(word) for word in words if word.isdecimal()) or None


def _by_numeral(name: str) -> Rank | None:
    return next(((_NUMERALS.index(word),) for word in _words(name) if word in _NUMERALS), None)


def _by_letter(name: str) -> Rank | None:
    words = _words(re.sub(r"['’]s\b", "", name))
    if "aa" in words:  # Reading A-Z puts it before A.
        return (0,)
    letters = [ord(word) for word in words if len(word) == 1 and word in _LETTERS]
    return (*letters, *(float(word) for word in words if word.isdecimal())) if letters else None


def _by_ladder(ladder: str) -> Callable[[str], Rank | None]:
    steps = {word: step for step, words in enumerate(ladder.split()) for word in words.split("/")}

    def rank(name: str) -> Rank | None:
        words = _words(name)
        found = [steps[word] for word in words if word in steps]
        return (*found, sum(_SHADES.get(word, 0) for word in words)) if found else None

    return rank


# The one that places most names is used, and the first of equals.
_RANKINGS = (_by_cefr, _by_number, _by_numeral, _by_letter, *map(_by_ladder, _LADDERS))
