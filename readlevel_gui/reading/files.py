"""Turning the files that teachers have into text, a module for each format."""

import os
import stat
import zipfile
import zlib
from collections.abc import Callable, Collection
from pathlib import Path

from lxml import etree

from readlevel_gui.errors import UnreadableError
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.reading.blocks import FileText
from readlevel_gui.reading.formats.epub import read_epub
from readlevel_gui.reading.formats.html import read_html
from readlevel_gui.reading.formats.markdown import read_markdown
from readlevel_gui.reading.formats.odt import read_odt
from readlevel_gui.reading.formats.pdf import read_pdf
from readlevel_gui.reading.formats.plain import read_plain
from readlevel_gui.reading.formats.rtf import read_rtf
from readlevel_gui.reading.formats.slides import read_pptx
from readlevel_gui.reading.formats.word import read_docx
from readlevel_gui.reading.pictures.scans import Scans, read_picture
from readlevel_gui.reading.suffixes import ADVICE, PICTURES, READABLE
from readlevel_gui.text.limits import refuse_large_file, refuse_long_text

_MARKUP_READERS: dict[str, Callable[[bytes], FileText]] = {
    ".txt": read_plain,
    ".md": read_markdown,
    ".docx": read_docx,
    ".odt": read_odt,
    ".rtf": read_rtf,
    ".html": read_html,
    ".htm": read_html,
    ".epub": read_epub,
    ".pptx": read_pptx,
}
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    etree.LxmlError,
    ArithmeticError,
    EOFError,
    LookupError,
    NotImplementedError,
    OSError,
    ValueError,
)


def read_file(path: Path, progress: Progress = unwatched) -> FileText:
    return read_content(load_file(path), path.suffix, progress)


def load_file(path: Path) -> bytes:
    suffix = path.suffix.lower()
    try:
        details = path.stat()
        if suffix in ADVICE:
            raise UnreadableError(ADVICE[suffix])
        if stat.S_ISDIR(details.st_mode) and os.access(path, os.R_OK | os.X_OK):
            raise UnreadableError("This is a folder. Choose one of the files in it.")
        if stat.S_ISDIR(details.st_mode):
            raise UnreadableError("This folder could not be opened. Check that you may read it.")
        if not stat.S_ISREG(details.st_mode):
            raise UnreadableError("This is not an ordinary file.")
        if suffix and suffix not in READABLE:
            raise UnreadableError(
                f"ReadLevel does not read {suffix} files. Save it as .docx or .txt."
            )
        refuse_large_file(details.st_size)
        return path.read_bytes()
    except (FileNotFoundError, ValueError):  # The second is for a name that no file can have.
        raise UnreadableError("There is no such file. It may have been moved.") from None
    except OSError as error:
        raise UnreadableError(f"This file could not be opened: {error.strerror}.") from error


def read_content(
    content: bytes,
    suffix: str,
    progress: Progress = unwatched,
    pages: Collection[int] | None = None,
) -> FileText:
    """Given `pages`, no time is spent recognising the text of any others."""
    if not content:
        return FileText("")
    try:
        read = _read(content, suffix.lower(), progress, Scans(pages))
    except _DAMAGE as error:
        raise UnreadableError(
            f"This file is damaged, or is not really a {suffix.lower()} file. "
            "Open it in the program that made it, and save a new copy."
        ) from error
    refuse_long_text(read.text)
    return read


def _read(content: bytes, suffix: str, progress: Progress, scans: Scans) -> FileText:
    if suffix in PICTURES:
        return read_picture(content, progress, scans)
    if suffix == ".pdf":
        return scans.described(read_pdf(content, progress, scans.read))
    return _MARKUP_READERS.get(suffix, read_plain)(content)
