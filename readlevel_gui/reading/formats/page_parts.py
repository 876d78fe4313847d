"""Which parts of a web page or an e-book's chapter are not its text, as its markup shows."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from readlevel_gui.reading.blocks import PLAIN, Look, Role
from readlevel_gui.reading.formats.markup import Attributes

# EPUB's and ARIA's terms, and the words that sites and publishers name classes with.
_NAMES = {
    Role.PAGE_NUMBER: "page-?(?:break|num(?:ber)?|no)",
    Role.LINE_NUMBER: "line-?(?:num(?:ber)?|no)|lnum",
    Role.NOTE_MARKER: "note-?ref|fn-?(?:anchor|ref)|footnote-(?:ref(?:erence)?|link)|backlink",
    Role.FOOTNOTE: "(?:foot|end|rear|side)-?notes?|transnote|tnote",
    Role.LICENCE: "pg-boilerplate|licen[cs]e|uncopyright",
    Role.IMPRINT: "copyright|imprint|colophon",
    Role.CONTENTS: "toc|table-of-contents|loi|lot|page-list|landmarks",
    Role.REFERENCES: "bibliography|biblioentry|ref-?list|refbegin|works-cited|citations?",
    Role.FRONT_MATTER: "dedication|seriespage|other-credits|contributors",
    Role.BACK_MATTER: "acknowledge?ments|errata|also-by|about-(?:the-)?author",
    Role.COMMENT: "comments?|commentlist|disqus|respond",
    Role.CAPTION: "(?:fig|thumb|gallery|image|photo)?caption|gallerytext",
    Role.CREDIT: "credits?|attribution",
}
_SITE_PARTS = (
    "ads?|advert\\w*|sponsor\\w*|promo\\w*|banner|newsletter|subscri\\w+|sign-?up|paywall|donate"
    "|share|sharing|sharedaddy|social|related|recommend\\w+|trending|popular|most-read|read-more"
    "|more-stories|teaser|outbrain|taboola|nav|navbar|navbox|navigation|menu|breadcrumbs?|pager"
    "|pagination|sidebar|widget|footer|masthead|toolbar|skip|cookies?|consent|modal|popup|meta"
    "|byline|dateline|timestamp|author|bio|tags|pull-?quote|infobox|hatnote|ambox|catlinks"
    "|printfooter|noprint|sitesub|shortdescription|off-?screen|visually-?hidden|screen-reader"
)
_ROLES = {
    role: re.compile(rf"\b(?:{names})\b")
    for role, names in (_NAMES | {Role.WEB_FURNITURE: _SITE_PARTS}).items()
}
_DESCRIBES_THE_PAGE = re.compile(r"(?:^|-)(?:has|no|not|with|without|tag|category|is)-|[:\[]")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z\d])|_+")
_LONGEST_LABEL = 200
_MARKS = {Role.PAGE_NUMBER, Role.LINE_NUMBER, Role.NOTE_MARKER}
_LONGEST = dict.fromkeys(_MARKS, 16) | {Role.CAPTION: 800, Role.CREDIT: 800}  # Characters.
_NAMED_LOOSELY = {Role.WEB_FURNITURE, Role.CAPTION, Role.CREDIT, Role.HIDDEN}
_CONTAINERS = {
    "html",
    "body",
    "div",
    "main",
    "article",
    "section",
    "form",
    "center",
    "span",
    "font",
}
_LAYOUT_TABLES = {"table", "tbody", "tr", "td"}
_MOST = 0.7  # Of a page's text, for the element that holds its article.
_SHORTEST_PROSE = 60
_LONGEST_BYLINE = 200


@dataclass(eq=False, slots=True)
class Element:
    parent: "Element | None" = None
    tag: str = ""
    look: Look = PLAIN
    role: Role | None = None  # As it is named. `settle_roles` makes it the one that holds.
    size: int = 0  # Characters.
    holds_title: bool = False
    is_settled: bool = False

    def lineage(self) -> Iterator["Element"]:
        element: Element | None = self
        while element:
            yield element
            element = element.parent


@dataclass(eq=False)
class PageParagraph:
    element: Element
    runs: list[tuple[Element, str]] = field(default_factory=list)
    marker: str = ""
    apart: bool = False
    in_article: bool = False
    before_links: bool = False  # A list of links came next, and was not kept.
    role: Role | None = None  # From where it stands on the page.

    @property
    def size(self) -> int:
        """Of what is in no part with a role."""
        return 0 if self.role else sum(len(text) for part, text in self.runs if not part.role)

    @property
    def is_prose(self) -> bool:
        return self.size >= _SHORTEST_PROSE and not self.element.look.heading


def named_role(tag: str, attributes: Attributes) -> Role | None:
    if tag == "figcaption":
        return Role.CAPTION
    stated = f"{attributes.get('epub:type', '')} {attributes.get('role', '')}"
    classes = attributes.get("class", "")[:_LONGEST_LABEL].split()
    labels = [_WORD_BREAK.sub("-", name).lower() for name in classes]
    words = " ".join([stated, *(name for name in labels if not _DESCRIBES_THE_PAGE.search(name))])
    # An id is often made from a heading's words, so it counts only whole, and on a plain box.
    name = _WORD_BREAK.sub("-", attributes.get("id", "")).lower() if tag == "div" else ""
    for role, names in _ROLES.items():
        if names.search(words) or names.fullmatch(name) or names.fullmatch(name.replace("-", "")):
            return role
    return None


def settle_roles(paragraphs: Sequence[PageParagraph], is_site: bool, is_chapter: bool) -> None:
    """A site's page has furniture around its article. A book's chapter may be all imprint."""
    whole = sum(len(text.strip()) for paragraph in paragraphs for _, text in paragraph.runs)
    captions = sum(
        len(text.strip())
        for paragraph in paragraphs
        for element, text in paragraph.runs
        if any(holder.role is Role.CAPTION for holder in element.lineage())
    )

    def is_misnamed(element: Element) -> bool:
        role = element.role
        if role is None or element.size > _LONGEST.get(role, whole + element.size):
            return True
        if role is Role.WEB_FURNITURE and not is_site:
            return True
        if role is Role.CAPTION and captions > whole / 2:  # A picture book's story.
            return True
        if role in _NAMED_LOOSELY:
            return element.holds_title or element.size > whole / 2
        return not is_chapter and (element.size > 0.95 * whole or _wraps_article(element))

    for paragraph in paragraphs:
        for element, _ in paragraph.runs:
            unsettled = []
            for holder in element.lineage():
                if holder.is_settled:
                    break
                unsettled.append(holder)
            for holder in reversed(unsettled):
                own = None if is_misnamed(holder) else holder.role
                holder.role = (holder.parent and holder.parent.role) or own
                holder.is_settled = True
    if is_site:
        _mark_around_article([paragraph for paragraph in paragraphs if paragraph.size])
    _mark_bare_headings(paragraphs, is_site)


def _wraps_article(element: Element) -> bool:
    return element.holds_title and element.role is not Role.LICENCE


def _mark_around_article(paragraphs: list[PageParagraph]) -> None:
    body = _article_body(paragraphs)
    inside = [n for n, paragraph in enumerate(paragraphs) if body in paragraph.element.lineage()]
    if body is None or not inside:
        return
    first, last = inside[0], inside[-1]
    opening = next((n for n in inside if paragraphs[n].is_prose), first)
    headings = [n for n in range(opening) if paragraphs[n].element.look.heading]
    title = min(headings, key=lambda n: (paragraphs[n].element.look.heading, -n), default=first)
    # What lies between the title and the body is a byline or, if there is much of it, text.
    between = [p for p in paragraphs[title + 1 : first] if not p.element.look.heading]
    bylines = [paragraph for paragraph in between if not paragraph.is_prose]
    if sum(paragraph.size for paragraph in bylines) > _LONGEST_BYLINE:
        bylines = []
    holder = body.parent if body.parent and body.parent.tag != "body" else body
    after = [
        p for p in paragraphs[last + 1 :] if not p.is_prose or holder not in p.element.lineage()
    ]
    for paragraph in (*paragraphs[:title], *bylines, *after):
        paragraph.role = Role.WEB_FURNITURE


def _article_body(paragraphs: list[PageParagraph]) -> Element | None:
    """The innermost box with most of the text, short of one that has text or a twin beside it."""
    sizes: Counter[Element] = Counter()
    prose: set[Element] = set()
    for paragraph in paragraphs:
        lineage = list(paragraph.element.lineage())
        sizes.update(dict.fromkeys(lineage, paragraph.size))
        prose.update(lineage if paragraph.is_prose else ())
    most = _MOST * max(sizes.values(), default=0)
    with_prose: dict[Element | None, list[Element]] = {}
    for element in prose:
        with_prose.setdefault(element.parent, []).append(element)
    own_text = {paragraph.element for paragraph in paragraphs if paragraph.is_prose}
    body = None
    while body not in own_text and (children := with_prose.get(body)):
        largest = max(children, key=sizes.__getitem__)
        others = [child for child in children if child is not largest]
        if sizes[largest] < most or largest.tag not in _CONTAINERS | _LAYOUT_TABLES:
            break
        if largest in own_text and largest.tag != "td":
            break
        if any(
            other.tag not in _CONTAINERS | {"td"} or _are_twins(other, largest) for other in others
        ):
            break
        body = largest
    return body


def _are_twins(one: Element, other: Element) -> bool:
    return (
        one.tag == other.tag != "td" and one.look.style.split()[:1] == other.look.style.split()[:1]
    )


def _mark_bare_headings(paragraphs: Sequence[PageParagraph], is_site: bool) -> None:
    """A heading goes with what it heads, when none of that is kept."""
    kept_rank = 1  # Of the next thing kept: text is below every heading, and the end is above.
    following: Role | None = None
    for paragraph in reversed([paragraph for paragraph in paragraphs if paragraph.runs]):
        rank = paragraph.element.look.heading
        if paragraph.before_links and is_site:
            following = Role.WEB_FURNITURE
        if rank > 1 and rank >= kept_rank and following not in (None, Role.CAPTION, *_MARKS):
            paragraph.role = paragraph.role or following
        if paragraph.size:
            kept_rank, following = rank or 7, None
        else:
            following = paragraph.role or paragraph.runs[0][0].role
