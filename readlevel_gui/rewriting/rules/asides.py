"""An aside between commas, dashes or brackets, given a sentence of its own."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from readlevel_gui.rewriting.edits import Edit, Kind
from readlevel_gui.rewriting.rules.inflection import (
    capitalised,
    form_of_be,
)
from readlevel_gui.rewriting.rules.referring import is_plural, phrase_start, referring_expression
from readlevel_gui.rewriting.rules.rule import Proposal, rule
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.lexicon import word_list

_CLOSING = {",": ",", "(": ")", "—": "—", "–": "–", "--": "--"}
_PLAIN_ENDS = (".", ").", '".')
_FEWEST_WORDS = 3  # Fewer are a gloss, which helps a reader.
_LONGEST_NAME = 6  # Words that are said again to head the new sentence.
_NAMING = re.compile(
    r"(?:(?:also|often|sometimes|commonly|now|better|usually) )?(?:known as|called|referred to as) "
)
_HAPPENED = re.compile(
    r"(?:born|built|discovered|founded|invented|published|written) (?:in|by|on) "
)
_EXAMPLES = re.compile(r"(?:such as|including|like|for example,?|e\.g\.,?) (?!in |when |by )")
_POINTER = re.compile(r"(?i:see|refer to) ")
_PRESENT, _PAST = re.compile(r"\b(?:is|are|has|have)\b"), re.compile(r"\b(?:was|were|had)\b")
_NEARBY = 1500  # Characters, whose tense a new sentence takes.


@dataclass(frozen=True)
class _Aside:
    tree: Tree
    start: int
    stop: int

    @property
    def mark(self) -> str:
        return self.tree.nodes[self.start].mark

    @property
    def is_last(self) -> bool:
        return self.stop == len(self.tree)

    @cached_property
    def words(self) -> str:
        return self.tree.written(self.start, self.stop)

    @cached_property
    def alone(self) -> Tree:
        return self.tree.part(self.start, None if self.is_last else self.stop)

    @cached_property
    def noun(self) -> Node | None:
        """The one that it follows."""
        noun = self.tree.nodes[self.start - 1]
        noun = self.tree.nodes[noun.head] if noun.relation == "flat" else noun
        is_noun = noun.tag.startswith("NN") and "'" not in noun.lower and noun.index < self.start
        return noun if is_noun and noun.relation not in ("compound", "conj") else None

    @cached_property
    def verb(self) -> Node | None:
        """The noun's verb, if the aside stands between the two."""
        following = [n for n in self.tree.nodes[self.stop : self.stop + 2] if n.tag != "RB"]
        if not following or not self.noun or not self.noun.relation.startswith("nsubj"):
            return None
        verb = following[0]
        return verb if verb.tense or (verb.tag == "VB" and verb.index == self.noun.head) else None

    @property
    def follows_name(self) -> bool:
        """As in "met Ann Lee, the school's nurse, at the gate"."""
        following = self.tree.nodes[self.stop]
        later = self.tree.nodes[self.stop + 1 :]
        goes_on = self.tree.nodes[self.start - 1].mark or any(
            n.mark or n.tag == "CC" for n in later
        )
        return bool(self.noun and self.noun.is_name) and following.tag == "IN" and not goes_on

    def removal(self) -> Edit | None:
        """None if a footnote or another mark would go with it."""
        text, nodes = self.tree.text, self.tree.nodes
        before, last = nodes[self.start - 1].word, nodes[self.stop - 1].word
        if text[before.end : nodes[self.start].word.start].strip() != self.mark:
            return None
        if self.mark == "(":
            return Edit(before.end, last.end + 1, "") if text[last.end] == ")" else None
        if self.is_last:
            return Edit(before.end, last.end, "")
        after = nodes[self.stop].word.start
        return Edit(before.end, after, " ") if text[last.end : after].strip() == self.mark else None


