"""What a publisher puts round a text: its imprint and licence, and its front and back matter."""

import re
from collections.abc import Collection, Sequence
from itertools import dropwhile, groupby, takewhile

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.directions import TASKS
from readlevel_gui.reading.roles.sheet import QUOTES, Paragraph, Sheet, count_words

# Project Gutenberg's licence asks that these lines be kept, so every copy has them.
_OPENING = re.compile(r"(?i)\*{3} ?START OF (?:THE|THIS) PROJECT|\*END\*? ?THE SMALL PRINT")
_CLOSING = re.compile(r"(?i)[* ]*END OF (?:THE |THIS )?PROJECT GUTENBERG")
_BOXED_NOTE = re.compile(r"\+[-=]{8,200}+\+[\s|]{1,400}+transcriber[^+]{1,4000}+\+[-=]++\+", re.I)
_YEAR = r"(?:1[5-9]|20)\d\d"
_NAMED = r"(?-i:[A-Z])"
# How a notice's sentence goes, and an essay's about copyright does not.
_NOTICE = re.compile(
    rf"^\W*(?:(?:\w+ ){{0,3}}(?:©|\(c\) ?{_YEAR}|copyright,? (?:\(c\) ?)?(?:{_YEAR}|by {_NAMED}))"
    r"|(?:all|some) rights reserved\W*$|no part of this\b|the moral rights? of|any resemblance to"
    r"|(?:\w+ and )?(?:re)?(?:printed|produced|used|adapted|published) (?:by|with) \w* ?permission"
    r"|this (?:work|e?-?book|edition|story|text|material|publication|resource|content|version)\b"
    r".{0,60}\b(?:licen[sc]e|public domain|copyright|work of fiction)"
    r"|(?:licen[sc]ed|released|distributed|available) under\b|licen[sc]e:"
    r"|library of congress|a (?:cip )?catalog(?:ue)? record|catalogu?ing.in.publication"
    r"|unauthori[sz]ed \w+|(?:\w+ ){0,4}for (?:classroom|educational) use only"
    rf"|(?:(?:printed|manufactured) (?:and bound )?(?:in|by) (?:the )?|published (?:in \w+ )?by )"
    rf"{_NAMED}[^,]*(?:, (?:{_NAMED}|\d)[^,]*)*$"
    r"|(?:first|originally|this edition(?: first)?) (?:published|printed)\b"
    rf"[^,]{{0,80}}(?:{_YEAR}|by )[^,]*(?:, (?:{_NAMED}|\d|an? )[^,]*)*$"
    rf"|(?:\w+ )?(?:edition|printing|impression)\W+(?:\w+ )?{_YEAR}\W*$"
    r"|(?:this )?(?:e-?text |e-?book |file )(?:was )?(?:prepared|produced|transcribed|scanned) "
    r"|you (?:are free to|may|can) .{0,30}\b(?:share|copy|adapt)\b.{0,150}\b(?:credit|attribut)"
    r"|permission (?:is granted|to (?:copy|reproduce))|transcriber['’]?s? notes?\W+\w)"
    rf"|© ?{_YEAR}|{_YEAR} ?©|\bISBN\b\D{{0,15}}[\d-]{{9}}|\bISBN-1[03]|\bCC[ -]BY\b"
    r"|creativecommons\.org|distributed proofread|\bused (?:by|with) permission\W*$"
    r"|\bmay (?:not )?(?:be )?photocop",
    re.IGNORECASE,
)
_HINT = re.compile(
    r"©|\(c\)|copyright|isbn|right of|rights|permission|licen|print|publish|produced|prepared"
    r"|transcri|scanned|catalog|edition|impression|cc[ -]by|no part|commons|proofread|unauthori"
    r"|public domain|fiction|resemblance|credit|attribut|manufactured|use only|photocop"
)
_PRODUCER = re.compile(r"Project Gutenberg|https?://|^(?:Produced|Transcribed|Scanned) (?:by|from)")
_TRADE = re.compile(
    r"©|https?:|www\.|\w@\w|\.(?:org|com|net)\b|\b(?:copyright|licen[sc]|publish|reproduc|isbn"
    r"|(?:re)?distribut|attribut|commercial|warrant(?:y|ies)|trademark|edition|illustrat|translat"
    r"|typeset|non-?profit|donat|download|sponsor|creative commons|endorse|remix|e-?book|ltd\b"
    r"|inc\b|proofread|typograph"
    # A story might have these too.
    r"|(permission|design(?:ed|er)|edit(?:ed|or)|author|volunteer|rights|credit|books\b|titles\b"
    r"|press\b|library|foundation|organi[sz]ation|website|printed))",
    re.IGNORECASE,
)
_MAKER = re.compile(
    r"(?:[*•-] )?(?:(?:(?:written|created|illustrated|illustrations?|designed|edited|translated"
    r"|adapted|retold|story|text|words|pictures|art|cover|photographs)(?:,| and| &)? ){1,4}by\b"
    r"|(?:authors?|illustrat(?:or|ion)s?|translat(?:or|ion)|editor|designer|publisher|language|level"
    r"|writer|adaptation|text)(?:\(s\))? ?[:–-] )",
    re.IGNORECASE,
)
_CREDITED = re.compile(rf"(?i:{_MAKER.pattern}|by) ?([A-Z][\w.'’-]*(?: [A-Z][\w.'’-]*){{1,3}})")
_SENTENCE_END = re.compile(r"(?<=[a-z\d)]{2}[.!?])\s+")
_DEDICATION = re.compile(
    r"\W*(?:(?:To|For) (?:my|our|all|[A-Z])|(?i:dedicated|in (?:loving )?memory)\b)"
)
_ANCHORS = (Role.IMPRINT, Role.LICENCE, Role.CONTENTS, Role.FRONT_MATTER, Role.BACK_MATTER)
_CONTENTS = re.compile(r"\W*(?:(?:table|list) of )?(?:contents|illustrations)\W*", re.IGNORECASE)
_ENTRY = re.compile(r"(?:\.{4}|(?: \.){4})\s*\d{1,4}$")  # Dots lead to its page.
_NUMBERED = re.compile(r"(?:(?i:chapter|part|book|lesson) )?(?:\d[\d.]{0,6}|[IVXLC]{1,7})\b")
_LEAF = re.compile(
    r"\W*(?:about (?:the|this) (?:authors?|illustrators?|publisher|book|series)|meet the author"
    r"|acknowledge?ments?|(?:also|other books|more books|books) (?:by|from|in|available)\b.{0,50}"
    r"|by the same author|praise for .{1,60}|index|glossary|colophon|dedication"
    r"|(?:(?:a )?(?:notes?|tips|ideas) (?:for|to)|to the) (?:parent|teacher|student)s?(?: and \w+)?"
    r"|transcriber(?:'s|’s|s)? notes?)\W*",
    re.IGNORECASE,
)
_THE_END = re.compile(r"\W*(?:the end|finis)\W*", re.IGNORECASE)
_CHAPTER = re.compile(r"(?i:chapter|part|book|lesson|stave)\b|(?:\d{1,2}|[IVXL]{1,7})\b(?:\.|$)")
_QUOTES_A_SIGN = re.compile(r"(?<!opyright)(?<!Text) ©| \(ISBN|[\"“‘](?:Copyright|©|All rights)")
_ADDRESS = re.compile(r"www\.|http|\.org\b")
_MOST_ENTRIES = 3000
_LONGEST_LEAF = 450  # Words on an imprint's page.
_LONGEST_BLURB = 150


