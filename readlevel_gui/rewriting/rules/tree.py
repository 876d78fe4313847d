"""A sentence's dependency tree, word by word, with the offsets that edits need."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise

from readlevel_gui.rewriting.edits import Edit
from readlevel_gui.rewriting.rules.inflection import (
    capitalised,
    uncapitalised,
)
from readlevel_gui.text.base_forms import base_form
from readlevel_gui.text.document import Word, WordKind
from readlevel_gui.text.lexicon import is_ordinary_word, word_list, zipf
from readlevel_gui.text.parsing import Parser, Spelling
from readlevel_gui.text.syntax import TENSED_TAGS

SUBJECTS = ("nsubj", "nsubj:pass", "csubj", "expl")
AUXILIARIES = ("aux", "aux:pass", "cop")
# A gap that a full stop can replace: what closes the word before, a mark, and spaces.
_BREAKABLE = re.compile(r"([)\]\"”]?)(\s*(?:[,;:—–]|--?)?\s*)")
_DEPENDENT_OPENERS = re.compile(
    r"that|which|who|whom|whose|what|how|why|where|whether|than|nor|and|or|to|of|not"
)
_SUBORDINATES = re.compile(
    r"if|when|whenever|because|although|though|while|unless|until|since|as|after|before|once"
)
_GOVERNS = re.compile(rf"that|than|{_SUBORDINATES.pattern}")
_SURELY_TENSED = {"is", "are", "was", "were", "has", "had", "can", "could", "will", "would", "may"}
_DATE = re.compile(
    r"[12]\d{3}s?|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|January|February|March|April|May|June"
    r"|July|August|September|October|November|December"
)
_KNOWN_TO_PARSER = 4.4  # On the Zipf scale.
_SUBSTITUTES = {
    "NN": "situation",
    "NNS": "animals",
    "JJ": "beautiful",
    "VB": "create",
    "VBZ": "creates",
}


@dataclass(frozen=True)
class Node:
    index: int
    word: Word
    relation: str
    head: int
    tag: str
    tense: str | None  # The tag of a tensed verb, which may be only a clitic of the word.

    @property
    def lower(self) -> str:
        return self.word.text.lower()

    @property
    def base(self) -> str:
        return base_form(self.lower, self.tag)

    @property
    def mark(self) -> str:
        """The punctuation before the word, less what closes the word before that."""
        return self.word.lead.lstrip(')]"').strip()

    @property
    def is_name(self) -> bool:
        return self.word.kind is WordKind.NAME

    @property
    def is_date(self) -> bool:
        return bool(_DATE.fullmatch(self.word.text))


class Tree:
    def __init__(self, text: str, words: Sequence[Word], tail: str, parser: Parser) -> None:
        """`text` is the whole text, which the words' offsets index."""
        self.text, self.tail, self._parser = text, tail, parser
        leads = ("", *(word.lead for word in words[1:]))
        links = parser.links(Spelling(tuple(_substitute(w.text) for w in words), leads, tail))
        self.nodes = [
            Node(
                index,
                word,
                link.relation,
                link.head,
                link.tags[0 if "'" in word.text else -1],
                next((tag for tag in link.tags if tag in TENSED_TAGS), None),
            )
            for index, (word, link) in enumerate(zip(words, links, strict=True))
        ]
        root = next((node for node in self.nodes if node.relation == "ROOT"), self.nodes[0])
        if (
            root.tag == "VBN"
            and self.children(root, "nsubj")
            and not self.children(root, *AUXILIARIES)
        ):
            # The tagger takes many a past tense for a participle.
            root = self.nodes[root.index] = replace(root, tag="VBD", tense="VBD")
        self.root = root

    def __len__(self) -> int:
        return len(self.nodes)

    def part(self, start: int, stop: int | None = None) -> "Tree":
        """Those words parsed as a sentence by themselves, which the parser does better."""
        words = [node.word for node in self.nodes[start:stop]]
        tail = self.tail if stop is None else _closers(self.nodes[stop].word.lead) + "."
        return Tree(self.text, words, tail, self._parser)

    def children(self, parent: Node, *relations: str) -> list[Node]:
        below = (node for node in self.nodes if node.head == parent.index and node is not parent)
        return [node for node in below if not relations or node.relation in relations]

    def span(self, top: Node) -> range:
        """From the first word that hangs on `top` to the last."""
        below = [top]
        for node in below:
            below += self.children(node)
        return range(min(node.index for node in below), max(node.index for node in below) + 1)

    def has(self, words: Container[str], start: int = 0, stop: int | None = None) -> bool:
        return any(node.lower in words for node in self.nodes[start:stop])

    @cached_property
    def tensed(self) -> list[Node]:
        return [node for node in self.nodes if node.tense]

    @cached_property
    def subject(self) -> Node | None:
        return next(iter(self.children(self.root, *SUBJECTS)), None)

    @cached_property
    def verb(self) -> Node | None:
        """The word that carries the main clause's tense."""
        parts = (self.subject, *self.children(self.root, *AUXILIARIES), self.root)
        return next((part for part in parts if part and part.tense), None)

    @cached_property
    def is_past(self) -> bool:
        verb = self.verb
        return verb is not None and (verb.tense == "VBD" or verb.lower in ("could", "would"))

    @property
    def is_event(self) -> bool:
        """Whether it tells of something done, and not of how things are."""
        root = self.root
        return root.tag[:2] == "VB" and root.base not in word_list("stative_verbs")

    @property
    def has_passive(self) -> bool:
        return bool(self.children(self.root, "aux:pass"))

    @cached_property
    def is_complete(self) -> bool:
        """Whether it stands as a statement: a subject, then a tensed verb, in no other clause."""
        subject, verb, first = self.subject, self.verb, self.nodes[0]
        if not subject or not verb or verb.index < subject.index:
            return False
        if self.nodes[verb.index - 1].tag == "CC" and verb is not subject:
            return False
        others = self.children(self.root, *SUBJECTS[:2])[1:]
        if self.children(self.root, "mark") or any(
            not self.nodes[n.index - 1].tense for n in others
        ):
            return False
        before_subject = self.nodes[1 : self.span(subject).start + 1]
        if _SUBORDINATES.fullmatch(first.lower):
            return any(node.mark == "," for node in before_subject)
        if _DEPENDENT_OPENERS.fullmatch(first.lower):
            if first.lower == "that":
                return first.tag == "DT" and subject.index <= 2 and self.nodes[1].tag != "TO"
            return first.lower in ("and", "to") and bool(before_subject)
        return not any(node.tag[0] == "W" and node.head == self.root.index for node in self.nodes)

    @cached_property
    def seems_complete(self) -> bool:
        """The same by counting, for a clause that the parser has misread.

        It starts as a subject does, and comes to an "is" or "can" that no "which" or "if" governs.
        """
        first = self.nodes[0]
        if not first.tag.startswith(("DT", "NN", "PRP", "EX", "JJ", "CD")) or first.lower == "that":
            return False
        free = 0
        for before, node in pairwise(self.nodes):
            free -= node.tag[0] == "W" or bool(_GOVERNS.fullmatch(node.lower))
            follows_subject = before.tag.startswith(("NN", "PRP", "EX", "RB")) or node.mark == ","
            if node.lower in _SURELY_TENSED and follows_subject:
                return free == 0 and not any(n.tag == "PRP" for n in self.nodes[1 : node.index])
            if node.tense:
                free += free < 0
        return False

    def written(self, start: int, stop: int) -> str:
        """Those words as the teacher wrote them, on one line."""
        first, last = self.nodes[start].word, self.nodes[stop - 1].word
        return " ".join(self.text[first.start : last.end].split())

    def in_mid_sentence(self, start: int, stop: int) -> str:
        """The same, without a capital that only the start of the sentence gave them."""
        first = self.nodes[start]
        is_name = first.is_name or not is_ordinary_word(first.lower)
        return uncapitalised(self.written(start, stop), is_name or start > 0)

    @property
    def ends_in_full_stop(self) -> bool:
        return self.tail == "." and self.text.startswith(".", self.nodes[-1].word.end)

    def followed_by(self, sentence: str) -> Edit:
        """For a tree that ends in a full stop."""
        end = self.nodes[-1].word.end
        return Edit(end, end + 1, f". {sentence}.")

    def is_outside_brackets(self, index: int) -> bool:
        marks = "".join(node.word.lead for node in self.nodes[: index + 1])
        return marks.count("(") + marks.count("[") == marks.count(")") + marks.count("]")

    def full_stop(self, before: int, resume: int, opening: str = "") -> Edit | None:
        """End the sentence before one word, and start the next at `resume`, after `opening`.

        None if a footnote or some other mark would be lost.
        """
        last, first = self.nodes[before - 1].word, self.nodes[resume].word
        gap = _BREAKABLE.fullmatch(self.text, last.end, self.nodes[before].word.start)
        if not gap or not self.is_outside_brackets(before):
            return None
        dropped = self.text[gap.end() : first.start]
        if not re.fullmatch(r"[\w\s]*", dropped):
            return None
        stop = ".\n" if "\n" in gap[2] + dropped else ". "
        if opening:
            return Edit(gap.start(2), first.start, f"{stop}{opening} ")
        return Edit(gap.start(2), first.end, stop + capitalised(self.text[first.start : first.end]))


@lru_cache(maxsize=20_000)
def _substitute(word: str) -> str:
    """A common word for the parser to read in place of a rare one, at which it only guesses.

    It is the word itself, unless the dictionary gives that only one reading.
    """
    from lemminflect import getAllInflections, getAllLemmas

    lemmas = getAllLemmas(word) if word.islower() and zipf(word) < _KNOWN_TO_PARSER else {}
    if len(lemmas) != 1 or word.endswith("ing"):  # The dictionary calls many participles nouns.
        return word
    ((part_of_speech, (lemma, *_)),) = lemmas.items()
    forms = getAllInflections(lemma, part_of_speech)
    return next((new for tag, new in _SUBSTITUTES.items() if word in forms.get(tag, ())), word)


def _closers(lead: str) -> str:
    return "".join(mark for mark in lead if mark in ')]"')
