"""Web pages."""

import re
from typing import Any

from lxml import etree

from readlevel_gui.reading.formats.markup import Attributes, MarkupReader
from readlevel_gui.reading.formats.plain import decode
from readlevel_gui.reading.paragraphs import FileText, OpenList, Paragraphs, list_marker
from readlevel_gui.text.limits import refuse_many_characters

_NOT_THE_TEXT = {
    "title", "script", "style", "noscript", "template", "svg", "math", "iframe", "nav", "footer",
    "button", "select", "textarea", "del", "rt", "dialog",
}  # fmt: skip
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog"}
_FURNITURE_NAMES = re.compile(
    r"(?:(?:site|main|top|page|mw)[-_])?(?:nav(?:bar|igation|box)?|menu|footer|sidebar|breadcrumbs?"
    r"|cookies?(?:[-_]\w+)?|ads?|advert(?:isement)?|share|comments|editsection|references?|sr-only)"
    r"|sdfootnote\w+"
)
_HIDDEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden")
_SET_APART = {"h1", "h2", "h3", "h4", "h5", "h6", "td", "th", "caption", "figcaption"}
_BLOCKS = _SET_APART | {
    "p", "div", "li", "ul", "ol", "dl", "dt", "dd", "tr", "table", "blockquote", "pre", "section",
    "article", "main", "header", "aside", "figure", "form", "center", "address", "summary", "hr",
    "body",
}  # fmt: skip
_SPACES = re.compile(r"[ \t\r\n\f]+")


def read_html(content: bytes) -> FileText:
    return FileText(page_text(decode(content)))


def page_text(page: str) -> str:
    """The page's main article if it marks one, and otherwise all but its menus."""
    reader: Any = _Reader()
    parser = etree.HTMLParser(target=reader, huge_tree=True, encoding="utf-8")
    parser.feed(page.encode() or b" ")
    parser.close()
    whole, article = reader.paragraphs.text(), reader.article.text()
    return str(article if 3 * len(article) > len(whole) else whole)


class _Reader(MarkupReader):
    def __init__(self) -> None:
        super().__init__()
        self.article = Paragraphs()
        self._pieces: list[str] = []
        self._size = 0
        self._linked = 0  # Characters of the paragraph that are in links.
        self._lists: list[OpenList] = []
        self._marker = ""

    def skips(self, name: str, attributes: Attributes) -> bool:
        if name in ("html", "body", "main", "article"):
            return False
        labels = f"{attributes.get('id', '')} {attributes.get('class', '')}".lower().split()
        return (
            name in _NOT_THE_TEXT
            or (
                name in ("header", "aside")
                and not self._in_article()
                and "section" not in self.path
            )
            or "hidden" in attributes
            or attributes.get("role") in _FURNITURE_ROLES
            or (name == "div" and attributes.get("title") in ("header", "footer"))  # LibreOffice.
            or bool(_HIDDEN.search(attributes.get("style", "")))
            or any(map(_FURNITURE_NAMES.fullmatch, labels))
        )

    def enter(self, name: str, attributes: Attributes) -> None:
        if name in _BLOCKS:
            self._end_paragraph(self.path[:-1])
        if name == "br":
            self._pieces.append("\n")
        elif name in ("ul", "ol"):
            self._lists.append(OpenList(attributes.get("type", "1") if name == "ol" else ""))
        elif name == "li" and self._lists:
            self._lists[-1].count += 1
            self._marker = list_marker(self._lists[-1].style, self._lists[-1].count)
        elif name == "a" and "href" not in attributes:
            self.path[-1] = "span"

    def leave(self, name: str) -> None:
        if name in _BLOCKS:
            self._end_paragraph(self.path, ends_stanza=name == "p")
        if name in ("ul", "ol"):
            self._lists.pop()
        elif name == "li":
            self._marker = ""

    def text(self, text: str) -> None:
        self._size += len(text.strip())
        refuse_many_characters(self._size)
        self._pieces.append(text if "pre" in self.path else _SPACES.sub(" ", text))
        self._linked += len(text.strip()) * ("a" in self.path)

    def _in_article(self) -> bool:
        return "article" in self.path or "main" in self.path

    def _end_paragraph(self, path: list[str], ends_stanza: bool = False) -> None:
        text = "\n".join(line.strip() for line in "".join(self._pieces).strip().split("\n"))
        apart = "\n" in text or not _SET_APART.isdisjoint(path)
        is_heading = any(name in _SET_APART and name[0] == "h" for name in path)
        is_menu = self._linked > 0.7 * len(text) and not is_heading and not text.endswith(".")
        if (text and not is_menu) or ends_stanza:
            for paragraphs in (self.paragraphs, self.article)[: 1 + self._in_article()]:
                paragraphs.add("" if is_menu or not text else self._marker + text, apart)
            self._marker = ""
        self._pieces, self._size, self._linked = [], 0, 0
