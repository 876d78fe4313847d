"""Word files."""

import email
import email.policy
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import FileText, Look, Role
from readlevel_gui.reading.formats.archive import office_links, open_archive, unpacked_size
from readlevel_gui.reading.formats.html import read_html
from readlevel_gui.reading.formats.markup import OFF, Attributes, MarkupReader
from readlevel_gui.reading.formats.plain import read_plain
from readlevel_gui.reading.formats.rtf import read_rtf
from readlevel_gui.reading.formats.runs import (
    OpenParagraph,
    add_text,
    colour_of,
    heading_of_style,
    is_white,
    role_of_style,
    whole_number,
)
from readlevel_gui.reading.formats.symbols import LEAST_LIFT, in_font, raised
from readlevel_gui.reading.formats.word_styles import Numbering, Properties, Styles, note_property
from readlevel_gui.reading.paragraphs import Paragraphs, list_marker
from readlevel_gui.text.limits import MOST_UNPACKED_BYTES, MOST_WORD_FILES, refuse_large_file

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_GALLERIES = {"Table of Contents": Role.CONTENTS, "Bibliographies": Role.REFERENCES}
_BODY_TEXT = 9  # The outline level of what is not a heading.


def read_docx(content: bytes) -> FileText:
    return _read_package(content, _Allowance())


@dataclass
class _Allowance:
    """What is left of the limits, which a file shares with the files that it holds."""

    unpacked_bytes: int = MOST_UNPACKED_BYTES
    packages: int = MOST_WORD_FILES


def _read_package(content: bytes, allowance: _Allowance) -> FileText:
    archive = open_archive(content, allowance.unpacked_bytes)
    allowance.unpacked_bytes -= unpacked_size(archive)
    allowance.packages -= 1
    if allowance.packages < 0:
        raise UnreadableError(
            f"This file is made of others, past the limit of {MOST_WORD_FILES}. "
            "Open it in Word, and save a new copy."
        )
    main = office_links(archive, "", "officeDocument").popitem()[1]
    styles, numbering = Styles(), Numbering()
    for kind, part in (("styles", styles), ("numbering", numbering)):
        for member in set(office_links(archive, main, kind).values()):
            part.read_xml(archive.open(member))
    chunks = office_links(archive, main, "aFChunk")
    unread = set(chunks.values())

    def read_chunk(link: str) -> FileText:
        if (member := chunks.get(link, "")) not in unread:
            return FileText("")
        unread.remove(member)
        return _read_chunk(archive, member, allowance)

    reader = _Reader(styles, numbering, read_chunk)
    reader.read_xml(archive.open(main))
    return reader.paragraphs.file_text()


def _read_chunk(archive: zipfile.ZipFile, member: str, allowance: _Allowance) -> FileText:
    """A file of another format, which a program put in for Word to convert on opening."""
    refuse_large_file(archive.getinfo(member).file_size)
    content, suffix = archive.read(member), member.rpartition(".")[2].lower()
    if content.startswith(b"PK\3\4"):
        return _read_package(content, allowance)
    if content.startswith(b"{\\rtf"):
        return read_rtf(content)
    if suffix in ("mht", "mhtml") or content.startswith(b"MIME-Version"):
        page = email.message_from_bytes(content, policy=email.policy.default).get_body(["html"])
        return read_html(page.get_payload(decode=True) if page else b"")  # type: ignore[arg-type]
    return read_plain(content) if suffix == "txt" else read_html(content)


@dataclass
class _Paragraph:
    text: OpenParagraph
    properties: Properties = field(default_factory=dict)
    run: Properties = field(default_factory=dict)
    runs_on: bool = False  # Its mark is deleted or hidden, so the next paragraph continues it.
    after_picture: bool = False


