"""A sentence that explains a hard word, after the one that first uses it."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from readlevel_gui.rewriting.rules.inflection import article_for, capitalised, is_countable
from readlevel_gui.rewriting.rules.rule import rule
from readlevel_gui.text.document import Document, Sentence, SentenceKind, Word
from readlevel_gui.text.words import find_words
from readlevel_gui.vocabulary.dictionary import plain_senses_of, senses_of
from readlevel_gui.vocabulary.finding import find_terms
from readlevel_gui.vocabulary.terms import Kind, Term
from readlevel_gui.vocabulary.word_grades import is_technical

_EASIEST, _EASIEST_TECHNICAL = 5.5, 4.0  # The grade of a word that is worth explaining.
_MAIN_SHARE = 0.8  # Of a word's uses, which its commonest sense must have.
_MOST_SENSES = 2  # Of a word whose uses nobody counted.
_LONGEST_MEANING = 14  # Words.
_POINTING_BACK = {"it", "its", "they", "their", "them", "this", "these", "that", "those", "such"}
_DEFINING = {"called", "known", "termed", "means", "refers", "defined", "word", "term"}
_OPENINGS_OF_THINGS = ("a ", "an ", "the ", "all ", "some", "one ")
_OPENING_WORDS = 4  # Of a sentence, among which a pronoun points to the sentence before.


class Explanation(NamedTuple):
    term: Term
    sentence: str  # With no full stop.


class _Use(NamedTuple):
    sentence: Sentence
    following: Sentence | None
    before: tuple[Word, ...]
    last: Word  # Of the term.
    after: tuple[Word, ...]


@rule(
    handles=(
        "The ship sailed slowly past two glaciers on its way north."
        "[| A glacier is a huge mass of ice that moves slowly.]",
        "The king will abolish the tax.[| To abolish means to end a law or a way of doing things.] "
        "He will abolish slavery too.",
    ),
    leaves=(
        "The doctor looked at the tissue for a long time.",  # It has two senses.
        "The ship sailed slowly past two glaciers. They were blue.",
        "A glacier is a slow river of ice in the mountains.",
    ),
)
def explain_terms(document: Document) -> Iterator[tuple[int, Explanation]]:
    """Each with the start of the sentence that it would follow."""
    for term in find_terms(document):
        meaning = _sure_meaning(term) if _needs_explaining(term) else None
        uses = list(_uses(document, term)) if meaning and meaning not in document.text else []
        if meaning and uses and _has_room(uses[0]) and not any(map(_may_be_defined, uses[:3])):
            yield uses[0].sentence.start, Explanation(term, _worded(term, meaning, uses))


def _needs_explaining(term: Term) -> bool:
    """A text can be followed without a verb or an adjective that it uses once."""
    if term.definition or term.kind is Kind.PHRASE:
        return False
    is_of_a_subject = any(map(is_technical, term.word.split()))
    is_hard = term.grade >= (_EASIEST_TECHNICAL if is_of_a_subject else _EASIEST)
    return is_hard and (term.part_of_speech == "n" or len(term.places) > 1)


def _sure_meaning(term: Term) -> str | None:
    """Its only plain meaning, if the dictionary too knows little else that it could mean."""
    plain = [s for s in plain_senses_of(term.word) if s.part_of_speech == term.part_of_speech]
    if len(plain) != 1 or len(find_words(plain[0].definition)) > _LONGEST_MEANING:
        return None
    uses = [s.uses for s in senses_of(term.word) if s.part_of_speech == term.part_of_speech]
    has_main_sense = len(uses) <= _MOST_SENSES or max(uses) > _MAIN_SHARE * (sum(uses) + 1)
    return plain[0].definition.replace(";", ", or") if has_main_sense else None


def _uses(document: Document, term: Term) -> Iterator[_Use]:
    sentences = document.sentences
    for start, end in term.places:
        index = bisect_right(sentences, start, key=lambda sentence: sentence.start) - 1
        sentence, following = sentences[index], next(iter(sentences[index + 1 : index + 2]), None)
        if sentence.kind is not SentenceKind.HEADING:
            before = tuple(word for word in sentence.words if word.end <= start)
            after = tuple(word for word in sentence.words if word.start >= end)
            yield _Use(sentence, following, before, sentence.words[-len(after) - 1], after)


def _has_room(use: _Use) -> bool:
    """Whether a sentence can follow without parting a pronoun from its noun."""
    if use.sentence.kind is not SentenceKind.PROSE or not use.sentence.tail.endswith("."):
        return False
    opening = use.following.words[:_OPENING_WORDS] if use.following else ()
    if any(word.text.lower() in _POINTING_BACK for word in opening):
        return False
    # In "carbon footprint" or "sea-level", the word may not mean what it does alone.
    neighbours = [word for word in use.after[:1] if word.lead in (" ", "–")]
    neighbours += use.before[-1:] if use.last.lead == " " else ()
    is_in_compound = use.last.tag[:2] == "NN" and any(w.tag[:2] == "NN" for w in neighbours)
    return not is_in_compound and "-" not in use.last.text


def _may_be_defined(use: _Use) -> bool:
    if any(word.text.lower() in _DEFINING for word in (*use.before[-3:], *use.after[:2])):
        return True
    if "(" in use.last.lead or any("(" in w.lead or w.text == "or" for w in use.after[:1]):
        return True
    return len(use.before) < 2 and any(word.text in ("is", "are") for word in use.after[:1])


def _worded(term: Term, meaning: str, uses: list[_Use]) -> str:
    """The text's own uses best tell "a comet" from "oxygen". "Means" fits either."""
    word = term.word
    if term.part_of_speech == "v":
        return f"To {word} means {meaning}"
    if term.part_of_speech == "n" and meaning.startswith(_OPENINGS_OF_THINGS):
        before = [earlier for use in uses for earlier in use.before[-1:]]
        has_article = any(earlier.text.lower() in ("a", "an") for earlier in before)
        is_counted = has_article or any(use.last.tag == "NNS" for use in uses)
        if not is_counted and all(earlier.tag.startswith(("IN", "VB", "CC")) for earlier in before):
            return f"{capitalised(word)} is {meaning}"
        if is_counted or (meaning.startswith(("a ", "an ")) and is_countable(word)):
            return f"{capitalised(article_for(word))} {word} is {meaning}"
    return f"{capitalised(word)} means {meaning}"
