"""Finding each word and phrase of a text that some reader might not know."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from readlevel_gui.model.vocabulary.own_definitions import own_definition
from readlevel_gui.model.vocabulary.terms import Kind, Span, Term
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.document import Document, Sentence, SentenceKind, Word, WordKind
from readlevel_gui.text.lexicon import is_ordinary_word, without_clitic, word_list, zipf
from readlevel_gui.text.phrases import Phrase, phrase_at
from readlevel_gui.text.syllables import count_syllables
from readlevel_gui.text.word_grades import is_academic, is_technical, usual_grade
from readlevel_gui.text.word_tables import word_table
from readlevel_gui.text.words import is_function_word

_EASIEST_LISTED = 1.5  # A grade.
_LONGEST_WORD = 30
_PARTS_OF_SPEECH = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
_PREFIXES = {"anti", "multi", "non", "post", "pre", "semi", "sub", "inter", "mid", "neo", "pro"}
_MISSPELT_BELOW = 2.0  # On the Zipf scale, for a word that the spelling list lacks.
_SEARCHED_FOR_DEFINITIONS = 6  # A term's first uses.
_LONGEST_DEFINING_SENTENCE = 60  # Words.
_TEXT_WORDS_PER_USE = 250  # A term that a text dwells on comes at least this often.


class _Use(NamedTuple):
    sentence: Sentence
    first: int
    last: int
    span: Span
    phrase: Phrase | None = None

    @property
    def part_of_speech(self) -> str:
        if self.phrase:
            return "v" if self.phrase.is_verb else ""
        return _PARTS_OF_SPEECH.get(self.sentence.words[self.last].tag[:2], "")


def find_terms(document: Document) -> tuple[Term, ...]:
    """In the order of their first use. They do not depend on the reader."""
    terms = (term for term, _ in _terms(document, _EASIEST_LISTED))
    return tuple(sorted(terms, key=lambda term: term.places))


def topic_terms(document: Document) -> frozenset[str]:
    """Each spelling, in lower case, of the words of the topic's terms, however easy."""
    return frozenset(
        without_clitic(word.text.lower())
        for term, uses in _terms(document, 0)
        if term.kind is Kind.TOPIC
        for use in uses
        for word in use.sentence.words[use.first : use.last + 1]
    )


def _terms(document: Document, easiest: float) -> Iterator[tuple[Term, list[_Use]]]:
    dwelt_on = max(3, len(document.words) / _TEXT_WORDS_PER_USE)
    for word, uses in _uses_by_word(document.sentences).items():
        phrase = uses[0].phrase
        # Two words that name one thing are harder than either.
        grade = phrase.grade if phrase else min(13, round(usual_grade(word) + (" " in word), 1))
        if grade < easiest:
            continue
        defined = _defining_use(uses)
        if not (phrase or defined or len(uses) > 2 or _is_english(word)):
            continue
        shown, definition = defined or (_clearest_use(uses), "")
        kind = Kind.PHRASE if phrase else _kind(word, uses, bool(defined), dwelt_on)
        syllables = sum(map(count_syllables, word.split()))
        places, sentence = (
            tuple(use.span for use in uses),
            (shown.sentence.start, shown.sentence.end),
        )
        part = shown.part_of_speech
        yield Term(word, kind, float(grade), syllables, part, places, sentence, definition), uses


def _uses_by_word(sentences: Sequence[Sentence]) -> dict[str, list[_Use]]:
    pairs = Counter(
        _compound_at(sentence.words, index)
        for sentence in sentences
        for index in range(len(sentence.words) - 1)
    )
    uses: dict[str, list[_Use]] = defaultdict(list)
    for sentence in sentences:
        for word, use in _uses_in(sentence, pairs):
            uses[word].append(use)
    # The tagger takes "eroded" now for a verb, and now for an adjective.
    for word in [word for word in uses if word.endswith(("ed", "ing", "s"))]:
        verb = base_form(word, "VBD")
        if verb != word and verb in uses:
            uses[verb] = sorted(uses[verb] + uses.pop(word), key=lambda use: use.span)
    return uses


