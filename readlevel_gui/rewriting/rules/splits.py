"""Where a sentence can become two. Each half is parsed again alone, and must stand."""

from collections.abc import Iterator

from readlevel_gui.rewriting.edits import Kind, Proposal
from readlevel_gui.rewriting.rules import describing, joined, leaning
from readlevel_gui.rewriting.rules.cuts import STRONG_MARKS, Cut
from readlevel_gui.rewriting.rules.openings import after_opening_clause
from readlevel_gui.rewriting.rules.reports import reports
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.lexicon import word_list

_FEWEST_WORDS = 4  # In each half.
_LONGEST_ATTRIBUTION = 12  # Words.
_LINKING_TAGS = ("CC", "IN", "TO", "WDT", "WP", "WRB", "VBN", "VBG")
_LINKING_WORDS = ("so", "as", "even", "such", "including", "called", "known")
_RULES = (
    joined.at_strong_mark,
    joined.at_second_clause,
    joined.at_second_verb,
    joined.at_second_object,
    leaning.at_cause,
    leaning.at_contrast,
    leaning.at_time,
    leaning.at_purpose,
    leaning.at_rider,
    leaning.at_second_subject,
    describing.at_added_clause,
    describing.at_defining_clause,
    describing.at_name,
    describing.at_past_participle,
    describing.at_present_participle,
    describing.at_part,
    describing.at_examples,
    describing.at_counted_list,
    leaning.at_participle,
    joined.at_listed_clause,
)


def splits(tree: Tree) -> Iterator[Proposal]:
    yield from reports(tree)
    if len(tree) < 2 * _FEWEST_WORDS or _ends_in_attribution(tree):
        return
    yield from after_opening_clause(tree)
    for node in tree.nodes[_FEWEST_WORDS:-1]:
        cut = Cut(tree, node)
        may_link = node.mark or node.tag in _LINKING_TAGS or node.lower in _LINKING_WORDS
        is_near_end = len(cut.rest) < _FEWEST_WORDS - 1 and node.lower != "called"
        if may_link and not is_near_end and cut.first_stands:
            restart = next(filter(None, (rule(cut) for rule in _RULES)), None)
            if restart and (edit := tree.full_stop(node.index, *restart)):
                yield Proposal(Kind.SPLIT, _title(node), (edit,))


def _ends_in_attribution(tree: Tree) -> bool:
    """A last "police said" covers the whole sentence, and would not cover both halves."""
    if any(node.mark == "," and node.lower in ("says", "said") for node in tree.nodes):
        return True
    commas = (node for node in tree.nodes[-_LONGEST_ATTRIBUTION:] if node.mark == ",")
    reporting = word_list("reporting_verbs")
    return any(n.tag != "CC" and tree.has(reporting, n.index, n.index + 5) for n in commas)


def _title(node: Node) -> str:
    if node.mark in STRONG_MARKS:
        return f"Split at the {({';': 'semicolon', ':': 'colon'}).get(node.mark, 'dash')}"
    return f"Split at “{node.word.text}”"
