"""Deciding when a grade would mean little, or nothing."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from readlevel_gui.grading.features import ordinary_words
from readlevel_gui.grading.language_model import LanguageModel, tokens
from readlevel_gui.grading.verdict import Status
from readlevel_gui.text.document import Document, Sentence, SentenceKind, WordKind, count_words
from readlevel_gui.text.lexicon import is_listed, is_ordinary_word, word_list
from readlevel_gui.text.sentences import ends_sentence
from readlevel_gui.text.words import is_function_word

FEWEST_WORDS = 10
STEADY_WORDS = 100
STEADY_WORDS_OF_EARLY_READERS = 35  # A whole kindergarten book may be no longer.
_EARLY_GRADES = 2.5
_RUN_ON_WORDS = 45
_SHUFFLED_GAIN = 0.22  # Log10 a word. Prose is at least this much likelier forwards.
_ORDER_SAMPLE = 400  # Sentences.
_STRAY_GAIN, _STRAY_SHARE = 1.5, 0.33  # Log10, and of the stops. Prose seldom nears that share.


class Doubt(NamedTuple):
    status: Status
    message: str
    widens_range: int = 0  # Grades, at each end.


NOT_ENGLISH = Doubt(
    Status.DECLINED, "This does not look like English. ReadLevel grades only English."
)


def reason_to_decline(document: Document) -> Doubt | None:
    words = document.words
    if not words:
        if document.left_out:
            return _declined("This has only blanks, options or sums, and no sentences to grade.")
        return _declined("There are no words here to grade.")
    lettered = [word for word in words if word.kind in (WordKind.ORDINARY, WordKind.NAME)]
    known, linking = _english_share(document.sentences), _linking_share(document.sentences)
    other_script = 2 * sum(word.text[0] > "ɏ" for word in lettered) > len(lettered)
    if other_script or (len(lettered) >= 4 and known < (0.85 if linking < 0.2 else 0.6)):
        return NOT_ENGLISH
    if 2 * len(lettered) < len(words):
        return _declined("This is mostly numbers or links, so a grade would mean nothing.")
    if count_words(document.body) < FEWEST_WORDS:
        return _declined(f"This is too short to grade. Give it at least {FEWEST_WORDS} words.")
    if _is_word_list(document.body):
        return _declined("This looks like a list of words. A grade needs sentences.")
    run_on = [s for s in document.body if len(s.words) > _RUN_ON_WORDS and _lacks_punctuation(s)]
    if 2 * count_words(run_on) > count_words(document.body):
        return _declined(
            "This has almost no punctuation, so its sentences cannot be told apart. "
            "Add full stops to get a grade."
        )
    return None


def reason_for_caution(body: Sequence[Sentence], order_model: LanguageModel) -> Doubt | None:
    """Verse, whose order and words may be odd, comes first. Then the gravest reason does."""
    if _share_of(SentenceKind.VERSE, body) > 0.5:
        return _caution("This looks like verse. Grades are made for prose, so it is a rough guide.")
    if _has_stray_stops(body, order_model):
        return _caution("Many full stops fall in mid-sentence, so the grade is too low.")
    if count_words(body) >= 30 and word_order_gain(body, order_model) < _SHUFFLED_GAIN:
        return _caution("The words do not seem to be in English order, so the grade means little.")
    if _english_share(body) < 0.85:
        return _caution("Many words are misspelt or not English, so the grade may be too high.")
    if _share_of(SentenceKind.PROSE, body) < 0.5:
        return _caution("This is mostly lists, headings or questions, so the grade is rough.")
    if not any(ends_sentence(sentence.tail) for sentence in body):
        return _caution("This has no full stops, so its sentences were guessed from its lines.")
    return None


def caution_for_length(words: int, grade: float) -> Doubt | None:
    steady = STEADY_WORDS_OF_EARLY_READERS if grade < _EARLY_GRADES else STEADY_WORDS
    if words < steady:
        message = f"Only {words} words were graded. A grade is steadier from {steady} words up."
        return Doubt(Status.CAUTION, message, int(2 * words < steady))
    return None


def word_order_gain(sentences: Sequence[Sentence], model: LanguageModel) -> float:
    """How much likelier the words are forwards than backwards. Shuffled words gain nothing."""
    sample = [tokens(s) for s in sentences[:: 1 + len(sentences) // _ORDER_SAMPLE]]
    gain = sum(model.surprisal(words[::-1]) - model.surprisal(words) for words in sample)
    return gain / sum(map(len, sample))


def _has_stray_stops(sentences: Sequence[Sentence], model: LanguageModel) -> bool:
    """Whether many sentences are far likelier run on into the next, and some end as "of" does."""
    stops = [pair for pair in pairwise(sentences) if pair[0].tail.strip() == "."]
    sample = [tuple(map(tokens, pair)) for pair in stops[:: 1 + len(stops) // _ORDER_SAMPLE]]
    if sum(before[-1] in word_list("dangling") for before, _ in sample) < 2:
        return False
    stray = sum(
        model.surprisal(before) + model.surprisal(after) - model.surprisal(before + after)
        > _STRAY_GAIN
        for before, after in sample
    )
    return stray >= _STRAY_SHARE * (len(sample) + 5)  # A short text needs more.


def _english_share(sentences: Sequence[Sentence]) -> float:
    words = ordinary_words(sentences)
    names = [w for s in sentences for w in s.words if w.kind is WordKind.NAME]
    if len(names) > 2 * len(words):  # In capitals, every foreign word passes for a name.
        words += names
    known = sum(is_ordinary_word(word.text) or is_listed(word.text) for word in words)
    return known / max(1, len(words))


def _linking_share(sentences: Sequence[Sentence]) -> float:
    linking = sum(is_function_word(word.text) for s in sentences for word in s.words)
    return linking / count_words(sentences)


def _is_word_list(sentences: Sequence[Sentence]) -> bool:
    words = count_words(sentences)
    commas = sum(w.lead.strip() in (",", ";") for s in sentences for w in s.words)
    if words < 2 * (len(sentences) + commas):
        return True
    if len({word.text.lower() for s in sentences for word in s.words}) < 3:
        return True
    has_verbs = 2 * sum(sentence.syntax.clauses > 0 for sentence in sentences) > len(sentences)
    is_written_out = has_verbs and len(sentences) > 1 and ends_sentence(sentences[0].tail)
    return _linking_share(sentences) < 0.1 and not is_written_out


def _lacks_punctuation(sentence: Sentence) -> bool:
    marks = sum(bool(word.lead.strip()) for word in sentence.words)
    return 40 * marks < len(sentence.words) and (
        not ends_sentence(sentence.tail) or len(sentence.words) > 2 * _RUN_ON_WORDS
    )


def _share_of(kind: SentenceKind, sentences: Sequence[Sentence]) -> float:
    return count_words(s for s in sentences if s.kind is kind) / count_words(sentences)


def _declined(message: str) -> Doubt:
    return Doubt(Status.DECLINED, message)


def _caution(message: str) -> Doubt:
    return Doubt(Status.CAUTION, message, 1)
