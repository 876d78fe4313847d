"""Where a sentence can become two. Each half is parsed again alone, and must stand."""

from collections.abc import Iterator
from typing import NamedTuple

from readlevel_gui.model.rewriting.edits import Edit, Kind, Proposal, capitalised
from readlevel_gui.model.rewriting.stand_ins import is_plural, stand_in
from readlevel_gui.model.rewriting.tree import AUXILIARIES, SUBJECTS, Node, Tree
from readlevel_gui.text.lexicon import word_list

_FEWEST_WORDS = 4  # In each half.
_STRONG_MARKS = (";", ":", "—", "--", "–", "-")
_CONDITIONS = {"if", "unless", "when", "whenever", "once", "until", "suppose", "whether"}
_PAIRED = {"either", "neither", "both", "only", "whether", "sooner", "hardly", "scarcely"}
_NEGATIVE = {"not", "no", "never", "nothing", "none", "nobody", "cannot", "nor", "few", "hardly"}
_PURPOSE = {"can", "could", "would", "might", "may", "will", "won't", "wouldn't", "that"}
_POINTING_BACK = {"it", "its", "he", "his", "him", "she", "her", "they", "their", "them"}
_CONTRASTS = {"although": "But", "though": "But", "whereas": "But", "while": "Meanwhile,"}
_AFTER_OPENING = {"although": "But", "though": "But", "because": "So", "after": "Then"}
# Participles that tell what the whole clause before brings about, in the present and the past.
_RESULTS = {
    "allowing": ("allows", "allowed"),
    "causing": ("causes", "caused"),
    "creating": ("creates", "created"),
    "enabling": ("enables", "enabled"),
    "ensuring": ("ensures", "ensured"),
    "forcing": ("forces", "forced"),
    "forming": ("forms", "formed"),
    "increasing": ("increases", "increased"),
    "indicating": ("indicates", "indicated"),
    "leading to": ("leads", "led"),
    "making her": ("makes", "made"),
    "making him": ("makes", "made"),
    "making it": ("makes", "made"),
    "making them": ("makes", "made"),
    "meaning that": ("means", "meant"),
    "preventing": ("prevents", "prevented"),
    "producing": ("produces", "produced"),
    "prompting": ("prompts", "prompted"),
    "reducing": ("reduces", "reduced"),
    "releasing": ("releases", "released"),
    "resulting": ("results", "resulted"),
}


class _Restart(NamedTuple):
    """The second sentence is `opening`, then the words from `resume` on."""

    resume: int
    opening: str = ""


def splits(tree: Tree) -> Iterator[Proposal]:
    if _ends_in_attribution(tree):
        return
    yield from _after_opening_clause(tree)
    for node in tree.nodes[_FEWEST_WORDS : 1 - _FEWEST_WORDS]:
        if not (node.mark or node.lower in ("and", "but", "so", "because")):
            continue
        first = tree.part(0, node.index)
        if not first.is_complete or _is_unfinished(first):
            continue
        restart = next(filter(None, (rule(tree, first, node) for rule in _RULES)), None)
        if restart and (edit := tree.full_stop(node.index, *restart)):
            yield Proposal(Kind.SPLIT, _title(node), (edit,))


def _at_strong_mark(tree: Tree, first: Tree, node: Node) -> _Restart | None:
    if node.mark not in _STRONG_MARKS or node.lower in ("for", "or", "nor"):
        return None
    others = [other.mark for other in tree.nodes if other is not node]
    if node.mark != ";" and node.mark in others:  # A pair of dashes holds an aside.
        return None
    if ":" in others[: node.index] or (node.mark == ":" and (";" in others or _reports(first))):
        return None
    skipped = node.lower in ("and", "but", "yet", "so")
    next_mark = next((n.index for n in tree.nodes[node.index + 2 :] if n.mark == ";"), None)
    if not tree.part(node.index + skipped, next_mark).is_complete:
        return None
    return _Restart(node.index + (node.lower == "and"))


def _at_joined_clause(tree: Tree, first: Tree, node: Node) -> _Restart | None:
    if node.lower not in ("and", "but", "so", "yet") or node.mark not in ("", ","):
        return None
    second = tree.part(node.index + 1)
    if not second.is_complete or not _is_free(tree, first, node):
        return None
    if node.lower == "so" and (second.has(_PURPOSE, 0, 6) or second.nodes[0].tag in ("JJ", "RB")):
        return None
    joined = tree.nodes[node.head]
    has_own_subject = any(n.index > node.index for n in tree.children(joined, *SUBJECTS))
    if not node.mark and not (has_own_subject and joined.head == tree.root.index):
        return None
    if not has_own_subject and second.nodes[0].tag != "PRP":  # It may be the end of a list.
        return None
    return _Restart(node.index + (node.lower == "and"))


