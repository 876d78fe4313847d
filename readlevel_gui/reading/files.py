"""Turning the files that teachers have into text, a module for each format."""

import os
import stat
import zipfile
import zlib
from collections.abc import Collection
from pathlib import Path
from pkgutil import resolve_name

from lxml import etree

from readlevel_gui.errors import UnreadableError
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.reading.blocks import FileText
from readlevel_gui.reading.suffixes import ADVICE, DRAWN, PICTURES
from readlevel_gui.text.limits import refuse_large_file, refuse_long_text

# By name, so that a format's libraries are loaded only when a file needs them.
READERS = {
    ".txt": "formats.plain:read_plain",
    ".md": "formats.markdown:read_markdown",
    ".docx": "formats.word:read_docx",
    ".odt": "formats.odt:read_odt",
    ".rtf": "formats.rtf:read_rtf",
    ".html": "formats.html:read_html",
    ".htm": "formats.html:read_html",
    ".epub": "formats.epub:read_epub",
    ".pptx": "formats.slides:read_pptx",
    ".pdf": "pictures.scans:read_pdf_with_scans",
    **dict.fromkeys(PICTURES, "pictures.scans:read_picture"),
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
        if suffix and suffix not in READERS:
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
    suffix = suffix.lower()
    reader = resolve_name(f"{__package__}.{READERS.get(suffix, READERS['.txt'])}")
    try:
        read: FileText = reader(content, progress, pages) if suffix in DRAWN else reader(content)
    except _DAMAGE as error:
        raise UnreadableError(
            f"This file is damaged, or is not really a {suffix} file. "
            "Open it in the program that made it, and save a new copy."
        ) from error
    refuse_long_text(read.text)
    return read
