import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from readlevel_gui.errors import ReadLevelError, SaveError
from readlevel_gui.storage.wordbook import Contents, Group, Wordbook
from readlevel_gui.vocabulary.phonics.spellings import Phonics, spellings

FIRST_FORMAT = Path(__file__).parents[1] / "stored" / "words-1.sqlite"
STORED = Contents(
    groups={
        "": Group(None, frozenset({"lava"})),
        "Colibríes": Group(2, frozenset({"estuary", "give up"})),
    },
    added=frozenset({"tide"}),
    definitions={"magma": "hot rock under the ground"},
    preferences={"group": "Colibríes", "paper": "a4"},
)


@pytest.fixture
def book(home):
    shutil.copy(FIRST_FORMAT, home / "words.sqlite")
    return Wordbook()


def test_the_first_format_opens(book):
    assert book.read() == STORED


def test_the_first_format_is_migrated_by_a_change_and_not_by_reading(book):
    book.read()
    assert book.path.read_bytes() == FIRST_FORMAT.read_bytes()
    phonics = Phonics(frozenset({"sh (ship)"}), frozenset({"the"}), "Week 1: sh")
    book.set_phonics("Colibríes", phonics)
    groups = {**STORED.groups, "Colibríes": replace(STORED.groups["Colibríes"], phonics=phonics)}
    assert book.read() == replace(STORED, groups=groups)
    book.rename_group("Colibríes", "Wrens")
    assert book.read().groups["Wrens"].phonics == phonics
    book.delete_group("Wrens")
    book.set_group("Wrens", None)
    assert book.read().groups["Wrens"] == Group()


def test_the_second_format_opens_and_all_its_spellings_are_still_known(book):
    shutil.copy(FIRST_FORMAT.with_name("words-2.sqlite"), book.path)
    contents = book.read()
    phonics = contents.groups["Colibríes"].phonics
    assert len(phonics.spellings) == 133
    assert phonics.spellings <= spellings().keys()
    assert phonics.sight_words == {"the", "said"}
    assert phonics.programme == "Week 1: s a t p\nTricky words: the"
    assert replace(contents, groups=STORED.groups) == STORED


def test_reading_makes_no_file(home):
    assert Wordbook().read() == Contents()
    assert not list(home.iterdir())


def test_taught_words_follow_their_group(book):
    name = "Robins'; DROP TABLE taught; --"
    book.rename_group("Colibríes", name)
    book.set_group(name, 5)
    assert book.read().groups[name] == Group(5, frozenset({"estuary", "give up"}))
    book.delete_group(name)
    book.set_group(name, None)
    assert book.read().groups == {"": STORED.groups[""], name: Group()}


def test_two_windows_keep_each_others_changes(book):
    other = Wordbook()
    book.change_taught("", ["ash"], ())
    other.change_taught("", ["crust"], ["lava"])
    book.delete_group("Colibríes")
    other.change_taught("Colibríes", ["tide"], ())
    groups = book.read().groups
    assert (groups[""].taught, groups["Colibríes"].taught) == ({"ash", "crust"}, {"tide"})


def test_a_newer_format_is_refused_and_left_alone(book):
    with closing(sqlite3.connect(book.path)) as database:
        database.execute("PRAGMA user_version = 3")
    before = book.path.read_bytes()
    for attempt in (book.read, lambda: book.define("ash", "dust")):
        with pytest.raises(ReadLevelError, match="newer ReadLevel"):
            attempt()
    assert book.path.read_bytes() == before


def test_a_damaged_file_is_named_and_left_alone(book):
    damaged = b"torn" * 30 + book.path.read_bytes()[120:]
    book.path.write_bytes(damaged)
    for attempt in (book.read, lambda: book.define("ash", "dust")):
        with pytest.raises(ReadLevelError, match=r"words\.sqlite is damaged"):
            attempt()
    assert book.path.read_bytes() == damaged


def test_a_folder_that_cannot_be_written_says_so(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(SaveError, match="not saved"):
        Wordbook(tmp_path / "taken" / "words.sqlite").define("ash", "dust")


@pytest.mark.parametrize(
    ("disaster", "last_word", "said"),
    [
        ("", "os._exit(9)", ""),
        ("resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))", "'end'", "not saved"),
    ],
    ids=["a kill", "a full disk"],
)
def test_a_save_that_is_cut_short_loses_nothing(book, disaster, last_word, said):
    pytest.importorskip("resource")
    script = f"""
import os, resource
from readlevel_gui.storage.wordbook import Wordbook
{disaster}
words = (f"{{n:0200}}" if n < 20_000 else {last_word} for n in range(20_001))
Wordbook().change_taught("", words, ["lava"])
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.returncode and said in run.stderr
    assert book.read() == STORED
