"""The grade at which a word is usually known, and the part that it plays in school texts."""

from functools import lru_cache

from readlevel_gui.text.lexicon import is_familiar, without_accents, zipf
from readlevel_gui.text.syllables import count_syllables
from readlevel_gui.text.word_tables import word_table

HIGHEST_GRADE = 13
# A reader who knows "gentle" is near to knowing "gently".
_PLAIN_ENDINGS = {"ly": ("", "le"), "ily": ("y",), "ness": ("",), "iness": ("y",), "ful": ("",)}
_STEP_FROM_STEM = 1.5


@lru_cache(maxsize=50_000)
def usual_grade(word: str) -> float:
    """`word` is a base form. One of several parts is as hard as its hardest."""
    parts = without_accents(word.lower()).replace("-", " ").split()
    return round(max(map(_grade_of_part, parts), default=0), 1)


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
    stems = [word.removeprefix("un")] + [
        word.removesuffix(ending) + instead
        for ending, replacements in _PLAIN_ENDINGS.items()
        for instead in replacements
        if word.endswith(ending)
    ]
    from_stems = (
        table["grades"].get(stem, HIGHEST_GRADE) + _STEP_FROM_STEM
        for stem in stems
        if len(stem) > 3
    )
    return max(0.0, min([grade, HIGHEST_GRADE, *from_stems]))
