"""Reading WordNet 3.0's database files, less the senses that a class should not be shown."""

import re
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.text.lexicon import word_list
from readlevel_gui.vocabulary.dictionary import Sense

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_PART_OF_KEY = dict(zip("12345", "nvara", strict=True))
_OFFENSIVE_USAGES = {"obscenity", "ethnic_slur", "disparagement"}
_INSULTING = re.compile(
    r"\b(?:obscene|vulgar|offensive|derogatory|disparaging|pejorative|insulting|abusive|slang)"
    r"(?: \w+){0,3} (?:terms?|names?|words?|slang|expressions?|epithets?)\b"
    r"|\((?:ethnic slur|offensive|derogatory|obscene|vulgar|pejorative|slang)|street names?"
    r"|(?:considered|used|now|often|sometimes|usually) (?:offensive|derogator|disparag|pejorativ)"
    r"|\b[Nn]egro|\bretard(?:ed|ation)|subnormal intel|homosexual (?:man|men)|\bsavages\b"
)
_SEXUAL = re.compile(
    r"\bsexual(?!(?:ly)? reproduc)|\bsex(?:y| acts?| organs?| appeal| partners?| with)\b|have sex"
    r"|intercourse(?! between (?:nations|individuals))|penis|phall(?:us|ic)|vagina|genital|orgasm"
    r"|testicle|semen\b|erotic|prostitut|whore|brothel|masturbat|copulat|pornograph|promiscu|\blewd"
    r"|\blust(?:ful)?\b|lascivious|seduc|adulter(?:y|ous|er|ess)|fornicat|\brap(?:e|ed|ing)\b"
    r"|wom[ae]n's breasts?|buttocks|virginity|striptease|homosexual|unchaste"
)
_GOES_ON = re.compile(r"(?:often|usually|especially|used|e\.g|as|in|from|of|for|\w+s|\w+ed|also)\b")
_PLAINER = {
    r"^(?:of or )?(?:relating|pertaining) to(?: or (?:\w+ (?:of|by|to|with|in|from)|\w+ing))*": (
        "having to do with"
    ),
    r"^any of (?:various|several|numerous|many)": "one of many",
    r"^in (an? \w+) manner": r"in \1 way",
}


@dataclass(frozen=True)
class WordNet:
    senses: dict[str, list[Sense]]  # Of each word in lower case, commonest first.
    irregular: dict[tuple[str, str], list[str]]  # From a spelling and part of speech.
    offensive: set[str]  # Words that have no other kind of sense.


class _Tone(Enum):
    PLAIN = auto()
    SLANG = auto()  # Kept only for a word with no plain sense.
    SEXUAL = auto()  # Kept only for the words that lessons need.
    OFFENSIVE = auto()


class _Link(NamedTuple):
    kind: str
    to: str
    word: int  # Which of the synset's words it is from, or 0 for all.


class _Synset(NamedTuple):
    words: list[str]
    links: list[_Link]
    gloss: str


def read_wordnet(folder: Path) -> WordNet:
    synsets = _read_synsets(folder)
    rows = [line.split() for line in (folder / "index.sense").read_text("utf-8").splitlines()]
    by_tone: dict[_Tone, dict[str, list[Sense]]] = {tone: defaultdict(list) for tone in _Tone}
    for key, offset, _, uses in sorted(rows, key=lambda row: int(row[2])):
        word, kind = key.split("%")
        part = _PART_OF_KEY[kind[0]]
        synset = synsets[part + offset]
        if word in synset.words and word.count("_") < 2:  # A name has a capital there.
            tone, word = _tone(synset, word, synsets), word.replace("_", " ")
            clues = _clues(synset, word, synsets)
            by_tone[tone][word].append(
                Sense(part, int(uses), _definition(synset.gloss, word, part), clues)
            )
    sexual = by_tone[_Tone.SEXUAL]
    clinical = {word: sexual[word][:1] for word in word_list("clinical") if word in sexual}
    senses = by_tone[_Tone.SLANG] | by_tone[_Tone.PLAIN] | clinical
    senses = {word: kept for word, kept in senses.items() if word not in word_list("obscene")}
    offensive = {*by_tone[_Tone.OFFENSIVE], *sexual} - set(senses)
    return WordNet(senses, _read_irregular(folder), offensive)


def _tone(synset: _Synset, word: str, synsets: dict[str, _Synset]) -> _Tone:
    numbers = (0, synset.words.index(word) + 1)
    usages = {
        synsets[link.to].words[0]
        for link in synset.links
        if link.kind == ";u" and link.word in numbers
    }
    if usages & _OFFENSIVE_USAGES or _INSULTING.search(synset.gloss.partition('"')[0]):
        return _Tone.OFFENSIVE
    if _SEXUAL.search(synset.gloss.partition('"')[0]):
        return _Tone.SEXUAL
    is_slang = "slang" in usages or not word_list("obscene").isdisjoint(synset.words)
    return _Tone.SLANG if is_slang else _Tone.PLAIN


def _read_synsets(folder: Path) -> dict[str, _Synset]:
    synsets = {}
    for part, name in _FILES.items():
        for line in (folder / f"data.{name}").read_text("utf-8").splitlines():
            if line.startswith(" "):  # The licence.
                continue
            head, _, gloss = line.partition(" | ")
            fields = head.split()
            end = 4 + 2 * int(fields[3], 16)
            links = [
                _Link(kind, to_part.replace("s", "a") + to, int(ends[:2], 16))
                for at in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
                for kind, to, to_part, ends in [fields[at : at + 4]]
                if kind in ("@", "&", ";c", ";u")
            ]
            words = [word.partition("(")[0] for word in fields[4:end:2]]
            synsets[part + fields[0]] = _Synset(words, links, gloss.strip())
    return synsets


def _read_irregular(folder: Path) -> dict[tuple[str, str], list[str]]:
    return {
        (spelling, part): bases
        for part, name in _FILES.items()
        for spelling, *bases in map(str.split, (folder / f"{name}.exc").open(encoding="utf-8"))
    }


def _definition(gloss: str, word: str, part: str) -> str:
    """One clause of the gloss, without its asides: if it can be, one that lacks the word's stem."""
    plain = re.sub(r"\s*\([^()]*\)", "", re.split(r'[;:,]? *"', gloss)[0]).replace("`", "'")
    clauses = [clause.strip(" :,") for clause in plain.split(";") if clause.strip(" :,")]
    is_fresh = clauses[1:] and word[:6] not in clauses[1] and not _GOES_ON.match(clauses[1])
    if is_fresh and word[:6] in clauses[0] and part != "n":
        del clauses[0]
    if not clauses:
        return ""
    chosen = "; ".join(clauses[: 2 if len(clauses[0].split()) < 3 else 1])
    for pattern, plainer in _PLAINER.items():
        chosen = re.sub(pattern, plainer, chosen)
    return (
        f"to {chosen}" if part == "v" and not chosen.startswith(("to ", "of ", "used ")) else chosen
    )


def _clues(synset: _Synset, word: str, synsets: dict[str, _Synset]) -> str:
    kinds = [synsets[link.to].words[0] for link in synset.links if link.kind != ";u"]
    related = [other.replace("_", " ") for other in synset.words[:3] + kinds[:2]]
    examples = re.findall(r'"([^"]{1,70})"', synset.gloss)
    fit = [clue for clue in related + examples[:1] if clue != word and not _SEXUAL.search(clue)]
    return ", ".join(clue for clue in fit if word_list("obscene").isdisjoint(clue.split()))
