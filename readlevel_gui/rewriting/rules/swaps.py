"""Commoner words, and verbs for abstract nouns, from the list in resources/words/swaps.txt."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from readlevel_gui.locations import RESOURCES
from readlevel_gui.rewriting.edits import Edit, Kind
from readlevel_gui.rewriting.rules.inflection import (
    article_for,
    capitalised,
    inflected,
)
from readlevel_gui.rewriting.rules.rule import Proposal, rule
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.document import WordKind

TAGS = {
    "verb": ("VB", "VBP", "VBZ", "VBD", "VBN", "VBG"),
    "noun": ("NN", "NNS"),
    "adjective": ("JJ",),
    "adverb": ("RB",),
}
_KINDS_OF_WORD = {"CD": "number", "JJ": "adjective", "VB": "verb"}
_BEFORE_GERUND = ("by", "for", "through", "without", "involves", "involve", "includes")
_DEGREES = {"more", "most", "less", "least"}
_TAKES_MORE = 7  # Letters: a shorter word would need "-er" or "-est".
_NEARBY = 6  # Words, within which the commoner word would sound like an echo.


class Swap(NamedTuple):
    harder: tuple[str, ...]
    commoner: str
    part_of_speech: str
    conditions: tuple[str, ...]


@cache
def listed_swaps() -> dict[str, list[Swap]]:
    """By the harder wording's first word."""
    listed, part = defaultdict(list), ""
    for line in (RESOURCES / "words" / "swaps.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            part = line.strip("[]")
        elif line and not line.startswith("#"):
            words, _, conditions = line.partition(" | ")
            choices, commoner = words.split(" = ")
            for harder in map(str.split, choices.split(", ")):
                swap = Swap(tuple(harder), commoner, part, tuple(conditions.split()))
                listed[harder[0]].append(swap)
    return dict(listed)


@rule(
    handles=(
        "The children had [concealed|hidden] the key under a stone.",
        "They saw [an enormous|a huge] wave.",
        "We waited for [an additional|an extra] hour.",
        "[However,|But] the rain did not stop.",
        "The lamp [emits|gives off] a blue light.",
        "The heavy rain [resulted in|led to] floods.",
    ),
    leaves=(
        "It never occurred to him.",
        "The law requires drivers to stop.",
        "The answer was more difficult than that.",
        "They passed Enormous Rock at noon.",
        "She goes to a primary school.",
    ),
)
def commoner_word(tree: Tree) -> Iterator[Proposal]:
    for node in tree.nodes:
        for swap in _listed_for(node):
            if _fits(tree, node, swap) and (new := _in_form(tree, node, swap)):
                yield _proposal(tree, node, node.index + len(swap.harder), new)
                break


@rule(
    handles=(
        "[The removal of|Removing] trees causes floods.",
        "Soup is improved by [the addition of|adding] salt.",
    ),
    leaves=(
        "The removal of trees by farmers causes floods.",
        "The law prevents the removal of trees.",
    ),
)
def verb_for_noun(tree: Tree) -> Iterator[Proposal]:
    for the, noun, of in zip(tree.nodes, tree.nodes[1:], tree.nodes[2:-1], strict=False):
        verbs = [s.commoner for s in _listed_for(noun) if s.part_of_speech == "nominalization"]
        if not verbs or (the.lower, noun.tag, of.lower) != ("the", "NN", "of") or of.mark:
            continue
        if the.index:
            fits = tree.nodes[the.index - 1].lower in _BEFORE_GERUND
        else:
            fits = noun is tree.subject and not tree.is_past and tree.root.tag[:2] == "VB"
        goes_on = tree.has({"by", "and", "of"}, of.index + 1, of.index + _NEARBY)  # "By the army".
        if fits and not goes_on and (gerund := inflected(verbs[0], "VBG")):
            yield _proposal(tree, the, of.index + 1, gerund)


def _listed_for(node: Node) -> Iterator[Swap]:
    if node.word.kind is WordKind.ORDINARY:
        for word in dict.fromkeys((node.lower, node.base)):
            yield from listed_swaps().get(word, ())


def _proposal(tree: Tree, node: Node, stop: int, new: str) -> Proposal:
    title = f"Say “{new}” for “{tree.written(node.index, stop).lower()}”"
    return Proposal(Kind.WORD, title, (_edit(tree, node, stop, new),), sentences=1)


def _fits(tree: Tree, node: Node, swap: Swap) -> bool:
    stop = node.index + len(swap.harder)
    if node.word.text[1:] != node.lower[1:] or (node.index and node.word.text[0].isupper()):
        return False
    if tree.written(node.index, min(stop, len(tree))).split()[1:] != list(swap.harder[1:]):
        return False
    if swap.part_of_speech != "phrase" and not (
        node.tag in TAGS.get(swap.part_of_speech, ()) and _is_used_plainly(tree, node, swap)
    ):
        return False
    nearby = tree.nodes[max(0, node.index - _NEARBY) : stop + _NEARBY]
    is_echo = any(other.base == swap.commoner for other in nearby)
    if is_echo and swap.part_of_speech != "phrase":
        return False
    return all(_holds(tree, node, stop, condition) for condition in swap.conditions)


def _is_used_plainly(tree: Tree, node: Node, swap: Swap) -> bool:
    """Not in a compound, a comparison or a definition, where only this word will do."""
    before = tree.nodes[node.index - 1].lower if node.index else ""
    if before in ("called", "word", "term") or node.relation in ("compound", "flat", "fixed"):
        return False
    if len(swap.harder) == 1 and tree.children(node, "compound", "compound:prt"):
        return False
    if before in _DEGREES and swap.part_of_speech in ("adjective", "adverb"):
        takes_more = len(swap.commoner) >= _TAKES_MORE or swap.commoner in ("often", "common")
        return takes_more and " " not in swap.commoner
    if swap.part_of_speech != "verb":
        return True
    if (
        node.index > 1
        and tree.nodes[node.index - 2].lower == "of"
        and any(n.index == node.index - 1 for n in tree.children(node, "nsubj"))
    ):
        return False  # A noun, as in "because of price increases".
    is_bare = node.tag in ("VB", "VBP") and not tree.children(node, "nsubj", "aux", "mark")
    if is_bare and node.index and not tree.nodes[node.head].tag.startswith("VB"):
        return False  # It may be a noun.
    # A pronoun would have to go inside: "give it off".
    has_pronoun = any(child.tag == "PRP" for child in tree.children(node, "obj"))
    is_adjective = node.relation == "amod" or (
        node.index and tree.nodes[node.index - 1].tag == "DT"
    )
    return not is_adjective and not (has_pronoun and " " in swap.commoner)


def _holds(tree: Tree, node: Node, stop: int, condition: str) -> bool:
    name, _, listed = condition.removeprefix("not-").partition(":")
    words = set(listed.split(","))
    has_object = bool(tree.children(node, "obj", "iobj"))
    is_passive = node.tag == "VBN" and not _is_perfect(tree, node)
    holds = {
        "object": has_object or is_passive,
        "no-object": not has_object and not is_passive,
        "active": not is_passive,
        "tensed": node.tag not in ("VBG", "VBN"),
        "with-noun": node.relation == "amod" and node.head > node.index,
        "before": not words.isdisjoint(_what_follows(tree, stop)),
        "after": (tree.nodes[node.index - 1].lower if node.index else "start") in words,
        "subject": any(n.lower in words for n in tree.children(node, "nsubj")),
        "person": any(_is_person(subject) for subject in tree.children(node, "nsubj")),
        "near": tree.has(words),
    }[name]
    return holds != condition.startswith("not-")


def _is_person(noun: Node) -> bool:
    return noun.tag == "NNP" or noun.is_name or noun.lower in ("he", "she", "i")


def _what_follows(tree: Tree, index: int) -> tuple[str, ...]:
    if index >= len(tree):
        return ("end",)
    node = tree.nodes[index]
    if node.mark:
        return ("comma",) if node.mark == "," else ()
    return node.lower, _KINDS_OF_WORD.get(node.tag[:2], "")


def _is_perfect(tree: Tree, verb: Node) -> bool:
    auxiliaries = {auxiliary.lower for auxiliary in tree.children(verb, "aux", "aux:pass")}
    return (
        not auxiliaries.isdisjoint({"has", "have", "had", "having"}) and "been" not in auxiliaries
    )


def _in_form(tree: Tree, node: Node, swap: Swap) -> str | None:
    if swap.part_of_speech not in ("verb", "noun"):
        return swap.commoner if node.lower == swap.harder[0] else None
    if (node.tag in ("VB", "VBP", "NN")) != (node.lower == swap.harder[0]):
        return None
    if node.tag in ("VBD", "VBN"):
        # The tagger confuses these two, so the tree must agree wherever it would show.
        has_auxiliary = bool(tree.children(node, "aux", "aux:pass"))
        is_sure = (
            has_auxiliary
            if node.tag == "VBN"
            else not has_auxiliary and tree.children(node, "nsubj")
        )
        if not is_sure and inflected(swap.commoner, "VBD") != inflected(swap.commoner, "VBN"):
            return None
    return inflected(swap.commoner, node.tag)


def _edit(tree: Tree, node: Node, stop: int, new: str) -> Edit:
    first, end = node.word, tree.nodes[stop - 1].word.end
    before = tree.nodes[node.index - 1]
    if node.index and before.lower in ("a", "an") and first.lead == " ":
        new = article_for(new) + tree.text[before.word.end : first.start] + new
        first = before.word
    if not node.index and new in ("but", "so", "or") and tree.text[end] == ",":
        end += 1  # "However," has a comma, and "But" has none.
    return Edit(first.start, end, capitalised(new) if first.text[0].isupper() else new)
