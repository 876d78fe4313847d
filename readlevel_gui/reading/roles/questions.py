"""Questions on a passage, with their options and their answers."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby, pairwise, takewhile
from typing import NamedTuple

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.directions import OF_THE_TASK, ORDERS, TASK_WORD, TASKS
from readlevel_gui.reading.roles.sheet import (
    CLOSERS,
    QUOTES,
    SEVERAL_SENTENCES,
    Paragraph,
    Sheet,
    count_words,
)

_OPTION = re.compile(r"[☐□○◯❑ ]{0,3}(?:\(?([A-Ka-k1-6])[.)]\s*(?=\D)|([A-HJK])(?:\s+|$)|([Ⓐ-Ⓚ]))")
_IN_A_ROW = re.compile(r"(?:^|\s)\(?[Aa1][.)] (?:.{1,200}?\s\(?[BbCc23][.)] ){2}")
_LATER_OPTION = re.compile(r"\s\(?([B-DGHJb-d2-4])[.)] ")
_NUMBER = re.compile(r"(?:(?:Question|Item|Q)\.? ?|\()?(\d{1,3})(?:[.):]\s*(?!\d)|\s+|$)")
_MARKS = re.compile(r"[\s_]*(?:[(\[]\d+(?: (?:marks?|points?|pts?))?[)\]][\s_]*)?")
_ORDER = re.compile(rf"(?:{ORDERS})\b", re.IGNORECASE)
_ESSAY = re.compile(r"(?:Explain|Describe|Compare|Summari[sz]e|Identify|Define|Discuss|Cite)\b")
_EXERCISE = re.compile(r"(?:Match|Circle|Underline|Tick|Fill in|Complete) (?:the|each|these)\b")
_HEADING = re.compile(
    r"\W*(?:[\w-]+ ){0,3}?(?:questions?|quiz|comprehension(?: check)?|check your understanding"
    r"|(?:think|talk) about it|multiple[- ]choice|short (?:answer|response)|true or false)\W*",
    re.IGNORECASE,
)
_KEY = re.compile(
    r"\W*(?:\w+(?:'s|’s)? )?(?:answer (?:key|sheet)|answers|mark scheme)(?:\W*$|:)", re.IGNORECASE
)
_LONGEST_STEM = 90  # Words.
_LONGEST_OPTION = 110  # A summary to choose may be long.
_STEM_PARAGRAPHS = 14  # A stem may quote a stanza, or hold a diagram's boxes.


class _Item(NamedTuple):
    """A numbered paragraph, and those under it."""

    number: int
    stem: Paragraph
    under: list[Paragraph]


def mark_answer_keys(sheet: Sheet) -> None:
    kept = sheet.kept()
    for index, heading in enumerate(kept):
        if index and not heading.role and _KEY.match(heading.text):
            sheet.leave_out(kept[index : _end_of_key(kept, index)], Role.ANSWER_KEY)


def _end_of_key(kept: Sequence[Paragraph], start: int) -> int:
    """It is numbered lines. One that starts a page has it all, to give the questions again."""
    page = kept[start].page if kept[start].page != kept[start - 1].page else None
    end = start + 1
    while end < len(kept) and (_number(kept[end]) or _OPTION.fullmatch(kept[end].text)):
        end += 1
    is_key = end > start + 1 or "key" in kept[start].text[:30].lower()
    while is_key and end < len(kept) and kept[end].page == page:
        end += 1
    return end if is_key else start


def mark_choices(sheet: Sheet) -> None:
    """A run of options, and the stem above it."""
    kept = sheet.kept()
    floor, last_number = 0, None
    runs = list(_option_runs(kept))
    for start, end in runs:
        options = kept[start:end]
        if end == start + 1 and (not _label(options[0]) or _asks(options[0])):
            if _number(options[0]) is not None and ("?" in options[0].text or start == floor):
                sheet.leave_out(options, Role.QUESTION)  # Its options run on from it.
                floor = end
            continue
        stem = _stem(kept[max(floor, start - _STEM_PARAGRAPHS) : start], last_number)
        if stem and stem[-1].page != options[0].page and not any(map(_asks, stem)):
            stem = []  # It is the passage's last paragraph.
        if _label(options[0]) == "1" and not _are_numbered_options(options, stem):
            continue
        if not stem and _mostly_ask(options) and not kept[start - 1].text.endswith(":"):
            sheet.leave_out_each(options, Role.QUESTION)  # Lettered, but not options.
            floor = end
            continue
        if not stem and start > floor:
            is_introduced = kept[start - 1].text.endswith(":")
            if is_introduced or count_words(options) > 6 * len(options):
                sheet.doubt([] if is_introduced else options, Role.OPTION)  # A lettered list.
                continue
        is_lone = len(runs) == 1 and stem and _number(stem[0]) is None and end < len(kept)
        if is_lone and _may_be_rhetorical(stem[0], stem, kept[end]):
            sheet.doubt([*stem, *options], Role.QUESTION)
            continue
        sheet.leave_out(stem, Role.QUESTION)
        sheet.leave_out_each(options, Role.OPTION)
        floor, last_number = end, (_number(stem[0]) if stem else None) or last_number


def mark_open_questions(sheet: Sheet) -> None:
    """Those without lettered options are numbered, or under a heading, or over ruled lines."""
    answered = {
        above
        for above, under in pairwise(sheet.paragraphs)
        if under.role in (Role.BLANK, Role.OPTION)
    }
    paragraphs = [p for p in sheet.paragraphs if p.role in (None, *TASKS)]
    below = dict(pairwise(paragraphs))
    for lead, run in _numbered_runs(paragraphs):
        stems = [item.stem for item in run]
        if not (lead and _are_questions(run, lead, answered)):
            continue
        if answered.isdisjoint(stems) and _may_be_rhetorical(lead, stems, below.get(stems[-1])):
            sheet.doubt([stem for stem in stems if not stem.role], Role.QUESTION)
            continue
        sheet.leave_out([lead] if _sets_exercise(lead) else [], Role.DIRECTIONS)
        for item in dropwhile(lambda item: _is_told(item.stem) and item.stem not in answered, run):
            is_gapped = "___" in item.stem.text and "?" not in item.stem.text
            if not (item.stem.role or (is_gapped and not item.under)):
                sheet.leave_out([item.stem], Role.QUESTION)
                sheet.leave_out_each(item.under, Role.OPTION)
    _mark_bulleted_choices(sheet, paragraphs)
    for index, paragraph in enumerate(paragraphs):
        if paragraph.role:
            continue
        if index and _is_heading(paragraph):
            under = list(takewhile(_is_task, paragraphs[index + 1 : index + 40]))
            goes_on = len(under) == 1 and not under[0].role and under[0] in below  # A lab report.
            if under and not goes_on:
                sheet.leave_out([paragraph], Role.DIRECTIONS)
                sheet.leave_out_each(under, Role.QUESTION)
        elif paragraph in answered and paragraph.words < 35 and "___" not in paragraph.text:
            is_last = len(paragraphs) < index + 2 or paragraphs[index + 1].words < 35
            if _asks(paragraph) or ("?" in paragraph.text and is_last and index):
                sheet.leave_out([paragraph], Role.QUESTION)
    _mark_closing_questions(sheet, paragraphs)
    _mark_headings_of_questions(sheet, paragraphs)


def _mark_closing_questions(sheet: Sheet, paragraphs: Sequence[Paragraph]) -> None:
    """An essay may end by asking too, but not about itself, in bold, or under a heading."""
    short = list(takewhile(lambda paragraph: paragraph.words <= 30, reversed(paragraphs)))
    bold = list(takewhile(lambda paragraph: paragraph.look.bold, short))
    headed = list(takewhile(lambda paragraph: not _is_set_off(paragraph), short))
    for tail in (bold, headed if len(headed) < len(short) else []):
        if len(tail) > 2 and _mostly_ask(tail) and 4 * count_words(tail) < count_words(paragraphs):
            sheet.leave_out_each(tail, Role.QUESTION)
    closing = list(takewhile(lambda p: not p.role and _stands_as_question(p), reversed(paragraphs)))
    if len(closing) > 1:
        on_the_text = 2 * sum(bool(OF_THE_TASK.search(p.text)) for p in closing) >= len(closing)
        (sheet.leave_out_each if on_the_text else sheet.doubt)(closing, Role.QUESTION)


def _mark_headings_of_questions(sheet: Sheet, paragraphs: Sequence[Paragraph]) -> None:
    """Whatever it says, a heading between the passage and a question is the question's."""
    for above, heading, below in zip(paragraphs, paragraphs[1:], paragraphs[2:], strict=False):
        if below.role is Role.QUESTION and above.is_prose and _is_set_off(heading):
            sheet.leave_out([heading], Role.DIRECTIONS)


