"""E-books, which are zipped web pages."""

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.formats.archive import elements, linked_member, open_archive
from readlevel_gui.reading.formats.html import page_text
from readlevel_gui.reading.formats.plain import decode
from readlevel_gui.reading.paragraphs import FileText, Paragraphs
from readlevel_gui.text.limits import refuse_large_file

_LOCKS = "META-INF/encryption.xml"


def read_epub(content: bytes) -> FileText:
    archive = open_archive(content)
    packages = elements(archive, "META-INF/container.xml", "rootfile")
    if not packages:
        raise ValueError("The book names no package.")
    package = packages[0]["full-path"]
    pages = {
        item["id"]: linked_member(package, item["href"])
        for item in elements(archive, package, "item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    spine = elements(archive, package, "itemref")
    in_order = [page["idref"] for page in spine if page.get("linear") != "no"]
    members = dict.fromkeys(pages[name] for name in in_order if name in pages)
    locks = elements(archive, _LOCKS, "CipherReference") if _LOCKS in archive.namelist() else []
    if any(linked_member("", lock["URI"]) in members for lock in locks):
        raise UnreadableError(
            "This book is locked by its publisher. Paste a passage from it instead."
        )
    chapters = Paragraphs()
    for member in members:
        refuse_large_file(archive.getinfo(member).file_size)
        chapters.add(page_text(decode(archive.read(member))), apart=True)
    return FileText(chapters.text())
