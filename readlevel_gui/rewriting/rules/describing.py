"""Splitting off what a sentence adds about its last noun."""

from readlevel_gui.rewriting.edits import capitalised
from readlevel_gui.rewriting.rules.cuts import STRONG_MARKS, Cut, Restart
from readlevel_gui.rewriting.rules.inflection import inflected
from readlevel_gui.rewriting.rules.stand_ins import is_plural, phrase_start, stand_in
from readlevel_gui.rewriting.rules.tree import Node
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.lexicon import word_list

_DEFINITE = {"the", "this", "that", "these", "those", "all", "any", "every", "each", "most"}
_NOT_DESCRIBING = ("called", "known", "including", "such")  # They name, or give examples.
_AFTER_PARTICIPLE = {"by", "from", "of", "in", "with", "for", "to"}
_COUNTS = {"two", "three", "four", "five", "six", "seven"}


def at_added_clause(cut: Cut) -> Restart | None:
    """A last clause in "which", "who" or "where", whose comma shows that it only adds."""
    node, noun = cut.node, cut.first.nodes[-1]
    if node.lower not in ("which", "who", "where") or node.mark != "," or not cut.runs_to_end:
        return None
    is_in_list = cut.tree.has({"and"}, cut.index) and any(n.mark == ":" for n in cut.first.nodes)
    if is_in_list or (cut.is_reported and any(other.mark for other in cut.rest)):
        return None
    if node.lower == "where":
        is_place = noun.is_name or noun.lower in word_list("places")
        needs_place = cut.rest[0].lower == "there" or cut.rest[-1].tag.startswith("VB")
        stands = is_place and not needs_place and cut.stands(1)
        return Restart(cut.index + 1, "There,") if stands else None
    verb = _verb_after(cut)
    if verb is None:
        return None
    if node.lower == "who":
        noun = cut.first.nodes[noun.head] if noun.relation == "flat" else noun
        is_plain = noun.tag.startswith("NN") and noun.relation not in ("nmod", "conj")
        subject = stand_in(cut.first, noun, verb) if is_plain else None
        return Restart(cut.index + 1, subject) if subject and subject != "It" else None
    if cut.is_negative and not is_plural(verb):
        return None  # "This" could be the thing, or its absence.
    plural, follows_plural = is_plural(verb), noun.tag in ("NNS", "NNPS")
    if plural:
        return Restart(cut.index + 1, "These") if noun.tag.startswith("NN") else None
    if base_form(verb.lower, verb.tag) in word_list("results") or verb.lower == "makes":
        return Restart(cut.index + 1, "This")
    if verb.lower == "is" and not noun.is_name:
        return Restart(cut.index + 1, "This")
    if follows_plural:
        return Restart(cut.index + 1, "These") if plural is None else None
    return Restart(cut.index + 1, "It" if noun.is_name else "This")


def at_defining_clause(cut: Cut) -> Restart | None:
    """Only of something new: "Owls have soft feathers that make no sound"."""
    if cut.node.lower not in ("that", "which", "who") or cut.node.mark:
        return None
    verb = _verb_after(cut)
    if verb is None or not _is_new_noun(cut) or not cut.runs_to_end:
        return None
    links = sum(n.tag in ("CC", "WDT", "WP", "WRB") or n.relation == "mark" for n in cut.rest)
    if sum(n.tense is not None for n in cut.rest) > links + 1:
        return None  # The noun has a verb of its own to come: "know that cats who hunt grow".
    noun = cut.first.nodes[-1]
    plural = noun.tag == "NNS"
    if is_plural(verb) not in (None, plural):
        return None
    if cut.node.lower == "who" and noun is cut.first.root and not plural:
        return None
    if noun.relation == "nmod" and is_plural(verb) is None:
        return None
    return Restart(cut.index + 1, _this(cut, noun))


def at_name(cut: Cut) -> Restart | None:
    """Such as "a soft rock called chalk"."""
    if not cut.starts("called", "known as", "also called", "also known as"):
        return None
    noun = cut.first.nodes[-1]
    if cut.node.mark not in ("", ",") or not cut.runs_to_end or any(n.tense for n in cut.rest):
        return None
    if not _is_new_noun(cut) or any(n.tag in ("IN", "TO", "CC") for n in cut.rest[2:]):
        return None
    return Restart(cut.index, f"{_this(cut, noun)} {'are' if noun.tag == 'NNS' else 'is'}")


def at_past_participle(cut: Cut) -> Restart | None:
    """Such as "is a disease spread by flies"."""
    node, noun = cut.node, cut.first.nodes[-1]
    if node.tag != "VBN" or cut.rest[0].lower not in _AFTER_PARTICIPLE:
        return None
    if node.relation != "acl" or node.head != noun.index or node.mark not in ("", ","):
        return None
    if node.lower in ("based", "compared", "followed") or not cut.runs_to_end:
        return None
    if any(other.tense for other in cut.rest):
        return None
    has_it_done = cut.first.has({"has", "have", "had", "get"}) and noun.relation == "obj"
    if has_it_done or not _is_new_noun(cut):  # "Had a house built by" describes no house.
        return None
    is_done = cut.first.is_past or any(n.tag == "CD" or n.is_name for n in cut.rest[:4])
    be = (("is", "are"), ("was", "were"))[is_done][noun.tag == "NNS"]
    return Restart(cut.index, f"{_this(cut, noun)} {be}")


