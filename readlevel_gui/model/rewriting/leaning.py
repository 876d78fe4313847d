"""Splitting off a clause that leans on the main one: a cause, a contrast, a time or a purpose."""

from collections.abc import Iterator

from readlevel_gui.model.rewriting.cuts import Cut, Restart
from readlevel_gui.model.rewriting.edits import Edit, Kind, Proposal, capitalised
from readlevel_gui.model.rewriting.inflection import inflected
from readlevel_gui.model.rewriting.stand_ins import is_plural
from readlevel_gui.model.rewriting.tree import Node, Tree
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.lexicon import word_list

_CONTRASTS = {"although": "But", "though": "But", "whereas": "But", "while": "Meanwhile,"}
_POINTING_BACK = {"it", "its", "he", "his", "him", "she", "her", "they", "their", "them"}
_ALREADY_LINKED = {"still", "yet", "nevertheless", "however", "therefore", "then", "so"}
_MODALS = {"can", "could", "will", "would", "won't", "wouldn't", "cannot", "can't"}
# What each becomes, in the present and in the past.
_RIDERS = {
    "according to": ("This is according to", "This is according to"),
    "depending on": ("This depends on", "This depended on"),
    "despite": ("This is despite", "This was despite"),
    "due to": ("This is due to", "This was due to"),
    "thanks to": ("This is thanks to", "This was thanks to"),
}
_OPENERS = (
    "although",
    "though",
    "whereas",
    "while",
    "because",
    "since",
    "after",
    "when",
    "as",
    "if",
)
_FAR_FROM_VERB = 6  # Words, past which "to" seldom completes the verb.
_FEWEST_SUPPOSED = 6  # Words. A shorter condition is no trouble where it is.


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
    if cut.last.tag == "RB" and (cut.last.lower == "even" or cut.first.nodes[-2].tag == "CC"):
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
    if cut.node.lower in ("as", "while") and (
        cut.node.mark or first.has({"as", "so", "same", "such"})
    ):
        return None
    if cut.last.lower in word_list("times") or not cut.runs_to_end or not cut.stands(1):
        return None
    if cut.node.lower in ("as", "while") and not first.is_past:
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


def after_opening_clause(tree: Tree) -> Iterator[Proposal]:
    """The clause comes first: "Because it rained, we left" is "It rained. So we left"."""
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
        is_ongoing = first.root.tag == "VBG" and _is_deed(second)
        return ("", "Meanwhile,") if is_ongoing else None
    if opener in ("after", "when") and is_story:
        has_happened = _is_deed(first) and _is_deed(second) and not first.has({"was", "were"})
        return ("", "Then") if has_happened else None
    is_past = second.is_past or any(verb.tense == "VBD" for verb in first.tensed)
    is_general = not is_past and len(first) >= _FEWEST_SUPPOSED
    return ("suppose ", "Then") if opener in ("if", "when") and is_general else None


def _is_plain_deed(cut: Cut) -> bool:
    """Whether the first half tells of one thing done, which "this" can then stand for."""
    later = cut.first.nodes[cut.first.root.index + 1 :]
    has_other_verb = any(node.tag.startswith("VB") and node.relation != "amod" for node in later)
    return cut.is_asserted and _is_deed(cut.first) and len(later) > 1 and not has_other_verb


def _is_deed(clause: Tree) -> bool:
    root = clause.root
    return root.tag.startswith("VB") and (
        base_form(root.lower, root.tag) not in word_list("not_deeds")
    )


def _takes_infinitive(word: str, tag: str) -> bool:
    return base_form(word, tag) in word_list("before_infinitives")
