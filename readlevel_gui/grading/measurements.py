"""The costly half of a check: all that does not depend on the reader or on the grade's scale."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from readlevel_gui.grading import screening
from readlevel_gui.grading.causes import Obstacles, find_obstacles
from readlevel_gui.grading.features import Features, text_features
from readlevel_gui.grading.formula_note import BlindSpots, blind_spots
from readlevel_gui.grading.formulas import Formulas, compute_formulas
from readlevel_gui.grading.methods import STANDARD
from readlevel_gui.grading.names import name_rarity
from readlevel_gui.grading.reasons import example_words
from readlevel_gui.grading.screening import Doubt
from readlevel_gui.grading.sections import split_into_sections
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Document, LeftOut, Sentence, count_words
from readlevel_gui.vocabulary.finding import find_terms
from readlevel_gui.vocabulary.terms import Term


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


@dataclass(frozen=True)
class Measurements:
    text: str
    words: int
    syllables: int
    left_out: tuple[LeftOut, ...]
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


def measure(
    text: str, models: Models, methods: Collection[str], progress: Progress = unwatched
) -> Measurements:
    document = analyse(text, models.parser, stage(progress, 0, 0.4))
    doubt = screening.reason_to_decline(document)
    found = Measurements(text, len(document.words), document.syllables, document.left_out, doubt)
    if doubt == screening.NOT_ENGLISH or not document.words:
        return found
    scores = models.sentence_model.score(document.sentences, stage(progress, 0.4, 0.7))
    sentences = tuple(
        MeasuredSentence(sentence.start, sentence.end, *score, find_obstacles(sentence))
        for sentence, score in zip(document.sentences, scores, strict=True)
    )
    found = replace(
        found, formulas=compute_formulas(document), sentences=sentences, terms=find_terms(document)
    )
    if doubt:
        return found
    sections = _measure_sections(document, models, methods, stage(progress, 0.7, 1))
    return replace(
        found,
        doubt=screening.reason_for_caution(document.body, models.language_models.adult),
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


def _measure_sections(
    document: Document, models: Models, methods: Collection[str], progress: Progress
) -> tuple[MeasuredSection, ...]:
    sections = split_into_sections(document)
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
