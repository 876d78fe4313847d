import io
import json
import pickle
import re
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.errors import SaveError
from readlevel_gui.storage import profile_file
from readlevel_gui.storage.profile_file import read_profile, write_profile
from readlevel_gui.storage.profiles import ProfileError
from tests.levelled import profile_of

PROFILE, TEXTS = profile_of({"Zebedee’s quokka": "Red", "Yolanda": "Blü"}, names=("Red", "Blü"))


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    path = tmp_path_factory.mktemp("shared") / "whole.readlevel"
    write_profile(path, replace(PROFILE, eagerness=0.5), TEXTS)
    return path


def members(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def altered(whole, changed):
    path = whole.with_name("altered.readlevel")
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (members(whole) | changed).items():
            archive.writestr(name, content)
    return path


def with_manifest(whole, **changes):
    manifest = json.loads(members(whole)["profile.json"]) | changes
    return altered(whole, {"profile.json": json.dumps(manifest)})


def as_npy(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


def test_a_profile_comes_back_whole(whole):
    profile, texts = read_profile(whole)
    assert (profile.name, profile.names, profile.eagerness) == ("Mine", PROFILE.names, 0.5)
    assert [one._replace(story="") for one in profile.labels] == [
        one._replace(story="") for one in PROFILE.labels
    ]
    assert texts == TEXTS


def test_without_her_texts_it_holds_none_of_their_words_or_file_names(whole, tmp_path):
    write_profile(path := tmp_path / "bare.readlevel", PROFILE)
    assert members(path).keys() == {"profile.json", "examples.npy"}
    words = re.compile(b"Zebedee|quokka|Yolanda")
    assert [bool(words.search(b"".join(members(p).values()))) for p in (path, whole)] == [0, 1]


def test_a_failed_export_leaves_the_old_file(whole, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    before = whole.read_bytes()
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(SaveError, match="No space"):
        write_profile(whole, PROFILE)
    assert whole.read_bytes() == before


def test_a_newer_file_is_refused(whole):
    with pytest.raises(ProfileError, match="newer ReadLevel"):
        read_profile(with_manifest(whole, format_version=3, labels="of another kind"))


def test_a_file_that_is_or_unpacks_too_large_is_refused(whole, monkeypatch):
    bomb = altered(whole, {"texts/0.txt": bytes(2_000_000)})
    for path, limit in ((bomb, 1_000_000), (whole, 100)):
        monkeypatch.setattr(profile_file, "MOST_BYTES", limit)
        with pytest.raises(ProfileError, match="over the limit"):
            read_profile(path)


@pytest.mark.parametrize(
    "content",
    [
        pickle.dumps([1]),
        as_npy(np.array([{}], object)),
        as_npy(np.zeros((5, 3))),
        as_npy(np.full((2, 3), np.inf)),
        as_npy(np.full((2, 3), np.nan)),
        as_npy(np.zeros((2, 3))).replace(b"(2, 3), }" + b" " * 12, b"(2, 3000000000000), }"),
    ],
    ids=["pickle", "objects", "shape", "infinite", "missing", "vast"],
)
def test_an_impossible_array_is_refused(whole, content):
    with pytest.raises(ProfileError, match="damaged"):
        read_profile(altered(whole, {"examples.npy": content}))


@pytest.mark.parametrize(
    "change",
    [
        {"levels": ["Red"]},
        {"levels": ["Red", "Blü", "Red"]},
        {"levels": ["Red", "\ud800"]},
        {"levels": []},
        {"labels": [None, None]},
        {"eagerness": float("nan")},
        {"name": 7},
        {"format_version": "1"},
    ],
    ids=ascii,
)
def test_an_impossible_manifest_is_refused(whole, change):
    with pytest.raises(ProfileError, match="damaged"):
        read_profile(with_manifest(whole, **change))


@given(st.data())
def test_a_cut_or_changed_file_is_refused_or_gives_the_same_labels(whole, data):
    content = whole.read_bytes()
    place = data.draw(st.integers(0, len(content) - 1))
    rest = data.draw(st.just(b"") | st.binary(min_size=1, max_size=1))
    path = whole.with_name("broken.readlevel")
    path.write_bytes(content[:place] + (rest and rest + content[place + 1 :]))
    try:
        assert read_profile(path)[0].labels == read_profile(whole)[0].labels
    except ProfileError as error:
        assert "broken.readlevel" in str(error)
