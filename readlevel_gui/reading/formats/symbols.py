"""Characters that a format stores as something else: raised figures, and symbol fonts."""

from readlevel_gui.text.cleaning import BULLET

_FIGURES = "0123456789+-−=()"
RAISED = str.maketrans(_FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾")
LOWERED = str.maketrans(_FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
LEAST_LIFT = 5  # Half-points above the line, for a figure that is raised by hand.
_PRIVATE_PAGE = 0xF000  # Where Word puts the 256 characters of a symbol font.
# Adobe's Symbol encoding, where it differs from ASCII.
_SYMBOL = {
    code: character
    for first, characters in {
        0x22: "∀#∃",
        0x2D: "−",
        0x40: "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ",
        0xA0: "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵",
        0xC0: "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
        0xF1: "⟩∫",
    }.items()
    for code, character in enumerate(characters, first)
}
_WINGDINGS = {
    **dict.fromkeys((0x6F, 0x70, 0x71, 0x72, 0xA8), "☐"),
    **dict.fromkeys((0xA1, 0xA2, 0x6D), "○"),
    **dict.fromkeys((0xE0, 0xE8, 0xF0), "→"),
    **dict.fromkeys((0xDF, 0xE7, 0xEF), "←"),
    **dict(zip((0x4A, 0x4C, 0xFB, 0xFC, 0xFD, 0xFE), "☺☹✗✓☒☑", strict=True)),
}
_DINGBAT_FONTS = ("wingdings", "webdings", "zapf dingbats", "zapfdingbats")


def are_figures(text: str) -> bool:
    return not text.strip(f"{_FIGURES}, ")


def raised(text: str) -> str:
    """Figures only: the raised letters of "1st" read as they are."""
    return text.translate(RAISED) if are_figures(text) else text


def in_font(text: str, font: str) -> str:
    """What `font` shows for `text`, which differs only in a font of symbols."""
    font = font.lower()
    if font != "symbol" and not font.startswith(_DINGBAT_FONTS):
        return text
    return "".join(_symbol(character, font) for character in text)


def _symbol(character: str, font: str) -> str:
    code = ord(character) ^ _PRIVATE_PAGE if ord(character) >> 8 == 0xF0 else ord(character)
    if code > 0xFF:
        return character
    if font == "symbol" or code <= ord(" "):
        return _SYMBOL.get(code, chr(code))
    return _WINGDINGS.get(code, BULLET) if font == "wingdings" else BULLET