def mark_licence(sheet: Sheet) -> None:
    paragraphs = sheet.paragraphs
    opens = (i for i, p in enumerate(paragraphs[:400]) if _OPENING.search(p.text, 0, 200))
    closes = (i for i, p in enumerate(paragraphs) if _CLOSING.match(p.text))
    if (opening := next(opens, None)) is not None:
        wrapped = [p.text.endswith("***") for p in paragraphs[opening : opening + 2]]
        opening += wrapped == [False, True]
        sheet.leave_out(paragraphs[: opening + 1], Role.LICENCE)
        notes = [p for p in paragraphs[opening : opening + 12] if _PRODUCER.search(p.text)]
        sheet.leave_out_each(notes, Role.IMPRINT)
    if (closing := next(closes, None)) is not None:
        sheet.leave_out(paragraphs[closing:], Role.LICENCE)
    if box := _BOXED_NOTE.search(sheet.text):
        sheet.leave_out([p for p in paragraphs if box.start() <= p.start < box.end()], Role.IMPRINT)


def mark_notices(sheet: Sheet) -> None:
    kept = sheet.kept()
    hinted = {p for p in kept if p.words < 250 and _HINT.search(p.text.lower())}
    if not (found := [p for p in kept if p in hinted and _is_notice(p, is_strict=False)]):
        return
    plain = [paragraph for paragraph in kept if paragraph not in hinted and paragraph.is_prose]
    is_essay = _is_about_publishing(kept)
    for paragraph in found:
        is_inside = bool(plain) and plain[0].start < paragraph.start < plain[-1].start
        if _is_notice(paragraph, is_essay or (is_inside and paragraph.words > 30)):
            is_licence = "licen" in paragraph.text.lower()
            sheet.leave_out([paragraph], Role.LICENCE if is_licence else Role.IMPRINT)


