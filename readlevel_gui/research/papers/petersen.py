"""Petersen and Ostendorf's experiments, with Bluebonnet for Weekly Reader."""

import random
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean, stdev

from readlevel_gui.grading.language_model import LanguageModel
from readlevel_gui.grading.methods import PETERSEN
from readlevel_gui.grading.methods.interface import Sample
from readlevel_gui.grading.methods.petersen import FEATURE_GROUPS, PetersenFeatures
from readlevel_gui.research.corpora import ALL_FOLDS, FITTING_FOLDS, TEST_FOLDS, read_corpus
from readlevel_gui.research.parts.petersen import STAND_INS, reference_arpas, reference_corpora
from readlevel_gui.research.stand_ins import bluebonnet, in_folds, only, samples
from readlevel_gui.research.workspace import SEED, Workspace
from readlevel_gui.training.classifiers.petersen import PetersenClassifier
from readlevel_gui.training.classifiers.scores import FormulaClassifier
from readlevel_gui.workflows.comparing.collection import LevelledTexts
from readlevel_gui.workflows.comparing.cross_validation import read_unseen
from readlevel_gui.workflows.comparing.results import Scores
from readlevel_gui.workflows.comparing.scoring import Resampler, figure, score, tradeoff
from readlevel_gui.workflows.comparing.tables import Table, confusion, detector_table, percent

_TRIED = 30  # Texts from each other source, as in the paper.


def corpora(workspace: Workspace) -> Iterator[Table]:
    """Tables 1 to 3."""
    graded = read_corpus(workspace.corpora, "bluebonnet", ALL_FOLDS)
    parts = {f"Grade {n}": [r for r in graded if r.grade_low == n] for n in range(1, 5)}
    for corpus, level in (*STAND_INS, ("wikinews", "adult news")):
        records = read_corpus(workspace.corpora, corpus, FITTING_FOLDS)
        parts[f"{corpus}, {level}"] = [record for record in records if record.level == level]
    rows = []
    for name, records in parts.items():
        words = [len(record.text.split()) for record in records]
        sizes = len(words), len({r.group for r in records}), sum(words), fmean(words), stdev(words)
        rows.append((name, *(f"{size:,.0f}" for size in sizes)))
    yield Table("Corpora", ("Texts of", "Texts", "Groups", "Words", "Mean", "Deviation"), rows)


def detectors(workspace: Workspace) -> Iterator[Table]:
    """Tables 4 to 7, and the equal error rates of figures 1 and 2."""
    texts, others = bluebonnet(workspace, [PETERSEN]), _other_sources(workspace)
    news = samples(workspace, workspace.texts("wikinews", FITTING_FOLDS), [PETERSEN])
    fitting, fired = only(texts, in_folds(texts, FITTING_FOLDS)), []
    for name, negatives in (("Bluebonnet only", []), ("With adult news", news)):
        classifier = PetersenClassifier(negatives=negatives)
        scores = _scores(classifier, texts)
        yield detector_table(name, scores)
        yield confusion(name, scores)
        yield Table(name, ("Mean F",), [(percent(scores.detectors.mean_f),)])
        classifier.fit(fitting.samples, fitting.places, fitting.stories)
        yield _on_development_data(name, classifier, fitting)
        for source, tried in others.items():
            marks = classifier.read(tried).margins > 0
            fired.append((source, name, *map(str, [*marks.sum(0), (~marks.any(1)).sum()])))
    header = ("Source", "Training", *texts.names, "Undetected")
    yield Table(f"Detections among {_TRIED} texts of other sources", header, sorted(fired))
    is_off = abs(FormulaClassifier().scores(texts.samples).round() - (texts.places + 1)) > 1
    draws = Resampler(texts.stories)
    shares = [percent(figure(draws.share(is_off, texts.places == p))) for p in range(4)]
    yield Table("Flesch-Kincaid over a grade off", texts.names, [shares])


def features(workspace: Workspace) -> Iterator[Table]:
    """Each group of features removed, and one generic token in place of the tags."""
    texts = bluebonnet(workspace, [PETERSEN])
    trials = {"All 25": _scores(PetersenClassifier(), texts)}
    for group in FEATURE_GROUPS:
        trials[f"Without {group}"] = _scores(PetersenClassifier(without=group), texts)
    trials["One generic token"] = _scores(
        PetersenClassifier(), _with_generic_token(workspace, texts)
    )
    rows = [
        (
            name,
            *(f"{100 * level.f.value:.0f}" for level in found.levels.values()),
            percent(found.mean_f),
        )
        for name, found in ((name, scores.detectors) for name, scores in trials.items())
    ]
    yield Table("F by features", ("Features", *texts.names, "Mean"), rows)


def _scores(classifier: PetersenClassifier, texts: LevelledTexts) -> Scores:
    reading = read_unseen(classifier, texts, texts.splits())
    return score(reading, texts.places, texts.stories, texts.names)


def _on_development_data(name: str, fitted: PetersenClassifier, texts: LevelledTexts) -> Table:
    """The inner folds' held-out scores, on which the thresholds were chosen."""
    margins = fitted.detectors_.out_of_fold_margins_[: len(texts.places)].T
    draws = Resampler(texts.stories)
    curves = (tradeoff(texts.places == p, column, draws) for p, column in enumerate(margins))
    rates = [percent(curve.equal_error_rate) for curve in curves]
    return Table(f"{name}: equal error rate on development data", texts.names, [rates])


def _other_sources(workspace: Workspace) -> dict[str, list[Sample]]:
    readers = workspace.sample("gutenberg_readers", TEST_FOLDS + FITTING_FOLDS[:1], 6)
    sources = {
        "Picture books": workspace.sample("storybooks", TEST_FOLDS, _TRIED),
        "School readers, grades 3 to 8": [t for t in readers if (t.record.grade or 0) >= 3],
        "Adult newspaper": [
            text
            for text in workspace.texts("onestop", TEST_FOLDS)
            if text.record.level == "advanced"
        ],
    }
    return {
        name: samples(workspace, random.Random(SEED).sample(texts, _TRIED), [PETERSEN])
        for name, texts in sources.items()
    }


def _with_generic_token(workspace: Workspace, texts: LevelledTexts) -> LevelledTexts:
    usual, token = PetersenFeatures.load(workspace.models / PETERSEN), "<word>"
    arpas = reference_arpas(reference_corpora(workspace), usual.chosen, token)
    models = {name: LanguageModel(arpa) for name, arpa in arpas}
    measure = replace(usual, language_models=models, generic=token)
    remeasured = [
        replace(
            sample,
            estimates={
                PETERSEN: replace(sample.estimates[PETERSEN], features=measure(sample.body))
            },
        )
        for sample in texts.samples
    ]
    return replace(texts, samples=remeasured)
