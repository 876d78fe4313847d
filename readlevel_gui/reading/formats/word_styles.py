"""What a Word file keeps apart from its text: its styles, and its lists' numbers."""

from collections import ChainMap
from functools import cache

from readlevel_gui.reading.formats.markup import Attributes, MarkupReader
from readlevel_gui.reading.formats.runs import whole_number
from readlevel_gui.reading.paragraphs import list_marker

Properties = dict[str, str]  # Such as {"sz": "24", "b": ""}.

_MARKER_STYLES = {"decimal": "1", "decimalZero": "1", "lowerLetter": "a", "upperLetter": "A"}
# Each property that matters here, and the attribute that holds its value.
_PROPERTIES = {
    **dict.fromkeys(("pStyle", "rStyle", "numId", "ilvl", "outlineLvl", "name", "basedOn"), "val"),
    **dict.fromkeys(("sz", "b", "i", "color", "lang", "vanish", "vertAlign", "highlight"), "val"),
    "position": "val",
    "rFonts": "ascii",
    "shd": "fill",
    "framePr": "dropCap",
}
_LONGEST_DESCENT = 20  # Of styles based on styles, which may go round in a circle.
_LEVELS = 9


def note_property(properties: Properties, name: str, attributes: Attributes) -> None:
    if name in _PROPERTIES:
        properties[name] = attributes.get(_PROPERTIES[name], "")[:100]


class Styles(MarkupReader):
    def __init__(self) -> None:
        super().__init__()
        self.defaults: Properties = {}
        self.usual = ""  # The style of a paragraph that names none.
        self._styles: dict[str, Properties] = {}
        self._in_hand = self.defaults
        self.properties = cache(self._inherited)

    def skips(self, name: str, attributes: Attributes) -> bool:
        return name in ("latentStyles", "tblStylePr", "pPrChange", "rPrChange")

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "style":
            style = attributes.get("styleId", "")
            self._in_hand = self._styles[style] = {}
            if attributes.get("type") == "paragraph" and attributes.get("default") in ("1", "true"):
                self.usual = style
        else:
            note_property(self._in_hand, name, attributes)

    def _inherited(self, style: str) -> Properties:
        line = [self._styles.get(style, {"name": style})]
        while (base := line[-1].get("basedOn")) in self._styles and len(line) < _LONGEST_DESCENT:
            line.append(self._styles[base])
        return dict(ChainMap(*line))


class Numbering(MarkupReader):
    """Lists that share a definition count on from each other, unless one restarts it."""

    def __init__(self) -> None:
        super().__init__()
        self._definitions: dict[str, str] = {}  # By list.
        self._settings: dict[tuple[str, str, int, str], str] = {}
        self._counts: dict[str, dict[int, int]] = {}
        self._owner = "", ""
        self._level = 0

    def enter(self, name: str, attributes: Attributes) -> None:
        if name in ("abstractNum", "num"):
            self._owner = name, attributes.get(f"{name}Id", "")
        elif name in ("lvl", "lvlOverride"):
            self._level = whole_number(attributes.get("ilvl"))
        elif name == "abstractNumId":
            self._definitions[self._owner[1]] = attributes.get("val", "")
        elif name in ("numFmt", "start", "startOverride"):
            self._settings[*self._owner, self._level, name] = attributes.get("val", "")

    def next_marker(self, list_id: str, level: int) -> str:
        level %= _LEVELS
        definition = self._definitions.get(list_id, "")

        def setting(name: str) -> str | None:
            inherited = self._settings.get(("abstractNum", definition, level, name))
            return self._settings.get(("num", list_id, level, name), inherited)

        counts = self._counts.setdefault(definition, {})
        restart = self._settings.pop(("num", list_id, level, "startOverride"), None)
        if restart or level not in counts:
            counts[level] = whole_number(restart or setting("start"), 1) - 1
        counts[level] += 1
        for deeper in range(level + 1, _LEVELS):
            counts.pop(deeper, None)
        style = setting("numFmt") or "none"
        return "" if style == "none" else list_marker(_MARKER_STYLES.get(style, ""), counts[level])
