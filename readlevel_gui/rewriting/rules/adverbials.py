"""Splitting off a last adverbial: a cause, a contrast, a time, a place or a purpose."""

from collections.abc import Iterator

from readlevel_gui.rewriting.edits import Edit, Kind
from readlevel_gui.rewriting.rules.cuts import Cut, Restart
from readlevel_gui.rewriting.rules.inflection import capitalised, conjugated, form_of_be
from readlevel_gui.rewriting.rules.referring import action_again, is_plural, subject_again
from readlevel_gui.rewriting.rules.rule import Proposal, rule
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.lexicon import word_list

_CONTRASTS = {"although": "But", "though": "But", "whereas": "But", "while": "Meanwhile,"}
_MODALS = {"can", "could", "will", "would", "won't", "wouldn't", "cannot", "can't"}
# What each becomes, in the present and in the past.
SENTENCE_ADVERBIALS = {
    "according to": ("This is according to", "This is according to"),
    "as opposed to": ("This is unlike", "This was unlike"),
    "as a result of": ("This is because of", "This was because of"),
    "because of": ("This is because of", "This was because of"),
    "depending on": ("This depends on", "This depended on"),
    "despite": ("This is despite", "This was despite"),
    "due to": ("This is because of", "This was because of"),
    "in spite of": ("This is in spite of", "This was in spite of"),
    "unlike": ("This is unlike", "This was unlike"),
    "thanks to": ("This is thanks to", "This was thanks to"),
}
_SOURCES = {"report", "study", "survey", "website", "official", "expert", "scientist", "police"}
_FEWEST_IN_SETTING = 5  # Words.
_FAR_FROM_VERB = 6  # Words, past which "to" seldom completes the verb.


@rule(
    handles="The lake turns green in summer[ because|. This is because] tiny plants grow in "
    "the warm water.",
    leaves=(
        "She did not leave the party because she was tired.",
        "Darwin hypothesized that animals change over time because of their surroundings.",
        "The town grew last year because of the mine, and because of the new road.",
    ),
)
def at_cause(cut: Cut) -> Restart | None:
    node, first = cut.node, cut.first
    is_after_comma = node.lower in ("since", "for") and node.mark in (",", ";")
    if cut.starts("for example", "for instance"):
        return None
    if not (is_after_comma or cut.starts("because")) or node.mark not in ("", ",", ";"):
        return None
    if not node.mark and (
        not cut.is_asserted or cut.last.tag in ("RB", "CC") or first.has({"when"})
    ):
        return None
    if cut.is_conditional or cut.is_reported or first.has({"because", "reason", "why"}):
        return None
    if cut.tree.has({"because"}, cut.index + 1):  # The causes are a list.
        return None
    if not node.mark and first.has({"would"}):
        return None
    if not (cut.runs_to_end if cut.starts("because of") else cut.stands(1)):
        return None
    if node.lower == "since" and first.has({"has", "have", "had"}):  # It may tell a time.
        return None
    is_past = any(verb.tense == "VBD" for verb in (cut.main_verb, *cut.rest))
    return Restart(cut.index + 1, f"This {form_of_be(is_past and first.is_past)} because")


@rule(
    handles="The desert is very hot by day[, although|. But] the nights are often cold.",
    leaves="The old woman sang in the kitchen while she washed the dishes.",
)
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
    if cut.node.lower == "while" and not (cut.first.is_past and cut.first.is_event):
        return (
            Restart(cut.index + 1, "Meanwhile," if cut.first.is_event else "But")
            if cut.node.mark
            else None
        )
    return Restart(cut.index + words, _CONTRASTS.get(cut.node.lower, "But"))


@rule(
    handles="The boat hit a large rock[ when|. This happened when] the captain fell asleep at"
    " the wheel.",
    leaves="The boat did not leave the harbor when the captain gave the order.",
)
def at_time(cut: Cut) -> Restart | None:
    """One event that happens when, or after, another does."""
    first = cut.first
    if not cut.starts("when", "after", "before", "as", "while") or cut.node.mark not in ("", ","):
        return None
    if not first.verb or not _is_one_event(cut) or cut.last.tag in ("RB", "IN"):
        return None
    may_compare = first.has({"as", "so", "same", "such"})
    if cut.starts("as", "while") and (cut.node.mark or may_compare):
        return None
    may_give_reason = any(node.tag == "MD" or node.lower in ("not", "no") for node in cut.rest)
    if cut.starts("as") and (may_give_reason or not cut.tree.part(cut.index + 1).is_event):
        return None
    if cut.last.lower in word_list("times") or not cut.runs_to_end or not cut.stands(1):
        return None
    if first.verb.tense == "MD":
        return Restart(cut.index, "This can happen") if first.verb.lower == "can" else None
    if first.children(first.root, "aux"):
        return None
    return Restart(cut.index, "This happened" if first.is_past else "This happens")