@rule(
    handles=(
        "[Maria Lopez, who teaches at our school,|Maria Lopez teaches at our school. "
        "Maria Lopez] has written a book about bees.",
        "[Lemurs, which live only on one island,|Lemurs live only on one island. They] "
        "are in danger.",
        "[Ann Lee, a nurse at the school,|Ann Lee is a nurse at the school. Ann Lee] says, “Rest.”",
        "Some birds[, such as geese, ducks and swans,|] fly south in winter[.|. These "
        "birds include geese, ducks and swans.]",
        "The heart has four chambers[ (see the picture below).|. See the picture below.]",
    ),
    leaves=(
        "The river is 160 kilometers (100 miles) long.",
        "The tower (about as tall as a stack of sixty buses) stands on a hill.",
        "We packed some bread, a little cheese, and a bottle of water for the trip.",
    ),
)
def lift_aside(tree: Tree) -> Iterator[Proposal]:
    for aside in _find(tree):
        removal = aside.removal()
        if not removal:
            continue
        start, stop = aside.start, aside.stop
        named = f"“{tree.written(start, min(stop, start + 3))}{'…' * (stop > start + 3)}”"
        if edits := _lifted(aside, removal):
            yield Proposal(Kind.ASIDE, f"Lift out {named}", edits)


def _find(tree: Tree) -> Iterator[_Aside]:
    for node in tree.nodes[1:]:
        if node.mark not in _CLOSING or not tree.is_outside_brackets(node.index - 1):
            continue
        later = tree.nodes[node.index + 1 :]
        stops = [n.index for n in later if n.word.lead.strip().startswith(_CLOSING[node.mark])]
        stops.append(len(tree))
        found = [_Aside(tree, node.index, stop) for stop in stops if _is_closed(tree, node, stop)]
        if node.mark == ",":
            # In other places, the commas may as well be those of a list.
            has_list = _EXAMPLES.match(tree.written(node.index, len(tree)))
            found = found if has_list else found[:1]
            found = [aside for aside in found if aside.verb or aside.is_last or aside.follows_name]
        yield from (aside for aside in found[:1] if aside.stop == stops[0] or node.mark == ",")


def _is_closed(tree: Tree, first: Node, stop: int) -> bool:
    inside = "".join(node.word.lead for node in tree.nodes[first.index + 1 : stop])
    if any(mark in inside for mark in ";:()") and first.mark != "(":
        return False
    if stop < len(tree):
        return "(" not in inside
    return tree.tail == (")." if first.mark == "(" else ".") and "(" not in inside


def _lifted(aside: _Aside, removal: Edit) -> tuple[Edit, ...] | None:
    tree, sentence = aside.tree, _as_sentence(aside)
    if not sentence:
        return None
    if aside.is_last:
        return (removal._replace(new=f". {sentence}"),)
    leads = aside.noun and aside.verb and sentence.startswith(f"{tree.written(0, aside.start)} ")
    if leads and aside.noun and aside.verb:  # What is said of the subject comes first, as it did.
        again = referring_expression(tree, aside.noun, aside.verb, aside.start)
        start, end = tree.nodes[0].word.start, tree.nodes[aside.stop].word.start
        if again and not tree.text[removal.end : end].strip():
            return (Edit(start, end, f"{sentence}. {again} "),)
    later = tree.nodes[aside.stop :]
    is_named_again = tree.has({tree.nodes[aside.start - 1].lower}, aside.stop)
    if tree.tail not in _PLAIN_ENDS or is_named_again or any(node.mark == ";" for node in later):
        return None  # At the end, it would be too far from what it is about.
    end = tree.nodes[-1].word.end + len(tree.tail)
    return (removal, Edit(end - 1, end, f". {sentence}.")) if tree.text[end - 1] == "." else None


