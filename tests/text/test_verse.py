import re
import textwrap

import pytest

from readlevel_gui.text.cleaning import clean
from readlevel_gui.text.document import SentenceKind
from readlevel_gui.text.layout import lay_out
from tests import texts

EVEN_LINES = """\
The ferry left before the light,
And all the gulls were still asleep
And not a house remained in sight
To tell us we had left the night
For water that was cold and deep;

Then morning climbed above the rail,
And turned the grey to something green,
Because the sun was thin and pale;
Though no one aboard could set a sail
Or say what such a sky might mean.
"""
ARCHAIC = """\
Wherefore, thou sluggard moon, dost tarry so?
Thy lustre pale the weary shepherd craves;
Him winter's rude and churlish tempests know,
Nor solace finds he in the vaulted caves.
Yet when thy countenance benign appears,
Forgot are all his tribulations past;
No more the wolf's malignant howl he fears,
But slumbers deep, thy radiance o'er him cast.
"""
LAYOUTS = {
    "as written": lambda poem: poem,
    "no blank lines": lambda poem: poem.replace("\n\n", "\n"),
    "double spaced": lambda poem: "The Poem\n\n" + re.sub("\n+", "\n\n", poem),
    "no marks": lambda poem: re.sub(r"(?m)[,.;?]$", "", poem),
    "a stop a line": lambda poem: re.sub(r"(?m)(?<=\w)[,.;?]?$", ".", poem),
}


def kinds(text):
    return {block.kind for block in lay_out(clean(text).text)} - {SentenceKind.HEADING}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("poem", [texts.POEM, EVEN_LINES, ARCHAIC], ids=range(3))
def test_a_poem_is_verse_however_it_is_laid_out(poem, layout):
    assert kinds(LAYOUTS[layout](poem)) == {SentenceKind.VERSE}


@pytest.mark.parametrize(
    "text",
    [
        texts.BEAVERS.replace(". ", ".\n"),
        texts.STORY.replace(". ", ".\n\n"),
        textwrap.fill(texts.VOLCANOES, 40),
        textwrap.fill(texts.VOLCANOES, 60).replace("\n", "\n\n"),
        "Sam has a cat.\nThe cat is fat.\nSam has a pig.\nThe pig is big.",
    ],
    ids=range(5),
)
def test_prose_in_short_lines_is_not(text):
    assert kinds(text) == {SentenceKind.PROSE}


def test_old_verse_gets_the_caution_for_verse_and_words_to_teach(check):
    verdict = check(ARCHAIC)
    assert "verse" in verdict.message
    assert {"churlish", "tribulation"} <= {term.word for term in verdict.vocabulary.to_teach}
