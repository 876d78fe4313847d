"""Parting what was said from who said it: "Doctors say that X" is "X. That is what doctors say"."""

from collections.abc import Iterator

from readlevel_gui.rewriting.edits import Edit, Kind
from readlevel_gui.rewriting.rules.cuts import Cut, Restart
from readlevel_gui.rewriting.rules.inflection import capitalised
from readlevel_gui.rewriting.rules.referring import subject_again
from readlevel_gui.rewriting.rules.rule import Proposal, rule
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.lexicon import word_list

# What follows these is given as true, or plainly as someone's word. Not "think" or "fear".
_TELLS = {"say", "report", "show", "find", "discover", "announce", "explain", "state", "reveal"}
_NEEDS_SPEAKER = {"he", "his", "him", "she", "her", "it", "its", "they", "their", "them", "would"}
_DOUBTS = {"not", "no", "never", "nobody", "few", "if", "some", "many", "others", "once", "this"}
# "We say that cells divide" gives a way of putting it, and no source. Nor does "people say".
_NO_SOURCE = {"i", "we", "you", "one", "they", "people", "let", "let's", "it", "that"}
_FEWEST_TOLD = 8  # Words.
_LONGEST_SOURCE = 14
_LONGEST_LAST_SOURCE = 12
_TITLE = "Give who says it a sentence of its own"


@rule(
    handles="[Scientists say that the|The] ice at the pole is melting faster every year"
    "[.|. That is what scientists say.]",
    leaves=(
        "We say your cells are specialised for the many different jobs in your body.",
        "You will find that the ice at the pole is melting faster every year.",
        "Scientists can say that the ice at the pole is melting faster every year.",
        "Scientists fear that the ice at the pole is melting faster every year.",
    ),
)
def source_first(tree: Tree) -> Iterator[Proposal]:
    verb = next(iter(_telling_verbs(tree)), None)
    if verb and (told := _what_is_told(tree, verb)):
        source = tree.in_mid_sentence(0, verb.index + 1)
        opening = capitalised(tree.text[told.word.start : told.word.end])
        edits = (
            Edit(tree.nodes[0].word.start, told.word.end, opening),
            tree.followed_by(f"That is what {source}"),
        )
        yield Proposal(Kind.SPLIT, _TITLE, edits)


@rule(
    handles=(
        "The old bridge will be closed for a whole week[,|. That is what] the police said.",
        "The old bridge will be closed for a week[, said Ann Lee|. That is what Ann Lee said].",
    ),
    leaves="The cells in your body are specialised for many different jobs, we say.",
)
def source_last(tree: Tree) -> Iterator[Proposal]:
    commas = [node for node in tree.nodes[_FEWEST_TOLD:] if node.mark == ","]
    verbs = _telling_verbs(tree)
    if not (commas and verbs) or commas[-1].word.lead != ", ":
        return
    first, rest = commas[-1], tree.nodes[commas[-1].index + 1 :]
    if verbs[-1] is tree.nodes[-1] and _is_source(tree, first.index, len(tree)):
        edit = tree.full_stop(first.index, first.index, "That is what")
    elif first.lower in ("says", "said") and rest and all(n.is_name and not n.mark for n in rest):
        said = f". That is what {tree.written(first.index + 1, len(tree))} {first.lower}"
        edit = Edit(tree.nodes[first.index - 1].word.end, rest[-1].word.end, said)
    else:
        return
    if edit and tree.part(0, first.index).is_complete:
        yield Proposal(Kind.SPLIT, _TITLE, (edit,))


@rule(
    handles="The mayor said that the bridge was safe[ and|. The mayor also said] that the road "
    "would open on Monday.",
    leaves="The mayor never said that the bridge was safe and that the road would open on Monday.",
)
def at_second_report(cut: Cut) -> Restart | None:
    first, verb = cut.first, cut.first.root
    if not cut.starts("and that") or verb is not first.verb or cut.is_conditional:
        return None
    if verb.lower not in word_list("reporting_verbs") or first.has(_DOUBTS, 0, verb.index):
        return None
    later = first.nodes[verb.index + 1 :]
    if any(n.lower == "that" for n in later[1:]) or cut.rest[0].tag != "IN" or not cut.stands(2):
        return None
    subject = subject_again(cut.first)
    return Restart(cut.index + 1, f"{subject} also {verb.lower}") if subject else None


def ends_in_attribution(tree: Tree) -> bool:
    if any(node.mark == "," and node.lower in ("says", "said") for node in tree.nodes):
        return True
    commas = (node for node in tree.nodes[-_LONGEST_LAST_SOURCE:] if node.mark == ",")
    reporting = word_list("reporting_verbs")
    return any(n.tag != "CC" and tree.has(reporting, n.index, n.index + 5) for n in commas)


def _telling_verbs(tree: Tree) -> list[Node]:
    if not tree.ends_in_full_stop or any(node.mark in (";", ":") for node in tree.nodes):
        return []
    return [node for node in tree.nodes if node.tag[:2] == "VB" and node.base in _TELLS]


def _what_is_told(tree: Tree, verb: Node) -> Node | None:
    """Its first word, if it is a statement that can be read before its source."""
    if len(tree) - verb.index <= _FEWEST_TOLD + 1 or not _is_source(tree, 0, verb.index + 1):
        return None
    has_that = tree.nodes[verb.index + 1].lower == "that"
    told = tree.nodes[verb.index + 1 + has_that :]
    if not has_that and verb.base != "say":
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
    if not 2 <= len(words) <= _LONGEST_SOURCE or tree.has(_DOUBTS | _NO_SOURCE, start, stop):
        return False
    if any(node.word.lead not in (" ", ". ") for node in words[1:]):
        return False
    if any(
        node.tag in ("MD", "TO") or node.lower in ("is", "are", "was", "were") for node in words
    ):
        return False  # "Scientists can say", "is said".
    starts_as_subject = words[0].tag.startswith(("DT", "NN", "PRP", "JJ"))
    tensed = [node for node in words if node.tense]
    return starts_as_subject and len(tensed) == 1 and tensed[0] in words[-3:]