def _is_set_off(paragraph: Paragraph) -> bool:
    if paragraph.words > 6 or paragraph.text.rstrip(CLOSERS).endswith((".", "!")):
        return False
    return bool(paragraph.look.heading or paragraph.look.bold or paragraph.is_label)


def _sets_exercise(paragraph: Paragraph) -> bool:
    return paragraph.words <= 20 and bool(_EXERCISE.match(paragraph.text))


def _may_be_rhetorical(
    lead: Paragraph, asked: Sequence[Paragraph], below: Paragraph | None
) -> bool:
    """An article asks its reader things too, and then goes on."""
    goes_on = below is not None and not below.role and below.is_prose and below.words > 8
    is_set = (
        lead.role or _is_heading(lead) or any(p.role or TASK_WORD.search(p.text) for p in asked)
    )
    return goes_on and not is_set


def _mark_bulleted_choices(sheet: Sheet, paragraphs: Sequence[Paragraph]) -> None:
    """Two or more questions in a row, each over a few short bullets, that end the text."""
    groups = groupby(reversed(paragraphs), lambda p: p.text[0] in "•-*" and p.words < 20)
    found: list[list[Paragraph]] = []
    for (is_list, options), (_, above) in pairwise([(key, list(group)) for key, group in groups]):
        if is_list and 2 <= len(options) <= 5 and _stands_as_question(above[0]):
            found.append([above[0], *options])
        if not found or (is_list and (len(above) > 1 or found[-1][0] is not above[0])):
            break
    for stem, *options in found if len(found) > 1 else ():
        sheet.leave_out([stem], Role.QUESTION)
        sheet.leave_out_each(options, Role.OPTION)


