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


def article_for(words: str) -> str:
    return "an" if pronunciation(words.replace("-", " ").split()[0])[0][0] in "AEIOU" else "a"


def _form(word: str, tag: str) -> str | None:
    from lemminflect import getInflection

    if tag in _UNCHANGED:
        return word
    # Without `inflect_oov`, the library only looks words up: it neither guesses nor unpickles.
    forms = getInflection(word, tag, inflect_oov=False)
    return _EXCEPTIONS.get((word, tag), forms[0] if forms else None)