def _at_second_verb(tree: Tree, first: Tree, node: Node) -> _Restart | None:
    """The subject is said again: "Bats hunt at night and sleep by day"."""
    if node.lower not in ("and", "but") or node.mark not in ("", ",", ";"):
        return None
    following = tree.nodes[node.index + 1]
    verb = tree.nodes[node.index + 1 + (following.tag == "RB" and following.lower != "so")]
    joined = tree.nodes[verb.head] if verb.relation in AUXILIARIES else verb
    if not (verb.tense and first.subject and first.verb) or tree.children(joined, *SUBJECTS):
        return None
    if joined.relation != "conj" or not _is_free(tree, first, node) or _is_negative(first):
        return None
    own_verb = first.verb.index
    if any(other.index > own_verb for other in first.tensed) or len(first) - own_verb < 3:
        return None
    if first.subject.relation in ("expl", "csubj") or first.subject.index != _subject_of(tree):
        return None
    # After "has eaten" or "can swim", a verb that looks tensed may lean on the same helper.
    needs_helper = first.verb.relation in AUXILIARIES or tree.has({"to"}, own_verb, node.index)
    if (
        needs_helper
        and verb is joined
        and verb.tense != "VBZ"
        and (first.verb.relation in AUXILIARIES or verb.tense == "VBP")
    ):
        return None
    if verb is joined and verb.tense != first.verb.tense:
        return None
    if any(
        other.lower == "and"
        and other.relation == "cc"
        and other.head > joined.index
        and tree.nodes[other.head].tense
        and other.mark
        for other in tree.nodes[verb.index :]
    ):
        return None
    subject = stand_in(first, first.subject, verb)
    if not subject:
        return None
    if node.lower == "but":
        keeps_capital = subject == "I" or first.nodes[first.span(first.subject).start].is_name
        is_name = keeps_capital and subject not in ("They", "It")
        subject = f"But {subject if is_name else subject[0].lower() + subject[1:]}"
    return _Restart(following.index, subject)


def _at_because(tree: Tree, first: Tree, node: Node) -> _Restart | None:
    if node.lower != "because" or node.mark not in ("", ",") or not first.verb:
        return None
    if len(first.tensed) > 1 or first.nodes[-1].tag in ("RB", "CC") or first.verb.lower == "would":
        return None
    if (_is_negative(first) and not node.mark) or first.has(_PAIRED):
        return None
    if not tree.part(node.index + 1).is_complete:
        return None
    return _Restart(node.index, "This was" if first.is_past else "This is")


def _at_contrast(tree: Tree, first: Tree, node: Node) -> _Restart | None:
    if node.lower not in _CONTRASTS or node.mark != "," or not _is_free(tree, first, node):
        return None
    second = tree.part(node.index + 1)
    return _Restart(node.index + 1, _CONTRASTS[node.lower]) if second.is_complete else None


def _at_relative(tree: Tree, first: Tree, node: Node) -> _Restart | None:
    """A last clause in "which", "who" or "where", whose comma shows that it only adds."""
    if node.lower not in ("which", "who", "where") or node.mark != ",":
        return None
    noun, rest = first.nodes[-1], tree.nodes[node.index + 1 :]
    if any(other.mark in _STRONG_MARKS for other in rest) or _resumes(tree, node):
        return None
    if node.lower == "where":
        is_place = noun.is_name or noun.lower in word_list("places")
        stands = is_place and tree.part(node.index + 1).is_complete and rest[0].lower != "there"
        return _Restart(node.index + 1, "There,") if stands else None
    verb = rest[rest[0].tag == "RB"]
    if not verb.tense:
        return None
    if node.lower == "who":
        noun = first.nodes[noun.head] if noun.relation == "flat" else noun
        is_plain = noun.tag.startswith("NN") and noun.relation not in ("nmod", "conj")
        subject = stand_in(first, noun, verb) if is_plain else None
        return _Restart(node.index + 1, subject) if subject and subject != "It" else None
    plural = is_plural(verb)
    if plural is None and any(n.tag in ("NNS", "NNPS") for n in first.nodes[-4:]):
        return None
    if plural:
        return _Restart(node.index + 1, "These")
    return _Restart(node.index + 1, "It" if noun.is_name and plural is False else "This")


def _at_result(tree: Tree, first: Tree, node: Node) -> _Restart | None:
    """A last participle: "The ice melts, causing floods"."""
    following = tree.nodes[node.index + 1]
    forms = _RESULTS.get(node.lower) or _RESULTS.get(f"{node.lower} {following.lower}")
    rest = tree.nodes[node.index + 1 :]
    if not forms or node.mark != "," or not first.verb or first.verb.tense == "MD":
        return None
    if following.mark or following.tag == "CC" or _resumes(tree, node) or _reports(first):
        return None
    if any(other.tag == "VBG" and (other.mark or other.relation == "conj") for other in rest):
        return None
    if any(other.tag == "VBG" and other.mark for other in first.nodes):
        return None
    return _Restart(node.index + 1, f"This {forms[first.is_past]}")


