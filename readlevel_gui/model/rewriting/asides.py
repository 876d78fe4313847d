"""An aside between commas, dashes or brackets, lifted out into a sentence of its own."""

import re
from collections.abc import Iterator

from readlevel_gui.model.rewriting.edits import Edit, Kind, Proposal, capitalised
from readlevel_gui.model.rewriting.stand_ins import is_plural, phrase_start, stand_in
from readlevel_gui.model.rewriting.tree import Node, Tree

_CLOSING = {",": ",", "(": ")", "—": "—", "–": "–", "--": "--", "-": "-"}
_FEWEST_WORDS = 3
_LONGEST_NAME = 6  # Words that are said again to head the new sentence.
_NAMING = re.compile(
    r"(?:(?:also|often|sometimes|commonly|now|better|usually) )?(?:known as|called|referred to as) "
)
_HAPPENED = re.compile(
    r"(?:born|built|discovered|founded|invented|published|written) (?:in|by|on) "
)
_UNITS = (
    r"(?:(?:square|sq\.?|cubic) )?(?:mi|miles?|ft|feet|foot|in|inch(?:es)?|yards?|lbs?|pounds?"
    r"|oz|ounces?|gallons?|acres?|mph|[kcm]?m|(?:kilo|centi|milli)?met(?:er|re)s?|kg|kilograms?"
    r"|km/h|° ?[CF]|degrees (?:Celsius|Fahrenheit|[CF]))"
)
# Brackets that a reader loses nothing by skipping: the same measure again, or how a word sounds.
_SAYS_IT_AGAIN = re.compile(
    rf"\s\((?:about )?[-−]?\d[\d,.]*(?:(?: to |[-–])\d[\d,.]*)?(?: million)? ?{_UNITS}\.?\)"
)
_MEASURE = re.compile(rf"\d(?: million)? ?{_UNITS}$")


def asides(tree: Tree) -> Iterator[Proposal]:
    yield from _conversions(tree)
    for node in tree.nodes[1:]:
        if node.mark not in _CLOSING or not tree.is_outside_brackets(node.index - 1):
            continue
        stop = _end_of_aside(tree, node)
        if stop is None or stop - node.index < _FEWEST_WORDS:
            continue
        if edits := _lifted(tree, node.index, stop):
            words = tree.written(node.index, min(stop, node.index + 3))
            title = f"Lift out “{words}{'…' * (stop > node.index + 3)}”"
            yield Proposal(Kind.ASIDE, title, edits)


def _conversions(tree: Tree) -> Iterator[Proposal]:
    start, end = tree.nodes[0].word.start, tree.nodes[-1].word.end + len(tree.tail)
    found = _SAYS_IT_AGAIN.finditer(tree.text, start, end)
    again = [match for match in found if _MEASURE.search(tree.text, start, match.start())]
    if again:
        edits = tuple(Edit(*match.span(), "") for match in again)
        yield Proposal(Kind.ASIDE, "Give each measure in one unit", edits, sentences=1)


def _end_of_aside(tree: Tree, first: Node) -> int | None:
    """The index after its last word."""
    closing = _CLOSING[first.mark]
    later = tree.nodes[first.index + 1 :]
    marked = next((node for node in later if node.word.lead.strip() not in ("", "'", ".")), None)
    if marked is None:
        return len(tree) if tree.tail == (")." if closing == ")" else ".") else None
    return marked.index if marked.word.lead.strip().startswith(closing) else None