@rule(
    handles="The team won the final game[, despite|. This was despite] the loss of its best "
    "player.",
    leaves="The shop sorts the eggs according to their size and color.",
)
def at_sentence_adverbial(cut: Cut) -> Restart | None:
    """A last phrase that bears on the whole clause."""
    phrase = next((phrase for phrase in SENTENCE_ADVERBIALS if cut.starts(phrase)), None)
    if not phrase or not cut.runs_to_end or cut.is_conditional:
        return None
    if phrase == "according to":  # Not "sorts them according to size".
        needs_no_comma = any(n.is_name or n.base in _SOURCES for n in cut.rest)
    else:
        needs_no_comma = not cut.starts("depending", "unlike", "as opposed") and _is_one_event(cut)
    if cut.node.mark != "," and (cut.node.mark or cut.last.tag[:2] != "NN" or not needs_no_comma):
        return None
    return Restart(cut.index + len(phrase.split()), SENTENCE_ADVERBIALS[phrase][cut.first.is_past])


@rule(
    handles="Prices rose last year[, with many families paying|. Many families paid] twice as much "
    "for bread.",
    leaves="Prices rose last year, with the biggest rises in the growing cities.",
)
def at_absolute_phrase(cut: Cut) -> Restart | None:
    if cut.node.lower != "with" or cut.node.mark != "," or not cut.runs_to_end:
        return None
    participles = [node for node in cut.rest if node.tag == "VBG"]
    if len(participles) != 1 or not cut.first.verb or cut.first.verb.tense == "MD":
        return None
    verb = participles[0]
    subject = cut.tree.nodes[cut.index + 1 : verb.index]
    heads = [n for n in subject if n.head == verb.index and n.relation == "nsubj"]
    if not heads or any(node.mark for node in (*subject, verb)) or cut.is_reported:
        return None
    plural = heads[0].tag in ("NNS", "NNPS", "CD", "JJ", "JJS", "DT")
    form = conjugated(verb.base, cut.first.is_past, plural)
    if not form or verb.index + 1 == len(cut.tree):
        return None
    return Restart(
        verb.index + 1, f"{capitalised(cut.tree.written(cut.index + 1, verb.index))} {form}"
    )


@rule(
    handles="The police arrested two young men[ during|. This was during] a long march "
    "through the city center.",
    leaves=(
        "The farmer put the eggs in the kitchen of the old stone house.",
        "The police arrested nobody during a long march through the city center.",
    ),
)
def at_setting(cut: Cut) -> Restart | None:
    """A long last phrase that tells when or where something happened."""
    node, first, phrase = cut.node, cut.first, cut.tree.nodes[cut.index :]
    if node.mark not in ("", ",") or len(phrase) < _FEWEST_IN_SETTING or not is_setting(phrase):
        return None
    if not (first.is_past and _is_one_event(cut) and cut.runs_to_end) or cut.last.tag[:2] not in (
        "NN",
        "CD",
    ):
        return None
    noun = cut.tree.nodes[node.head]
    if noun.relation != "obl" or noun.head != first.root.index or first.children(first.root, "aux"):
        return None
    is_place = node.lower in ("in", "at") and not any(n.is_date for n in cut.rest[:2])
    is_whole = first.children(first.root, "obj", "obl") and first.root.base not in word_list(
        "before_places"
    )
    return Restart(cut.index, "This was") if is_whole or not is_place else None


@rule(
    handles=(
        "The villagers built a high wall[ to|. They did this to] protect their homes from the sea.",
        "Salt is spread on the roads[ to|. This is done to] melt the snow and ice.",
    ),
    leaves=(
        "The two gases combine with each other to form a white solid.",
        "The villagers asked the young king to protect their homes from the sea.",
    ),
)
def at_purpose(cut: Cut) -> Restart | None:
    if cut.starts("so that") and cut.node.mark in ("", ","):
        is_aim = cut.tree.has(_MODALS, cut.index) and cut.is_asserted and cut.stands(2)
        return Restart(cut.index + 2, "That way,") if is_aim else None
    words, first = cut.starts("in order to", "to", "by"), cut.first
    if not words or cut.node.mark not in ("", ","):
        return None
    is_using = first.root.base == "use" and not first.has_passive and cut.is_asserted
    if not (_is_one_event(cut) or (is_using and not _has_later_verb(first))):
        return None
    verb = cut.rest[words - 1]
    if verb.tag != ("VBG" if cut.node.lower == "by" else "VB") or not cut.runs_to_end:
        return None
    if not first.children(first.root, "obj", "obl") or cut.last.lower == "namely":
        return None
    if verb.lower in ("form", "become", "give", "yield", "find", "be"):
        return None  # "Reacts to form salt" tells a result, which nobody meant.
    if cut.node.lower == "to":
        is_far = len(first) - first.root.index > _FAR_FROM_VERB and not first.has_passive
        is_aim = is_using or is_far or (verb.relation == "advcl" and verb.head == first.root.index)
        if not is_aim or any(node.base in word_list("before_infinitives") for node in first.nodes):
            return None
    again = action_again(first)
    return Restart(cut.index + words - 1, again) if again else None


