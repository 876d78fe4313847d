"""Word and PowerPoint files."""

import posixpath
import zipfile
from collections import Counter

from readlevel_gui.reading.formats.archive import elements, linked_member, open_archive
from readlevel_gui.reading.formats.markup import Attributes, MarkupReader, OpenParagraph
from readlevel_gui.reading.paragraphs import FileText, list_marker

_MARKER_STYLES = {"decimal": "1", "lowerLetter": "a", "upperLetter": "A"}
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SLIDE_FURNITURE = {"ftr", "hdr", "dt", "sldNum"}
_OFF = ("0", "false", "off")


def read_docx(content: bytes) -> FileText:
    archive = open_archive(content)
    main = _links(archive, "", "officeDocument").popitem()[1]
    numbering = _Numbering()
    for member in set(_links(archive, main, "numbering").values()):
        numbering.read_xml(archive.open(member))
    reader = _WordReader(numbering)
    reader.read_xml(archive.open(main))
    return FileText(reader.paragraphs.text())


def read_pptx(content: bytes) -> FileText:
    archive = open_archive(content)
    main = _links(archive, "", "officeDocument").popitem()[1]
    slides = _links(archive, main, "slide")
    reader = _SlideReader()
    # Of a slide's two attributes called "id", the later one names its link.
    links = (slide["id"] for slide in elements(archive, main, "sldId"))
    for member in dict.fromkeys(slides[link] for link in links if link in slides):
        reader.read_xml(archive.open(member))
    return FileText(reader.paragraphs.text())


def _links(archive: zipfile.ZipFile, source: str, kind: str) -> dict[str, str]:
    folder, name = posixpath.split(source)
    member = posixpath.join(folder, "_rels", f"{name}.rels")
    links = elements(archive, member, "Relationship") if member in archive.namelist() else []
    return {
        link["Id"]: linked_member(source, link["Target"])
        for link in links
        if link["Type"].endswith(f"/{kind}")
    }


class _Numbering(MarkupReader):
    """Word keeps list markers apart from the text. Letters matter: they mark answer options."""

    def __init__(self) -> None:
        super().__init__()
        self._latest: dict[str, Attributes] = {}
        self._styles: dict[tuple[str, str], str] = {}
        self._definitions: dict[str, str] = {}
        self._counts: dict[str, Counter[str]] = {}

    def enter(self, name: str, attributes: Attributes) -> None:
        self._latest[name] = attributes
        if name == "numFmt" and "abstractNum" in self.path:
            level = self._latest["abstractNum"]["abstractNumId"], self._latest["lvl"]["ilvl"]
            self._styles[level] = attributes["val"]
        elif name == "abstractNumId":
            self._definitions[self._latest["num"]["numId"]] = attributes["val"]

    def next_marker(self, list_id: str, level: str) -> str:
        style = self._styles.get((self._definitions.get(list_id, ""), level), "none")
        counts = self._counts.setdefault(list_id, Counter())
        counts[level] += 1
        for deeper in [other for other in counts if other > level]:
            del counts[deeper]
        return "" if style == "none" else list_marker(_MARKER_STYLES.get(style, ""), counts[level])


class _WordReader(MarkupReader):
    def __init__(self, numbering: _Numbering) -> None:
        super().__init__()
        self._numbering = numbering
        self._list_level = "0"

    def skips(self, name: str, attributes: Attributes) -> bool:
        # A text box is stored twice, the second time as a fallback for old programs.
        return name in ("Fallback", "del", "moveFrom", "pPrChange", "rPrChange", "rt")

    def enter(self, name: str, attributes: Attributes) -> None:
        value = attributes.get("val", "")
        if name == "p":
            self.open.append(OpenParagraph(apart="tc" in self.path))
            self._list_level = "0"
        elif not self.open:
            return
        elif name in _CHARACTERS and self.path[-2] == "r":
            self.write(_CHARACTERS[name])
        elif name == "vanish" and self.path[-3:-2] == ["r"] and value not in _OFF:
            self.skip_rest_of("r")
        elif name == "pStyle":
            self.open[-1].apart |= value.startswith(("Heading", "Title", "Subtitle"))
            if value.startswith(("ListBullet", "ListNumber")):
                self.open[-1].marker = list_marker("", 0)
        elif name == "ilvl":
            self._list_level = value[:1]  # Word has nine.
        elif name == "numId":
            self.open[-1].marker = self._numbering.next_marker(value, self._list_level)

    def leave(self, name: str) -> None:
        if name == "p":
            self.finish_paragraph()

    def text(self, text: str) -> None:
        if self.path[-1] == "t":
            self.write(text)


class _SlideReader(MarkupReader):
    def skips(self, name: str, attributes: Attributes) -> bool:
        hidden_slide = name == "sld" and attributes.get("show") in _OFF
        return hidden_slide or name == "Fallback" or attributes.get("type") == "slidenum"

    def enter(self, name: str, attributes: Attributes) -> None:
        if name == "ph" and attributes.get("type") in _SLIDE_FURNITURE and "sp" in self.path:
            self.skip_rest_of("sp")
        elif name == "p":
            self.open.append(OpenParagraph())
        elif name == "br":
            self.write("\n")
        elif name in ("buChar", "buAutoNum") and self.open:
            self.open[-1].marker = list_marker("", 0)

    def leave(self, name: str) -> None:
        if name == "p":
            self.finish_paragraph()
        elif name == "txBody":
            self.paragraphs.add("")

    def text(self, text: str) -> None:
        if self.path[-1] == "t":
            self.write(text)
