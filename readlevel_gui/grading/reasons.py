"""Why a text got its grade, in a teacher's words."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from readlevel_gui.grading.arrays import Arrays, load_arrays
from readlevel_gui.grading.causes import LONGEST_SHOWN
from readlevel_gui.grading.features import Features, is_rare, ordinary_words
from readlevel_gui.grading.levels import GRADES
from readlevel_gui.grading.verdict import Reason
from readlevel_gui.text.document import Sentence
from readlevel_gui.text.lexicon import without_clitic, word_family, zipf

MEASURES = ("log_sentence_length", "rare_words", "long_words", "clauses")
_HEADLINES = {  # Easier, harder.
    "log_sentence_length": ("Short sentences", "Long sentences"),
    "rare_words": ("Few rare words", "Many rare words"),
    "long_words": ("Short words", "Many long words"),
    "clauses": ("Simply built sentences", "Sentences with many parts"),
}
_UNITS = {
    "log_sentence_length": "words a sentence",
    "rare_words": "are rare",
    "long_words": "have three syllables or more",
}
_MIDDLE_GRADE = 6
_CLEAR_GAP = 0.5  # Standard deviations, among texts of one grade.
_WIDE_GAP = 1.5
_CLEARLY_LONGER = math.log(1.2)  # Early readers vary so little that one word is a deviation.
_FAR_FROM_MIDDLE = 1.5  # Grades.
_ONE_THING = 1.5  # Clauses.


@dataclass(frozen=True)
class Norms:
    """Each measure's usual value at each grade, and its spread within a grade."""

    arrays: Arrays

    @classmethod
    def load(cls, path: Path) -> "Norms":
        return cls(load_arrays(path))

    def usual(self, measure: str, grade: float) -> float:
        return float(np.interp(grade, GRADES, self.arrays[measure]))

    def gap(self, measure: str, value: float, grade: float) -> float:
        return (value - self.usual(measure, grade)) / float(self.arrays[f"{measure}.spread"])


def text_reasons(
    features: Features, examples: Mapping[str, str], grade: float, reader: int | None, norms: Norms
) -> tuple[Reason, ...]:
    """What sets the text above or below the reader, or else a middle grade. Strongest first."""
    near_reader = reader is None or abs(grade - reader) < 1
    against = _MIDDLE_GRADE if reader is None or near_reader else reader
    harder = grade > against
    gaps = {
        name: norms.gap(name, features[name], against) * (1 if harder else -1) for name in MEASURES
    }
    telling = sorted(
        (name for name in MEASURES if gaps[name] >= _CLEAR_GAP), key=lambda n: -gaps[n]
    )
    if harder and features["clauses"] < 2 and "clauses" in telling:
        telling.remove("clauses")
    length = "log_sentence_length"
    if length in telling and abs(features[length] - norms.usual(length, against)) < _CLEARLY_LONGER:
        telling.remove(length)

    reasons = list(_hard_matter(features, examples, grade, norms))
    stands_apart = not near_reader or abs(grade - against) >= _FAR_FROM_MIDDLE
    if telling and stands_apart:
        for name in telling[:3]:
            evidence = _evidence(name, features[name], examples if harder else {})
            if not near_reader and name != "clauses":
                evidence += (
                    f". Your readers are used to {_amount(name, norms.usual(name, against))}"
                )
            reasons.append(Reason(_HEADLINES[name][harder], evidence + "."))
        return tuple(reasons)
    if stands_apart:
        headline = "Demanding wording" if harder else "Plain wording"
        rated = "hard" if harder else "easy"
        reasons.append(Reason(headline, f"It reads like passages that teachers rated {rated}."))
    for name, subject in (("log_sentence_length", "Sentence length"), ("rare_words", "Vocabulary")):
        gap = norms.gap(name, features[name], grade)
        place = "usual for" if abs(gap) < 1 else "demanding for" if gap > 0 else "easy for"
        evidence = _evidence(name, features[name], examples)
        reasons.append(Reason(f"{subject} {place} this level", evidence + "."))
    return tuple(reasons)


def _hard_matter(
    features: Features, examples: Mapping[str, str], grade: float, norms: Norms
) -> Iterator[Reason]:
    length, rare = (norms.gap(name, features[name], grade) for name in MEASURES[:2])
    if grade >= 3 and length <= -_WIDE_GAP and rare >= _CLEAR_GAP and examples["rare_words"]:
        evidence = f"Words such as {examples['rare_words']} keep the grade up."
        yield Reason("Hard words in short sentences", evidence)


def example_words(sentences: Sequence[Sentence]) -> dict[str, str]:
    """Words to show beside a measure."""
    words = ordinary_words(sentences)
    return {
        "rare_words": most_used([word.text for word in words if is_rare(word.text)]),
        "long_words": most_used([word.text for word in words if word.syllables >= 3]),
    }


def _evidence(measure: str, value: float, examples: Mapping[str, str]) -> str:
    if measure == "clauses":
        if value < _ONE_THING:
            return "Most sentences say one thing at a time"
        return f"A sentence usually joins {round(value)} ideas"
    such_as = f", such as {examples[measure]}" if examples.get(measure) else ""
    return f"{_amount(measure, value)} {_UNITS[measure]}{such_as}"


def _amount(measure: str, value: float) -> str:
    if measure == "log_sentence_length":
        return f"{math.exp(value):.0f}"
    return f"{100 * value:.0f} in 100 words"


def most_used(words: Sequence[str]) -> str:
    """The three that the text uses most, and of those the rarest."""
    forms = Counter(without_clitic(word)[:LONGEST_SHOWN] for word in words)
    families = defaultdict(list)
    for form in sorted(forms, key=lambda form: (not form.islower(), len(form), form)):
        families[word_family(form)].append(form)
    ranked = sorted(families.values(), key=lambda f: (-sum(forms[form] for form in f), zipf(f[0])))
    return ", ".join(family[0] for family in ranked[:3])
