"""Recognising the lines of a worksheet that are not reading matter."""

import re
from collections.abc import Sequence

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.sheet import Sheet, TextLine
from readlevel_gui.text.cleaning import BLANK, BULLET, plain_line
from readlevel_gui.text.sentences import ends_sentence
from readlevel_gui.text.words import WORD, find_words, is_function_word

_LONGEST_LINE = 250
_FIELD = (
    r"(?:(?:student|pupil|first|last|full|your|my|teacher|today)(?:'s)? )?"
    r"(?:name|date|class|period|teacher|score|grade|section|room|block|group|marks?|total)"
)
_NAME_LINE = re.compile(
    rf"{_FIELD} *(?::|:? *{BLANK})|(?:{_FIELD} *)?{_FIELD} +{_FIELD}$", re.IGNORECASE
)
_OPTIONS_IN_A_ROW = re.compile(r"(?:^| )\(?[Aa][.)] .+? \(?[Bb][.)] .+")
_TICK_BOX = re.compile(r"[☐□○◯❑]|\[ ?\]|\( \)")
_EITHER_OR = re.compile(r"\W*(?:true|yes|t)(?:\W+or)?\W+(?:false|no|f)\W*", re.IGNORECASE)
_SCORE = re.compile(r"\W*(?:total:? )?\d{1,2} (?:marks?|points?|pts?)[)\]]?", re.IGNORECASE)
_OPERATOR = re.compile(r"[=≠≈≤≥→]|\w ?[+×÷^] ?\w|\d ?[<>*x] ?\d|\d [-–/] \d")
_MAY_BE_A_TASK = re.compile(rf"[{BLANK}=≠≈≤≥→+×÷^<>*☐□○◯❑\[():\d]| [Bb]\. |  ")
_BANK_LABEL = re.compile(
    r"\W*(?:word (?:bank|box|list|wall)|(?:key |new )?(?:vocabulary|spelling)(?: words| list)?"
    r"|key ?(?:words|terms)|words to (?:know|use|learn))\W*?(?::|$)",
    re.IGNORECASE,
)
_DEFINITION = re.compile(r"\W*[\w-]+(?: [\w-]+){0,2}(?: \([^()]+\))?(?::| [-–—]) [a-z]")
WORD_SEPARATOR = re.compile(rf"[,;|/{BULLET}]| {{2,}}")


def mark_worksheet_lines(sheet: Sheet) -> None:
    texts: list[str] = []
    lines: dict[int, TextLine] = {}
    for line in sheet.kept_lines():
        texts += [""] * line.after_gap
        lines[len(texts)] = line
        texts.append(line.text if len(line.text) > 2 * _LONGEST_LINE else plain_line(line.text))
    roles = _worksheet_parts(texts)
    has_prose = any(WORD.search(text) for index, text in enumerate(texts) if index not in roles)
    first = next((index for index in lines if roles.get(index) is not Role.NAME_LINE), None)
    for index, role in roles.items():
        line = lines[index]
        look = line.paragraph.look
        is_title = index == first and has_prose and roles.keys().isdisjoint((index + 1, index + 2))
        if role is Role.EQUATION and (is_title or look.heading or look.size > sheet.body_size > 0):
            continue
        if (
            role is Role.EQUATION
            and line.paragraph.is_finished
            and line.start > line.paragraph.start
        ):
            continue  # The end of a wrapped sentence.
        if has_prose or role is not Role.WORD_BANK:  # A bare word list still has its words counted.
            sheet.cut_from(line.paragraph, line.start, line.start + len(line.text), role)


def _worksheet_parts(lines: Sequence[str]) -> dict[int, Role]:
    """What each line that is not prose is, by its index. The lines are cleaned and stripped."""
    filled = [index for index, line in enumerate(lines) if line]
    parts: dict[int, Role] = {}
    in_bank = False
    for index in filled:
        line = lines[index]
        if len(line) > _LONGEST_LINE:
            in_bank = False
            continue
        if label := _BANK_LABEL.match(line):
            in_bank = _is_bare_words(line[label.end() :].rstrip("."))
        elif in_bank:
            after_gap = not lines[index - 1] and not _BANK_LABEL.fullmatch(lines[index - 2])
            is_word = _is_bare_words(line) and not (after_gap and line.istitle())
            in_bank = is_word or bool(_DEFINITION.match(line))
        if in_bank or (_is_row_of_words(line) and _stands_alone(lines, index)):
            parts[index] = Role.WORD_BANK
        elif what := _recognise(line):
            parts[index] = what
    scores = [index for index in filled if _SCORE.fullmatch(lines[index])]
    return parts | dict.fromkeys(scores if len(scores) > 1 else (), Role.BLANK)


def _recognise(line: str) -> Role | None:
    if not _MAY_BE_A_TASK.search(line) and len(line) > 60:
        return None
    words = find_words(line)
    linking = sum(len(word) > 1 and is_function_word(word) for word in words)
    if _NAME_LINE.match(line) and len(words) <= 12 and not ends_sentence(line):
        return Role.NAME_LINE
    if _OPERATOR.search(line) and (
        sum(len(word) > 2 and word.isalpha() for word in words) <= 1
        or (not linking and not ends_sentence(line) and re.search("[=→]", line))
    ):
        return Role.EQUATION
    if BLANK in line:
        labels = sum(word[0].isalpha() for word in words)
        if labels <= 1 or (labels <= 2 * line.count(BLANK) and not ends_sentence(line)):
            return Role.BLANK
    if _TICK_BOX.match(line) or _EITHER_OR.fullmatch(line) or _OPTIONS_IN_A_ROW.match(line):
        return Role.OPTION
    return None


def _is_bare_words(line: str) -> bool:
    words = find_words(line)
    return not ends_sentence(line) and 5 * sum(map(is_function_word, words)) <= len(words)


def _is_row_of_words(line: str) -> bool:
    items = [item.split() for item in WORD_SEPARATOR.split(line) if item.strip()]
    return len(items) >= 4 and all(len(item) <= 2 for item in items) and _is_bare_words(line)


def _stands_alone(lines: Sequence[str], index: int) -> bool:
    """Whether a line is not just the middle of a wrapped sentence."""
    before = lines[index - 1] if index else ""
    after = lines[index + 1] if index + 1 < len(lines) else ""
    opens = not before or before.endswith(":") or ends_sentence(before) or _is_row_of_words(before)
    closes = not lines[index].endswith(",") and (not after[:1].islower() or _is_row_of_words(after))
    return opens and closes
