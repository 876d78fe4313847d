"""What a test or a worksheet sets round its passage: directions, questions and their options."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.sheet import CLOSERS, QUOTES, Paragraph, Sheet, count_words

_OPTION = re.compile(r"[☐□○◯❑Ｏ ]{0,3}(?:\(?([A-Ka-k1-6])[.)]\s*(?=\S)|([A-HJK])(?:\s+|$)|([Ⓐ-Ⓚ]))")
_IN_A_ROW = re.compile(
    r"(?:^|\s)\(?[Aa1][.)] .{1,200}?\s\(?[BbCc23][.)] .{1,200}?\s\(?[BbCc23][.)] \S"
)
_LATER_OPTION = re.compile(r"\s\(?([B-Db-d2-4])[.)] ")
_NUMBER = re.compile(r"(?:(?:Question|Item|Q) ?|\()?(\d{1,3})(?:[.):]\s*(?!\d)|\s+|$)")
_ORDERS = (
    "answer|choose|circle|cite|compare|complete|decide|define|describe|determine|discuss|draw"
    "|explain|fill|find|give|highlight|identify|list|look|mark|match|name|pick|read|refer|reread"
    "|respond|select|shade|state|summari[sz]e|support|tick|underline|use|write"
)
_ORDER = re.compile(rf"(?:{_ORDERS})\b", re.IGNORECASE)
_DIRECTS = re.compile(
    r"(?:(?:then|now|next|please|first|carefully|closely),? |(?:as|after|before|when|while|for) "
    r"(?:you|reading|each|questions?|numbers?)\b[^.,]{0,50},? )?"
    rf"(?:{_ORDERS}|be sure|make sure|do not|turn|today,? you will|you (?:will|are going to|may|must)"
    r"|this (?:test|session|section|question|booklet|part)|questions? \d)\b",
    re.IGNORECASE,
)
_DIRECTIONS = re.compile(
    r"\W*(?:(?:general|student|test) )?(?:d ?irections?|instructions?)\b\s*(?:[:.–—-]|$|(?=(?-i:[A-Z])))",
    re.IGNORECASE,
)
_TASK_WORD = re.compile(
    r"\b(?:(question|answer|response)|passage|selection|paragraph|excerpt|stanza|sentence|article"
    r"|poem|story|stories|text|author|narrator|booklet|test|session|evidence|detail|choice|bubble"
    r"|space provided|lines? \d+|following|below|best|most likely|main idea|part [ab]\b)s?\b",
    re.IGNORECASE,
)
_HEADING = re.compile(
    r"\W*(?:\w+ ){0,3}?(?:questions?|quiz|comprehension(?: check)?|check your understanding"
    r"|think about it|talk about it|multiple[- ]choice|short (?:answer|response)|true or false)\W*",
    re.IGNORECASE,
)
_KEY = re.compile(
    r"\W*(?:\w+(?:'s|’s)? )?(?:answer (?:key|sheet)|answers|mark scheme)(?:\W*$|:)", re.IGNORECASE
)
_PROMPT = re.compile(
    r"\W*(?:go on(?: to the next page)?|stop|continued?(?: on(?: the)? next page)?|turn (?:the page|over)"
    r"|(?:this page (?:is )?)?(?:intentionally )?(?:left )?blank(?: page)?|no test material[\w ]*"
    r"|do not (?:write|turn|go on)[\w ]*|end of (?:the )?(?:test|session|section)[\w ]*)\W*",
    re.IGNORECASE,
)
_LONGEST_STEM = 90  # Words.
_LONGEST_OPTION = 110  # A summary to choose may be long.
_STEM_PARAGRAPHS = 14  # A stem may quote a stanza, or hold a diagram's boxes.


def task_words(text: str) -> list[str]:
    return [match[0].lower() for match in _TASK_WORD.finditer(text)]


def mark_questions(sheet: Sheet) -> None:
    _mark_keys(sheet)
    _mark_choices(sheet)
    _mark_open_questions(sheet)
    _mark_directions(sheet)


def _number(paragraph: Paragraph) -> int | None:
    match = _NUMBER.match(paragraph.text)
    return int(match[1]) if match else None


def _rest(paragraph: Paragraph) -> str:
    match = _NUMBER.match(paragraph.text)
    return paragraph.text[match.end() if match else 0 :].lstrip("•-* ")


def _asks(paragraph: Paragraph) -> bool:
    """Speech may end in a question mark too, but it has its quotation marks."""
    rest = _rest(paragraph)
    if paragraph.words > _LONGEST_STEM:
        return False
    if rest.rstrip("_ ").endswith("?") or "___" in rest:
        return not rest.startswith(QUOTES) or bool(_TASK_WORD.search(rest))
    if rest.startswith(QUOTES):
        return False
    return bool(_TASK_WORD.search(rest) and (_ORDER.match(rest) or "?" in rest))


def _mark_keys(sheet: Sheet) -> None:
    kept = sheet.kept()
    for index, heading in enumerate(kept):
        if index and not heading.role and _KEY.match(heading.text):
            end = index + 1
            while end < len(kept) and (
                _NUMBER.match(kept[end].text) or _OPTION.fullmatch(kept[end].text)
            ):
                end += 1
            if end > index + 1 or "key" in heading.text[:30].lower():
                sheet.leave_out(kept[index:end], Role.ANSWER_KEY)


def _label(paragraph: Paragraph) -> str:
    match = _OPTION.match(paragraph.text) if paragraph.words <= _LONGEST_OPTION else None
    if not match:
        return ""
    return chr(ord(match[3]) - ord("Ⓐ") + ord("A")) if match[3] else match[1] or match[2]


def _option_runs(kept: Sequence[Paragraph]) -> Iterator[tuple[int, int]]:
    """Options rise from A, F or 1. Set in two columns, they may be read as A, C, B, D."""
    start = 0
    while start < len(kept):
        first, end = _label(kept[start]), start + 1
        if first and first in "AaFfE1":
            order = {"F": "FGHJK", "f": "fghjk"}.get(first) or [
                chr(ord(first) + n) for n in range(8)
            ]
            seen = {first, *_LATER_OPTION.findall(kept[start].text)}
            shape = _shape(kept[start])
            for index in range(start + 1, min(start + 16, len(kept))):
                label = _label(kept[index])
                if label and label not in seen and label in order[: len(seen) + 2]:
                    if _shape(kept[index]) != shape:
                        break
                    seen.update(label, _LATER_OPTION.findall(kept[index].text))
                    end = index + 1
                elif index > end + 1 or _NUMBER.match(kept[index].text) or kept[index].words > 20:
                    break
                elif kept[index - 1].is_finished and kept[index - 1].words < 9:
                    break  # Else it is the rest of a long option.
            is_bare = kept[start].text[1:2].isspace()
            if order[1] in seen and end > start + 1 and len(seen) >= 2 + is_bare:
                yield start, end
                start = end
                continue
        if kept[start].words <= _LONGEST_STEM and _IN_A_ROW.search(kept[start].text):
            yield start, start + 1
        start += 1


def _shape(option: Paragraph) -> str:
    """The punctuation round its label, which tells "2)" from the next question's "2."."""
    match = _OPTION.match(option.text)
    return "".join(mark for mark in (match[0] if match else "") if mark in "().")


