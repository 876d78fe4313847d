"""The costly half of a check: all that does not depend on the reader or on the grade's scale."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from readlevel_gui.grading import screening
from readlevel_gui.grading.causes import Obstacles
from readlevel_gui.grading.features import Features, text_features
from readlevel_gui.grading.formula_note import BlindSpots, blind_spots
from readlevel_gui.grading.formulas import Formulas, compute_formulas
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.names import name_rarity
from readlevel_gui.grading.reasons import example_words
from readlevel_gui.grading.screening import Doubt
from readlevel_gui.grading.sections import split_into_sections
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Status
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.reading.passages import Contents
from readlevel_gui.reading.source import Source
from readlevel_gui.text.document import (
    Document,
    LeftOut,
    Sentence,
    SentenceKind,
    count_words,
    spans_of,
)
from readlevel_gui.text.spans import Span, outside, overlapping
from readlevel_gui.vocabulary.finding import find_terms
from readlevel_gui.vocabulary.terms import Term

_WORTH_A_CAUTION = 0.5  # Grades.


class MeasuredSentence(NamedTuple):
    start: int
    end: int
    perplexity: float
    difficulty: float
    obstacles: Obstacles


class MeasuredSection(NamedTuple):
    start: int
    end: int
    title: str
    words: int
    features: Mapping[str, Features]  # By method.


class MeasuredPassage(NamedTuple):
    start: int
    end: int
    title: str | None
    words: int


@dataclass(frozen=True)
class Measurements:
    text: str
    label_key: str
    is_file_as_read: bool  # Whole and unedited, from a format that an earlier release also read.
    title: str | None
    words: int
    syllables: int
    left_out: tuple[LeftOut, ...]
    passages: tuple[MeasuredPassage, ...]
    headings: tuple[Span, ...]
    doubt: Doubt | None
    formulas: Formulas | None = None
    sentences: tuple[MeasuredSentence, ...] = ()
    terms: tuple[Term, ...] = ()
    # The rest is empty for a declined text.
    sections: tuple[MeasuredSection, ...] = ()
    examples: Mapping[str, str] | None = None
    blind_spots: BlindSpots | None = None

    def features(self, method: str) -> Features:
        return mean_features(self.sections, method)

    @cached_property
    def _holes(self) -> tuple[Span, ...]:
        return spans_of(self.left_out)

    def between(self, start: int, end: int) -> str:
        """That stretch of the text, without what was left out of it."""
        kept = outside([(start, end)], overlapping(self._holes, start, end))
        return "".join(self.text[first:last] for first, last in kept)

    @property
    def passage(self) -> str:
        return self.between(0, len(self.text))


def measure(
    source: Source,
    document: Document,
    models: Models,
    methods: Collection[str],
    progress: Progress = unwatched,
) -> Measurements:
    contents, doubt = source.contents, screening.reason_to_decline(document)
    passages = [document.between(start, end) for start, end, _ in contents.passages]
    found = Measurements(
        text=source.text,
        label_key=source.key,
        is_file_as_read=source.is_file_as_read,
        title=contents.title,
        words=len(document.words),
        syllables=document.syllables,
        left_out=contents.left_out if source.scope.whole else document.left_out,
        passages=tuple(
            MeasuredPassage(*where, len(passage.words))
            for where, passage in zip(contents.passages, passages, strict=True)
        ),
        headings=tuple(
            (s.start, s.end) for s in document.sentences if s.kind is SentenceKind.HEADING
        ),
        doubt=doubt,
    )
    if doubt == screening.NOT_ENGLISH or not document.words:
        return found
    scores = models.sentence_model.score_in_text(document.sentences, stage(progress, 0, 0.5))
    sentences = tuple(
        MeasuredSentence(sentence.start, sentence.end, *score)
        for sentence, score in zip(document.sentences, scores, strict=True)
    )
    found = replace(
        found, formulas=compute_formulas(document), sentences=sentences, terms=find_terms(document)
    )
    if doubt:
        return found
    sections = _measure_sections(
        _parts(document, contents), models, methods, stage(progress, 0.5, 1)
    )
    return replace(
        found,
        doubt=screening.reason_for_caution(document.body, models.language_models.adult)
        or _caution_for_unsure(document, contents, sections, models),
        sections=sections,
        examples=example_words(document.body),
        blind_spots=blind_spots(document, mean_features(sections, STANDARD)),
    )


def standard_features(body: Sequence[Sentence], encoder_rating: float) -> Features:
    return text_features(body) | {"name_rarity": name_rarity(body), "encoder": encoder_rating}


def mean_features(sections: Sequence[MeasuredSection], method: str) -> Features:
    rows = [list(section.features[method].values()) for section in sections]
    means = np.average(rows, axis=0, weights=[section.words for section in sections])
    return dict(zip(sections[0].features[method], means.tolist(), strict=True))


def _parts(document: Document, contents: Contents) -> list[Document]:
    """A booklet's passages are measured apart, so each has the grade that it would have alone."""
    passages = (document.between(start, end) for start, end, _ in contents.passages)
    gradable = [one for one in passages if count_words(one.body) >= screening.FEWEST_WORDS]
    return gradable or [document]


def _caution_for_unsure(
    document: Document, contents: Contents, sections: Sequence[MeasuredSection], models: Models
) -> Doubt | None:
    """Text that may not be the passage is kept, and she is told if that matters."""
    unsure = spans_of(contents.unsure)
    sure = tuple(s for s in document.sentences if not overlapping(unsure, s.start, s.end))
    rest = replace(document, sentences=sure)
    if not screening.FEWEST_WORDS <= count_words(rest.body) < count_words(document.body):
        return None
    with_them, without_them = (
        models.standard.estimate(mean_features(measured, STANDARD)).grade
        for measured in (sections, _measure_sections(_parts(rest, contents), models, (), unwatched))
    )
    if abs(with_them - without_them) < _WORTH_A_CAUTION:
        return None
    longest = max(contents.unsure, key=lambda part: part.end - part.start)
    opening = " ".join(document.text[longest.start : longest.end].split()[:6])
    return Doubt(
        Status.CAUTION,
        f"Some of this may not be the passage, such as “{opening}…”. Without it, the text is "
        f"{abs(with_them - without_them):.1f} grades "
        f"{'easier' if without_them < with_them else 'harder'}.",
    )


def _measure_sections(
    parts: Sequence[Document], models: Models, methods: Collection[str], progress: Progress
) -> tuple[MeasuredSection, ...]:
    sections = [section for part in parts for section in split_into_sections(part)]
    measured = []
    for number, (title, body) in enumerate(sections):
        share = stage(progress, number / len(sections), (number + 1) / len(sections))
        # Every method's reasons come from the standard features.
        features = {STANDARD: standard_features(body, models.encoder.rate_text(body, share))}
        features |= {name: models.features(name, body) for name in methods if name not in features}
        measured.append(
            MeasuredSection(body[0].start, body[-1].end, title, count_words(body), features)
        )
    return tuple(measured)
