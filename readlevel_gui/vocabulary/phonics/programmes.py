"""Reading a phonics programme's order, and its sight words, as a teacher types or pastes them."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass

from readlevel_gui.errors import UnreadableError
from readlevel_gui.text.cleaning import clean
from readlevel_gui.text.lexicon import without_accents
from readlevel_gui.text.words import find_words
from readlevel_gui.vocabulary.phonics.sounding import needs_of
from readlevel_gui.vocabulary.phonics.spellings import Spelling, spellings, stages

MOST_CHARACTERS = 50_000
_LABEL = re.compile(
    r"^(?:\W*+(?:(?:lesson|week|wk|set|unit|phase|step|stage|level|term|group|day|module|book|list"
    r"|autumn|spring|summer)s?\.? *(?:\d+[a-z]?(?:[-–.]\d+)?|one|two|three|four|five|six)\b"
    r"|\d+[a-z]?\b(?![- ]syl)))+",
    re.IGNORECASE,
)
_SIGHT_WORDS = re.compile(
    r"\b(?:sight|heart|tricky?|red|snap|irregular|high.frequency|common exception) words?\b"
    r"|\b(?:sight|tricky|hfws?|cews?) ?:"
)
_ITEM = re.compile(
    r"""
    /(?P<alone>[^\W\d]{1,4})/(?!\w)
    | (?P<letters>-?[a-z]+(?:[_–-]e\b)?)
      (?:\ ?/(?P<sound>[^\W\d]{1,3})/(?!\w))?
      (?:(?:\ ?\((?=[^,()]{2,30}\))(?:as\ in\ |like\ )? | \ as\ in\  | \ like\ )
         ["']?(?P<example>[a-z]{2,})\b)?
    """,
    re.VERBOSE,
)
# What programmes call a stage or a spelling, and the stage or the names that it stands for.
_OTHER_NAMES = {
    r"short.vowels?|cvc|single (?:letters|consonants|sounds)": "short-vowels",
    r"alphabet|a ?(?:[-–]|to) ?z": "short-vowels",
    r"double.(?:letters|consonants)|floss|flsz|bonus letters": "double-letters",
    r"digraphs?": "digraphs",
    r"(?:initial|beginning|first|[lrs]).blends?|ccvc": "first blends (stop)",
    r"(?:final|ending|end|last).blends?|cvcc": "last blends (hand)",
    r"blends?|adjacent consonants|clusters|ccvcc": "blends",
    r"(?:inflection\w* )?endings|suffixes": "endings",
    r"(?:silent|magic|bossy|sneaky|final).e|c?vce|split digraphs?": "silent-e",
    r"open.syllables?": "open-syllables",
    r"vowel.(?:teams?|digraphs?)": "vowel-teams",
    r"r.controlled|bossy r|vowel.r": "r-controlled",
    r"diph?thongs?": "diphthongs",
    r"soft.c(?:-| and | & |/|, )(?:soft )?g": "soft-c-g",
    r"soft c": "c (city)",
    r"soft g": "g (gem)",
    r"silent.(?:letters|consonants)": "silent-letters",
    r"(?:two|2).syllables?|compound words?": "two syllables (sunset)",
    r"long.words|multi.?syllab\w+|polysyllab\w+": "long-words",
    r"schwa": "weak vowel (lemon)",
    r"plurals?": "-s (cats)",
    r"contractions?|possessives?": "apostrophe (can't)",
}
_NAMED = re.compile("|".join(rf"\b({pattern})\b" for pattern in _OTHER_NAMES))
_LEADS_TO_LIST = re.compile(r"[a-z ]{0,30}(?:[:(–]| - )")
_CHUNKS = {  # Spellings that programmes teach whole, and that are made of others here.
    r"[bcfgps]l|[bcdfgpt]r|s[ckmnptw]|[dt]w|s[cpt]r|spl|squ|[st]hr": "first blends (stop)",
    r"n[dt]|nch|mp|l[dfkpt]|[cfpx]t": "last blends (hand)",
    r"[aou]ng": "ng (ring)",
    r"[aiou]nk": "nk (pink)",
    r"ost|ol[lt]": "old (cold)",
    r"ild": "ind (find)",
    r"alk": "all (ball)",
    r"ull": "u (put)",
    r"oar": "or (fork)",
    r"ire": "i_e (stripe)",
    r"ure": "u_e (cube)",
    r"ce": "c (city)",
    r"ge": "g (gem)",
    r"[sz]e": "last e (house)",
    r"q": "qu (quit)",
}
_SOUNDS = {
    "ā": "EY", "ē": "IY", "ī": "AY", "ō": "OW", "ū": "UW", "ĕ": "EH", "ĭ": "IH", "ai": "EY",
    "ee": "IY", "igh": "AY", "oa": "OW", "oo": "UW", "ow": "AW", "ou": "AW", "e": "EH", "i": "IH",
    "u": "UH", "j": "JH",
}  # fmt: skip
_FILLER = re.compile(
    r"and|as|in|the|of|with|short|long|hard|review|rule|new|suffix|ending|(?:un)?voiced"
    r"|(?:letter|sound|word|vowel|consonant|spelling|grapheme|phoneme|gpc|trigraph)s?"
)


@dataclass(frozen=True)
class Step:
    label: str
    spellings: tuple[Spelling, ...]
    sight_words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Programme:
    steps: tuple[Step, ...]
    unknown: tuple[str, ...] = ()  # What she typed that is no spelling known here.


def usual_programme() -> Programme:
    return Programme(tuple(Step(stage.title, stage.spellings) for stage in stages().values()))


def read_programme(typed: str) -> Programme:
    """A step is a line, or all the lines under a label such as "Week 3"."""
    steps: list[tuple[str, list[Spelling], list[str]]] = []
    unknown: list[str] = []
    seen: set[Spelling] = set()
    is_under_label = is_sight_list = False
    for line in _lines(_without_columns(typed)):
        label = _LABEL.match(line)
        rest = line[label.end() if label else 0 :].lower()
        taught, *sight = _SIGHT_WORDS.split(rest, maxsplit=1)
        if is_sight_list and not label and not sight:
            taught, sight = "", [rest]
        is_sight_list = (
            bool(sight) and (is_sight_list or not sight_words_in(sight[0])) and not label
        )
        found, not_known = spellings_in(taught, seen)
        if label or not steps or (found and not is_under_label):
            steps.append((label[0].strip(" •-*#(") if label else "", [], []))
        if label:
            is_under_label = not found
        steps[-1][1].extend(found)
        steps[-1][2].extend(sight_words_in("".join(sight)))
        seen.update(found)
        unknown += not_known
    kept = [Step(label, tuple(new), tuple(sight)) for label, new, sight in steps if new or sight]
    if len(kept) == 1 and not kept[0].sight_words:  # The whole order on one line.
        kept = [Step("", (spelling,)) for spelling in kept[0].spellings]
    return Programme(tuple(kept), tuple(dict.fromkeys(unknown)))


def sight_words_in(typed: str) -> list[str]:
    """In lower case, once each, without labels such as "Week 2" or "Heart words:"."""
    lines = (_SIGHT_WORDS.sub("", line.lower()).rpartition(":")[2] for line in _lines(typed))
    words = (word for line in lines for word in find_words(_LABEL.sub(" ", line)))
    return list(dict.fromkeys(without_accents(word) for word in words if word[0].isalpha()))


def spellings_in(line: str, seen: Collection[Spelling] = ()) -> tuple[list[Spelling], list[str]]:
    """Those that a line names, and its other words. A second "oo" is the one not yet `seen`."""
    found: list[Spelling] = []
    unknown = []
    for item in _ITEM.finditer(_NAMED.sub(",", line)):
        letters = re.sub(r"^([aeiou])[–c-]e$", r"\1_e", item["letters"] or item["alone"])
        if _FILLER.fullmatch(letters):
            continue
        is_long = item.string.endswith("long ", 0, item.start())
        options = _spelt(letters + "_e" * (is_long and "_" not in letters))
        example, sound = item["example"], item["sound"]
        if options:
            found += _meant(options, example, sound, {*seen, *found})
            if example and letters.strip("-")[0] not in example:  # As in "sh (ch)".
                found += _spelt(example)[:1]
        elif not is_long:
            unknown.append(letters)
    for match in _NAMED.finditer(line):
        name = list(_OTHER_NAMES.values())[(match.lastindex or 1) - 1]
        whole = stages()[name].spellings if name in stages() else (spellings()[name],)
        is_heading = _LEADS_TO_LIST.match(line, match.end())
        if not (is_heading and found):  # "Digraphs: sh, ch" teaches two.
            found += whole
    return list(dict.fromkeys(found)), unknown


def _without_columns(typed: str) -> str:
    """A pasted table may have a column of sight words, which only its first row names."""
    heading, *rows = [line.split("\t") for line in typed.strip().splitlines()] or [[]]
    named = [bool(_SIGHT_WORDS.fullmatch(cell.strip().lower())) for cell in heading]
    if len(heading) < 2 or not any(named):
        return typed
    at = named.index(True)
    return "\n".join(
        " ".join([*row[:at], *row[at + 1 :], "sight words:", *row[at : at + 1]]) for row in rows
    )


def _lines(typed: str) -> Iterator[str]:
    if len(typed) > MOST_CHARACTERS:
        raise UnreadableError(f"That list is over the limit of {MOST_CHARACTERS:,} characters.")
    # A line at a time, since cleaning would take "-ed" at a line's end for a broken word.
    return filter(None, (clean(line).text.strip() for line in typed.splitlines()))


def _spelt(letters: str) -> list[Spelling]:
    bare, every = letters.strip("-"), spellings().values()
    return (
        [s for s in every if s.name == letters]
        or [s for s in every if s.name.strip("-") == bare]
        or [spellings()[key] for chunk, key in _CHUNKS.items() if re.fullmatch(chunk, bare)]
        or [s for s in every if any(pairing.letters == bare for pairing in s.pairings)][:1]
    )


def _meant(
    options: list[Spelling], example: str | None, sound: str | None, seen: Collection[Spelling]
) -> Iterable[Spelling]:
    in_example = {need.spelling for need in needs_of(example)} if example else set()
    said = sound and _SOUNDS.get(sound, sound.upper())
    for option in options:
        if option in in_example or any(pairing.sounds == (said,) for pairing in option.pairings):
            return [option]
    if len(options[0].name) == 1:  # A letter that comes again is being revised.
        return [option for option in options if option.stage == options[0].stage]
    return [next((option for option in options if option not in seen), options[0])]