class _Reader(MarkupReader):
    """Paragraphs nest, as a text box does in its anchor."""

    def __init__(
        self, styles: Styles, numbering: Numbering, read_chunk: Callable[[str], FileText]
    ) -> None:
        super().__init__()
        self.paragraphs = Paragraphs()
        self._styles, self._numbering, self._read_chunk = styles, numbering, read_chunk
        self._open: list[_Paragraph] = []
        self._unfinished: dict[int, OpenParagraph] = {}  # By how many paragraphs hold it.
        self._controls: list[Role | None] = []
        self._is_on_colour = self._after_picture = False

    def skips(self, name: str, attributes: Attributes) -> bool:
        is_removed = name in ("del", "moveFrom") and self.path[-2:-1] not in (["rPr"], ["trPr"])
        # A text box is stored twice, the second time as a fallback for old programs.
        return is_removed or name in ("Fallback", "pPrChange", "rPrChange", "rt", "sdtEndPr")

    def enter(self, name: str, attributes: Attributes) -> None:
        parent = self.path[-2] if len(self.path) > 1 else ""
        if name == "p":
            text = self._unfinished.pop(len(self._open), None) or OpenParagraph()
            self._open.append(_Paragraph(text, after_picture=self._after_picture))
            self._after_picture = False
        elif name == "sdt":
            self._controls.append(None)
        elif "sdtPr" in self.path[-3:] and self._controls:
            self._controls[-1] = _role_of_control(name, attributes) or self._controls[-1]
        elif name == "altChunk":
            self._finish_unfinished()
            add_text(self.paragraphs, self._read_chunk(attributes.get("id", "")))
        elif name == "del" and parent == "trPr" and "tr" in self.path:
            self.skip_rest_of("tr")
        elif name == "background" or (name == "anchor" and attributes.get("behindDoc") == "1"):
            self._is_on_colour = True
        elif self._open:
            self._enter_in_paragraph(name, attributes, parent, self._open[-1])

    def _enter_in_paragraph(
        self, name: str, attributes: Attributes, parent: str, paragraph: _Paragraph
    ) -> None:
        if name == "r":
            paragraph.run = {}
        elif name in _CHARACTERS and parent == "r":
            self.write(_CHARACTERS[name])
        elif name in ("sym", "symEx"):
            symbol = chr(int(attributes.get("char", "20"), 16)).encode(errors="ignore").decode()
            self.write(in_font(symbol, attributes.get("font", "")))
        elif name in ("blip", "imagedata"):
            self._after_picture = True
        elif self.path[-3:-1] == ["pPr", "rPr"]:
            is_gone = name in ("del", "moveFrom", "vanish") and attributes.get("val") not in OFF
            paragraph.runs_on |= is_gone
        elif self.path[-3:-1] == ["r", "rPr"]:
            note_property(paragraph.run, name, attributes)
        elif parent in ("pPr", "numPr"):
            note_property(paragraph.properties, name, attributes)

    def leave(self, name: str) -> None:
        if name == "p":
            self._finish(self._open.pop())
        elif name == "sdt":
            self._controls.pop()
        elif name == "r" and self._open:
            self._open[-1].run = {}
        elif name in ("tc", "txbxContent", "body") or len(self.path) == 1:
            self._finish_unfinished()

    def text(self, text: str) -> None:
        if self.path[-1] == "t":
            self.write(text)

    def write(self, text: str) -> None:
        if not self._open:
            return
        paragraph = self._open[-1]
        of_paragraph = self._properties(paragraph)
        of_style = self._styles.properties(paragraph.run.get("rStyle", ""))
        properties = of_paragraph | of_style | paragraph.run
        if _is_on(properties, "vanish"):
            return
        text = in_font(text, properties.get("rFonts", ""))
        style = of_paragraph.get("name", "").lower()
        colour = colour_of(properties.get("color", ""))
        roles = (
            *self._controls,
            Role.HIDDEN if is_white(colour) and self._is_on_white(properties) else None,
            role_of_style(of_style.get("name", "").lower()),
            role_of_style(style),
        )
        outline = whole_number(properties.get("outlineLvl"), _BODY_TEXT)
        look = Look(
            role=next(filter(None, roles), None),
            style=style,
            heading=heading_of_style(style) or (outline + 1 if outline < _BODY_TEXT else 0),
            size=whole_number(properties.get("sz")) / 2,
            bold=_is_on(properties, "b"),
            italic=_is_on(properties, "i"),
            colour=None if is_white(colour) else colour,
            language=properties.get("lang", "").lower(),
            in_table="tc" in self.path,
            after_picture=paragraph.after_picture,
        )
        lift = whole_number(properties.get("position"))
        is_raised = properties.get("vertAlign") == "superscript" or lift >= LEAST_LIFT
        paragraph.text.write(raised(text) if is_raised else text, look)

    def _properties(self, paragraph: _Paragraph) -> Properties:
        style = paragraph.properties.get("pStyle", self._styles.usual)
        return self._styles.defaults | self._styles.properties(style) | paragraph.properties

    def _is_on_white(self, properties: Properties) -> bool:
        shading = colour_of(properties.get("shd", ""))
        is_shaded = "highlight" in properties or not (shading is None or is_white(shading))
        return not (is_shaded or self._is_on_colour or "tc" in self.path or len(self._open) > 1)

    def _finish(self, paragraph: _Paragraph) -> None:
        properties, text = self._properties(paragraph), paragraph.text
        if paragraph.runs_on or properties.get("framePr") in ("drop", "margin"):
            self._unfinished[len(self._open)] = text
            return
        style = properties.get("name", "").lower().replace(" ", "")
        is_heading = style.startswith(("heading", "title", "subtitle"))
        text.apart = is_heading or "tc" in self.path
        # The number that a heading's style gives it is no part of a sentence, or of a list.
        if list_id := (paragraph.properties if is_heading else properties).get("numId"):
            text.marker = self._numbering.next_marker(list_id, whole_number(properties.get("ilvl")))
        elif style.startswith(("listbullet", "listnumber")):
            text.marker = list_marker("", 0)
        text.add_to(self.paragraphs)

    def _finish_unfinished(self) -> None:
        if text := self._unfinished.pop(len(self._open), None):
            text.add_to(self.paragraphs)


def _role_of_control(name: str, attributes: Attributes) -> Role | None:
    if name == "showingPlcHdr" and attributes.get("val") not in OFF:
        return Role.PLACEHOLDER
    return _GALLERIES.get(attributes.get("val", "")) if name == "docPartGallery" else None


def _is_on(properties: Properties, name: str) -> bool:
    return properties.get(name, "0") not in OFF