def _lifted(tree: Tree, start: int, stop: int) -> tuple[Edit, ...] | None:
    mark, is_last = tree.nodes[start].mark, stop == len(tree)
    noun = _noun_before(tree, start)
    is_subject = noun is not None and _is_followed_by_its_verb(tree, noun, stop)
    if mark != "(" and not is_last and not is_subject:
        return None  # Elsewhere, commas may as well be those of a list.
    aside = tree.part(start, None if is_last else stop)
    if mark == "(" and aside.is_complete:
        sentence = capitalised(tree.written(start, stop))
    elif noun and (rest := _predicate(tree, noun, aside, is_last and mark != "(")):
        subject = _name(tree, noun, start)
        if not subject:
            return None
        sentence = f"{subject} {rest}"
    else:
        return None
    before, last = tree.nodes[start - 1].word, tree.nodes[stop - 1].word
    opening = tree.text[before.end : tree.nodes[start].word.start]
    if opening.strip() != mark:
        return None
    if is_last:
        return (Edit(before.end, last.end + (mark == "("), f". {sentence}"),)
    after = tree.nodes[stop].word
    closing = tree.text[last.end : after.start]
    if closing.strip() != after.lead.strip():
        return None
    joint = closing[1:] if mark == "(" else " "
    if (
        noun
        and is_subject
        and phrase_start(tree, noun) == 0
        and sentence.startswith(tree.written(0, start) + " ")
        and not joint.strip()
    ):
        # What is said of the subject comes first, as it did.
        verb = next(verb for verb in tree.tensed if verb.index >= stop)
        if again := stand_in(tree, noun, verb, start):
            return (Edit(tree.nodes[0].word.start, after.start, f"{sentence}. {again} "),)
    end = tree.nodes[-1].word.end
    if tree.tail != "." or tree.text[end] != ".":
        return None
    return Edit(before.end, after.start, joint), Edit(end, end + 1, f". {sentence}.")


def _noun_before(tree: Tree, start: int) -> Node | None:
    noun = tree.nodes[start - 1]
    noun = tree.nodes[noun.head] if noun.relation == "flat" and noun.head < start else noun
    is_noun = noun.tag.startswith("NN") and "'" not in noun.lower
    return noun if is_noun and noun.relation not in ("compound", "conj") else None


def _is_followed_by_its_verb(tree: Tree, noun: Node, stop: int) -> bool:
    following = tree.nodes[stop : stop + 2]
    verb = following[-1] if following and following[0].tag == "RB" else next(iter(following), None)
    return verb is not None and verb.tense is not None and noun.relation.startswith("nsubj")


def _predicate(tree: Tree, noun: Node, aside: Tree, ends_sentence: bool) -> str | None:
    """The aside as something that can be said of `noun`."""
    first, words = aside.nodes[0], aside.written(0, len(aside))
    plural = noun.tag in ("NNS", "NNPS")
    if first.lower in ("who", "which"):
        verb = aside.nodes[1 + (aside.nodes[1].tag == "RB")]
        agrees = verb.tense and is_plural(verb) in (None, plural)
        is_sure = noun.relation.startswith("nsubj") and not ends_sentence
        return aside.written(1, len(aside)) if agrees and is_sure else None
    be = (("is", "are"), ("was", "were"))
    if _NAMING.match(words):
        return f"{be[False][plural]} {words}" if noun.relation != "nmod" else None
    if _HAPPENED.match(words):
        return f"{be[True][plural]} {words}" if noun.relation.startswith("nsubj") else None
    if first.lower not in ("a", "an", "the", "one") or not aside.root.tag.startswith(("NN", "CD")):
        return None
    if first.lower == "one" and aside.nodes[1].lower != "of":
        return None
    described = next((n for n in tree.children(noun, "appos") if n.index > noun.index), None)
    if described is None or aside.is_complete or (noun.relation == "nmod" and not noun.is_name):
        return None
    if not noun.is_name and tree.children(noun, "det", "nmod:poss") and first.lower == "the":
        return None
    return f"{be[tree.is_past][plural]} {words}"


def _name(tree: Tree, noun: Node, stop: int) -> str | None:
    """The noun's phrase, to be said again."""
    start = phrase_start(tree, noun)
    words = tree.nodes[start:stop]
    if len(words) > _LONGEST_NAME or any(node.mark.strip(".") for node in words[1:]):
        return None
    if words[0].tag in ("DT", "CD") and words[0].lower not in ("the", "this", "these", "a", "an"):
        return None
    if start and words[0].lower in ("a", "an"):
        return f"The {tree.written(start + 1, stop)}"
    return capitalised(tree.written(start, stop))
