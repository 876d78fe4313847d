"""Splitting off a clause that leans on the main one: a cause, a contrast, a time or a purpose."""

from readlevel_gui.rewriting.edits import capitalised
from readlevel_gui.rewriting.rules.cuts import Cut, Restart
from readlevel_gui.rewriting.rules.inflection import inflected
from readlevel_gui.rewriting.rules.stand_ins import is_plural
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.lexicon import word_list

_CONTRASTS = {"although": "But", "though": "But", "whereas": "But", "while": "Meanwhile,"}
_MODALS = {"can", "could", "will", "would", "won't", "wouldn't", "cannot", "can't"}
# What each becomes, in the present and in the past.
_RIDERS = {
    "according to": ("This is according to", "This is according to"),
    "depending on": ("This depends on", "This depended on"),
    "despite": ("This is despite", "This was despite"),
    "due to": ("This is due to", "This was due to"),
    "thanks to": ("This is thanks to", "This was thanks to"),
}
_FAR_FROM_VERB = 6  # Words, past which "to" seldom completes the verb.


def at_cause(cut: Cut) -> Restart | None:
    node, first = cut.node, cut.first
    is_after_comma = node.lower in ("since", "for") and node.mark in (",", ";")
    if cut.starts("for example", "for instance"):
        return None
    if not (is_after_comma or cut.starts("because")) or node.mark not in ("", ",", ";"):
        return None
    if not node.mark and (cut.later_verbs or not cut.is_asserted or cut.last.tag in ("RB", "CC")):
        return None
    if cut.is_conditional or cut.is_reported or first.has({"would", "because", "reason", "why"}):
        return None
    if not (cut.runs_to_end if cut.starts("because of") else cut.stands(1)):
        return None
    if node.lower == "since" and first.has({"has", "have", "had"}):  # It may tell a time.
        return None
    return Restart(cut.index + 1, f"This {'was' if first.is_past else 'is'} because")


def at_contrast(cut: Cut) -> Restart | None:
    words = cut.starts("even though", *_CONTRASTS)
    if not words or cut.is_conditional or cut.is_reported or not cut.stands(words):
        return None
    follows_joiner = cut.last.tag == "RB" and cut.first.nodes[-2].tag == "CC"
    if follows_joiner or cut.last.lower in ("even", "so"):
        return None
    if cut.node.mark not in (",", ";") and (cut.node.mark or cut.later_verbs):
        return None
    if cut.node.lower == "while" and not cut.node.mark and cut.rest[0].tag == "PRP":
        return None  # "Sang while she worked" tells one scene.
    return Restart(cut.index + words, _CONTRASTS.get(cut.node.lower, "But"))


def at_time(cut: Cut) -> Restart | None:
    """One event that happens when, or after, another does."""
    first = cut.first
    if not cut.starts("when", "after", "as", "while") or cut.node.mark not in ("", ","):
        return None
    if not first.verb or not _is_plain_deed(cut) or cut.last.tag in ("RB", "IN"):
        return None
    may_compare = first.has({"as", "so", "same", "such"})
    if cut.starts("as", "while") and (cut.node.mark or may_compare or not first.is_past):
        return None
    if cut.last.lower in word_list("times") or not cut.runs_to_end or not cut.stands(1):
        return None
    if first.verb.tense == "MD":
        return Restart(cut.index, "This can happen") if first.verb.lower == "can" else None
    if first.children(first.root, "aux"):
        return None
    return Restart(cut.index, "This happened" if first.is_past else "This happens")


def at_rider(cut: Cut) -> Restart | None:
    """A last phrase, set off by a comma, that bears on the whole clause."""
    phrase = next((phrase for phrase in _RIDERS if cut.starts(phrase)), None)
    if not phrase or cut.node.mark != "," or not cut.runs_to_end or cut.is_conditional:
        return None
    return Restart(cut.index + len(phrase.split()), _RIDERS[phrase][cut.first.is_past])


