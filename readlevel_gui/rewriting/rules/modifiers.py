"""Splitting off what modifies a sentence's last noun: a clause, a participle or a phrase."""

from readlevel_gui.rewriting.rules.cuts import Cut, Restart
from readlevel_gui.rewriting.rules.inflection import capitalised, conjugated, form_of_be
from readlevel_gui.rewriting.rules.referring import (
    demonstrative,
    is_plural,
    phrase_start,
    referring_expression,
    subject_again,
)
from readlevel_gui.rewriting.rules.rule import rule
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.lexicon import word_list

_PICKING_OUT = {
    *("this", "that", "these", "those", "all", "any", "every", "each", "most"),
    *("only", "first", "last", "next", "same", "main", "right"),
}
_NAMING = ("called", "known")
_AFTER_PARTICIPLE = {"by", "from", "of", "in", "with", "for", "to"}
_NOT_AN_ATTRIBUTE = {"the", "as", "no", "only", "some", "many", "most"}
_COMPARING = {"so", "such", "than", "as", "like"}


@rule(
    handles="The miners dug a second tunnel[, which|. This] made the work much safer.",
    leaves="The miners did not dig a second tunnel, which made the work much harder.",
)
def at_nonrestrictive_clause(cut: Cut) -> Restart | None:
    """A last clause in "which", "who" or "where", whose comma shows that it only adds."""
    node, noun = cut.node, cut.first.nodes[-1]
    is_relative = cut.starts("which", "who", "where", "in which")
    if not is_relative or node.mark != "," or not cut.runs_to_end:
        return None
    is_in_list = cut.tree.has({"and"}, cut.index) and any(n.mark == ":" for n in cut.first.nodes)
    if is_in_list or (cut.is_reported and any(other.mark for other in cut.rest)):
        return None
    if node.lower == "in":
        words = {"NN": "In it,", "NNS": "In them,"}.get(noun.tag)
        return Restart(cut.index + 2, words) if words and cut.stands(2) else None
    if node.lower == "where":
        is_place = noun.is_name or noun.lower in word_list("places")
        before = cut.first.nodes[phrase_start(cut.first, noun) - 1]
        is_place = is_place or before.lower in ("into", "inside", "onto", "through")
        needs_place = cut.rest[0].lower == "there" or cut.rest[-1].tag.startswith("VB")
        stands = is_place and not needs_place and cut.stands(1)
        return Restart(cut.index + 1, "There,") if stands else None
    verb = _verb_after(cut)
    if verb is None:
        return None
    if node.lower == "who":
        noun = cut.first.nodes[noun.head] if noun.relation == "flat" else noun
        is_plain = noun.tag.startswith("NN") and noun.relation not in ("nmod", "conj")
        subject = referring_expression(cut.first, noun, verb) if is_plain else None
        return Restart(cut.index + 1, subject) if subject and subject != "It" else None
    if cut.is_negative and not is_plural(verb):
        return None  # "This" could be the thing, or its absence.
    plural, follows_plural = is_plural(verb), noun.tag in ("NNS", "NNPS")
    if plural:
        return Restart(cut.index + 1, "These") if noun.tag.startswith("NN") else None
    if verb.base in word_list("results") or verb.lower == "makes":
        return Restart(cut.index + 1, "This")
    if verb.lower == "is" and not noun.is_name:
        return Restart(cut.index + 1, "This")
    if follows_plural:
        return Restart(cut.index + 1, "These") if plural is None else None
    return Restart(cut.index + 1, "It" if noun.is_name else "This")


