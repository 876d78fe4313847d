"""From the passive voice to the active, where the sentence names who acts."""

from collections.abc import Iterator

from readlevel_gui.rewriting.edits import Edit, Kind
from readlevel_gui.rewriting.rules.inflection import capitalised, conjugated, inflected
from readlevel_gui.rewriting.rules.rule import Proposal, rule
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.lexicon import word_list

_AS_OBJECT = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
# Turned round, "every child is helped by a teacher" would give all of them the same one.
_QUANTIFIERS = {"no", "not", "never", "every", "each", "any", "few", "only", "neither", "either"}
_POINTS_BACK = {"its", "his", "her", "their", "other", "others", "another", "similar", "same"}
_IN_NOUN_PHRASE = ("DT", "JJ", "NN", "PRP$", "CD", "POS")
_PRESENT, _PAST = ("is", "are", "am"), ("was", "were")
_LONGEST_PHRASE = 9  # Words.


@rule(
    handles=(
        "[The seeds are carried by strong winds|Strong winds carry the seeds].",
        "[He was rescued by two sailors|Two sailors rescued him] in 1920.",
        "[The news was brought to the king by two soldiers|Two soldiers brought the news to the "
        "king].",
        "In winter, [crops can be damaged by frost|frost can damage crops].",
        "[The wall has been knocked down by vandals|Vandals have knocked down the wall].",
    ),
    leaves=(
        "The letters were delivered by hand.",
        "The work was finished by Monday.",
        "Every child is helped by a teacher.",
        "The calf is fed by its mother.",
        "The girl was given a prize by the mayor.",
        "The thief was caught by a guard with a dog.",
    ),
)
def active_voice(tree: Tree) -> Iterator[Proposal]:
    verb, subject, first = tree.root, tree.subject, tree.verb
    if not (tree.has_passive and tree.is_complete and subject and first) or verb.tag != "VBN":
        return
    after = verb.index + 1 + bool(tree.children(verb, "compound:prt"))
    by = next((node.index for node in tree.nodes[after:] if node.lower == "by"), None)
    if by is None or not _is_adverbial(tree, after, by) or verb.base in word_list("never_active"):
        return
    start, stop = _start_of_subject(tree, subject, first), _end_of_agent(tree, by + 1)
    if start is None or stop is None or tree.has(_QUANTIFIERS, start, stop):
        return
    if any(node.word.lead != " " for node in tree.nodes[start + 1 : by + 2]):
        return
    is_plural = _is_plural_agent(tree.nodes[by + 1 : stop])
    active = None if is_plural is None else _active_verb(tree, first, is_plural)
    if active:
        patient = tree.in_mid_sentence(start, first.index)
        patient = _AS_OBJECT.get(patient.lower(), patient)
        particle = [node.lower for node in tree.nodes[verb.index + 1 : after]]
        is_pronoun = subject.tag == "PRP"  # "Knocked it down", but "knocked down the wall".
        rest = [patient, *particle] if is_pronoun else [*particle, patient]
        between = [tree.written(after, by)] if by > after else []
        new = " ".join((tree.written(by + 1, stop), active, *rest, *between))
        span = tree.nodes[start].word.start, tree.nodes[stop - 1].word.end
        edit = Edit(*span, new if start else capitalised(new))
        yield Proposal(Kind.VOICE, "Say first who does it", (edit,), sentences=1)


def _start_of_subject(tree: Tree, subject: Node, verb: Node) -> int | None:
    """None unless it is a short phrase that can be an object."""
    commas = [node.index for node in tree.nodes[1 : verb.index] if node.mark == ","]
    start = commas[-1] if commas else int(tree.nodes[0].lower in ("but", "so", "then", "and"))
    words = tree.nodes[start : verb.index]
    if start != tree.span(subject).start or not 0 < len(words) <= _LONGEST_PHRASE:
        return None
    has_pronoun = len(words) > 1 and any(node.tag == "PRP" for node in words)
    has_clause = any(node.tense or node.tag[0] == "W" or node.tag == "RB" for node in words)
    return None if has_pronoun or has_clause or subject.relation != "nsubj:pass" else start


def _is_adverbial(tree: Tree, start: int, stop: int) -> bool:
    """Whether those words, if there are any, can follow the object: "carried to the sea"."""
    words = tree.nodes[start:stop]
    if not words:
        return True
    is_phrase = words[0].tag in ("IN", "TO") and words[-1].tag.startswith(("NN", "CD"))
    is_plain = not any(node.tag[:2] == "VB" or node.tag[0] == "W" for node in words)
    agents = [node for node in tree.children(tree.root, "obl", "obl:agent") if node.index > stop]
    return is_phrase and is_plain and len(words) <= _LONGEST_PHRASE and bool(agents)


def _end_of_agent(tree: Tree, start: int) -> int | None:
    """None where what follows may belong to the agent, as in "by a guard with a dog"."""
    stop = start
    for node in tree.nodes[start : start + _LONGEST_PHRASE]:
        is_inside = node.tag.startswith(_IN_NOUN_PHRASE) or node.lower in ("of", "and")
        if not is_inside or node.word.lead != " " or node.lower in ("last", "next"):
            break
        stop += 1
    rest = tree.nodes[stop:]
    if stop == start or not tree.nodes[stop - 1].tag.startswith("NN"):
        return None
    if not rest:
        return stop if tree.tail == "." else None
    if rest[0].mark or any(node.tense or node.tag == "CC" for node in rest):
        return None
    return stop if len(rest) > 1 and rest[0].tag == "IN" and rest[1].is_date else None


def _is_plural_agent(words: list[Node]) -> bool | None:
    """None if the words name no agent, or its number is in doubt."""
    spellings = [node.lower for node in words]
    head = words[spellings.index("of") - 1] if "of" in spellings else words[-1]
    unfit = word_list("not_agents") | word_list("amounts") | word_list("times")
    if not head.tag.startswith("NN") or head.base in unfit or words[0].tag == "CC":
        return None
    if not _POINTS_BACK.isdisjoint(spellings) or any(node.is_date for node in words):
        return None
    if "and" in spellings:
        return None if "of" in spellings or "JJ" in (node.tag for node in words) else True
    return head.tag in ("NNS", "NNPS")


def _active_verb(tree: Tree, first: Node, is_plural: bool) -> str | None:
    """From `first`, which has the tense, to the participle. Adverbs stay before the verb."""
    group = tree.nodes[first.index : tree.root.index]
    adverbs = [node.lower for node in group if node.tag == "RB"]
    auxiliaries = [node.lower for node in group if node.tag != "RB"]
    verb = base_form(tree.root.lower, "VBN")
    if inflected(verb, "VBN") != tree.root.lower:
        return None
    words: list[str | None]
    match auxiliaries:
        case [be] if be in _PRESENT + _PAST:
            words = [*adverbs, conjugated(verb, be in _PAST, is_plural)]
        case [modal, "be"] if first.tag == "MD":
            words = [modal, *adverbs, verb]
        case [("has" | "have" | "had") as have, "been"]:
            words = [conjugated("have", have == "had", is_plural), *adverbs, tree.root.lower]
        case _:
            return None
    return " ".join(filter(None, words)) if all(words) else None
