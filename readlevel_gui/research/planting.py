"""Planting one fault of each kind in a faithful rewrite. It knows nothing of the check's rules."""

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.rewriting.edits import Edit, edited
from readlevel_gui.text.document import Document, Sentence, Word, WordKind
from readlevel_gui.text.lexicon import zipf
from readlevel_gui.text.spans import Span
from readlevel_gui.text.words import is_function_word

_AUXILIARIES = ("is", "are", "was", "were", "will", "can", "could", "should", "would")
_SPELLED = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PARTS = {"noun": "NN", "verb": "VB", "adj": "JJ", "adv": "RB"}
_COMMON_ZIPF = 3.5
_SAME_SENTENCE = 0.5  # The share of two sentences' words that both have.
_FEWEST_WORDS = 8  # In a sentence that is dropped or invented.

Antonyms = Mapping[tuple[str, str], str]  # By word and the start of its tag.


class Story(NamedTuple):
    original: Document
    rewrite: Document


class Fault(NamedTuple):
    name: str
    kind: str  # Of the warning that should be given.
    original: str
    rewrite: str
    place: Span  # In the original for what was dropped, and else in the rewrite.


def read_antonyms(wordnet: Path) -> Antonyms:
    """Of each common word's commonest sense."""
    antonyms = {}
    for part, tag in _PARTS.items():
        synsets, index = (
            [line.partition(" | ")[0].split() for line in lines if not line.startswith(" ")]
            for name in ("data", "index")
            for lines in [(wordnet / f"{name}.{part}").read_text("utf-8").splitlines()]
        )
        commonest = {row[0]: row[-int(row[2])] for row in index}
        words = {
            row[0]: [w.partition("(")[0] for w in row[4 : 4 + 2 * int(row[3], 16) : 2]]
            for row in synsets
        }
        for row in synsets:
            for to, _, ends in (
                row[at + 1 : at + 4] for at, field in enumerate(row) if field == "!"
            ):
                word, other = words[row[0]][int(ends[:2], 16) - 1], words[to][int(ends[2:], 16) - 1]
                if (
                    commonest.get(word) == row[0]
                    and other.isalpha()
                    and zipf(other) >= _COMMON_ZIPF
                ):
                    antonyms[word, tag] = other
    return antonyms


def plant(story: Story, other: Story, antonyms: Antonyms, chance: random.Random) -> Iterator[Fault]:
    """`other` is the story nearest in topic, which lends names and sentences."""
    original, rewrite = story
    own_names, strangers = (
        _names(original),
        sorted(set(_names(other.original)) - set(_names(original))),
    )
    changes: dict[tuple[str, str], Callable[[Word], str | None]] = {
        ("changed number", "number"): lambda word: _other_number(word, chance),
        ("name from elsewhere", "name"): lambda word: _other_name(word, strangers, chance),
        ("name from the same story", "name"): lambda word: _other_name(word, own_names, chance),
        ('"not" put in or taken out', "negation"): _negated,
        ("antonym", "negation"): lambda word: antonyms.get((word.text, word.tag[:2])),
    }
    for (name, kind), change in changes.items():
        edits = [
            (sentence, Edit(word.start, word.end, new))
            for sentence in rewrite.sentences
            for word in sentence.words
            if (new := change(word)) is not None and _is_fair(sentence, word, new)
        ]
        if edits:
            sentence, edit = chance.choice(edits)
            place = sentence.start, sentence.start + 1
            yield Fault(name, kind, original.text, edited(rewrite.text, [edit]), place)

    before = chance.choice(rewrite.sentences[1:]).start
    lent = chance.choice(_whole(other.rewrite.sentences))
    invented = edited(
        rewrite.text, [Edit(before, before, f"{other.rewrite.text[lent.start : lent.end]} ")]
    )
    yield Fault(
        "sentence from the nearest story", "added", original.text, invented, (before, before + 1)
    )
    yield from _cuts(story, chance)


def _cuts(story: Story, chance: random.Random) -> Iterator[Fault]:
    """A sentence whose source is cut from the original is an invention, and wholly on the topic."""
    original, rewrite = story
    sources = {
        sentence: source
        for sentence in _whole(rewrite.sentences)
        for source in [max(original.sentences, key=lambda source: _overlap(source, sentence))]
        if _overlap(source, sentence) >= _SAME_SENTENCE
    }
    if not sources:
        return
    paragraph = chance.choice([p for p in _paragraphs(rewrite) if any(s in sources for s in p)])
    theirs = [sources[sentence] for sentence in paragraph if sentence in sources]
    cut, place = _without(rewrite, paragraph), (theirs[0].start, theirs[-1].end)
    yield Fault("dropped paragraph", "dropped", original.text, cut, place)
    sentence, source = chance.choice(list(sources.items()))
    cut, place = _without(rewrite, [sentence]), (source.start, source.end)
    yield Fault("dropped sentence", "dropped", original.text, cut, place)
    sentence, source = chance.choice(list(sources.items()))
    cut, place = _without(original, [source]), (sentence.start, sentence.end)
    yield Fault("sentence whose source is cut", "added", cut, rewrite.text, place)


def _overlap(one: Sentence, other: Sentence) -> float:
    ours, theirs = ({word.text.lower() for word in s.words} for s in (one, other))
    return len(ours & theirs) / len(ours | theirs)


def _paragraphs(document: Document) -> Iterator[list[Sentence]]:
    for line in re.finditer(".+", document.text):
        yield [s for s in document.sentences if line.start() <= s.start < line.end()]


def _whole(sentences: Sequence[Sentence]) -> list[Sentence]:
    return [sentence for sentence in sentences if len(sentence.words) >= _FEWEST_WORDS]


def _without(document: Document, sentences: Sequence[Sentence]) -> str:
    return edited(document.text, [Edit(sentences[0].start, sentences[-1].end, "")])


def _names(document: Document) -> list[str]:
    return sorted({word.text for word in document.words if _is_name(word)})


def _is_name(word: Word) -> bool:
    is_plain = word.text.isalpha() and word.text.istitle() and not is_function_word(word.text)
    return word.kind is WordKind.NAME and is_plain and zipf(word.text) < 5


def _is_fair(sentence: Sentence, word: Word, new: str) -> bool:
    """No "is not not", and no name twice."""
    spellings = [other.text for other in sentence.words]
    is_doubled = word.text in _AUXILIARIES and "not" in spellings
    return not is_doubled and not (_is_name(word) and new in spellings)


def _other_name(word: Word, names: Sequence[str], chance: random.Random) -> str | None:
    return chance.choice(names) if _is_name(word) and names else None


def _other_number(word: Word, chance: random.Random) -> str | None:
    if word.text in _SPELLED:
        return chance.choice([other for other in _SPELLED if other != word.text])
    if word.kind is not WordKind.NUMBER or not (digits := list(re.finditer("[1-9]", word.text))):
        return None
    digit = chance.choice(digits)
    return edited(
        word.text, [Edit(*digit.span(), chance.choice("123456789".replace(digit[0], "")))]
    )


def _negated(word: Word) -> str | None:
    if word.text in _AUXILIARIES:
        return f"{word.text} not"
    if word.text.endswith("n't"):
        return {"can't": "can", "won't": "will"}.get(word.text, word.text[:-3])
    return "" if word.text in ("not", "never") else None
