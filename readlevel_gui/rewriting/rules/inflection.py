"""Putting a word into the form that its place in a sentence needs."""

from readlevel_gui.text.lexicon import pronunciation

# "Got" or "gotten" depends on the country.
_EXCEPTIONS = {("get", "VBN"): None, ("light", "VBN"): "lit", ("person", "NNS"): "people"}
_UNCHANGED = ("VB", "NN")


def inflected(words: str, tag: str) -> str | None:
    """`tag` is a Penn Treebank tag. A verb's first word changes, as in "gives off"."""
    parts = words.split()
    index = -1 if tag == "NNS" else 0
    form = _form(parts[index], tag)
    if form is None:
        return None
    parts[index] = form
    return " ".join(parts)


def conjugated(verb: str, is_past: bool, is_plural: bool) -> str | None:
    """In the third person."""
    if verb == "be":
        return form_of_be(is_past, is_plural)
    return inflected(verb, "VBD" if is_past else "VBP" if is_plural else "VBZ")


def form_of_be(is_past: bool, is_plural: bool = False) -> str:
    return (("is", "are"), ("was", "were"))[is_past][is_plural]


def is_countable(noun: str) -> bool:
    """Whether it always needs an article, as "diagram" does and "oxygen" does not."""
    from lemminflect import getInflection

    plurals = getInflection(noun, "NNS", inflect_oov=False)
    return bool(plurals) and noun not in plurals


def article_for(words: str) -> str:
    first = words.replace("-", " ").split()[0]
    sounds = pronunciation(first) or [first.upper()]
    return "an" if sounds[0][0] in "AEIOU" else "a"


def capitalised(words: str) -> str:
    """For the start of a sentence. "pH" and "iPod" keep their spelling."""
    return words if words[1:2].isupper() else words[:1].upper() + words[1:]


def uncapitalised(words: str, is_name: bool) -> str:
    first = words.split()[0]
    keeps_capital = is_name or first == "I" or first[1:2].isupper()
    is_ours = first in ("The", "They", "He", "She", "It")
    return words if keeps_capital and not is_ours else words[0].lower() + words[1:]


def _form(word: str, tag: str) -> str | None:
    from lemminflect import getInflection

    if tag in _UNCHANGED:
        return word
    # Without `inflect_oov`, the library only looks words up: it neither guesses nor unpickles.
    forms = getInflection(word, tag, inflect_oov=False)
    return _EXCEPTIONS.get((word, tag), forms[0] if forms else None)
