"""Phrase and clause counts, read off a dependency tree.

Petersen and Ostendorf count phrases in constituency trees. These rules give the same counts from
the faster dependency parser; `readlevel measure-models` checks them against real trees.
"""

from collections.abc import Sequence
from typing import NamedTuple

from readlevel_gui.text.document import Syntax

_NOMINAL_TAGS = ("NN", "PRP", "CD", "DT", "EX", "FW")
_INSIDE_NOUN_PHRASE = {"compound", "flat", "det", "nummod", "amod", "fixed", "goeswith"}
_AFTER_NOUN = {"nmod", "acl", "acl:relcl", "appos", "conj"}
_NOUN_MODIFIERS = {"amod", "compound", "nmod", "acl", "acl:relcl", "appos"}
_AUXILIARIES = {"aux", "aux:pass", "cop"}
_SUBJECTS = {"nsubj", "nsubj:pass", "csubj", "expl"}
_CLAUSES = {"ccomp", "advcl", "acl", "acl:relcl", "csubj", "xcomp", "parataxis"}
TENSED_TAGS = {"VBD", "VBP", "VBZ", "MD"}


class Token(NamedTuple):
    tag: str
    relation: str
    head: int


def read_syntax(tokens: Sequence[Token]) -> Syntax:
    children: list[list[int]] = [[] for _ in tokens]
    roots = []
    for index, token in enumerate(tokens):
        if token.head == index:
            roots.append(index)
        elif token.relation != "punct":
            children[token.head].append(index)

    heights = dict.fromkeys(roots, 1)
    depths = dict.fromkeys(roots, 0)
    noun_phrases = verb_phrases = subordinate = clauses = gap = links = 0
    top_down = list(roots)
    for index in top_down:
        token = tokens[index]
        below = [tokens[child] for child in children[index]]
        relations = {child.relation for child in below}
        helpers = [child for child in below if child.relation in _AUXILIARIES]
        is_verb = token.tag.startswith("VB") and token.relation not in _AUXILIARIES | {
            "amod",
            "case",
        }
        is_clause = is_verb or "cop" in relations
        tensed = is_clause and any(part.tag in TENSED_TAGS for part in (token, *helpers))

        nouns = 0
        if token.tag.startswith(_NOMINAL_TAGS) and token.relation not in _INSIDE_NOUN_PHRASE:
            nouns = (token.tag != "PRP$") + bool(relations & _AFTER_NOUN)
        verbs = is_verb + len(helpers) + sum(child.tag == "TO" for child in below)
        verbs += is_verb and any(
            tokens[child].relation == "conj"
            and not any(tokens[part].relation in _SUBJECTS for part in children[child])
            for child in children[index]
        )
        is_sbar = token.relation == "acl:relcl" or (
            token.relation in _CLAUSES - {"parataxis"} and tensed
        )
        noun_phrases += nouns
        verb_phrases += verbs
        subordinate += is_sbar
        clauses += tensed

        has_preposition = "case" in relations
        heights[index] += nouns + verbs + is_clause + is_sbar + has_preposition
        for child in children[index]:
            is_subject = tokens[child].relation in _SUBJECTS
            heights[child] = heights[index] - (verbs + nouns if is_subject else 0)
            depths[child] = depths[index] + 1
            links += abs(child - index)
            if is_subject and tensed:
                verb = min(
                    [index, *(c for c in children[index] if tokens[c].relation in _AUXILIARIES)]
                )
                gap = max(gap, _words_between(tokens, child + 1, verb))
        top_down += children[index]

    return Syntax(
        height=max(heights.values()) + 1,
        noun_phrases=noun_phrases,
        verb_phrases=verb_phrases,
        subordinate_clauses=subordinate,
        clauses=clauses,
        passives=sum(token.relation == "aux:pass" for token in tokens),
        modifiers=sum(token.relation in _NOUN_MODIFIERS for token in tokens),
        depth=max(depths.values()),
        total_link_length=links,
        words_before_verb=_words_between(tokens, 0, roots[0]),
        subject_verb_gap=gap,
    )


def _words_between(tokens: Sequence[Token], start: int, end: int) -> int:
    return sum(token.relation != "punct" for token in tokens[start:end])
