"""Telling a claim that a rewrite made stronger: "all" for "most", or "will" for "might"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from readlevel_gui.rewriting.meaning.alignment import Match
from readlevel_gui.rewriting.meaning.statements import Statement


class _Scale(NamedTuple):
    whole: str
    part: str
    also_whole: str  # In the original, these are a source for the strong word.
    also_part: str  # In the rewrite, these keep the claim as weak as it was.


_SCALES = (
    _Scale(
        "all|every|everyone|everybody",
        "most|many|some|several|majority|numerous|few",
        "each|any|anyone|whole|entire|entirely|throughout|both|total|everything",
        "lots? of|much of|often",
    ),
    _Scale(
        "always|definitely|certainly",
        "often|usually|sometimes|generally|typically|frequently|occasionally|may|might",
        "constant\\w*|continu\\w+|invariably|never|ever|every|whenever|certain|sure",
        "can|could|most|mostly|maybe",
    ),
    _Scale("will", "may|might", "would|shall|\\w+'ll|won't|going", "can|could|maybe|perhaps|if"),
)
_NO_CLAIM = re.compile(
    r"\b(?:(?:not|almost|nearly|at|after|in|of) (?:all|every\w*|always)"
    r"|all (?:over|around|kinds|sorts|the time|\w+ long)|every (?:day|week|month|year|time)"
    r"|(?:the|how|as) (?:most|many))\b"
)


def overstatement(match: Match) -> tuple[str, str] | None:
    """The rewrite's strong word, and the original's weaker one."""
    ours, theirs = _spelled([match.statement]), _spelled(match.counterparts)
    for whole, part, also_whole, also_part in _SCALES:
        strong, weak = _found(whole, ours), _found(part, theirs)
        if strong and weak and not _found(f"{whole}|{also_whole}", theirs):
            kept = _found(f"{part}|{also_part}", _spelled([match.statement, *match.siblings]))
            if len(kept) < len(weak):
                return strong[0], next((word for word in weak if word not in kept), weak[0])
    return None


def _spelled(statements: Iterable[Statement]) -> str:
    """A name is left out, since "May" and "Will" claim nothing."""
    words = (w.text for s in statements for w in s.words if not w.tag.startswith("NNP"))
    return _NO_CLAIM.sub("", " ".join(words).lower())


def _found(words: str, spelled: str) -> list[str]:
    return re.findall(rf"(?<!\S)(?:{words})(?!\S)", spelled)
