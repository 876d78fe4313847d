"""PowerPoint files. A slide stores its shapes from back to front, and not as they are read."""

import zipfile
from dataclasses import dataclass, field, replace
from functools import cache

from readlevel_gui.reading.blocks import PLAIN, Box, FileText, Look
from readlevel_gui.reading.formats.archive import elements, office_links, open_archive
from readlevel_gui.reading.formats.markup import OFF, Attributes, MarkupReader
from readlevel_gui.reading.formats.runs import OpenParagraph, whole_number
from readlevel_gui.reading.formats.symbols import in_font, raised
from readlevel_gui.reading.paragraphs import Paragraphs, list_marker
from readlevel_gui.reading.reading_order import reading_order
from readlevel_gui.text.limits import refuse_many_characters

_FURNITURE = {"ftr", "hdr", "dt", "sldNum"}
_TITLES = {"title", "ctrTitle"}
_SHAPES = {"sp", "graphicFrame", "grpSp"}
_MARKER_STYLES = {"arabic": "1", "alphaL": "a", "alphaU": "A"}
_INSET = 0.05  # Of a shape's width. Neighbours' frames often overlap where their text does not.


@dataclass
class _Shape:
    kind: str = ""  # Of placeholder.
    index: str = ""  # Which of its layout's placeholders it fills.
    is_hidden: bool = False
    # The corner and size of its frame and, in a group, of the space that its members are placed in.
    frame: dict[str, complex] = field(default_factory=dict)
    paragraphs: list[OpenParagraph] = field(default_factory=list)

    @property
    def box(self) -> Box:
        corner, size = self.frame["off"], self.frame.get("ext", 0)
        inset = _INSET * size.real
        right, bottom = corner.real + size.real, -corner.imag - size.imag
        return Box(corner.real + inset, bottom, right - inset, -corner.imag)


def read_pptx(content: bytes) -> FileText:
    archive = open_archive(content)
    main = office_links(archive, "", "officeDocument").popitem()[1]
    slides = office_links(archive, main, "slide")
    # Of a slide's two attributes called "id", the later one names its link.
    links = (slide["id"] for slide in elements(archive, main, "sldId"))
    members = dict.fromkeys(slides[link] for link in links if link in slides)

    @cache
    def placeholders(member: str, above: tuple[str, ...]) -> dict[str, dict[str, complex]]:
        """The frames of a layout's or a master's placeholders, by index and by kind."""
        shapes = [shape for shape in placed(member, above) if shape.kind]
        return {key: shape.frame for shape in shapes for key in (shape.kind, shape.index) if key}

    def placed(member: str, above: tuple[str, ...]) -> list[_Shape]:
        """A placeholder with no frame of its own has that of the layout or the master `above`."""
        shapes = _shapes(archive, member)
        bases = office_links(archive, member, above[0]).values() if above else ()
        frames = next((placeholders(base, above[1:]) for base in bases), {})
        for shape in shapes:
            if "off" not in shape.frame:
                shape.frame = frames.get(shape.index) or frames.get(shape.kind, {})
        return shapes

    paragraphs = Paragraphs()
    for number, member in enumerate(members, 1):
        paragraphs.page = number
        for shape in _in_reading_order(placed(member, ("slideLayout", "slideMaster"))):
            for paragraph in shape.paragraphs:
                paragraph.add_to(paragraphs)
            paragraphs.add("")
    return paragraphs.file_text()


def _shapes(archive: zipfile.ZipFile, member: str) -> list[_Shape]:
    reader = _Reader()
    reader.read_xml(archive.open(member))
    return reader.shapes


def _in_reading_order(shapes: list[_Shape]) -> list[_Shape]:
    shapes = [shape for shape in shapes if any(paragraph.size for paragraph in shape.paragraphs)]
    titles = [shape for shape in shapes if shape.kind in _TITLES]
    rest = [shape for shape in shapes if shape.kind not in _TITLES]
    if all("off" in shape.frame for shape in rest):
        rest = [rest[place] for place in reading_order([shape.box for shape in rest])]
    return titles + rest


