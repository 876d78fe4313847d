"""Every rule, tried on one sentence, but not on a quotation or a word that must stay."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise

from readlevel_gui.rewriting.edits import Edit, Kind
from readlevel_gui.rewriting.rules import (
    adverbials,
    asides,
    attribution,
    coordination,
    lists,
    modifiers,
    openings,
    passives,
    subjects,
    swaps,
)
from readlevel_gui.rewriting.rules.cuts import cuts
from readlevel_gui.rewriting.rules.rule import Proposal
from readlevel_gui.rewriting.rules.tree import Tree
from readlevel_gui.text.base_forms import base_forms
from readlevel_gui.text.spans import Span
from readlevel_gui.text.words import find_words

_FOR_WORDS = (swaps.commoner_word, swaps.verb_for_noun)
_FOR_STATEMENTS = (
    asides.lift_aside,
    passives.active_voice,
    attribution.source_first,
    attribution.source_last,
)
# These part a claim in two, so that a last "police said" would cover only half of it.
_FOR_SPLITS = (
    adverbials.result_clause,
    subjects.subject_clause,
    subjects.subject_examples,
    openings.opening_clause,
    openings.opening_participle,
    openings.opening_phrase,
)
# At each cut, the first that applies is taken.
_FOR_CUTS = (
    coordination.at_strong_mark,
    attribution.at_second_report,
    coordination.at_second_clause,
    coordination.at_second_verb,
    coordination.at_second_object,
    adverbials.at_cause,
    adverbials.at_contrast,
    adverbials.at_time,
    adverbials.at_setting,
    adverbials.at_purpose,
    adverbials.at_sentence_adverbial,
    adverbials.at_absolute_phrase,
    modifiers.at_nonrestrictive_clause,
    modifiers.at_restrictive_clause,
    modifiers.at_naming_phrase,
    modifiers.at_past_participle,
    modifiers.at_present_participle,
    modifiers.at_partitive,
    modifiers.at_attribute,
    lists.at_examples,
    lists.at_counted_list,
    adverbials.at_participle_clause,
    coordination.at_listed_clause,
)

_BEFORE_OPENING = r"(?<![^\s(\[—–:*_\"“'‘-])"
_DOUBLE = re.compile(rf"(?P<opens>[“„«]|``|{_BEFORE_OPENING}\"(?=[^\s,.;)]))|[\"”»]|''")
_SINGLE = re.compile(
    rf"(?P<opens>{_BEFORE_OPENING}['‘`](?!(?i:tis|twas|em|til|n)\b|\d0s)(?=\S))"
    r"|(?<=\S)['’](?!\w)"
)
_PARAGRAPH_END = re.compile(r"(?<=[.!?:\"”'’])[^\S\n]*+\n[^\S\n]*+\n|\Z")
_BLOCK_QUOTE = re.compile(r"^ *+>.*", re.MULTILINE)


def propose(tree: Tree, untouchable: Sequence[Span], kept: Container[str]) -> Iterator[Proposal]:
    """`kept` holds the words, or their base forms, that must stay."""
    for proposal in _proposals(tree):
        touches = any(e.start < b and e.end > a for e in proposal.edits for a, b in untouchable)
        if not touches and not _loses_word(tree, proposal.edits, kept):
            yield proposal


def quotations(text: str) -> list[Span]:
    """Marks included. They may overlap, and in doubt a stretch counts as quoted."""
    blocks = [match.span() for match in _BLOCK_QUOTE.finditer(text)]
    return [*_between(_DOUBLE, text), *_between(_SINGLE, text), *blocks]


def _proposals(tree: Tree) -> Iterator[Proposal]:
    is_statement = "?" not in tree.tail
    may_split = is_statement and not attribution.ends_in_attribution(tree)
    for rule in _FOR_WORDS + _FOR_STATEMENTS * is_statement + _FOR_SPLITS * may_split:
        yield from (proposal._replace(rule=rule.name) for proposal in rule.apply(tree))
    for cut in cuts(tree) if may_split else ():
        restarts = ((rule.name, restart) for rule in _FOR_CUTS if (restart := rule.apply(cut)))
        name, restart = next(restarts, ("", None))
        if restart and (edit := tree.full_stop(cut.index, *restart)):
            yield Proposal(Kind.SPLIT, cut.title, (edit,), rule=name)


def _loses_word(tree: Tree, edits: tuple[Edit, ...], kept: Container[str]) -> bool:
    written = {form for edit in edits for word in find_words(edit.new) for form in base_forms(word)}
    return any(
        (node.lower in kept or node.base in kept) and written.isdisjoint((node.lower, node.base))
        for node in tree.nodes
        if any(edit.start <= node.word.start < edit.end for edit in edits)
    )


def _between(marks: re.Pattern[str], text: str) -> Iterator[Span]:
    found = [None, *marks.finditer(text), None]
    for mark, following in pairwise(found):
        if following and not following["opens"]:
            if mark and mark["opens"]:
                yield mark.start(), following.end()
            elif marks is _DOUBLE or not text[following.start() - 1].isalnum():
                # Its opening is lost, or the mark before only looked like its end: "the boys' ".
                earliest = mark.start() if mark else 0
                ends = _PARAGRAPH_END.finditer(text, earliest, following.start())
                yield max((end.end() for end in ends if end[0]), default=earliest), following.end()
        elif mark and mark["opens"]:  # Speech that goes on in the next paragraph is not closed.
            limit = following.start() if following else len(text)
            yield mark.start(), next(_PARAGRAPH_END.finditer(text, mark.end(), limit)).start()