def _mark_choices(sheet: Sheet) -> None:
    kept = sheet.kept()
    floor, last_number = 0, None
    for start, end in _option_runs(kept):
        options = kept[start:end]
        if not _label(options[0]) or (_asks(options[0]) and end == start + 1):
            if "?" in options[0].text or (_NUMBER.match(options[0].text) and options[0].words < 50):
                sheet.leave_out(options, Role.QUESTION)  # Its options run on from it.
                floor = end
            continue
        stem = _stem(kept[max(floor, start - _STEM_PARAGRAPHS) : start], last_number)
        if _label(options[0]) == "1" and not _are_numbered_options(options, stem):
            continue
        if not stem and count_words(options) > 6 * len(options) and start > floor:
            sheet.doubt(options, Role.OPTION)  # A lettered list.
            continue
        sheet.leave_out(stem, Role.QUESTION)
        for option in options:
            sheet.leave_out([option], Role.OPTION)
        floor, last_number = end, (_number(stem[0]) if stem else None) or last_number


def _are_numbered_options(options: Sequence[Paragraph], stem: Sequence[Paragraph]) -> bool:
    """Steps, a list and questions themselves are numbered too."""
    if not stem or not 3 <= len(options) <= 5 or any(map(_asks, options)):
        return False
    is_set = _number(stem[0]) is not None or bool(task_words(stem[-1].text) and _asks(stem[-1]))
    return is_set and count_words(options) < 25 * len(options)


def _stem(before: Sequence[Paragraph], last_number: int | None) -> Sequence[Paragraph]:
    """The end of `before` that is the question: from its number, if it has one."""
    if not before or before[-1].words > _LONGEST_STEM:
        return []
    for start in reversed(range(len(before))):
        if (number := _number(before[start])) is None:
            continue
        is_next = last_number is not None and number == last_number + 1
        opens = (
            _asks(before[start])
            or not _rest(before[start])
            or (
                before[start].words < 20
                and bool(
                    _TASK_WORD.search(before[start].text)
                    and not _rest(before[start]).startswith(QUOTES)
                )
            )
        )
        if start == len(before) - 1 and not (is_next or opens) and start:
            continue_from = [
                i for i, p in enumerate(before) if _number(p) == (last_number or 0) + 1
            ]
            if last_number is not None and continue_from and _asks(before[continue_from[0]]):
                return before[continue_from[0] :]
        if start == len(before) - 1 or ((is_next or opens) and count_words(before[start:]) < 250):
            return before[start:]
        if last_number is None:
            break
    last = before[-1]
    trails_off = not last.is_finished and bool(_TASK_WORD.search(last.text))
    if not (_asks(last) or trails_off or last.text.rstrip(CLOSERS).endswith(("—", "?"))):
        return []
    if last.words > 45:  # A paragraph of the passage may end by asking.
        return []
    has_part = len(before) > 1 and before[-2].wording in ("part a", "part b")
    return before[-2:] if has_part else before[-1:]


