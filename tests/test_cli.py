import io
import json
import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from readlevel_gui import api
from readlevel_gui.cli import main
from readlevel_gui.errors import ModelError
from readlevel_gui.workflows import workbench
from tests import texts

KEYS = {
    *("path", "status", "message", "level", "grade", "grade_low", "grade_high", "difficulty"),
    *("detectors", "words", "syllables", "formulas", "sentences", "vocabulary"),
}


@pytest.fixture(autouse=True)
def loaded_models(monkeypatch, models):
    monkeypatch.setattr(workbench, "Models", lambda: models)
    monkeypatch.setattr(workbench, "default_workers", lambda: 1)


@pytest.fixture
def readlevel(capsys, monkeypatch):
    def run(*arguments, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        status = main([str(argument) for argument in arguments])
        return status, capsys.readouterr().out

    return run


def records(output):
    return [json.loads(line) for line in output.splitlines()]


def test_json_has_every_key_on_every_line_in_path_order(readlevel, library):
    (library / "empty.txt").touch()
    status, output = readlevel("check", library, "--format", "json")
    found = {Path(record["path"]).name: record for record in records(output)}
    assert status == 1
    assert list(found) == ["a.txt", "b.TXT", "empty.txt", "old.doc", "c.txt", "d.txt", "e.md"]
    assert all(record.keys() >= KEYS for record in found.values())
    assert [found[name]["status"] for name in found][:4] == ["ok", "ok", "declined", "error"]
    assert found["b.TXT"]["level"] in ("Grade 11", "Grade 12", "College")


def test_standard_input_has_offsets_in_code_points(readlevel):
    text = f"🙂 {texts.ARTICLE}"
    status, output = readlevel(
        "check", "-", "--format", "json", "--target", "K", typed=text.encode()
    )
    (record,) = records(output)
    assert (status, record["path"], record["message"]) == (0, "-", None)
    assert all(text[s["start"] : s["end"]] == s["text"] for s in record["sentences"])
    assert record == api.check_text(text, target=0)


def test_the_text_report_gives_the_fit_the_reasons_and_the_sentences(readlevel, library):
    status, output = readlevel("check", library / "b.TXT", "--target", "4th")
    assert status == 0
    assert "Too hard for your Grade 4 readers" in output
    assert "Long sentences: 19 words a sentence" in output
    assert "Scholars in distant cities" in output


def test_the_suffix_of_the_output_picks_the_format(readlevel, library, tmp_path):
    assert readlevel("check", library / "unit 2", "--output", tmp_path / "out.xlsx") == (0, "")
    assert openpyxl.load_workbook(tmp_path / "out.xlsx").active.max_row == 4


def test_no_cache_keeps_nothing(readlevel, library, home):
    readlevel("check", library / "a.txt", "--no-cache")
    readlevel("find", library / "unit 2", "lava", "--no-cache")
    assert list(home.iterdir()) == []


def test_find_ranks_and_filters(readlevel, library):
    def find(*options):
        _, output = readlevel("find", library, "--format", "json", *options)
        return records(output)

    found = find("animals that build dams")
    assert Path(found[0]["path"]).name == "c.txt"
    assert found[0].keys() >= KEYS | {"relevance"}
    assert found == sorted(found, key=lambda record: -record["relevance"])
    assert [Path(r["path"]).name for r in find("volcanoes", "--grade", "4-8")][:1] == ["d.txt"]
    assert find("volcanoes", "--grade", "K-1") == []


@pytest.mark.parametrize(
    "arguments",
    [
        "check",
        "check a.txt --target 14",
        "check a.txt --model oracle",
        "check a.txt --jobs 0",
        "check a.txt --format xlsx",
        "check a.txt --output a.txt",
        "find missing lava",
        "find . lava --grade 2-x",
        "build-models --corpora . --treebanks . --only wheels",
    ],
)
def test_a_wrong_call_exits_with_2(readlevel, library, monkeypatch, arguments):
    monkeypatch.chdir(library)
    with pytest.raises(SystemExit, match="2"):
        readlevel(*arguments.split())
    assert (library / "a.txt").read_text("utf-8") == texts.EARLY_STORY


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a screen")
def test_with_no_screen_it_points_to_check(monkeypatch, capsys):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    assert main([]) == 1
    assert "readlevel check" in capsys.readouterr().err


def test_check_uses_neither_qt_nor_the_network_and_is_quiet(library):
    script = """if True:
        import sys
        from readlevel_gui.cli import main
        used = []
        sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo")
                         and used.append(event))
        main(["check", sys.argv[1]])
        sys.exit(used or "PySide6" in sys.modules)
    """
    command = [sys.executable, "-c", script, library / "b.TXT"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    assert "hard sentence" in done.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full")
def test_a_full_disk_under_the_output_gets_a_plain_message():
    with open("/dev/full", "wb") as full:
        command = [sys.executable, "-m", "readlevel_gui", "check", "-"]
        done = subprocess.run(command, input=b"", stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (1, b"readlevel: No space left on device.\n")


def test_a_missing_corpus_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["measure-models", "--corpora", ".", "--treebanks", "."]) == 1
    assert "clear.jsonl.gz: No such file" in capsys.readouterr().err


def test_progress_is_cleared_before_an_error(readlevel, library, monkeypatch):
    def fail(_versions, _models, progress):
        progress(0.5)
        raise ModelError("It broke.")

    monkeypatch.setattr("readlevel_gui.cli.handout.gather", fail)
    monkeypatch.setattr(sys, "stderr", terminal := io.StringIO())
    terminal.isatty = lambda: True
    assert readlevel("handout", library / "a.txt", "--output", library / "a.html") == (1, "")
    assert "50%" in terminal.getvalue()
    assert terminal.getvalue().endswith(" \rreadlevel: It broke.\n")


def test_a_wildcard_that_the_shell_left_alone_is_expanded(readlevel, tmp_path):
    for name in ("b [1].txt", "a.txt", "~$a.txt", "c.md"):
        (tmp_path / name).write_text(texts.BEAVERS, "utf-8")
    status, output = readlevel("check", tmp_path / "*.txt", "--format", "json")
    assert (status, [Path(r["path"]).name for r in records(output)]) == (0, ["a.txt", "b [1].txt"])
    assert readlevel("check", tmp_path / "*.pdf")[0] == 1


def test_redirected_output_keeps_every_letter(tmp_path, monkeypatch):
    (tmp_path / "Łódź.txt").write_text(texts.BEAVERS, "utf-8")
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(piped := io.BytesIO(), "cp1252"))
    assert main(["check", str(tmp_path / "Łódź.txt")]) == 0
    assert "Łódź" in piped.getvalue().decode()


def test_whole_leaves_nothing_out_and_is_cached_apart(readlevel, tmp_path):
    (path := tmp_path / "sheet.txt").write_text(texts.WORKSHEET, "utf-8")
    passage, whole, again = (
        records(readlevel("check", path, "--format", "json", *flags)[1])[0]
        for flags in ([], ["--whole"], [])
    )
    assert passage == again and passage["left_out"]
    assert not whole["left_out"] and whole["words"] > passage["words"]
    assert "Left out: " in readlevel("check", path)[1]
