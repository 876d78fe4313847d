"""Telling the names that are vocabulary ("the Peloponnesian War") from those of characters."""

from collections.abc import Iterator, Sequence

from readlevel_gui.text.document import Sentence, Word, WordKind, count_words
from readlevel_gui.text.lexicon import without_clitic, zipf

_BEFORE_TERMS = {"the", "a", "an", "in", "of", "from", "at", "on", "as", "by"}
_TAGS_OF_TERMS = {"JJ", "NN", "NNS", "NNPS"}
_KNOWN_TO_ALL_ZIPF = 5.0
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


def is_term(words: Sequence[Word], name: range) -> bool:
    """Only how the name is used decides, so that renaming a character changes nothing."""
    first, last = words[name[0]], words[name[-1]]
    before = words[name[0] - 1] if name[0] else None
    after = words[name.stop] if name.stop < len(words) else None
    if before and (before.text.lower() in _BEFORE_TERMS or before.tag == "JJ"):
        return True
    if last.text != name_key(last):
        return False
    is_modifier = after is not None and after.lead == " " and after.tag in ("NN", "NNS")
    return (
        is_modifier or first.tag in _TAGS_OF_TERMS or (first.text.isupper() and len(first.text) > 1)
    )


def name_rarity(sentences: Sequence[Sentence]) -> float:
    """How much of the text is unfamiliar names. One that is repeated counts once a passage."""
    total, passage_words, seen = 0.0, 0, set[str]()
    for sentence in sentences:
        names = {name_key(word) for word in sentence.words if word.kind is WordKind.NAME}
        total += sum(max(0, _KNOWN_TO_ALL_ZIPF - zipf(name)) for name in sorted(names - seen))
        passage_words += len(sentence.words)
        seen |= names
        if passage_words > _PASSAGE_WORDS:
            passage_words, seen = 0, set()
    return total / count_words(sentences)
