import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from readlevel_gui.grading import examples
from readlevel_gui.grading.arrays import Linear
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.profile import Example
from readlevel_gui.grading.shipped import Models
from readlevel_gui.reading.blocks import Block, FileText
from readlevel_gui.reading.source import Source
from readlevel_gui.storage import profiles as storing
from readlevel_gui.storage.profile_file import write_profile
from readlevel_gui.storage.profiles import ProfileError, ProfileStore, profiles_path
from readlevel_gui.text.text_key import text_key
from readlevel_gui.workflows.labelled_folder import read_labelled_folder
from readlevel_gui.workflows.workbench import Workbench
from tests import texts
from tests.levelled import label, levelled_folder, profile_of

ROOT = Path(__file__).parents[2]
KILLED_WHILE_SAVING = """
import os
from readlevel_gui.storage import profiles as store
from tests.levelled import profile_of
profile, texts = profile_of({"new": "Grade 9"})
store._load = lambda *_: os._exit(9)  # The last step before the commit.
large = dict.fromkeys(texts, "word " * 2_000_000)  # Too large to wait in SQLite's memory.
store.ProfileStore(store.profiles_path()).add_training(profile, large, "")
"""


@pytest.fixture
def store():
    store = ProfileStore(profiles_path())
    store.add_training(*profile_of({"a": "Grade 1", "b": "Grade 2"}), "")
    return store


def levels(store, name="Mine"):
    return {one.title[:-4]: one.level for one in store.load(name).used}


def correct(store, text, level):
    store.add_corrections("Mine", [label(text, level, True)], {text_key(text): text}, "")


def test_reading_makes_no_file(home):
    assert ProfileStore(profiles_path()).names() == [] and not profiles_path().exists()


def test_corrections_outlive_a_retraining_and_its_undoing(store):
    correct(store, "b", "Grade 5")
    store.add_training(*profile_of({"a": "Red", "c": "Blue"}, "MINE", ("Red", "Blue")), "")
    correct(store, "a", "Blue")
    assert levels(store) == {"a": "Blue", "c": "Blue"}
    store.undo_training("Mine")
    assert levels(store) == {"a": "Grade 1", "b": "Grade 5"}
    store.undo_training("Mine")
    assert levels(store) == {"b": "Grade 5"} and not store.can_undo("Mine")


def test_undoing_all_that_a_profile_has_removes_it(store):
    assert store.undo_training("Mine") is None and store.names() == []


def test_a_changed_label_keeps_its_text_and_a_deleted_one_leaves_no_trace(store):
    correct(store, "Zebedee's diary", "Grade 3")
    store.change_labels("Mine", [text_key("a")], "Grade 7")
    store.delete_labels("Mine", [text_key("Zebedee's diary")])
    assert levels(store) == {"a": "Grade 7", "b": "Grade 2"}
    assert store.stored_text("Mine", text_key("a")) == ("a", ())
    assert b"Zebedee" not in profiles_path().read_bytes()


def test_names_stay_text_and_never_clash(store):
    odd = "'); DROP TABLE labels; -- é"
    assert store.rename("Mine", odd).name == odd and levels(store, odd)["a"] == "Grade 1"
    assert (store.find(odd.upper()), store.free_name(odd)) == (odd, f"{odd} 2")
    store.add_training(*profile_of({"c": "K"}), "")
    for taken in (odd.upper(), "standard", " "):
        with pytest.raises(ProfileError):
            store.rename("Mine", taken)
    store.delete(odd)
    assert store.names() == ["Mine"] and store.texts(odd) == {}


def test_a_kill_during_a_save_leaves_the_old_profile_whole(store):
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_SAVING], cwd=ROOT).returncode == 9
    assert profiles_path().stat().st_size > 1_000_000  # It was caught half written.
    assert levels(store) == {"a": "Grade 1", "b": "Grade 2"}


@pytest.mark.parametrize(
    ("setting", "cause"), [("max_page_count = 20", "full"), ("query_only = ON", "readonly")]
)
def test_a_full_or_read_only_disk_is_reported_and_loses_nothing(store, monkeypatch, setting, cause):
    connect = sqlite3.connect

    def limited(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute(f"PRAGMA {setting}")
        return database

    monkeypatch.setattr(sqlite3, "connect", limited)
    with pytest.raises(ProfileError, match=f"could not be saved: .*{cause}"):
        store.add_training(*profile_of({"word " * 100_000: "Grade 9"}), "")
    assert levels(store) == {"a": "Grade 1", "b": "Grade 2"}


def test_two_windows_that_save_at_once_lose_no_label():
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda n: correct(ProfileStore(profiles_path()), str(n), "K"), range(24)))
    assert len(levels(ProfileStore(profiles_path()))) == 24


def test_a_label_past_the_limit_is_refused(store, monkeypatch):
    monkeypatch.setattr(storing, "MOST_LABELS", 2)
    with pytest.raises(ProfileError, match="up to 2 labels"):
        correct(store, "c", "K")
    assert len(levels(store)) == 2


