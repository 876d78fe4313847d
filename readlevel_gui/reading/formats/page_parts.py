"""Which parts of a web page or an e-book's chapter are not its text, as its markup shows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from readlevel_gui.reading.blocks import PLAIN, Look, Role
from readlevel_gui.reading.formats.markup import Attributes
from readlevel_gui.reading.roles.sheet import CLOSERS, STOPS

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
    Role.HIDDEN: "off-?screen|visually-?hidden|screen-reader|noprint",
}
_SITE_PARTS = (
    "ads?|advert\\w*|sponsor\\w*|promo\\w*|banner|newsletter|subscri\\w+|sign-?up|paywall|donate"
    "|share|sharing|sharedaddy|social|related|recommend\\w+|trending|popular|most-read|read-more"
    "|more-stories|teaser|outbrain|taboola|nav|navbar|navbox|navigation|menu|breadcrumbs?|pager"
    "|pagination|sidebar|widget|footer|masthead|toolbar|skip|cookies?|consent|modal|popup|meta"
    "|byline|dateline|timestamp|author|bio|tags|pull-?quote|infobox|hatnote|ambox|catlinks"
    "|printfooter|sitesub|shortdescription"
)
_ROLES = {
    role: re.compile(rf"\b(?:{names})\b")
    for role, names in (_NAMES | {Role.WEB_FURNITURE: _SITE_PARTS}).items()
}
_DESCRIBES_THE_PAGE = re.compile(r"(?:^|-)(?:has|no|not|with|without|tag|category|is)-|[:\[]")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z\d])|_+")
_LONGEST_LABEL = 200
_MARKS = {Role.PAGE_NUMBER, Role.LINE_NUMBER, Role.NOTE_MARKER}
_INTERRUPTIONS = {*_MARKS, Role.FOOTNOTE, Role.CAPTION, Role.CREDIT, Role.HIDDEN}
_LONGEST = dict.fromkeys(_MARKS, 16) | {Role.CAPTION: 800, Role.CREDIT: 800}  # Characters.
_NAMED_LOOSELY = {Role.WEB_FURNITURE, Role.CAPTION, Role.CREDIT, Role.HIDDEN}
_OF_TEXT = {"p", "h1", "h2", "h3", "h4"}
_BOXES = {
    "", "html", "body", "div", "main", "article", "section", "header", "form", "center", "span",
    "font", "table", "tbody", "tr", "td",
}  # fmt: skip
_DEEPER = (
    2  # Boxes. Text is wrapped in few more than the rest of its article, and a widget in many.
)
_LONGEST_TEASER = 400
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
    leads_away: bool = False  # It is a link to another page.
    role: Role | None = None  # From where it stands on the page.

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.runs)

    @property
    def size(self) -> int:
        """Of what is in no part with a role."""
        return 0 if self.role else sum(len(text) for part, text in self.runs if not part.role)

    @property
    def is_prose(self) -> bool:
        return self.size >= _SHORTEST_PROSE and not self.element.look.heading

    @property
    def is_finished(self) -> bool:
        return self.text.rstrip().rstrip(CLOSERS).endswith((*STOPS, ":"))

    @property
    def box(self) -> Element:
        return next(box for box in self.element.lineage() if box.tag in _BOXES)

    @property
    def depth(self) -> int:
        return sum(box.tag in ("div", "section", "form") for box in self.element.lineage())

    def is_in(self, box: Element | None) -> bool:
        return any(holder is box for holder in self.element.lineage())


def named_role(tag: str, attributes: Attributes, in_sentence: bool) -> Role | None:
    if tag == "figcaption":
        return Role.CAPTION
    if tag == "aside" and not attributes.keys() & {"epub:type", "role"}:
        return Role.WEB_FURNITURE
    stated = f"{attributes.get('epub:type', '')} {attributes.get('role', '')}"
    classes = attributes.get("class", "")[:_LONGEST_LABEL].split()
    labels = [_WORD_BREAK.sub("-", name).lower() for name in classes]
    words = " ".join([stated, *(name for name in labels if not _DESCRIBES_THE_PAGE.search(name))])
    # An id is often made from a heading's words, so it counts only whole, and on a plain box.
    name = _WORD_BREAK.sub("-", attributes.get("id", "")).lower() if tag == "div" else ""
    if not (name or words.strip()):
        return None
    for role, names in _ROLES.items():
        # A link to an author is part of its sentence, and a paragraph may start a new page.
        if (in_sentence and role not in _INTERRUPTIONS) or (role in _MARKS and tag in _OF_TEXT):
            continue
        if names.search(words) or names.fullmatch(name) or names.fullmatch(name.replace("-", "")):
            return role
    return None


def settle_roles(
    paragraphs: Sequence[PageParagraph], page_title: str, is_site: bool, is_chapter: bool
) -> None:
    """A site's page has furniture around its article. A book's chapter may be all imprint."""
    if is_site:
        _mark_teasers(paragraphs, page_title)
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
        _mark_around_article([paragraph for paragraph in paragraphs if paragraph.size], page_title)
    _mark_bare_headings(paragraphs, is_site)


def _wraps_article(element: Element) -> bool:
    return element.holds_title and element.role is not Role.LICENCE


def _mark_teasers(paragraphs: Sequence[PageParagraph], page_title: str) -> None:
    """A small box under a heading that leads to another page tells of that page."""
    for paragraph in paragraphs:
        if paragraph.leads_away and paragraph.element.look.heading > 1:
            heading = paragraph.element
            box = next((box for box in heading.lineage() if box.size > heading.size), heading)
            if box.size <= _LONGEST_TEASER and paragraph.text.strip() not in page_title:
                box.role = box.role or Role.WEB_FURNITURE


def _mark_around_article(paragraphs: list[PageParagraph], page_title: str) -> None:
    if not (main := _main_text(paragraphs)):
        return
    body = _article_body(main, paragraphs)
    inside = [n for n, paragraph in enumerate(paragraphs) if paragraph.is_in(body)]
    opening = next((n for n in inside if paragraphs[n].is_prose), inside[0])
    title = _title(paragraphs[:opening], page_title)
    title = inside[0] if title is None else title
    # What lies between the title and the body is a byline or, if there is much of it, text.
    between = [p for p in paragraphs[title + 1 : inside[0]] if not p.element.look.heading]
    bylines = [paragraph for paragraph in between if not paragraph.is_prose]
    if sum(paragraph.size for paragraph in bylines) > _LONGEST_BYLINE:
        bylines = []
    # An article may go on past its largest box, while it is in the one that holds its title.
    around_title = set(paragraphs[title].element.lineage())
    article = next(box for box in body.lineage() if box in around_title)
    if article is not body and article.tag in ("body", "tbody", "table"):
        article = body.parent if body.parent and body.parent.tag == "div" else body
    last = opening + _extent(paragraphs[opening:], main, body, article)
    # Text above the title is kept if it is in the body, as an editor's introduction may be.
    above = [p for p in paragraphs[:title] if not (p.is_prose and p.is_in(body))]
    for paragraph in (*above, *bylines, *paragraphs[last + 1 :]):
        paragraph.role = Role.WEB_FURNITURE


def _extent(
    paragraphs: list[PageParagraph], main: list[PageParagraph], body: Element, article: Element
) -> int:
    """How many more of `paragraphs` follow the first in the article, which a list of links ends."""
    boxes, deepest = {paragraph.box for paragraph in main}, main[0].depth + _DEEPER
    last, end_of_main = 0, paragraphs.index(main[-1])
    for n, paragraph in enumerate(paragraphs):
        if n > end_of_main and paragraph.leads_away and paragraph.element.look.heading == 1:
            break  # It is the next article's title.
        runs_on = last == n - 1 and not paragraphs[last].before_links and paragraph.is_in(body)
        # A teaser is cut short, or has its link after it.
        is_whole = paragraph.is_prose and paragraph.is_finished and not paragraph.before_links
        belongs = runs_on or (is_whole and paragraph.is_in(article))
        if paragraph.box in boxes or (belongs and paragraph.depth <= deepest):
            last = n
    return last


def _title(paragraphs: list[PageParagraph], page_title: str) -> int | None:
    """The heading that the page is named after, or else the last of the highest."""
    headings = {n: p for n, p in enumerate(paragraphs) if p.element.look.heading}
    wordings = {n: " ".join(heading.text.casefold().split()) for n, heading in headings.items()}
    of_page = " ".join(page_title.casefold().split())
    named: list[int] = []  # The site's own name may be among them, but it comes first.
    for n, wording in wordings.items():
        if wording in of_page and not (named and wording in wordings[named[-1]]):
            named.append(n)
    by_rank = sorted(headings, key=lambda n: -headings[n].element.look.heading)
    return next(reversed(named or by_rank), None)


def _main_text(paragraphs: list[PageParagraph]) -> list[PageParagraph]:
    """The most prose that lies in one box, or in boxes of one kind at one place in the page."""
    place = cache(lambda box: tuple(map(_kind, box.lineage())))
    alike = defaultdict(list)
    for paragraph in paragraphs:
        if paragraph.is_prose:
            alike[place(paragraph.box)].append(paragraph)
    return max(alike.values(), key=_size, default=[])


def _article_body(main: list[PageParagraph], paragraphs: list[PageParagraph]) -> Element:
    """The innermost box that has all of `main`, and most of the page's text."""
    sizes: Counter[Element] = Counter()
    for paragraph in paragraphs:
        size = paragraph.size
        for box in paragraph.element.lineage():
            sizes[box] += size
    around_last, whole = set(main[-1].box.lineage()), _size(paragraphs)
    return next(b for b in main[0].box.lineage() if b in around_last and 2 * sizes[b] > whole)


def _size(paragraphs: list[PageParagraph]) -> int:
    return sum(paragraph.size for paragraph in paragraphs)


def _kind(box: Element) -> object:
    """Boxes of one kind hold parts of one text. A table's cells lay out a page, and are unlike."""
    return box if box.tag in ("tr", "td") else (box.tag, *box.look.style.split()[:1])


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
