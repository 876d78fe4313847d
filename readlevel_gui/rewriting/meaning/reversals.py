"""Telling a claim that a rewrite turned round: by a "not" gained or lost, or by an opposite."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import NamedTuple

from readlevel_gui.locations import RESOURCES
from readlevel_gui.rewriting.meaning.alignment import Match
from readlevel_gui.rewriting.meaning.statements import Statement
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.lexicon import is_listed, word_list
from readlevel_gui.text.words import is_function_word

_DENIAL = re.compile(r"no|not|never|none|nobody|nothing|nowhere|neither|cannot|no-one|.*n't")
_NO_DENIAL = re.compile(r"not (?:only|just|merely)|no (?:matter|doubt|wonder)|or not")
_IMPLIED_DENIAL = re.compile(
    r"(?:unable|unwilling|reluctant|impossible|(?:fail|refus|declin|neglect)\w*) to"
    r"|(?:den(?:y|ie[sd])|rarely|seldom|hardly|lack(?:s|ed)?)\b"
)
_DENYING_AFFIX = re.compile(r"(?:un-?|non-?|in|im|il|ir|dis)(\w{3,})|(\w{3,})(?:less|-free)")
_SCOPE = 3  # Words after a denial, which show what it denies.
_NEAR = 4  # Words on each side of a place in the other text.
_LONGEST = 300  # Words. Lining up more would be slow, and would mean nothing.


class Reversal(NamedTuple):
    ours: str  # The words at issue in the rewrite.
    theirs: str


class _Side:
    """The words of a few sentences, and which of them the other side has too."""

    def __init__(self, statements: Sequence[Statement]) -> None:
        words = [word for statement in statements for word in statement.words][:_LONGEST]
        self.written = [word.text for word in words]
        self.spellings = [word.text.lower() for word in words]
        self.bases = [base_form(word.text, word.tag) for word in words]
        stems = [stem for statement in statements for stem in statement.stems][:_LONGEST]
        self.stems = ["not" if self.denies(at) else stem for at, stem in enumerate(stems)]
        self.partners: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self.stems)

    def denies(self, at: int) -> bool:
        pairs = (" ".join(self.spellings[max(0, start) : start + 2]) for start in (at - 1, at))
        return bool(_DENIAL.fullmatch(self.spellings[at])) and not any(map(_NO_DENIAL.match, pairs))

    def is_denied(self, at: int) -> bool:
        return any(map(self.denies, range(max(0, at - _SCOPE), at)))

    def is_negative(self, at: int, alone: bool) -> bool:
        """Such as "few" and "unable". `alone` takes in those that deny no other word: "dead"."""
        forms = {self.spellings[at], self.bases[at]}
        lists = ("near_denials", "negatives") if alone else ("near_denials",)
        return any(forms & word_list(name) for name in lists) or bool(_undenied(self.spellings[at]))

    def gap(self, at: int, other: "_Side") -> range:
        """The other side's words that stand where the one at `at` does."""
        before = max((index for index in self.partners if index < at), default=None)
        after = min((index for index in self.partners if index > at), default=None)
        start = 0 if before is None else self.partners[before] + 1
        return range(start, len(other) if after is None else self.partners[after])

    def quote(self, start: int, stop: int) -> str:
        return " ".join(self.written[max(0, start) : stop])


def reversal(match: Match) -> Reversal | None:
    """In a sentence of the rewrite."""
    group = sorted((match.statement, *match.siblings), key=lambda statement: statement.span)
    first = sum(len(statement.words) for statement in group[: group.index(match.statement)])
    ours, theirs = _Side(group), _Side(match.counterparts)
    own = range(first, min(len(ours), first + len(match.statement.words)))
    blocks = SequenceMatcher(None, ours.stems, theirs.stems, autojunk=False).get_matching_blocks()
    for here, there, size in blocks:
        for step in range(size):
            ours.partners[here + step], theirs.partners[there + step] = there + step, here + step
    return next(_reversals(ours, theirs, own), None)


def _reversals(ours: _Side, theirs: _Side, own: range) -> Iterator[Reversal]:
    for at in own:
        if ours.denies(at) and _is_lone_denial(at, ours, theirs):
            yield Reversal(ours.quote(max(own.start, at - 1), min(own.stop, at + 3)), "")
    for at in range(len(theirs)):
        denies = theirs.denies(at) or _IMPLIED_DENIAL.match(" ".join(theirs.spellings[at : at + 2]))
        is_lone = bool(denies) and _is_lone_denial(at, theirs, ours)
        if is_lone and _place_of_denied(at, theirs, ours) in own:
            yield Reversal("", theirs.quote(at - 1, at + 3))
    unused = [there for there in range(len(theirs)) if there not in theirs.partners]
    for at in (at for at in own if at not in ours.partners):
        for there in unused:
            if _are_opposite(ours, at, theirs, there) and _replaces(ours, at, theirs, there):
                yield Reversal(ours.written[at], theirs.written[there])


