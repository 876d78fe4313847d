"""Rich Text Format. The libraries for it keep tracked deletions and lose text boxes."""

import codecs
import re
from dataclasses import dataclass, replace

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.paragraphs import FileText, Paragraphs
from readlevel_gui.text.cleaning import BULLET
from readlevel_gui.text.limits import MOST_NESTING, refuse_many_characters

_TOKEN = re.compile(
    rb"\\([a-zA-Z]{1,32})(-?\d{1,10})? ?|((?:\\'[0-9a-fA-F]{2}){1,1000})"
    rb"|\\(.)|([{}])|([^\\{}\r\n]+)",
    re.DOTALL,
)
_NOT_THE_TEXT = re.compile(
    r"fonttbl|colortbl|stylesheet|info|pict|object|(?:header|footer)[lrf]?|footnote|fldinst"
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
    "\\": "\\",
    "{": "{",
    "}": "}",
}
_PARAGRAPH_ENDS = {"par", "sect", "page", "cell", "nestcell", "\n", "\r"}


def read_rtf(content: bytes) -> FileText:
    if not content.lstrip().startswith(b"{\\rtf"):
        raise ValueError("No RTF header.")
    return FileText(_Reader().read(content))


@dataclass
class _Group:
    """What a pair of braces sets for all that is inside it."""

    pieces: list[str]  # The paragraph being written; a text box has its own.
    skipped: bool = False
    deleted: bool = False
    hidden: bool = False
    fallback_length: int = 1  # Characters that follow a Unicode one, for old programs.


class _Reader:
    def __init__(self) -> None:
        self._paragraphs = Paragraphs()
        self._groups = [_Group([])]
        self._encoding = "cp1252"
        self._optional = False  # After "\*", which lets a reader skip a group it does not know.
        self._to_drop = 0
        self._written = 0

    def read(self, content: bytes) -> str:
        position = 0
        while match := _TOKEN.search(content, position):
            position = match.end()
            word, number, escaped, symbol, brace, plain = match.groups()
            if word == b"bin":
                position += max(0, int(number or 0))
            elif word or symbol:
                self._control((word or symbol).decode("latin-1"), int(number or 1))
            elif brace == b"{":
                self._open_group()
            elif brace:
                self._close_group()
                if len(self._groups) == 1:
                    self._end_paragraph(self._groups[0].pieces)
                    return self._paragraphs.text()
            elif not self._groups[-1].skipped:
                raw = plain or bytes.fromhex(escaped.replace(b"\\'", b"").decode())
                self._write(raw[self._to_drop :].decode(self._encoding, "replace"))
                self._to_drop = max(0, self._to_drop - len(raw))
        raise EOFError("The file stops before its last brace.")

    def _open_group(self) -> None:
        if len(self._groups) > MOST_NESTING:
            raise UnreadableError(
                f"This file's parts are nested over the limit of {MOST_NESTING:,} deep."
            )
        self._groups.append(replace(self._groups[-1]))

    def _close_group(self) -> None:
        closed = self._groups.pop()
        if closed.pieces and closed.pieces is not self._groups[-1].pieces:
            self._end_paragraph(closed.pieces)
        self._to_drop = 0

    def _control(self, word: str, number: int) -> None:
        group = self._groups[-1]
        unknown, self._optional = self._optional and word != "shpinst", word == "*"
        if group.skipped or unknown or _NOT_THE_TEXT.fullmatch(word):
            group.skipped = True
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word in _PARAGRAPH_ENDS and not group.deleted:
            self._end_paragraph(group.pieces, apart=word.endswith("cell"))
        elif word == "u":
            self._write(chr(number % 0x10000))
            self._to_drop = group.fallback_length
        elif word == "uc":
            group.fallback_length = max(0, number)
        elif word == "shptxt":
            group.pieces = []
        elif word == "deleted":
            group.deleted = bool(number)
        elif word == "v":
            group.hidden = bool(number)
        elif word == "plain":
            group.deleted = group.hidden = False
        elif word == "ansicpg" and 1250 <= number <= 1258:
            self._encoding = codecs.lookup(f"cp{number}").name

    def _write(self, text: str) -> None:
        group = self._groups[-1]
        if not (group.deleted or group.hidden):
            group.pieces.append(text)
            self._written += len(text)
            refuse_many_characters(self._written)

    def _end_paragraph(self, pieces: list[str], apart: bool = False) -> None:
        # An emoji comes as two halves, and Word's bullet as a character of its symbol font.
        text = "".join(pieces).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        self._paragraphs.add(text.replace("\uf0b7", BULLET), apart)
        pieces.clear()
