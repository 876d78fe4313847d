from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.vocabulary.typed_lists import words_in_list

WORDS = st.lists(st.sampled_from(["lava", "magma", "crust", "erupt", "vent"]), min_size=1)
PIECES = ["lava", "Give up", "to ", "1. ", "words:", "(", ")", "\ud83d", "İ", "½", *" \t\n,;-–:/•'"]


@given(WORDS, st.sampled_from([", ", "; ", "\n", "\r\n", "\t", "\n• ", " / "]))
def test_any_separator_gives_each_word_once(words, separator):
    assert words_in_list(separator.join(words)) == list(dict.fromkeys(words))


@given(st.lists(st.sampled_from(PIECES)).map("".join) | st.text())
def test_whatever_is_pasted_gives_tidy_words_that_can_be_stored(typed):
    for word in words_in_list(typed):
        assert word and word == " ".join(word.split()).encode(errors="replace").decode()
