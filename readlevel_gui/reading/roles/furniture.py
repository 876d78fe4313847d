"""Paragraphs that show by themselves what they are, by their style or by how they are worded."""

import re
from bisect import bisect_left
from itertools import dropwhile, takewhile

from readlevel_gui.reading.blocks import Look, Role
from readlevel_gui.reading.roles.sheet import QUOTES, Paragraph, Sheet, count_words

_STYLES = {
    Role.CAPTION: r"(?:\w+[-_]|fig|img)?caption(?:[-_]\w+)?",
    Role.CREDIT: r"(?:\w+[-_])?credits?",
    Role.FOOTNOTE: r"(?:foot|end)notes?",
    Role.REFERENCES: r"bibliography",
    Role.CONTENTS: r"toc\d?",
    Role.PLACEHOLDER: r"placeholder(?:text)?",
    Role.DIRECTIONS: r"rubric",
}
_STYLE = re.compile("|".join(f"(?P<{role.name}>{names})" for role, names in _STYLES.items()))
_PICTURE = r"(?:photo(?:graph)?|image|picture|illustration|map|graphic|art(?:work)?|video|media)s?"
_AGENCY = r"getty images|shutterstock|istock\w*|alamy|ap photo|wikimedia commons|flickr|unsplash"
_WORDINGS = {
    Role.CAPTION: (
        r"(?:fig(?:ure|\.)|table|plate|diagram|exhibit|photo|image|picture|map|chart) ?\d{1,3}"
        r"(?:[.-]\d{1,3})?[a-z]?(?:\s?[.:–—|-]\s*(?!\d)|\s+(?=(?-i:[A-Z]))|$)"
        rf"|(?:{_PICTURE} caption\b|caption:)|(?:pictured|shown)? ?(?:above|below|left|right): "
    ),
    Role.CREDIT: (
        rf"[(\[]?(?:(?:cover )?{_PICTURE}(?: (?:credits?|sources?))?|credits?|sources?) ?: ?\S"
        rf"|[(\[]?(?:{_PICTURE} (?:by (?-i:[A-Z])|courtesy|copyright|©|via |credit)|courtesy of )"
        rf"|[^.!?]{{0,60}}\b(?:{_AGENCY})\W*$"
        r"|[(\[—–]?(?:adapted|excerpted|reprinted|taken|retrieved) from (?-i:[^a-z]|http|www)"
    ),
    Role.FOOTNOTE: r"[a-z][a-z' -]{2,30} = (?:[a-z]+,? ){2}[^=\d]*$",  # A gloss in the margin.
    Role.PLACEHOLDER: (
        r"(?:(?:click|tap)(?: or tap)?(?: here)? to (?:enter|add|edit|insert|type|select)[\w ]*"
        r"|(?:type|enter|insert|add|write) (?:\w+ ){0,3}(?:text|answer|name|title|response) here"
        r"|choose an item|your (?:text|title|name) here)\W*$"
        r"|[\[<{]+(?:insert|type|enter|add|your|student|teacher|school|company|date|name|title"
        r"|author|document)\b[^\]>}]{0,80}[\]>}]+$"
    ),
    Role.WEB_FURNITURE: (
        r"(?:advertisement|sponsored(?: content)?|(?:story|article) continues[\w ]{0,30}"
        r"|skip to (?:main )?(?:content|navigation)|share(?: this (?:article|story|page)| on \w+)"
        r"|jump to:? (?:navigation|search|content)[\w, ]{0,20}|\d+[ -]min(?:ute)?s? read"
        r"|back to top|print this (?:article|page)|related (?:stories|articles|posts|topics)"
        r"|most (?:read|popular)|from \w+, the \w+ encyclop\w+|accept(?: all)? cookies)\W*$"
        r"|(?:related|read (?:more|next)|see also|main articles?|further information|tags"
        r"|categories|filed under): |(?:this (?:web)?site|we) uses? cookies (?:to|and|on)"
        r"|(?:sign up|subscribe) (?:for|to) our\b|follow us on |this page was last (?:edit|updat)ed"
        r"|(?:last )?(?:published|updated|posted):? (?:on )?(?:\w+day,? )?"
        r"(?:\d{1,2} \w+|\w+\.? \d{1,2},?) \d{4}\b.{0,40}(?<![.!?])$"
        r"|for [^.]{1,80}, see [^.]{1,80}\(disambiguation\)"
        r"|(?:[\w&' ]{1,24} [|>»›] ){2,9}[\w&' ]{1,60}$"
    ),
}
_WORDING = re.compile(
    "|".join(f"(?P<{role.name}>{pattern})" for role, pattern in _WORDINGS.items()), re.IGNORECASE
)
_TAGS = {
    "illustration": Role.CAPTION, "image": Role.CAPTION, "picture": Role.CAPTION,
    "photo": Role.CAPTION, "frontispiece": Role.CAPTION, "decoration": Role.CAPTION,
    "sidenote": Role.FOOTNOTE, "footnote": Role.FOOTNOTE, "transcriber": Role.COMMENT,
    "comment": Role.COMMENT, "note": Role.COMMENT,
    "pg": Role.PAGE_NUMBER, "page": Role.PAGE_NUMBER, "blank page": Role.PAGE_NUMBER,
}  # fmt: skip
_TAG = re.compile(
    rf"\[({'|'.join(_TAGS)})s?(?![a-z])(?:[^\[\]]|\[[^\[\]]{{0,20}}\]){{0,2000}}+\]", re.IGNORECASE
)
_ATTRIBUTION = re.compile(
    r"(?:[—–―]|--) ?(?:[A-Z][\w.'’-]+ [A-Z]|(?:[Aa]dapted |[Ee]xcerpted )?from )"
)
_ADDRESS = re.compile(r"https?://|www\.|[a-z]\.[a-z]{2,12}/\w")
_SOURCE = re.compile(r"^(?:\w+ ){0,3}from |\b\d{4}$|www\.|\b(?:Press|Books|Company|Publishing)$")
_EMPTY_FIELD = re.compile(r"(?:[\w ]{1,30}: *(?:Click or tap|Choose an item)[\w ]{0,30}\.\s*)+$")
_LONGEST = 70  # Words.
_WHITE = 0xF4  # In each of red, green and blue.
_TOO_SMALL_TO_READ = 2.5  # Points.


