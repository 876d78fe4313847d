"""Web pages, and the chapters of e-books."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from lxml import etree

from readlevel_gui.reading.blocks import FileText, Look, Role
from readlevel_gui.reading.formats.markup import Attributes, MarkupReader
from readlevel_gui.reading.formats.page_parts import (
    Element,
    PageParagraph,
    named_role,
    settle_roles,
)
from readlevel_gui.reading.formats.plain import decode, with_garbling_noted
from readlevel_gui.reading.formats.runs import OpenParagraph, is_white, whole_number
from readlevel_gui.reading.formats.stylesheets import (
    USUAL_POINTS,
    Declarations,
    Stylesheet,
    css_colour,
    declarations,
    is_hidden,
    points,
)
from readlevel_gui.reading.formats.symbols import raised
from readlevel_gui.reading.paragraphs import OpenList, Paragraphs, list_marker
from readlevel_gui.text.limits import refuse_many_characters

_OF_A_SITE = {"script", "nav", "footer", "iframe", "button", "select", "dialog"}
_NOT_THE_TEXT = _OF_A_SITE | {"noscript", "template", "svg", "textarea", "del", "rt"}
_FURNITURE_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog"}
_FURNITURE_NAMES = re.compile(
    r"(?:(?:site|main|top|page|mw)[-_])?(?:nav(?:bar|igation|box)?|menu|footer|sidebar|breadcrumbs?"
    r"|cookies?(?:[-_]\w+)?|ads?|advert(?:isement)?|share|comments|editsection|references?|sr-only)"
    r"|sdfootnote\w+"
)
_HEADINGS = {f"h{rank}": rank for rank in range(1, 7)}
_SET_APART = {*_HEADINGS, "td", "th", "caption", "figcaption"}
_BLOCKS = _SET_APART | {
    "p", "div", "li", "ul", "ol", "dl", "dt", "dd", "tr", "table", "blockquote", "pre", "section",
    "article", "main", "header", "aside", "figure", "form", "center", "address", "summary", "hr",
    "body",
}  # fmt: skip
_BROWSERS_STYLES = {
    **{tag: {"font-weight": "bold"} for tag in ("b", "strong", "th", *_HEADINGS)},
    **{tag: {"font-style": "italic"} for tag in ("i", "em", "cite")},
    "small": {"font-size": "smaller"},
    "sup": {"vertical-align": "super"},
}
_LIST_STYLE = re.compile(r"list-style(?:-type)?\s*:\s*(lower|upper)-(?:alpha|latin)")
_SPACES = re.compile(r"[ \t\r\n\f]+")
_LONGEST_STYLE = 120
_LONGEST_TITLE = 300


def read_html(content: bytes) -> FileText:
    return page_text(decode(content))


def page_text(page: str) -> FileText:
    paragraphs = Paragraphs()
    add_page(page, paragraphs)
    return with_garbling_noted(paragraphs.file_text())


def add_page(
    page: str,
    paragraphs: Paragraphs,
    book_styles: Callable[[str], Stylesheet] | None = None,
    page_role: Role | None = None,
) -> None:
    """Its article if it marks one, and otherwise all but its menus.

    For a chapter of a book, `book_styles` gives the stylesheet that a link names, and
    `page_role` is what the book says that it is.
    """
    reader: Any = _Reader(book_styles)
    parser = etree.HTMLParser(target=reader, huge_tree=True, encoding="utf-8")
    parser.feed(page.encode() or b" ")
    parser.close()
    found: list[PageParagraph] = reader.found
    article = [paragraph for paragraph in found if paragraph.in_article]
    if 3 * _length(article) > _length(found):
        found = article
    is_chapter = book_styles is not None
    settle_roles(found, reader.title, reader.is_site and not is_chapter, is_chapter)
    for paragraph in found:
        written = OpenParagraph(paragraph.marker, paragraph.apart)
        for element, text in paragraph.runs:
            role = element.role or paragraph.role or page_role
            written.write(text, replace(element.look, role=role) if role else element.look)
        written.add_to(paragraphs)


def _length(paragraphs: list[PageParagraph]) -> int:
    return sum(len(text) for paragraph in paragraphs for _, text in paragraph.runs)


class _Reader(MarkupReader):
    def __init__(self, book_styles: Callable[[str], Stylesheet] | None) -> None:
        super().__init__()
        self.found: list[PageParagraph] = []
        self.is_site, self.title = False, ""
        self._book_styles = book_styles
        self._sheets = [Stylesheet()]
        self._css: list[str] = []
        self._is_on_white = True  # Until some colour or unread stylesheet may lie behind the text.
        self._element = Element(look=Look(size=USUAL_POINTS))
        self._raised_from: int | None = None
        self._runs: list[tuple[Element, str]] = []
        self._size = 0
        self._linked = 0  # Characters of the paragraph that are in links.
        self._lists: list[OpenList] = []
        self._marker = ""
        self._after_picture = self._leads_away = False

    def skips(self, name: str, attributes: Attributes) -> bool:
        if name in ("html", "body", "main", "article"):
            return False
        labels = f"{attributes.get('id', '')} {attributes.get('class', '')}".lower().split()
        is_of_a_site = (
            name in _OF_A_SITE
            or attributes.get("role") in _FURNITURE_ROLES
            or any(map(_FURNITURE_NAMES.fullmatch, labels))
        )
        self.is_site |= is_of_a_site
        return (
            is_of_a_site
            or name in _NOT_THE_TEXT
            or (
                name in ("header", "aside")
                and not self._in_article()
                and "section" not in self.path
            )
            or "hidden" in attributes
            or (name == "div" and attributes.get("title") in ("header", "footer"))  # LibreOffice.
            or is_hidden(declarations(attributes.get("style", "")))
        )

    def enter(self, name: str, attributes: Attributes) -> None:
        if name in _BLOCKS:
            self._end_paragraph(self.path[:-1])
        self._element = self._opened(name, attributes)
        if name == "br":
            self.write("\n")
        elif name in ("ul", "ol"):
            first = whole_number(attributes.get("start"), 1)
            self._lists.append(OpenList(_list_style(attributes) if name == "ol" else "", first - 1))
        elif name == "li" and self._lists:
            current = self._lists[-1]
            current.count = whole_number(attributes.get("value"), current.count + 1)
            self._marker = list_marker(current.style, current.count)
        elif name == "a" and "href" not in attributes:
            self.path[-1] = "span"
        elif name == "a":
            self._leads_away = "#" not in attributes["href"]
        elif name == "img":
            self._after_picture = True
        elif name == "link" and "stylesheet" in attributes.get("rel", "").lower():
            if self._book_styles:
                self._sheets = [self._book_styles(attributes.get("href", "")), *self._sheets[-5:]]
            else:
                self._is_on_white = False

    def leave(self, name: str) -> None:
        if name in _BLOCKS:
            self._end_paragraph(self.path, ends_stanza=name == "p")
        if name in ("ul", "ol"):
            self._lists.pop()
        elif name == "li":
            self._marker = ""
        elif name == "style":
            self._sheets[-1].add("".join(self._css))
            self._css = []
        if self._raised_from == len(self.path):
            self._raised_from = None
        if parent := self._element.parent:
            parent.size += self._element.size
            parent.holds_title |= self._element.holds_title
            self._element = parent

    def text(self, text: str) -> None:
        if self.path[-1] == "style":
            self._css.append(text)
        elif "title" in self.path:
            self.title = (self.title + text)[:_LONGEST_TITLE]
        else:
            text = text if "pre" in self.path else _SPACES.sub(" ", text)
            self.write(text if self._raised_from is None else raised(text))

    def write(self, text: str) -> None:
        size = len(text.strip())
        if size or (self._runs and not text == self._runs[-1][1] == " "):
            self._runs.append((self._element, text))
            self._size += len(text)
            refuse_many_characters(self._size)
        self._element.size += size
        self._linked += size * ("a" in self.path)

    def _opened(self, tag: str, attributes: Attributes) -> Element:
        if tag == "br":
            return Element(self._element, tag, self._element.look)
        declared = dict(_BROWSERS_STYLES.get(tag, {}))
        for sheet in self._sheets:
            declared |= sheet.of(tag, attributes)
        if declared.get("vertical-align") == "super" and self._raised_from is None:
            self._raised_from = len(self.path)
        backgrounds = [value for name, value in declared.items() if name.startswith("background")]
        for value in (*backgrounds, attributes.get("bgcolor", "none")):
            self._is_on_white &= value in ("none", "transparent") or is_white(css_colour(value))
        colour = css_colour(declared.get("color") or attributes.get("color", "").lower())
        is_unseen = is_hidden(declared) or (is_white(colour) and self._is_on_white)
        in_sentence = bool(self._runs) and tag != "sup"
        role = Role.HIDDEN if is_unseen else named_role(tag, attributes, in_sentence)
        look = self._look(tag, attributes, declared, None if is_white(colour) else colour)
        return Element(self._element, tag, look, role, holds_title=tag == "h1")

    def _look(
        self, tag: str, attributes: Attributes, declared: Declarations, colour: int | None
    ) -> Look:
        outer = self._element.look
        names = f"{attributes.get('class', '')} {attributes.get('epub:type', '')}".lower().split()
        weight, slant = declared.get("font-weight"), declared.get("font-style")
        return Look(
            style=" ".join([*names, outer.style])[:_LONGEST_STYLE].strip(),
            heading=_HEADINGS.get(tag, outer.heading),
            size=points(declared.get("font-size", ""), outer.size),
            bold=weight.startswith("bold") or whole_number(weight) > 500 if weight else outer.bold,
            italic=slant != "normal" if slant else outer.italic,
            colour=outer.colour if colour is None else colour,
            language=attributes.get("lang", attributes.get("xml:lang", outer.language)).lower(),
            in_table=outer.in_table or tag == "table",
            after_picture=self._after_picture if tag in _BLOCKS else outer.after_picture,
        )

    def _in_article(self) -> bool:
        return "article" in self.path or "main" in self.path

    def _end_paragraph(self, path: list[str], ends_stanza: bool = False) -> None:
        if not (self._runs or ends_stanza):
            return
        runs = _with_lines_trimmed(self._runs)
        text = "".join(text for _, text in runs).strip()
        is_heading = not _HEADINGS.keys().isdisjoint(path)
        is_link = self._linked > 0.7 * len(text)
        is_menu = is_link and not is_heading and not text.endswith(".")
        if is_menu and self.found:
            self.found[-1].before_links = True
        is_kept = bool(text) and not is_menu
        if is_kept or (ends_stanza and self.found and self.found[-1].runs):
            apart = "\n" in text or not _SET_APART.isdisjoint(path)
            kept = runs if is_kept else []
            found = PageParagraph(self._element, kept, self._marker, apart, self._in_article())
            found.leads_away = is_link and self._leads_away
            self.found.append(found)
        if is_kept or ends_stanza:
            self._marker = ""
        self._after_picture &= not is_kept
        self._runs, self._linked = [], 0


def _list_style(attributes: Attributes) -> str:
    if letters := _LIST_STYLE.search(attributes.get("style", "")):
        return "a" if letters[1] == "lower" else "A"
    return attributes.get("type", "1")


def _with_lines_trimmed(runs: list[tuple[Element, str]]) -> list[tuple[Element, str]]:
    """Without the spaces at each end of a line, which may lie in several runs."""
    trimmed: list[tuple[Element, str]] = []
    for element, text in runs:
        for piece in filter(None, re.split("(\n)", text)):
            if piece == "\n":
                while trimmed and trimmed[-1][1] != "\n" and trimmed[-1][1][-1].isspace():
                    last, spaced = trimmed.pop()
                    trimmed += [(last, spaced.rstrip())] if spaced.strip() else []
            elif not trimmed or trimmed[-1][1] == "\n":
                piece = piece.lstrip()
            trimmed += [(element, piece)] if piece else []
    return trimmed
