import io
import json

import pytest

from readlevel_gui.cli import main
from readlevel_gui.storage.wordbook import Wordbook
from readlevel_gui.vocabulary.phonics.spellings import Phonics, taught_in

STORY = "Name: ________\n\nThe cat said, “Stop!” The cat hid a cake in the ship."


@pytest.fixture
def story(tmp_path):
    (tmp_path / "texts").mkdir()
    (tmp_path / "texts" / "cat.txt").write_text(STORY, encoding="utf-8")
    return tmp_path / "texts" / "cat.txt"


def run(capsys, *arguments):
    status = main(["phonics", *map(str, arguments), "--format", "json"])
    return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_each_word_has_its_count_and_what_it_needs(story, capsys):
    status, (record,) = run(capsys, story, "--taught", "short-vowels", "--sight", "The, a")
    assert (status, record["path"], record["decodable"]) == (0, str(story), pytest.approx(8 / 12))
    assert {w["word"]: (w["count"], w["decodable"], w["needs"]) for w in record["words"]} == {
        "the": (3, True, []),
        "cat": (2, True, []),
        "said": (1, False, ["ai"]),
        "stop": (1, False, ["st"]),
        "hid": (1, True, []),
        "a": (1, True, []),
        "cake": (1, False, ["a_e"]),
        "in": (1, True, []),
        "ship": (1, False, ["sh"]),
    }
    assert [word["word"] for word in record["words"] if word["irregular"]] == ["said"]


def test_a_file_that_cannot_be_read_stops_no_other(story, capsys, monkeypatch):
    story.with_name("broken.docx").write_text("not a document")
    story.with_name("empty.txt").touch()
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"A fish")))
    status, records = run(capsys, story.parent, "-", "--taught", "short-vowels, sh")
    assert status == 1
    assert [record["status"] for record in records] == ["error", "ok", "declined", "ok"]
    assert [record["decodable"] for record in records[2:]] == [None, 0.5]


def test_a_group_brings_what_it_was_taught(home, story, capsys):
    Wordbook().set_phonics("Wrens", Phonics(taught_in(["short-vowels"]), frozenset({"the", "a"})))
    assert main(["phonics", str(story), "--group", "wrens", "--taught", "silent-e,blends"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{story}: 83% of 12 words decodable",
        "  Teaching sh as in ship would unlock 1 word: ship.",
        "  Not taught yet:",
        "    ship: sh as in ship",
        "  Irregular:",
        "    said: irregular ai",
    ]


@pytest.mark.parametrize("flags", [[], ["--taught", "vowles"], ["--group", "Owls"]])
def test_a_wrong_call_says_what_there_is(home, story, capsys, flags):
    with pytest.raises(SystemExit, match="2"):
        main(["phonics", str(story), *flags])
    assert ("Your groups" if "--group" in flags else "silent-letters") in capsys.readouterr().err
