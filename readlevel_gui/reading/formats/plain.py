"""Plain text files."""

import re

from bs4 import UnicodeDammit

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.paragraphs import FileText

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 4000


def decode(content: bytes) -> str:
    text = UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    sample = text[:_SAMPLE]
    if 20 * len(_CONTROL_CODES.findall(sample)) > len(sample) or text.startswith("%PDF-"):
        raise UnreadableError(
            "This file does not hold plain text. Open it in the program that made it, "
            "and save it as .docx or as UTF-8 text."
        )
    return text


def read_plain(content: bytes) -> FileText:
    return FileText(decode(content).replace("\r\n", "\n").replace("\r", "\n"))
