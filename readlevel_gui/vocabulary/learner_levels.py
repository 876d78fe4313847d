"""The CEFR level at which learners of English know a word, from the CEFR-J and Octanove lists."""

from functools import lru_cache

from readlevel_gui.text.lexicon import without_accents, word_family
from readlevel_gui.text.word_tables import word_table
from readlevel_gui.vocabulary.word_grades import usual_grade

# Learners' levels share an axis with the grades, so that one set of controls serves both.
CEFR_STEPS = {
    "Pre-A1": range(1),
    "A1": range(1, 3),
    "A2": range(3, 5),
    "B1": range(5, 8),
    "B2": range(8, 11),
    "C1": range(11, 13),
    "C2": range(13, 14),
}
_LEVEL_AT_STEP = [level for level, steps in CEFR_STEPS.items() for _ in steps]
# The lists have nearly every word up to A2. Any other takes the level whose words' grades it has.
_UNLISTED_BELOW_GRADE = {"B1": 4.5, "B2": 6.0, "C1": 8.0}


def level_at_step(step: int) -> str:
    return _LEVEL_AT_STEP[step]


def listed_level(word: str) -> str | None:
    """`word` is a base form."""
    spelling = without_accents(word.lower())
    lists = word_table("cefr").items()
    forms = (spelling, word_family(spelling))
    return next((level for form in forms for level, words in lists if form in words), None)


@lru_cache(maxsize=50_000)
def learner_step(word: str) -> float:
    """The middle step of a base form's level. One of several parts is as hard as its hardest."""
    level, parts = listed_level(word), word.replace("-", " ").split()
    if not level and len(parts) > 1:
        return max(map(learner_step, parts))
    if not level:
        grade = usual_grade(word)
        level = next((name for name, top in _UNLISTED_BELOW_GRADE.items() if grade < top), "C2")
    steps = CEFR_STEPS[level]
    return (steps[0] + steps[-1]) / 2