def _is_lone_denial(at: int, side: _Side, other: _Side) -> bool:
    """Whether the word is a denial that nothing on the other side answers to."""
    if at in side.partners:
        return False
    scope, gap = _scope(at, side), side.gap(at, other)
    uses = [place for word in scope[:1] for place in _uses(word, side, other)]
    if any(map(other.is_denied, uses)) and scope[0] not in side.partners:
        return False
    if side.spellings[at] == "no" and not uses:  # "No rain" for "drought".
        return False
    is_inserted = not gap and at - 1 in side.partners and at + 1 in side.partners
    near = {*gap, *(there for use in uses for there in range(use - _NEAR, use + 2))}
    for there in (there for there in range(len(other)) if there not in other.partners):
        if other.denies(there):
            denied = {other.stems[word] for word in _scope(there, other)}
            is_same = not denied.isdisjoint(side.stems[word] for word in scope)
            if is_same or there in near or not (is_inserted or _is_cut(there, other, side)):
                return False
        elif there in near and other.is_negative(there, alone=not uses) and not is_inserted:
            if other.stems[there] not in side.stems:
                return False
        elif not uses and any(_are_opposite(side, word, other, there) for word in scope):
            return False
    return True


def _is_cut(at: int, side: _Side, other: _Side) -> bool:
    """Whether the word went with its clause, and has nothing in its place."""
    return len(side.gap(at, other)) <= 1 and not any(
        _uses(w, side, other) for w in _scope(at, side)
    )


def _place_of_denied(at: int, side: _Side, other: _Side) -> int | None:
    """Where the other side has what the word denies, unless it has left that out."""
    for word in _scope(at, side):
        if word in side.partners:
            return side.partners[word]
        if free := [use for use in _uses(word, side, other) if use not in other.partners]:
            return free[0]
    gap = side.gap(at, other)
    is_reworded = 0 < len(gap) <= _NEAR and any(at - step in side.partners for step in (1, 2, 3))
    return gap.start if is_reworded else None


def _replaces(side: _Side, at: int, other: _Side, there: int) -> bool:
    """Whether the word took the other's place, with no denial to turn it back."""
    gap = side.gap(at, other)
    if side.is_denied(at) != other.is_denied(there):
        return False
    if any(_are_alike(side, at, other, word) for word in gap):
        return False
    if is_function_word(side.spellings[at]) or is_function_word(other.spellings[there]):
        return there in gap and len(gap) <= 2
    is_new = side.stems[at] not in other.stems and other.stems[there] not in side.stems
    return there in gap or is_new


def _scope(at: int, side: _Side) -> list[int]:
    after = range(at + 1, min(len(side), at + 2 + _SCOPE))
    return [word for word in after if not is_function_word(side.spellings[word])][:2] or [
        *after[:1]
    ]


def _uses(at: int, side: _Side, other: _Side) -> list[int]:
    if at in side.partners:
        return [side.partners[at]]
    return [place for place, stem in enumerate(other.stems) if stem == side.stems[at]]


def _poles_of(side: _Side, at: int) -> set[tuple[int, int]]:
    return _poles().get(side.spellings[at]) or _poles().get(side.bases[at], set())


def _are_alike(side: _Side, at: int, other: _Side, there: int) -> bool:
    return not _poles_of(side, at).isdisjoint(_poles_of(other, there))


def _are_opposite(side: _Side, at: int, other: _Side, there: int) -> bool:
    one, two = side.spellings[at], other.spellings[there]
    if two in _undenied(one) or one in _undenied(two):
        return True
    theirs = _poles_of(other, there)
    return any((scale, 1 - end) in theirs for scale, end in _poles_of(side, at))


@lru_cache(maxsize=50_000)
def _undenied(word: str) -> tuple[str, ...]:
    """ "Active" for "inactive", and "harm" and "harmful" for "harmless"."""
    match = _DENYING_AFFIX.fullmatch(word)
    if not match or not is_listed(root := match[1] or match[2]):
        return ()
    is_chance = word.startswith(("i", "dis")) and not re.search(
        r"(?:[ai]bl[ey]|ive|[ae]nt|al|ate|ect|ure|ete|ite|ar|ed|ly|st|ty|sane|nce|agree|like|appear|obey)s?$",
        root,
    )
    return () if is_chance else (root, f"{root}ful")


@cache
def _poles() -> dict[str, set[tuple[int, int]]]:
    """For each word, the scales that it is on and at which end."""
    poles = defaultdict(set)
    lines = (RESOURCES / "words" / "opposites.txt").read_text("utf-8").splitlines()
    for scale, line in enumerate(lines):
        if not line.startswith("#"):
            for end, words in enumerate(line.split("/")):
                for word in words.split():
                    poles[word].add((scale, end))
    return dict(poles)
