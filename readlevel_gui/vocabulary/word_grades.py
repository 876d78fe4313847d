"""The grade at which a word is usually known, and the part that it plays in school texts."""

from collections.abc import Iterator
from functools import lru_cache

from readlevel_gui.text.lexicon import is_familiar, without_accents, zipf
from readlevel_gui.text.syllables import count_syllables
from readlevel_gui.text.word_tables import word_table

HIGHEST_GRADE = 13
# A reader who knows "gentle" is near to knowing "gently".
_PLAIN = {"ly": ("", "le"), "ily": ("y",), "ness": ("",), "iness": ("y",), "ful": ("",)}
_LESS_PLAIN = {"er": ("", "e"), "y": ("",), "less": ("",), "ment": ("",), "ion": ("", "e")}
_SHORT_STEP, _LONG_STEP = 1.5, 2.5
# "Zookeeper" is rare but plain. Shorter or commoner words, like "mandate", only look like two.
_SHORTEST_COMPOUND, _COMMON_ZIPF = 8, 3.0


@lru_cache(maxsize=50_000)
def usual_grade(word: str) -> float:
    """`word` is a base form. One of several parts is as hard as its hardest."""
    parts = without_accents(word.lower()).replace("-", " ").split()
    return round(max(map(_grade_of_part, parts), default=0), 1)


def is_graded(word: str) -> bool:
    """Whether the table has it. It has only words of the dictionary."""
    return word in word_table("use")["grades"]


def is_academic(word: str) -> bool:
    """Whether textbooks of every subject use it, as they do "analyze" and "factor"."""
    return word in word_table("use")["academic"]


def is_technical(word: str) -> bool:
    """Whether it is kept for a subject or two, as "sediment" is."""
    return word in word_table("use")["technical"]


def plain_measures(word: str) -> dict[str, float]:
    """What can be told of a word that no corpus has."""
    return {
        "constant": 1,
        "frequency": zipf(word),
        "familiar": is_familiar(word),
        "syllables": min(5, count_syllables(word)),
    }


def _grade_of_part(word: str) -> float:
    table = word_table("use")
    grade: float | None = table["grades"].get(word)
    if grade is None:
        grade = sum(table["weights"][name] * value for name, value in plain_measures(word).items())
    from_parts = (
        max(table["grades"].get(part, HIGHEST_GRADE) for part in parts) + step
        for parts, step in _ways_to_build(word)
    )
    return max(0.0, min([grade, HIGHEST_GRADE, *from_parts]))


def _ways_to_build(word: str) -> Iterator[tuple[list[str], float]]:
    """The words that it might be made from, and how many grades after them it would come."""
    if word.startswith("un") and len(word) > 5:
        yield [word[2:]], _SHORT_STEP
    for endings, shortest, step in ((_PLAIN, 4, _SHORT_STEP), (_LESS_PLAIN, 5, _LONG_STEP)):
        for ending, replacements in endings.items():
            stems = (word.removesuffix(ending) + instead for instead in replacements)
            if word.endswith(ending):
                yield from (([stem], step) for stem in stems if len(stem) >= shortest)
    if len(word) >= _SHORTEST_COMPOUND and zipf(word) < _COMMON_ZIPF:
        yield from (([word[:at], word[at:]], _LONG_STEP) for at in range(3, len(word) - 3))
