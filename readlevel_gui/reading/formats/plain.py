"""Plain text files."""

import re
from dataclasses import replace

from bs4 import UnicodeDammit

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import FileText

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 4000
_CONTINUATION = bytes(range(0x80, 0xC0))
# Curly quotes, dashes and accents in UTF-8, as each of the other encodings shows them.
_GARBLED = re.compile(
    "|".join(
        re.escape(b"\xe2\x80".decode(encoding))
        + f"|{b'\xc3'.decode(encoding)}[{b'\xa1\xa8\xa9\xb1\xb3\xb6\xbc'.decode(encoding)}]"
        for encoding in ("windows-1252", "mac-roman", "latin-1")
    )
)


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
    return with_garbling_noted(FileText(decode(content).replace("\r\n", "\n").replace("\r", "\n")))


def with_garbling_noted(read: FileText) -> FileText:
    """One stray byte makes all of a UTF-8 file read as some other encoding."""
    if not (found := _GARBLED.search(read.text)):
        return read
    warning = (
        f"Some characters are garbled, as in “{found[0]}”, so some words may be misread. "
        "Open the file in the program that made it, and save a new copy as UTF-8."
    )
    return replace(read, warning=warning, garbled=True)
