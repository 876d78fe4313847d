import csv
import io
import json
from pathlib import Path

import openpyxl
import pytest

from readlevel_gui.errors import SaveError
from readlevel_gui.grading.levels import Scale
from readlevel_gui.grading.verdict import Status
from readlevel_gui.storage.saving import saving
from readlevel_gui.storage.settings import Settings
from readlevel_gui.workflows.reports.rows import Row
from readlevel_gui.workflows.reports.spreadsheets import write_csv, write_xlsx

SETTINGS_VERSION_1 = Path(__file__).parents[1] / "stored/settings-1.json"
ROWS = [
    Row(name, Status.OK, None, 3.456, 2, 5, 120, 1, -1.5)
    for name in ("=1+1.txt", "@é, “b”.txt", "bell\a.txt")
]


def test_settings_of_version_1_open_whole(tmp_path):
    Settings.load(SETTINGS_VERSION_1).save(tmp_path / "new.json")
    old, new = (json.loads(p.read_text()) for p in (SETTINGS_VERSION_1, tmp_path / "new.json"))
    assert new.items() >= old.items()


def test_an_impossible_setting_keeps_its_default_and_an_unknown_one_is_kept(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"reader": 99, "scale": "lunar", "zoom": 3, "recent": [1], "later": 7}')
    assert Settings.load(path) == Settings(zoom=3)
    Settings().save(path)
    assert json.loads(path.read_text())["later"] == 7


@pytest.mark.parametrize("content", [b"", b"[1]", b"\xff{", b"[" * 100_000], ids=len)
def test_damaged_settings_give_the_defaults(tmp_path, content):
    (tmp_path / "settings.json").write_bytes(content)
    assert Settings.load(tmp_path / "settings.json") == Settings()


def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path):
    (tmp_path / "text.txt").write_text("old")
    with pytest.raises(SaveError, match="No space"), saving(tmp_path / "text.txt") as file:
        file.write(b"half")
        raise OSError(28, "No space left on device")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_csv_keeps_names_as_text_and_numbers_as_numbers():
    write_csv(ROWS, Scale.US_GRADES, file := io.BytesIO())
    assert file.getvalue().startswith(b"\xef\xbb\xbfpath,")
    rows = list(csv.DictReader(io.StringIO(file.getvalue().decode("utf-8-sig"))))
    assert [row["path"] for row in rows] == ["'=1+1.txt", "'@é, “b”.txt", "bell\ufffd.txt"]
    assert [rows[0][key] for key in ("level", "grade", "flesch_kincaid")] == [
        "Grade 3",
        "3.46",
        "-1.5",
    ]


def test_xlsx_keeps_names_as_text_and_numbers_as_numbers():
    write_xlsx(ROWS, Scale.YEARS_IN_ENGLAND, file := io.BytesIO())
    name, level, grade = openpyxl.load_workbook(file).active[2][:3]
    assert (name.value, name.data_type) == ("=1+1.txt", "s")
    assert (level.value, grade.value) == ("Year 4", 3.46)


def test_a_file_that_another_program_holds_is_named_as_such(tmp_path, monkeypatch):
    def held(*_):
        raise PermissionError(13, "Access is denied")

    (path := tmp_path / "handout.docx").write_bytes(b"hers")
    monkeypatch.setattr(Path, "replace", held)
    with pytest.raises(SaveError, match="open in another program"), saving(path) as file:
        file.write(b"new")
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [(path.name, b"hers")]
