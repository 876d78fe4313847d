"""Yeakel and Tzeng's experiments, with OneStopEnglish for Newsela."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from readlevel_gui.grading.arrays import Floats, Ints
from readlevel_gui.grading.methods import COMPARED, READING_EASE
from readlevel_gui.grading.methods.interface import Reading
from readlevel_gui.grading.methods.naive_bayes import WHOLE_TEXT
from readlevel_gui.grading.methods.second_stage import KINDS
from readlevel_gui.grading.methods.three_levels import LEVELS, VOTES, shares
from readlevel_gui.research.corpora import FITTING_FOLDS, TEST_FOLDS, TRAINING_FOLDS, TUNING_FOLDS
from readlevel_gui.research.stand_ins import in_folds, onestop, only
from readlevel_gui.research.workspace import Workspace
from readlevel_gui.training.classifiers.scores import FORMULAS, FormulaClassifier
from readlevel_gui.training.classifiers.segments import (
    LanguageModelClassifier,
    LstmClassifier,
    NaiveBayesClassifier,
    SegmentClassifier,
)
from readlevel_gui.workflows.comparing.collection import LevelledTexts
from readlevel_gui.workflows.comparing.cross_validation import (
    Splits,
    easy_or_hard,
    joined,
    merged,
    read_unseen,
)
from readlevel_gui.workflows.comparing.scoring import Resampler, figure, score
from readlevel_gui.workflows.comparing.tables import Table, confusion, decimal, percent

_WITH, _WITHOUT, _MULTI = "Binary with originals", "Binary without originals", "Multi-class"
_STAGES = tuple(product(KINDS, VOTES))
_LSTM_TRIALS: tuple[dict[str, Any], ...] = (
    {"size": 20},
    {"size": 100},
    {"size": 200},
    {"layers": 2},
    {"layers": 3},
    {"optimiser": "rmsprop"},
    {"l1": 0.0001},
    {"l2": 0.01},
)
_HARD_FROM_GRADE, _HARD_BELOW_EASE = 5.5, 90  # Flesch's own table puts grade 5 at 90 and up.


class _Trial(NamedTuple):
    """What one classifier made of some texts."""

    texts: LevelledTexts
    readings: dict[tuple[str, str], Reading]  # By second stage and kind of vote.
    segments: Ints  # A row a text: how many of its segments were wrong, and how many it has.

    @property
    def segment_error(self) -> float:
        return float(np.divide(*self.segments.sum(0)))


def naive_bayes(workspace: Workspace) -> Iterator[Table]:
    """Tables 2 and 3, and figure 1. As in the paper, the tuning fold picks the options."""
    alone, staged = [], []
    for task, texts in _tasks(workspace).items():
        learnt, tuning = (only(texts, in_folds(texts, f)) for f in (TRAINING_FOLDS, TUNING_FOLDS))
        grid = {
            options: _try(_fit(NaiveBayesClassifier(*options), learnt), tuning)
            for options in product((1, 2, 3, WHOLE_TEXT), (1, 2, 3))
        }
        best_alone = min(grid, key=lambda options: grid[options].segment_error)
        _, best, kind = min(
            (_loss(grid[options].readings[kind, "whole"], tuning.places), options, kind)
            for options, kind in product(grid, KINDS)
        )
        trials = {o: _cross_validate(NaiveBayesClassifier(*o), texts) for o in {best_alone, best}}
        test, train = trials[best_alone]
        wrong, every = (Resampler(texts.stories).weights @ test.segments).T
        error = decimal(figure(wrong / every))
        alone.append((task, *_named(best_alone), error, f"{train.segment_error:.3f}"))
        for stage in _STAGES:
            chosen = "yes" * (stage == (kind, "whole"))
            staged.append((task, *_named(best), *stage, chosen, *_errors(trials[best], stage)))
        if task == _MULTI:
            for kind in ("logistic", "linear"):
                yield from _confusion(f"Naive Bayes, {kind}", trials[best][0], kind)
    options, errors = ("Task", "Sentences", "N-gram"), ("Test error", "Training error")
    yield Table("Naive Bayes, by segment", (*options, *errors), alone)
    header = (*options, "Second stage", "Votes", "Chosen", *errors)
    yield Table("Naive Bayes with a second stage", header, staged)


def language_models(workspace: Workspace) -> Iterator[Table]:
    """Table 4 and figure 2, on the test fold. Of two levels, the median vote is the majority."""
    rows = []
    for task, texts in _tasks(workspace).items():
        trials = _on_test_fold(LanguageModelClassifier(), texts)
        rows += [(task, *stage, *_errors(trials, stage)) for stage in _STAGES]
        if task == _MULTI:
            name = "A model a level, then easy or hard"
            rows += [(name, *stage, *_errors(trials, stage, cut=1)) for stage in _STAGES]
            yield from _confusion("Language models, mean", trials[0], "mean")
    header = ("Task", "Second stage", "Votes", "Test error", "Training error")
    yield Table("Language models", header, rows)


def lstm_options(workspace: Workspace) -> Iterator[Table]:
    """Section 3.4, on the test fold alone."""
    tasks, rows = _tasks(workspace), []
    for task, options in [*product([_MULTI], _LSTM_TRIALS), *product([_WITH, _WITHOUT], [{}])]:
        test, train = _on_test_fold(LstmClassifier(**options), tasks[task])
        rows.append(
            (
                task,
                ", ".join(f"{name} {value}" for name, value in options.items()),
                *(f"{trial.segment_error:.3f}" for trial in (train, test)),
                _error(test.readings["logistic", "spread"].predicted, test.texts),
            )
        )
    header = ("Task", "Options", "Sentences: training error", "Test error", "Texts: test error")
    yield Table("LSTM", header, rows)


def formulas(workspace: Workspace) -> Iterator[Table]:
    """Table 5."""
    texts, rows = _tasks(workspace)[_WITH], []
    for formula in FORMULAS:
        classifier = FormulaClassifier(formula)
        scores: Floats = classifier.scores(texts.samples)
        is_hard = (
            scores < _HARD_BELOW_EASE if formula == READING_EASE else scores > _HARD_FROM_GRADE
        )
        fitted = read_unseen(classifier, texts, texts.splits()).predicted
        rows.append((COMPARED[formula], _error(is_hard.astype(int), texts), _error(fitted, texts)))
    yield Table("Formulas, binary", ("Formula", "Hard from grade 6", "With a fitted cut"), rows)


def _tasks(workspace: Workspace) -> dict[str, LevelledTexts]:
    """The advanced texts are the originals. Without them, multi-class is the binary task."""
    texts = onestop(workspace)
    return {_WITH: merged(texts, 1), _WITHOUT: onestop(workspace, LEVELS[:2]), _MULTI: texts}


def _fit(classifier: SegmentClassifier, texts: LevelledTexts) -> SegmentClassifier:
    return classifier.fit(texts.samples, texts.places, texts.stories)


def _try(fitted: SegmentClassifier, texts: LevelledTexts) -> _Trial:
    model = fitted.model_
    found = shares(model, texts.samples)
    counts = np.array([len(model.segments(sample)) for sample in texts.samples])
    right = found["whole"][np.arange(len(counts)), texts.places] * counts
    return _Trial(
        texts,
        {(kind, v): fitted.stage_for(kind, v).read(found[v]) for kind, v in _STAGES},
        np.column_stack([counts - right.round().astype(int), counts]),
    )


def _on_test_fold(classifier: SegmentClassifier, texts: LevelledTexts) -> tuple[_Trial, _Trial]:
    """On the test fold; and on the fitting folds, which it learns."""
    held, learnt = (only(texts, in_folds(texts, f)) for f in (TEST_FOLDS, FITTING_FOLDS))
    _fit(classifier, learnt)
    return _try(classifier, held), _try(classifier, learnt)


def _cross_validate(classifier: SegmentClassifier, texts: LevelledTexts) -> tuple[_Trial, _Trial]:
    """On every text as unseen; and on the fitting folds, by the model that learnt them."""
    splits: Splits = texts.splits()
    tests, train = [], None
    for learnt, held in splits:
        tests.append(_try(_fit(classifier, only(texts, learnt)), only(texts, held)))
        train = train or _try(classifier, only(texts, learnt))
    assert train is not None
    order = np.argsort(np.concatenate([held for _, held in splits]))
    readings = {stage: joined([t.readings[stage] for t in tests], splits) for stage in _STAGES}
    return _Trial(texts, readings, np.vstack([test.segments for test in tests])[order]), train


def _errors(trials: tuple[_Trial, _Trial], stage: tuple[str, str], cut: int = 0) -> tuple[str, str]:
    (test, tested), (train, learnt) = (
        (easy_or_hard(trial.readings[stage], cut), merged(trial.texts, cut))
        if cut
        else (trial.readings[stage], trial.texts)
        for trial in trials
    )
    return _error(test.predicted, tested), f"{np.mean(train.predicted != learnt.places):.3f}"


def _error(predicted: Ints, texts: LevelledTexts) -> str:
    return decimal(figure(Resampler(texts.stories).share(predicted != texts.places)))


def _loss(reading: Reading, places: Ints) -> tuple[float, float]:
    """The error; and, to part the many ties of a small fold, how far off the expected level is."""
    return (reading.predicted != places).mean(), np.square(reading.expected - places).mean()


def _confusion(title: str, trial: _Trial, kind: str) -> Iterator[Table]:
    texts = trial.texts
    scores = score(trial.readings[kind, "whole"], texts.places, texts.stories, texts.names)
    yield confusion(title, scores)
    yield Table(title, ("Within one level",), [(percent(scores.within_one),)])


def _named(options: tuple[int, int]) -> tuple[str, str]:
    sentences, longest_gram = options
    return "Article" if sentences == WHOLE_TEXT else str(sentences), str(longest_gram)
