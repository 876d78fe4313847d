import csv
import io

import pytest

from readlevel_gui.grading.levels import Scale, nearest_grade
from readlevel_gui.vocabulary.learner_levels import learner_step, level_at_step
from readlevel_gui.workflows.reports.records import as_record
from readlevel_gui.workflows.reports.rows import as_row
from readlevel_gui.workflows.reports.spreadsheets import write_csv
from readlevel_gui.workflows.reports.terminal import summary_line
from tests import texts

# Alike for a native child, but only the first has the words of a course book.
TOWN = """\
My sister works at a hotel near the airport. She starts at seven, so she usually takes the early
bus. At the weekend we often go shopping or visit a museum. Last Saturday we had dinner at an
Italian restaurant with her friends from university. It was expensive, but the food was delicious.
"""
FARM = """\
My sister scrubs the pails in a shed near the barn. She creeps out at dawn, so she often spots a
sleepy toad. At dusk we rake the hay or chase a stray calf. Last week we lugged a sack of oats to
the trough for the plump hens from the coop. It was muddy, but the chicks were fluffy.
"""


def words_for(check, text, **criteria):
    return {term.word for term in check(text, **criteria).vocabulary.to_teach}


@pytest.mark.parametrize(
    ("word", "level"),
    {"dog": "A1", "colour": "A1", "abandon": "B1", "cloak": "C1", "tephra": "C2"}.items(),
)
def test_a_words_level_comes_from_the_lists_or_else_from_its_grade(word, level):
    assert level_at_step(nearest_grade(learner_step(word))) == level


def test_levels_run_from_beginners_texts_to_scholars(check):
    levels = [check(text).cefr for text in (texts.EARLY_STORY, TOWN, texts.ARTICLE, texts.ESSAY)]
    assert levels[0] in ("Pre-A1", "A1")
    assert levels[1:] == ["A2", "B1", "C2"]
    assert check("The cat sat.").cefr is None


def test_the_level_is_no_relabelled_grade(check):
    town, farm = (check(text, learners=True) for text in (TOWN, FARM))
    assert town.cefr == "A2" and farm.cefr in ("B1", "B2")
    assert abs(farm.native.estimate.grade - town.native.estimate.grade) < 1.5


def test_every_report_shows_that_level_and_scripts_keep_their_grades(check):
    native, learners = check(FARM, reader=3), check(FARM, reader=3, learners=True)
    assert f"CEFR {native.cefr} (likely" in summary_line("a", learners, Scale.CEFR)
    ours, theirs = as_record("a", native), as_record("a", learners)
    assert [key for key in ours if ours[key] != theirs[key]] == ["vocabulary"]
    write_csv([as_row("a", learners)], Scale.CEFR, file := io.BytesIO())
    (row,) = csv.DictReader(io.StringIO(file.getvalue().decode("utf-8-sig")))
    assert (row["level"], row["cefr"]) == (f"CEFR {native.cefr}", native.cefr)
    assert float(row["grade"]) == round(native.estimate.grade, 2)


def test_the_words_to_teach_follow_learners_levels(check):
    childish = {"pail", "barn", "toad"}
    assert childish <= words_for(check, FARM, reader=4, learners=True)
    assert not childish & words_for(check, FARM, reader=4)
    assert "university" in words_for(check, TOWN, reader=1)
    assert "university" not in words_for(check, TOWN, reader=3, learners=True)