def mark_furniture(sheet: Sheet) -> None:
    _mark_tags(sheet)
    _mark_hidden(sheet)
    kept = sheet.kept()
    styled = {p: role for p in kept if p.look.style and (role := _styled_as(p.look.style))}
    if 2 * count_words(list(styled)) > count_words(kept):  # A picture book's story is captions.
        styled = {}
    for index, paragraph in enumerate(kept):
        if _is_attribution(paragraph):  # The source's title and date may follow.
            rest = takewhile(_is_source, kept[index + 1 : index + 4])
            sheet.leave_out([paragraph, *rest], Role.CREDIT)
        elif role := styled.get(paragraph) or _worded_as(sheet, paragraph):
            sheet.leave_out([paragraph], role)


def mark_page_edges(sheet: Sheet) -> None:
    """A copied page's address, its menus, and the links that trail after its last sentence."""
    head = list(takewhile(lambda p: p.role or not p.is_prose, sheet.paragraphs))
    if any(paragraph.role is Role.WEB_FURNITURE for paragraph in head) and not sheet.blocks:
        lines = sorted((p for p in head if not p.role), key=lambda p: p.words)
        menu = [paragraph for paragraph in lines[:-1] if paragraph.is_label and paragraph.words < 4]
        sheet.leave_out_each(menu if len(menu) > 3 else [], Role.WEB_FURNITURE)
    kept = sheet.kept()
    addresses = [p for p in kept[:3] + kept[-2:] if p.words <= 3 and _ADDRESS.search(p.text)]
    sheet.leave_out_each([p for p in addresses if not p.is_finished], Role.WEB_FURNITURE)
    tail = list(takewhile(lambda p: p.role or not p.is_prose, reversed(sheet.paragraphs)))[::-1]
    if len(tail) < len(sheet.paragraphs):
        after = dropwhile(lambda paragraph: paragraph.role is not Role.WEB_FURNITURE, tail)
        sheet.leave_out_each(list(after), Role.WEB_FURNITURE)


