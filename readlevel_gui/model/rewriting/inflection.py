"""The forms of the commoner words. A test holds every one of them to the dictionary."""

import re

from readlevel_gui.text.lexicon import pronunciation

# The past tense and the participle. "Got" or "gotten" depends on the country, so it has none.
_IRREGULAR_VERBS = {
    "begin": ("began", "begun"),
    "break": ("broke", "broken"),
    "build": ("built", "built"),
    "buy": ("bought", "bought"),
    "choose": ("chose", "chosen"),
    "come": ("came", "come"),
    "cut": ("cut", "cut"),
    "dig": ("dug", "dug"),
    "do": ("did", "done"),
    "eat": ("ate", "eaten"),
    "fight": ("fought", "fought"),
    "find": ("found", "found"),
    "get": ("got", None),
    "give": ("gave", "given"),
    "go": ("went", "gone"),
    "have": ("had", "had"),
    "hide": ("hid", "hidden"),
    "hurt": ("hurt", "hurt"),
    "keep": ("kept", "kept"),
    "leave": ("left", "left"),
    "light": ("lit", "lit"),
    "make": ("made", "made"),
    "meet": ("met", "met"),
    "put": ("put", "put"),
    "run": ("ran", "run"),
    "say": ("said", "said"),
    "see": ("saw", "seen"),
    "send": ("sent", "sent"),
    "set": ("set", "set"),
    "shake": ("shook", "shaken"),
    "shine": ("shone", "shone"),
    "show": ("showed", "shown"),
    "shrink": ("shrank", "shrunk"),
    "sink": ("sank", "sunk"),
    "sleep": ("slept", "slept"),
    "stand": ("stood", "stood"),
    "stick": ("stuck", "stuck"),
    "take": ("took", "taken"),
    "tear": ("tore", "torn"),
    "tell": ("told", "told"),
    "think": ("thought", "thought"),
    "throw": ("threw", "thrown"),
    "understand": ("understood", "understood"),
}
_IRREGULAR_S = {"have": "has", "person": "people", "life": "life"}
_DOUBLES = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]|begin|control")


def inflected(words: str, tag: str) -> str | None:
    """A noun's last word changes, and a verb's first: "gives off"."""
    if tag == "NNS":
        rest, space, noun = words.rpartition(" ")
        return rest + space + _with_s(noun)
    verb, space, rest = words.partition(" ")
    form = _verb_form(verb, tag)
    return form and form + space + rest


def article_for(words: str) -> str:
    sounds = pronunciation(words.split()[0])
    return "an" if sounds[0][0] in "AEIOU" else "a"


def _verb_form(verb: str, tag: str) -> str | None:
    stem = verb + verb[-1] if _DOUBLES.fullmatch(verb) else verb
    if tag == "VBZ":
        return _with_s(verb)
    if tag == "VBG":
        return re.sub(r"(?<=[^e])e$", "", re.sub("ie$", "y", stem)) + "ing"
    if tag not in ("VBD", "VBN"):
        return verb
    if verb in _IRREGULAR_VERBS:
        return _IRREGULAR_VERBS[verb][tag == "VBN"]
    return re.sub(r"(?<=[^aeiou])y$", "i", stem).removesuffix("e") + "ed"


def _with_s(word: str) -> str:
    if word in _IRREGULAR_S:
        return _IRREGULAR_S[word]
    stem = re.sub(r"(?<=[^aeiou])y$", "ie", word)
    return stem + ("es" if stem.endswith(("s", "x", "ch", "sh", "o")) else "s")