def _is_about_publishing(paragraphs: Sequence[Paragraph]) -> bool:
    prose = [p for p in paragraphs if p.is_prose and not _NOTICE.match(p.text[:400])]
    other = [paragraph for paragraph in prose if not _TRADE.search(paragraph.text)]
    return len(other) < 3 <= len(prose) and 2 * count_words(other) < count_words(prose)


def _is_notice(paragraph: Paragraph, is_strict: bool) -> bool:
    """Where the text may be talking about notices, their words alone do not count."""
    if paragraph.text[0] == "©" and paragraph.words < 40 and not is_strict:
        return True
    sentences = _SENTENCE_END.split(paragraph.text)
    notices = [sentence for sentence in sentences if _NOTICE.search(sentence[:400])]
    notices = [s for s in notices if not (_QUOTES_A_SIGN.search(s) and _is_told(s))]
    if not notices or (paragraph.text.startswith(QUOTES) and " said" in paragraph.text):
        return False
    legal = (
        sentence
        for sentence in sentences
        if sentence in notices
        or not _is_told(sentence)
        or (_TRADE.search(sentence) and not is_strict)
    )
    return sum(map(len, legal)) > 0.6 * len(paragraph.text)


def _is_told(sentence: str) -> bool:
    """Whether it is mostly in lower case, as running text is and a list of names is not."""
    words = sentence.split()
    return sum(word.islower() for word in words) > 0.6 * len(words)


def _is_of_the_trade(paragraph: Paragraph) -> bool:
    terms = _TRADE.findall(paragraph.text[:1500])
    fewest = max(1 + (paragraph.words > 9), paragraph.words / 20)
    return bool(_MAKER.match(paragraph.text)) or (len(terms) >= fewest and not all(terms))


