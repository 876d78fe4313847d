"""The zip files that Word, PowerPoint, LibreOffice and e-books are saved as."""

import io
import posixpath
import zipfile
from urllib.parse import unquote

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.formats.markup import Attributes, MarkupReader
from readlevel_gui.text.limits import MOST_UNPACKED_BYTES

PASSWORD = "This file has a password. Open it, and save a copy without one."
_OLD_OFFICE_FILE = bytes.fromhex("d0cf11e0")


def open_archive(content: bytes, room: int = MOST_UNPACKED_BYTES) -> zipfile.ZipFile:
    if content.startswith(_OLD_OFFICE_FILE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise UnreadableError(PASSWORD)
        raise UnreadableError(
            "This is an old Office file under a new name. Open it, and save it as .docx or .pptx."
        )
    archive = zipfile.ZipFile(io.BytesIO(content))
    # zipfile stops at a member's stated size, so a false one gains nothing.
    if unpacked_size(archive) > room:
        limit = MOST_UNPACKED_BYTES // 1_000_000
        raise UnreadableError(
            f"This file unpacks to over the limit of {limit} MB. Check it in parts."
        )
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise UnreadableError(PASSWORD)
    # These formats only deflate, and zipfile unpacks bzip2 and LZMA with no limit on a read.
    if any(member.compress_type > zipfile.ZIP_DEFLATED for member in archive.infolist()):
        raise ValueError("A member is packed as no document is.")
    return archive


def unpacked_size(archive: zipfile.ZipFile) -> int:
    return sum(member.file_size for member in archive.infolist())


def elements(archive: zipfile.ZipFile, member: str, name: str) -> list[Attributes]:
    """The attributes of each element called `name`, in order."""
    found = []

    class Finder(MarkupReader):
        def enter(self, element: str, attributes: Attributes) -> None:
            if element == name:
                found.append(attributes)

    Finder().read_xml(archive.open(member))
    return found


def linked_member(source: str, link: str) -> str:
    """The member that a link in the member `source` points to."""
    path = posixpath.join(posixpath.dirname(source), unquote(link))
    return posixpath.normpath(path).lstrip("/")


def office_links(archive: zipfile.ZipFile, source: str, kind: str) -> dict[str, str]:
    """The members of one kind that a part of a Word or PowerPoint file links to, by link."""
    folder, name = posixpath.split(source)
    member = posixpath.join(folder, "_rels", f"{name}.rels")
    links = elements(archive, member, "Relationship") if has_member(archive, member) else []
    return {
        link["Id"]: linked_member(source, link["Target"])
        for link in links
        if link["Type"].endswith(f"/{kind}")
    }


def has_member(archive: zipfile.ZipFile, member: str) -> bool:
    return member in archive.NameToInfo
