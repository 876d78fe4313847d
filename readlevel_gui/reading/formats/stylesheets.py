"""As much of CSS as tells how a web page's or an e-book's text looks."""

import re

from readlevel_gui.reading.formats.markup import Attributes
from readlevel_gui.reading.formats.runs import colour_of

Declarations = dict[str, str]

USUAL_POINTS = 12
_WANTED = {
    "display", "visibility", "font-size", "font-weight", "font-style", "color", "background",
    "background-color", "background-image", "vertical-align",
}  # fmt: skip
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_BRACE = re.compile(r"([^{}]*+)([{}]|\Z)")
_SIMPLE_SELECTOR = re.compile(r"[a-z0-9]*(?:[.#][\w-]+)?")
_LENGTH = re.compile(r"(\d{0,4}\.?\d{1,6})(pt|px|r?em|%)")
_NAMED_SIZES = {"xx-small": 0.6, "x-small": 0.75, "small": 0.89, "large": 1.2, "x-large": 1.5}
_RGB = re.compile(r"rgba?\(\s*(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})")
_MOST_CLASSES = 30


class Stylesheet:
    """Only rules for a tag, a class or an id, and none that depend on the screen."""

    def __init__(self) -> None:
        self._rules: dict[str, Declarations] = {}

    def add(self, source: str) -> None:
        selectors: list[str] = []
        for match in _BRACE.finditer(_COMMENT.sub("", source)):
            if match[2] == "{":
                selectors.append(match[1].rpartition(";")[2])
            elif selectors:
                listed = selectors.pop()
                if not selectors and (declared := declarations(match[1])):
                    for selector in map(str.strip, listed.lower().split(",")):
                        if selector and _SIMPLE_SELECTOR.fullmatch(selector):
                            self._rules.setdefault(selector, {}).update(declared)

    def of(self, tag: str, attributes: Attributes) -> Declarations:
        """What the rules and its own `style` declare for an element."""
        if not attributes:
            return self._rules.get(tag, {})
        names = [f".{name}" for name in attributes.get("class", "").lower().split()[:_MOST_CLASSES]]
        names.append(f"#{attributes.get('id', '').lower()}")
        found: Declarations = {}
        for selector in (tag, *names, *(tag + name for name in names)):
            found |= self._rules.get(selector, {})
        return found | declarations(attributes.get("style", ""))


def declarations(source: str) -> Declarations:
    pairs = (declaration.partition(":") for declaration in source.lower().split(";"))
    return {
        name.strip(): value.removesuffix("!important").strip()
        for name, _, value in pairs
        if name.strip() in _WANTED
    }


def is_hidden(declared: Declarations) -> bool:
    return declared.get("display") == "none" or declared.get("visibility") == "hidden"


def points(size: str, inherited: float) -> float:
    if size in _NAMED_SIZES:
        return USUAL_POINTS * _NAMED_SIZES[size]
    if not (length := _LENGTH.fullmatch(size)):
        return inherited * {"smaller": 0.83, "larger": 1.2}.get(size, 1)
    units = {"pt": 1, "px": 0.75, "rem": USUAL_POINTS, "em": inherited, "%": inherited / 100}
    return min(round(float(length[1]) * units[length[2]], 1), 1000)


def css_colour(value: str) -> int | None:
    if channels := _RGB.match(value):
        return int.from_bytes(bytes(min(255, int(channel)) for channel in channels.groups()))
    value = {"white": "#fff", "black": "#000"}.get(value, value)
    return colour_of("".join(2 * digit for digit in value[1:]) if len(value) == 4 else value)
