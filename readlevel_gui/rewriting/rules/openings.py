"""Giving what comes before the subject a sentence of its own."""

from collections.abc import Iterator

from readlevel_gui.rewriting.edits import Edit, Kind
from readlevel_gui.rewriting.rules.adverbials import SENTENCE_ADVERBIALS, is_setting
from readlevel_gui.rewriting.rules.cuts import is_asserted
from readlevel_gui.rewriting.rules.inflection import (
    capitalised,
    form_of_be,
)
from readlevel_gui.rewriting.rules.referring import action_again, subject_again
from readlevel_gui.rewriting.rules.rule import Proposal, rule
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.lexicon import word_list

_CONTRASTS = ("although", "though", "whereas", "while")
_OPENERS = (*_CONTRASTS, "because", "since", "after", "once", "when", "as", "if")
_POINTING_BACK = {"it", "its", "he", "his", "him", "she", "her", "they", "their", "them"}
_ALREADY_LINKED = {"still", "yet", "nevertheless", "however", "therefore", "then", "so"}
_FEWEST_SUPPOSED = 6  # Words. A shorter condition is no trouble where it is.
_FEWEST_MOVED = 5  # Words.
_LONGEST_SUBJECT = 6
_PREPOSITIONS = ("Based", "Compared", "Given", "Provided", "Faced", "Taken", "Combined", "Asked")


@rule(
    handles=(
        "[Although the|The] desert is hot by day[,|. But] the nights are often very cold.",
        "[As the|The] warm air rises up the mountain[,|. As this happens,] it cools very quickly.",
        "[If a|Suppose a] seed falls on dry and stony ground[,|. Then] it will not grow.",
    ),
    leaves=(
        "Although it is hot by day, the desert is often very cold at night.",
        "When the old star uses up its fuel, it will swell into a giant.",
    ),
)
def opening_clause(tree: Tree) -> Iterator[Proposal]:
    start = 1 + (tree.has({"even"}, 0, 1) and tree.has({"though"}, 1, 2))
    opener = tree.nodes[start - 1].lower
    if opener not in _OPENERS or start == len(tree) or tree.nodes[start].mark:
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


@rule(
    handles="[Built in 1890, the tower|The tower was built in 1890. The tower] attracts many "
    "visitors every summer.",
    leaves="Compared with the old mill, the tower attracts many visitors every summer.",
)
def opening_participle(tree: Tree) -> Iterator[Proposal]:
    participle, main = tree.nodes[0], _main_clause(tree)
    if participle.tag != "VBN" or participle.word.text in _PREPOSITIONS or not main:
        return
    start, subject, verb = len(tree) - len(main), main.subject, main.verb
    if not (subject and verb) or tree.nodes[1].tag not in ("IN", "TO") or start < 3:
        return
    again, words = subject_again(main), main.nodes[: verb.index]
    if not again or not 0 < len(words) <= _LONGEST_SUBJECT or any(n.mark for n in words[1:]):
        return
    if subject.lower in ("i", "you", "this") or words[-1].tag == "RB" or verb.mark:
        return
    has_happened = main.is_past or any(node.is_date for node in tree.nodes[:start])
    if not has_happened and participle.lower not in word_list("lasting_participles"):
        return
    be = form_of_be(has_happened, again in ("They", "We", "These"))
    said = f"{main.written(0, verb.index)} {be} {tree.in_mid_sentence(0, start)}"
    edit = Edit(participle.word.start, verb.word.start, f"{capitalised(said)}. {again} ")
    yield Proposal(Kind.SPLIT, f"Split after “{tree.nodes[start - 1].word.text}”", (edit,))


@rule(
    handles=(
        "[During the worst storm of the whole winter, the|The] ship hit a rock[.|. This "
        "was during the worst storm of the whole winter.]",
        "[According to a new report on farming, bees|Bees] are dying in large numbers[.|."
        " This is according to a new report on farming.]",
    ),
    leaves=(
        "During the worst storm of the whole winter, the ship did not leave the port.",
        "In the opinion of the oldest sailors, the ship hit a rock.",
    ),
)
def opening_phrase(tree: Tree) -> Iterator[Proposal]:
    """It moves to the end, so that the reader meets the subject first."""
    main = _main_clause(tree)
    if not main or not tree.ends_in_full_stop or len(tree) - len(main) < _FEWEST_MOVED:
        return
    start, word = len(tree) - len(main), main.nodes[0].word
    if main.has(_POINTING_BACK | {"this", "these", "there"}) or any(n.mark for n in main.nodes[1:]):
        return  # It may point into the phrase, or be more than one statement.
    if said := _said_afterwards(tree, start, main):
        opening = capitalised(tree.text[word.start : word.end])
        edits = (Edit(tree.nodes[0].word.start, word.end, opening), tree.followed_by(said))
        yield Proposal(Kind.SPLIT, f"Move “{tree.written(0, 3)}…” to a sentence of its own", edits)


def _main_clause(tree: Tree) -> Tree | None:
    """What follows the first comma, if that is a statement and no verb or mark comes before."""
    first = next((node for node in tree.nodes[1:-3] if node.word.lead != " " or node.tense), None)
    if first is None or first.word.lead != ", " or tree.nodes[0].mark:
        return None
    main = tree.part(first.index)
    starts_with_subject = main.subject and not main.span(main.subject).start
    is_list = main.verb and any(node.mark for node in main.nodes[1 : main.verb.index + 1])
    return main if main.is_complete and starts_with_subject and not is_list else None


def _said_afterwards(tree: Tree, stop: int, main: Tree) -> str | None:
    phrase = tree.in_mid_sentence(0, stop)
    for words, openings in SENTENCE_ADVERBIALS.items():
        if phrase.startswith(f"{words} ") and (is_asserted(main) or words == "according to"):
            return openings[main.is_past] + phrase.removeprefix(words)
    if not is_asserted(main) or not main.is_event or len(main.tensed) > 1:
        return None
    aim = phrase.removeprefix("in order ")
    is_aim = aim.startswith("to ") and tree.nodes[1 + 2 * (aim != phrase)].tag == "VB"
    if is_aim and (again := action_again(main)):
        return f"{again} {aim}"
    is_long = stop > _FEWEST_MOVED and main.verb and main.verb.tense == "VBD"
    return f"This was {phrase}" if is_long and is_setting(tree.nodes[:stop]) else None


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
        is_ongoing = first.root.tag == "VBG" and second.is_event
        return ("", "Meanwhile,") if is_ongoing else None
    is_process = all(
        part.is_event and part.verb and part.verb.tense != "VBD" for part in (first, second)
    )
    if is_process and is_asserted(first) and not first.has({"you", "we", "a", "an"}, 0, 1):
        if opener == "as" and first.verb is first.root:
            return "", "As this happens,"
        if opener in ("after", "once") and not first.has({"has", "have"}):
            return "", "Then"
    if opener in ("after", "once", "when") and is_story:
        has_happened = first.is_event and second.is_event and not first.has({"was", "were"})
        return ("", "Then") if has_happened else None
    is_past = second.is_past or any(verb.tense == "VBD" for verb in first.tensed)
    is_general = not is_past and len(first) >= _FEWEST_SUPPOSED
    if opener == "when" and second.has({"will"}) and not first.has({"you", "we", "a", "an"}, 0, 1):
        return None  # "When the sun sets" is sure to happen.
    return ("suppose ", "Then") if opener in ("if", "when") and is_general else None
