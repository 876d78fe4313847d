import csv
import io
import json
from pathlib import Path

import pytest

from readlevel_gui import api
from readlevel_gui.cli import main
from readlevel_gui.storage.profile_file import read_profile
from readlevel_gui.storage.profiles import ProfileStore, profiles_path
from readlevel_gui.workflows import check, workbench
from tests import texts
from tests.levelled import levelled_folder, profile_of


@pytest.fixture
def readlevel(capsys, monkeypatch, models, tmp_path):
    monkeypatch.setattr(workbench, "Models", lambda: models)
    monkeypatch.setattr(workbench, "default_workers", lambda: 1)
    monkeypatch.chdir(tmp_path)

    def run(line):
        try:
            status = main(line.split())
        except SystemExit as refusal:
            return refusal.code, capsys.readouterr().err
        output = capsys.readouterr().out
        return status, list(map(json.loads, output.splitlines())) if "json" in line else output

    return run


@pytest.fixture
def colours(readlevel):
    levelled_folder(Path("levels"))
    Path("new.txt").write_text(texts.ESSAY[:900], "utf-8")
    status, (report,) = readlevel("train levels --profile my.readlevel --format json")
    assert status == 0
    return report


def test_training_on_named_levels_reports_them_and_keeps_her_texts_out(colours):
    assert colours["levels"] == ["Red", "Blue", "Green"]
    assert (colours["texts"], colours["skipped"], colours["before"]) == (6, [], None)
    assert 0.5 <= colours["after"]["exact"] <= colours["after"]["within_one"] == 1
    assert read_profile(Path("my.readlevel"))[1] == {}


def test_named_levels_are_positions_in_every_format(readlevel, colours):
    _, (record,) = readlevel("check new.txt --profile my.readlevel --format json")
    assert (record["level"], round(record["grade"]), record["labelled"]) == ("Green", 2, False)
    assert 1 <= record["grade_low"] <= record["grade_high"] == 2
    assert [(one["level"], one["fired"]) for one in record["detectors"]][::2] == [
        ("Red", False),
        ("Green", True),
    ]
    assert api.check_file("new.txt", profile="my.readlevel") == record
    _, table = readlevel("check new.txt --profile my.readlevel --format csv")
    assert next(csv.DictReader(io.StringIO(table)))["level"] == "Green"
    _, text = readlevel("check new.txt --profile my.readlevel --target red")
    assert "new.txt: Green" in text and "your Red readers" in text


def test_a_target_that_is_no_level_of_hers_is_a_grade(readlevel, colours):
    (plain,), (hers,) = (
        readlevel(f"check new.txt --target 11 --format json {profile}")[1]
        for profile in ("", "--profile my.readlevel")
    )
    assert hers["sentences"] == plain["sentences"] and hers["difficulty"] == plain["difficulty"]


def test_a_profile_applies_after_the_cache(readlevel, colours, monkeypatch):
    monkeypatch.setattr(check, "measure", None)  # So each verdict must come from the cache.
    hers, standard, named = (
        readlevel(f"check levels/Blue --format json {profile}")[1]
        for profile in ("--profile my.readlevel", "", "--profile standard")
    )
    assert [(one["level"], one["labelled"]) for one in hers] == [("Blue", True)] * 2
    assert standard == named and all(one["level"].startswith("Grade") for one in standard)


@pytest.mark.parametrize(("levels", "found"), {"blue": 1, "1": 1, "Red-Blue": 1, "2": 0}.items())
def test_find_filters_on_her_levels(readlevel, colours, levels, found):
    _, matches = readlevel(
        f"find levels magma --profile my.readlevel --grade {levels} --format json"
    )
    assert [Path(one["path"]).name for one in matches] == ["volcano.txt"] * found


def test_grades_are_compared_with_the_standard_and_a_bad_file_stops_nothing(readlevel):
    levelled_folder(Path("levels"), "G3", "seventh grade", "College")
    Path("levels/G3/bad.pdf").write_text("no")
    status, (report,) = readlevel("train levels --profile p.readlevel --with-texts --format json")
    assert (status, report["texts"], len(report["skipped"])) == (1, 6, 1)
    assert report["before"]["within_one"] < report["after"]["within_one"]
    assert len(read_profile(Path("p.readlevel"))[1]) == 6
    hers, standard = (api.check_text(texts.BEAVERS, profile=p) for p in ("p.readlevel", None))
    assert hers["grade"] > standard["grade"] + 1
    assert hers["level"] == f"Grade {round(hers['grade'])}"


def test_a_stored_profile_is_retrained_and_used_by_name_in_her_order(readlevel):
    ProfileStore(profiles_path()).add_training(*profile_of({"a": "K"}), "")
    levelled_folder(Path("levels"))
    status, text = readlevel("train levels --profile mine --order blue Red Green")
    assert status == 0 and "of 6 texts" in text and "Red look easier" in text
    _, (record,) = readlevel("check levels/Red/hen.txt --profile Mine --format json")
    assert (record["level"], round(record["grade"])) == ("Red", 1)


def test_a_wrong_call_is_refused_with_its_cause_and_overwrites_nothing(readlevel, colours):
    before = Path("my.readlevel").read_bytes(), Path("new.txt").read_bytes()
    for line, cause in {
        "train levels/Red --profile my.readlevel": "two levels are needed",
        "train levels --profile my.readlevel --order Red": "each of these once",
        "train levels --profile standard": "cannot be changed",
        "train levels --profile new.txt": "is not a profile",
        "train levels --profile nowhere/p.readlevel": "folder that exists",
        "check new.txt --profile new.txt": "is not a ReadLevel profile",
        "check new.txt --profile lost.readlevel": "no file called",
        "check new.txt --profile Hers": "stored profiles: Standard",
        "check new.txt --profile my.readlevel --model petersen": "cannot be used with",
        "check new.txt --profile my.readlevel --target Pink": "Red, Blue, Green",
        "check new.txt --profile my.readlevel --output my.readlevel": "overwritten",
        "find levels lava --profile my.readlevel --grade 7": "position from 0",
    }.items():
        status, message = readlevel(line)
        assert status == 2 and cause in message, line
    assert (Path("my.readlevel").read_bytes(), Path("new.txt").read_bytes()) == before
    with pytest.raises(ValueError, match="no file called"):
        api.check_text("Hello.", profile="lost.readlevel")