def mark_contents(sheet: Sheet) -> None:
    kept = sheet.kept()
    for is_entry, group in groupby(kept, lambda p: bool(_ENTRY.search(p.text[-20:]))):
        if is_entry and len(entries := list(group)) >= 3:
            sheet.leave_out(entries, Role.CONTENTS)
    for index, heading in enumerate(kept):
        if heading.words <= 3 and _CONTENTS.fullmatch(heading.text) and not heading.role:
            end = _end_of_contents(kept, index + 1)
            if end > index + 1 or end == len(kept) or not kept[end].is_prose:
                sheet.leave_out(kept[index:end], Role.CONTENTS)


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
    anchors = [paragraph for paragraph in sheet.paragraphs if paragraph.role in _ANCHORS]
    if not anchors:
        return
    story = [p for p in sheet.kept() if not (p.is_label or p in title)]
    if _is_about_publishing(story):
        return
    story = [paragraph for paragraph in story if not _is_of_the_trade(paragraph)]
    _mark_back_cover(sheet, story)
    _mark_imprint_pages(sheet, [paragraph for paragraph in story if not paragraph.role], title)
    if not (story := [paragraph for paragraph in story if not paragraph.role]):
        return
    kept = sheet.kept()
    first = _first_of(story, kept, anchors)
    if anchors[0].start < first.start:
        above = takewhile(lambda p: p is not first and p.role not in TASKS, sheet.paragraphs)
        front = [paragraph for paragraph in above if not paragraph.role]
        chapter = dropwhile(lambda p: not (p.look.heading or _CHAPTER.match(p.text)), front[-3:])
        near = front[-3:] if first.page else front[-1:]
        over_story = (p for p in near if p.page == first.page and p.look.size > first.look.size > 0)
        spared = {*title, *chapter, *over_story}
        matter = [p for p in front if p not in spared and not _is_text(p)]
        sheet.leave_out_each(matter, Role.FRONT_MATTER)
    back = [paragraph for paragraph in kept if paragraph.start > story[-1].start]
    if len(story) > 1 and back and story[-1].wording == kept[0].wording:
        sheet.leave_out(story[-1:], Role.BACK_MATTER)  # The title again, over the credits.
    notice = next((p for p in anchors if p.start > story[-1].start), None)
    for paragraph in back:
        is_beside = notice and (paragraph.start > notice.start or paragraph.leaf == notice.leaf)
        is_matter = is_beside or (notice and _is_of_the_trade(paragraph))
        if (is_matter or _ADDRESS.search(paragraph.text)) and not _is_text(paragraph):
            sheet.leave_out([paragraph], Role.BACK_MATTER)


def _first_of(
    story: Sequence[Paragraph], kept: Sequence[Paragraph], anchors: Sequence[Paragraph]
) -> Paragraph:
    """A title page has some lines in lower case too, but more of the page comes after them."""
    solid = next((p for p in story[:12] if p.words > 40 or not _is_front_line(p)), story[0])
    ends = [
        p.start for p in (*anchors, *kept[:80]) if p.start < solid.start and p not in story[:12]
    ]
    contents = next((p.start for p in anchors if p.role is Role.CONTENTS), 0)
    before = [paragraph for paragraph in story[:12] if paragraph.start < contents]
    if len(before) < min(12, len(story)) and all(paragraph.words < 25 for paragraph in before):
        ends.append(contents)
    end = max(ends, default=0)
    return next(
        p for p in story if p.start >= end and (p.start >= solid.start or not _dedicates(p))
    )


def _is_front_line(paragraph: Paragraph) -> bool:
    is_fragment = paragraph.text.strip("_*")[-1:].isalnum() and paragraph.words < 15
    may_dedicate = paragraph.words < 30 and _DEDICATION.match(paragraph.text)
    return is_fragment or bool(may_dedicate or _TRADE.search(paragraph.text))


def _dedicates(paragraph: Paragraph) -> bool:
    """ "For my birthday, I got a dog." is a sentence of the story."""
    is_sentence = paragraph.is_finished and "," in paragraph.text and not paragraph.look.italic
    return paragraph.words < 30 and bool(_DEDICATION.match(paragraph.text)) and not is_sentence


def _is_text(paragraph: Paragraph) -> bool:
    """A long paragraph about books may be the start of an essay."""
    return paragraph.words > 45 and len(_TRADE.findall(paragraph.text)) < paragraph.words / 12


