from pathlib import Path

import numpy as np
import pytest

from readlevel_gui.grading.examples import example_rows, examples_of, regraded
from readlevel_gui.grading.levels import Scale, nearest_grade
from readlevel_gui.grading.profile import Label, Profile
from readlevel_gui.storage.profile_file import read_profile
from readlevel_gui.text.text_key import text_key
from readlevel_gui.training.correction import Correction, _members, _ridge
from readlevel_gui.training.fitted_profile import FittedProfile
from readlevel_gui.training.validation import cross_validate
from readlevel_gui.workflows.reports.wording import fit_for_reader, likely_range
from tests import texts
from tests.levelled import EASY, HARD, MIDDLING

SEEDS = range(8)


class School:
    """Simulated texts, with the features of the passages that the shipped scale rests on."""

    def __init__(self, models):
        self.models, scale = models, models.standard.scale
        names, machine = scale.by_features.names, scale.by_features.machine
        rows = machine.support[:300] * machine.scale + machine.mean
        plain = [dict(zip(names, row, strict=True)) for row in rows]
        rated = zip(plain, scale.by_features(plain), strict=True)
        features = [one | {"encoder": rating, "name_rarity": 0} for one, rating in rated]
        examples = examples_of(features, scale, models.standard.grade_map)
        self.examples = [example for example in examples if 2 < example.grade < 11]
        self.rows = example_rows(self.examples, scale)
        self.grades = self.rows[:, 0]

    def pick(self, count, seed):
        return np.random.default_rng(seed).choice(len(self.grades), count, replace=False)

    def profile(self, chosen, grades, names=(), stories=None):
        name = names.__getitem__ if names else lambda g: Scale.US_GRADES.label(nearest_grade(g))
        stories = range(len(chosen)) if stories is None else stories
        rows = enumerate(zip(chosen, grades, stories, strict=True))
        labels = (Label(str(n), name(g), self.examples[at], str(s)) for n, (at, g, s) in rows)
        return Profile("", names, tuple(labels))

    def learn(self, *labelling):
        return FittedProfile(self.profile(*labelling), self.models).positions(self.rows)


@pytest.fixture(scope="module")
def school(models):
    return School(models)


@pytest.fixture(scope="module")
def correct(models, check):
    def profile(levels, names=()):
        features = [dict(check(text).estimate.features) for text in levels]
        examples = examples_of(features, models.standard.scale, models.standard.grade_map)
        rows = zip(levels.items(), examples, strict=True)
        return Profile("", names, tuple(Label(text_key(t), lv, e, t) for (t, lv), e in rows))

    return profile


@pytest.mark.parametrize("seed", SEEDS)
def test_ten_corrections_remove_three_quarters_of_a_schools_gap(school, seed):
    chosen, hers = school.pick(10, seed), school.grades + 1.5
    assert np.abs(school.learn(chosen, hers[chosen]) - hers).mean() < 1.5 / 4


def test_two_wrong_labels_in_ten_add_under_a_fifth_of_a_grade(school):
    errors = []
    for seed in SEEDS:
        chosen = school.pick(10, seed)
        hers = school.grades[chosen] + np.array([3, 6, *[0] * 8])
        errors.append(np.abs(school.learn(chosen, hers) - school.grades).mean())
    assert np.mean(errors) < 0.2


@pytest.mark.parametrize("slip", [2, 8])
def test_one_label_moves_similar_texts_most_and_the_rest_hardly(school, slip):
    easiest = school.grades.argmin()
    moves = school.learn([easiest], [school.grades[easiest] + slip]) - school.grades
    by_distance = np.linalg.norm(school.rows - school.rows[easiest], axis=1).argsort()
    assert moves[by_distance[1:6]].mean() > 1.5 * moves[by_distance[-50:]].mean() > 0
    assert np.delete(moves, easiest).mean() < 0.15


