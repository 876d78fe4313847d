"""The stages of phonics, the spellings that each teaches, and what a group has been taught."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from readlevel_gui.locations import RESOURCES

_LOOK_AROUND = re.compile(r"\(\?[^)]*\)|[$^]")


@dataclass(frozen=True)
class Pairing:
    letters: str
    place: re.Pattern[str]  # The letters, with what must stand around them.
    sounds: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Spelling:
    """One thing that can be taught: letters with a sound, or a shape of word."""

    name: str
    example: str
    stage: str
    pairings: tuple[Pairing, ...]

    @property
    def key(self) -> str:
        return f"{self.name} ({self.example})"

    @property
    def is_shape(self) -> bool:
        return self.stage in ("blends", "endings", "long-words")

    def __str__(self) -> str:
        is_letters = self.name.strip("-").replace("_", "").isalpha() and len(self.name) < 6
        return f"{self.name}{'' if is_letters else ','} as in {self.example}"


@dataclass(frozen=True)
class Stage:
    name: str
    title: str
    spellings: tuple[Spelling, ...]


@dataclass(frozen=True)
class Phonics:
    """What one reading group has been taught."""

    spellings: frozenset[str] = frozenset()  # Their keys.
    sight_words: frozenset[str] = frozenset()
    programme: str = ""  # Her programme's order, as she typed it.


@cache
def stages() -> Mapping[str, Stage]:
    """By name, in a usual order."""
    table = (RESOURCES / "words" / "phonics.txt").read_text(encoding="utf-8")
    found = {}
    for section in table.split("\n\n[")[1:]:
        heading, *lines = section.splitlines()
        name, title = heading.split("] ")
        found[name] = Stage(name, title, tuple(_spelling(line, name) for line in lines))
    return found


@cache
def spellings() -> Mapping[str, Spelling]:
    """By key, in the order of the stages."""
    return {spelling.key: spelling for stage in stages().values() for spelling in stage.spellings}


def taught_in(stage_names: Iterable[str]) -> frozenset[str]:
    return frozenset(spelling.key for name in stage_names for spelling in stages()[name].spellings)


def _spelling(line: str, stage: str) -> Spelling:
    name, example, *typed = re.split(" {2,}", line)
    pairings = (
        Pairing(_LOOK_AROUND.sub("", place), re.compile(place), tuple(re.findall(r"\w+", sounds)))
        for place, _, alternatives in (pairing.rpartition("=") for pairing in typed)
        for sounds in alternatives.split(",")
    )
    return Spelling(name, example, stage, tuple(pairings))
