"""The definitions that a text gives of its own terms."""

import re
from collections.abc import Sequence

from readlevel_gui.text.document import Sentence, Word, WordKind
from readlevel_gui.text.word_grades import usual_grade
from readlevel_gui.text.words import is_function_word

_ARTICLE = r"(?:an? |the )?"
_NAMING = re.compile(
    r"(?P<verb>,? (?:(?:that|which) )?(?:is|are))?(?: (?:also|often|sometimes|commonly|usually))?"
    rf",? (?:called|known as|termed|referred to as) {_ARTICLE}\"?$"
)
_SUBJECT = re.compile(rf"(?:in \w+, )?\"?{_ARTICLE}(?:(?:word|term) \"?)?", re.IGNORECASE)
_MEANS = re.compile(r"\"?,? (?:which )?(?:means|refers to|(?:is|are) defined as) (?!that )([^;:]+)")
_IS = re.compile(r"(?: \([^()]*\))? (?:is|are) ([^;:]+)")
_GLOSSARY_LINE = re.compile(r"(?::| [-–—]) ([^;:]+)")
_ASIDE = re.compile(
    r" \((?:or )?([a-z][a-z' ,-]+)\)|, or ([a-z' -]+)[,.]|,? ?[,—] ?(?:which is )?((?:an?|the) [^,—;:]+)[,—.]"
)
_NARROWS = re.compile(r" (?:that|which|who|where|when|of|with|in|used|made|between|from|for|by) ")
# With these, a sentence says something of the thing, and not what it is.
_COMMENT = re.compile(
    r"\b(?:also|another|other|only|not|no|very|most|more|best|great|good|bad|important|common|major"
    r"|main|essential|key|useful|necessary|examples?|one|first|last|same|such|this|these|those|it"
    r"|they|them|we|our|I|my|here|following|see|figure|problem|reason|result|\w{4,}est)\b"
)
_PLAIN_NOUNS = {"process", "thing", "things", "type", "kind", "way", "group", "part", "structure"}
_IN_NOUN_PHRASE = ("JJ", "NN", "VBN", "VBG", "CD")
_MOST_WORDS = 24


def own_definition(sentence: Sentence, first: int, last: int) -> str:
    """What the sentence says that the noun from word `first` to word `last` means, if it does."""
    words = sentence.words
    before = _spelled(words[:first]) + words[first].lead
    after = _spelled(words[last + 1 :]) + sentence.tail
    is_whole = last + 1 == len(words) or not (
        words[last + 1].lead == " " and words[last + 1].tag.startswith("NN")
    )
    if "?" in sentence.tail or not is_whole:
        return ""
    found = _named(words[:first], before) or _stated(words[last + 1 :], before, after)
    found = re.sub(r" ?\([^()]*\)?", "", found or _aside(words[first:], last - first, after))
    found = found.strip(' ,.!"')
    content = [word for word in found.split() if not is_function_word(word)]
    says_enough = len(content) >= 2 and not (len(content) == 2 and content[1] in _PLAIN_NOUNS)
    is_circular = _spelled(words[first : last + 1]).strip(' ,"').lower() in found.lower()
    return found if says_enough and not is_circular and len(found.split()) <= _MOST_WORDS else ""


def _named(earlier: Sequence[Word], before: str) -> str:
    """ "Melted rock is called magma", or "a muddy place called an estuary"."""
    naming = _NAMING.search(before[-70:])
    if naming is None:
        return ""
    words = earlier[: len(earlier) - len(naming[0].strip(' ,"').split())]
    if naming["verb"] in (" is", " are"):
        subject = _spelled(words).strip()
        if not words or not words[0].tag.startswith(("DT", *_IN_NOUN_PHRASE)) or "," in subject:
            return ""
        if words[0].kind is not WordKind.NAME:
            subject = subject[0].lower() + subject[1:]
        subject = re.sub(r"^(?:this|these|such) ", "", subject)
        is_two_clauses = re.search(r" (?:and|but|so) (?:is|are)?$|[;:]", subject + " ")
        return "" if _COMMENT.search(subject) or is_two_clauses else subject
    start = _start_of_noun_phrase(words, len(words))
    if start >= 2 and words[start - 1].text == "of":
        start = _start_of_noun_phrase(words, start - 1)
    phrase = _spelled(words[start:]).strip(" ,").lower() if start < len(words) else ""
    return "" if _COMMENT.search(phrase) else phrase


def _start_of_noun_phrase(words: Sequence[Word], end: int) -> int:
    if not end or not words[end - 1].tag.startswith("NN"):
        return end
    start = end - 1
    while start and words[start - 1].tag.startswith(_IN_NOUN_PHRASE):
        if words[start].lead != " " and words[start - 1].tag != "JJ":
            break
        start -= 1
    return start - (start > 0 and words[start - 1].text.lower() in ("a", "an", "the"))


def _stated(later: Sequence[Word], before: str, after: str) -> str:
    """ "A volcano is an opening in the crust", or "Magma: melted rock"."""
    is_subject = _SUBJECT.fullmatch(before)
    if (means := _MEANS.match(after)) and (is_subject or " which " in means[0][:9]):
        return means[1].split(", ")[0]
    if not before and (line := _GLOSSARY_LINE.match(after)):
        return line[1][0].lower() + line[1][1:]
    stated = _IS.match(after)
    if not (is_subject and stated):
        return ""
    claim = re.split(r", (?=and |but |so |which |such |like |\w+ing )| (?=such as )", stated[1])[0]
    opening = _NARROWS.split(claim)[0]
    tags = [word.tag for word in later[1 : 1 + len(opening.split())]]
    is_a_thing = bool(tags) and tags[0] != "VBN" and any(tag.startswith("NN") for tag in tags)
    is_narrowed = opening != claim or not before.lower().startswith("the")
    is_plain = all(tag.startswith(("DT", "CC", "VB", *_IN_NOUN_PHRASE)) for tag in tags)
    return claim if is_a_thing and is_narrowed and is_plain and not _COMMENT.search(opening) else ""


def _aside(words: Sequence[Word], last: int, after: str) -> str:
    """ "Magma, or melted rock, rises". An aside that explains is easier than what it follows."""
    aside = _ASIDE.match(after)
    if aside is None or "," in words[0].lead:  # After a comma, it is one of a list.
        return ""
    said = aside[aside.lastindex or 0]
    tags = [word.tag for word in words[last + 1 : last + 1 + len(said.split())]]
    is_clause = not _NARROWS.search(said) and any(t in ("VBD", "VBZ", "VBP", "MD") for t in tags)
    is_list = aside[3] and (
        not _NARROWS.search(said) or re.match(r" (?:and|or|an?|the) ", after[aside.end() :])
    )
    is_easier = aside[3] or usual_grade(said.replace(",", "")) < usual_grade(words[last].text)
    return said if is_easier and not (is_clause or is_list or _COMMENT.search(said)) else ""


def _spelled(words: Sequence[Word]) -> str:
    return "".join(word.lead + word.text for word in words)
