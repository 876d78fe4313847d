from dataclasses import replace
from pathlib import Path

import pytest

from readlevel_gui.errors import Cancelled
from readlevel_gui.workflows import labelled_folder
from readlevel_gui.workflows.labelled_folder import FolderError, read_labelled_folder
from readlevel_gui.workflows.reports.training import folder_advice, outcome, warning
from readlevel_gui.workflows.stories import story_numbers
from readlevel_gui.workflows.workbench import Workbench
from tests import texts
from tests.levelled import levelled_folder

SIMPLER_VOLCANOES = """\
A volcano is a hole in the crust. Rock melts deep underground. Melted rock is magma. Magma rises. \
Gas builds up pressure, like bubbles in soda. Then the volcano erupts. Lava flows down the slopes.
"""


@pytest.fixture(scope="module")
def bench(models, tmp_path_factory):
    return Workbench(tmp_path_factory.mktemp("cache") / "cache.sqlite", 1, models)


def test_levels_are_ordered_by_their_texts_and_can_be_rearranged(bench, tmp_path):
    folder = read_labelled_folder(bench, str(levelled_folder(tmp_path)))
    assert (folder.levels, folder.order_from) == (("Red", "Blue", "Green"), "texts")
    assert folder.bands is None and folder.skipped == ()
    assert "Red has only 2 texts" in folder_advice(folder)[0]
    turned = folder.with_levels(["Green", "Red"])
    assert (turned.order_from, turned.counts) == ("teacher", {"Green": 2, "Red": 2})
    assert "Red look easier than those of Green" in folder_advice(turned)[-1]


def test_grades_are_read_from_names_and_two_names_for_one_grade_are_merged(bench, tmp_path):
    levelled_folder(tmp_path, "K", "4-5", "10th")
    (tmp_path / "Grade 10").mkdir()
    (tmp_path / "10th/printing.txt").rename(tmp_path / "Grade 10/printing.txt")
    folder = read_labelled_folder(bench, str(tmp_path))
    assert (folder.levels, folder.bands) == (("K", "4-5", "10th"), ((0, 0), (4, 5), (10, 10)))
    assert folder.counts["10th"] == 2
    assert folder.with_levels(["10th", "K"]).bands is None


def test_a_stray_subfolder_among_grades_is_pointed_out(bench, tmp_path):
    folder = read_labelled_folder(bench, str(levelled_folder(tmp_path, "K", "Old ones", "9th")))
    assert folder.bands is None and "Old ones is not a grade" in folder_advice(folder)[-1]
    assert folder.with_levels(["K", "9th"]).bands == ((0, 0), (9, 9))


def test_each_file_that_is_left_out_says_why_and_a_rewrite_is_kept(bench, tmp_path):
    levelled_folder(tmp_path)
    (tmp_path / "Gold").mkdir()
    for name, text in {
        "Red/hen (2).md": texts.EARLY_STORY.replace(". ", ".  "),
        "Red/estuary.txt": texts.ARTICLE,
        "Red/volcano.txt": SIMPLER_VOLCANOES,
        "Red/castores.txt": texts.SPANISH,
        "Blue/broken.docx": "not a zip",
        "loose.txt": texts.BEAVERS,
    }.items():
        (tmp_path / name).write_text(text, "utf-8")
    folder = read_labelled_folder(bench, str(tmp_path))
    left_out = {Path(s.path).relative_to(tmp_path).as_posix(): s for s in folder.skipped}
    expected = {
        "Blue/broken.docx": "damaged",
        "Blue/estuary.txt": "under another level",
        "Red/estuary.txt": "under another level",
        "Red/hen (2).md": "duplicate of",
        "Red/castores.txt": "English",
        "Gold": "no texts",
        "loose.txt": "Move it",
    }
    assert left_out.keys() == expected.keys()
    assert all(words in left_out[name].reason for name, words in expected.items())
    assert [name for name in left_out if left_out[name].is_unread] == ["Blue/broken.docx"]
    stories = [text.story for text in folder.texts if text.path.endswith("volcano.txt")]
    assert stories[0] == stories[1] and len({text.story for text in folder.texts}) == 5


def test_texts_of_only_everyday_words_are_separate_stories():
    assert story_numbers(["It is up to you.", "We go in."]) == [0, 1]


def test_a_folder_past_the_limit_is_refused_before_it_is_read(bench, tmp_path, monkeypatch):
    monkeypatch.setattr(labelled_folder, "MOST_TEXTS", 5)
    monkeypatch.setattr(bench, "check_files", lambda paths, *_: (pytest.fail(p) for p in paths))
    with pytest.raises(FolderError, match="6 texts, and the limit is 5"):
        read_labelled_folder(bench, str(levelled_folder(tmp_path)))


def test_training_says_when_it_is_worse_and_can_be_cancelled(bench, tmp_path):
    folder = read_labelled_folder(bench, str(levelled_folder(tmp_path, "1", "5", "College")))
    tested = bench.labelling.train(folder).validation
    worse = replace(tested, levels=(9,) * 6)
    assert outcome(worse) == f"Matches your level on 0 of 6 texts, down from {tested.before.exact}"
    assert "worse than the standard" in warning(worse)

    def cancel(_):
        raise Cancelled

    with pytest.raises(Cancelled):
        bench.labelling.train(folder, cancel)
