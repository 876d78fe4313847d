"""The topic terms that a rewrite should keep, and the sentences that it may add to explain them."""

import re
from collections.abc import Iterable
from itertools import pairwise

from readlevel_gui.rewriting.meaning.alignment import Match
from readlevel_gui.rewriting.meaning.statements import Statement, stem
from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.document import Document, WordKind
from readlevel_gui.text.words import is_function_word
from readlevel_gui.vocabulary.finding import find_terms
from readlevel_gui.vocabulary.terms import Kind, Term
from readlevel_gui.vocabulary.word_grades import is_academic, is_technical, usual_grade

_EASIEST_TERM = 3.0  # A grade. An easier word needs no explaining, and a rewrite may change it.
_FEWEST_USES = 3  # Of a term that the text does not define, and that belongs to no subject.
_SHORT_TEXT = 400  # Words. In a longer one, any word may come twice by chance.
_WORDS = r"[\w'-]+(?: [\w'-]+){0,2}"
_MEANS = re.compile(
    rf"(?:the word |to |to be |being |an? |the )?(?P<term>{_WORDS}?) "
    r"(?:(?P<says>means?|(?:is|are) (?:when|where|how|what))|is|are) "
)
_NAMES = re.compile(rf"(?:is|are) (?:also )?(?:called|known as) (?:an? |the )?(?P<term>{_WORDS})$")
_ASIDE = re.compile(r"[(—–]|, (?:which (?:is|are|means)|meaning|or|an?|the)\b")
_NOUN_PHRASE = re.compile(r"(?:DT )?(?:(?:RB|JJ|VBN|VBG|VBD) )*NNS?\b")


def terms_to_keep(document: Document) -> list[str]:
    """Those that the text defines or dwells on. A hard word used in passing may be replaced."""
    fewest = _FEWEST_USES + (len(document.words) > _SHORT_TEXT)
    return [
        term.word
        for term in find_terms(document)
        if term.kind is Kind.TOPIC and (term.definition or _is_dwelt_on(term, fewest))
    ]


def _is_dwelt_on(term: Term, fewest_uses: int) -> bool:
    uses = len(term.places) + (1 if is_technical(term.word) else -is_academic(term.word))
    return term.grade >= _EASIEST_TERM and uses >= fewest_uses


def is_used(term: str, statements: Iterable[Statement]) -> bool:
    """In any form. The words of a phrase need only share a sentence."""
    words = [word for word in re.split(r"[\s-]+", term) if word]
    forms = [{stem(form) for form in base_forms(word)} for word in words]
    return any(
        all(not (own.isdisjoint(s.content) and own.isdisjoint(s.stems)) for own in forms)
        for s in statements
    )


def explains_a_word(match: Match) -> bool:
    """Such as "Magma is melted rock.", near the original's "magma"."""
    statement = match.statement
    if not match.missing or any(word.kind is WordKind.NUMBER for word in statement.words):
        return False
    spelled = " ".join(statement.spellings)
    if not (found := _NAMES.search(spelled) or _MEANS.match(spelled)):
        return False
    term = found["term"].split()
    if any(map(is_function_word, term)) or not is_used(found["term"], match.around):
        return False
    if found.re is _NAMES or found["says"]:
        return True
    words = statement.words[len(found[0].split()) :]
    is_hard = any(map(_is_hard, term))
    is_named = any(word.kind is WordKind.NAME for word in statement.words[: len(found[0].split())])
    return is_hard and not is_named and bool(_NOUN_PHRASE.match(" ".join(w.tag for w in words)))


def explaining_stems(match: Match) -> set[str]:
    """Of each aside that explains a hard word, as in "Magma, which is melted rock, rises."."""
    statement, stems, is_inside = match.statement, set[str](), False
    for at, (term, word) in enumerate(pairwise(statement.words), 1):
        is_between_adjectives = term.tag == "JJ" and word.lead == ", "
        if (mark := word.lead.strip()) and not is_between_adjectives:
            opening = f"{mark[-1]} {' '.join(statement.spellings[at : at + 2])}"
            is_inside = bool(_ASIDE.match(opening)) and term.kind is not WordKind.NAME
            is_inside = is_inside and _is_hard(term.text) and is_used(term.text, match.around)
        if is_inside:
            stems.add(statement.stems[at])
    return stems


def _is_hard(word: str) -> bool:
    return usual_grade(min(base_forms(word.lower()), key=len)) >= _EASIEST_TERM