def _number(paragraph: Paragraph) -> int | None:
    match = _NUMBER.match(paragraph.text)
    return int(match[1]) if match else None


def _rest(paragraph: Paragraph) -> str:
    match = _NUMBER.match(paragraph.text)
    return paragraph.text[match.end() if match else 0 :].lstrip("•-* ")


def _asks(paragraph: Paragraph) -> bool:
    """Speech may end in a question mark too, but it has its quotation marks."""
    if paragraph.words > _LONGEST_STEM:
        return False
    rest = _rest(paragraph)
    _, mark, after = rest.rpartition("?")
    if mark and (_MARKS.fullmatch(after) or _ORDER.match(after.lstrip())):
        return not rest.startswith(QUOTES) or bool(TASK_WORD.search(rest))
    if rest.startswith(QUOTES):
        return False
    return bool(_ESSAY.match(rest) or ((mark or _ORDER.match(rest)) and TASK_WORD.search(rest)))


def _stands_as_question(paragraph: Paragraph) -> bool:
    return paragraph.words <= 30 and _asks(paragraph)


def _is_told(paragraph: Paragraph) -> bool:
    """Whether a numbered paragraph reads as one of the passage's own."""
    rest = _rest(paragraph)
    is_prose = rest.startswith(QUOTES) or bool(SEVERAL_SENTENCES.search(rest))
    return is_prose and not (paragraph.role or _ORDER.match(rest) or _stands_as_question(paragraph))


def _is_task(paragraph: Paragraph) -> bool:
    return bool(paragraph.role) or _asks(paragraph)