@rule(
    handles="Owls have very soft feathers[ that|. These feathers] make no sound in the air.",
    leaves=(
        "Nobody owns a dog that can talk to people.",
        "She wondered why there were two doors that looked so very different.",
    ),
)
def at_restrictive_clause(cut: Cut) -> Restart | None:
    if cut.node.lower not in ("that", "which", "who") or cut.node.mark:
        return None
    verb, noun = _verb_after(cut), _antecedent(cut)
    if verb is None or noun is None or not cut.runs_to_end:
        return None
    links = sum(n.tag in ("CC", "WDT", "WP", "WRB") or n.relation == "mark" for n in cut.rest)
    if sum(n.tense is not None for n in cut.rest) > links + 1:
        return None  # The noun has a verb of its own to come: "know that cats who hunt grow".
    if cut.node.lower == "which" and verb.base in ("explain", "mean", "make", "show", "suggest"):
        return None  # It is about the whole clause, and lacks its comma.
    plural = noun.tag == "NNS"
    if is_plural(verb) not in (None, plural):
        return None
    if cut.node.lower == "who" and noun is cut.first.root and not plural:
        return None
    if noun.relation == "nmod" and is_plural(verb) is None:
        return None
    return Restart(cut.index + 1, _this(cut, noun))


@rule(
    handles="The cliffs are made of a soft rock[ called|. This rock is called] chalk.",
    leaves="The cliffs are not made of a soft rock called chalk.",
)
def at_naming_phrase(cut: Cut) -> Restart | None:
    if not cut.starts("called", "known as", "also called", "also known as"):
        return None
    noun = cut.first.nodes[-1]
    if cut.node.mark not in ("", ",") or not cut.runs_to_end or any(n.tense for n in cut.rest):
        return None
    if _antecedent(cut) is not noun or any(n.tag in ("IN", "TO", "CC") for n in cut.rest[2:]):
        return None
    return Restart(cut.index, f"{_this(cut, noun)} {form_of_be(False, noun.tag == 'NNS')}")


@rule(
    handles="Malaria is a serious disease[ spread|. It is spread] by the bites of mosquitoes.",
    leaves="The king had a new palace built by the best masons.",
)
def at_past_participle(cut: Cut) -> Restart | None:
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
    if has_it_done or _antecedent(cut) is not noun:  # "Had a house built by" describes no house.
        return None
    is_done = cut.first.is_past or any(n.tag == "CD" or n.is_name for n in cut.rest[:4])
    be = form_of_be(is_done, noun.tag == "NNS")
    return Restart(cut.index, f"{_this(cut, noun)} {be}")


@rule(
    handles="The children wrote a long letter[ asking|. This letter asked] for a new playground.",
    leaves="The children never wrote a letter asking for a new playground.",
)
def at_present_participle(cut: Cut) -> Restart | None:
    node, first, noun = cut.node, cut.first, cut.first.nodes[-1]
    if node.tag != "VBG" or node.mark or node.relation != "acl" or node.head != noun.index:
        return None
    verb = node.base
    if verb in word_list("stative_verbs") and verb not in ("contain", "consist", "involve"):
        return None
    if any(n.tense or (n.tag == "VBG" and n.relation == "conj") for n in cut.rest):
        return None
    if _antecedent(cut) is not noun or not cut.runs_to_end or noun.lower in word_list("times"):
        return None
    form = conjugated(verb, first.is_past, noun.tag == "NNS")
    return Restart(cut.index + 1, f"{_this(cut, noun)} {form}") if form else None


@rule(
    handles="The museum owns many old coins[, some of which|. Some of them] are made of gold.",
    leaves="The museum owns many old coins, some of which the thieves took last year.",
)
def at_partitive(cut: Cut) -> Restart | None:
    share = cut.node.lower
    if cut.node.mark != "," or not cut.starts(f"{share} of which", f"{share} of whom"):
        return None
    if len(cut.rest) < 4 or not cut.rest[2].tense or not cut.runs_to_end:
        return None
    them = "this" if cut.last.tag == "NN" and not is_plural(cut.rest[2]) else "them"
    return Restart(cut.index + 3, f"{capitalised(share)} of {them}")


