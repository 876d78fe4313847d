import textwrap

import pytest

from readlevel_gui.reading.passages import find_passages
from readlevel_gui.text.unwrapping import unwrapped
from tests import texts


@pytest.mark.parametrize("text", [texts.ARTICLE, texts.ESSAY])
def test_wrapped_lines_are_joined_again(text):
    lines = (textwrap.fill(line, 64, break_on_hyphens=False) for line in text.split("\n"))
    assert unwrapped("\n".join(lines)) == text


@pytest.mark.parametrize("text", [texts.POEM, texts.WORKSHEET, texts.EARLY_STORY, "• One\n• Two"])
def test_lines_that_she_meant_are_not_joined(text):
    assert unwrapped(text, find_passages(text).left_out) == text


def test_a_caption_inside_a_sentence_keeps_its_line():
    text = "The heron stood in the shallows until the\nFigure 1. A Heron\nrain came and it\nflew."
    assert unwrapped(text, find_passages(text).left_out) == text.replace("it\n", "it ")
