"""Splitting a paragraph into sentences: each end mark proposes a break, and rules judge it."""

import re
from collections.abc import Iterator

from readlevel_gui.text.cleaning import BLANK, BULLET
from readlevel_gui.text.lexicon import is_ordinary_word, without_clitic, word_list
from readlevel_gui.text.words import WORD

_CLOSERS = "\"')]_"
_CONTEXT = 80  # Characters on each side of a break that the rules look at.
_LAST_WORD = re.compile(r"([\w.']*\w)\.$")
_INITIALS = re.compile(r"[A-Za-z](?:\.[A-Za-z])*|Ph\.D")
_SPEECH_TAG = re.compile(r"(?:(?:Mr|Mrs|Ms|Dr)\.\s+)?((?:[\w'-]+\s+){1,4}[\w'-]+)(,\s+\"[A-Z])?")
_END_MARK = re.compile(
    r"""(?:[?!]|(?<!\.)\.)(?: ?["')\]}»]++(?=\s|--)|(?=\s|["'(\[][A-Z]))"""
    r"""|(?<!\.)\.{2,}+["')]*+(?=\s+["'(]*[A-Z])"""  # An ellipsis needs a capital after it.
)
_NUMBER_OR_OLD_STYLE = re.compile(r"[\d.]+|cent|[IVX]{2,}")  # "per cent. of", "Louis XVI. was"
_TIME_WORDS = re.compile(r"(?:\w+day|[A-Z]{2,4}|Eastern|Central|Pacific)\b")


def ends_sentence(text: str) -> bool:
    return text.rstrip(_CLOSERS + BULLET + " ").endswith((".", "!", "?"))


def split_sentences(paragraph: str) -> Iterator[tuple[int, int]]:
    """The start and end of each sentence of a cleaned paragraph."""
    text = paragraph.replace("\n", " ").replace(BULLET, " ")
    uses_capitals = not text.lstrip("\"'( ")[:1].islower()
    start = 0
    for mark in _END_MARK.finditer(text):
        end = mark.end()
        before = text[max(start, end - _CONTEXT) : end]
        after = text[end : end + _CONTEXT].lstrip()
        if WORD.search(before) and WORD.search(after) and _is_break(before, after, uses_capitals):
            yield _trimmed(text, start, end)
            start = end
    if WORD.search(text, start):
        yield _trimmed(text, start, len(text))


def _trimmed(text: str, start: int, end: int) -> tuple[int, int]:
    sentence = text[start:end]
    return end - len(sentence.lstrip()), start + len(sentence.rstrip())


def _is_break(before: str, after: str, uses_capitals: bool) -> bool:
    if after[0] in ",;:.!?)—":
        return False
    next_word = WORD.findall(after)[0]
    lower_case = next_word[0].islower() and not after.startswith(BLANK)
    bare = before.rstrip(_CLOSERS)
    if bare.endswith(".."):
        is_name = next_word == "I" or not is_ordinary_word(next_word)
        return not lower_case and (bare != before or bare.endswith("....") or not is_name)
    if bare.endswith(("?", "!")):
        if lower_case:
            return bare == before and not uses_capitals
        return bare == before or not _is_speech_tag(after)
    last = _LAST_WORD.search(bare)
    if last and bare == before:
        return _full_stop_is_break(before[: last.start()], last[1], after, next_word)
    return not lower_case or not uses_capitals


def _full_stop_is_break(earlier: str, word: str, after: str, next_word: str) -> bool:
    key = word.lower()
    capitalised = next_word[0].isupper()
    opens = capitalised and without_clitic(next_word.lower()) in word_list("sentence_openers")
    opens = opens and not after.startswith(next_word + ".")
    if key in word_list("abbreviations_never_last"):
        return False
    if next_word[0].islower() and _NUMBER_OR_OLD_STYLE.fullmatch(word):
        return False
    if key in word_list("abbreviations_before_names") and not (
        word.islower() and key in ("gen", "rep", "ms")
    ):
        # "Elm St. We walked" ends a sentence; "near St. Louis" does not.
        after_name = bool(re.search(r"[\w,] +[A-Z\d]\w+ +$", earlier))
        return opens or (key == "st" and after_name and capitalised and is_ordinary_word(next_word))
    if key in word_list("abbreviations_before_numbers") and next_word[0].isdigit():
        return False
    if key in word_list("abbreviations"):
        if key in ("a.m", "p.m") and (_TIME_WORDS.match(after) or _only_gives_time(earlier)):
            return False
        return capitalised and not after.startswith("(")
    if _INITIALS.fullmatch(word):
        if len(word) == 1 and (earlier.endswith("(") or not earlier.strip()):
            return False  # "(b. May 1944)", or the letter of an item.
        is_label = re.search(r"\b(?:vitamin|plan|point|letter|war|grade|an?) $", earlier, re.I)
        return opens or (capitalised and (bool(is_label) or (len(word) == 1 and word.islower())))
    return True


def _only_gives_time(earlier: str) -> bool:
    return bool(re.fullmatch(r"\s*(?:At|By|Around|Before|After) [\d:]+ ?", earlier))


def _is_speech_tag(after: str) -> bool:
    """Whether `after` starts like "Nora asked", and so belongs to the speech before it."""
    match = _SPEECH_TAG.match(after)
    if not match:
        return False
    words = match[1].split()
    for index, word in enumerate(words[1:], 1):
        if word in word_list("speech_verbs"):
            rest = words[index + 1 :]
            speaker = [part for part in words[1:index] if part.islower() and part[-2:] != "ly"]
            is_subject = not speaker or words[0] in ("The", "A", "My", "His", "Her", "Our", "Their")
            return is_subject and rest[:1] != ["that"] and not (match[2] and not rest)
    return False
