"""What the models say about one text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from readlevel_gui.grading.formulas import Formulas
from readlevel_gui.reading.blocks import Role
from readlevel_gui.text.document import LeftOut, spans_of
from readlevel_gui.text.spans import Span, overlapping
from readlevel_gui.vocabulary.terms import Vocabulary


class Status(StrEnum):
    OK = "ok"
    CAUTION = "caution"  # Graded, with a reason for doubt.
    DECLINED = "declined"  # Read, but not graded.
    ERROR = "error"  # Not read.


@dataclass(frozen=True)
class Detection:
    grade: int
    score: float

    @property
    def fired(self) -> bool:
        return self.score > 0


@dataclass(frozen=True)
class Estimate:
    """One method's answer. With a profile of named levels, each grade is a position from 0."""

    grade: float
    grade_low: int
    grade_high: int
    difficulty: float
    detectors: tuple[Detection, ...]
    features: Mapping[str, float]
    is_labelled: bool = False  # She gave this very text its level.
    beyond: Literal["above", "below"] | None = None  # It is far outside her named levels.


@dataclass(frozen=True, slots=True)
class SentenceVerdict:
    start: int
    end: int
    text: str
    perplexity: float
    difficulty: float  # In grades.
    hard: bool
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Reason:
    """A measure of the text that points the same way as the verdict."""

    headline: str
    evidence: str


@dataclass(frozen=True)
class SectionVerdict:
    start: int
    end: int
    title: str
    grade: float


@dataclass(frozen=True)
class PassageVerdict:
    start: int
    end: int
    title: str | None
    words: int
    grade: float | None  # None if it is too short to grade, or another is chosen.


@dataclass(frozen=True)
class Verdict:
    status: Status
    message: str | None = None
    estimate: Estimate | None = None
    reasons: tuple[Reason, ...] = ()
    formula_note: str | None = None  # Why Flesch-Kincaid disagrees, when it does.
    words: int | None = None
    syllables: int | None = None
    formulas: Formulas | None = None
    sentences: tuple[SentenceVerdict, ...] = ()
    hard_from: float | None = None  # The difficulty at which a sentence is hard.
    left_out: tuple[LeftOut, ...] = ()
    sections: tuple[SectionVerdict, ...] = ()  # Of a long text.
    passages: tuple[PassageVerdict, ...] = ()  # Of a booklet.
    title: str | None = None  # The text's own.
    headings: tuple[Span, ...] = ()
    label_key: str = ""  # What a label for this text is stored under.
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    standard_grade: float | None = None  # Before any profile.
    shift: float = 0.0  # What was added to the sentence model's grades.
    cefr: str | None = None
    # For learners, every level above is a step of the CEFR scale. This then keeps the grades.
    native: "Verdict | None" = None

    @property
    def in_grades(self) -> "Verdict":
        return self.native or self

    @property
    def cuts(self) -> tuple[Span, ...]:
        """What to cut from the text to leave the passage. A blank in a sentence stays."""
        inside = [(sentence.start, sentence.end) for sentence in self.sentences]
        return spans_of(
            part
            for part in self.left_out
            if part.what != Role.BLANK or not overlapping(inside, part.start, part.end)
        )

    @property
    def hard_count(self) -> int:
        return sum(sentence.hard for sentence in self.sentences)

    def hardest_sentences(self, count: int = 5) -> list[SentenceVerdict]:
        hard = sorted((s for s in self.sentences if s.hard), key=lambda s: -s.difficulty)
        first_of_each = {sentence.text: sentence for sentence in reversed(hard)}
        return [sentence for sentence in hard if first_of_each[sentence.text] is sentence][:count]
