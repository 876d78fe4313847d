"""Splitting off a last list: of examples, or of things that the sentence has counted."""

from readlevel_gui.rewriting.rules.cuts import STRONG_MARKS, Cut, Restart
from readlevel_gui.rewriting.rules.inflection import conjugated, form_of_be
from readlevel_gui.rewriting.rules.referring import demonstrative
from readlevel_gui.rewriting.rules.rule import rule
from readlevel_gui.text.lexicon import word_list

_COUNTS = {"two", "three", "four", "five", "six", "seven"}


@rule(
    handles=(
        "The island is home to many birds[, including|. These birds include] gulls, terns"
        " and puffins.",
        "Dirty water causes diseases in children[, such as|. Examples are] cholera and typhoid.",
    ),
    leaves="Some desert plants use coverings such as wax or hair to keep water in.",
)
def at_examples(cut: Cut) -> Restart | None:
    words = cut.starts("such as", "including", "for example", "for instance", "like")
    if not words or cut.node.mark not in ("", ",") or cut.is_negative or not cut.runs_to_end:
        return None
    examples = cut.rest[words - 1 :]
    if any(n.tense for n in examples) or examples[0].tag in ("IN", "TO", "WRB", "VBG", "RB"):
        return None
    if not cut.node.mark and not (cut.is_asserted and cut.last.tag == "NNS"):
        return None
    ends = [n.index for n in examples if n.lower in ("and", "or")]
    if ends and any(n.tag in ("IN", "TO") and n.lower != "of" for n in cut.tree.nodes[ends[-1] :]):
        return None  # The main clause may go on: "such as wax or hair to keep water in".
    if not cut.node.mark and (not ends or cut.last.lower in word_list("vague_nouns")):
        return None
    if cut.node.lower == "like" and not (cut.node.mark and ends and cut.last.tag == "NNS"):
        return None  # It may compare.
    is_past, start = _is_past_at_end(cut), examples[0].index
    plurals = [n for n in cut.first.nodes[cut.first.root.index :] if n.tag == "NNS"]
    if plurals == cut.first.nodes[-1:]:
        return Restart(
            start, f"{demonstrative(cut.first, plurals[0])} {conjugated('include', is_past, True)}"
        )
    # They may be examples of any noun, so the new sentence names none.
    if cut.node.lower == "including":
        subject = "These" if cut.last.tag == "NNS" else "This"
        return Restart(start, f"{subject} {conjugated('include', is_past, subject == 'These')}")
    return Restart(start, "Examples are" if ends else "One example is")


@rule(
    handles="An insect has three main parts[:|. They are] a head, a thorax and an abdomen.",
    leaves="An insect needs one thing above all: a safe and warm place.",
)
def at_counted_list(cut: Cut) -> Restart | None:
    first = cut.first
    is_named = cut.node.lower == "namely" and cut.node.mark == ","
    if not (is_named or cut.node.mark in STRONG_MARKS[1:]) or not cut.tree.has({"and"}, cut.index):
        return None
    counted = [first.nodes[n.head] for n in first.nodes[first.root.index :] if n.lower in _COUNTS]
    start = cut.tree.nodes[cut.index + is_named]
    if len(counted) != 1 or counted[0].tag != "NNS" or start.tag in ("CC", "IN", "TO", "RB"):
        return None
    if any(n.tense or n.mark in STRONG_MARKS for n in cut.rest):
        return None
    return Restart(start.index, f"They {form_of_be(_is_past_at_end(cut), True)}")


def _is_past_at_end(cut: Cut) -> bool:
    return any(verb.tense == "VBD" for verb in cut.first.tensed[-1:])
