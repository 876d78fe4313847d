"""How much of a text a reading group can sound out, and what stops the rest."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from readlevel_gui.progress import Progress, in_batches, unwatched
from readlevel_gui.text.cleaning import clean
from readlevel_gui.text.document import LeftOut
from readlevel_gui.text.lexicon import is_ordinary_word, without_accents, without_clitic
from readlevel_gui.text.spans import Span, overlapping
from readlevel_gui.text.words import WORD, is_function_word
from readlevel_gui.vocabulary.phonics.sounding import Need, is_guessed, needs_of
from readlevel_gui.vocabulary.phonics.spellings import Phonics, Spelling


@dataclass(frozen=True)
class SoundedWord:
    word: str  # In lower case.
    places: tuple[Span, ...]
    trouble: tuple[Need, ...]  # What the group has not been taught.
    is_name: bool

    @property
    def is_irregular(self) -> bool:
        return any(need.spelling is None for need in self.trouble)

    @property
    def is_guessed(self) -> bool:
        return is_guessed(self.word)

    @property
    def untaught(self) -> list[Spelling]:
        return list(dict.fromkeys(need.spelling for need in self.trouble if need.spelling))

    @property
    def shown(self) -> str:
        is_i = without_clitic(self.word) == "i"
        return self.word.capitalize() if self.is_name or is_i else self.word


@dataclass(frozen=True)
class Decodability:
    words: tuple[SoundedWord, ...]  # In the order in which they first come.

    @cached_property
    def running_words(self) -> int:
        return _uses(self.words)

    @cached_property
    def stoppers(self) -> list[SoundedWord]:
        """The words that are not decodable, the most used first."""
        return sorted((w for w in self.words if w.trouble), key=lambda w: -len(w.places))

    @property
    def share(self) -> float | None:
        """Of the running words; None for a text with no words."""
        return 1 - _uses(self.stoppers) / self.running_words if self.words else None

    def between(self, start: int, end: int) -> "Decodability":
        inside = ((w, tuple(overlapping(w.places, start, end))) for w in self.words)
        return Decodability(tuple(replace(w, places=places) for w, places in inside if places))

    @cached_property
    def best_next(self) -> tuple[Spelling, list[SoundedWord]] | None:
        """The one spelling that would make the most words decodable, and those words."""
        unlocked = defaultdict(list)
        for word in self.stoppers:
            if not word.is_irregular and len(word.untaught) == 1:
                unlocked[word.untaught[0]].append(word)
        return max(unlocked.items(), key=lambda item: (len(item[1]), _uses(item[1])), default=None)


def sound_out(
    text: str, phonics: Phonics, left_out: Sequence[LeftOut] = (), progress: Progress = unwatched
) -> Decodability:
    """Numbers and web addresses are not sounded out, and do not count."""
    cleaned = clean(text, left_out)
    matches = [match for match in WORD.finditer(cleaned.text) if match[0][0].isalpha()]
    places: dict[str, list[Span]] = defaultdict(list)
    for match in matches:
        places[_plain(match[0])].append(cleaned.original_span(*match.span()))
    names = _names(matches)
    return Decodability(
        tuple(
            SoundedWord(
                word, tuple(spans), untaught_in(word, phonics), without_clitic(word) in names
            )
            for batch in in_batches(list(places.items()), 200, progress)
            for word, spans in batch
        )
    )


def untaught_in(word: str, phonics: Phonics) -> tuple[Need, ...]:
    return tuple(
        need
        for need in needs_of(word, phonics.sight_words)
        if need.spelling is None or need.spelling.key not in phonics.spellings
    )


def _uses(words: Iterable[SoundedWord]) -> int:
    return sum(len(word.places) for word in words)


def _plain(word: str) -> str:
    return without_accents(word.lower())


def _names(matches: Iterable[re.Match[str]]) -> set[str]:
    """Never in lower case, and either no ordinary word or with a capital in mid-sentence."""
    names, others = set(), {"i"}
    for match in matches:
        word, before = (
            without_clitic(match[0]),
            match.string[max(0, match.start() - 2) : match.start()],
        )
        if word[0].islower():
            others.add(_plain(word))
        elif not is_function_word(word) and (before.islower() or not is_ordinary_word(word)):
            names.add(_plain(word))
    return names - others