def _uses_in(sentence: Sentence, pairs: Counter[str | None]) -> Iterator[tuple[str, _Use]]:
    words, taken = sentence.words, set[int]()
    for index, word in enumerate(words):
        if index in taken or word.kind is not WordKind.ORDINARY:
            continue
        if found := phrase_at(words, index):
            phrase, places = found
            taken.update(places)
            span = word.start, words[places[-1]].end
            yield phrase.name, _Use(sentence, index, places[-1], span, phrase)
        elif (pair := _compound_at(words, index)) and _is_one_term(
            pair, pairs[pair], sentence, index
        ):
            taken.add(index + 1)
            yield pair, _Use(sentence, index, index + 1, (word.start, words[index + 1].end))
        else:
            for base, span in _plain_words(word):
                yield base, _Use(sentence, index, index, span)


def _compound_at(words: Sequence[Word], index: int) -> str | None:
    """Such as "carbon dioxide"."""
    first, second = words[index], words[min(index + 1, len(words) - 1)]
    if second is first or second.lead != " " or not second.tag.startswith("NN"):
        return None
    pair = f"{first.text.lower()} {base_form(second.text, second.tag)}"
    is_ordinary = first.kind is second.kind is WordKind.ORDINARY
    return pair if is_ordinary and pair in word_table("forms")["compounds"] else None


def _is_one_term(pair: str, count: int, sentence: Sentence, index: int) -> bool:
    """The dictionary has "young fish" and "old man" too."""
    is_of_a_subject = any(is_technical(word) or is_academic(word) for word in pair.split())
    is_defined = len(sentence.words) <= _LONGEST_DEFINING_SENTENCE and own_definition(
        sentence, index, index + 1
    )
    return bool(is_defined or (is_of_a_subject and (count > 1 or usual_grade(pair) > 4)))


def _plain_words(word: Word) -> Iterator[tuple[str, Span]]:
    """The word, or the parts of a hyphenated one that the dictionary lacks."""
    if is_function_word(word.text) or len(word.text) > _LONGEST_WORD:
        return
    is_whole = "-" not in word.text or word.end - word.start != len(word.text)
    is_whole = is_whole or base_form(word.text, word.tag) in word_table("forms")["compounds"]
    start = word.start
    for part in [word.text] if is_whole else word.text.split("-"):
        base = base_form(part, word.tag)
        is_word = len(base) > 2 and base.replace("-", "").isalpha() and base not in _PREFIXES
        if is_word and not is_offensive(base) and (is_whole or not part.istitle()):
            yield base, (start, word.end if is_whole else start + len(part))
        start += len(part) + 1


def is_offensive(word: str) -> bool:
    return word in word_list("obscene") or word in word_table("forms")["offensive"]


def _is_english(word: str) -> bool:
    return all(is_ordinary_word(part) or zipf(part) >= _MISSPELT_BELOW for part in word.split())


def _defining_use(uses: Sequence[_Use]) -> tuple[_Use, str] | None:
    for use in uses[:_SEARCHED_FOR_DEFINITIONS]:
        is_short = len(use.sentence.words) <= _LONGEST_DEFINING_SENTENCE
        if is_short and not use.phrase:
            if definition := own_definition(use.sentence, use.first, use.last):
                return use, definition
    return None


def _clearest_use(uses: Sequence[_Use]) -> _Use:
    """The first in a real sentence, as the part of speech that the text mostly makes it."""
    usual = Counter(use.part_of_speech for use in uses).most_common(1)[0][0]
    return min(
        uses,
        key=lambda use: (use.sentence.kind is SentenceKind.HEADING, use.part_of_speech != usual),
    )


def _kind(word: str, uses: Sequence[_Use], is_defined: bool, dwelt_on: float) -> Kind:
    is_noun = 2 * sum(use.part_of_speech == "n" for use in uses) >= len(uses)
    in_heading = any(use.sentence.kind is SentenceKind.HEADING for use in uses)
    if is_defined or " " in word or (is_noun and len(uses) + in_heading >= dwelt_on):
        return Kind.TOPIC
    if is_academic(word):
        return Kind.ACADEMIC
    if is_noun:
        is_topic = is_technical(word) or in_heading or len(uses) > 1
    else:
        is_topic = len(uses) + is_technical(word) >= dwelt_on
    return Kind.TOPIC if is_topic else Kind.OTHER