def _is_heading(paragraph: Paragraph) -> bool:
    is_short = paragraph.words <= 6 and not paragraph.text.endswith(".")
    return is_short and bool(_HEADING.fullmatch(paragraph.text))


def _label(paragraph: Paragraph) -> str:
    match = _OPTION.match(paragraph.text) if paragraph.words <= _LONGEST_OPTION else None
    if not match:
        return ""
    return chr(ord(match[3]) - ord("Ⓐ") + ord("A")) if match[3] else match[1] or match[2]


def _shape(option: Paragraph) -> str:
    """The punctuation round its label, which tells "2)" from the next question's "2."."""
    match = _OPTION.match(option.text)
    return "".join(mark for mark in (match[0] if match else "") if mark in "().")


def _option_runs(kept: Sequence[Paragraph]) -> Iterator[tuple[int, int]]:
    start = 0
    while start < len(kept):
        end = start + _count_options(kept[start : start + 16])
        if end == start and kept[start].words <= _LONGEST_STEM:
            end += bool(_IN_A_ROW.search(kept[start].text))
        if end > start:
            yield start, end
        start = max(end, start + 1)


def _count_options(paragraphs: Sequence[Paragraph]) -> int:
    """Options rise from A, F or 1. Set in two columns, they may be read as A, C, B, D."""
    first = _label(paragraphs[0])
    if not first or first not in "AaFfE1":
        return 0
    order = {"F": "FGHJK", "f": "fghjk"}.get(first) or [chr(ord(first) + n) for n in range(8)]
    seen, count = {first, *_LATER_OPTION.findall(paragraphs[0].text)}, 1
    shape = _shape(paragraphs[0])
    for index, (above, paragraph) in enumerate(pairwise(paragraphs), 1):
        label = _label(paragraph)
        if label and label not in seen and label in order[: len(seen) + 2]:
            if _shape(paragraph) != shape:
                break
            seen.update(label, _LATER_OPTION.findall(paragraph.text))
            count = index + 1
            continue
        # It may be the rest of an option, or one whose letter was not recognised.
        goes_on = above.words > 8 or len(above.text) < 3 or len(seen) > 1
        if first == "1" or _number(paragraph) or _shape(paragraph) or not goes_on:
            break
        if index > count + 1 or paragraph.words > 20:
            break
    return count if order[1] in seen and count > 1 and len(seen) > 1 + (not shape) else 0


def _are_numbered_options(options: Sequence[Paragraph], stem: Sequence[Paragraph]) -> bool:
    """Steps, a list and questions themselves are numbered too."""
    if not stem or len(options) > 5 or any(map(_asks, options)):
        return False
    is_set = _number(stem[0]) is not None or bool(TASK_WORD.search(stem[-1].text))
    return is_set and count_words(options) < 25 * len(options)


def _stem(before: Sequence[Paragraph], last_number: int | None) -> Sequence[Paragraph]:
    """The end of `before` that is the question: from its number, if it has one."""
    if not before or before[-1].words > _LONGEST_STEM:
        return []
    numbered = [index for index, p in enumerate(before) if _number(p) is not None]
    for start in reversed(numbered):
        is_next = last_number is not None and _number(before[start]) == last_number + 1
        may_open = start in (0, len(before) - 1) or _opens(before[start])
        if is_next and may_open and count_words(before[start:]) < 250:
            return before[start:]
    if numbered and (numbered[-1] == len(before) - 1 or _opens(before[numbered[-1]])):
        return before[numbered[-1] :] if count_words(before[numbered[-1] :]) < 150 else before[-1:]
    last = before[-1]
    trails_off = not last.is_finished and bool(TASK_WORD.search(last.text.replace("following", "")))
    asks = _asks(last) or "___" in last.text or last.text.rstrip(CLOSERS).endswith(("—", "?"))
    if not (asks or trails_off) or last.words > 45:  # The passage itself may end by asking.
        return []
    has_part = len(before) > 1 and before[-2].wording in ("part a", "part b")
    return before[-2:] if has_part else before[-1:]


