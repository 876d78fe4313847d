import gzip
import json
from dataclasses import replace

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, precision_recall_fscore_support

from readlevel_gui.cli import main
from readlevel_gui.grading.methods import COMPARED
from readlevel_gui.grading.methods.interface import Reading
from readlevel_gui.training.classifiers.interface import LevelClassifier
from readlevel_gui.training.classifiers.segments import can_train
from readlevel_gui.training.detectors import NO_LEVEL, DetectorLearner
from readlevel_gui.training.overlap import sketch
from readlevel_gui.workflows import workbench
from readlevel_gui.workflows.comparing import lineup
from readlevel_gui.workflows.comparing.collection import read_levelled_texts
from readlevel_gui.workflows.comparing.cross_validation import Binary, compare, read_unseen
from readlevel_gui.workflows.comparing.scoring import Resampler, kappa, score, score_marks, tradeoff
from tests import texts
from tests.made_up import EASY, HARD, made_up_texts, write_folder

QUICK = ("--methods", "naive-bayes,flesch-kincaid")


@pytest.fixture
def evaluate(capsys, monkeypatch, models):
    monkeypatch.setattr(workbench, "Models", lambda: models)
    monkeypatch.setattr(workbench, "default_workers", lambda: 1)

    def run(*arguments):
        try:
            status = main(["evaluate", *map(str, arguments)])
        except SystemExit as wrong_call:
            status = wrong_call.code
        printed = capsys.readouterr()
        return status, printed.out or printed.err

    return run


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path / "Mis niveles", {"Grade 2": EASY, "9th": HARD})


def write_corpus(path, rows):
    content = "".join(json.dumps(row) + "\n" for row in rows).encode()
    path.write_bytes(gzip.compress(content) if path.suffix == ".gz" else content)
    return path


