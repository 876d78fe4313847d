"""What is written beside the lines of a text: their numbers, their times, and who says them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.sheet import (
    QUOTES,
    SEVERAL_SENTENCES,
    STOPS,
    Paragraph,
    Sheet,
    TextLine,
    count_words,
)

_LEADING = re.compile(r"(?:¶ ?|[(\[])?(\d{1,4})(?:([.)])|\])?(?:\s+(?=\S)|$)")
_TRAILING = re.compile(r"(?<=\s)\(?(\d{1,4})\)?$")
_IN_BRACKETS = re.compile(r"\((\d{1,3})\) ?(?=[A-Z\"“])")
_CLOCK = r"\d{1,2}(?::\d\d){1,2}(?:[.,]\d{1,3})?"
_TIME = re.compile(rf"[\[(]?({_CLOCK})(?: ?(?:-->|[-–]) ?{_CLOCK})?[\])]?(?: [-–])?(?:\s+|$)")
_INNER_TIME = re.compile(rf"[\[(]({_CLOCK})[\])]")
_NAME = r"[A-Z][\w.'’-]{0,20}(?: [A-Z\d][\w.'’-]{0,20}){0,3}"
_SPEAKER = re.compile(
    rf"(?:>> ?)?({_NAME})(?:, [A-Z ]{{3,20}})?(?: ?[(\[][^()\[\]]{{1,60}}[)\]])?:(?:\s+|$)"
    rf"|({_NAME}):?\s+[(\[]?{_CLOCK}[)\]]?:?$"
    r"|([A-Z]{2,20}(?: [A-Z]{2,20})?)\.\s+(?=\S)"
)
_CUE = re.compile(r"\[[^\[\]\n]{2,40}\]|\([A-Z][A-Z ,]{3,40}\)|^WEBVTT|^>>", re.MULTILINE)
_STEPS = {5: 2, 10: 2, 4: 3, 3: 3}  # Between line numbers, and the fewest that show it.
_STRAYS = 3  # Numbers that may come between two of a sequence.


class _Number(NamedTuple):
    value: int
    start: int
    end: int
    line: TextLine
    row: int = 0


def mark_numbers(sheet: Sheet) -> None:
    """A number belongs to the text unless it is one of a sequence that rises evenly."""
    lines = sheet.kept_lines()
    _mark_margins(sheet, lines)
    leading, trailing = [], []
    for row, line in enumerate(lines):
        if (match := _LEADING.match(line.text)) and line.start not in sheet.margin_numbers:
            is_open = row > 0 and not line.after_gap and not lines[row - 1].text.endswith(STOPS)
            if line.text[match.end() :][:1].islower() and not (is_open or match[2]):
                continue  # It starts a sentence: "3 days passed".
            end = line.start + len(match[0].rstrip())
            leading.append(_Number(int(match[1]), line.start, end, line, row))
        elif match := _TRAILING.search(line.text, max(0, len(line.text) - 6)):
            span = line.start + match.start(), line.start + match.end()
            trailing.append(_Number(int(match[1]), *span, line, row))
    words = count_words(sheet.kept())
    for run in _runs(leading, 1):
        if _numbers_paragraphs(run, words, lines[run[0].row - 1].paragraph):
            _cut(sheet, run, Role.PARAGRAPH_NUMBER)
        elif len(run) >= 8 and run[0].value == 1 and run[-1].row - run[0].row < len(run):
            _cut(
                sheet,
                [n for n in run if n.line.text[n.end - n.start - 1].isdigit()],
                Role.LINE_NUMBER,
            )
    for numbers in (leading, trailing):
        for step, fewest in _STEPS.items():
            for run in _runs([number for number in numbers if not number.value % step], step):
                rows = run[-1].row - run[0].row
                if len(run) >= fewest and 0.8 <= rows / (step * (len(run) - 1)) <= 1.5:
                    _cut(sheet, run, Role.LINE_NUMBER)
    _mark_sentence_numbers(sheet, lines)


def _mark_margins(sheet: Sheet, lines: Sequence[TextLine]) -> None:
    numbers = []
    starts = iter(sorted(sheet.margin_numbers))
    start = next(starts, None)
    for line in lines:
        while start is not None and start < line.start + len(line.text):
            end = sheet.margin_numbers[start]
            digits = sheet.text[start:end].strip("()[]")
            if start >= line.start and digits.isdecimal() and len(digits) < 5:
                numbers.append(_Number(int(digits), start, end, line))
            start = next(starts, None)
    for step, fewest in {1: 2, **_STEPS}.items():
        runs = [run for run in _runs(numbers, step) if len(run) >= fewest]
        for run in runs:
            opens = step == 1 and 2 * sum(n.start == n.line.start for n in run) > len(run)
            _cut(sheet, run, Role.PARAGRAPH_NUMBER if opens else Role.LINE_NUMBER)
        taken = {number.start for run in runs for number in run}
        numbers = [number for number in numbers if number.start not in taken]


def _mark_sentence_numbers(sheet: Sheet, lines: Sequence[TextLine]) -> None:
    """A passage to be edited has "(1)" before each sentence."""
    numbers = [
        _Number(int(match[1]), line.start + match.start(), line.start + match.end(1) + 1, line)
        for line in lines
        for match in _IN_BRACKETS.finditer(line.text)
    ]
    for run in _runs(numbers, 1):
        if len(run) >= 5 and any(number.start > number.line.start for number in run):
            _cut(sheet, run, Role.LINE_NUMBER)


def _runs(numbers: Sequence[_Number], step: int) -> list[list[_Number]]:
    runs: list[list[_Number]] = []
    recent: list[list[_Number]] = []
    for number in numbers:
        run = next((run for run in recent if run[-1].value + step == number.value), None)
        if run is None:
            runs.append(run := [])
        run.append(number)
        recent = [run, *(other for other in recent[:_STRAYS] if other is not run)]
    return runs


def _numbers_paragraphs(run: Sequence[_Number], words: int, above: Paragraph) -> bool:
    """A count ("3 days passed") goes on in lower case, and a list is a small part of its text."""
    rests = [number.line.paragraph.text[number.end - number.start :].strip() for number in run]
    if len(run) < 3 or sum(rest[:1].islower() for rest in rests) > len(run) / 5:
        return False
    if not any(rests):  # Each is on a line of its own.
        return run[0].value == 1
    paragraphs = [number.line.paragraph for number in run]
    if 2 * sum(p.is_finished or p.words > 8 for p in paragraphs) < len(run):
        return False
    if run[0].line.text[run[0].end - run[0].start - 1] not in ".)":
        return run[0].value < 100
    several = sum(bool(SEVERAL_SENTENCES.search(rest) or rest.startswith(QUOTES)) for rest in rests)
    covered = count_words(paragraphs)
    is_whole = 3 * covered > 2 * words or (covered > 150 and not above.is_prose)
    return 4 * several >= len(run) and is_whole


def _cut(sheet: Sheet, run: Sequence[_Number], role: Role) -> None:
    for number in run:
        sheet.cut_from(number.line.paragraph, number.start, number.end, role)
        if role is Role.PARAGRAPH_NUMBER:
            number.line.paragraph.number = number.value


def mark_transcript(sheet: Sheet) -> None:
    lines = sheet.kept_lines()
    times = {row: match for row, line in enumerate(lines) if (match := _TIME.match(line.text))}
    _mark_inner_times(sheet, lines)
    if not _is_recording(list(times.values())):
        times = {}
    rests = Counter(match.string[match.end() :] for match in times.values())
    for row, match in times.items():
        _cut_from(sheet, lines[row], 0, match.end(), Role.TIMESTAMP)
        rest = match.string[match.end() :]
        if rests[rest] > 2 and rest[-1:].isalnum() and re.fullmatch(_NAME, rest):
            _cut_from(sheet, lines[row], match.end(), len(match.string), Role.SPEAKER)
        if "-->" in match[0] and row and lines[row - 1].text.isdigit():  # A subtitle's number.
            _cut_from(sheet, lines[row - 1], 0, len(lines[row - 1].text), Role.TIMESTAMP)
    speakers = {
        row: match
        for row, line in enumerate(lines)
        if (match := _SPEAKER.match(line.text, times[row].end() if row in times else 0))
    }
    turns = Counter(match[match.lastindex or 0].upper() for match in speakers.values())
    regular = sum(count for count in turns.values() if count > 1)
    is_dialogue = len(turns) > 1 and regular >= max(4, 0.2 * len(sheet.kept()))
    is_timed = sum(bool(re.search(_CLOCK, match[0])) for match in speakers.values()) >= 3
    if not (times or is_dialogue or is_timed):
        return
    first = min(speakers, default=0)
    for row, match in speakers.items():
        if turns[match[match.lastindex or 0].upper()] > 1 or row > first or match[0].isupper():
            _cut_from(sheet, lines[row], *match.span(), Role.SPEAKER)
    for line in lines:
        for cue in _CUE.finditer(line.text):
            if times or cue[0].isupper():
                _cut_from(sheet, line, *cue.span(), Role.CUE)


def _mark_inner_times(sheet: Sheet, lines: Sequence[TextLine]) -> None:
    found = [(line, time) for line in lines for time in _INNER_TIME.finditer(line.text, 1)]
    times = [time for _, time in found]
    if _is_recording(times) and not int(times[0][1].partition(":")[0]):  # Not "John (3:16)".
        for line, time in found:
            _cut_from(sheet, line, *time.span(), Role.TIMESTAMP)


def _is_recording(times: Sequence[re.Match[str]]) -> bool:
    """A timetable's times rise too, but it does not start near zero or count seconds."""
    values = [[int(part) for part in re.split("[:.,]", match[1])] for match in times]
    if len(values) < 3 or sum(a > b for a, b in pairwise(values)) > len(values) / 4:
        return False
    has_speakers = all(_SPEAKER.match(time.string, time.end()) for time in times[:3])
    return not values[0][0] or len(values[0]) > 2 or times[0][0][0] in "[(" or has_speakers


def _cut_from(sheet: Sheet, line: TextLine, start: int, end: int, role: Role) -> None:
    end = len(line.text[:end].rstrip()) if end - start < len(line.text) else end
    sheet.cut_from(line.paragraph, line.start + start, line.start + end, role)