def _mark_open_questions(sheet: Sheet) -> None:
    """Questions without options come in a numbered run, under a heading, or over ruled lines."""
    after = dict(zip(sheet.paragraphs, sheet.paragraphs[1:], strict=False))
    paragraphs = [p for p in sheet.paragraphs if p.role in (None, Role.QUESTION, Role.OPTION)]

    def is_ruled(paragraph: Paragraph) -> bool:
        return paragraph in after and after[paragraph].role is Role.BLANK

    def may_ask(paragraph: Paragraph) -> bool:
        if paragraph.role or paragraph.words > _LONGEST_STEM:
            return bool(paragraph.role)
        rest = _rest(paragraph)
        listed = len(rest) < len(paragraph.text) and not rest.startswith(QUOTES)
        is_task = (
            _ORDER.match(rest) or "?" in rest or not paragraph.is_finished or is_ruled(paragraph)
        )
        return _asks(paragraph) or bool(listed and is_task) or _is_heading(paragraph)

    for asks, group in groupby(paragraphs, may_ask):
        run = list(group) if asks else []
        fresh = [p for p in run if not p.role]
        numbered = [p for p in run if _number(p) is not None and p.role is not Role.OPTION]
        sure = [p for p in numbered if p.role or _asks(p) or is_ruled(p)]
        worded = [p for p in sure if "___" not in p.text or "?" in p.text]
        heading = next((index for index, p in enumerate(fresh) if _is_heading(p)), None)
        if heading is not None and any(
            p.role or _asks(p) for p in run if p.start > fresh[heading].start
        ):
            sheet.leave_out([fresh[heading]], Role.DIRECTIONS)
            chosen = fresh[heading + 1 :]
        elif worded and (len(sure) >= max(2, len(numbered) / 2) or len(fresh) < len(run)):
            chosen = [p for p in fresh if p.start >= numbered[0].start]
            chosen = [p for p in chosen if p.start >= sure[0].start or _ORDER.match(_rest(p))]
        else:
            chosen = [p for p in fresh if is_ruled(p) and _asks(p) and p.words < 45]
            if len(fresh) >= 3 and run[-1] is paragraphs[-1] and all(map(_asks, fresh)):
                if 2 * sum(bool(_TASK_WORD.search(p.text)) for p in fresh) >= len(fresh):
                    chosen = fresh
                else:
                    sheet.doubt(fresh, Role.QUESTION)
        for paragraph in chosen:
            if _number(paragraph) is not None or not (paragraph.look.heading or paragraph.is_label):
                sheet.leave_out([paragraph], Role.QUESTION)


def _is_heading(paragraph: Paragraph) -> bool:
    return (
        paragraph.words <= 6
        and bool(_HEADING.fullmatch(paragraph.text))
        and not paragraph.is_finished
    )


def _mark_directions(sheet: Sheet) -> None:
    """An order to the pupil, in a test's words, that does not lie inside the passage."""
    paragraphs = sheet.paragraphs
    tasks = (Role.QUESTION, Role.OPTION, Role.DIRECTIONS)
    is_test = any(paragraph.role is Role.OPTION for paragraph in paragraphs)
    prose = 0  # Words since the start, or since the last task.
    above: Paragraph | None = None
    for index, paragraph in enumerate(paragraphs):
        if not paragraph.role and paragraph.words <= 120:
            below = next(
                (p for p in paragraphs[index + 1 : index + 4] if p.role in (None, *tasks)), None
            )
            at_edge = prose < 25 or below is None or below.role in tasks or below.is_label
            follows = above is not None and above.role is Role.DIRECTIONS
            text = paragraph.text.lstrip("•*-– ")
            if label := _DIRECTIONS.match(text):
                about = text[label.end() :] or (below.text[:600] if below else "")
                directs = bool(_TASK_WORD.search(about)) or (prose < 25 and "read" in about.lower())
            elif _DIRECTS.match(text) and not any(mark in text for mark in ("said", "!")):
                found = {match[0].lower(): match[1] for match in _TASK_WORD.finditer(text)}
                about_answers = any(found.values())
                set_off = paragraph.look.bold or paragraph.look.italic or follows
                opens = prose < 25 and below is not None and below.is_label and text[:4] == "Read"
                points = len(found) + about_answers + set_off + is_test + opens
                directs = bool(found) and points >= (2 if follows else 3 - opens if at_edge else 5)
            else:
                is_prompt = paragraph.words < 10 and _PROMPT.fullmatch(text)
                directs = bool(
                    is_prompt and (is_test or paragraph.page) and not paragraph.is_finished
                )
                directs |= bool(follows and above and above.words == 1 and _TASK_WORD.search(text))
            if directs:
                sheet.leave_out([paragraph], Role.DIRECTIONS)
        if paragraph.role in tasks:
            prose = 0
        elif not paragraph.role and paragraph.is_finished:
            prose += paragraph.words
        above = paragraph if paragraph.role in (None, *tasks) else above
