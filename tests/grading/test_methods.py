import re
import socket
from dataclasses import replace

import numpy as np
import pytest
from sklearn.base import clone
from sklearn.model_selection import GroupKFold, cross_val_score

from readlevel_gui.errors import Cancelled, ReadLevelError
from readlevel_gui.grading.levels import nearest_grade
from readlevel_gui.grading.methods import METHODS
from readlevel_gui.grading.methods.interface import Sample
from readlevel_gui.grading.methods.naive_bayes import WHOLE_TEXT
from readlevel_gui.grading.methods.petersen import feature_group, words_and_tags
from readlevel_gui.grading.methods.second_stage import KINDS, SecondStage
from readlevel_gui.grading.methods.three_levels import shares
from readlevel_gui.grading.verdict import Status
from readlevel_gui.training.classifiers.interface import story_folds
from readlevel_gui.training.classifiers.petersen import PetersenClassifier
from readlevel_gui.training.classifiers.scores import FormulaClassifier
from readlevel_gui.training.classifiers.segments import (
    LanguageModelClassifier,
    LstmClassifier,
    NaiveBayesClassifier,
    can_train,
)
from readlevel_gui.training.detectors import fit_second_stage
from readlevel_gui.training.overlap import count_learnt, sketch
from readlevel_gui.workflows.comparing.opinions import every_verdict
from tests import texts
from tests.made_up import made_up_texts

needs_torch = pytest.mark.skipif(not can_train(), reason="needs the training extra")
OF_THREE_LEVELS = ("naive-bayes", "language-model", "lstm")
SEGMENT_CLASSIFIERS = [
    NaiveBayesClassifier(),
    LanguageModelClassifier(),
    pytest.param(LstmClassifier(epochs=25), marks=needs_torch),
]


@pytest.fixture(scope="module")
def made_up(models):
    return made_up_texts(models)


def fitted(classifier, collection):
    return clone(classifier).fit(collection.samples, collection.places, collection.stories)


@pytest.mark.parametrize(
    "classifier",
    [*SEGMENT_CLASSIFIERS, PetersenClassifier(folds=2), FormulaClassifier("ari")],
    ids=str,
)
def test_each_method_works_in_scikit_learns_cross_validation(classifier, made_up):
    grades = np.array([2, 5, 9])[made_up.places]
    split = [next(GroupKFold(3).split(grades, grades, made_up.stories))]
    accuracy = cross_val_score(classifier, made_up.samples, grades, cv=split, error_score="raise")
    assert accuracy > 0.85


@pytest.mark.parametrize("classifier", SEGMENT_CLASSIFIERS, ids=str)
def test_a_saved_model_answers_alike_whatever_the_length(classifier, made_up, tmp_path):
    model = fitted(classifier, made_up).model_
    model.save(tmp_path)
    doubled = [replace(sample, body=[*sample.body] * 2) for sample in made_up.samples]
    again = shares(type(model).load(tmp_path), doubled)["spread"]
    assert again == pytest.approx(shares(model, made_up.samples)["spread"], abs=1e-5)


