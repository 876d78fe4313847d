"""Plain text files."""

import re
from dataclasses import replace

from bs4 import UnicodeDammit

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import FileText

_CONTROL_CODES = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 4000
_OFTEN_GARBLED = "’‘“”—–…éèáñóöü"
_GARBLED = re.compile(
    "|".join(
        re.escape(character.encode().decode(encoding, "ignore"))
        for encoding in ("windows-1252", "mac-roman", "latin-1")
        for character in _OFTEN_GARBLED
    )
    + "|\ufffd"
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
    text = decode(content).replace("\r\n", "\n").replace("\r", "\n")
    # Whichever encoding was guessed, a sign that the bytes hold in UTF-8 should have come out.
    is_lost = any(sign.encode() in content and sign not in text for sign in _OFTEN_GARBLED)
    return with_garbling_noted(FileText(text), is_lost)


def with_garbling_noted(read: FileText, is_known: bool = False) -> FileText:
    """One stray byte can make all of a UTF-8 file read as some other encoding."""
    found = _GARBLED.search(read.text)
    if not (found or is_known):
        return read
    example = f", as in “{found[0]}”" if found and found[0].isprintable() else ""
    warning = (
        f"Some characters are garbled{example}, so some words may be misread. "
        "Open the file in the program that made it, and save a new copy as UTF-8."
    )
    return replace(read, warning=warning, garbled=True)