class _Reader(MarkupReader):
    def __init__(self) -> None:
        super().__init__()
        self.shapes = [_Shape()]  # The first takes any text that is in no shape.
        self._open = self.shapes[:]
        self._look, self._font, self._is_raised = PLAIN, "", False
        self._level = self._size = 0
        self._counts: dict[int, int] = {}  # Of a numbered list, by level.

    def skips(self, name: str, attributes: Attributes) -> bool:
        hidden_slide = name == "sld" and attributes.get("show") in OFF
        is_setting = name in ("Fallback", "lstStyle", "extLst", "endParaRPr")
        return hidden_slide or is_setting or attributes.get("type") == "slidenum"

    def enter(self, name: str, attributes: Attributes) -> None:
        shape = self._open[-1]
        if name in _SHAPES:
            self._open.append(_Shape())
            self._counts = {}
        elif name == "ph" and self.path[-4:-3] != ["pic"]:
            shape.kind, shape.index = attributes.get("type", "body"), attributes.get("idx", "")
        elif name == "cNvPr" and not _SHAPES.isdisjoint(self.path[-3:-2]):
            shape.is_hidden = attributes.get("hidden", "0") not in OFF
        elif self.path[-2:-1] == ["xfrm"] and not _SHAPES.isdisjoint(self.path[-4:-2]):
            x, y = (attributes.get(axis) or attributes.get(f"c{axis}") for axis in "xy")
            shape.frame[name] = complex(whole_number(x), whole_number(y))
        elif name == "p":
            shape.paragraphs.append(OpenParagraph())
            self._level = 0
        elif shape.paragraphs:
            self._enter_in_paragraph(name, attributes, shape)

    def _enter_in_paragraph(self, name: str, attributes: Attributes, shape: _Shape) -> None:
        if name == "br":
            self.write("\n")
        elif name == "pPr":
            self._level = whole_number(attributes.get("lvl"))
        elif name == "buChar":
            shape.paragraphs[-1].marker = list_marker("", 0)
        elif name == "buAutoNum":
            self._counts = {level: n for level, n in self._counts.items() if level <= self._level}
            first = whole_number(attributes.get("startAt"), 1)
            number = self._counts[self._level] = self._counts.get(self._level, first - 1) + 1
            style = _MARKER_STYLES.get(attributes.get("type", "")[:6], "")
            shape.paragraphs[-1].marker = list_marker(style, number)
        elif name == "r":
            self._look, self._font, self._is_raised = PLAIN, "", False
        elif name == "rPr":
            self._is_raised = whole_number(attributes.get("baseline", "").rstrip("%")) > 0
            self._look = Look(
                size=whole_number(attributes.get("sz")) / 100,
                bold=attributes.get("b", "0") not in OFF,
                italic=attributes.get("i", "0") not in OFF,
                language=attributes.get("lang", "").lower(),
            )
        elif name == "latin":
            self._font = attributes.get("typeface", "")

    def leave(self, name: str) -> None:
        if name in _SHAPES:
            shape = self._open.pop()
            if "off" in shape.frame:
                for group in reversed(self._open):
                    shape.frame = _out_of(group.frame, shape.frame)
            is_hidden = any(holder.is_hidden for holder in (shape, *self._open))
            if shape.paragraphs and shape.kind not in _FURNITURE and not is_hidden:
                self.shapes.append(shape)
        elif name == "tc":
            self._open[-1].paragraphs.append(OpenParagraph())  # It keeps the cells apart.

    def text(self, text: str) -> None:
        if self.path[-1] == "t":
            self.write(in_font(raised(text) if self._is_raised else text, self._font))

    def write(self, text: str) -> None:
        shape = self._open[-1]
        if shape.paragraphs:
            heading, in_table = int(shape.kind in _TITLES), "tc" in self.path
            look = replace(self._look, style=shape.kind.lower(), heading=heading, in_table=in_table)
            shape.paragraphs[-1].write(text, look)
            self._size += len(text)
            refuse_many_characters(self._size)


def _out_of(group: dict[str, complex], frame: dict[str, complex]) -> dict[str, complex]:
    """A frame in the space that holds `group`, from the group's own."""
    outer, inner = group.get("ext", 0j), group.get("chExt", 0j)
    if not (inner.real and inner.imag):
        return frame

    def scaled(point: complex) -> complex:
        return complex(point.real * outer.real / inner.real, point.imag * outer.imag / inner.imag)

    corner = group.get("off", 0) + scaled(frame["off"] - group.get("chOff", 0))
    return {"off": corner, "ext": scaled(frame.get("ext", 0))}
