import pytest
from hypothesis import given
from hypothesis import strategies as st

from readlevel_gui.gui import theme as themes
from readlevel_gui.gui.offsets import QtOffsets


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = (colour.redF(), colour.greenF(), colour.blueF())
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted((luminance(one), luminance(other)))
    return lighter / darker


@pytest.mark.parametrize("theme", themes.THEMES)
def test_every_colour_of_text_is_legible_on_every_ground(theme):
    least = 7 if theme.is_high_contrast else 4.5
    for tone in themes.Tone:
        for ground in (theme.window, theme.paper):
            assert contrast(getattr(theme, tone.value), ground) >= least, tone
    assert contrast(theme.on_accent, theme.accent) >= least


@given(st.text("a🙂é\n"), st.data())
def test_an_offset_comes_back_from_qt_as_it_went(text, data):
    offset, at = data.draw(st.integers(0, len(text))), QtOffsets(text)
    assert at(offset) == len(text[:offset].encode("utf-16-le")) // 2
    assert at.back(at(offset)) == offset
