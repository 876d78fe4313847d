"""E-books, which are zipped web pages."""

from contextlib import suppress
from functools import cache, partial

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import FileText, Role
from readlevel_gui.reading.formats.archive import elements, has_member, linked_member, open_archive
from readlevel_gui.reading.formats.html import add_page
from readlevel_gui.reading.formats.plain import decode, with_garbling_noted
from readlevel_gui.reading.formats.stylesheets import Stylesheet
from readlevel_gui.reading.paragraphs import Paragraphs
from readlevel_gui.text.limits import refuse_large_file

_LOCKS = "META-INF/encryption.xml"
_GUIDE_ROLES = {
    "copyright-page": Role.IMPRINT,
    "colophon": Role.IMPRINT,
    "dedication": Role.FRONT_MATTER,
    "acknowledgements": Role.BACK_MATTER,
    "bibliography": Role.REFERENCES,
    "index": Role.CONTENTS,
    "toc": Role.CONTENTS,
}
_LONGEST_NAMED_PAGE = 6000  # Bytes.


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
    locks = elements(archive, _LOCKS, "CipherReference") if has_member(archive, _LOCKS) else []
    if any(linked_member("", lock["URI"]) in members for lock in locks):
        raise UnreadableError(
            "This book is locked by its publisher. Paste a passage from it instead."
        )
    chapters = Paragraphs()

    def source(member: str) -> str:
        refuse_large_file(archive.getinfo(member).file_size)
        return decode(archive.read(member))

    @cache
    def stylesheet(member: str) -> Stylesheet:
        sheet = Stylesheet()
        with suppress(KeyError, UnreadableError):  # The text is as good without it.
            sheet.add(source(member))
        return sheet

    def linked_stylesheet(chapter: str, link: str) -> Stylesheet:
        return stylesheet(linked_member(chapter, link))

    guide = {
        linked_member(package, entry.get("href", "")): _GUIDE_ROLES.get(entry.get("type", ""))
        for entry in elements(archive, package, "reference")
    }
    for number, member in enumerate(members, 1):
        chapters.part = number
        # A guide may point at the start of a file that goes on to hold the story.
        is_short = archive.getinfo(member).file_size < _LONGEST_NAMED_PAGE and len(members) > 2
        role = guide.get(member) if is_short else None
        add_page(source(member), chapters, partial(linked_stylesheet, member), role)
        chapters.add("")
    return with_garbling_noted(chapters.file_text())
