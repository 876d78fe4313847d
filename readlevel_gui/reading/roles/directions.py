"""What a test or a worksheet tells the pupil to do."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.sheet import Paragraph, Sheet

TASKS = (Role.QUESTION, Role.OPTION, Role.DIRECTIONS)
ORDERS = (
    "answer|choose|circle|cite|compare|complete|decide|define|describe|determine|discuss|draw"
    "|explain|fill|find|give|highlight|identify|list|look|mark|match|name|pick|read|refer|reread"
    "|respond|select|shade|state|summari[sz]e|support|tick|underline|use|write"
)
TASK_WORD = re.compile(
    r"\b(?:(question|answer|response)|passage|selection|paragraph|excerpt|stanza|sentence|article"
    r"|poem|story|stories|text|author|narrator|booklet|test|session|evidence|detail|choice|bubble"
    r"|extract|essay|space provided|lines? \d+|following|below|best|most likely|main idea"
    r"|part [ab])s?\b",
    re.IGNORECASE,
)
_DIRECTS = re.compile(
    r"(?:(?:then|now|next|please|first|carefully|closely),? |(?:as|after|before|when|while|for) "
    r"(?:you|reading|each|questions?|numbers?)\b[^.,]{0,50},? )?"
    rf"(?:{ORDERS}|be sure|make sure|do not|turn|today,? you|in this \w+,? you"
    r"|you (?:will|are going to|are about to|may|must|should|have \d+ minutes)"
    r"|this (?:test|session|section|question|booklet|part)|questions? \d)\b",
    re.IGNORECASE,
)
_LABEL = re.compile(
    r"\W*(?:(?:general|student|test) )?(?:d? ?irections?|instructions?|(?:your )?task"
    r"|(?:before|after) (?:you read|reading)(?=:))"
    r"(?: (?:to|for) (?:the )?\w+)?\b(?: \([\d–-]+\))?\s*(?:[:.–—-]|$|(?=(?-i:[A-Z])))",
    re.IGNORECASE,
)
_PROMPT = re.compile(
    r"\W*(?:please )?(?:go on(?: to the next page)?|stop|continued?(?: on(?: the)? next page)?"
    r"|turn (?:the page|over)|no test material[\w ]*|do not (?:write|turn|go on)[\w ]*"
    r"|(?:this page (?:is )?)?(?:intentionally )?(?:left )?blank(?: page)?"
    r"|end of (?:the )?(?:test|session|section)[\w ]*)\W*",
    re.IGNORECASE,
)
_BY_NUMBER = re.compile(r"\b(?:questions?|numbers|items) \d", re.IGNORECASE)
OF_THE_TASK = re.compile(  # "Answer the questions", and not "Ask questions".
    rf"\b(?:the|this|these|each|all|both|your|following|an?) (?:\w+ )?{TASK_WORD.pattern}",
    re.IGNORECASE,
)
_POINTS_AHEAD = re.compile(
    rf"\bread (?:this|the following)\b|\bthe following is\b|{TASK_WORD.pattern} below\b",
    re.IGNORECASE,
)
_SPOKEN = re.compile(r"!|\b(?:said|me|my|[a-z]+ I)\b(?![^\"“]{0,200}[\"”])")
_LONGEST = 120  # Words.


class _Place(NamedTuple):
    below: Sequence[Paragraph]  # The next two.
    follows: bool  # Other directions are just above.
    is_first: bool  # No prose has come since the start, or since the last task.
    is_test: bool


def mark_directions(sheet: Sheet) -> None:
    """An order in a test's words. Inside the passage, it takes more of them to be one."""
    paragraphs = [p for p in sheet.paragraphs if p.role in (None, *TASKS)]
    is_test = any(paragraph.role is Role.OPTION for paragraph in paragraphs)
    prose = 0
    given: list[Paragraph] = []  # Since the last question.
    for index, paragraph in enumerate(paragraphs):
        if not paragraph.role and paragraph.words <= _LONGEST:
            follows = index > 0 and paragraphs[index - 1].role is Role.DIRECTIONS
            place = _Place(paragraphs[index + 1 : index + 3], follows, prose < 8, is_test)
            is_repeat = any(paragraph.text == other.text for other in given[-3:])
            if is_repeat and place.below and place.below[0].is_prose:  # The passage goes on.
                sheet.leave_out([paragraph], Role.RUNNING_HEAD)
            elif (
                is_repeat
                or (len(place.below) < 2 and _is_set_like(paragraph, given))
                or _directs(paragraph, place)
                or ((not index or follows) and _announces(paragraph, place))
            ):
                sheet.leave_out([paragraph], Role.DIRECTIONS)
        if paragraph.role is Role.DIRECTIONS:
            given.append(paragraph)
        elif paragraph.role in TASKS:
            given.clear()
        if paragraph.role in TASKS:
            prose = 0
        elif paragraph.is_finished:
            prose += paragraph.words


def _announces(paragraph: Paragraph, place: _Place) -> bool:
    """Ahead of the title, talk of questions and answers need not be an order."""
    if not paragraph.is_prose or not any(p.is_label or p.look.heading for p in place.below):
        return False
    if _SPOKEN.search(paragraph.text) or any(mark in paragraph.text for mark in '"“?'):
        return False
    terms = TASK_WORD.findall(paragraph.text)
    points_ahead = paragraph.words < 50 and _POINTS_AHEAD.search(paragraph.text)
    return bool(points_ahead) or (len(terms) > 1 and any(terms))


def _is_set_like(paragraph: Paragraph, directions: Sequence[Paragraph]) -> bool:
    """An order, in the bold or italic of earlier directions."""
    look = paragraph.look
    is_alike = (look.bold or look.italic) and any(look == other.look for other in directions[-3:])
    return is_alike and paragraph.is_prose and bool(_DIRECTS.match(paragraph.text))


def _directs(paragraph: Paragraph, place: _Place) -> bool:
    below, follows, is_first, is_test = place
    text = paragraph.text.lstrip("•*-– ")
    if label := _LABEL.match(text):
        about = text[label.end() :] or (below[0].text[:600] if below else "")
        return bool(TASK_WORD.search(about)) or (is_first and "read" in about.lower())
    if paragraph.words < 10 and _PROMPT.fullmatch(text) and not paragraph.is_finished:
        return is_test or follows or bool(paragraph.page and text.isupper() and not below)
    if not _DIRECTS.match(text) or _SPOKEN.search(text):
        return False
    terms = {match[0].lower(): match[1] for match in TASK_WORD.finditer(text)}
    about_answers, by_number = any(terms.values()), bool(_BY_NUMBER.search(text))
    over_title = bool(below) and not below[0].is_finished and below[0].words <= 12
    reads = "read" in text.lower().split()[:6]
    may_be_advice = not (is_first or follows or is_test or over_title or by_number)
    if not terms or not (follows or reads or is_test or about_answers or by_number):
        return False
    if not (follows or is_test or by_number or OF_THE_TASK.search(text)):
        return False
    if may_be_advice and paragraph.words > 40:
        return False
    signs = (about_answers, 2 * by_number, is_test, paragraph.look.bold or paragraph.look.italic)
    over_questions = bool(below) and below[0].role is Role.QUESTION and paragraph.words < 12
    is_placed = over_questions or (is_first and over_title and reads)
    points = len(terms) + sum(signs) + 2 * (follows + is_placed)
    at_edge = is_first or over_title or by_number or len(below) < 2 or bool(below[0].role)
    return points >= (3 + may_be_advice if at_edge else 5)