@pytest.mark.parametrize("classifier", [*SEGMENT_CLASSIFIERS, PetersenClassifier()], ids=str)
def test_training_can_be_cancelled(classifier, made_up):
    def cancel(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        clone(classifier).fit(made_up.samples, made_up.places, made_up.stories, cancel)


def test_naive_bayes_keeps_terms_within_the_document_limits(made_up):
    classifier = NaiveBayesClassifier(WHOLE_TEXT, 2, fewest_documents=4, most_documents=12)
    terms = fitted(classifier, made_up).model_.terms
    assert {"cat", "garden"} <= set(terms)
    assert {len(term.split()) for term in terms} == {1, 2}
    assert not {"the", "topicx"} & set(terms)  # In every text, and in three.


def test_the_second_stage_is_fitted_to_texts_that_the_first_had_not_learnt(made_up):
    # Only a story's own topic word tells its label, so a leak would show as skill.
    by_story = replace(made_up, places=made_up.stories % 2)
    classifier = fitted(NaiveBayesClassifier(1, 1, fewest_documents=1), by_story)
    learnt = shares(classifier.model_, made_up.samples)["spread"].argmax(1)
    unseen = classifier.unseen_shares_["spread"].argmax(1)
    assert np.mean(learnt == by_story.places) > 0.9
    assert np.mean(unseen == classifier.unseen_places_) < 0.7


def test_the_mean_and_the_median_are_of_the_segments_levels():
    rows, places = np.repeat(np.eye(3), 2, axis=0), np.repeat(range(3), 2)
    mostly_easy = np.array([[0.6, 0, 0.4]])
    mean, median = (fit_second_stage(rows, places, kind).read(mostly_easy) for kind in KINDS[:2])
    assert (mean.predicted, mean.expected, median.predicted) == (1, pytest.approx(0.8), 0)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("levels", [2, 4])
def test_a_stored_second_stage_fires_the_right_detector(kind, levels):
    rows, places = np.repeat(np.eye(levels), 5, axis=0), np.repeat(range(levels), 5)
    reading = SecondStage.from_arrays(fit_second_stage(rows, places, kind).to_arrays()).read(rows)
    assert (reading.predicted == places).all()
    assert ((reading.margins > 0) == rows).all()


@needs_torch
def test_the_lstm_takes_the_papers_options(made_up, tmp_path):
    (tmp_path / "vectors").write_text("2 3\ncat 0.1 0.2 0.3\nthe 0 0 1\nunused 1 1 1\n")
    options = {"size": 8, "layers": 2, "optimiser": "rmsprop", "l1": 0.01, "l2": 0.01}
    trials = [{}, *({name: value} for name, value in options.items())]
    trials.append({"vectors": str(tmp_path / "vectors")})
    answers = [
        fitted(LstmClassifier(epochs=2, **trial), made_up).model_.chances([("the", "cat")])[0, 0]
        for trial in [*trials, {}]
    ]
    assert len(set(answers)) == len(trials)
    assert answers[0] == answers[-1]


@needs_torch
@pytest.mark.parametrize("content", ["cat 1 2\ndog 1 2 3", "cat one two", "zebra 1 2", ""])
def test_a_bad_vectors_file_gets_a_plain_message(content, made_up, tmp_path):
    (tmp_path / "vectors").write_text(content)
    with pytest.raises(ReadLevelError, match="vectors file"):
        fitted(LstmClassifier(vectors=str(tmp_path / "vectors")), made_up)


def test_the_shipped_lstm_does_not_read_padding(models):
    model, short = models.method("lstm").model, ("the", "cat", "ran", ".")
    assert model.chances([short, short * 30])[0] == pytest.approx(model.chances([short])[0], 1e-4)


def test_petersens_features_fall_into_the_papers_four_groups(made_up):
    groups = list(map(feature_group, made_up.samples[0].estimates["petersen"].features))
    assert groups == ["traditional"] * 3 + ["oov"] * 6 + ["parse"] * 4 + ["language-model"] * 12


def test_negatives_stop_the_top_detector_from_claiming_harder_texts(made_up):
    school, adult = made_up.places < 2, made_up.samples[2::3]
    samples = [sample for sample, kept in zip(made_up.samples, school, strict=True) if kept]
    fired = []
    for negatives in ((), adult[:6]):
        classifier = PetersenClassifier("language-model", negatives, folds=2)
        classifier.fit(samples, made_up.places[school], made_up.stories[school])
        fired.append((classifier.read(adult[6:]).margins > 0).sum())
    assert fired == [3, 0]
    assert classifier.detectors_.model_.bounds.shape[1] == 25 - 12
    assert "cat" in classifier.commonest_ and "garden" not in classifier.commonest_


def test_a_word_that_is_not_chosen_becomes_its_tag_or_the_generic_token(read):
    (sentence,) = read("The dog barked.").sentences
    assert words_and_tags(sentence, frozenset(["the"])) == ["the", "NN", "VBD"]
    assert words_and_tags(sentence, frozenset(["the"]), "w") == ["the", "w", "w"]


def test_textstat_scores_without_a_download(monkeypatch):
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr("nltk.download", None)
    # Five words, of 1, 3, 1, 1 and 2 syllables. The last is not in the dictionary.
    (score,) = FormulaClassifier().scores([Sample("The area was a blinter.", [])])
    assert score == pytest.approx(0.39 * 5 + 11.8 * 8 / 5 - 15.59)


def test_folds_keep_a_story_whole_and_every_level_learnt():
    for seed in range(20):
        chance = np.random.default_rng(seed)
        stories = np.sort(chance.integers(0, 15, 50))
        levels = (stories + chance.integers(0, 2, 50)) % 3
        folds = story_folds(levels, stories, 5)
        assert sorted(np.concatenate([held for _, held in folds])) == list(range(50))
        for learnt, held in folds:
            assert set(stories[learnt]).isdisjoint(stories[held])
            assert set(levels[learnt]) == {0, 1, 2}


def test_every_shipped_method_grades_and_orders_texts(models):
    ordered = (texts.EARLY_STORY, texts.VOLCANOES, texts.TANGLED_PUPPIES)
    verdicts = [every_verdict(text, models) for text in ordered]
    for method in METHODS:
        easy, middle, hard = estimates = [verdict[method].estimate for verdict in verdicts]
        assert easy.grade < middle.grade < hard.grade, method
        assert easy.difficulty < hard.difficulty, method
        for estimate in estimates:
            assert 0 <= estimate.grade_low <= nearest_grade(estimate.grade) <= estimate.grade_high
            assert estimate.grade <= 13 and estimate.grade_high <= 13 and estimate.detectors


@pytest.mark.parametrize("method", OF_THREE_LEVELS)
def test_a_method_of_three_levels_says_what_it_covers(method, models, check):
    lowest, _, highest = map(nearest_grade, models.calibration["of_levels"][1])
    assert re.findall(r"\d+", METHODS[method]) == [str(lowest), str(highest)]
    verdict = check(texts.EARLY_STORY, method=method)
    assert verdict.status is Status.CAUTION
    assert f"knows only US grades {lowest} to {highest}" in verdict.message
    assert len({detection.grade for detection in verdict.estimate.detectors}) == 3


def test_flesch_kincaid_is_the_formula_shown_and_ignores_headings(check):
    plain = check(texts.VOLCANOES, method="flesch-kincaid")
    headed = check(f"Volcanoes\n\n{texts.VOLCANOES}", method="flesch-kincaid")
    assert plain.estimate.grade == pytest.approx(plain.formulas.flesch_kincaid)
    assert headed.estimate.grade == plain.estimate.grade


def test_a_learnt_text_is_known_again_when_cut_or_restyled():
    sketches = [sketch([texts.ESSAY]), sketch([texts.STORY])]
    same = [
        texts.STORY.upper(),
        f"A new title\n{texts.ESSAY}",
        texts.ESSAY[: len(texts.ESSAY) // 2],
    ]
    assert count_learnt(same, sketches) == 3
    assert count_learnt([texts.BEAVERS, texts.VOLCANOES, ""], sketches) == 0
