"""A derived word borrows the plain meaning of its base: "hastily" that of "hasty"."""

import re
from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import NamedTuple

from readlevel_gui.text.lexicon import zipf
from readlevel_gui.text.words import find_words
from readlevel_gui.vocabulary.dictionary import Sense, plain_senses_of

_FROM = "from “{base}”: {meaning}"
_OPPOSITE = "the opposite of “{base}”: {meaning}"
_DENIALS = {"not", "no", "lacking", "without", "impossible", "incapable"}
EXPLAINED_BASE = re.compile(r"“\w+”")  # In a borrowed meaning.
_SHORTEST_STEM = 4
_COINED_BELOW = 3.0  # On the Zipf scale. Only a common word drifts far from its base.


class _Derivation(NamedTuple):
    pattern: str  # Its group is the stem.
    stem_endings: str  # One of these, or none, makes the stem the base.
    base_parts: str
    part: str
    wording: str = _FROM
    is_sure: bool = False  # "Department" is not from "depart", but "aptly" is from "apt".


_NEGATIVE = _Derivation("(?:in|im|ir|il|dis)(.+)", "", "a", "a", _OPPOSITE)
_DERIVATIONS = (
    _Derivation(
        "(.+?)(?:ally|ily|ly|y)", "y al le e l", "a", "r", "in a way that is {meaning}", True
    ),
    _Derivation("(.+?)i?ness", "y", "a", "n", "being {meaning}", True),
    _Derivation("(.+?)(?:ility|ity|ce|cy)", "le e t te", "a", "n", "being {meaning}"),
    _Derivation("(.+?)(?:ication|ation|ition|sion|ion)", "ate e y d de t", "v", "n"),
    _Derivation("(.+?)ing", "e", "v", "n", is_sure=True),
    _Derivation("(.+?)(?:ment|ance|ence|ure|age|al|er|or|ant|ent)", "e", "v", "n"),
    _Derivation("(.+?)(?:ist|ism|ship|hood|er|ian|ry)", "e y", "n", "n"),
    _Derivation("(.+?)(?:ied|ed|ing)", "e y", "v", "a", is_sure=True),
    _Derivation("(.+?)(?:able|ible|ative|ive|ory|ant|ent)", "e y ate", "v", "a"),
    _Derivation(
        "(.+?)(?:ical|ial|al|ic|ary|ar)", "e y ics a", "n", "a", "having to do with {meaning}"
    ),
    _Derivation("(.+?)(?:ious|ous|ful|less|ish|like|ed|y)", "e y", "n", "a"),
    _Derivation("(.+?)(?:i[sz]e|ify|en)", "e y", "na", "v"),
    _Derivation("(.+?)(?:ingly|edly)", "e", "v", "r", is_sure=True),
    _Derivation("re-?(.+)", "", "v", "v", "“{base}” again: {meaning}"),
    _Derivation("(?:un|non-?)(.+)", "", "a", "a", _OPPOSITE, True),
    _Derivation("un(.+?)(?:ied|ed|ing)", "e y", "v", "a", f"not “{{unprefixed}}”, {_FROM}", True),
    _NEGATIVE,
)


def borrowed_senses(word: str, wordnet: Sequence[Sense]) -> list[Sense]:
    """`wordnet` has the word's own senses, which show whether it only looks derived."""
    borrowed = []
    for derivation, base in _bases(word):
        own = [sense for sense in wordnet if sense.part_of_speech == derivation.part]
        said = find_words(" ".join(sense.definition for sense in own[:2]))
        is_its_base = derivation.is_sure or any(are_relatives(base, other) for other in said)
        is_coined = zipf(word) < _COINED_BELOW and len(base) > _SHORTEST_STEM
        if derivation is _NEGATIVE:  # "Inflammable" is not the opposite of "flammable".
            is_derived = not _DENIALS.isdisjoint(said)
        else:
            is_derived = not wordnet or bool(own and (is_its_base or is_coined))
        if is_derived:
            borrowed += [
                Sense(derivation.part, 0, _worded(derivation, word, base, sense), "", True)
                for sense in plain_senses_of(base)
                if sense.part_of_speech in derivation.base_parts
            ]
    return borrowed


def are_relatives(first: str, second: str) -> bool:
    """By their spelling, as "evacuation" and "evacuating" are, or "unjust" and "just"."""
    shorter, longer = sorted((first, second), key=len)
    shared = len(commonprefix([shorter, longer]))  # noqa: RUF071 (they are not paths)
    shared = len(shorter) if longer.endswith(shorter) else shared
    return shared >= max(_SHORTEST_STEM, len(shorter) - 2) or first == second


def _bases(word: str) -> Iterator[tuple[_Derivation, str]]:
    for derivation in _DERIVATIONS:
        if match := re.fullmatch(derivation.pattern, word):
            stem = match[1]
            bases = [stem, *(stem + ending for ending in derivation.stem_endings.split())]
            bases += [stem[:-1]] * (stem[-1:] == stem[-2:-1])
            yield from ((derivation, base) for base in bases if base != word and len(base) > 2)


def _worded(derivation: _Derivation, word: str, base: str, sense: Sense) -> str:
    """A meaning that would make bad English, as in "being showing respect", is only quoted."""
    meaning = sense.definition
    opening = meaning.split()[0]
    is_phrase = opening.endswith("ing") or opening in ("of", "with", "that", "to", "when")
    is_awkward = ";" in meaning or is_phrase
    wording = _FROM if is_awkward and "{base}" not in derivation.wording else derivation.wording
    return wording.format(base=base, meaning=meaning, unprefixed=word.removeprefix("un"))