@pytest.mark.parametrize("cause", ["newer ReadLevel", "is damaged"])
def test_a_newer_or_damaged_store_is_refused_and_left_as_it_is(store, cause):
    with closing(sqlite3.connect(profiles_path())) as database:
        database.execute("PRAGMA user_version = 3")
    if cause == "is damaged":
        profiles_path().write_bytes(b"damage" + profiles_path().read_bytes()[6:])
    before = profiles_path().read_bytes()
    for use in (store.names, lambda: correct(store, "c", "K")):
        with pytest.raises(ProfileError, match=cause):
            use()
    assert profiles_path().read_bytes() == before


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("is_file", [False, True])
def test_profiles_of_every_version_still_grade(models, version, is_file):
    shutil.copy(ROOT / f"tests/stored/profiles-{version}.sqlite", profiles_path())
    bench = Workbench(None, 1, models)
    given = ROOT / f"tests/stored/profile-{version}.readlevel" if is_file else "Colours"
    profile = bench.labelling.open(str(given))
    assert (profile.names, len(profile.used)) == (("Red", "Blue", "Green"), 7)
    easy, hard = (
        bench.check_text(text, Criteria(profile=profile)).estimate
        for text in (texts.POEM, texts.ESSAY[:900])
    )
    assert easy.grade < 1.5 <= hard.grade and not hard.is_labelled


class TestALabelFromBeforePassages:
    """It was measured on the whole page, as a reader gave it that has since been mended."""

    @pytest.fixture
    def bench(self, models):
        shutil.copy(ROOT / "tests/stored/profiles-1.sqlite", profiles_path())
        old = f"Name: ______\n\n{texts.BEAVERS}\n\nA kit weighs 34 of a kilogram."
        with closing(sqlite3.connect(profiles_path())) as database, database:
            database.execute(
                "INSERT INTO labels VALUES (NULL, 'Colours', 0, ?, 'Green', '', '', ?, '', ?)",
                (text_key(old), "[12, 2, {}]", old),
            )
        self.key, self.now = text_key(old), old.replace("34", "¾")
        return Workbench(None, 1, models)

    def verdict(self, bench, text):
        source = Source(FileText(text, blocks=(Block(0, len(text)),)))
        return bench.check_text(source, Criteria(profile=bench.labelling.open("Colours")))

    def test_it_is_measured_again_on_its_passage(self, bench, check):
        (old,) = (one for one in bench.labelling.open("Colours").labels if one.key == self.key)
        assert old.example.grade == pytest.approx(check(self.now).estimate.grade, abs=0.1)

    def test_its_file_is_known_by_the_stored_text_and_can_be_relabelled(self, bench):
        verdict = self.verdict(bench, self.now)
        assert verdict.estimate.is_labelled and verdict.estimate.grade_low == 2
        assert not self.verdict(bench, self.now[: len(self.now) // 2]).estimate.is_labelled
        profile = bench.labelling.relabel("Colours", [("", self.now, verdict)], "Red")
        assert len(profile.labels) == 8
        assert self.verdict(bench, self.now).estimate.grade_high == 0


def test_what_was_left_out_is_kept_for_measuring_again(models):
    bench, text = Workbench(None, 1, models), f"{texts.EARLY_STORY}\n\n{texts.ESSAY}"
    verdict = bench.check_text(
        Source.of(text).leaving_out(len(texts.EARLY_STORY), len(text)), Criteria()
    )
    (before,) = bench.labelling.relabel("Mine", [("", text, verdict)], "Grade 1").labels
    bench.labelling.store.set_examples("Mine", {before.key: Example(9, 1, {})}, "an older one")
    assert bench.labelling.open("Mine").labels == (before,)


class TestALaterRelease:
    """Its models grade every text two grades higher."""

    @pytest.fixture
    def trained(self, models, tmp_path):
        bench = Workbench(None, 1, models)
        folder = read_labelled_folder(bench, str(levelled_folder(tmp_path / "Mine")))
        training = bench.labelling.train(folder)
        bench.labelling.keep(training.profile, training.texts)
        write_profile(tmp_path / "mine.readlevel", training.profile)
        shutil.rmtree(tmp_path / "Mine")
        assert bench.labelling.bring_up_to_date("Mine") is None
        return training.profile, self.position(bench, training.profile)

    @pytest.fixture
    def later(self, trained, models, monkeypatch):
        newer, standard, line = Models(), models.standard, models.standard.grade_map.line
        vars(newer).update(vars(models))
        grade_map = replace(standard.grade_map, line=Linear(line.weights, line.offset + 2))
        newer.standard = replace(standard, grade_map=grade_map)
        monkeypatch.setattr("readlevel_gui.grading.manifest.__version__", "99.0")
        return Workbench(None, 1, newer)

    def position(self, bench, profile):
        return bench.check_text(texts.BEAVERS, Criteria(profile=profile)).estimate.grade

    def test_a_stored_profile_is_refitted_from_its_texts(self, trained, later, monkeypatch):
        monkeypatch.setitem(examples.FEATURE_VERSIONS, "syllables_per_word", 2)
        profile = later.labelling.open("Mine")
        assert all("syllables_per_word.2" in one.example.features for one in profile.labels)
        assert self.position(later, profile) == pytest.approx(trained[1], abs=0.12)
        assert later.labelling.bring_up_to_date("Mine") is None

    def test_one_without_texts_rests_on_difficulty_and_features(
        self, trained, later, tmp_path, monkeypatch
    ):
        monkeypatch.setitem(examples.FEATURE_VERSIONS, "commas", 2)
        profile = later.labelling.open(str(tmp_path / "mine.readlevel"))
        assert self.position(later, profile) == pytest.approx(trained[1], abs=0.12)
        assert self.position(later, trained[0]) > trained[1] + 0.12  # Had nothing been regraded.
