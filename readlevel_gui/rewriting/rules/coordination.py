"""Splitting coordinate clauses, which a semicolon, a dash, "and" or "but" joins."""

from itertools import pairwise

from readlevel_gui.rewriting.rules.cuts import STRONG_MARKS, Cut, Restart
from readlevel_gui.rewriting.rules.inflection import (
    inflected,
    uncapitalised,
)
from readlevel_gui.rewriting.rules.referring import subject_again
from readlevel_gui.rewriting.rules.rule import rule
from readlevel_gui.rewriting.rules.tree import AUXILIARIES, SUBJECTS, Node
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.lexicon import word_list

_JOINERS = ("and", "but", "so", "yet")
_PURPOSE = {"can", "could", "would", "might", "may", "will", "won't", "wouldn't", "that"}
_TIMES = {"when", "whenever", "once", "until"}
_MIGHT = {"can", "could", "may", "might"}
_GOVERNING = {"until", "because", "when", "while", "after", "before", "so"}
_LOOKS_LIKE = {"VBP": "VB", "VB": "VBP", "VBD": "VBN"}
_PAIRED = {"either", "neither", "whether", "sooner", "hardly", "scarcely"}


@rule(
    handles="The well had been dry for years[; nobody|. Nobody] in the village remembered "
    "using it.",
    leaves="The well had been dry for years; a useless hole in the middle of the village.",
)
def at_strong_mark(cut: Cut) -> Restart | None:
    node, tree = cut.node, cut.tree
    if node.mark not in STRONG_MARKS or node.lower in ("for", "or", "nor"):
        return None
    others = [other.mark for other in tree.nodes if other is not node]
    if node.mark != ";" and node.mark in others:  # A pair of dashes holds an aside.
        return None
    if ":" in others[: cut.index] or (node.mark == ":" and (";" in others or cut.is_reported)):
        return None
    semicolon = next((other.index for other in cut.rest[1:] if other.mark == ";"), None)
    second = tree.part(cut.index + (node.lower in _JOINERS), semicolon)
    if not (second.is_complete or second.seems_complete):
        return None
    return _after_joiner(cut)


@rule(
    handles=(
        "The river flooded the lower fields[, and the|. The] farmers moved their sheep to"
        " the hills.",
        "The bridge looked strong enough[, but|. But] the driver would not cross it.",
        "The bridge looked strong enough[, however|. However], the driver would not cross it.",
    ),
    leaves=(
        "The mayor said that the bridge was safe, and the road would open on Monday.",
        "We have seen that strength and lightness are useful in a bridge.",
        "If the rain stops and the field is dry, we play.",
    ),
)
def at_second_clause(cut: Cut) -> Restart | None:
    node, tree = cut.node, cut.tree
    if node.lower == "however" and node.mark == ",":  # A comma splice, if a clause follows.
        return Restart(cut.index) if cut.rest[0].mark and cut.stands(1) and _is_free(cut) else None
    if node.lower not in (*_JOINERS, "or") or node.mark not in ("", ",") or not _is_free(cut):
        return None
    second, joined = tree.part(cut.index + 1), tree.nodes[node.head]
    if not cut.stands(1) or (not node.mark and cut.last.is_name and cut.rest[0].lower == "i"):
        return None
    if any(other.mark in STRONG_MARKS for other in cut.rest[:3]):
        return None
    if node.lower == "or" and not (cut.first.has(_MIGHT) and second.has(_MIGHT, 0, 4)):
        return None
    if node.lower == "so" and (second.has(_PURPOSE, 0, 4) or second.nodes[0].tag in ("JJ", "RB")):
        return None
    has_subject = any(n.index > cut.index for n in tree.children(joined, *SUBJECTS))
    is_pronoun = second.subject is second.nodes[0] and second.nodes[0].tag in ("PRP", "EX")
    may_end_list = node.lower == "and" and (
        not node.mark or any(n.mark for n in cut.first.nodes[-5:])
    )
    is_of_two = len(tree.tensed) == 2 and not any(other.mark for other in tree.nodes[1:])
    if may_end_list and not (has_subject or is_pronoun or (is_of_two and second.is_complete)):
        return None
    is_of_root = has_subject and joined.head == tree.root.index and not cut.first.has(_GOVERNING)
    if not node.mark and (node.lower == "so" or (cut.later_verbs and not is_of_root)):
        return None
    return _after_joiner(cut)


