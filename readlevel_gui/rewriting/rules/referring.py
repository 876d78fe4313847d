"""Referring expressions: what a new sentence calls something that the one before has named."""

from readlevel_gui.rewriting.rules.inflection import capitalised, conjugated, form_of_be
from readlevel_gui.rewriting.rules.tree import Node, Tree
from readlevel_gui.text.lexicon import word_list

_PRONOUNS = {"i", "you", "he", "she", "it", "we", "they", "this", "these"}
_NAMES_NOBODY = {"no", "few", "neither", "each", "every", "any", "either", "only", "not", "nor"}
_BEFORE_NOUN = ("det", "amod", "compound", "nmod:poss", "nummod")
_LONGEST_REPEATED = 5  # Words.


def is_plural(verb: Node) -> bool | None:
    """What a tensed verb says of its subject. Most past tenses say nothing."""
    if verb.tense == "VBP" or verb.lower in ("were", "weren't"):
        return True
    return False if verb.tense == "VBZ" or verb.lower in ("was", "wasn't") else None


def referring_expression(tree: Tree, noun: Node, verb: Node, stop: int | None = None) -> str | None:
    """A subject for `verb` that means `noun`, whose phrase ends before `stop` at the latest."""
    span = tree.span(noun)
    span = range(phrase_start(tree, noun), min(span.stop, stop or span.stop))
    if tree.has(_NAMES_NOBODY, span.start, span.stop):
        return None
    is_several = any(node.index in span for node in tree.children(noun, "conj"))
    if noun.lower in _PRONOUNS and not is_several:
        return capitalised(noun.lower)
    if is_several or noun.tag in ("NNS", "NNPS") or is_plural(verb):
        if is_plural(verb) is False or (is_several and tree.has({"or"}, span.start, span.stop)):
            return None
        is_mine = is_several and tree.has({"i", "you", "we"}, span.start, span.stop)
        return None if is_mine or tree.has({"us", "you"}, span.start, span.stop) else "They"
    if noun.tag not in ("NN", "NNP") or noun.lower.endswith(("one", "body", "thing")):
        return None
    following = tree.nodes[min(noun.index + 1, len(tree) - 1)]
    if following.tag in ("NN", "NNS") and not following.mark and following is not noun:
        return None  # The parse has the phrase's head wrong.
    if noun.lower in word_list("men") and not noun.is_name:
        return "He"
    if noun.lower in word_list("women") and not noun.is_name:
        return "She"
    return _repeated(tree, noun, span)


def subject_again(tree: Tree, verb: Node | None = None) -> str | None:
    """The clause's subject, to start the next sentence with."""
    subject, verb = tree.subject, verb or tree.verb
    if not (subject and verb and tree.is_complete) or subject.relation in ("expl", "csubj"):
        return None
    span = tree.span(subject)
    is_plain = all(node.word.lead == " " for node in tree.nodes[span.start + 1 : span.stop])
    is_known = tree.nodes[span.start].lower in ("each", "every") and len(span) <= _LONGEST_REPEATED
    if is_plain and is_known:
        return capitalised(tree.written(span.start, span.stop))
    return referring_expression(tree, subject, verb)


def action_again(tree: Tree) -> str | None:
    """The whole clause in short, such as "They did this" or "This can be done"."""
    verb = tree.verb
    if not verb or (verb.tag != "MD" and verb is not tree.root and verb.relation != "aux:pass"):
        return None
    subject = None if tree.has_passive else subject_again(tree)
    if verb.tag == "MD":
        return f"{subject} {verb.lower} do this" if subject else f"This {verb.lower} be done"
    if not subject:
        return f"This {form_of_be(tree.is_past)} done"
    return f"{subject} {conjugated('do', tree.is_past, bool(is_plural(verb)))} this"


def demonstrative(tree: Tree, noun: Node) -> str:
    """Such as "These sea birds"."""
    compounds = tree.children(noun, "compound")
    start = min((node.index for node in compounds), default=noun.index)
    return f"{'These' if noun.tag == 'NNS' else 'This'} {tree.written(start, noun.index + 1)}"


def phrase_start(tree: Tree, noun: Node) -> int:
    """Where the noun's phrase starts, not counting a preposition."""
    before = [node for node in tree.children(noun, *_BEFORE_NOUN) if node.index < noun.index]
    start = min((tree.span(node).start for node in before), default=noun.index)
    # The parser often drops a title or a first name.
    while noun.is_name and start and _is_part_of_name(tree.nodes[start - 1], tree.nodes[start]):
        start -= 1
    return start


def _is_part_of_name(node: Node, following: Node) -> bool:
    return (node.is_name or node.tag == "NNP") and following.mark in ("", ".")


def _repeated(tree: Tree, noun: Node, span: range) -> str | None:
    first = tree.nodes[span.start]
    is_plain = all(node.word.lead == " " for node in tree.nodes[span.start + 1 : span.stop])
    if noun.is_name:
        is_short = len(span) <= _LONGEST_REPEATED and not tree.has({"a", "an"}, *_ends(span))
        return capitalised(tree.written(*_ends(span))) if is_short else None
    if first.lower in ("the", "a", "an", "this", "that"):
        if noun.lower in word_list("amounts"):
            return None
        start = min((node.index for node in tree.children(noun, "compound")), default=noun.index)
        if first.lower == "the" and is_plain and noun.index - span.start < _LONGEST_REPEATED:
            start = span.start + 1
        return f"The {tree.written(start, noun.index + 1)}"
    if tree.children(noun, "nmod:poss"):
        is_short = is_plain and len(span) <= _LONGEST_REPEATED
        return capitalised(tree.written(*_ends(span))) if is_short else None
    # With no article, a singular noun is a stuff or an idea, and never a person.
    is_title = any(node.is_name for node in tree.nodes[span.start : span.stop + 1])
    is_bare = not (tree.children(noun, "det", "nummod") or first.word.text.isupper() or is_title)
    return "It" if is_bare else None


def _ends(span: range) -> tuple[int, int]:
    return span.start, span.stop
