"""What a publisher puts round a text: its imprint and licence, and its front and back matter."""

import re
from collections.abc import Collection, Sequence
from itertools import groupby

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.sheet import QUOTES, Paragraph, Sheet, count_words

# Project Gutenberg's licence asks that these lines be kept, so every copy has them.
_OPENING = re.compile(
    r"\*{3} ?START OF (?:THE|THIS) PROJECT|\*END\*? ?THE SMALL PRINT", re.IGNORECASE
)
_CLOSING = re.compile(r"[* ]*END OF (?:THE |THIS )?PROJECT GUTENBERG", re.IGNORECASE)
_YEAR = r"(?:1[5-9]|20)\d\d"
_WORK = r"(?:work|e-?book|book|edition|story|text|material|publication|resource|content|version|file|page)"
# How a notice's sentence goes, and an essay's about copyright does not.
_NOTICE = re.compile(
    rf"^\W*(?:\w+ ){{0,3}}(?:©|\(c\) ?{_YEAR}|copyright,? (?:\(c\) ?)?(?:{_YEAR}|by (?-i:[A-Z])))"
    rf"|© ?{_YEAR}|{_YEAR} ?©|\bISBN\b[^\d]{{0,15}}[\d-]{{9}}|^\W*(?:all|some) rights reserved\W*$"
    r"|^no part of this\b|^\W*(?:\w+ and )?(?:re)?(?:printed|produced|used|adapted|published) (?:by|with) "
    r"(?:\w+ )?permission"
    rf"|^this {_WORK}\b.{{0,60}}\b(?:licen[sc]ed|licen[sc]e|public domain|copyright|work of fiction)"
    r"|^(?:licen[sc]ed|released|distributed|available) under\b|\bCC[ -]BY\b|creativecommons\.org"
    r"|^library of congress|^a (?:cip )?catalog(?:ue)? record|^printed (?:and bound )?(?:in|by) (?:the )?(?-i:[A-Z])"
    rf"|^(?:first|originally|this edition(?: first)?) (?:published|printed)\b[^,]{{0,80}}(?:{_YEAR}|by )[^,]*(?:,.{{0,50}})?$"
    rf"|^(?:\w+ )?(?:edition|printing|impression)\W+(?:\w+ )?{_YEAR}\W*$|^published (?:in \w+ )?by (?-i:[A-Z])[^,]*(?:,.{{0,30}})?$"
    r"|^(?:this )?(?:produced|(?:e-?text|e-?book|file) (?:was )?(?:prepared|produced)|transcribed|scanned) (?:by (?-i:[A-Z])|from (?:the \d|images))"
    r"|distributed proofread|^unauthori[sz]ed \w+|^permission (?:is granted|to (?:copy|reproduce))"
    r"|^\W*transcriber(?:'s|’s|s)? notes?|^licen[sc]e:",
    re.IGNORECASE,
)
_HINT = re.compile(
    r"©|\(c\)|copyright|isbn|rights|permission|licen|print|publish|produced|prepared|transcri|scanned"
    r"|catalog|edition|impression|cc[ -]by|no part|commons|proofread|unauthori|public domain|fiction"
)
_TRADE = re.compile(
    r"©|https?:|www\.|\w@\w|\.(?:org|com|net)\b|\b(?:copyright|licen[sc]|permission|publish|reproduc"
    r"|redistribut|distribut|attribut|commercial|warrant(?:y|ies)|trademark|isbn|edition|illustrat"
    r"|translat|design(?:ed|er)|edit(?:ed|or)|typeset|author|non-?profit|donat|download|sponsor"
    r"|volunteer|creative commons|rights|credit|endorse|remix|e-?book|books\b|titles\b|ltd\b|inc\b"
    r"|press\b|library|foundation|organi[sz]ation|website|printed|proofread|typograph|punctuation)",
    re.IGNORECASE,
)
_MAKER = re.compile(
    r"(?:(?:written|created|illustrated|illustrations?|designed|edited|translated|adapted|retold"
    r"|story|text|words|pictures|art|cover|photographs)(?:,| and| &)? ){1,4}by\b"
    r"|(?:authors?|illustrat(?:or|ion)s?|translat(?:or|ion)|editor|designer|publisher|language|level"
    r"|writer|adaptation|text)(?:\(s\))? ?[:–-] ",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]{2}[.!?])\s+")
