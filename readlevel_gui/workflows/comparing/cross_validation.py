"""Grouped cross-validation: every text is read by a classifier that never met its story."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from readlevel_gui.errors import ModelError, ReadLevelError
from readlevel_gui.grading.arrays import Ints
from readlevel_gui.grading.methods import COMPARED
from readlevel_gui.grading.methods.interface import Reading
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, stage, unwatched
from readlevel_gui.training.classifiers.interface import LevelClassifier, picked
from readlevel_gui.training.classifiers.scores import FormulaClassifier, ShippedClassifier
from readlevel_gui.training.classifiers.standard import StandardClassifier
from readlevel_gui.training.overlap import count_learnt
from readlevel_gui.workflows.comparing.collection import LevelledTexts, find_level
from readlevel_gui.workflows.comparing.lineup import Lineup
from readlevel_gui.workflows.comparing.results import Comparison, Figure, MethodResult
from readlevel_gui.workflows.comparing.scoring import Resampler, figure, score
from readlevel_gui.workflows.labelled_folder import FolderError

EASY_OR_HARD = ("Easy", "Hard")
Splits = Sequence[tuple[Ints, Ints]]


class Binary(NamedTuple):
    """Easy against hard. With `learns_levels`, the levels are merged only in the answers."""

    hard_from: str
    learns_levels: bool = False


def compare(
    texts: LevelledTexts,
    lineup: Lineup,
    models: Models,
    folds: int | None = None,
    binary: Binary | None = None,
    progress: Progress = unwatched,
) -> Comparison:
    cut = _place_of_cut(texts, binary.hard_from) if binary else 0
    asked = merged(texts, cut) if binary else texts
    taught = texts if binary and binary.learns_levels else asked
    splits, results = texts.splits(folds), {}
    for number, (name, classifier) in enumerate(lineup.items()):
        share = stage(progress, number / len(lineup), (number + 1) / len(lineup))
        scores = problem = None
        try:
            reading = read_unseen(classifier, taught, splits, share)
            reading = reading if taught is asked else easy_or_hard(reading, cut)
            scores = score(reading, asked.places, asked.stories, asked.names)
        except ModelError:
            raise
        except ReadLevelError as error:  # One method's failure stops no other.
            problem = str(error)
        is_as_shipped = isinstance(classifier, ShippedClassifier)
        title = COMPARED[name] + " (as shipped)" * is_as_shipped
        learnt = _already_learnt(classifier, texts, models)
        results[name] = MethodResult(title, is_as_shipped, learnt, scores, problem)
    counts = dict(zip(asked.names, np.bincount(asked.places).tolist(), strict=True))
    stories, far_off = len(set(texts.stories)), _formula_far_off(texts)
    return Comparison(counts, stories, len(splits), results, far_off, texts.notes)


def read_unseen(
    classifier: LevelClassifier,
    texts: LevelledTexts,
    splits: Splits,
    progress: Progress = unwatched,
) -> Reading:
    """All that is learnt, from vocabulary to thresholds, is learnt afresh for each split."""
    if isinstance(classifier, StandardClassifier):
        classifier.set_params(bands=texts.bands)
    readings = []
    for number, (learnt, held) in enumerate(splits):
        share = stage(progress, number / len(splits), (number + 1) / len(splits))
        share(0)
        samples = picked(texts.samples, learnt)
        classifier.fit(samples, texts.places[learnt], texts.stories[learnt], share)
        readings.append(classifier.read(picked(texts.samples, held)))
    return joined(readings, splits)


def joined(readings: Sequence[Reading], splits: Splits) -> Reading:
    """The held-out texts' readings, in the texts' own order."""
    order = np.argsort(np.concatenate([held for _, held in splits]))
    return Reading(*(np.concatenate(parts)[order] for parts in zip(*readings, strict=True)))


def merged(texts: LevelledTexts, cut: int) -> LevelledTexts:
    return replace(texts, names=EASY_OR_HARD, places=(texts.places >= cut).astype(np.intp))


def easy_or_hard(reading: Reading, cut: int) -> Reading:
    above = reading.expected - (cut - 0.5)
    is_hard = (reading.predicted >= cut).astype(np.intp)
    return Reading(is_hard, above + 0.5, np.column_stack([-above, above]))


def _place_of_cut(texts: LevelledTexts, hard_from: str) -> int:
    if not (cut := texts.names.index(find_level(hard_from, texts.names))):
        raise FolderError(f"{texts.names[0]} is the easiest level, so no text would be easy.")
    return cut


def _already_learnt(classifier: LevelClassifier, texts: LevelledTexts, models: Models) -> int:
    if not (corpora := classifier.corpora_learnt(models)):
        return 0
    sketches = [sketch for corpus, sketch in models.learnt_texts.items() if corpus in corpora]
    return count_learnt((sample.text for sample in texts.samples), sketches)


def _formula_far_off(texts: LevelledTexts) -> Figure | None:
    if not texts.bands:
        return None
    low, high = np.array(texts.bands)[texts.places].T
    grades = FormulaClassifier().scores(texts.samples).round()
    return figure(Resampler(texts.stories).share((grades < low - 1) | (grades > high + 1)))
