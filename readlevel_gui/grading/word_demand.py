"""What a text's words demand of a reader. A word costs most where it first comes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.document import Sentence, SentenceKind, Word, WordKind
from readlevel_gui.text.lexicon import is_familiar, is_ordinary_word
from readlevel_gui.text.words import is_function_word
from readlevel_gui.vocabulary.learner_levels import learner_step, listed_level
from readlevel_gui.vocabulary.word_grades import is_graded, usual_grade

POWER = 3  # Of the mean of words' grades. A few hard words stop a reader among many easy ones.
_NEW_AGAIN_AFTER = 150  # Words. With no limit, a long text would seem harder than its pages.
_TERM_FORGOTTEN_AFTER = 1000  # Words.
_HARDEST, _HARDEST_UNKNOWN = 10.0, 8.0  # A word that no dictionary has may be a slip or a sound.
_HARDEST_TINY = 3.0  # Phonics readers are full of rare words like "cob" and "nab".
_GRADE_OF_LEVEL = {"A1": 1.3, "A2": 3.0, "B1": 4.5, "B2": 6.0, "C1": 8.0, "C2": 9.5}
_SAY_OF_THE_LISTS = 0.3
_PLAIN_WORDS = {  # By tag.
    "NN": "thing",
    "NNS": "things",
    "NNP": "thing",  # The tagger takes many a rare term for a name.
    "NNPS": "things",
    "FW": "thing",
    "JJ": "new",
    "RB": "well",
    "VB": "make",
    "VBP": "make",
    "VBZ": "makes",
    "VBD": "made",
    "VBN": "made",
    "VBG": "making",
}


@lru_cache(maxsize=50_000)
def hardness(base: str) -> float:
    """A base form's usual grade, with a second opinion from the learners' lists."""
    grade, level = usual_grade(base), listed_level(base)
    if level:
        grade += _SAY_OF_THE_LISTS * (_GRADE_OF_LEVEL[level] - grade)
    if len(base) <= 3:
        return min(grade, _HARDEST_TINY)
    return min(grade, _HARDEST if is_graded(base) or is_ordinary_word(base) else _HARDEST_UNKNOWN)


def new_words(words: Sequence[Word]) -> list[str]:
    """The base form of each content word that has not just been used."""
    last_use: dict[str, int] = {}
    found = []
    for place, word in enumerate(words):
        if not is_function_word(word.text):
            base = base_form(word.text, word.tag)
            if base not in last_use or place - last_use[base] > _NEW_AGAIN_AFTER:
                found.append(base)
            last_use[base] = place
    return found


def power_mean(grades: Iterable[float]) -> float:
    return float(fmean(grade**POWER for grade in grades) ** (1 / POWER))


def demands(words: Sequence[Word]) -> dict[str, float]:
    """On native readers, in grades, and on learners, in steps of the CEFR scale."""
    bases, found = new_words(words) or ["the"], {}
    for name, grade_of in (("word_demand", hardness), ("learner_demand", learner_step)):
        # One odd word, such as a name in lower case, says nothing of the text.
        second_hardest = min(sorted(map(grade_of, set(bases)))[-2:])
        found[name] = power_mean(min(second_hardest, grade_of(base)) for base in bases)
    return found


def with_terms_known(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    """Each sentence, with a plain word for each unfamiliar one that an earlier sentence used."""
    last_use: dict[str, int] = {}
    place = 0
    for sentence in sentences:
        terms = {
            index: base_form(word.text, word.tag)
            for index, word in enumerate(sentence.words)
            if word.kind is WordKind.ORDINARY and word.tag in _PLAIN_WORDS
            if not is_familiar(word.text) and not is_function_word(word.text)
        }
        words = list(sentence.words)
        for index, term in terms.items():
            if term in last_use and place - last_use[term] < _TERM_FORGOTTEN_AFTER:
                words[index] = replace(
                    words[index], text=_PLAIN_WORDS[words[index].tag], syllables=1
                )
        place += len(words)
        if sentence.kind is not SentenceKind.HEADING:  # It names a term, but does not teach it.
            last_use.update(dict.fromkeys(terms.values(), place))
        yield replace(sentence, words=tuple(words))
