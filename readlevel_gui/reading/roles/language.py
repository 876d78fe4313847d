"""Paragraphs in another language, as a bilingual handout has them."""

import re

from readlevel_gui.reading.blocks import Role
from readlevel_gui.reading.roles.sheet import QUOTES, Paragraph, Sheet, count_words
from readlevel_gui.text.lexicon import is_ordinary_word
from readlevel_gui.text.words import is_function_word

_WORD = re.compile(r"[^\W\d_]{2,}")
_ONLY_ENGLISH = re.compile(
    r"\b(?:[Tt]he|and|that|with|you|[Ss]he|[Tt]hey|this|have|were|his|from)\b"
)
_LAST_LATIN_LETTER = "ỿ"
_WHOLE_PARAGRAPH = 8  # Words.
_SAMPLED = 400  # Characters.


def mark_other_languages(sheet: Sheet) -> None:
    """A character's words in Spanish are part of an English story, and so is a saying."""
    kept = sheet.kept()
    foreign = [paragraph for paragraph in kept if _is_foreign(paragraph)]
    narrated = [p for p in foreign if not p.text.startswith(QUOTES)]
    english, other = count_words(kept) - count_words(foreign), sum(map(_length, foreign))
    if 4 * english < other:
        return  # The text as a whole is declined.
    if 2.5 * sum(map(_length, narrated)) > english and other >= _WHOLE_PARAGRAPH:
        # A title or a brief line is too short to tell by itself, but its words come again.
        its_words = {
            word for p in foreign for word in p.wording.split() if not is_function_word(word)
        }
        its_words -= {
            word for p in kept if _ONLY_ENGLISH.search(p.text) for word in p.wording.split()
        }
        brief = [p for p in kept if p.words < 20 and _is_made_of(p, its_words)]
        sheet.leave_out_each(foreign + brief, Role.OTHER_LANGUAGE)
        return
    whole = [paragraph for paragraph in narrated if _length(paragraph) >= _WHOLE_PARAGRAPH]
    sheet.leave_out_each([p for p in whole if _length(p) >= 20], Role.OTHER_LANGUAGE)
    sheet.doubt(whole, Role.OTHER_LANGUAGE)


def _is_made_of(paragraph: Paragraph, vocabulary: set[str]) -> bool:
    words = paragraph.wording.split()
    is_english = _ONLY_ENGLISH.search(paragraph.text) or all(map(is_ordinary_word, words))
    if is_english or not paragraph.is_prose:
        return not is_english and 2 * sum(word in vocabulary for word in words) >= len(words)
    plain = [word for word in _WORD.findall(paragraph.text) if word.islower()]
    is_odd = any(word in vocabulary or _is_unknown(word) for word in plain)
    return is_odd and not any(map(is_function_word, plain))


def _is_unknown(word: str) -> bool:
    return not word.isascii() or not is_ordinary_word(word)


def _length(paragraph: Paragraph) -> int:
    """In words, allowing for the scripts that have no spaces."""
    return 2 * len(paragraph.text) // 3 if paragraph.text[0] >= "⺀" else paragraph.words


def _is_foreign(paragraph: Paragraph) -> bool:
    sample = paragraph.text[:_SAMPLED]
    if _ONLY_ENGLISH.search(sample):
        return False
    words = _WORD.findall(sample)
    other_script = sum(len(w) for w in words if "ɏ" < w[0] < "Ḁ" or w[0] > _LAST_LATIN_LETTER)
    if 2 * other_script > len(sample):
        return True
    plain = [word for word in words if word.islower()]
    unknown = sum(map(_is_unknown, plain))
    fewest = 2 if paragraph.look.language[:2] in ("", "en") else 1
    return unknown >= fewest and unknown > 0.36 * len(plain) and "=" not in sample
