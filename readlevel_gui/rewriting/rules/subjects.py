"""Taking out what stands between a subject and its verb, and tells which ones are meant."""

from collections.abc import Iterator
from typing import NamedTuple

from readlevel_gui.rewriting.edits import Edit, Kind
from readlevel_gui.rewriting.rules.cuts import is_negative
from readlevel_gui.rewriting.rules.inflection import capitalised
from readlevel_gui.rewriting.rules.rule import Proposal, rule
from readlevel_gui.rewriting.rules.tree import Tree
from readlevel_gui.text.lexicon import word_list

_SOME = ("some", "many", "several", "certain", "other")
_OPENERS = ("but", "so", "and")
_NOT_SOME = {"most", "few", "more", "both", "only", "such", "different", "various", "following"}
_LONGEST_NOUN_PHRASE = 3  # Words.
_FEWEST_WORDS = 3  # In what is said of the subject.


class _Subject(NamedTuple):
    """A plural with no article, by the indexes of its words."""

    start: int
    stop: int  # Where what narrows it starts.
    predicate: int
    some: str  # It, as "some stars".


@rule(
    handles="[Stars that|Some stars] are red in color[|. These stars] are cooler than the sun.",
    leaves=(
        "The stars that are red in color are cooler than the sun.",
        "Stars that we can see at night are closer than the rest.",
    ),
)
def subject_clause(tree: Tree) -> Iterator[Proposal]:
    subject = _plural_subject(tree)
    if not subject or not tree.has({"that", "who", "which"}, subject.stop, subject.stop + 1):
        return
    clause = tree.nodes[subject.stop + 1 : subject.predicate]
    if len(clause) < _FEWEST_WORDS or not clause[0].tense or any(n.mark for n in clause):
        return
    last, verb = clause[-1], tree.nodes[subject.predicate]
    if any(n.tense or n.tag[0] == "W" for n in clause[1:]) or last.tag in ("CC", "DT", "TO"):
        return
    these = f"These {tree.nodes[subject.stop - 1].lower}"
    stop = None if verb.mark else tree.full_stop(verb.index, verb.index, these)
    if stop:
        span = tree.nodes[subject.start].word.start, tree.nodes[subject.stop].word.end
        edits = (Edit(*span, subject.some), stop)
        yield Proposal(Kind.SPLIT, f"Split after “{last.word.text}”", edits)


@rule(
    handles="[Animals such as bats and owls|Some animals] hunt for their food at night"
    "[.|. Examples are bats and owls.]",
    leaves="Animals such as bats and owls do not hunt for their food by day.",
)
def subject_examples(tree: Tree) -> Iterator[Proposal]:
    subject = _plural_subject(tree)
    if not subject or not tree.ends_in_full_stop or is_negative(tree):
        return
    first = tree.nodes[subject.stop].lower
    start = subject.stop + 1 + (first == "such")
    examples, rest = tree.nodes[start : subject.predicate], tree.nodes[subject.predicate :]
    if first not in ("such", "like") or not examples or examples[-1].tag[:2] != "NN":
        return
    if any(n.tag[:2] in ("VB", "PR") or n.mark not in ("", ",") for n in examples):
        return
    if any(node.mark for node in rest) or sum(bool(node.tense) for node in rest) > 1:
        return  # They would be too far from the subject.
    is_several = examples[-1].tag == "NNS" or any(node.tag == "CC" for node in examples)
    listed = tree.written(start, subject.predicate)
    edits = (
        Edit(tree.nodes[subject.start].word.start, examples[-1].word.end, subject.some),
        tree.followed_by(f"{'Examples are' if is_several else 'One example is'} {listed}"),
    )
    yield Proposal(Kind.ASIDE, "Give the examples a sentence of their own", edits)


def _plural_subject(tree: Tree) -> _Subject | None:
    noun, verb = tree.subject, tree.verb
    if not (noun and verb and tree.is_complete) or noun.tag != "NNS" or verb.tense == "VBZ":
        return None
    commas = [
        node.index for node in tree.nodes[1:3] if node.mark == "," and node.index <= noun.index
    ]
    start = commas[0] if commas else int(tree.nodes[0].lower in _OPENERS)
    words = tree.nodes[start : noun.index + 1]
    if not 0 < len(words) <= _LONGEST_NOUN_PHRASE or noun.lower in word_list("vague_nouns") - {
        "people"
    }:
        return None
    if any(n.tag not in ("JJ", "NN") and n.lower != "some" for n in words[:-1]):
        return None
    predicate = verb.index - (tree.nodes[verb.index - 1].lower in word_list("before_verbs"))
    if predicate <= noun.index + 2 or tree.nodes[noun.index + 1].word.lead != " ":
        return None
    if tree.has(_NOT_SOME, 0, noun.index) or len(tree) - predicate < _FEWEST_WORDS:
        return None
    phrase = tree.in_mid_sentence(start, noun.index + 1)
    some = phrase if words[0].lower in _SOME else f"some {phrase}"
    return _Subject(start, noun.index + 1, predicate, some if start else capitalised(some))