@rule(
    handles="The glacier melts faster every summer[, causing|. This causes] floods in the valley.",
    leaves="The glacier does not melt in summer, causing floods in the valley.",
)
def at_participle_clause(cut: Cut) -> Restart | None:
    first, follows = cut.first, cut.node.lower in ("thus", "thereby", "therefore")
    node, *rest = cut.tree.nodes[cut.index + follows :]
    if cut.node.mark != "," or node.tag != "VBG" or rest[0].mark or rest[0].tag == "CC":
        return None
    if not first.verb or cut.is_conditional or cut.is_reported or not cut.runs_to_end:
        return None
    if any(n.tag == "VBG" and (n.mark or n.relation == "conj") for n in (*rest, *first.nodes)):
        return None
    verb, modal = node.base, first.verb.tense == "MD"
    if cut.is_negative or verb in word_list("stative_verbs"):
        return None
    is_result = cut.starts("making it", "making them", "leading to", "showing that")
    subject: str | None
    if follows or is_result or verb in word_list("results"):
        subject, plural = "This", False
    elif (
        cut.later_verbs
        or node.head != cut.tree.root.index
        or first.has_passive
        or any(n.mark for n in first.nodes[first.root.index :])
    ):
        return None  # It may be someone else who does it.
    else:
        subject, plural = subject_again(first), bool(is_plural(first.verb))
    is_past = first.is_past or (first.root.tag == "VBN" and first.verb.base == "have")
    is_past = is_past and verb not in ("show", "indicate")  # Evidence still shows.
    form = f"{first.verb.lower} {verb}" if modal else conjugated(verb, is_past, plural)
    return Restart(node.index + 1, f"{subject} {form}") if subject and form else None


@rule(
    handles="The river rose [so quickly that the|very quickly. So the] farmers lost their sheep.",
    leaves="The river did not rise so quickly that the farmers lost all their sheep.",
)
def result_clause(tree: Tree) -> Iterator[Proposal]:
    for so, quality, that in zip(tree.nodes[2:], tree.nodes[3:], tree.nodes[4:-3], strict=False):
        if (so.lower, that.lower) != ("so", "that") or quality.tag not in ("JJ", "RB"):
            continue
        cut = Cut(tree, that)
        is_plain = quality.lower not in ("much", "many", "far", "long") and not so.mark
        if is_plain and cut.first_stands and cut.is_asserted and cut.runs_to_end and cut.stands(1):
            stop = None if cut.later_verbs else tree.full_stop(that.index, that.index + 1, "So")
            if stop:
                yield Proposal(
                    Kind.SPLIT, cut.title, (Edit(so.word.start, so.word.end, "very"), stop)
                )


def is_setting(phrase: list[Node]) -> bool:
    """Whether it names a time or a place, as "in spite of the rain" does not."""
    if any(
        node.tense or node.tag in ("TO", "VBG") or node.mark not in ("", ",") for node in phrase
    ):
        return False
    if phrase[0].lower in ("during", "after", "before"):
        return True
    is_noun = (n for n in phrase if n.tag.startswith(("NN", "CD")) and n.relation != "compound")
    noun = next(is_noun, None)
    if noun is None or phrase[0].lower not in ("in", "at", "on"):
        return False
    is_place = noun.is_name or noun.lower in word_list("places") | word_list("occasions")
    return noun.is_date or (is_place and phrase[0].lower != "on")


def _is_one_event(cut: Cut) -> bool:
    """Whether the first half tells of one thing done, which "this" can then stand for."""
    first = cut.first
    is_whole = len(first) - first.root.index > 2 or bool(first.children(first.root, "obj"))
    return cut.is_asserted and first.is_event and is_whole and not _has_later_verb(first)


def _has_later_verb(clause: Tree) -> bool:
    later = clause.nodes[clause.root.index + 1 :]
    return any(node.tag[:2] == "VB" and node.relation != "amod" for node in later)
