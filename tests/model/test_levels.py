import pytest

from readlevel_gui.model.levels import GRADES, Scale, nearest_grade, parse_grade


@pytest.mark.parametrize(
    ("typed", "grade"), {"K": 0, "4": 4, "3rd": 3, " Grade 12 ": 12, "college": 13}.items()
)
def test_typed_grades(typed, grade):
    assert parse_grade(typed) == grade


@pytest.mark.parametrize("typed", ["", "14", "-1", "4.5", "four"])
def test_what_is_not_a_grade_is_refused(typed):
    with pytest.raises(ValueError, match="is not a grade"):
        parse_grade(typed)


def test_halves_round_up_and_the_ends_hold():
    assert [nearest_grade(grade) for grade in (-3, 2.49, 2.5, 3.5, 20)] == [0, 2, 3, 4, 13]


def test_each_scale_names_a_grade_and_a_range():
    assert [(scale.label(4), scale.span(3, 5)) for scale in Scale] == [
        ("Grade 4", "3 to 5"),
        ("Year 5", "4 to 6"),
        ("Age 9–10", "8 to 11"),
        ("CEFR A2", "A2 to B1"),
    ]


@pytest.mark.parametrize("scale", Scale)
def test_no_two_choices_look_alike(scale):
    assert len({scale.choice(grade) for grade in GRADES}) == len(GRADES)
