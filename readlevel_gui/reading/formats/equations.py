"""Office's equations and MathML, written on one line as a teacher would type them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from readlevel_gui.reading.formats.symbols import LOWERED, RAISED, are_figures
from readlevel_gui.text.limits import refuse_many_characters

EQUATIONS = ("oMath", "math")
_HOLD_TEXT = {"t", "mi", "mn", "mo", "ms", "mtext"}
_UNSEEN = {"annotation", "annotation-xml", "mphantom", "phant", "del", "moveFrom"}
_SETTINGS = {"chr", "begChr", "endChr", "sepChr", "open", "close", "separators"}
# MathML tells an element's parts by their order, and Office by these names.
_MATHML = {
    "mfrac": ("f", "num", "den"),
    "msup": ("sSup", "e", "sup"),
    "msub": ("sSub", "e", "sub"),
    "msubsup": ("sSubSup", "e", "sub", "sup"),
    "mroot": ("rad", "e", "deg"),
}
_ROWS = {"m", "mr", "eqArr", "func", "mtable", "mtr"}
_ROOTS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
_ONE_TERM = re.compile(r"[-−]?[\w.,√]*|\([^()]*\)")
_INVISIBLE = dict.fromkeys(range(0x2061, 0x2065))  # Such as the "times" in 2x.


@dataclass
class _Element:
    name: str
    settings: dict[str, str] = field(default_factory=dict)
    parts: list[tuple[str, str]] = field(default_factory=list)  # Each with its element's name.


class Equation:
    """Takes the elements of one equation as they are read."""

    def __init__(self) -> None:
        self._open = [_Element("")]
        self._size = 0

    def enter(self, name: str, attributes: Mapping[str, str]) -> None:
        if name in _SETTINGS and len(self._open) > 2:  # It is among its element's properties.
            self._open[-2].settings[name] = attributes.get("val", "")[:1]
        settings = {key: value[:1] for key, value in attributes.items() if key in _SETTINGS}
        self._open.append(_Element(name, settings))

    def text(self, text: str) -> None:
        if self._open[-1].name in _HOLD_TEXT:
            self._add("", text.translate(_INVISIBLE))

    def leave(self) -> str | None:
        """The equation, once its last element ends."""
        element = self._open.pop()
        self._size -= sum(len(text) + 1 for _, text in element.parts)
        written = "" if element.name in _UNSEEN else _written(element)
        if len(self._open) == 1:
            return " ".join(written.split())
        self._add(element.name, written)
        return None

    def _add(self, name: str, text: str) -> None:
        parts = self._open[-1].parts
        if name in ("f", "mfrac") and parts and parts[-1][1][-1:].isdigit():
            text = f" {text}"  # A mixed number.
        parts.append((name, text))
        self._size += len(text) + 1
        refuse_many_characters(self._size)


def _written(element: _Element) -> str:
    name, settings, parts = element.name, element.settings, element.parts
    texts = [text for _, text in parts]
    if name in _MATHML:
        name, *names = _MATHML[name]
        parts = list(zip(names, texts, strict=False))
    base, over, under, degree, above, below = (
        dict(parts).get(part, "").strip() for part in ("e", "num", "den", "deg", "sup", "sub")
    )
    scripts = _script(below, LOWERED, "_") + _script(above, RAISED, "^")
    match name:
        case "f":
            return f"{_term(over)}/{_term(under)}"
        case "sSup" | "sSub" | "sSubSup":
            return base + scripts
        case "sPre":
            return scripts + base
        case "rad":
            return _ROOTS.get(degree, f"{degree.translate(RAISED)}√") + _term(base)
        case "msqrt":
            return f"√{_term(''.join(texts))}"
        case "nary":
            return f"{settings.get('chr', '∫')}{scripts} {base}"
        case "d":
            inside = settings.get("sepChr", "|").join(text for part, text in parts if part == "e")
            return settings.get("begChr", "(") + inside + settings.get("endChr", ")")
        case "mfenced":
            inside = settings.get("separators", ",").join(texts)
            return settings.get("open", "(") + inside + settings.get("close", ")")
    return (" " if name in _ROWS else "").join(texts)


def _term(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def _script(text: str, figures: dict[int, int], sign: str) -> str:
    if text in ("∘", "°", "o") and sign == "^":
        return "°"
    return text.translate(figures) if are_figures(text) else sign + _term(text)
