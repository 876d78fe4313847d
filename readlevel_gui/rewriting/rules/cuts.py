"""A place where a sentence might be split, and the questions that the rules ask about it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from readlevel_gui.rewriting.rules.tree import AUXILIARIES, Node, Tree
from readlevel_gui.text.lexicon import word_list

STRONG_MARKS = (";", ":", "—", "--", "–", "-")
_NEGATIVE = {"not", "no", "never", "nothing", "none", "nobody", "cannot", "nor", "few", "hardly"}
_FOCUSING = {"only", "either", "neither", "whether", "sooner", "scarcely", "rarely", "without"}
_NEED_VERB = {"that", "which", "who", "whose", "where", "when", "although", "whether"}
_MAY_NEED_VERB = {"that", "as", "after", "before", "since", "because", "while", "until"}
_CONDITIONS = {"if", "unless", "suppose", "imagine", "whether"}
_FEWEST_WORDS = 4  # In each half.
_LINKING_TAGS = ("CC", "IN", "TO", "WDT", "WP", "WRB", "VBN", "VBG")
_LINKING_WORDS = ("so", "as", "even", "such", "including", "called", "known", "due", "thus")


class Restart(NamedTuple):
    """The second sentence is `opening`, then the words from `resume` on."""

    resume: int
    opening: str = ""


@dataclass(frozen=True)
class Cut:
    tree: Tree
    node: Node  # The first word after it.

    @property
    def index(self) -> int:
        return self.node.index

    @property
    def title(self) -> str:
        if self.node.mark in STRONG_MARKS:
            return f"Split at the {({';': 'semicolon', ':': 'colon'}).get(self.node.mark, 'dash')}"
        return f"Split at “{self.node.word.text}”"

    @property
    def last(self) -> Node:
        return self.tree.nodes[self.index - 1]

    @property
    def rest(self) -> list[Node]:
        """The words after `node`."""
        return self.tree.nodes[self.index + 1 :]

    @cached_property
    def first(self) -> Tree:
        return self.tree.part(0, self.index)

    def starts(self, *phrases: str) -> int:
        """The number of words in whichever phrase comes next, or 0."""
        ahead = " ".join(node.lower for node in self.tree.nodes[self.index : self.index + 4]) + " "
        return next((len(words.split()) for words in phrases if ahead.startswith(f"{words} ")), 0)

    def stands(self, skipped: int = 0) -> bool:
        """Whether the words after the first `skipped` are a sentence."""
        if self.index + skipped + 2 >= len(self.tree):
            return False
        second = self.tree.part(self.index + skipped)
        return second.is_complete or second.seems_complete

    @cached_property
    def first_stands(self) -> bool:
        first = self.first
        is_cut_short = first.nodes[-1].tag in ("CC", "DT", "TO", "MD", "PRP$", "WDT")
        is_whole = first.is_complete or first.seems_complete
        lacks_noun = first.nodes[-2].tag == "DT" and self.node.tag == "CC" and not self.node.mark
        is_cut_short = is_cut_short or (
            lacks_noun and first.nodes[-1].tag not in ("NN", "NNS", "NNP")
        )
        if not (is_whole and first.tensed) or is_cut_short or first.nodes[-1].tense:
            return False
        after_last_verb = first.nodes[first.tensed[-1].index :]
        joins_nouns = self.node.tag == "CC" and (not self.node.mark or first.has({"that"}))
        if joins_nouns and any(node.lower in _MAY_NEED_VERB for node in after_last_verb):
            return False  # "We saw that strength and lightness matter."
        return not any(
            n.mark == ";" or (n.lower in _NEED_VERB and n.tag != "DT") for n in after_last_verb
        )

    @cached_property
    def main_verb(self) -> Node:
        return (self.first.is_complete and self.first.verb) or self.first.tensed[0]

    @cached_property
    def later_verbs(self) -> list[Node]:
        """Tensed verbs between the main verb and the cut, to which the rest might belong."""
        return [verb for verb in self.first.tensed if verb.index > self.main_verb.index]

    @cached_property
    def is_negative(self) -> bool:
        return is_negative(self.first)

    @cached_property
    def is_conditional(self) -> bool:
        return self.first.has(_CONDITIONS)

    @cached_property
    def is_reported(self) -> bool:
        """Whether it tells what someone says or thinks, which may go on past the cut."""
        return self.first.has(word_list("reporting_verbs"))

    @cached_property
    def is_asserted(self) -> bool:
        """Whether the first half, cut short, claims no more than it did."""
        return is_asserted(self.first)

    @cached_property
    def ends_a_list(self) -> bool:
        """Whether the first half has verbs that only commas join: "came, saw, and"."""
        is_loose = False
        for node in self.first.nodes[self.main_verb.index + 1 :]:
            is_loose = is_loose or node.mark == ","
            if is_loose and (
                node.tense or (node.mark and node.tag == "VBN" and self.first.is_past)
            ):
                return True
            is_loose = is_loose and node.tag[0] != "W" and node.relation not in ("cc", "mark")
        return False

    @cached_property
    def runs_to_end(self) -> bool:
        """Whether the rest is one phrase, after which the main clause does not go on."""
        if any(node.mark in STRONG_MARKS for node in self.rest):
            return False
        commas = [
            node
            for node in self.rest
            if node.mark == "," and self.tree.is_outside_brackets(node.index)
        ]
        for comma in commas:
            ahead = self.tree.nodes[comma.index :]
            if comma.lower in ("which", "who", "where", "such", "including"):
                continue
            if any(node.tense for node in ahead) or comma.tag in ("IN", "TO", "VBG", "RB"):
                return False
            if comma.tag == "CC" and comma is commas[0]:
                return False
        return not any(self._starts_clause(node) for node in self.rest)

    def _starts_clause(self, node: Node) -> bool:
        joined = self.tree.nodes[node.head]
        is_verb = joined.tense or self.tree.children(joined, *AUXILIARIES)
        return node.relation == "cc" and bool(is_verb) and joined.head < self.index


def cuts(tree: Tree) -> Iterator[Cut]:
    """Each place, before a mark or a linking word, up to which the sentence stands by itself."""
    for node in tree.nodes[_FEWEST_WORDS:-1] if len(tree) >= 2 * _FEWEST_WORDS else ():
        cut = Cut(tree, node)
        may_link = node.mark or node.tag in _LINKING_TAGS or node.lower in _LINKING_WORDS
        is_near_end = len(cut.rest) < _FEWEST_WORDS - 1 and node.lower != "called"
        if may_link and not is_near_end and cut.first_stands:
            yield cut


def is_negative(clause: Tree) -> bool:
    return any(node.lower in _NEGATIVE or node.lower.endswith("n't") for node in clause.nodes)


def is_asserted(clause: Tree) -> bool:
    """Whether nothing in it denies, supposes or reports, and so reaches to the words beside it."""
    reaching = _CONDITIONS | _FOCUSING | word_list("reporting_verbs")
    return not is_negative(clause) and not clause.has(reaching)
