"""Sounding out a passage for a reading group, and putting the result into words."""

from collections.abc import Iterator, Sequence
from typing import Any

from readlevel_gui.reading.source import Source
from readlevel_gui.vocabulary.phonics.decodability import Decodability, SoundedWord, sound_out
from readlevel_gui.vocabulary.phonics.sounding import Need
from readlevel_gui.vocabulary.phonics.spellings import Phonics, stages
from readlevel_gui.workflows.reports.wording import counted

LAST_PHONICS_GRADE = 2.5
_WORDS_NAMED = 5


def sound_out_passage(source: Source, phonics: Phonics) -> Decodability:
    return sound_out(source.text, phonics, source.contents.left_out)


def percentage(share: float) -> str:
    """Rounded down, so that 100% means every word."""
    return f"{int(share * 100 + 1e-9)}%"


def headline(found: Decodability) -> str:
    if found.share is None:
        return "There are no words to sound out"
    return f"{percentage(found.share)} of {counted(found.running_words, 'word')} decodable"


def next_step(found: Decodability) -> str:
    if found.best_next is None:
        return ""
    spelling, words = found.best_next
    named = ", ".join(word.shown for word in words[:_WORDS_NAMED])
    more = "…" if len(words) > _WORDS_NAMED else "."
    return f"Teaching {spelling} would unlock {counted(len(words), 'word')}: {named}{more}"


def by_kind(found: Decodability) -> Iterator[tuple[str, Sequence[SoundedWord]]]:
    """The words that are not decodable, under the headings that they have."""
    kinds = {"Not taught yet": (False, False), "Irregular": (False, True), "Names": (True, False)}
    for heading, (is_name, is_irregular) in kinds.items():
        words = [
            word
            for word in found.stoppers
            if word.is_name == is_name and (is_name or word.is_irregular == is_irregular)
        ]
        if words:
            yield heading, words


def with_count(word: SoundedWord) -> str:
    return word.shown + f" ×{len(word.places)}" * (len(word.places) > 1)


def trouble_with(word: SoundedWord) -> str:
    odd = [_letters(word, need) for need in word.trouble if need.spelling is None]
    parts = [f"irregular {', '.join(odd)}"] * bool(odd) + [*map(str, word.untaught)]
    return "; ".join(parts) + " (going by its spelling)" * word.is_guessed


def as_record(found: Decodability) -> dict[str, Any]:
    best = found.best_next
    return {
        "decodable": found.share,
        "words": [_word_record(word) for word in found.words],
        "teach_next": best and {"spelling": best[0].key, "unlocks": [w.word for w in best[1]]},
    }


def _word_record(word: SoundedWord) -> dict[str, Any]:
    return {
        "word": word.word,
        "count": len(word.places),
        "decodable": not word.trouble,
        "needs": list(dict.fromkeys(_spelt(word, need) for need in word.trouble)),
        "stages": sorted({spelling.stage for spelling in word.untaught}, key=list(stages()).index),
        "irregular": word.is_irregular,
        "name": word.is_name,
        "guessed": word.is_guessed,
    }


def _spelt(word: SoundedWord, need: Need) -> str:
    """Its letters, such as "sh" or "st"; but a shape, such as "a_e", has its name."""
    spelling = need.spelling
    if spelling is None or spelling.pairings or spelling.stage == "blends":
        return _letters(word, need)
    return spelling.name


def _letters(word: SoundedWord, need: Need) -> str:
    return word.word[need.start : need.end]
