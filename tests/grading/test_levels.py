from string import ascii_uppercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.grading.level_names import easiest_first, grade_band
from readlevel_gui.grading.levels import GRADES, NamedScale, Scale, nearest_grade, parse_grade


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


@pytest.mark.parametrize(
    ("band", "names"),
    {
        (3, 3): (
            "Grade 3",
            "3rd",
            "G3",
            "third grade",
            "grade_03",
            "Gr. 3",
            "3rd Grade Texts",
            "3",
        ),
        (0, 0): ("K", "Kindergarten", "KG", "Grade K"),
        (2, 3): ("2-3", "Grades 2–3", "2nd & 3rd", "G2 to G3", "second and third grade"),
        (0, 1): ("K-1",),
        (13, 13): ("College",),
        None: ("Year 4", "Level 3", "Level M", "B1", "Red", "14", "3-2", "2.5", "1 Red", "G", "²"),
    }.items(),
)
def test_grades_are_known_as_people_type_them(band, names):
    assert {name: grade_band(name) for name in names} == dict.fromkeys(names, band)


@pytest.mark.parametrize(
    "names",
    [
        "Pre-K|K|1st|Grade 2|10th",
        "Reception|Year 2|Year 10",
        "aa|Level B|Level K|Level M|Level Z1",
        "J|K|L",
        "Pre-A1|A1|A2|B1|B1+|C1",
        "Book IV|Book V|Book IX",
        "400L|1000L",
        "Beginner|Pre-intermediate|Intermediate|Upper intermediate|Advanced",
        "easy|medium|hard",
        "Below level|On level|Above level",
    ],
)
def test_names_that_have_an_order_keep_it_whatever_their_texts(names):
    in_order = names.split("|")
    backwards = {name: -place for place, name in enumerate(in_order)}
    assert easiest_first(backwards) == (in_order, True)


def test_other_names_take_their_place_from_their_texts():
    assert easiest_first({"Blue": 5, "Red": 2, "Green": 9}) == (["Red", "Blue", "Green"], False)
    mixed = {"Year 5": 3, "Year 4": 4, "Challenge": 9}
    assert easiest_first(mixed) == (["Year 4", "Year 5", "Challenge"], False)


@given(st.dictionaries(st.text(min_size=1, max_size=12), st.floats(0, 13), min_size=1, max_size=6))
def test_any_names_are_each_placed_once(difficulties):
    assert sorted(easiest_first(difficulties)[0]) == sorted(difficulties)


def test_named_levels_go_past_college():
    scale = NamedScale(tuple(f"Level {c}" for c in ascii_uppercase), tuple(range(26)))
    assert [scale.label(scale.nearest(at)) for at in (-2, 19.5, 40)] == [
        "Level A",
        "Level U",
        "Level Z",
    ]
    assert (scale.tick(12), scale.span(1, 2)) == ("M", "Level B to Level C")