_DEDICATION = re.compile(
    r"\W*(?:(?:To|For) (?:my|our|all|[A-Z])|(?i:dedicated|in (?:loving )?memory)\b)"
)
_CONTENTS = re.compile(r"\W*(?:(?:table|list) of )?(?:contents|illustrations)\W*", re.IGNORECASE)
_ENTRY = re.compile(r"(?:\.{3,}|(?: \.){3,}|\t| {3})\s*\d{1,4}$")
_NUMBERED = re.compile(r"(?:(?i:chapter|part|book|lesson) )?(?:\d{1,3}|[IVXLC]{1,7})\b[.:]?\W*")
_LEAF = re.compile(
    r"\W*(?:about (?:the|this) (?:authors?|illustrators?|publisher|book|series)|meet the author"
    r"|acknowledge?ments?|(?:also|other books|more books|books) (?:by|from|in|available)\b.{0,50}"
    r"|by the same author|praise for .{1,60}|index|glossary|colophon|dedication"
    r"|transcriber(?:'s|’s|s)? notes?)\W*",
    re.IGNORECASE,
)
_THE_END = re.compile(r"\W*(?:the end|finis)\W*", re.IGNORECASE)
_LONGEST_LEAF = 450  # Words on an imprint's page.


def mark_licence(sheet: Sheet) -> None:
    paragraphs = sheet.paragraphs
    opening = next(
        (i for i, p in enumerate(paragraphs[:400]) if _OPENING.search(p.text[:200])), None
    )
    if opening is not None:
        is_wrapped = not paragraphs[opening].text.endswith("*") and opening + 1 < len(paragraphs)
        opening += is_wrapped and paragraphs[opening + 1].text.endswith("***")
        sheet.leave_out(paragraphs[: opening + 1], Role.LICENCE)
    closing = next((i for i, p in enumerate(paragraphs) if _CLOSING.match(p.text)), None)
    if closing is not None:
        sheet.leave_out(paragraphs[closing:], Role.LICENCE)


def mark_notices(sheet: Sheet) -> None:
    for paragraph in sheet.kept():
        if paragraph.words < 250 and _is_notice(paragraph):
            is_licence = "licen" in paragraph.text.lower()
            sheet.leave_out([paragraph], Role.LICENCE if is_licence else Role.IMPRINT)


def _is_notice(paragraph: Paragraph) -> bool:
    if not _HINT.search(paragraph.text.lower()):
        return False
    sentences = _SENTENCE_END.split(paragraph.text)
    notices = [sentence for sentence in sentences if _NOTICE.search(sentence[:400])]
    if not notices or (paragraph.text.startswith(QUOTES) and " said" in paragraph.text):
        return False
    if len(notices) == 1 and "©" in notices[0][30:] and _is_told(notices[0]):
        return False
    legal = sum(len(s) for s in sentences if s in notices or _TRADE.search(s) or not _is_told(s))
    return legal > 0.6 * len(paragraph.text)


def _is_told(sentence: str) -> bool:
    """Whether it is mostly in lower case, as running text is and a list of names is not."""
    words = sentence.split()
    return sum(word.islower() for word in words) > 0.6 * len(words)


def _is_of_the_trade(paragraph: Paragraph) -> bool:
    terms = len(_TRADE.findall(paragraph.text[:1500]))
    return bool(_MAKER.match(paragraph.text)) or terms >= max(
        1 + (paragraph.words > 9), paragraph.words / 20
    )


def mark_contents(sheet: Sheet) -> None:
    kept = sheet.kept()
    for is_entry, group in groupby(
        kept, lambda p: p.words < 25 and bool(_ENTRY.search(p.text[-40:]))
    ):
        if is_entry and len(entries := list(group)) >= 3 and not entries[0].text[0].isdigit():
            sheet.leave_out(entries, Role.CONTENTS)
    for index, heading in enumerate(kept):
        if heading.words <= 3 and _CONTENTS.fullmatch(heading.text) and not heading.role:
            sheet.leave_out(kept[index : _end_of_contents(kept, index + 1)], Role.CONTENTS)


def _end_of_contents(kept: Sequence[Paragraph], start: int) -> int:
    """Where an entry comes again, as a heading, or else at the heading over the first prose."""
    seen: set[str] = set()
    for index in range(start, len(kept)):
        entry = kept[index]
        number = _NUMBERED.match(entry.text)
        names = {number[0].strip(" .:").lower()} if number else set()
        names.add(entry.wording.removeprefix("chapter "))
        if (not entry.role and (names - {"", "page", "chapter"}) & seen) or (
            entry.look.heading and index > start
        ):
            return index
        if entry.is_prose and not entry.role and not (number and entry.words < 40):
            is_heading = index > start and not kept[index - 1].text[-1].isdigit()
            return index - is_heading
        seen |= names
    return start