def test_scores_agree_with_scikit_learn():
    chance = np.random.default_rng(0)
    places = chance.integers(0, 4, 200)
    margins = chance.normal(np.eye(4)[places], 1) - 0.5
    found = score(Reading(margins.argmax(1), places, margins), places, np.arange(200) // 4, "abcd")
    expected = precision_recall_fscore_support(np.eye(4)[places], margins > 0)[:3]
    levels = found.detectors.levels.values()
    ours = [
        [getattr(level, name).value for level in levels] for name in ("precision", "recall", "f")
    ]
    assert np.array(ours) == pytest.approx(np.array(expected))
    assert found.error.low < found.error.value < found.error.high
    assert found.error.value == pytest.approx(1 - np.trace(found.confusion) / 200)
    assert found.within_one.value == np.mean(abs(margins.argmax(1) - places) <= 1)
    first, second = margins > 0, np.eye(4, dtype=bool)[places]
    agreement = cohen_kappa_score(first.ravel(), second.ravel())
    assert kappa(first, second, Resampler(range(200))).value == pytest.approx(agreement)


def test_an_interval_is_wider_when_texts_share_stories():
    is_wrong = np.repeat([True, False] * 5, 10)
    apart, together = (
        Resampler(s).share(is_wrong).std() for s in (range(100), np.arange(100) // 10)
    )
    assert together > 2.5 * apart


@pytest.mark.parametrize(
    ("margins", "rate"),
    [([1, 2, 3, 4, 5, 6, 7, 8], 0), ([1, 2, 3, 6, 4, 7, 8, 9], 0.25), ([0] * 8, 0.5)],
)
def test_the_equal_error_rate(margins, rate):
    curve = tradeoff(np.arange(8) >= 4, np.array(margins, float), Resampler(range(8)))
    assert curve.equal_error_rate.value == rate


def test_a_far_detector_is_an_error_even_beside_the_right_one():
    marks, truth = np.array([[1, 0, 1], [0, 1, 1], [0, 0, 0]], bool), np.eye(3, dtype=bool)[[2] * 3]
    assert score_marks(marks, truth, Resampler(range(3)), "abc").far_off.value == 1 / 3


@pytest.mark.parametrize("method", ["petersen", "naive-bayes", "language-model", "lstm", "ari"])
def test_shuffled_labels_give_chance(method, models):
    if method == "lstm" and not can_train():
        pytest.skip("needs the training extra")
    made_up = made_up_texts(models, stories=40, levels=2, sentences=4)
    shuffled = replace(made_up, places=np.random.default_rng(0).permutation(made_up.places))
    methods = lineup.line_up([method], models)
    if method == "petersen":
        lineup.set_option(methods, "petersen.folds=2")
    scores = compare(shuffled, methods, models, folds=2).methods[method].scores
    assert 0.33 < scores.error.value < 0.67
    assert 0.33 < scores.tradeoffs["A"].equal_error_rate.value < 0.67


def test_no_text_is_read_by_a_classifier_that_met_its_story(models):
    made_up = made_up_texts(models)
    story_of = {
        sample.text: story for sample, story in zip(made_up.samples, made_up.stories, strict=True)
    }

    class Spy(LevelClassifier):
        def _learn(self, samples, *_):
            self.met = {story_of[sample.text] for sample in samples}

        def read(self, samples):
            stories = np.array([story_of[sample.text] for sample in samples])
            assert self.met.isdisjoint(stories)
            return Reading(stories, stories, stories)

    # The first folds are sound. The others split every story, and must not be used.
    for folds in (made_up.stories % 3, np.arange(27) % 4, None):
        collection = replace(made_up, folds=folds)
        assert (
            read_unseen(Spy(), collection, collection.splits()).predicted == made_up.stories
        ).all()


@pytest.mark.parametrize("learns_levels", [False, True])
def test_easy_against_hard(learns_levels, models):
    methods = lineup.line_up(["language-model"], models)
    found = compare(made_up_texts(models), methods, models, 3, Binary("b", learns_levels))
    assert found.levels == {"Easy": 9, "Hard": 18}
    assert found.methods["language-model"].scores.confusion == [[9, 0], [0, 18]]
    assert len(methods["language-model"].classes_) == 2 + learns_levels


def test_the_smallest_folder_gets_tables_json_and_plots(
    evaluate, folder, tmp_path, monkeypatch, qapp
):
    monkeypatch.setattr("readlevel_gui.training.classifiers.segments.can_train", lambda: False)
    (folder / "9th/broken.docx").write_text("not a zip")
    write_folder(folder, {"Grade 5": [texts.STORY]})
    status, printed = evaluate(folder, "--output", tmp_path / "new/out")
    saved = {path.name: path.read_bytes() for path in (tmp_path / "new/out").iterdir()}
    results = json.loads(saved.pop("results.json"))
    assert status == 1  # One file could not be read.
    assert saved.pop("tables.md").decode() == printed
    assert set(saved) == {f"{method}.png" for method in COMPARED}
    assert len(set(saved.values())) > 1
    assert results["levels"] == {"Grade 2": 3, "9th": 3}
    assert results["methods"]["standard"]["scores"]["error"]["value"] < 0.2
    assert [name for name, r in results["methods"].items() if r["is_as_shipped"]] == ["lstm"]
    for said in ("LSTM (as shipped)", "broken.docx", "Left out Grade 5", "Flesch-Kincaid's own"):
        assert said in printed
    assert "has seen" not in printed


def test_it_says_when_a_shipped_model_has_seen_the_texts(evaluate, folder, models, monkeypatch):
    monkeypatch.setitem(models.learnt_texts, "onestop", sketch([texts.ESSAY, texts.BEAVERS]))
    methods = ("--methods", "standard", "naive-bayes", "ari", "--format", "json")
    for flags, counts in (((), [2, 0, 0]), (["--shipped"], [2, 2, 0])):
        results = json.loads(evaluate(folder, *methods, *flags)[1])["methods"]
        assert [result["already_learnt"] for result in results.values()] == counts
    assert "has seen 2 of these texts" in evaluate(folder, "--methods", "standard")[1]


@pytest.mark.parametrize("name", ["corpus.jsonl", "corpus.jsonl.gz"])
def test_a_corpus_file_is_levelled_by_its_grades(evaluate, tmp_path, name):
    rows = [{"text": text, "grade_low": 9, "grade_high": 12, "level": "x"} for text in HARD]
    rows += [{"text": text, "grade_low": 0.0, "grade_high": None, "fold": np.nan} for text in EASY]
    rows += [rows[0], {"text": texts.STORY}, {"text": texts.ARTICLE, "grade_low": 4}]
    path = write_corpus(tmp_path / name, rows)
    results = json.loads(evaluate(path, *QUICK, "--without", "4", "--format", "json")[1])
    assert results["levels"] == {"Kindergarten": 3, "Grades 9 to 12": 3}
    assert results["notes"] == ["Left out 2 lines with no level, no words or a repeated text."]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", "", "at least 3 different stories"),
        ("a.jsonl", '{"text": "Hi.", "level": 1}\n[1]', "Line 2 of a.jsonl is not"),
        ("a.jsonl", '{"text": "Hi.", "grade_low": 40}', 'has a "grade_low" that'),
        ("a.jsonl", '{"text": "Hi.", "group": []}', 'has a "group" that'),
        ("a.jsonl", "\n" * 30_000, "over 20,000 lines"),
        ("a.jsonl.gz", "plain", "not a whole gzip file"),
        ("a.csv", "text,level", "Each line must be a JSON object"),
    ],
    ids=range(7),
)
def test_a_bad_corpus_file_gets_a_plain_message(evaluate, tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    status, printed = evaluate(tmp_path / name, *QUICK)
    assert status == 1 and message in printed


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("--methods lexile", 2, "is not a method"),
        ("--set naive-bayes.sentences=9", 2, "whole number from 0 to 3"),
        ("--set naive-bayes.size=9", 2, "longest-gram"),
        ("--set naive-bayes.votes=all", 2, "whole, spread"),
        ("--set lstm.size=9", 2, "for a method that is compared"),
        ("--learn-levels", 2, "needs --hard-from"),
        ("--raters", 2, "takes no --methods"),
        ("--negatives .", 2, "needs the method petersen"),
        ("--hard-from 2", 2, "no text would be easy"),
        ("--without Blue", 2, "There is no level 'Blue'"),
        ("--set naive-bayes.fewest-documents=900", 1, "Naive Bayes could not be run"),
    ],
)
def test_a_wrong_call_says_what_would_be_right(evaluate, folder, arguments, status, message):
    found = evaluate(folder, *QUICK, *arguments.split())
    assert found[0] == status and message in found[1]


