"""The Flesch-Kincaid formula as a method, and the formulas that are the papers' baseline."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from readlevel_gui.grading.arrays import Floats, load_arrays
from readlevel_gui.grading.features import Features
from readlevel_gui.grading.levels import COLLEGE, GRADES, KINDERGARTEN, nearest_grade
from readlevel_gui.grading.manifest import checked
from readlevel_gui.grading.methods.interface import Method
from readlevel_gui.grading.verdict import Detection, Estimate
from readlevel_gui.text.document import Sentence, count_words


def traditional_features(sentences: Sequence[Sentence]) -> Features:
    length = count_words(sentences) / len(sentences)
    syllables = fmean(word.syllables for sentence in sentences for word in sentence.words)
    return {
        "sentence_length": length,
        "syllables_per_word": syllables,
        "flesch_kincaid": 0.39 * length + 11.8 * syllables - 15.59,
    }


@dataclass(frozen=True)
class FleschKincaid:
    """The formula on our own counts, without headings and lists. Its difficulty is not clamped."""

    errors: Floats  # The range's ends, from the formula's grade.

    @classmethod
    def load(cls, models: Path) -> "FleschKincaid":
        return cls(load_arrays(checked(models, "calibration") / "grades.npz")["formula_errors"])

    def measure(self, body: Sequence[Sentence]) -> Features:
        return traditional_features(body)

    def estimate(self, features: Features) -> Estimate:
        score = features["flesch_kincaid"]
        grade = float(min(COLLEGE, max(KINDERGARTEN, score)))
        return Estimate(
            grade=grade,
            grade_low=nearest_grade(grade + self.errors[0]),
            grade_high=nearest_grade(grade + self.errors[1]),
            difficulty=score,
            detectors=tuple(Detection(level, 0.5 - abs(grade - level)) for level in GRADES),
            features=features,
        )


BASELINE = Method(classifier="readlevel_gui.training.classifiers.scores:FormulaClassifier")
METHOD = Method(
    "The formula in Word. It counts only sentence length and syllables.",
    FleschKincaid.load,
    BASELINE.classifier,
)
