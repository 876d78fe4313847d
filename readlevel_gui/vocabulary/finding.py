"""Finding each word and phrase of a text that some reader might not know."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.document import Document, Sentence, SentenceKind, Word, WordKind
from readlevel_gui.text.lexicon import is_listed, is_ordinary_word, without_clitic, word_list, zipf
from readlevel_gui.text.syllables import count_syllables
from readlevel_gui.text.word_tables import word_table
from readlevel_gui.text.words import is_function_word
from readlevel_gui.vocabulary.dictionary import has_meaning, plain_senses_of
from readlevel_gui.vocabulary.learner_levels import CEFR_STEPS, learner_step
from readlevel_gui.vocabulary.own_definitions import own_definition
from readlevel_gui.vocabulary.phrases import Phrase, phrase_at
from readlevel_gui.vocabulary.terms import Kind, Span, Term
from readlevel_gui.vocabulary.word_grades import is_academic, is_graded, is_technical, usual_grade

_EASIEST_LISTED = 1.5  # A grade.
_ARCHAIC_GRADE = 12.0
_LONGEST_WORD = 30
_SHORTEST_UNKNOWN = 4  # Letters. A shorter word that no dictionary has is a sound or a scrap.
_PARTS_OF_SPEECH = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}
_PREFIXES = {"anti", "multi", "non", "post", "pre", "semi", "sub", "inter", "mid", "neo", "pro"}
_PRONOUN_OR_DENIAL = re.compile(
    r".+(?:n't|self|selves)|(?:every|any|some|no)(?:body|one|thing)|wh.+ever"
)
_MISSPELT_BELOW = 3.5  # On the Zipf scale, for a word that no dictionary has.
_SEARCHED_FOR_DEFINITIONS = 6  # A term's first uses.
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
    for word, uses in _uses_by_word(document.sentences, easiest).items():
        phrase = uses[0].phrase
        # Two words that name one thing are harder than either.
        grade = phrase.grade if phrase else min(13, round(usual_grade(word) + (" " in word), 1))
        grade = max(grade, _ARCHAIC_GRADE * (word in word_list("archaic")))
        if grade < easiest and (phrase or not _is_new_to_learners(word)):
            continue
        defined = _defining_use(uses)
        is_repeated = uses[0].sentence is not uses[-1].sentence and len(word) >= _SHORTEST_UNKNOWN
        if not (phrase or defined or _is_english(word) or (is_repeated and not _is_slip(word))):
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


def _uses_by_word(sentences: Sequence[Sentence], easiest: float) -> dict[str, list[_Use]]:
    compounds = [dict(_compounds_in(sentence.words)) for sentence in sentences]
    counts = Counter(pair for pairs in compounds for pair in pairs.values())
    names = {w.text for s in sentences for w in s.words[1:] if w.kind is WordKind.NAME}
    uses: dict[str, list[_Use]] = defaultdict(list)
    for sentence, pairs in zip(sentences, compounds, strict=True):
        terms = {
            at: pair for at, pair in pairs.items() if _is_one_term(pair, counts[pair], sentence, at)
        }
        for word, use in _uses_in(sentence, terms, names, easiest):
            uses[word].append(use)
    # The tagger takes "eroded" now for a verb, and now for an adjective.
    for word in [word for word in uses if word.endswith(("ed", "ing", "s"))]:
        verb = base_form(word, "VBD")
        if verb != word and verb in uses and word in uses:
            rarer, commoner = sorted((word, verb), key=lambda form: len(uses[form]))
            uses[commoner] = sorted(uses[commoner] + uses.pop(rarer), key=lambda use: use.span)
    return uses


def _uses_in(
    sentence: Sentence, compounds: Mapping[int, str], names: set[str], easiest: float
) -> Iterator[tuple[str, _Use]]:
    words, taken = sentence.words, set[int]()
    for index, word in enumerate(words):
        is_unsure = word.kind is WordKind.NAME and word.text not in names
        is_ordinary = word.kind is WordKind.ORDINARY or (is_unsure and _only_opens(word))
        if index in taken or not is_ordinary:
            continue
        if found := phrase_at(words, index):
            phrase, places = found
            taken.update(places)
            span = word.start, words[places[-1]].end
            yield phrase.name, _Use(sentence, index, places[-1], span, phrase)
        elif index in compounds:
            taken.add(index + 1)
            span = word.start, words[index + 1].end
            yield compounds[index], _Use(sentence, index, index + 1, span)
        else:
            for base, grade, start, end in _parts_to_learn(word.text, word.tag):
                if grade >= easiest or _is_new_to_learners(base):
                    is_as_typed = word.end - word.start == len(word.text)
                    span = word.start + start, word.start + end
                    whole = word.start, word.end
                    yield base, _Use(sentence, index, index, span if is_as_typed else whole)


def _only_opens(word: Word) -> bool:
    """Whether a rare word was taken for a name because it opens a sentence: "Tephra is ash"."""
    is_unlisted = word.text.istitle() and not is_listed(word.text)
    return is_unlisted and bool(plain_senses_of(base_form(word.text, "NN")))


def _compounds_in(words: Sequence[Word]) -> Iterator[tuple[int, str]]:
    """Such as "carbon dioxide"."""
    listed = word_table("forms")["compounds"]
    for index, (first, second) in enumerate(pairwise(words)):
        if second.tag in ("NN", "NNS") and second.lead == " ":
            pair = f"{first.text.lower()} {base_form(second.text, second.tag)}"
            if pair in listed and first.kind is second.kind is WordKind.ORDINARY:
                yield index, pair


def _is_one_term(pair: str, count: int, sentence: Sentence, index: int) -> bool:
    """The dictionary has "young fish" and "carbon atom" too, which mean only what they say."""
    is_dwelt_on = count > 2 and all(map(is_technical, pair.split()))
    return bool(is_dwelt_on or plain_senses_of(pair) or own_definition(sentence, index, index + 1))


@lru_cache(maxsize=50_000)
def _parts_to_learn(spelling: str, tag: str) -> tuple[tuple[str, float, int, int], ...]:
    """The word, or the parts of a hyphenated one that the dictionary lacks.

    Each comes as its base form, its grade, and where it starts and ends.
    """
    if spelling.lower() in word_list("archaic"):
        return ((spelling.lower(), _ARCHAIC_GRADE, 0, len(spelling)),)
    is_grammar = is_function_word(spelling) or _PRONOUN_OR_DENIAL.fullmatch(spelling.lower())
    is_abbreviation = spelling[0].islower() and spelling[1:2].isupper()  # Such as "mRNA".
    is_number_or_cry = tag in ("CD", "UH") and not plain_senses_of(spelling.lower())
    if is_grammar or is_abbreviation or is_number_or_cry or len(spelling) > _LONGEST_WORD:
        return ()
    lower = spelling.lower()
    is_no_verb = not tag.startswith("VB") or is_technical(lower)
    if lower.endswith("ing") and is_no_verb and plain_senses_of(lower):  # Such as "weathering".
        return ((lower, usual_grade(lower), 0, len(spelling)),)
    is_whole = "-" not in spelling or base_form(spelling, tag) in word_table("forms")["compounds"]
    return tuple(
        (base, usual_grade(base), *part.span())
        for part in re.finditer(".+" if is_whole else "[^-]+", spelling)
        for base in [base_form(part[0], tag)]
        if len(base) > 2 and base.replace("-", "").isalpha() and base not in _PREFIXES
        if not _is_offensive(base) and (is_whole or part.start() == 0 or part[0].islower())
    )


def _is_new_to_learners(word: str) -> bool:
    """Such as "hen" and "pail", which a native child knows before school."""
    return learner_step(word) >= CEFR_STEPS["A2"].start


def _is_offensive(word: str) -> bool:
    return word in word_list("obscene") or word in word_table("forms")["offensive"]


def _is_english(word: str) -> bool:
    return all(
        is_ordinary_word(part) or zipf(part) >= _MISSPELT_BELOW or is_graded(part)
        for part in word.split()
    ) or has_meaning(word)


def _is_slip(word: str) -> bool:
    """Whether it is a common word with two letters swapped, or one doubled or left single."""
    slips = (
        word[:at] + letters + word[at + 2 :]
        for at, (first, second) in enumerate(pairwise(word))
        for letters in (second + first, first + second * (2 if first != second else 0))
    )
    return any(is_listed(slip) and zipf(slip) >= _MISSPELT_BELOW for slip in slips)


def _defining_use(uses: Sequence[_Use]) -> tuple[_Use, str] | None:
    for use in uses[:_SEARCHED_FOR_DEFINITIONS]:
        if not use.phrase and (definition := own_definition(use.sentence, use.first, use.last)):
            return use, definition
    return None


def _clearest_use(uses: Sequence[_Use]) -> _Use:
    """The first in a real sentence, as the part of speech that the text mostly makes it."""
    if len(uses) == 1:
        return uses[0]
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
