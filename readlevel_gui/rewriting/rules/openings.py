"""Splitting after a first clause: "Because it rained, we left" is "It rained. So we left"."""

from collections.abc import Iterator

from readlevel_gui.rewriting.edits import Edit, Kind, Proposal, capitalised
from readlevel_gui.rewriting.rules.tree import Node, Tree

_CONTRASTS = ("although", "though", "whereas", "while")
_OPENERS = (*_CONTRASTS, "because", "since", "after", "when", "as", "if")
_POINTING_BACK = {"it", "its", "he", "his", "him", "she", "her", "they", "their", "them"}
_ALREADY_LINKED = {"still", "yet", "nevertheless", "however", "therefore", "then", "so"}
_FEWEST_SUPPOSED = 6  # Words. A shorter condition is no trouble where it is.


def after_opening_clause(tree: Tree) -> Iterator[Proposal]:
    start = 1 + (tree.written(0, 2).lower() == "even though")
    opener = tree.nodes[start - 1].lower
    if opener not in _OPENERS or tree.nodes[start].mark:
        return
    comma = _end_of_opening_clause(tree, start)
    if comma is None:
        return
    first, second = tree.part(start, comma.index), tree.part(comma.index)
    if first.has({"when", "if", "then"}) or second.has(_ALREADY_LINKED, 0, 1):
        return
    if not (second.is_complete and second.subject) or second.span(second.subject).start:
        return
    if first.has(_POINTING_BACK, 0, 1) and second.subject.tag != "PRP":
        return  # The pronoun would come a sentence before its noun.
    words = _linking_words(opener, first, second)
    if words and (stop := tree.full_stop(comma.index, comma.index, words[1])):
        word = tree.nodes[start].word
        opening = capitalised(words[0] + tree.text[word.start : word.end])
        edits = (Edit(tree.nodes[0].word.start, word.end, opening), stop)
        yield Proposal(Kind.SPLIT, f"Split after “{first.nodes[-1].word.text}”", edits)


def _end_of_opening_clause(tree: Tree, start: int) -> Node | None:
    """The first word of the main clause."""
    commas = [node for node in tree.nodes[start + 3 : -3] if node.mark == ","]
    starts_as_subject = tree.nodes[start].tag in ("DT", "PRP", "PRP$")
    is_never_preposition = tree.nodes[0].lower in ("because", "if", "when")
    if len(commas) == 1 and is_never_preposition and starts_as_subject:
        return commas[0]  # It can only be a clause, whatever the parser makes of it.
    if not commas and tree.subject and (main := tree.span(tree.subject).start) > start + 2:
        first = tree.part(start, main)
        is_whole = len(first.tensed) == 1 and first.nodes[-1].tag not in ("DT", "IN", "JJ", "CC")
        return tree.nodes[main] if is_whole and first.is_complete else None
    return next((n for n in commas[:3] if tree.part(start, n.index).is_complete), None)


def _linking_words(opener: str, first: Tree, second: Tree) -> tuple[str, str] | None:
    """What starts each half, in place of `opener`."""
    if opener in _CONTRASTS:
        return "", "At the same time," if opener == "while" else "But"
    is_story = first.is_past and second.is_past and not second.has({"had", "would", "could"})
    if opener == "because" or (opener == "since" and not first.is_past):
        return "", "So"
    if opener == "as" and is_story and not first.has({"had"}):
        is_ongoing = first.root.tag == "VBG" and second.is_deed
        return ("", "Meanwhile,") if is_ongoing else None
    if opener in ("after", "when") and is_story:
        has_happened = first.is_deed and second.is_deed and not first.has({"was", "were"})
        return ("", "Then") if has_happened else None
    is_past = second.is_past or any(verb.tense == "VBD" for verb in first.tensed)
    is_general = not is_past and len(first) >= _FEWEST_SUPPOSED
    return ("suppose ", "Then") if opener in ("if", "when") and is_general else None
