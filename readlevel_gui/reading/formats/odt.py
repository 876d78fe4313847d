"""LibreOffice's text documents."""

import re
import zipfile
from dataclasses import dataclass, field, replace

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import FileText, Look, Role
from readlevel_gui.reading.formats.archive import (
    PASSWORD,
    elements,
    has_member,
    linked_member,
    open_archive,
)
from readlevel_gui.reading.formats.markup import Attributes, MarkupReader
from readlevel_gui.reading.formats.runs import (
    OpenParagraph,
    colour_of,
    heading_of_style,
    is_white,
    role_of_style,
    whole_number,
)
from readlevel_gui.reading.formats.symbols import in_font, raised
from readlevel_gui.reading.paragraphs import OpenList, Paragraphs, list_marker

_NOT_THE_TEXT = {
    "annotation",
    "desc",
    "master-styles",  # Running heads.
    "note",
    "ruby-text",
    "table-of-content",
    "title",
    "tracked-changes",  # Deleted text is moved there.
}
_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_ROLES = {
    "placeholder": Role.PLACEHOLDER,
    "hidden-text": Role.HIDDEN,
    "bibliography": Role.REFERENCES,
    "alphabetical-index": Role.CONTENTS,
    "illustration-index": Role.CONTENTS,
}
_PROPERTIES = {
    "font-size", "font-weight", "font-style", "font-name", "color", "background-color", "language",
    "text-position", "display",
}  # fmt: skip
_RAISED = re.compile(r"super|[1-9]")
_POINTS = re.compile(r"(\d{1,3}(?:\.\d+)?)pt")
_LONGEST_DESCENT = 20  # Of styles based on styles, which may go round in a circle.


def read_odt(content: bytes) -> FileText:
    archive = open_archive(content)
    if elements(archive, "META-INF/manifest.xml", "encryption-data"):
        raise UnreadableError(PASSWORD)
    reader = _Reader(archive)
    if has_member(archive, "styles.xml"):
        reader.read_xml(archive.open("styles.xml"))
    reader.read_xml(archive.open("content.xml"))
    return reader.paragraphs.file_text()


@dataclass
class _Style:
    parent: str = ""
    properties: dict[str, str] = field(default_factory=dict)


class _Formula(MarkupReader):
    written = ""

    def text(self, text: str) -> None:
        """Only what is inside the equation is shown."""

    def write(self, text: str) -> None:
        self.written = text


