"""Her own chatbot, as a writer: the answer that she pastes back, as changes."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from readlevel_gui.progress import Progress
from readlevel_gui.rewriting.edits import Edit
from readlevel_gui.rewriting.meaning.alignment import Match, align
from readlevel_gui.rewriting.meaning.check import is_dropped
from readlevel_gui.rewriting.meaning.statements import Statement
from readlevel_gui.rewriting.writers.interface import Brief, Change, WriterError
from readlevel_gui.rewriting.writers.requests import PLAIN_ANSWER
from readlevel_gui.rewriting.writers.vetting import Vetting
from readlevel_gui.text.document import Document

_MARKDOWN = re.compile(r"\*\*|^#{1,6} +|^(?:```\w*|---+|\"\"\")[^\S\n]*$", re.MULTILINE)
_GREETING = re.compile(r"\A(?:sure|certainly|of course|okay|absolutely|here)\b.{0,200}:\s*\n", re.I)
_FAREWELL = re.compile(r"\n(?:let me know|would you like|i hope this|if you'd like)\b.*\Z", re.I)
_SPACE = re.compile(r"\s*")


class PastedAnswer:
    limits = "Copy the follow-up, and paste it to your chatbot."
    is_finished = True

    def __init__(self, answer: str, vetting: Vetting) -> None:
        plain = _MARKDOWN.sub("", answer.replace("\r\n", "\n")).strip()
        self._text = _FAREWELL.sub("", _GREETING.sub("", plain)).strip()
        self._vetting = vetting

    def changes(self, brief: Brief, progress: Progress) -> Iterator[Change]:
        """One for each smallest stretch that answers to a stretch of the text."""
        if PLAIN_ANSWER in self._text:
            raise WriterError("That is the request. Paste it to your chatbot, and copy its answer.")
        old = self._vetting.statements(brief.sentences, progress)
        new = self._vetting.statements_of(self._text, progress)
        sources, results = align(old, new) if old and new else ([], [])
        sourced = [match for match in results if self._vetting.is_sourced(match)]
        if 3 * len(sourced) <= len(results):
            raise WriterError(
                "What you copied is not a rewrite of this text. Copy the answer first."
            )
        cuts = _cuts(sources, results, sourced)
        theirs, ours = (
            _paragraph_starts(brief.document.text, old),
            _paragraph_starts(self._text, new),
        )
        # Where the answer broke its paragraph a little sooner, a cut would give two breaks.
        cuts[1:] = [
            (last, stop)
            for (_, start), (last, stop) in pairwise(cuts)
            if last not in theirs
            or stop in ours
            or stop == len(new)
            or ours.isdisjoint(range(start + 1, stop))
        ]
        for (first, start), (last, stop) in pairwise(cuts):
            if edit := self._edit(brief.document, old, range(first, last), new[start:stop]):
                yield Change(edit)

    def _edit(
        self, document: Document, old: Sequence[Statement], indices: range, new: Sequence[Statement]
    ) -> Edit | None:
        """Her paragraphs stay, and so does whatever is not the passage."""
        text = document.text
        wording = self._text[new[0].span[0] : new[-1].span[1]] if new else ""
        if not indices:
            at = old[indices.start - 1].span[1] if indices.start else old[0].span[0]
            if not indices.start:
                return Edit(at, at, wording + _space_after(self._text, new[-1].span[1]))
            lead = self._text[: new[0].span[0]]
            return Edit(at, at, (lead[len(lead.rstrip()) :] or " ") + wording)
        start, end = old[indices.start].span[0], old[indices.stop - 1].span[1]
        if text[start:end].split() == wording.split():
            return None
        inside = [text[p.start : p.end] for p in document.left_out if start < p.start < end]
        wording = "\n\n".join(filter(None, (wording, *(part.strip() for part in inside))))
        if not wording:  # The space after it goes too, unless that ends its paragraph.
            space = _space_after(text, end)
            end += len(space) if "\n" not in space or text[start - 1 : start] in "\n" else 0
        return Edit(start, end, wording)


def _paragraph_starts(text: str, statements: Sequence[Statement]) -> set[int]:
    gaps = (text[one.span[1] : other.span[0]] for one, other in pairwise(statements))
    return {index for index, gap in enumerate(gaps, 1) if "\n" in gap}


def _space_after(text: str, offset: int) -> str:
    found = _SPACE.match(text, offset)
    return found[0] if found else ""


def _cuts(
    sources: Sequence[Match], results: Sequence[Match], sourced: Sequence[Match]
) -> list[tuple[int, int]]:
    """Pairs of sentence numbers, such that nothing before a pair answers to anything after it."""
    index = {match.statement: n for side in (sources, results) for n, match in enumerate(side)}
    links = {
        *((index[m.nearest], index[m.statement]) for m in sourced),
        *((n, index[m.nearest]) for n, m in enumerate(sources) if not is_dropped(m)),
    }
    ordered = sorted(links)
    furthest = list(accumulate((new for _, new in ordered), max))
    earliest = list(accumulate((new for _, new in reversed(ordered)), min))[::-1]
    cuts = [(0, 0), (ordered[0][0], earliest[0])]
    for at, ((old, _), (next_old, _)) in enumerate(pairwise(ordered)):
        if old < next_old and furthest[at] < earliest[at + 1]:
            cuts += (old + 1, furthest[at] + 1), (next_old, earliest[at + 1])
    cuts += (ordered[-1][0] + 1, furthest[-1] + 1), (len(sources), len(results))
    return list(dict.fromkeys(cuts))
