"""The questions that print after the passage: those that came with it, and those that she types."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple, dataclass, replace

from readlevel_gui.errors import UnreadableError
from readlevel_gui.reading.blocks import Role
from readlevel_gui.text.document import LeftOut, spans_of
from readlevel_gui.text.spans import overlapping

MOST_CHARACTERS = 50_000
_NUMBER = re.compile(r"(?:(?:Question|Q) ?|\()?(\d{1,3})(?:[.):](?!\d) *| +(?=[A-Z\"“]))", re.I)
_BULLET = re.compile(r"[-*•–▪●]\s+")
_CHOICE = re.compile(r"\(?[A-Ka-k][.)] +\S|[☐□○◯❑Ⓐ-Ⓚ]")
_BARE_LETTER = re.compile(r"^([A-K]) ")
_NEXT_CHOICE = re.compile(r" (?=\(?[B-Fb-f][.)] )")
_FIRST_CHOICE = re.compile(r"(?:^|(?<=[?:_] ))(?=\(?[Aa][.)] )")
_RULED_ONLY = re.compile(r"[\s_.…-]*")
_BLANK = re.compile(r"_{3,}")
_WORD_BANK = re.compile(r"word (?:bank|box|list)\b", re.IGNORECASE)
_GAPPED = re.compile(r"^\d{1,2}[.)] (?=.*___).*", re.MULTILINE)
_ASKING = (Role.QUESTION, Role.OPTION, Role.WORD_BANK)
_LONGEST_BLANK = 14


@dataclass(frozen=True)
class Question:
    number: str  # Empty for a line that only leads in, such as a word bank.
    stem: str
    choices: tuple[str, ...] = ()

    @property
    def needs_room(self) -> bool:
        return bool(self.number) and not self.choices and not _BLANK.search(self.stem)


def with_gapped_questions(text: str, left_out: Sequence[LeftOut]) -> list[LeftOut]:
    """A numbered sentence with a gap is graded with the passage, and printed with the questions."""
    spans = spans_of(left_out)
    asks = any(part.what in _ASKING for part in left_out)
    gapped = [
        LeftOut(*line.span(), Role.QUESTION)
        for line in _GAPPED.finditer(text)
        if asks and not overlapping(spans, *line.span())
    ]
    return sorted([*left_out, *gapped])


def questions_in(text: str, left_out: Iterable[LeftOut]) -> str:
    """As she would type them: a question on a line, and its choices indented under it."""
    lines: list[str] = []
    last = ""
    for start, end, what in map(astuple, left_out):
        if what not in _ASKING:
            continue
        part = " ".join(text[start:end].split())
        if what == Role.OPTION:
            lines.append("    " + _BARE_LETTER.sub(r"\1. ", part))
        elif what == last == Role.QUESTION and _goes_on(lines[-1], part):
            lines[-1] += f" {part}"
        else:
            is_bare = what == Role.WORD_BANK and not _WORD_BANK.match(part)
            lines.append("Word bank: " * is_bare + part)
        last = what
    return "\n".join(lines)


def _goes_on(before: str, part: str) -> bool:
    """A stem may have several paragraphs, such as a quotation and what is asked about it."""
    is_numbered = _NUMBER.match(before) or before.isdecimal()
    is_new = _NUMBER.match(part) or part.isdecimal()
    return not is_new and bool(is_numbered or not before.endswith(("?", ".", "_")))


def read_questions(typed: str) -> list[Question]:
    """They keep their own numbers, which an answer key may use. The rest follow on."""
    if len(typed) > MOST_CHARACTERS:
        raise UnreadableError(f"The questions can have up to {MOST_CHARACTERS:,} characters.")
    lines = [line.expandtabs(4) for line in typed.splitlines() if not _RULED_ONLY.fullmatch(line)]
    margin = min(map(_indent, lines), default=0)
    is_lettered = bool(lines) and bool(_CHOICE.match(lines[0].strip()))
    questions: list[Question] = []
    number = 0
    for line in lines:
        said = " ".join(line.split())
        own, is_indented = _NUMBER.match(said), _indent(line) > margin + 1
        if questions and (is_indented or (_CHOICE.match(said) and not is_lettered)):
            before = questions.pop()
            questions.append(replace(before, choices=(*before.choices, *_choices(said))))
        elif questions and said[0].islower() and _is_unfinished(questions[-1]) and not is_lettered:
            before = questions.pop()
            questions.append(replace(before, stem=f"{before.stem} {said}"))
        elif not own and (_WORD_BANK.match(said) or said.endswith(":")):
            questions.append(Question("", said))
        else:
            number = int(own[1]) if own else number + 1
            marker = own or _BULLET.match(said) or (is_lettered and re.match(r"\(?\w[.)] ", said))
            stem, *run_on = _FIRST_CHOICE.split(said[marker.end() if marker else 0 :], maxsplit=1)
            questions.append(Question(str(number), _tidy(stem), tuple(_choices("".join(run_on)))))
    return questions


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_unfinished(question: Question) -> bool:
    """A wrapped line is a long one."""
    return not question.choices and len(question.stem) > 50 and question.stem[-1] not in "?.!_"


def _choices(line: str) -> Iterator[str]:
    is_row = _FIRST_CHOICE.match(line)
    return filter(None, _NEXT_CHOICE.split(line) if is_row else [line])


def _tidy(stem: str) -> str:
    """A line to answer on gives way to proper room, and a gap is of one length."""
    unruled = stem.rstrip("_ ")
    return _BLANK.sub("_" * _LONGEST_BLANK, unruled if unruled.endswith("?") else stem.strip())
