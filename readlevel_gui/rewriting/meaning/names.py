"""Telling a name that a rewrite brought in, or put in another's place."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, zip_longest
from typing import NamedTuple

from readlevel_gui.rewriting.meaning.alignment import Match
from readlevel_gui.rewriting.meaning.statements import Statement
from readlevel_gui.text.document import WordKind
from readlevel_gui.text.lexicon import without_accents, without_clitic

_SAME = {
    spelling: spellings.split()[0]
    for spellings in (
        "america us usa u.s u.s.a united states american americans",
        "britain uk u.k kingdom british briton britons england english",
        *(
            "europe eu european",
            "france french",
            "spain spanish spaniard spaniards",
            "netherlands holland dutch",
        ),
        *("greece greek greeks", "switzerland swiss", "denmark danish danes", "wales welsh"),
        *("ireland irish", "poland polish", "finland finnish"),
    )
    for spelling in spellings.split()
}
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "doctor", "prof", "professor", "st", "mt"})
_TITLES |= {"mount", "saint", "sir", "ok", "tv", "internet", "earth", "sun", "moon"}
_TITLES |= {"celsius", "fahrenheit"}  # Compared as units.
_SHARED_LETTERS = 4  # Of "China" and "Chinese".


class Name(NamedTuple):
    written: str
    key: str
    before: str  # The stems of the words on each side.
    after: str
    pairs: frozenset[str]  # It with each name that it stands beside.


def changed_name(match: Match, everywhere: set[str]) -> tuple[Name, Name | None] | None:
    """One of a rewritten sentence's, with the original's that it may have replaced."""
    ours = list(_names_in([match.statement]))
    if not ours:
        return None
    sources, here = list(_names_in(match.counterparts)), keys_in(match.counterparts)
    kept = keys_in([match.statement])
    gone = [source for source in sources if not _is_among(source.key, kept)]
    lost = [source for source in gone if not _is_among(source.key, keys_in(match.siblings))]
    for name in ours:
        if _is_among(name.key, here):
            in_place = [s for s in sources if _fit(name, s) == 2]
            own = [s for s in sources if _are_one(s.key, name.key)]
            if in_place and own and not any(_fit(name, source) for source in own):
                return name, in_place[0]
            continue
        replaced = max(gone, key=lambda source: _fit(name, source), default=None)
        fit = _fit(name, replaced) if replaced else 0
        if name.key not in everywhere and not _is_among(name.key, everywhere):
            return name, replaced if fit else None
        if fit == 2 or (replaced in lost and fit):
            return name, replaced
        if name.pairs:  # "Barack" may join "Obama", but no one else.
            if everywhere.isdisjoint(name.pairs):
                return name, None
        elif lost and not _is_among(name.key, keys_in(match.around)):
            return name, None
    return None


def lost_names(original: Statement, rewrite: Iterable[Statement]) -> list[Name]:
    kept = keys_in(rewrite)
    return [name for name in _names_in([original]) if not _is_among(name.key, kept)]


def keys_in(statements: Iterable[Statement]) -> set[str]:
    """Every word, since a capital may come or go, and the initials of each long name."""
    keys: set[str] = set()
    for statement in statements:
        keys.update(_pairs(statement).values())
        initials = ""
        for word in statement.words:
            keys.update(map(_key, word.text.split("-")))
            if word.text[0].isupper():
                initials = initials[-5:] + word.text[0].lower()
                keys.update(_SAME.get(initials[-n:], initials[-n:]) for n in range(2, 7))
            elif word.text not in ("of", "and", "for", "the"):
                initials = ""
    return keys


def _names_in(statements: Iterable[Statement]) -> Iterator[Name]:
    for statement in statements:
        stems, pairs = ("", *statement.stems, ""), _pairs(statement)
        for index, word in enumerate(statement.words):
            if word.kind is WordKind.NAME:
                written = without_clitic(word.text.split("-")[0])
                if len(written) > 1 and _key(written) not in _TITLES:
                    beside = frozenset(pairs[at] for at in (index - 1, index) if at in pairs)
                    yield Name(written, _key(written), stems[index], stems[index + 2], beside)


def _pairs(statement: Statement) -> dict[int, str]:
    """Two names side by side, by the index of the first. No key starts as these do."""
    return {
        index: f" {_key(one.text)} {_key(other.text)}"
        for index, (one, other) in enumerate(pairwise(statement.words))
        if one.kind is other.kind is WordKind.NAME and other.lead == " " and "'" not in one.text
    }


def _key(word: str) -> str:
    if word == "us":
        return word
    spelling = without_accents(without_clitic(word.lower()))
    return _SAME.get(spelling, spelling)


def _fit(name: Name, source: Name) -> int:
    """On how many sides the two have the same neighbour."""
    return (name.before == source.before) + (name.after == source.after)


def _is_among(key: str, keys: Iterable[str]) -> bool:
    return any(_are_one(key, other) for other in keys)


def _are_one(key: str, other: str) -> bool:
    """Such as "Italy" and "Italians", but not "Austria" and "Australia"."""
    if key[:_SHARED_LETTERS] != other[:_SHARED_LETTERS]:
        return key.removesuffix("s") == other.removesuffix("s")
    shared = next((n for n, (a, b) in enumerate(zip_longest(key, other)) if a != b), len(key))
    shorter, longer = sorted((key[shared:], other[shared:]), key=len)
    endings = ("", "s", "n", "ns", "an", "ans", "ian", "ians", "ese", "ish", "i", "is", "ic", "ers")
    return len(shorter) <= 2 and (longer in endings or longer[1:] in endings[5:])
