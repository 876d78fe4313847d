"""Rich Text Format. The libraries for it keep tracked deletions and lose text boxes."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, replace

from readlevel_gui.reading.blocks import FileText, Look, Role
from readlevel_gui.reading.formats.runs import (
    OpenParagraph,
    heading_of_style,
    is_white,
    role_of_style,
)
from readlevel_gui.reading.formats.symbols import LEAST_LIFT, in_font, raised
from readlevel_gui.reading.paragraphs import Paragraphs
from readlevel_gui.text.cleaning import BULLET
from readlevel_gui.text.limits import refuse_deep_nesting, refuse_many_characters

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2}){1,1000})"
    rb"|\\(.)|([{}])|([^\\{}\r\n]+)",
    re.DOTALL,
)
_NOT_THE_TEXT = re.compile(
    r"info|pict|object|(?:header|footer)[lrf]?|footnote|fldinst"
    r"|shprslt|nonshppict|sp|xe|tc|nonesttables|list(?:override)?table"
)
_CHARACTERS = {
    "line": "\n",
    "tab": "\t",
    "emdash": "—",
    "endash": "–",
    "bullet": BULLET,
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
    "emspace": " ",
    "enspace": " ",
    "~": " ",
    "_": "-",
}
_PARAGRAPH_ENDS = {"par", "sect", "page", "cell", "nestcell", "\n", "\r"}
_TABLES = {"fonttbl", "colortbl", "stylesheet"}
# The code page of each \fcharset. Any other leaves the document's.
_CODE_PAGES = {
    0: 1252, 77: 10000, 128: 932, 129: 949, 130: 1361, 134: 936, 136: 950, 161: 1253, 162: 1254,
    163: 1258, 177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850,
}  # fmt: skip
_MAC_ROMAN = 10000
_CHARACTER_SETS = {"mac": _MAC_ROMAN, "pc": 437, "pca": 850}
# The words that each set a number, which lasts until "\plain" or until "\pard".
_OF_CHARACTERS = {"f", "fs", "b", "i", "cf", "cb", "highlight", "chcbpat", "super", "deleted", "v"}
_OF_PARAGRAPHS = {"s", "intbl", "cbpat"}
_SHADINGS = ("cb", "highlight", "chcbpat", "cbpat")
_CHANNELS = {"red": 16, "green": 8, "blue": 0}
_LONGEST_NAME = 100


def read_rtf(content: bytes) -> FileText:
    if not content.lstrip().startswith(b"{\\rtf"):
        raise ValueError("No RTF header.")
    return _Reader().read(content)


@dataclass
class _Group:
    """What a pair of braces sets for all that is inside it."""

    paragraph: OpenParagraph  # A text box has its own.
    settings: dict[str, int]
    table: str = ""
    skipped: bool = False
    fallback_length: int = 1  # Characters that follow a Unicode one, for old programs.


class _Tables:
    """The fonts, colours and styles that the text refers to by number."""

    def __init__(self) -> None:
        self.names: dict[tuple[str, int], str] = {}  # By "f" or "s", and number.
        self.encodings: dict[int, str | None] = {}
        self.colours: list[int | None] = [None]
        self._entry = "", 0

    def control(self, table: str, word: str, number: int) -> None:
        if (table, word) in (("fonttbl", "f"), ("stylesheet", "s")):
            self._entry = word, number
            self.names[self._entry] = ""
        elif word == "fcharset":
            self.encodings[self._entry[1]] = _encoding(_CODE_PAGES.get(number, 0))
        elif word == "cpg":
            self.encodings[self._entry[1]] = _encoding(number)
        elif word in _CHANNELS:
            self.colours[-1] = (self.colours[-1] or 0) | number % 256 << _CHANNELS[word]

    def text(self, table: str, text: str) -> None:
        if table == "colortbl":
            self.colours += [None] * text[:_LONGEST_NAME].count(";")
        elif self._entry in self.names:
            name, end, _ = (self.names[self._entry] + text)[:_LONGEST_NAME].partition(";")
            self.names[self._entry] = name.lstrip().lower()
            self._entry = ("", 0) if end else self._entry

    def colour(self, number: int) -> int | None:
        return self.colours[number] if 0 < number < len(self.colours) else None


class _Reader:
    def __init__(self) -> None:
        self._paragraphs = Paragraphs()
        self._groups = [_Group(OpenParagraph(), {})]
        self._tables = _Tables()
        self._encoding = "cp1252"
        self._usual_font = 0
        self._optional = False  # After "\*", which lets a reader skip a group it does not know.
        self._to_drop = 0
        self._undecoded = bytearray()  # A character's two bytes may be written in two ways.
        self._half = ""  # An emoji comes as two.
        self._written = 0

    def read(self, content: bytes) -> FileText:
        position = 0
        while match := _TOKEN.search(content, position):
            position = match.end()
            word, number, escaped, symbol, brace, plain = match.groups()
            if plain or escaped or symbol in (b"\\", b"{", b"}"):
                self._take(plain or symbol or bytes.fromhex(escaped.replace(b"\\'", b"").decode()))
                continue
            self._decode()
            if word == b"bin":
                position += max(0, int(number or 0))
            elif word or symbol:
                self._control((word or symbol).decode("latin-1"), int(number or 1))
            elif brace == b"{":
                refuse_deep_nesting(len(self._groups))
                self._groups.append(replace(self._groups[-1]))
            else:
                self._close_group()
                if len(self._groups) == 1:
                    self._end_paragraph(self._groups[0].paragraph)
                    return self._paragraphs.file_text()
        raise EOFError("The file stops before its last brace.")

    def _close_group(self) -> None:
        closed = self._groups.pop()
        if closed.paragraph.runs and closed.paragraph is not self._groups[-1].paragraph:
            self._end_paragraph(closed.paragraph)
        self._to_drop = 0

    def _control(self, word: str, number: int) -> None:
        group = self._groups[-1]
        unknown, self._optional = self._optional and word != "shpinst", word == "*"
        if group.skipped or unknown or _NOT_THE_TEXT.fullmatch(word):
            group.skipped = True
        elif word in _TABLES:
            group.table = word
        elif group.table:
            self._tables.control(group.table, word, number)
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word in _PARAGRAPH_ENDS and not group.settings.get("deleted"):
            self._end_paragraph(group.paragraph, apart=word.endswith("cell"))
        elif word == "u":
            self._write_unicode(chr(number % 0x10000))
            self._to_drop = group.fallback_length
        elif word == "uc":
            group.fallback_length = max(0, number)
        elif word == "shptxt":
            group.paragraph = OpenParagraph()
        elif word == "deff":
            self._usual_font = number
        elif word == "ansicpg" or word in _CHARACTER_SETS:
            self._encoding = _encoding(_CHARACTER_SETS.get(word, number)) or self._encoding
        else:
            group.settings = _after(word, number, group.settings)

    def _take(self, raw: bytes) -> None:
        if not self._groups[-1].skipped:
            self._undecoded += raw[self._to_drop :]
            self._to_drop = max(0, self._to_drop - len(raw))
            refuse_many_characters(len(self._undecoded))

    def _decode(self) -> None:
        if not self._undecoded:
            return
        group, raw, self._undecoded = self._groups[-1], self._undecoded, bytearray()
        if group.table:
            self._tables.text(group.table, raw.decode("latin-1"))
        elif (symbols := in_font(codes := raw.decode("latin-1"), self._font_name())) != codes:
            self._write(symbols)
        else:
            encoding = self._tables.encodings.get(self._font()) or self._encoding
            self._write(raw.decode(encoding, "replace"))

    def _font(self) -> int:
        return self._groups[-1].settings.get("f", self._usual_font)

    def _font_name(self) -> str:
        return self._tables.names.get(("f", self._font()), "")

    def _write_unicode(self, unit: str) -> None:
        units, self._half = self._half + unit, unit if "\ud800" <= unit < "\udc00" else ""
        text = units.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if "\uf000" <= text <= "\uf0ff":  # Word's bullet is one, whatever font it is said to be in.
            text = in_font(text, self._font_name()).replace("\uf0b7", BULLET)
        self._write(text)

    def _write(self, text: str) -> None:
        group = self._groups[-1]
        if text and not (group.settings.get("deleted") or group.settings.get("v")):
            text = raised(text) if group.settings.get("super") else text
            group.paragraph.write(text, self._look(group))
            self._written += len(text)
            refuse_many_characters(self._written)

    def _look(self, group: _Group) -> Look:
        settings, tables = group.settings, self._tables
        style = tables.names.get(("s", settings.get("s", 0)), "")
        colour = tables.colour(settings.get("cf", 0))
        may_be_shaded = group.paragraph is not self._groups[0].paragraph or any(
            settings.get(word) for word in (*_SHADINGS, "intbl")
        )
        return Look(
            role=Role.HIDDEN if is_white(colour) and not may_be_shaded else role_of_style(style),
            style=style,
            heading=heading_of_style(style),
            size=settings.get("fs", 0) / 2,
            bold=bool(settings.get("b")),
            italic=bool(settings.get("i")),
            colour=None if is_white(colour) else colour,
            in_table="intbl" in settings,
        )

    def _end_paragraph(self, paragraph: OpenParagraph, apart: bool = False) -> None:
        replace(paragraph, apart=apart).add_to(self._paragraphs)
        paragraph.runs, paragraph.size = [], 0


def _after(word: str, number: int, settings: dict[str, int]) -> dict[str, int]:
    """A copy, if `word` changes them, since the groups outside keep theirs."""
    if word in _OF_CHARACTERS or word in _OF_PARAGRAPHS:
        return settings | {word: number}
    if word in ("nosupersub", "sub", "up"):
        return settings | {"super": word == "up" and number >= LEAST_LIFT}
    ended = {"plain": _OF_CHARACTERS, "pard": _OF_PARAGRAPHS}.get(word)
    return (
        {key: value for key, value in settings.items() if key not in ended} if ended else settings
    )


def _encoding(code_page: int) -> str | None:
    with suppress(LookupError):
        return codecs.lookup("mac-roman" if code_page == _MAC_ROMAN else f"cp{code_page}").name
    return None
