"""Commoner words, from the list in resources/words/swaps.txt."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from readlevel_gui.locations import RESOURCES
from readlevel_gui.rewriting.edits import Edit, Kind, Proposal, capitalised
from readlevel_gui.rewriting.rules.inflection import article_for, inflected
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.document import WordKind

TAGS = {
    "verb": ("VB", "VBP", "VBZ", "VBD", "VBN", "VBG"),
    "noun": ("NN", "NNS"),
    "adjective": ("JJ",),
    "adverb": ("RB",),
}
_KINDS_OF_WORD = {"CD": "number", "JJ": "adjective", "VB": "verb"}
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


def swaps(tree: Tree, kept: Container[str]) -> Iterator[Proposal]:
    """`kept` holds the words, or their base forms, that must stay."""
    for node in tree.nodes:
        base = base_form(node.lower, node.tag)
        if node.word.kind is not WordKind.ORDINARY or node.lower in kept or base in kept:
            continue
        listed = (listed_swaps().get(word, ()) for word in dict.fromkeys((node.lower, base)))
        for swap in chain.from_iterable(listed):
            if _fits(tree, node, swap) and (new := _in_form(tree, node, swap)):
                stop = node.index + len(swap.harder)
                title = f"Say “{new}” for “{tree.written(node.index, stop).lower()}”"
                yield Proposal(Kind.WORD, title, (_edit(tree, node, stop, new),), sentences=1)
                break


def _fits(tree: Tree, node: Node, swap: Swap) -> bool:
    stop = node.index + len(swap.harder)
    if node.word.text[1:] != node.lower[1:] or (node.index and node.word.text[0].isupper()):
        return False
    if swap.part_of_speech == "phrase":
        if tree.written(node.index, min(stop, len(tree))).lower() != " ".join(swap.harder):
            return False
    elif node.tag not in TAGS[swap.part_of_speech] or not _is_used_plainly(tree, node, swap):
        return False
    nearby = tree.nodes[max(0, node.index - _NEARBY) : stop + _NEARBY]
    is_echo = any(base_form(other.lower, other.tag) == swap.commoner for other in nearby)
    if is_echo and swap.part_of_speech != "phrase":
        return False
    return all(_holds(tree, node, stop, condition) for condition in swap.conditions)


def _is_used_plainly(tree: Tree, node: Node, swap: Swap) -> bool:
    """Not in a compound, a comparison or a definition, where only this word will do."""
    before = tree.nodes[node.index - 1].lower if node.index else ""
    if before in ("called", "word", "term") or node.relation in ("compound", "flat", "fixed"):
        return False
    if tree.children(node, "compound", "compound:prt"):
        return False
    if before in _DEGREES and swap.part_of_speech in ("adjective", "adverb"):
        takes_more = len(swap.commoner) >= _TAKES_MORE or swap.commoner in ("often", "common")
        return takes_more and " " not in swap.commoner
    if swap.part_of_speech != "verb":
        return True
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
        "near": tree.has(words),
    }[name]
    return holds != condition.startswith("not-")


def _what_follows(tree: Tree, index: int) -> tuple[str, ...]:
    if index >= len(tree):
        return ("end",)
    node = tree.nodes[index]
    if node.mark:
        return ("comma",) if node.mark == "," else ()
    return node.lower, _KINDS_OF_WORD.get(node.tag[:2], "")


def _is_perfect(tree: Tree, verb: Node) -> bool:
    helpers = {helper.lower for helper in tree.children(verb, "aux", "aux:pass")}
    return not helpers.isdisjoint({"has", "have", "had", "having"}) and "been" not in helpers


def _in_form(tree: Tree, node: Node, swap: Swap) -> str | None:
    if swap.part_of_speech not in ("verb", "noun"):
        return swap.commoner if node.lower == swap.harder[0] else None
    if (node.tag in ("VB", "VBP", "NN")) != (node.lower == swap.harder[0]):
        return None
    if node.tag in ("VBD", "VBN"):
        # The tagger confuses these two, so the tree must agree wherever it would show.
        helped = bool(tree.children(node, "aux", "aux:pass"))
        is_sure = helped if node.tag == "VBN" else not helped and tree.children(node, "nsubj")
        if not is_sure and inflected(swap.commoner, "VBD") != inflected(swap.commoner, "VBN"):
            return None
    return inflected(swap.commoner, node.tag)


def _edit(tree: Tree, node: Node, stop: int, new: str) -> Edit:
    first, end = node.word, tree.nodes[stop - 1].word.end
    before = tree.nodes[node.index - 1]
    if node.index and before.lower in ("a", "an") and first.lead == " ":
        new = article_for(new) + tree.text[before.word.end : first.start] + new
        first = before.word
    if not node.index and new in ("but", "so") and tree.text[end] == ",":
        end += 1  # "However," has a comma, and "But" has none.
    return Edit(first.start, end, capitalised(new) if first.text[0].isupper() else new)
