from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.grading.language_model import LanguageModel
from readlevel_gui.training.kneser_ney import estimate

# Each is the output of: lmplz --discount_fallback -o ORDER < NAME.txt > NAME.ORDER.arpa
ORACLES = sorted(Path(__file__).with_name("lmplz").glob("*.arpa"))
WORDS = ["a", "b", "c", "d", "e"]


def entries(arpa):
    rows = [[*line.split("\t"), 0] for line in arpa.splitlines() if "\t" in line]
    probabilities = {("p", row[1]): float(row[0]) for row in rows if row[1] != "<s>"}
    return probabilities | {("backoff", row[1]): float(row[2]) for row in rows}


@pytest.mark.parametrize("oracle", ORACLES, ids=lambda path: path.stem)
def test_it_matches_lmplz(oracle):
    name, order = oracle.stem.split(".")
    sentences = [line.split() for line in oracle.with_name(f"{name}.txt").read_text().splitlines()]
    ours = entries(estimate(sentences, int(order)))
    assert ours == pytest.approx(entries(oracle.read_text()), abs=1e-4)


@given(
    sentences=st.lists(st.lists(st.sampled_from(WORDS), max_size=8), min_size=1, max_size=20),
    order=st.integers(1, 5),
    prune=st.integers(0, 1),
    context=st.lists(st.sampled_from(WORDS), max_size=4),
)
def test_what_may_follow_any_context_sums_to_one(sentences, order, prune, context):
    model = LanguageModel(estimate(sentences, order, prune))._model
    following = {word for sentence in sentences for word in sentence} | {"</s>", "unseen"}
    scores = (list(model.full_scores(" ".join([*context, word]), eos=False)) for word in following)
    assert sum(10 ** score[-1][0] for score in scores) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(
    ("sentences", "order", "cause"),
    [([["a"]], 6, "from 1 to 5"), ([], 2, "at least one"), ([["a b"]], 2, "cannot be a word")],
)
def test_impossible_requests_are_refused(sentences, order, cause):
    with pytest.raises(ValueError, match=cause):
        estimate(sentences, order)
