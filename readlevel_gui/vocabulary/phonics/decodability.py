"""How much of a text a reading group can sound out, and what stops the rest."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from readlevel_gui.text.cleaning import clean
from readlevel_gui.text.document import LeftOut
from readlevel_gui.text.lexicon import is_listed, without_accents, without_clitic
from readlevel_gui.text.spans import Span
from readlevel_gui.text.words import WORD
from readlevel_gui.vocabulary.phonics.sounding import Need, is_guessed, needs_of
from readlevel_gui.vocabulary.phonics.spellings import Phonics, Spelling


@dataclass(frozen=True)
class SoundedWord:
    word: str  # In lower case.
    places: tuple[Span, ...]
    trouble: tuple[Need, ...]  # What the group has not been taught.
    is_name: bool
    is_sight_word: bool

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

    @cached_property
    def best_next(self) -> tuple[Spelling, list[SoundedWord]] | None:
        """The one spelling that would make the most words decodable, and those words."""
        unlocked = defaultdict(list)
        for word in self.stoppers:
            if not word.is_irregular and len(word.untaught) == 1:
                unlocked[word.untaught[0]].append(word)
        return max(unlocked.items(), key=lambda item: (len(item[1]), _uses(item[1])), default=None)


def sound_out(text: str, phonics: Phonics, left_out: Sequence[LeftOut] = ()) -> Decodability:
    """Numbers and web addresses are not sounded out, and do not count."""
    cleaned = clean(text, left_out)
    places: dict[str, list[Span]] = defaultdict(list)
    lower_case: set[str] = set()
    in_mid_sentence: set[str] = set()
    for match in WORD.finditer(cleaned.text):
        if match[0][0].isalpha():
            word = without_accents(match[0].lower())
            places[word].append(cleaned.original_span(*match.span()))
            if not match[0].istitle() and not without_clitic(match[0]).istitle():
                lower_case.add(without_clitic(word))
            elif (
                cleaned.text[max(0, match.start() - 2) : match.start()].removesuffix(" ").islower()
            ):
                in_mid_sentence.add(without_clitic(word))

    def is_name(base: str) -> bool:
        is_marked = base in in_mid_sentence or not all(map(is_listed, base.split("-")))
        return is_marked and base not in lower_case and base != "i"

    return Decodability(
        tuple(
            SoundedWord(
                word,
                tuple(spans),
                untaught_in(word, phonics),
                is_name(without_clitic(word)),
                word in phonics.sight_words,
            )
            for word, spans in places.items()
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