def test_raters_may_put_a_text_under_several_levels(evaluate, tmp_path):
    a, b, c = EASY
    key = write_folder(tmp_path / "key", {"Grade 1": [a], "Grade 2": [b], "Grade 3": [c]})
    ana = write_folder(tmp_path / "people/Ana", {"1st": [a], "2nd": [b], "3rd": [c, texts.STORY]})
    ben = write_folder(tmp_path / "people/Ben", {"G1": [a, c], "G2": [b], "G3": [c]})
    study = json.loads(evaluate(key, "--raters", ana, ben, "--format", "json")[1])
    assert (study["texts"], study["levels"]) == (3, ["1st", "2nd", "3rd"])
    assert study["kappa"]["Ana"]["Ben"]["value"] == pytest.approx(10 / 13)
    assert study["raters"]["Ana"]["mean_f"]["value"] == 1
    first = study["raters"]["Ben"]["levels"]["1st"]
    assert (first["precision"]["value"], first["recall"]["value"]) == (0.5, 1)
    assert study["raters"]["Ben"]["far_off"]["value"] == pytest.approx(1 / 3)
    assert evaluate("--raters", ana, ben) == evaluate("--raters", tmp_path / "people")
    assert "levels that the others gave" in evaluate("--raters", ana, ben)[1]
    assert evaluate("--raters", ana, ana)[0] == 1
    assert evaluate("--raters", ana, ben)[0] == 0
    (ben / "G2/broken.docx").write_text("not a zip")
    status, printed = evaluate("--raters", ana, ben)
    assert status == 1 and "broken.docx" in printed


def test_raters_of_a_corpus_file(evaluate, tmp_path):
    ratings = [[1, 1], [2, 2], [1, 3], [3, 3]]
    path = write_corpus(tmp_path / "rated.jsonl", [{"text": "A", "ratings": r} for r in ratings])
    study = json.loads(evaluate(path, "--raters", "--format", "json")[1])
    assert study["kappa"]["Rater 1"]["Rater 2"]["value"] == pytest.approx(0.625)
    assert study["raters"]["Rater 2"]["far_off"]["value"] == 0.25
    # The mean squared gap is 1 within a text, and 96/56 between any two ratings.
    assert study["alpha"] == pytest.approx(1 - 56 / 96)


def test_spellings_of_a_level_are_one_level(evaluate, tmp_path):
    levels = ["Fácil", "FÁCIL", "fa\u0301cil", "hard", "Hard", " HARD"]
    rows = [{"text": t, "level": level} for t, level in zip([*EASY, *HARD], levels, strict=True)]
    path = write_corpus(tmp_path / "corpus.jsonl", rows)
    results = json.loads(evaluate(path, "--methods", "ari", "--format", "json")[1])
    assert results["levels"] == {"Fácil": 3, "hard": 3}
    assert "no text would be easy" in evaluate(path, *QUICK, "--hard-from", "FA\u0301CIL")[1]


def test_one_missing_fold_or_group_keeps_the_others(models, tmp_path):
    rows = [
        {"text": text, "level": "AB"[at // 3], "group": at % 3, "fold": at % 3}
        for at, text in enumerate([*EASY, *HARD])
    ]
    rows[4]["fold"] = None
    rows.append({"text": texts.STORY, "level": "A"})
    path = write_corpus(tmp_path / "corpus.jsonl", rows)
    found = read_levelled_texts(workbench.Workbench(None, 1, models), str(path), ())
    assert [held.tolist() for _, held in found.splits()] == [[0, 3, 6], [1, 4], [2, 5]]
    assert len(set(found.stories)) == 4
    assert "Gave a fold to 2 texts with none." in found.notes


def test_negatives_join_the_training_of_every_fold(evaluate, folder, tmp_path, monkeypatch):
    taught, fit = [], DetectorLearner.fit

    def spy(detectors, rows, levels, *rest):
        taught.append(list(levels).count(NO_LEVEL))
        return fit(detectors.set_params(costs=(2,), gammas=(0.02,)), rows, levels, *rest)

    monkeypatch.setattr(DetectorLearner, "fit", spy)
    adult = write_folder(tmp_path / "adult", {"news": [texts.ARTICLE, texts.STORY]})
    assert evaluate(folder, "--methods", "petersen", "--negatives", adult)[0] == 0
    assert taught == [2, 2, 2]