def at_second_subject(cut: Cut) -> Restart | None:
    """Such as ", with most birds flying south"."""
    if cut.node.lower != "with" or cut.node.mark != "," or not cut.runs_to_end:
        return None
    participles = [node for node in cut.rest if node.tag == "VBG"]
    if len(participles) != 1 or not cut.first.verb or cut.first.verb.tense == "MD":
        return None
    verb = participles[0]
    subject = cut.tree.nodes[cut.index + 1 : verb.index]
    heads = [node for node in subject if node.head == verb.index and node.relation == "nsubj"]
    if not heads or any(node.mark for node in (*subject, verb)) or cut.is_reported:
        return None
    plural = heads[0].tag in ("NNS", "NNPS", "CD", "JJ", "JJS", "DT")
    tag = "VBD" if cut.first.is_past else "VBP" if plural else "VBZ"
    form = verb.lower != "being" and inflected(base_form(verb.lower, "VBG"), tag)
    if not form or verb.index + 1 == len(cut.tree):
        return None
    return Restart(
        verb.index + 1, f"{capitalised(cut.tree.written(cut.index + 1, verb.index))} {form}"
    )


def at_purpose(cut: Cut) -> Restart | None:
    if cut.starts("so that") and cut.node.mark in ("", ","):
        is_aim = cut.tree.has(_MODALS, cut.index) and cut.is_asserted and cut.stands(2)
        return Restart(cut.index + 2, "That way,") if is_aim else None
    words, first = cut.starts("in order to", "to", "by"), cut.first
    if not words or cut.node.mark not in ("", ",") or not _is_plain_deed(cut):
        return None
    verb = cut.rest[words - 1]
    if verb.tag != ("VBG" if cut.node.lower == "by" else "VB") or not cut.runs_to_end:
        return None
    if not first.children(first.root, "obj", "obl") or not first.verb or first.has_passive:
        return None
    if cut.last.lower == "namely" or verb.lower in ("form", "become", "give", "yield", "find"):
        return None  # "Reacts to form salt" tells a result, which nobody meant.
    if cut.node.lower == "to":
        is_aim = verb.relation == "advcl" or len(first) - first.root.index > _FAR_FROM_VERB
        if not is_aim or any(_takes_infinitive(node.lower, node.tag) for node in first.nodes):
            return None
    subject = cut.subject_again()
    do = "did" if first.is_past else "do" if is_plural(first.verb) else "does"
    if first.verb is not first.root:
        is_modal = first.verb.tag == "MD" and first.root.tag == "VB"
        subject, do = subject if is_modal else None, f"{first.verb.lower} do"
    return Restart(cut.index + words - 1, f"{subject} {do} this") if subject else None


def at_participle(cut: Cut) -> Restart | None:
    """A last participle becomes a verb: "The ice melts, causing floods"."""
    node, first = cut.node, cut.first
    if node.mark != "," or node.tag != "VBG" or cut.rest[0].mark or cut.rest[0].tag == "CC":
        return None
    if not first.verb or cut.is_conditional or cut.is_reported or not cut.runs_to_end:
        return None
    if any(n.tag == "VBG" and (n.mark or n.relation == "conj") for n in (*cut.rest, *first.nodes)):
        return None
    verb, modal = base_form(node.lower, "VBG"), first.verb.tense == "MD"
    if cut.is_negative or verb in word_list("not_deeds"):
        return None
    is_result = verb in word_list("results") or cut.starts("making it", "making them", "leading to")
    if is_result:
        subject, tag = "This", "VBZ"
    elif cut.later_verbs or node.head != cut.tree.root.index or first.has_passive:
        return None  # It may be someone else who does it.
    else:
        subject, tag = cut.subject_again() or "", first.verb.tense or ""
    form = (
        f"{first.verb.lower} {verb}" if modal else inflected(verb, "VBD" if first.is_past else tag)
    )
    return Restart(cut.index + 1, f"{subject} {form}") if subject and form else None


def _is_plain_deed(cut: Cut) -> bool:
    """Whether the first half tells of one thing done, which "this" can then stand for."""
    later = cut.first.nodes[cut.first.root.index + 1 :]
    has_other_verb = any(n.tag[:2] == "VB" and n.relation != "amod" for n in later)
    return cut.is_asserted and cut.first.is_deed and len(later) > 1 and not has_other_verb


def _takes_infinitive(word: str, tag: str) -> bool:
    return base_form(word, tag) in word_list("before_infinitives")