@rule(
    handles="The okapi is a shy forest animal[, with|. The okapi has] striped legs and big ears.",
    leaves="The okapi is a shy forest animal, with the zebra as its nearest double.",
)
def at_attribute(cut: Cut) -> Restart | None:
    """What a thing that has just been named has."""
    first, subject, verb = cut.first, cut.first.subject, cut.first.verb
    if cut.node.lower != "with" or cut.node.mark != "," or not cut.runs_to_end:
        return None
    if not (subject and verb and cut.is_asserted) or first.root.tag not in ("NN", "NNS"):
        return None
    if cut.later_verbs or any(n.tag[:2] == "VB" or n.lower in _NOT_AN_ATTRIBUTE for n in cut.rest):
        return None
    again, has = subject_again(first), conjugated("have", first.is_past, bool(is_plural(verb)))
    return Restart(cut.index + 1, f"{again} {has}") if again else None


def _verb_after(cut: Cut) -> Node | None:
    verb = cut.rest[cut.rest[0].tag == "RB"]
    return verb if verb.tense and verb.tag != "PRP" else None  # Not "that she's".


def _antecedent(cut: Cut) -> Node | None:
    """The noun that the rest describes, if the first half says something of it even so."""
    first, noun = cut.first, cut.first.nodes[-1]
    if not (cut.is_asserted and first.is_complete) or first.has(_COMPARING):
        return None
    is_relative = cut.node.lower in ("that", "which", "who")
    owner = first.nodes[noun.head]
    if noun.relation == "nmod" and cut.node.lower not in _NAMING:
        if is_relative and owner is first.root and owner.tag == noun.tag == "NN":
            # After "is a sheet of muscle", "it" serves for either.
            is_stuff = first.nodes[-2].lower == "of"
            return owner if is_stuff and _is_described(first, owner) else None
        # After "a team of doctors", only a verb's number can tell which noun is described.
        is_defining = owner is first.root and owner.lower in word_list("amounts")
        if not is_relative or owner.tag == noun.tag or is_defining:
            return None
        verb = _verb_after(cut)
        if verb and is_plural(verb) is (owner.tag == "NNS") and owner.relation != "nmod":
            noun = owner
    is_participle = cut.node.tag in ("VBG", "VBN") and cut.node.lower not in _NAMING
    if is_participle and noun.relation == "obl" and first.children(owner, "obj"):
        return None  # In "saw men at a farm digging", it is the men who dig.
    if cut.node.tag == "VBG" and first.has({"the"}, phrase_start(first, noun)):
        return None  # In "hit the wall causing a crack", it is the hitting that causes it.
    return noun if _is_described(first, noun) else None


def _is_described(clause: Tree, noun: Node) -> bool:
    """Whether the noun means something before it is described, as "the only animal" does not."""
    if noun.tag not in ("NN", "NNS") or noun.lower in word_list("vague_nouns"):
        return False
    if noun.relation not in ("obj", "obl", "ROOT", "nsubj", "nmod"):
        return False
    phrase = clause.nodes[phrase_start(clause, noun) : noun.index + 1]
    if any(n.lower in _PICKING_OUT or n.tag in ("PRP$", "JJS") or "'" in n.lower for n in phrase):
        return False
    if any(node.base == noun.base for node in clause.nodes if node is not noun):
        return False  # "Root cells are cells" says nothing, and "these cells" could be either.
    if phrase[0].lower == "the":
        return noun.relation in ("obj", "obl") and clause.is_event
    return noun.tag == "NNS" or phrase[0].lower in ("a", "an", "another", "one")


def _this(cut: Cut, noun: Node) -> str:
    subject = cut.first.subject
    is_what_subject_is = noun is cut.first.root and subject and subject.relation != "expl"
    goes_on_of_subject = cut.node.lower not in _NAMING
    if subject and is_what_subject_is and goes_on_of_subject and not subject.is_name:
        return "They" if noun.tag == "NNS" else "It"
    return demonstrative(cut.first, noun)
