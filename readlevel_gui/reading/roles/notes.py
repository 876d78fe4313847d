"""What hangs on a text and is not part of it: footnotes, comments and references."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.sheet import Paragraph, Sheet, count_words

_NOTE = re.compile(
    r"\[(?:Footnote )?(\d{1,3}|[A-Za-z]{1,2})[\]:]|([⁰¹²³⁴-⁹]{1,3}|[†‡]|\*(?= ?\w))"
    r"|(\d{1,2})[.)]? ?(?=[^\W\d][^:—–=,]{0,30}(?:[:—–=]| - ))"
)
_NUMBERED_NOTE = re.compile(r"(\d{1,3})[.)]? ")
_MARKER = re.compile(
    r"\[(\d{1,3}|[A-Za-z]{1,2})\]|([⁰¹²³⁴-⁹]{1,3}|[†‡]|\*(?!\w))|(\d{1,2})(?![\w%])(?![.,:]\d)"
)
_BEFORE_DIGITS = re.compile(r"[a-z]{3}[.,;:!?]?[\"”’)]?$")
_PLAIN_DIGITS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_WORD_COMMENT = re.compile(r"Comment(?:ed)? \[\w{1,12}\]:")
_SOURCES = re.compile(
    r"\W*(?:(?:selected|image|photo|picture|list of) )?(?:references?(?: list)?|bibliography"
    r"|works? (?:cited|consulted)|sources?(?: used| cited)?|(?:end|foot)?notes(?: and references)?"
    r"|citations|credits|further reading|external links|see also|literature cited)"
    r"\W*(?:\[edit\])?",
    re.IGNORECASE,
)
_CITES = re.compile(
    r"[(,.;] ?(?:1[5-9]|20)\d\d[a-z]?[).,;]|https?://|www\.|\bdoi\b|\bISBN\b|\bpp?\. ?\d|\bn\.d\."
    r"|\b(?:Retrieved|Accessed|et al|Press\b|Journal\b|[Vv]ol\. ?\d)|^[\^↑]"
)
_AUTHOR = re.compile(
    r"(?:\[?\d{1,3}[.\])] )?[A-Z][\w'’-]+, (?:[A-Z]\.|[A-Z][a-z]+(?: [A-Z])?[.,] )"
)
_THREAD = re.compile(
    r"\d[\d,]* (?:comments|responses|replies|thoughts on .{1,80})|comments ?\(\d+\)"
    r"|leave a (?:reply|comment)|(?:reader|top) comments",
    re.IGNORECASE,
)


def mark_notes(sheet: Sheet) -> None:
    """A note starts with a marker that the text has already used."""
    kept = sheet.kept()
    notes = {p: match for p in kept if (match := _NOTE.match(p.text))}
    markers: dict[str, tuple[int, int]] = {}
    for paragraph in kept:
        if _WORD_COMMENT.match(paragraph.text):
            sheet.leave_out([paragraph], Role.COMMENT)
        elif (note := notes.get(paragraph)) and (span := markers.pop(_key(note), None)):
            role = Role.COMMENT if _key(note).islower() else Role.FOOTNOTE
            sheet.leave_out([paragraph], role)
            sheet.cut(*span, Role.NOTE_MARKER)
        elif notes:
            for marker in _MARKER.finditer(sheet.text, paragraph.start + 1, paragraph.end):
                if _is_marker(marker, paragraph):
                    markers[_key(marker)] = marker.span()


def mark_numbered_notes(sheet: Sheet) -> None:
    """Where the format shows the markers, their notes need no more than the same numbers."""
    markers = [b for b in sheet.blocks if b.look.role is Role.NOTE_MARKER]
    first_used = {sheet.text[b.start : b.end].strip("[]"): b.end for b in reversed(markers)}
    number = 1
    for above, paragraph in pairwise(sheet.kept() if markers else ()):
        starts = _NUMBERED_NOTE.match(paragraph.text)
        is_due = starts and starts[1] == str(number) and paragraph.words < 70
        is_placed = above.role or (number == 1 and above.is_prose)
        if is_due and is_placed and first_used.get(str(number), paragraph.end) < paragraph.start:
            sheet.leave_out([paragraph], Role.FOOTNOTE)
            number += 1


def _is_marker(marker: re.Match[str], paragraph: Paragraph) -> bool:
    before = marker.string[max(0, marker.start() - 6) : marker.start()]
    if marker[0] == "*" and paragraph.text.find("*") != paragraph.text.rfind("*"):  # Emphasis.
        return False
    if marker[3]:
        return bool(_BEFORE_DIGITS.search(before))
    return bool(marker[1]) or not before[-1].isspace()


def _key(marker: re.Match[str]) -> str:
    return marker[marker.lastindex or 0].translate(_PLAIN_DIGITS)


def mark_references(sheet: Sheet) -> None:
    kept = sheet.kept()
    index = 1
    while index < len(kept):
        heading, end = kept[index], index + 1
        if heading.words <= 4 and _SOURCES.fullmatch(heading.text):
            end = _end_of_entries(kept, end)
            entries = kept[index + 1 : end]
            cited = sum(bool(_CITES.search(p.text) or not p.is_prose) for p in entries)
            if 2 * cited >= len(entries) and (
                entries or end == len(kept) or not kept[end].is_prose
            ):
                sheet.leave_out(kept[index:end], Role.REFERENCES)
        elif _is_citation(heading):
            end = _end_of_entries(kept, end)
            if sum(map(_is_citation, kept[index:end])) > 1 or end == len(kept):
                sheet.leave_out(kept[index:end], Role.REFERENCES)
        elif heading.words <= 14 and _THREAD.fullmatch(heading.text):
            if count_words(kept[:index]) > 80:
                sheet.leave_out(kept[index:], Role.COMMENT)
            return
        index = end
    last = list(takewhile(_may_be_cited, reversed(sheet.kept())))[::-1]
    if len(last) > 1 and len(kept := sheet.kept()) > len(last) + 1:
        above = kept[-len(last) - 1]
        sheet.leave_out([above] * (above.words <= 5 and not above.is_prose) + last, Role.REFERENCES)


def _may_be_cited(paragraph: Paragraph) -> bool:
    is_short = paragraph.words < 50
    return is_short and bool(_CITES.search(paragraph.text)) and _capitals(paragraph) > 0.5


def _is_citation(paragraph: Paragraph) -> bool:
    return paragraph.words < 70 and bool(
        _AUTHOR.match(paragraph.text) and _CITES.search(paragraph.text)
    )


def _end_of_entries(kept: Sequence[Paragraph], start: int) -> int:
    """A wrapped entry's first line may cite nothing, so only a second in a row ends the list."""
    end = start
    for index in range(start, len(kept)):
        entry = kept[index]
        if entry.look.heading or _SOURCES.fullmatch(entry.text[:60]):
            return index if all(not p.is_prose for p in kept[end:index]) else end
        is_entry = _CITES.search(entry.text) or _AUTHOR.match(entry.text) or entry.text[0] in "•↑"
        if is_entry and entry.words < 70 and _capitals(entry) > 0.12:
            end = index + 1
        elif entry.is_prose and (index > end or entry.words > 25):
            return end
    return len(kept) if end > start or not any(p.is_prose for p in kept[start:]) else end


def _capitals(paragraph: Paragraph) -> float:
    return (
        sum(not word.isalpha() or not word.islower() for word in paragraph.text.split())
        / paragraph.words
    )
