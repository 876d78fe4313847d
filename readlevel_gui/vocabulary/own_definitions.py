"""The definitions that a text gives of its own terms."""

import re
from collections.abc import Sequence

from readlevel_gui.text.document import Sentence, Word, WordKind
from readlevel_gui.text.syntax import TENSED_TAGS
from readlevel_gui.text.words import is_function_word
from readlevel_gui.vocabulary.word_grades import usual_grade

_WORDS_BEFORE = {"called", "as", "termed"}
_WORDS_AFTER = {"is", "are", "means", "refers"}
_LABELS = {"example", "examples", "note", "hint", "question", "answer", "directions", "source"}
_ARTICLE = r"(?:an? |the )?"
_NAMING = re.compile(
    r"(?P<verb>,? (?:(?:that|which) )?(?:is|are))?(?: (?:also|often|sometimes|commonly|usually))?"
    rf",? (?:called|known as|termed|referred to as) {_ARTICLE}\"?$"
)
_SUBJECT = re.compile(rf"(?:in \w+, )?\"?{_ARTICLE}(?:(?:word|term) \"?)?", re.IGNORECASE)
_MEANS = re.compile(r"\"?,? (?:which )?(?:means|refers to|(?:is|are) defined as) (?!that )([^;:]+)")
_IS = re.compile(r"(?: \([^()]*\))? (?:is|are) ([^;:]+)")
_GLOSSARY_LINE = re.compile(r"(?::| [-–—]) ([^;:]+)")
_IN_OTHER_WORDS = re.compile(r" \((?:or )?([a-z][a-z' ,-]+)\)|, or ([a-z' -]+)[,.]")
_REMARK = re.compile(r"(?:\w+ly|often|sometimes|such|like|including|about|for|in|if|but|and|with) ")
_APPOSITION = re.compile(r" ?[,—] ?(?:which (?:is|are) )?((?:an?|the) [^,—;:]+)[,—.]")
_REST_OF_A_LIST = re.compile(r" (?:(?:and|or|an?|the) |\w+(?: \w+)?,)")
_END_OF_CLAIM = re.compile(r", (?=and |but |so |which |such |like |\w+ing )| (?=such as )")
_NARROWS = re.compile(r" (?:that|which|who|where|when|of|with|in|used|made|between|from|for|by) ")
# With these, a sentence says something of the thing, and not what it is.
_COMMENT = re.compile(
    r"\b(?:also|another|other|only|not|no|very|most|more|best|great|good|bad|important|common|major"
    r"|main|essential|key|useful|necessary|examples?|one|first|last|same|such|this|these|those|it"
    r"|they|them|we|our|I|my|here|following|see|figure|problem|reason|result|\w{4,}est)\b"
)
_POINTS_ELSEWHERE = re.compile(
    r"\b(?:this|these|here|above|below|[Ff]igure|had|was|were|of like)\b"
)
_PLAIN_NOUN = re.compile(
    r"(?:process|thing|type|kind|way|group|part|structure|place|area|substance|idea|form)(?:e?s)?"
)
_IN_NOUN_PHRASE = ("JJ", "NN", "VBN", "VBG", "CD")
_MOST_WORDS, _LONGEST_SENTENCE = 24, 60


def own_definition(sentence: Sentence, first: int, last: int) -> str:
    """What the sentence says that the noun from word `first` to word `last` means, if it does."""
    words = sentence.words
    if len(words) > _LONGEST_SENTENCE or "?" in sentence.tail:
        return ""
    earlier, term, later = words[:first], words[first : last + 1], words[last + 1 :]
    if not _has_cue(earlier, later) or not term[-1].tag.startswith(("NN", "VBG", "JJ", "FW")):
        return ""
    before, after = _spelled(earlier) + term[0].lead, _spelled(later) + sentence.tail
    spelling = _spelled(term).strip(' ,"').lower()
    if spelling in _LABELS:
        return ""
    found = _named(earlier, before) or _stated(later, before, after)
    ends_an_opening = bool(earlier) and earlier[0].tag in ("IN", "WRB") and "," not in before
    if not (found or ends_an_opening):
        found = _aside(term, later, after)
    found = re.sub(r" ?\([^()]*\)?", "", found).strip(' ,.!"')
    content = [word for word in found.split() if not is_function_word(word)]
    says_enough = len(content) >= 2 + bool(content and _PLAIN_NOUN.fullmatch(content[-1]))
    stands_alone = spelling not in found.lower() and not _POINTS_ELSEWHERE.search(found)
    return found if says_enough and stands_alone and len(found.split()) <= _MOST_WORDS else ""


