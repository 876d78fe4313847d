import pytest

from readlevel_gui.text.lexicon import is_familiar, pronunciation, pronunciations, zipf


def test_the_search_finds_each_word_and_no_neighbour():
    entries = list(pronunciations())
    for word, sounds in [*entries[::500], entries[-1]]:
        assert pronunciation(word) == sounds.split()
    for unknown in ("", "catq", "cat K", "zzzzzzzz", "猫", "\ud83d"):
        assert pronunciation(unknown) == []


@pytest.mark.parametrize(("word", "expected"), [("the", 7.73), ("Cat", 4.78), ("blinterq", 1)])
def test_frequencies_are_wordfreqs(word, expected):
    assert zipf(word) == pytest.approx(expected, abs=0.005)


def test_familiar_words_are_dale_and_challs_with_their_inflections():
    assert all(map(is_familiar, ["a", "acorns", "youth", "good-bye"]))
    assert not any(map(is_familiar, ["licence", "textstat", "photosynthesis"]))