@rule(
    handles="The father cooked the dinner[, the|. The] children washed the plates, and the dog "
    "ate the scraps.",
    leaves="If some birds swim in the sea, others fly over the land, and a few run on the ground.",
)
def at_listed_clause(cut: Cut) -> Restart | None:
    """The first of three: "Some swim, some fly, and some walk"."""
    if cut.node.mark != "," or cut.node.tag == "CC" or cut.later_verbs or not cut.is_asserted:
        return None
    last = next((n for n in cut.rest if n.mark == ","), None)
    if last is None or last.lower != "and" or cut.first.has(_TIMES):
        return None
    if not cut.tree.part(cut.index, last.index).is_complete or not Cut(cut.tree, last).stands(1):
        return None
    return Restart(cut.index)


@rule(
    handles=(
        "Young otters play in the river all day[ and|. They] sleep in a den at night.",
        "The old woman opened the heavy door[ and|. She] looked out at the snow.",
        "A storm can flatten whole fields of wheat[ and|. The storm can] destroy a year of work.",
        "Maria's party was planned for Monday[, but|. But Maria's party] was put off until Friday.",
        "The beans are dried in the sun[ and|. They are] packed into large sacks.",
    ),
    leaves=(
        "No bird can fly to the moon and come back in a day.",
        "The boy who found the ring and gave it back got a reward.",
    ),
)
def at_second_verb(cut: Cut) -> Restart | None:
    """The subject is said again: "Bats hunt at night and sleep by day"."""
    node, first = cut.node, cut.first
    is_joined = node.lower in ("and", "but") and node.mark in ("", ",", ";")
    if not first.verb or not (is_joined or _is_second_of_three(cut)) or not _is_free(cut):
        return None
    following = cut.tree.nodes[cut.index + is_joined :]
    verb = following[following[0].tag == "RB" and following[0].lower != "so"]
    has_own_tense = verb.tense and (verb.relation in AUXILIARIES or first.root.tag == "JJ")
    is_short = len(first) - first.root.index < 3 and not has_own_tense
    if cut.later_verbs or first.has({"too", "both"}) or is_short:
        return None  # With little after it, the first verb may share the second's object.
    if not is_joined:
        subject = subject_again(cut.first) if not cut.is_negative else None
        return Restart(cut.index, subject) if subject else None
    if cut.is_negative and not (verb.tense and verb.relation in AUXILIARIES):
        return None
    auxiliary = _shared_auxiliary(cut, verb)
    subject = subject_again(cut.first, first.verb if auxiliary else verb)
    if auxiliary is None or subject is None:
        return None
    if node.lower == "but":
        names = {other.word.text for other in first.nodes if other.is_name or other.tag == "NNP"}
        is_name = subject.split()[0] in names
        subject = f"But {uncapitalised(subject, is_name)}"
    return Restart(following[0].index, f"{subject} {auxiliary}".strip())


@rule(
    handles="The old castle has a deep moat[ and|. The old castle also has] a tower of grey stone.",
    leaves="The old cook mixed a cup of flour and a spoon of brown sugar.",
)
def at_second_object(cut: Cut) -> Restart | None:
    """The verb is said again: "Bats eat small flying insects and the fruit of many trees"."""
    node, first = cut.node, cut.first
    words = cut.starts("and also", "as well as", "and")
    if not words or node.mark not in ("", ",") or not first.verb or not first.is_complete:
        return None
    verb, second = first.root, cut.tree.nodes[cut.index + words :]
    own = first.nodes[verb.index + 1 :]
    if verb.base not in word_list("distributive_verbs") or len(own) < 2:
        return None
    if not cut.is_asserted or first.has({"between", "both", "and", "or", "from"}, verb.index):
        return None
    if any(n.mark or n.tag[:2] == "VB" or n.tag == "TO" for n in own) or own[-1].tag[:2] != "NN":
        return None
    if len(second) < 3 or any(n.tense for n in second) or any(n.mark for n in second):
        return None
    # Only its own article shows that the second object starts here, and shares no word.
    joined = cut.tree.nodes[node.head]
    is_object = joined.relation == "conj" and cut.tree.nodes[joined.head].relation == "obj"
    if second[0].tag not in ("DT", "PRP$", "CD") or not (is_object or words > 1):
        return None
    subject, auxiliaries = subject_again(cut.first), first.children(verb, *AUXILIARIES)
    if not subject or len(auxiliaries) > 1 or first.has_passive:
        return None
    opening = (subject, *(auxiliary.lower for auxiliary in auxiliaries), "also", verb.lower)
    return Restart(second[0].index, " ".join(opening))