def at_present_participle(cut: Cut) -> Restart | None:
    """Such as "wrote a letter asking for help"."""
    node, first, noun = cut.node, cut.first, cut.first.nodes[-1]
    if node.tag != "VBG" or node.mark or node.relation != "acl" or node.head != noun.index:
        return None
    verb = base_form(node.lower, "VBG")
    if verb in word_list("not_deeds") and verb not in ("contain", "consist", "involve"):
        return None
    if any(n.tense or (n.tag == "VBG" and n.relation == "conj") for n in cut.rest):
        return None
    if not _is_new_noun(cut) or not cut.runs_to_end or noun.lower in word_list("times"):
        return None
    form = inflected(verb, "VBD" if first.is_past else "VBP" if noun.tag == "NNS" else "VBZ")
    return Restart(cut.index + 1, f"{_this(cut, noun)} {form}") if form else None


def at_part(cut: Cut) -> Restart | None:
    """Such as ", some of which float"."""
    share = cut.node.lower
    if cut.node.mark != "," or not cut.starts(f"{share} of which", f"{share} of whom"):
        return None
    if len(cut.rest) < 4 or not cut.rest[2].tense or not cut.runs_to_end:
        return None
    them = "this" if cut.last.tag == "NN" and not is_plural(cut.rest[2]) else "them"
    return Restart(cut.index + 3, f"{capitalised(share)} of {them}")


def at_examples(cut: Cut) -> Restart | None:
    words = cut.starts("such as", "including", "for example", "for instance")
    if not words or cut.node.mark not in ("", ",") or cut.is_negative or not cut.runs_to_end:
        return None
    examples = cut.rest[words - 1 :]
    if any(n.tense for n in examples) or examples[0].tag in ("IN", "TO", "WRB", "VBG"):
        return None
    if cut.last.tag != "NNS" or (not cut.node.mark and not cut.is_asserted):
        return None
    ends = [n.index for n in examples if n.lower in ("and", "or")]
    if ends and any(n.tag in ("IN", "TO") and n.lower != "of" for n in cut.tree.nodes[ends[-1] :]):
        return None  # The main clause may go on: "such as wax or hair to keep water in".
    include = "included" if _is_past_at_end(cut) else "include"
    return Restart(examples[0].index, f"{_this(cut, cut.first.nodes[-1])} {include}")


def at_counted_list(cut: Cut) -> Restart | None:
    """Such as "has two parts: a head and a tail"."""
    first = cut.first
    if cut.node.mark not in STRONG_MARKS[1:] or not cut.tree.has({"and"}, cut.index):
        return None
    counted = [first.nodes[n.head] for n in first.nodes[first.root.index :] if n.lower in _COUNTS]
    if len(counted) != 1 or counted[0].tag != "NNS" or cut.node.tag in ("CC", "IN", "TO", "RB"):
        return None
    if any(n.tense or n.mark in STRONG_MARKS for n in cut.rest):
        return None
    return Restart(cut.index, "They were" if _is_past_at_end(cut) else "They are")


def _is_past_at_end(cut: Cut) -> bool:
    return any(verb.tense == "VBD" for verb in cut.first.tensed[-1:])


def _verb_after(cut: Cut) -> Node | None:
    verb = cut.rest[cut.rest[0].tag == "RB"]
    return verb if verb.tense and verb.tag != "PRP" else None  # Not "that she's".


def _is_new_noun(cut: Cut) -> bool:
    """Whether the first half brings in its last noun, and says something of it even so."""
    first, noun = cut.first, cut.first.nodes[-1]
    if noun.tag not in ("NN", "NNS") or noun.lower in word_list("vague_nouns"):
        return False
    if not cut.is_asserted or first.has({"so", "such", "than", "as", "like"}):
        return False
    phrase = first.nodes[phrase_start(first, noun) :]
    if any(n.lower in _DEFINITE or n.tag in ("PRP$", "JJS") or "'" in n.lower for n in phrase):
        return False
    if any(base_form(n.lower, n.tag) == base_form(noun.lower, noun.tag) for n in first.nodes[:-1]):
        return False  # "Root cells are cells" says nothing, and "these cells" could be either.
    if not first.is_complete or noun.relation not in ("obj", "obl", "ROOT", "nsubj", "nmod"):
        return False
    is_participle = cut.node.tag in ("VBG", "VBN") and cut.node.lower not in _NOT_DESCRIBING
    if is_participle and noun.relation == "obl" and first.children(first.nodes[noun.head], "obj"):
        return False  # In "saw men at a farm digging", it is the men who dig.
    # After "a team of doctors", only a verb's number can tell which noun is described.
    is_relative = cut.node.lower in ("that", "which", "who")
    is_ambiguous = not is_relative or first.nodes[noun.head].tag == noun.tag
    if noun.relation == "nmod" and is_ambiguous and cut.node.lower not in _NOT_DESCRIBING:
        return False
    return noun.tag == "NNS" or phrase[0].lower in ("a", "an", "another", "one")


def _this(cut: Cut, noun: Node) -> str:
    subject = cut.first.subject
    is_what_subject_is = noun is cut.first.root and subject and subject.relation != "expl"
    goes_on_of_subject = cut.node.lower not in _NOT_DESCRIBING
    if subject and is_what_subject_is and goes_on_of_subject and not subject.is_name:
        return "They" if noun.tag == "NNS" else "It"
    compounds = cut.first.children(noun, "compound")
    start = min((node.index for node in compounds), default=noun.index)
    return f"{'These' if noun.tag == 'NNS' else 'This'} {cut.tree.written(start, cut.index)}"