class _Reader(MarkupReader):
    """Paragraphs nest, as a text box does in its anchor."""

    def __init__(self, archive: zipfile.ZipFile) -> None:
        super().__init__()
        self.paragraphs = Paragraphs()
        self._archive = archive
        self._open: list[OpenParagraph] = []
        self._styles: dict[tuple[str, str], _Style] = {}  # By family and name.
        self._style_in_hand = _Style()
        self._settings: list[dict[str, str]] = [{}]  # What holds in each open paragraph and span.
        self._lists = _Lists()
        self._formulas_read: set[str] = set()

    def skips(self, name: str, attributes: Attributes) -> bool:
        return name in _NOT_THE_TEXT

    def enter(self, name: str, attributes: Attributes) -> None:
        style = attributes.get("style-name", "")
        if name in ("p", "h"):
            marker = self._lists.take_marker()
            apart = name == "h" or "table-cell" in self.path
            self._open.append(OpenParagraph(marker if name == "p" else "", apart))
            level = attributes.get("outline-level", "1") if name == "h" else ""
            self._settings.append(self._inherited("paragraph", style) | {"level": level})
        elif name == "span":
            own = self._inherited("text", style)
            own["span"] = own.pop("name", "")
            self._settings.append(self._settings[-1] | own)
        elif name in _CHARACTERS:
            self.write(_CHARACTERS[name])
        elif name in ("style", "default-style"):
            style = attributes.get("name", "")
            named = {} if "automatic-styles" in self.path else {"name": style}
            self._style_in_hand = _Style(attributes.get("parent-style-name", ""), named)
            self._styles[attributes.get("family", ""), style] = self._style_in_hand
        elif name.endswith("-properties") and self.path[-2:-1] in (["style"], ["default-style"]):
            wanted = _PROPERTIES & attributes.keys()
            self._style_in_hand.properties |= {key: attributes[key][:100] for key in wanted}
        elif name == "object":
            self._write_formula(linked_member("", f"{attributes.get('href')}/content.xml"))
        else:
            self._lists.enter(name, attributes)

    def leave(self, name: str) -> None:
        if name in ("p", "h", "span"):
            self._settings.pop()
        if name in ("p", "h"):
            self._open.pop().add_to(self.paragraphs)
        elif name == "list":
            self._lists.leave()

    def text(self, text: str) -> None:
        settings = self._settings[-1]
        text = in_font(text.replace("\n", " "), settings.get("font-name", ""))
        self.write(raised(text) if _RAISED.match(settings.get("text-position", "")) else text)

    def write(self, text: str) -> None:
        if self._open:
            self._open[-1].write(text, self._look(self._settings[-1]))

    def _look(self, settings: dict[str, str]) -> Look:
        style, span = (
            settings.get(key, "").replace("_20_", " ").lower() for key in ("name", "span")
        )
        size = _POINTS.fullmatch(settings.get("font-size", ""))
        roles = *map(_ROLES.get, self.path), role_of_style(span), role_of_style(style)
        look = Look(
            role=next(filter(None, roles), None),
            style=style,
            heading=whole_number(settings.get("level")) or heading_of_style(style),
            size=float(size[1]) if size else 0,
            bold=settings.get("font-weight") == "bold",
            italic=settings.get("font-style") == "italic",
            colour=colour_of(settings.get("color", "")),
            language=settings.get("language", ""),
            in_table="table-cell" in self.path,
        )
        shading = colour_of(settings.get("background-color", ""))
        is_shaded = shading is not None and not is_white(shading)
        may_be_shaded = is_shaded or look.in_table or len(self._open) > 1
        if settings.get("display") == "none" or (is_white(look.colour) and not may_be_shaded):
            return replace(look, role=Role.HIDDEN)
        return replace(look, colour=None) if is_white(look.colour) else look

    def _inherited(self, family: str, name: str) -> dict[str, str]:
        properties: dict[str, str] = {}
        for _ in range(_LONGEST_DESCENT):
            style = self._styles.get((family, name), _Style())
            properties = style.properties | properties
            if not name:
                break
            name = style.parent
        return properties

    def _write_formula(self, member: str) -> None:
        if has_member(self._archive, member) and member not in self._formulas_read:
            self._formulas_read.add(member)
            formula = _Formula()
            formula.read_xml(self._archive.open(member))
            self.write(formula.written)


class _Lists:
    """The styles of lists, and the number that each has reached."""

    def __init__(self) -> None:
        self._style_in_hand = ""
        self._levels: dict[tuple[str, int], Attributes] = {}  # By style and depth.
        self._open: list[OpenList] = []
        self._earlier: dict[tuple[str, int] | str, OpenList] = {}  # By style and depth, or by id.
        self._marker = ""

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "list-style":
            self._style_in_hand = attributes.get("name", "")
        elif name == "list-level-style-number":
            self._levels[self._style_in_hand, whole_number(attributes.get("level"))] = attributes
        elif name == "list":
            self._start(attributes)
        elif name == "list-item" and self._open:
            current = self._open[-1]
            current.count = whole_number(attributes.get("start-value"), current.count + 1)
            level = self._levels.get((current.style, len(self._open)), {})
            self._marker = list_marker(level.get("num-format", ""), current.count)

    def leave(self) -> None:
        self._open.pop()

    def take_marker(self) -> str:
        marker, self._marker = self._marker, ""
        return marker

    def _start(self, attributes: Attributes) -> None:
        style = attributes.get("style-name", self._open[-1].style if self._open else "")
        level = style, len(self._open) + 1
        continues = attributes.get("continue-numbering") == "true"
        earlier = self._earlier.get(level) if continues else None
        if "continue-list" in attributes:
            earlier = self._earlier.get(attributes["continue-list"])
        first = whole_number(self._levels.get(level, {}).get("start-value"), 1)
        self._open.append(earlier or OpenList(style, first - 1))
        self._open[-1].style = style
        self._earlier[level] = self._earlier[attributes.get("id", "")] = self._open[-1]