def _after_joiner(cut: Cut) -> Restart:
    """A plain "and" can go. The others carry meaning, and a comma after "and" needs it."""
    return Restart(cut.index + (cut.node.lower == "and" and not cut.rest[0].mark))


def _shared_auxiliary(cut: Cut, verb: Node) -> str | None:
    """The "can" or "were" that `verb` shares, if any. None if it is not the subject's verb."""
    tree, first = cut.tree, cut.first
    joined = tree.nodes[verb.head] if verb.relation in AUXILIARIES else verb
    if joined.relation not in ("conj", "ROOT") or not first.verb:
        return None
    if any(subject.index > cut.index for subject in tree.children(joined, *SUBJECTS)):
        return None
    if verb is not joined or verb.lower in ("is", "are", "was", "were", "has"):
        return "" if verb.tense else None
    auxiliaries = first.children(first.root, "aux", "aux:pass")
    if verb.tense == "VBZ" == first.verb.tense:
        return ""
    later = first.nodes[first.root.index + 1 :]
    if any(other.tag in (verb.tag, _LOOKS_LIKE.get(verb.tag)) for other in later):
        return None  # "likes to swim and dive"
    if not auxiliaries:
        is_copula = first.verb is not first.root and first.root.tag in ("JJ", "VBN")
        is_doubtful = is_copula and verb.lower.endswith("ed")  # "was tired and bored"
        tense = "VBP" if verb.tag == "VB" and joined.head == first.root.index else verb.tense
        return "" if tense == first.verb.tense and not is_doubtful else None
    if auxiliaries == [first.verb] and first.verb.lower in ("is", "are", "has", "have"):
        # In the present, a second "-ed" or "-ing" can only be a participle too.
        is_like = (
            first.root.tag != "VB"
            and inflected(base_form(verb.lower, "VBN"), first.root.tag) == verb.lower
        )
        is_shared = is_like and joined.head == first.root.index
        return first.verb.lower if is_shared and tree.children(verb, "obj", "obl") else None
    has_own_words = bool(tree.children(verb, "obj", "obl", "compound:prt"))  # Or it is a noun.
    is_shared = verb.tag in ("VB", "VBP") and first.root.tag == "VB" and has_own_words
    is_shared = is_shared and joined.head == first.root.index
    return auxiliaries[0].lower if is_shared and auxiliaries[0].tag == "MD" else None


def _is_second_of_three(cut: Cut) -> bool:
    """As in "digs a hole, lays eggs, and leaves". The tagger often takes "lays" for a noun."""
    node, first = cut.node, cut.first
    if node.mark != "," or first.verb is not first.root or first.root.tense not in ("VBZ", "VBD"):
        return False
    tense = first.root.tense
    if cut.rest[0].mark or cut.rest[0].tag == "CC" or (not node.tense and cut.rest[0].tag == "IN"):
        return False
    if inflected(base_form(node.lower, tense), tense) != node.lower:
        return False
    return any(word.lower == "and" and verb.tense == tense for word, verb in pairwise(cut.rest))


def _is_free(cut: Cut) -> bool:
    """Whether what follows is outside the reach of a condition, a report or a list."""
    first = cut.first
    if cut.is_conditional or cut.ends_a_list or first.has(_PAIRED):
        return False
    if "not only" in first.written(0, len(first)).lower():
        return False
    if cut.is_reported and cut.tree.has({"said", "says", "added"}, cut.index, cut.index + 5):
        return True  # The second half names its own source.
    if cut.node.lower in ("but", "so", "yet") and cut.node.mark:
        return not (cut.is_reported and cut.later_verbs)
    has_that = any(node.relation == "ccomp" for node in first.nodes) and bool(cut.later_verbs)
    return not (cut.is_reported or has_that or (first.has(_TIMES) and not first.is_past))