def _has_cue(earlier: Sequence[Word], later: Sequence[Word]) -> bool:
    """A quick test, which nearly every use of a word fails."""
    if later and later[0].lead != " ":
        return True
    if later and later[0].tag.startswith("NN"):  # The term is only a part of a longer one.
        return False
    return (bool(later) and later[0].text in _WORDS_AFTER) or any(
        word.text in _WORDS_BEFORE for word in earlier[-2:]
    )


def _named(earlier: Sequence[Word], before: str) -> str:
    """As in: melted rock is called magma. Or: a wide river mouth called an estuary."""
    naming = _NAMING.search(before[-70:])
    if naming is None:
        return ""
    words = earlier[: len(earlier) - len(naming[0].strip(' ,"').split())]
    if naming["verb"] in (" is", " are"):
        return _subject(words)
    start = _start_of_noun_phrase(words, len(words))
    if start >= 2 and words[start - 1].text == "of":
        start = _start_of_noun_phrase(words, start - 1)
    phrase = _spelled(words[start:]).strip(" ,")
    return "" if _COMMENT.search(phrase.lower()) else _in_lower_case(phrase, words[start:])


def _subject(words: Sequence[Word]) -> str:
    subject = _spelled(words).strip()
    if not words or not words[0].tag.startswith(("DT", *_IN_NOUN_PHRASE)):
        return ""
    subject = re.sub(r"^(?:this|these|such) ", "", _in_lower_case(subject, words))
    is_two_clauses = re.search(r" (?:and|but|so)$|[,;:]", subject)
    return "" if is_two_clauses or _COMMENT.search(_NARROWS.split(subject)[0]) else subject


def _start_of_noun_phrase(words: Sequence[Word], end: int) -> int:
    if not end or words[end - 1].tag not in ("NN", "NNS"):
        return end
    start = end - 1
    while start and words[start - 1].tag.startswith(_IN_NOUN_PHRASE):
        if words[start].lead != " " and words[start - 1].tag != "JJ":
            break
        start -= 1
    return start - (start > 0 and words[start - 1].text.lower() in ("a", "an", "the"))


def _stated(later: Sequence[Word], before: str, after: str) -> str:
    """As in: a volcano is an opening in the crust. Or a glossary's line, with a colon."""
    is_subject = _SUBJECT.fullmatch(before)
    if (means := _MEANS.match(after)) and (is_subject or " which " in means[0][:9]):
        return means[1].split(", ")[0]
    if not before and (line := _GLOSSARY_LINE.match(after)):
        return "" if _COMMENT.match(line[1].lower()) else _in_lower_case(line[1], later)
    stated = _IS.match(after)
    if not (is_subject and stated):
        return ""
    claim = _END_OF_CLAIM.split(stated[1])[0]
    opening = _NARROWS.split(claim)[0]
    tags = [word.tag for word in later[1 : 1 + len(opening.split())]]
    is_a_thing = bool(tags) and tags[0] != "VBN" and any(tag.startswith("NN") for tag in tags)
    is_a_thing = is_a_thing and (tags[0] == "DT" or "CC" not in tags)
    is_narrowed = opening != claim or not before.lower().startswith("the")
    is_plain = all(tag.startswith(("DT", "CC", *_IN_NOUN_PHRASE)) for tag in tags)
    return claim if is_a_thing and is_narrowed and is_plain and not _COMMENT.search(opening) else ""


def _aside(term: Sequence[Word], later: Sequence[Word], after: str) -> str:
    """As in: magma, or melted rock, rises."""
    if "," in term[0].lead or not term[-1].tag.startswith("NN"):  # It may be one of a list.
        return ""
    if aside := _IN_OTHER_WORDS.match(after):
        said = aside[1] or aside[2]
        is_easier = usual_grade(said.replace(",", "")) < usual_grade(term[-1].text)
        explains = is_easier and not _REMARK.match(said)
    elif aside := _APPOSITION.match(after):
        said, rest = aside[1], after[aside.end() :]
        explains = bool(_NARROWS.search(said)) and not _REST_OF_A_LIST.match(rest)
    else:
        return ""
    main_part = re.split(r" (?:that|which|who|where|when) ", said)[0]
    words = later[: len(after[: after.index(said)].split()) + len(main_part.split()) - 1]
    is_clause = any(word.tag in TENSED_TAGS for word in words[2 * (" which " in after[:9]) :])
    return said if explains and not is_clause and not _COMMENT.search(said) else ""


def _in_lower_case(phrase: str, words: Sequence[Word]) -> str:
    is_name = not words or words[0].kind is WordKind.NAME
    return phrase if is_name else phrase[:1].lower() + phrase[1:]


def _spelled(words: Sequence[Word]) -> str:
    return "".join(word.lead + word.text for word in words)
