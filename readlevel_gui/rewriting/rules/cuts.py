"""A place where a sentence might be split, and the questions that the rules ask about it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from readlevel_gui.rewriting.rules.stand_ins import stand_in
from readlevel_gui.rewriting.rules.tree import AUXILIARIES, Node, Tree
from readlevel_gui.text.lexicon import word_list

STRONG_MARKS = (";", ":", "—", "--", "–", "-")
_NEGATIVE = {"not", "no", "never", "nothing", "none", "nobody", "cannot", "nor", "few", "hardly"}
_FOCUSING = {"only", "either", "neither", "whether", "sooner", "scarcely", "rarely", "without"}
_NOT_NOUNS = ("expl", "csubj")
_NEED_VERB = {"that", "which", "who", "whose", "where", "when", "although", "whether"}
_CONDITIONS = {"if", "unless", "suppose", "imagine", "whether"}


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
        return not any(
            n.mark == ";" or (n.lower in _NEED_VERB and n.tag != "DT") for n in after_last_verb
        )

    @cached_property
    def later_verbs(self) -> list[Node]:
        """Tensed verbs between the main verb and the cut, to which the rest might belong."""
        main = self.first.verb if self.first.is_complete else next(iter(self.first.tensed), None)
        return [verb for verb in self.first.tensed if main and verb.index > main.index]

    @cached_property
    def is_negative(self) -> bool:
        return any(n.lower in _NEGATIVE or n.lower.endswith("n't") for n in self.first.nodes)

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
        is_hedged = self.is_negative or self.is_conditional or self.is_reported
        return not is_hedged and not self.first.has(_FOCUSING)

    @cached_property
    def ends_a_list(self) -> bool:
        """Whether the first half has verbs that only commas join: "came, saw, and"."""
        is_loose = False
        for node in self.first.nodes[self.first.tensed[0].index + 1 if self.first.tensed else 0 :]:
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

    def subject_again(self, verb: Node | None = None) -> str | None:
        subject, verb = self.first.subject, verb or self.first.verb
        if not (subject and verb and self.first.is_complete) or subject.relation in _NOT_NOUNS:
            return None
        return stand_in(self.first, subject, verb)

    def _starts_clause(self, node: Node) -> bool:
        joined = self.tree.nodes[node.head]
        is_verb = joined.tense or self.tree.children(joined, *AUXILIARIES)
        return node.relation == "cc" and bool(is_verb) and joined.head < self.index