def mark_small_print(sheet: Sheet) -> None:
    """What no other rule has claimed. A sidebar is set small too, so size alone is only a doubt."""
    kept = sheet.kept()
    small = [paragraph for paragraph in kept if sheet.is_small(paragraph)]
    if 4 * count_words(small) > count_words(kept):
        return
    for paragraph in small:
        if paragraph.look.size <= min(8, 0.75 * sheet.body_size) and paragraph.words <= _LONGEST:
            sheet.leave_out([paragraph], Role.CREDIT)
        elif paragraph.look.italic and paragraph.words <= _LONGEST / 2:
            sheet.leave_out([paragraph], Role.CAPTION)
        else:
            sheet.doubt([paragraph], Role.CAPTION)


def _is_attribution(paragraph: Paragraph) -> bool:
    is_short = paragraph.words < 30 and bool(_ATTRIBUTION.match(paragraph.text))
    return is_short and not paragraph.is_finished


def _is_source(paragraph: Paragraph) -> bool:
    return (
        paragraph.words < 20 and not paragraph.is_finished and bool(_SOURCE.search(paragraph.text))
    )


def _styled_as(style: str) -> Role | None:
    match = next(filter(None, map(_STYLE.fullmatch, style.split())), None)
    return Role[match.lastgroup] if match and match.lastgroup else None


def _worded_as(sheet: Sheet, paragraph: Paragraph) -> Role | None:
    if paragraph.text.startswith("Lorem ipsum") or _EMPTY_FIELD.match(paragraph.text):
        return Role.PLACEHOLDER
    is_large = paragraph.look.size > 1.15 * sheet.body_size > 0
    if paragraph.words > _LONGEST or paragraph.look.heading or is_large:
        return None
    if (match := _WORDING.match(paragraph.text)) and match.lastgroup:
        return Role[match.lastgroup]
    is_set_off = sheet.is_small(paragraph) or (paragraph.look.italic and paragraph.words < 30)
    if paragraph.look.after_picture and is_set_off and not paragraph.text.startswith(QUOTES):
        return Role.CAPTION
    return None


def _mark_tags(sheet: Sheet) -> None:
    """A plain-text book says in square brackets what was on the page."""
    starts = [paragraph.start for paragraph in sheet.paragraphs]
    for tag in _TAG.finditer(sheet.text):
        role = _TAGS.get(tag[1].lower(), Role.CAPTION)
        sheet.cut(*tag.span(), role)
        for index in range(bisect_left(starts, tag.start()), bisect_left(starts, tag.end())):
            if sheet.paragraphs[index].end <= tag.end():
                sheet.paragraphs[index].role = role


def _mark_hidden(sheet: Sheet) -> None:
    """Slides, tables and headings often have a dark ground, and a PDF's reader looks for itself."""
    unseen = [b for b in sheet.blocks if not b.page and not b.look.role and _is_unseen(b.look)]
    if 2 * sum(block.end - block.start for block in unseen) < len(sheet.text):
        for block in unseen:
            sheet.cut(block.start, block.end, Role.HIDDEN)
        for paragraph in sheet.kept() if unseen else ():
            if not paragraph.page and _is_unseen(paragraph.look):
                paragraph.role = Role.HIDDEN


def _is_unseen(look: Look) -> bool:
    is_white = look.colour is not None and min(look.colour.to_bytes(3)) >= _WHITE
    return 0 < look.size < _TOO_SMALL_TO_READ or (
        is_white and not look.in_table and not look.heading
    )