def _as_sentence(aside: _Aside) -> str | None:
    is_of_name = aside.mark == "," and aside.noun and aside.noun.is_name
    if len(aside.alone) < _FEWEST_WORDS - bool(is_of_name) or "(" in aside.words:
        return None
    if aside.mark == "(" and _POINTER.match(aside.words):
        return capitalised(aside.words)
    if aside.mark == "(" and aside.alone.is_complete:
        points_back = any(node.tag in ("PRP", "PRP$") for node in aside.alone.nodes)
        return capitalised(aside.words) if aside.is_last or not points_back else None
    noun = aside.noun
    if noun is None:
        return None
    if examples := _EXAMPLES.match(aside.words):
        is_ours = noun.tag == "NNS" and (aside.mark != "," or not aside.is_last)
        listed = aside.words[examples.end() :].removesuffix(", etc")
        if not is_ours or aside.alone.tensed or aside.tree.has({"not", "no"}):
            return None
        return f"These {noun.lower} {'included' if aside.tree.is_past else 'include'} {listed}"
    subject, rest = _name(aside, noun), _predicate(aside, noun)
    return f"{subject} {rest}" if subject and rest else None


def _predicate(aside: _Aside, noun: Node) -> str | None:
    """The aside as something that can be said of `noun`."""
    alone, words = aside.alone, aside.words
    first = alone.nodes[0]
    plural = is_plural(aside.verb) if aside.verb else None
    plural = noun.tag in ("NNS", "NNPS") if plural is None else plural
    present, past = form_of_be(False, plural), form_of_be(True, plural)
    if first.lower in ("who", "which"):
        verb = alone.nodes[1 + (alone.nodes[1].tag == "RB")]
        agrees = verb.tense and is_plural(verb) in (None, plural)
        return (
            alone.written(1, len(alone))
            if agrees and (aside.verb or (first.lower == "who" and not aside.is_last))
            else None
        )
    if _NAMING.match(words):
        return f"{present} {words}" if noun.relation != "nmod" else None
    if aside.verb and aside.mark == "," and _is_passive(aside):
        has_happened = _HAPPENED.match(words) or aside.tree.is_past or re.search(r"\d{4}", words)
        return f"{past if has_happened else present} {words}"
    is_noun_phrase = alone.root.tag.startswith(("NN", "CD")) and not alone.is_complete
    is_title = bool(aside.verb) and noun.is_name and alone.has({"of", "at", "for"})
    if not is_noun_phrase or not (re.match(r"(?:an?|the|one of) ", words) or is_title):
        return None
    if not noun.is_name and (aside.mark == "(" or (aside.is_last and first.lower == "the")):
        return None
    is_apposed = any(n.index > noun.index for n in aside.tree.children(noun, "appos"))
    if not (is_apposed or aside.verb) or (noun.relation == "nmod" and not noun.is_name):
        return None
    if first.tag in ("IN", "CC", "RB", "VBG", "VBN") or (
        aside.is_last and alone.has({"and"}, 0, 5)
    ):
        return None
    return f"{past if _is_about_the_past(aside) else present} {words}"


def _is_passive(aside: _Aside) -> bool:
    """As in "The bridge, made of stone, still stands"."""
    first, second = aside.tree.nodes[aside.start : aside.start + 2]
    is_participle = first.tag == "VBN" and first.lower not in ("compared", "followed", "combined")
    return is_participle and second.tag in ("IN", "TO") and not aside.alone.tensed[1:]


def _is_about_the_past(aside: _Aside) -> bool:
    """News tells in the past what someone said, who still is what she is."""
    tree = aside.tree
    if not tree.is_past or any(verb.tense != "VBD" for verb in aside.alone.tensed):
        return False
    if aside.verb and aside.verb.lower not in {*word_list("reporting_verbs"), "described"}:
        return True
    here = tree.nodes[0].word.start
    around = tree.text[max(0, here - _NEARBY) : here + _NEARBY]
    return len(_PAST.findall(around)) > 2 * len(_PRESENT.findall(around))


def _name(aside: _Aside, noun: Node) -> str | None:
    """The noun's phrase, to be said again."""
    tree, start = aside.tree, phrase_start(aside.tree, noun)
    words = tree.nodes[start : aside.start]
    if len(words) > _LONGEST_NAME or any(node.mark.strip(".") for node in words[1:]):
        return None
    if words[0].tag in ("DT", "CD") and words[0].lower not in ("the", "this", "these", "a", "an"):
        return None
    if start and words[0].lower in ("a", "an"):
        return f"The {tree.written(start + 1, aside.start)}"
    return capitalised(tree.written(start, aside.start))