def mark_front_and_back(sheet: Sheet, title: Collection[Paragraph]) -> None:
    """Names, addresses and trade talk go with the notice that they stand beside."""
    paragraphs = sheet.paragraphs
    _mark_named_leaves(sheet)
    anchors = (Role.IMPRINT, Role.LICENCE, Role.CONTENTS, Role.FRONT_MATTER, Role.BACK_MATTER)
    story = (
        [p for p in sheet.kept() if not (p.is_label or _is_of_the_trade(p) or p in title)]
        if any(p.role in anchors for p in paragraphs)
        else []
    )
    if not story:
        return
    _mark_imprint_pages(sheet, set(story), title)
    story = [p for p in story if not p.role] or story
    titles = {paragraph.wording for paragraph in title}
    while len(story) > 1 and story[0].words < 30 and _DEDICATION.match(story[0].text):
        if story[0].text.count(",") and story[0].is_finished and not story[0].look.italic:
            break  # "For my birthday, I got a dog."
        del story[0]
    while len(story) > 1 and story[-1].wording in titles and story[-1].text.istitle():
        del story[-1]
    front = [p for p in paragraphs if p.start < story[0].start]
    if any(paragraph.role in anchors for paragraph in front):
        chapter = front[-3:]
        while chapter and not (chapter[0].look.heading or _NUMBERED.match(chapter[0].text)):
            del chapter[0]
        for paragraph in front:
            if paragraph not in title and paragraph not in chapter and not _is_text(paragraph):
                sheet.leave_out([paragraph], Role.FRONT_MATTER)
    back = [p for p in paragraphs if p.start > story[-1].start]
    has_notice = any(paragraph.role in anchors for paragraph in back)
    for paragraph in back:
        if (has_notice or re.search(r"www\.|http|\.org", paragraph.text)) and not _is_text(
            paragraph
        ):
            sheet.leave_out([paragraph], Role.BACK_MATTER)


def _is_text(paragraph: Paragraph) -> bool:
    """A long paragraph about books may be the start of an essay."""
    return paragraph.words > 45 and len(_TRADE.findall(paragraph.text)) < paragraph.words / 12


def _mark_imprint_pages(sheet: Sheet, story: set[Paragraph], title: Collection[Paragraph]) -> None:
    """A page or an e-book's file that has a notice, and little but its like, goes whole."""
    for _, group in groupby(sheet.paragraphs, lambda p: (p.page, p.part)):
        leaf = list(group)
        notices = [p for p in leaf if p.role in (Role.IMPRINT, Role.LICENCE)]
        told = count_words([p for p in leaf if p in story])
        here = sum(p in story for p in leaf)
        is_apart = 4 * here < len(story) and not any(p.look.heading and p in story for p in leaf)
        if notices and is_apart and 3 * told < count_words(leaf) < _LONGEST_LEAF:
            first = next((p for p in leaf if p in story), None)
            ends_story = (
                first is leaf[0] and not leaf[0].part and leaf[0].look.size >= sheet.body_size
            )
            for paragraph in leaf:
                if paragraph not in title and not (
                    ends_story and paragraph.start < notices[0].start
                ):
                    sheet.leave_out([paragraph], Role.IMPRINT)


def _mark_named_leaves(sheet: Sheet) -> None:
    """ "About the author" and its like, and whatever little follows "The End"."""
    kept = sheet.kept()
    total, passed = count_words(kept), 0
    ends = [p for p in kept if p.words <= 2 and _THE_END.fullmatch(p.text)]
    for index, heading in enumerate(kept):
        passed += heading.words
        if heading.role or heading.words > 12 or not index:
            continue
        if ends == [heading] and total - passed < 0.15 * total:
            if heading.text.isupper() or index + 1 < len(kept):
                sheet.leave_out(kept[index + (not heading.text.isupper()) :], Role.BACK_MATTER)
        elif _LEAF.fullmatch(heading.text) and not heading.is_prose:
            end = index + 1
            if passed > 0.6 * total and total - passed < 3000:
                end = len(kept)
                rank = heading.look.heading
                end = next(
                    (i for i in range(index + 1, end) if 0 < kept[i].look.heading <= rank), end
                )
            while (
                end < len(kept)
                and end < index + 30
                and (kept[end].page, kept[end].part) == (heading.page, heading.part)
                and not kept[end].look.heading
                and (end == index + 1 or not kept[end].is_label)
            ):
                end += 1
            if count_words(kept[index:end]) < 0.4 * total:
                role = Role.BACK_MATTER if 2 * passed > total else Role.FRONT_MATTER
                sheet.leave_out(kept[index:end], role)
