from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.workflows.discovery import list_documents
from readlevel_gui.workflows.search import SearchIndex
from readlevel_gui.workflows.workbench import Workbench
from tests import texts

LIBRARY = {
    "beavers": texts.BEAVERS,
    "volcanoes": texts.VOLCANOES,
    "printing": texts.ESSAY,
    "bees": texts.WORKSHEET,
    "boat": texts.STORY,
    "plants": texts.PLAIN_PHOTOSYNTHESIS,
}


@pytest.fixture(scope="module")
def index(models):
    index = SearchIndex(models.topic_encoder)
    for name, text in LIBRARY.items():
        index.add(f"{name}/1.txt", text, models.topic_encoder.of_text(text))
    return index


@pytest.mark.parametrize(
    ("query", "best"),
    {
        "animals that build dams": "beavers",
        "VOLCANOES": "volcanoes",
        "how insects communicate": "bees",
        "Gutenberg": "printing",
        "cocoa": "boat",
        'lava" OR NEAR(': "volcanoes",
    }.items(),
)
def test_the_best_match_comes_first(index, query, best):
    assert next(iter(index.search(query))) == f"{best}/1.txt"


@pytest.mark.parametrize("query", ["basketball rules", "", "*", '""'])
def test_an_absent_topic_finds_nothing(index, query):
    assert index.search(query) == {}


@given(
    st.lists(
        st.sampled_from([*"\"'*^:()-+{}\0\ud800 ", "NEAR", "AND", "NOT", "body", "é"]), max_size=8
    ).map("".join)
)
def test_nothing_typed_is_taken_for_syntax(index, noise):
    assert "volcanoes/1.txt" in index.search(f"volcano {noise} lava")


def test_the_index_follows_the_folder(library, home, models):
    bench = Workbench(home / "cache.sqlite", 1, models)

    def find(query):
        return [Path(path).name for path in bench.search(list_documents(str(library)), query)]

    assert find("whales") == []
    (library / "a.txt").write_text(texts.STORY)
    (library / "Stegosaurus.txt").write_text(texts.BEAVERS)
    assert find("whales")[0] == "a.txt"
    assert find("stegosaurus")[0] == "Stegosaurus.txt"