def test_with_many_labels_it_follows_a_teacher_who_heeds_something_else(school):
    hers = (
        school.grades
        + 1.2 * school.rows[:, 2 + school.models.standard.scale.by_features.names.index("nouns")]
    )
    few, many = (
        np.delete(np.abs(school.learn(chosen, hers[chosen]) - hers), chosen).mean()
        for chosen in (school.pick(5, 0), school.pick(150, 0))
    )
    assert many < few / 2


def test_several_labels_that_agree_are_believed_though_they_stand_apart(school):
    easiest, hardest = np.split(school.grades.argsort()[np.r_[:10, -5:0]], [10])
    hers = np.r_[school.grades[easiest], school.grades[hardest] - 4]
    unseen = school.grades.argsort()[-15:-5]
    moves = school.learn(np.r_[easiest, hardest], hers) - school.grades
    assert moves[unseen].mean() < -3


def test_leaving_out_a_group_by_formula_equals_refitting_without_it():
    random = np.random.default_rng(0)
    basis, targets, trust = random.normal(size=(9, 4)), random.normal(size=9), random.random(9)
    groups, freedom = np.array(list("abacbaaea")), np.array([2, 1, 0.5, 0.1])
    errors = _ridge(basis, targets, trust, freedom, _members(groups))[1]
    for group in set(groups):
        seen = groups != group
        weights = _ridge(basis[seen], targets[seen], trust[seen], freedom, [])[0]
        assert errors[~seen] == pytest.approx((targets - basis @ weights)[~seen])


def test_cross_validation_keeps_a_storys_versions_together(school, models):
    chosen = np.repeat(sorted(school.pick(15, 0), key=school.grades.__getitem__), 6)
    levels = np.repeat(np.resize([0, 1, 2, 2, 1, 0], 15), 6)  # They do not follow the grade.
    together, apart = (
        cross_validate(school.profile(chosen, levels, ("x", "y", "z"), stories), models.standard)
        for stories in (chosen, None)
    )
    assert together.after.exact < 0.5 * len(chosen) < 0.8 * len(chosen) < apart.after.exact


def test_validation_counts_agree_and_eagerness_trades_misses_for_false_alarms(school, models):
    chosen = school.pick(30, 0)
    tested = cross_validate(school.profile(chosen, school.grades[chosen] + 2), models.standard)
    counts, names = tested.confusion()
    assert (counts.sum(), counts.trace(), len(names)) == (30, tested.after.exact, len(counts))
    assert tested.before.exact == 0 and tested.after.exact > 20 and not tested.is_worse
    wary, eager = (np.mean(list(tested.error_rates(at).values()), axis=0) for at in (-4, 2))
    assert wary[0] < eager[0] and wary[1] > eager[1]


@pytest.mark.parametrize("levels", [[0], [2, 2], [0, 2], [2, 1, 0], [0, 0, 1, 1]])
def test_any_few_labels_give_positions_on_the_scale(school, levels):
    chosen = school.grades.argsort()[np.linspace(0, len(school.grades) - 1, len(levels), dtype=int)]
    positions = school.learn(chosen, levels, ("x", "y", "z"))
    assert positions.min() >= 0 and positions.max() <= 2
    assert np.round(positions[chosen]).tolist() == levels


def test_a_labelled_text_shows_her_level_and_an_edit_of_it_follows(check, correct):
    profile = correct({texts.BEAVERS: "Grade 9"})
    hers = check(texts.BEAVERS.replace(". ", ".  ") + "\n", profile=profile).estimate
    assert (nearest_grade(hers.grade), hers.grade_low, hers.grade_high) == (9, 9, 9)
    assert hers.is_labelled and hers.detectors[9].fired
    edited = check(texts.BEAVERS.replace("small", "little"), profile=profile).estimate
    assert not edited.is_labelled and edited.grade > 7.5
    other, standard = (check(texts.ESSAY, profile=p).estimate.grade for p in (profile, None))
    assert abs(other - standard) < 0.2