def _opens(paragraph: Paragraph) -> bool:
    """Whether a numbered paragraph could start a long stem, as "Read this sentence." does."""
    rest = _rest(paragraph)
    if not rest or _asks(paragraph):
        return True
    return paragraph.words < 20 and bool(TASK_WORD.search(rest)) and not rest.startswith(QUOTES)


def _numbered_runs(
    paragraphs: Sequence[Paragraph],
) -> Iterator[tuple[Paragraph | None, list[_Item]]]:
    """Each with the paragraph above it. Prose between two numbers ends a run."""
    run: list[_Item] = []
    lead = above = None
    for paragraph in paragraphs:
        number = None if paragraph.role is Role.OPTION else _number(paragraph)
        is_alike = run and paragraph.text[0].isdigit() == run[-1].stem.text[0].isdigit()
        if is_alike and number == run[-1].number + 1:
            run.append(_Item(number, paragraph, []))
        elif run and number is None and len(run[-1].under) < 6 and paragraph.words < 20:
            run[-1].under.append(paragraph)
        elif not (paragraph.role and number is None):
            yield from _parted(lead, run)
            run, lead = [] if number is None else [_Item(number, paragraph, [])], above
        above = paragraph
    yield from _parted(lead, run)


def _parted(
    lead: Paragraph | None, run: list[_Item]
) -> Iterator[tuple[Paragraph | None, list[_Item]]]:
    """The questions' numbers may go on from the paragraphs'."""
    stems = [item.stem for item in run]
    asked = list(takewhile(_is_set_as_task, reversed(stems)))
    told = stems[: len(stems) - len(asked)]
    if len(told) >= 3 and len(asked) >= 2 and 2 * sum(map(_is_told, told)) > len(told):
        lead, run = told[-1], run[len(told) :]
    if run:
        yield lead, _trimmed(run)


def _mostly_ask(paragraphs: Sequence[Paragraph]) -> bool:
    """Orders count among questions, but by themselves they are steps to follow."""
    asking = sum(map(_stands_as_question, paragraphs))
    tasks = sum(map(_is_set_as_task, paragraphs))
    return 2 * asking >= max(4, len(paragraphs)) and 3 * tasks > 2 * len(paragraphs)


def _is_set_as_task(paragraph: Paragraph) -> bool:
    is_order = paragraph.words <= 30 and _ORDER.match(_rest(paragraph))
    return bool(paragraph.role or is_order) or _stands_as_question(paragraph)


def _trimmed(run: list[_Item]) -> list[_Item]:
    """Nothing shows where the last item ends, but that it is like the others."""
    others = [[p.look for p in item.under if not p.role] for item in run[:-1]]
    looks = max(others, key=len, default=[])
    alike = takewhile(lambda paragraph: paragraph.look in looks, run[-1].under[: len(looks)])
    run[-1].under[:] = list(alike)
    return run


def _are_questions(run: Sequence[_Item], lead: Paragraph, answered: set[Paragraph]) -> bool:
    """Numbered subheadings ask too, but each has its one answer under it."""
    stems = [item.stem for item in run]
    if any(p.words > _LONGEST_STEM and not p.role for p in stems):
        return False
    replies = sum(sum(not p.role for p in item.under) == 1 for item in run)
    asking = sum(_is_task(stem) or stem in answered for stem in stems)
    is_set = _is_heading(lead) or lead.role is Role.DIRECTIONS or _sets_exercise(lead)
    are_brief = all(p.words <= 25 and not _rest(p).startswith(QUOTES) for p in stems)
    if is_set and are_brief and lead.start > stems[-1].end / 3 and "Read " not in lead.text:
        return True  # Statements to judge, or to finish.
    if len(run) == 1:
        return lead.role in (Role.OPTION, Role.QUESTION) and bool(asking)
    with_choices = sum(len(item.under) > 2 for item in run)
    if 2 * with_choices >= len(run) and 2 * asking + is_set >= len(run):
        return any(map(_is_task, stems))  # Their options have bubbles, and no letters.
    are_asked = (2 * asking > len(run) and any(map(_is_task, stems))) or _mostly_ask(stems)
    return are_asked and 2 * replies < len(run)
