"""Telling the names that are vocabulary ("the Peloponnesian War") from those of characters."""

from collections import Counter
from collections.abc import Iterator, Sequence

from readlevel_gui.text.document import Sentence, Word, WordKind, count_words
from readlevel_gui.text.lexicon import is_listed, rarity, without_clitic

_BEFORE_TERMS = {"the", "a", "an", "in", "of", "from", "at", "on", "as", "by"}
_TAGS_OF_TERMS = {"JJ", "NNS", "NNPS"}
_PASSAGE_WORDS = 200


def name_key(word: Word) -> str:
    return without_clitic(word.text)


def names_in(sentence: Sentence) -> Iterator[range]:
    """The places of each name's words. "Ada Lovelace" is one name."""
    words, start = sentence.words, None
    for index, word in enumerate(words):
        is_name = word.kind is WordKind.NAME
        if start is not None and not (is_name and word.lead in (" ", ". ")):
            yield range(start, index)
            start = None
        if is_name and start is None:
            start = index
    if start is not None:
        yield range(start, len(words))


def characters(sentences: Sequence[Sentence]) -> frozenset[str]:
    """The words of the names that a text mostly uses as it would a person's."""
    votes = Counter[str]()
    for sentence in sentences:
        for name in names_in(sentence):
            for index in name:
                votes[name_key(sentence.words[index])] += -1 if is_term(sentence.words, name) else 1
    return frozenset(word for word, count in votes.items() if count > 0)


def is_term(words: Sequence[Word], name: range) -> bool:
    """Its use decides, so that renaming a character changes nothing."""
    first, last = words[name[0]], words[name[-1]]
    if first.text.isupper() and len(first.text) > 1:
        return True
    if name[0] == 0:
        return False  # Here the tagger often mistakes a strange name, and the verb after it.
    before = words[name[0] - 1]
    if first.lead == " " and (before.text.lower() in _BEFORE_TERMS or before.tag == "JJ"):
        return True
    if last.text != name_key(last) or '"' in first.lead:
        return False
    after = words[name.stop] if name.stop < len(words) else None
    is_modifier = after is not None and after.lead == " " and after.tag in ("NN", "NNS")
    return is_modifier or (first.tag in _TAGS_OF_TERMS and is_listed(first.text))


def name_rarity(sentences: Sequence[Sentence]) -> float:
    """How much of the text is unfamiliar names. One that is repeated counts once a passage."""
    total, passage_words, seen = 0.0, 0, set[str]()
    for sentence in sentences:
        names = {name_key(word) for word in sentence.words if word.kind is WordKind.NAME}
        total += sum(rarity(name) for name in sorted(names - seen))
        passage_words += len(sentence.words)
        seen |= names
        if passage_words > _PASSAGE_WORDS:
            passage_words, seen = 0, set()
    return total / count_words(sentences)
