"""The offers for a sentence. Each is tried on the text, and kept only if it helps."""

import math
from bisect import bisect_left
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.rewriting.edits import MOST_OFFERS, Edit, Kind, Offer, Proposal, edited
from readlevel_gui.rewriting.rules.asides import asides
from readlevel_gui.rewriting.rules.quotations import quotations
from readlevel_gui.rewriting.rules.splits import splits
from readlevel_gui.rewriting.rules.swaps import swaps
from readlevel_gui.rewriting.rules.tree import Tree
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Document, Sentence, SentenceKind
from readlevel_gui.vocabulary.finding import topic_terms
from readlevel_gui.vocabulary.terms import Span

_LEAST_GAIN = 0.05  # Grades.
_LONGEST_SENTENCE = 120  # Words. The parse of a longer one is not worth acting on.
_CONTEXT = 600  # Characters on each side, which tell names from words and wraps from headings.
_MOST_STEPS = 12  # For one sentence.


class _Draft(NamedTuple):
    """What one sentence has become so far, among its neighbours."""

    text: str
    quoted: list[Span]
    sentences: tuple[Sentence, ...]
    grades: tuple[float, ...]

    @property
    def wording(self) -> tuple[str, ...]:
        return tuple(self.text[sentence.start : sentence.end] for sentence in self.sentences)


class Rewriter:
    """Holds what one text's offers share, so that each sentence's are quick.

    A sentence is named by its `start`. `keep` holds words, in lower case, that must stay as they
    are, as the topic's terms always do.
    """

    def __init__(self, document: Document, models: Models) -> None:
        self.document, self._models = document, models
        self._terms = topic_terms(document)
        self._quotations = quotations(document.text)

    def offers(
        self, start: int, keep: frozenset[str] = frozenset(), progress: Progress = unwatched
    ) -> list[Offer]:
        """The most helpful first."""
        found = self._offers(start, keep, progress)
        return sorted(found, key=lambda offer: -offer.gain)[:MOST_OFFERS]

    def offered(
        self,
        starts: Sequence[int],
        keep: frozenset[str] = frozenset(),
        progress: Progress = unwatched,
    ) -> list[int]:
        """Those of the sentences that have an offer. Each is searched only as far as its first."""
        found = []
        for done, start in enumerate(starts):
            progress(done / len(starts))
            if any(self._offers(start, keep, unwatched)):
                found.append(start)
        return found

    def easier(
        self,
        start: int,
        keep: frozenset[str] = frozenset(),
        goal: float = -math.inf,
        progress: Progress = unwatched,
    ) -> Offer | None:
        """Offer upon offer, while they help and some part's standard grade is above `goal`."""
        first = draft = self._draft(start)
        titles: list[str] = []
        index = 0
        while index < len(draft.sentences) and len(titles) < _MOST_STEPS:
            is_hard = draft.grades[index] > goal
            steps = self._steps(draft, index, keep, progress) if is_hard else ()
            if best := min(steps, key=lambda step: max(step[1].grades), default=None):
                titles.append(best[0].title)
                draft = best[1]
            else:
                index += 1
        if not titles:
            return None
        sentence, (old,) = self._sentence_at(start), first.wording
        new = draft.text[draft.sentences[0].start : draft.sentences[-1].end]
        kind = Kind.SPLIT if len(draft.sentences) > 1 else Kind.WORD
        edits = (Edit(sentence.start, sentence.end, new),)
        title = "; ".join(titles)
        return Offer(kind, title, edits, start, old, first.grades[0], draft.wording, draft.grades)

    def proposals(self, sentence: Sentence, keep: frozenset[str]) -> Iterator[Proposal]:
        return self._proposals(self.document.text, self._quotations, sentence, self._terms | keep)

    def _offers(self, start: int, keep: frozenset[str], progress: Progress) -> Iterator[Offer]:
        first = self._draft(start)
        shift, (old,), (before,) = start - first.sentences[0].start, first.wording, first.grades
        for (kind, title, made, _), draft in self._steps(first, 0, keep, progress):
            edits = tuple(Edit(edit.start + shift, edit.end + shift, edit.new) for edit in made)
            yield Offer(kind, title, edits, start, old, before, draft.wording, draft.grades)

    def _steps(
        self, draft: _Draft, index: int, keep: frozenset[str], progress: Progress
    ) -> Iterator[tuple[Proposal, _Draft]]:
        """Each proposal for one of the draft's sentences that helps, with the draft it makes."""
        kept, first, last = self._terms | keep, draft.sentences[0], draft.sentences[-1]
        for proposal in self._proposals(draft.text, draft.quoted, draft.sentences[index], kept):
            progress(0)
            text = edited(draft.text, proposal.edits)
            quoted = [
                (_moved(a, proposal.edits), _moved(b, proposal.edits)) for a, b in draft.quoted
            ]
            new = self._read(text, quoted, first.start, last.end + len(text) - len(draft.text))
            if len(new.sentences) != len(draft.sentences) - 1 + proposal.sentences:
                continue  # The text does not split as the rule meant it to.
            if (
                max(new.grades[index : index + proposal.sentences])
                <= draft.grades[index] - _LEAST_GAIN
            ):
                yield proposal, new

    def _proposals(
        self, text: str, quoted: Iterable[Span], sentence: Sentence, kept: Container[str]
    ) -> Iterator[Proposal]:
        """Verse, headings and sentences with blanks are worded as they are for a reason."""
        if sentence.kind not in (SentenceKind.PROSE, SentenceKind.LIST_ITEM):
            return
        if len(sentence.words) > _LONGEST_SENTENCE:
            return
        tree = Tree(text, sentence.words, sentence.tail, self._models.parser)
        proposals = list(swaps(tree, kept))
        if "?" not in sentence.tail:
            proposals += (*splits(tree), *asides(tree))
        quoted = [(a, b) for a, b in quoted if a < sentence.end and b > sentence.start]
        for proposal in proposals:
            if not any(e.start < b and e.end > a for e in proposal.edits for a, b in quoted):
                yield proposal

    def _draft(self, start: int) -> _Draft:
        sentence, sentences = self._sentence_at(start), self.document.sentences
        first = sentences[self._index_at(sentence.start - _CONTEXT)].start
        last = sentences[self._index_at(sentence.end + _CONTEXT) - 1].end
        quoted = [(a - first, b - first) for a, b in self._quotations if a < last and b > first]
        words = tuple(replace(w, start=w.start - first, end=w.end - first) for w in sentence.words)
        moved = replace(
            sentence, start=sentence.start - first, end=sentence.end - first, words=words
        )
        (score,) = self._models.sentence_model.score([sentence])
        return _Draft(self.document.text[first:last], quoted, (moved,), (score.difficulty,))

    def _read(self, text: str, quoted: list[Span], start: int, end: int) -> _Draft:
        found = analyse(text, self._models.parser).sentences
        sentences = tuple(sentence for sentence in found if start <= sentence.start < end)
        scores = self._models.sentence_model.score(sentences)
        return _Draft(text, quoted, sentences, tuple(score.difficulty for score in scores))

    def _sentence_at(self, start: int) -> Sentence:
        return self.document.sentences[self._index_at(start)]

    def _index_at(self, offset: int) -> int:
        return bisect_left(self.document.sentences, offset, key=lambda sentence: sentence.start)


def _moved(offset: int, edits: Iterable[Edit]) -> int:
    return offset + sum(len(new) - (end - start) for start, end, new in edits if end <= offset)
