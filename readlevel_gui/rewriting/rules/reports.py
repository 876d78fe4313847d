"""Parting what was said from who said it: "Doctors say that X" is "X. That is what doctors say"."""

from collections.abc import Iterator

from readlevel_gui.rewriting.edits import Edit, Kind, Proposal, capitalised, uncapitalised
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.lexicon import word_list

# What follows these is given as true, or plainly as someone's word. Not "think" or "fear".
_TELLS = {"say", "report", "show", "find", "discover", "announce", "explain", "state", "reveal"}
_NEEDS_SPEAKER = {"he", "his", "him", "she", "her", "it", "its", "they", "their", "them", "would"}
_DOUBTS = {"not", "no", "never", "nobody", "few", "if", "some", "many", "others", "once", "this"}
_FEWEST_TOLD = 8  # Words.
_LONGEST_SOURCE = 14
_TITLE = "Give who says it a sentence of its own"


def reports(tree: Tree) -> Iterator[Proposal]:
    end = tree.nodes[-1].word.end
    if tree.tail != "." or tree.text[end] != ".":
        return
    verbs = [n for n in tree.nodes if n.tag[:2] == "VB" and base_form(n.lower, n.tag) in _TELLS]
    if not verbs or any(node.mark in (";", ":") for node in tree.nodes):
        return
    if verbs[-1] is tree.nodes[-1]:
        commas = [node for node in tree.nodes[_FEWEST_TOLD:] if node.mark == ","]
        if commas and _is_source(tree, commas[-1].index, len(tree)):
            start = commas[-1].index
            edit = tree.full_stop(start, start, "That is what")
            if edit and commas[-1].word.lead == ", " and tree.part(0, start).is_complete:
                yield Proposal(Kind.SPLIT, _TITLE, (edit,))
    elif told := _what_is_told(tree, verbs[0]):
        first, source = tree.nodes[0], tree.written(0, verbs[0].index + 1)
        source = uncapitalised(source, first.is_name or first.tag.startswith("NNP"))
        opening = capitalised(tree.text[told.word.start : told.word.end])
        edits = (
            Edit(first.word.start, told.word.end, opening),
            Edit(end, end + 1, f". That is what {source}."),
        )
        yield Proposal(Kind.SPLIT, _TITLE, edits)


def _what_is_told(tree: Tree, verb: Node) -> Node | None:
    """Its first word, if it is a statement that can be read before its source."""
    if len(tree) - verb.index <= _FEWEST_TOLD + 1 or not _is_source(tree, 0, verb.index + 1):
        return None
    has_that = tree.nodes[verb.index + 1].lower == "that"
    told = tree.nodes[verb.index + 1 + has_that :]
    if not has_that and base_form(verb.lower, verb.tag) != "say":
        return None
    if tree.nodes[verb.index + 1].mark or told[0].mark or tree.has(_NEEDS_SPEAKER, verb.index):
        return None
    # After "and" or "but", the writer may be speaking again.
    goes_on = any(n.lower in ("that", "but") or (n.mark == "," and n.tag == "CC") for n in told)
    if goes_on or tree.has(word_list("reporting_verbs"), told[0].index):
        return None
    return told[0] if tree.part(told[0].index).is_complete else None


def _is_source(tree: Tree, start: int, stop: int) -> bool:
    words = tree.nodes[start:stop]
    if not 2 <= len(words) <= _LONGEST_SOURCE or tree.has(_DOUBTS, start, stop):
        return False
    if any(node.word.lead not in (" ", ". ") for node in words[1:]):
        return False
    starts_as_subject = words[0].tag.startswith(("DT", "NN", "PRP", "JJ"))
    tensed = [node for node in words if node.tense]
    return starts_as_subject and len(tensed) == 1 and tensed[0] in words[-3:]
