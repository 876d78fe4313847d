"""Undoing what keyboards, PDFs and web pages do to a text, without losing its offsets."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from readlevel_gui.text.document import LeftOut
from readlevel_gui.text.lexicon import is_listed, word_list

# Private-use characters stand for these, so that no later rule trips over their insides.
LINK = "\ue000"
BLANK = "\ue001"
BULLET = "•"

_PLAIN_FORMS = {
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‘’‚‛ʼ′´`", "'"),
    **dict.fromkeys("‐‑‒−", "-"),
    **dict.fromkeys("◦▪▫■●‣⁃∙·➢➤►▸", BULLET),
    **{symbol: symbol for symbol in "☐□○◯❑°½¼¾²³"},
    "\t": "  ",
    "―": "—",
}
_LONG_LINE = 100  # Characters: too many for a heading or a line of verse.
_SPACE = re.compile(r"\s+")
_LINE_END = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_SOFT_HYPHEN = re.compile(r"[\xad\ufffe\x02](?: *\n *)?")
_ACCENTED = re.compile(r"[^\W\d][\u0300-\u036f]{1,4}")
_UNUSUAL_CHARACTER = re.compile(r"[^\n -_a-~]")
_FOOTNOTE = re.compile(
    r"\[(?:\d{1,3}(?:[,–-] ?\d{1,3}){0,9}|[a-z]|(?:note|nb) \d+|edit|\w{1,20} needed)\](?!\w)"
    r"|(?:(?<=[a-z]{3})|(?<=[.,;!?\"”)]))[⁰¹²³⁴-⁹†‡]+"
    r"|(?<=[a-z]{4}[.!?])\d{1,2}(?=\s+[A-Z]|\s*\Z)"
)
_EMPHASIS = re.compile(r"(?<![\s*])\*++(?!\d)|(?<![\d*])\*++(?=\S)")
_ADDRESS = re.compile(
    r"(?<![\w.@+-])(?:(?:https?://|www\.)[^\s<>\"]*[\w/]"
    r"|[\w.+-]{1,64}@[\w-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5}"
    r"|(?:[\w-]{1,63}\.){1,5}(?:com|org|net|edu|gov|io|uk)\b(?:/[^\s<>\"]*\w)?)"
)
_BLANK = re.compile(r"_(?: ?_)++|\.{10,}|(?<![\w.])\.{6,}|-{5,}|\[ {2,}\]|\( {2,}\)")
_SPACED_ELLIPSIS = re.compile(r"\.(?: \.){2,}")
_PAGE_NUMBER = re.compile(
    r"^ *+(?:[-–—] ?\d{1,3} ?[-–—]|(?:page |p\. ?)?\d{1,3}(?: of \d{1,3})?) *+(?:\n|\Z)",
    re.IGNORECASE | re.MULTILINE,
)
_BROKEN_WORD = re.compile(r"(?<![^\W\d])([^\W\d]++)-( *+\n\s*+| )(?=([^\W\d]++))")
# Copied from a PDF, a ligature often brings a space with it: "offi ce".
_SPLIT_LIGATURE = re.compile(r"(?<![\w-])([A-Za-z]++(?<=f[fil])) (?=([a-z]++))")
_MISSING_SPACE = re.compile(
    r"(?:(?<=[a-z]{2})|(?<=\d))[.!?]++(?:\"(?=[A-Z]))?(?=[A-Z][a-z']|[AI] )"
)


@dataclass(frozen=True)
class CleanText:
    """A rewritten text that knows which stretch of the original each character came from."""

    text: str
    starts: NDArray[np.int32]
    ends: NDArray[np.int32]

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        return int(self.starts[start]), int(self.ends[end - 1])

    def replace(
        self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]
    ) -> "CleanText":
        return self.edited(
            (*match.span(), new if isinstance(new, str) else new(match))
            for match in pattern.finditer(self.text)
        )

    def edited(self, replacements: Iterable[tuple[int, int, str]]) -> "CleanText":
        pieces: list[str] = []
        edits: list[tuple[int, int, int]] = []
        position = 0
        for start, end, replacement in replacements:
            if replacement != self.text[start:end]:
                pieces += (self.text[position:start], replacement)
                edits.append((start, end, len(replacement)))
                position = end
        if not edits:
            return self
        # A replacement's characters all stand for the whole of what they replace.
        copies, ends = np.ones(len(self.text), np.int32), self.ends.copy()
        for start, end, length in edits:
            copies[start:end] = 0
            copies[start], ends[start] = length, self.ends[end - 1]
        text = "".join(pieces) + self.text[position:]
        return CleanText(text, self.starts.repeat(copies), ends.repeat(copies))


def clean(original: str, left_out: Sequence[LeftOut] = ()) -> CleanText:
    """`left_out` is in order. Those parts are cut, and a sentence that one interrupts is joined."""
    positions = np.arange(len(original), dtype=np.int32)
    return (
        CleanText(original, positions, positions + 1)
        .edited(_cuts(original, left_out))
        .replace(_LINE_END, "\n")
        .replace(_SOFT_HYPHEN, "")
        .replace(_ACCENTED, lambda match: unicodedata.normalize("NFC", match[0]))
        .replace(_FOOTNOTE, "")
        .replace(_UNUSUAL_CHARACTER, lambda match: _plain_form(match[0]))
        .replace(_EMPHASIS, "")
        .replace(_ADDRESS, LINK)
        .replace(_SPACED_ELLIPSIS, lambda match: match[0].replace(" ", ""))
        .replace(_BLANK, BLANK)
        .replace(_PAGE_NUMBER, "")
        .replace(_BROKEN_WORD, _mend_word)
        .replace(_SPLIT_LIGATURE, _mend_ligature)
        .replace(_MISSING_SPACE, lambda match: match[0] + " ")
    )


def plain_line(line: str) -> str:
    """One line, roughly as `clean` leaves it, and far sooner."""
    line = _UNUSUAL_CHARACTER.sub(lambda match: _plain_form(match[0]), line)
    if "*" in line:
        line = _EMPHASIS.sub("", line)
    return _BLANK.sub(BLANK, _ADDRESS.sub(LINK, line) if "=" in line else line).strip()


def across_line_end(line: str, following: str) -> str:
    """`line` with the ending that joins it to the line that it wraps onto."""
    broken = re.search(r"[^\W\d]{1,40}-$", line[-41:])
    match = broken and _BROKEN_WORD.match(f"{broken[0]}\n{following}")
    if broken and match:
        return line.removesuffix(broken[0]) + _mend_word(match).replace("\n", " ")
    return line if re.search(r"\w[-—/]$", line[-2:]) else line + " "


def _cuts(text: str, left_out: Sequence[LeftOut]) -> Iterator[tuple[int, int, str]]:
    """Each run of parts with the space around it, and what stands in its place."""
    runs: list[list[int]] = []
    for part in left_out:
        kept_from = runs[-1][1] if runs else 0
        start = kept_from + len(text[kept_from : part.start].rstrip())
        if not runs or start > kept_from:
            runs.append([start, 0, part.start, 0])
        if part.end > runs[-1][1]:
            space = _SPACE.match(text, part.end)
            runs[-1][1], runs[-1][3] = space.end() if space else part.end, part.end
    for start, end, first, last in runs:
        before, after = text[max(0, start - _LONG_LINE) : start], text[end : end + 1]
        lead, trail = text[start:first], text[last:end]
        if not before or not after:
            gap = ""
        elif "\n" in lead and "\n" in trail:
            gap = " " if _breaks_off(before, after) else "\n\n"
        elif "\n" in lead + trail:
            gap = lead if "\n" in lead else trail
        else:
            gap = " " if trail or (lead and after not in ".,;:!?)") else ""
        if gap == " " and "\n" in lead and before.endswith("-"):
            gap = "\n"  # For the word to be mended as any broken word is.
        yield start, end, gap


def _breaks_off(before: str, after: str) -> bool:
    """Whether the line that ends `before` stops in the middle of a sentence."""
    line = before.rpartition("\n")[2]
    if not (line[-1].isalnum() or line[-1] in ",;-–—") or line.count(" ") < 3:
        return False
    last_word = line.rpartition(" ")[2]
    return after.islower() or last_word in word_list("dangling") or len(line) == _LONG_LINE


@cache
def _plain_form(character: str) -> str:
    if character in _PLAIN_FORMS:
        return _PLAIN_FORMS[character]
    category = unicodedata.category(character)
    if category in ("Cf", "Cc", "Cs", "Cn", "Mn", "Me", "Sk"):
        return ""
    if category in ("So", "Co"):  # Emoji, dingbats, and the symbol font of Word's bullets.
        return BULLET
    return unicodedata.normalize("NFKC", character)


def _mend_word(match: re.Match[str]) -> str:
    head, gap, tail = match.groups()
    one_word = is_listed((head + tail).lower()) or is_listed(head + tail)
    if tail in ("and", "or", "to") and not (one_word and "\n" in gap):  # "pre- and post-war"
        return match[0]
    if "\n" not in gap:
        return head if one_word and tail.islower() else match[0]
    compound = tail.istitle() or (is_listed(head.lower()) and is_listed(tail))
    return head + "-" if compound and not one_word else head


def _mend_ligature(match: re.Match[str]) -> str:
    head, tail = match[1].lower(), match[2]
    two_words = head.endswith("ff") and is_listed(head) and is_listed(tail)  # "off ice"
    return match[1] if is_listed(head + tail) and not two_words else match[0]