def _at_examples(tree: Tree, first: Tree, node: Node) -> _Restart | None:
    words = 2 if tree.written(node.index, node.index + 2) == "such as" else 1
    if node.mark != "," or not (words == 2 or node.lower == "including"):
        return None
    rest = tree.nodes[node.index + words :]
    if any(n.tense or n.mark in _STRONG_MARKS for n in rest) or _is_negative(first):
        return None
    if first.nodes[-1].tag != "NNS" or rest[0].tag in ("IN", "TO", "WRB"):
        return None
    if not tree.has({"and"}, node.index) or tree.has({"or"}, node.index):
        return None
    last_and = max(n.index for n in rest if n.lower == "and")
    if any(n.mark == "," for n in tree.nodes[last_and + 1 :]):
        return None
    return _Restart(rest[0].index, "These included" if first.is_past else "These include")


_RULES = (
    _at_strong_mark,
    _at_joined_clause,
    _at_second_verb,
    _at_because,
    _at_contrast,
    _at_relative,
    _at_result,
    _at_examples,
)


def _after_opening_clause(tree: Tree) -> Iterator[Proposal]:
    """ "Because it rained, we left" becomes "It rained. So we left"."""
    start = 1 + (tree.written(0, 2).lower() == "even though")
    opener = tree.nodes[start - 1]
    if opener.lower not in _AFTER_OPENING or tree.nodes[start].mark or not tree.subject:
        return
    comma = tree.nodes[tree.span(tree.subject).start]
    if comma.mark != "," or not start + 2 < comma.index < len(tree) - 2:
        return
    first, second = tree.part(start, comma.index), tree.part(comma.index)
    if not (first.is_complete and second.is_complete and first.subject and second.subject):
        return
    if first.subject.lower in _POINTING_BACK and second.subject.tag != "PRP":
        return  # The pronoun would come a sentence before its noun.
    if opener.lower == "after" and not (first.is_past and second.is_past):
        return
    if second.has({"still", "yet", "nevertheless", "however", "therefore", "then"}, 0, 1):
        return
    if stop := tree.full_stop(comma.index, comma.index, _AFTER_OPENING[opener.lower]):
        word = tree.nodes[start].word
        opening = capitalised(tree.text[word.start : word.end])
        edits = (Edit(tree.nodes[0].word.start, word.end, opening), stop)
        yield Proposal(Kind.SPLIT, f"Split after “{first.nodes[-1].word.text}”", edits)


def _is_free(tree: Tree, first: Tree, node: Node) -> bool:
    """Whether what follows `node` is outside the reach of a condition, a report or a list."""
    if first.has(_CONDITIONS) and node.lower == "and":
        return False
    if first.has({"if", "unless"}) or _reports(first) or first.has(_PAIRED - {"only", "both"}):
        return False
    if "not only" in first.written(0, len(first)).lower():
        return False
    joined = tree.nodes[node.head]
    is_last_of_list = any(
        not first.children(verb, "cc") and (verb.tense or first.children(verb, *AUXILIARIES))
        for verb in first.children(first.root, "conj", "parataxis")
    )
    own_verb = first.verb.index if first.verb else 0
    has_later_clause = any(verb.index > own_verb for verb in first.tensed)
    if has_later_clause and not (node.mark and joined.head == tree.root.index):
        return False
    return not is_last_of_list


def _reports(first: Tree) -> bool:
    """Whether it tells what someone says or thinks, which may go on past the break."""
    return any(node.relation == "ccomp" for node in first.nodes) or first.has(
        word_list("reporting_verbs")
    )


def _ends_in_attribution(tree: Tree) -> bool:
    """ "..., police said" covers the whole sentence, and would not cover both halves."""
    commas = [node.index for node in tree.nodes if node.mark == ","]
    last = commas[-1] if commas else 0
    return bool(last) and len(tree) - last < 12 and tree.has(word_list("reporting_verbs"), last)


def _is_unfinished(first: Tree) -> bool:
    last = first.nodes[-1]
    return last.tag in ("CC", "DT", "IN", "TO", "MD", "PRP$") or last is first.verb


def _is_negative(clause: Tree) -> bool:
    return any(node.lower in _NEGATIVE or node.lower.endswith("n't") for node in clause.nodes)


def _resumes(tree: Tree, node: Node) -> bool:
    """Whether the main clause may go on after a comma, past the clause that `node` starts."""
    commas = [later for later in tree.nodes[node.index + 1 :] if later.mark == ","]
    return any(
        comma.tag in ("CC", "IN", "TO") or any(verb.index >= comma.index for verb in tree.tensed)
        for comma in commas
        if not (
            comma.tag == "CC" and comma is not commas[0] and comma.index > tree.tensed[-1].index
        )
    )


def _subject_of(tree: Tree) -> int | None:
    return tree.subject.index if tree.subject else None


def _title(node: Node) -> str:
    names = {";": "the semicolon", ":": "the colon"}
    if node.mark in _STRONG_MARKS:
        return f"Split at {names.get(node.mark, 'the dash')}"
    return f"Split at “{node.word.text}”"
