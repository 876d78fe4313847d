import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.errors import UnreadableError
from readlevel_gui.workflows.comparing.corpus_file import MOST_ROWS, read_corpus_file

KEYS = st.sampled_from(["level", "grade_low", "grade_high", "group", "fold", "ratings"])
VALUES = st.sampled_from([None, True, 3, 3.0, 3.5, -1, 10**400, "", "3", "\ud83d", [1], [[]], {}])


@pytest.fixture(scope="module")
def rows_in(tmp_path_factory):
    def read(content):
        (path := tmp_path_factory.getbasetemp() / "corpus.jsonl").write_bytes(content.encode())
        return read_corpus_file(path)

    return read


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_line_ends_make_no_difference(rows_in, line_end):
    rows = rows_in(f'{{"text": "a\u2028b", "level": "Red"}}{line_end}' * 2)
    assert [(row.text, row.level) for row in rows] == [("a\u2028b", "Red")] * 2


def test_too_many_lines_are_refused(rows_in):
    assert rows_in("\n" * MOST_ROWS) == []
    with pytest.raises(UnreadableError, match="limit"):
        rows_in("\n" * (MOST_ROWS + 1))


def test_a_wrong_value_says_what_would_be_right(rows_in):
    with pytest.raises(UnreadableError, match="Give a whole number, without quotes"):
        rows_in('{"text": "a", "fold": "1"}')


@given(st.dictionaries(KEYS, VALUES, max_size=2))
def test_any_values_give_a_usable_row_or_a_plain_refusal(rows_in, values):
    with suppress(UnreadableError):
        (row,) = rows_in(json.dumps({"text": "a", **values}))
        assert row.level is None or row.level.encode()
        assert all(isinstance(number, int) for number in (row.fold or 0, *row.ratings))