def _mark_back_cover(sheet: Sheet, story: Sequence[Paragraph]) -> None:
    """A last page that comes after a page of notices, when the story came before them."""
    leaves = [list(group) for _, group in groupby(sheet.paragraphs, lambda p: p.leaf)]
    if len(leaves) < 2 or count_words(leaves[-1]) > _LONGEST_BLURB:
        return
    *_, notices, cover = leaves
    if any(p.role in (Role.IMPRINT, Role.LICENCE) for p in notices):
        told = [paragraph for paragraph in story if paragraph.leaf == notices[0].leaf]
        before = {paragraph.leaf for paragraph in story if paragraph.start < notices[0].start}
        if len(before) >= 3 and 5 * count_words(told) < count_words(notices) > 30:
            sheet.leave_out_each(cover, Role.BACK_MATTER)


def _mark_imprint_pages(
    sheet: Sheet, story: Sequence[Paragraph], title: Collection[Paragraph]
) -> None:
    """A first or last page or file that has a notice, and little but its like, goes whole."""
    told, passed = set(story), 0
    for _, group in groupby(sheet.paragraphs, lambda paragraph: paragraph.leaf):
        leaf = [p for p in group if p.role in (None, Role.IMPRINT, Role.LICENCE)]
        here = [paragraph for paragraph in leaf if paragraph in told]
        is_front, passed = passed < 3, passed + len(here)
        is_apart = (is_front or passed > len(story) - 3) and 4 * len(here) < len(story)
        has_notice = any(p.role for p in leaf) and not any(p.number for p in leaf)
        if has_notice and is_apart and 3 * count_words(here) < count_words(leaf) < _LONGEST_LEAF:
            if not is_front:  # The story may end on it.
                leaf = list(dropwhile(lambda p: p in told and not _TRADE.search(p.text), leaf))
            sheet.leave_out_each([p for p in leaf if p not in title], Role.IMPRINT)


def mark_named_leaves(sheet: Sheet) -> None:
    """A section such as "About the Author", and whatever little follows "The End"."""
    kept = sheet.kept()
    total, passed = count_words(kept), 0
    endings = [p for p in kept if p.words <= 2 and _THE_END.fullmatch(p.text)]
    for index, heading in enumerate(kept):
        passed += heading.words
        if heading.role or heading.words > 12:
            continue
        if endings == [heading] and total - passed < 0.15 * total:
            is_told = not heading.text.isupper()  # As a picture book's last line is.
            sheet.leave_out(kept[index + is_told :], Role.BACK_MATTER)
        elif _LEAF.fullmatch(heading.text) and not heading.is_prose:
            is_back = 2 * passed > total
            following = kept[index : index + _MOST_ENTRIES]
            if is_back and index and kept[index - 1].leaf != heading.leaf:  # A page of its own.
                following = [paragraph for paragraph in following if paragraph.leaf == heading.leaf]
            leaf = _leaf(following, is_back)
            if count_words(leaf) < 0.4 * total:
                sheet.leave_out(leaf, Role.BACK_MATTER if is_back else Role.FRONT_MATTER)


def mark_biography(sheet: Sheet) -> None:
    """The last paragraph tells of someone whom the first lines credit."""
    kept = sheet.kept()
    credits = (p for p in sheet.paragraphs[:20] if not p.is_prose)
    names = [match[1] for p in credits if (match := _CREDITED.match(p.text))]
    for name in names if len(kept) > 4 else ():
        if kept[-1].text.startswith((f"{name} is ", f"{name} lives ", f"{name} has ")):
            sheet.leave_out(kept[-2:] if kept[-2].text == name else kept[-1:], Role.BACK_MATTER)


def _leaf(paragraphs: Sequence[Paragraph], is_back: bool) -> Sequence[Paragraph]:
    """Up to the next heading or page. If none comes soon, only its first paragraph is sure."""
    heading = paragraphs[0]
    if is_back and not any(paragraph.words > 20 for paragraph in paragraphs):
        return paragraphs  # An index, or a list of books.
    for end, paragraph in enumerate(paragraphs[1 : 30 if is_back else 6], 1):
        if (
            paragraph.leaf != heading.leaf
            or paragraph.number
            or (end > 1 and not paragraph.is_prose)
        ):
            return paragraphs[:end]
    return paragraphs if is_back and len(paragraphs) < 30 else paragraphs[:2]
