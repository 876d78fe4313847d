"""Finding phrasal verbs and idioms, whose words do not add up to their meaning."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from readlevel_gui.locations import RESOURCES
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.document import Word
from readlevel_gui.text.word_tables import word_table
from readlevel_gui.vocabulary.word_grades import usual_grade

_OBJECT, _FOLLOWING_OBJECT = "~", "_"
_POSSESSIVES = {"my", "your", "his", "her", "its", "our", "their"}
_NOUN_PHRASE_TAGS = ("DT", "PRP", "JJ", "NN", "CD")
# Each is a preposition too, as in "go on a trip".
_PARTICLES = {"on", "in", "up", "down", "off", "over", "by", "along", "through", "behind"}
_LONGEST_OBJECT = 3
# "Climb up" and "fly away" mean what they say, and these are the verbs that such pairs have.
_PLAIN_VERB_GRADE = 3.5


class Phrase(NamedTuple):
    name: str
    pattern: tuple[str, ...]
    is_verb: bool
    grade: float
    meanings: tuple[str, ...]


def phrase_at(words: Sequence[Word], start: int) -> tuple[Phrase, list[int]] | None:
    """The longest that starts there, and the places of its own words."""
    first = words[start]
    is_verb = first.tag.startswith("VB")
    head = base_form(first.text, first.tag) if is_verb else first.text.lower()
    following = words[start + 1].text.lower() if start + 1 < len(words) else ""
    for phrase in _by_first_word().get(head, ()):
        may_fit = phrase.pattern[1] in (following, _OBJECT, "one's", "someone")
        if may_fit and (is_verb or not phrase.is_verb or len(phrase.pattern) > 3):
            places = _match(phrase.pattern[1:], words, start + 1)
            if places is not None and not _ends_in_preposition(phrase, words, places[-1]):
                return phrase, [start, *places]
    if is_verb and following and words[start + 1].tag == "RP":
        name, grade = f"{head} {following}", usual_grade(head)
        if grade >= _PLAIN_VERB_GRADE and name in word_table("forms")["phrasal_verbs"]:
            return Phrase(name, tuple(name.split()), True, grade, ()), [start, start + 1]
    return None


@cache
def listed_phrases() -> dict[str, Phrase]:
    phrases, grade = {}, 0
    for line in (RESOURCES / "words" / "phrases.txt").read_text("utf-8").splitlines():
        if line.isdigit():
            grade = int(line)
        elif not line.startswith("#"):
            written, _, meanings = line.partition(": ")
            pattern = tuple(written.removeprefix("to ").split())
            name = " ".join(part for part in pattern if part not in (_OBJECT, _FOLLOWING_OBJECT))
            is_verb = written.startswith("to ")
            phrases[name] = Phrase(name, pattern, is_verb, grade, tuple(meanings.split(" | ")))
    return phrases


@cache
def _by_first_word() -> dict[str, list[Phrase]]:
    phrases = defaultdict(list)
    for phrase in sorted(listed_phrases().values(), key=lambda phrase: -len(phrase.name)):
        phrases[phrase.pattern[0]].append(phrase)
    return phrases


def _match(pattern: Sequence[str], words: Sequence[Word], at: int) -> list[int] | None:
    if not pattern:
        return []
    if not _follows_closely(words, at):
        return None
    part, spelling = pattern[0], words[at].text.lower()
    if part == _FOLLOWING_OBJECT:
        return [] if _starts_object(words, at) else None
    if part in (_OBJECT, "someone"):
        for end in range(at + (part != _OBJECT), at + _LONGEST_OBJECT + 1):
            if not all(_starts_object(words, index) for index in range(at, end)):
                break
            places = _match(pattern[1:], words, end)
            if places and (end == at or len(pattern) > 2 or _closes_clause(words, end)):
                return places
        return None
    is_owner = part == "one's" and (spelling in _POSSESSIVES or spelling.endswith("'s"))
    rest = _match(pattern[1:], words, at + 1) if is_owner or spelling == part else None
    return None if rest is None else [at, *rest]


def _closes_clause(words: Sequence[Word], particle: int) -> bool:
    """True of "put the fire out", but not of "put the cat out of the door" or "up a tree"."""
    is_before_of = _follows_closely(words, particle + 1) and words[particle + 1].text == "of"
    return words[particle].tag != "IN" and not (_starts_object(words, particle + 1) or is_before_of)


def _ends_in_preposition(phrase: Phrase, words: Sequence[Word], last: int) -> bool:
    if len(phrase.name.split()) > 2 or phrase.pattern[-1] not in _PARTICLES:
        return False
    takes_object = _OBJECT in phrase.pattern and words[last].tag != "IN"
    return _starts_object(words, last + 1) and not takes_object


def _follows_closely(words: Sequence[Word], at: int) -> bool:
    return at < len(words) and words[at].lead == " "


def _starts_object(words: Sequence[Word], at: int) -> bool:
    return _follows_closely(words, at) and words[at].tag.startswith(_NOUN_PHRASE_TAGS)