def test_highlights_follow_a_school_that_grades_higher(check, correct):
    chosen = (texts.BEAVERS, texts.VOLCANOES, texts.STORY, texts.EARLY_STORY)
    profile = correct({t: f"Grade {nearest_grade(check(t).estimate.grade + 4)}" for t in chosen})
    standard, hers = (check(texts.ARTICLE, reader=6, profile=p) for p in (None, profile))
    assert hers.hard_count > standard.hard_count
    assert all(sentence.hard == (sentence.difficulty >= 8) for sentence in hers.sentences)


def test_a_text_far_outside_named_levels_says_so(check, correct):
    profile = correct({texts.EARLY_STORY: "Red", texts.BEAVERS: "Blue"}, ("Red", "Blue"))
    verdict = check(texts.ESSAY, profile=profile)
    assert (verdict.estimate.grade_high, verdict.reasons[0].headline) == (1, "Above your levels")
    assert check(texts.BEAVERS, profile=profile).reasons[0].headline != "Above your levels"


@pytest.mark.parametrize("reader", [0, 1])
def test_a_text_far_above_her_top_level_is_never_said_to_fit(check, correct, reader):
    profile = correct({texts.EARLY_STORY: "Red", texts.BEAVERS: "Blue"}, ("Red", "Blue"))
    estimate = check(texts.ESSAY, profile=profile).estimate
    assert likely_range(estimate, profile.scale()) == "far above your levels"
    assert fit_for_reader(estimate, reader, profile.scale()).startswith("Too hard")


def lowering_middle_grades(school, seed):
    middle = np.flatnonzero(np.abs(school.grades - 7) < 1.5)
    chosen = np.random.default_rng(seed).choice(middle, 8, replace=False)
    return school.profile(chosen, school.grades[chosen] - 2.5), np.setdiff1d(middle, chosen)


@pytest.mark.parametrize("seed", SEEDS)
def test_corrections_count_in_full_nearby_and_fade_far_away(school, models, seed):
    profile, alike = lowering_middle_grades(school, seed)
    falls = school.grades - FittedProfile(profile, models).positions(school.rows)
    assert falls[alike].mean() >= 1.7
    assert 0 <= falls[school.grades < 3.5].mean() <= 1.1


@pytest.mark.parametrize("gap", [-5, -2.5, 2.5, 5])
def test_fading_keeps_the_order_of_texts(school, gap):
    rows = np.column_stack([school.grades, school.rows])[np.abs(school.grades - 6.5) < 1]
    correction = Correction().fit(rows, rows[:, 0] + gap, range(len(rows)))
    rising = np.tile(rows[0], (131, 1))
    rising[:, :2] = np.linspace(0, 13, 131)[:, None]
    grades = correction.predict(rising)
    assert (np.diff(grades) > 0).all()
    assert grades[[0, -1]] == pytest.approx([0, 13], abs=2)


def test_far_from_her_labels_the_range_is_wider(school, check):
    profile = lowering_middle_grades(school, 0)[0]
    near, far = (check(t, profile=profile).estimate for t in (texts.ARTICLE, texts.BEAVERS))
    assert far.grade > 1
    assert far.grade_high - far.grade > near.grade_high - near.grade + 0.5


def test_a_label_stored_before_word_demand_is_graded_much_as_its_text_is(models, check):
    stored = read_profile(Path(__file__).parents[1] / "stored/profile-1.readlevel")[0]
    old = {label.key: label.example for label in stored.labels}
    errors = []
    for text in (*EASY.values(), *MIDDLING.values(), *HARD.values()):
        example = old[text_key(text)]
        assert "word_demand.1" not in example.features
        now = regraded(example, models.standard.grade_map, models.standard.scale)
        errors.append(now.grade - check(text).estimate.grade)
    assert np.abs(errors).mean() < 0.75 and abs(np.mean(errors)) < 0.5
