import random
from itertools import pairwise

import pytest

from readlevel_gui.locations import MODELS
from readlevel_gui.research.encoder import excerpts
from tests import texts

UNRATED = {
    ("ck12", "a"): texts.VOLCANOES * 3,
    ("ck12", "b"): texts.ARTICLE,
    ("storybooks", "c"): texts.STORY * 2,
}


@pytest.mark.parametrize("kind", [excerpts.PASSAGE, excerpts.SENTENCE])
def test_excerpts_are_whole_sentences_and_do_not_overlap(kind):
    drawn = sorted(excerpts.draw_excerpts(UNRATED, kind, 1000))
    assert {(one.corpus, one.id) for one in drawn} == set(UNRATED)
    for one in drawn:
        text = UNRATED[one.corpus, one.id][one.start : one.end]
        assert text[0].isupper() or text[0] == '"'
        assert text[-1] in '.?!"' or UNRATED[one.corpus, one.id][one.end] == "\n"
    assert all(a.end <= b.start for a, b in pairwise(drawn) if a.id == b.id)


def test_a_larger_draw_starts_with_a_smaller_one():
    few, more = (excerpts.draw_excerpts(UNRATED, excerpts.SENTENCE, count) for count in (5, 20))
    assert more[:5] == few


def test_ratings_come_back_as_they_were_saved(tmp_path):
    rng = random.Random(0)
    drawn = excerpts.draw_excerpts(UNRATED, excerpts.SENTENCE, 20)
    rated = [(one, round(rng.uniform(-2, 4), 2)) for one in drawn]
    excerpts.save_ratings(tmp_path / "ratings.csv.gz", rated)
    assert excerpts.load_ratings(tmp_path / "ratings.csv.gz") == sorted(rated)


def test_the_shipped_ratings_cover_both_kinds_and_every_unrated_corpus():
    rated = excerpts.load_ratings(MODELS / excerpts.RATINGS)
    assert {(one.kind, one.corpus) for one, _ in rated} == {
        (kind, corpus)
        for kind in (excerpts.PASSAGE, excerpts.SENTENCE)
        for corpus in excerpts.SHARES
    }
