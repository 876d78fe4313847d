"""The offers for a sentence. Each is tried on the text, and kept only if it helps."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.word_demand import with_terms_known
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.rewriting.edits import MOST_OFFERS, Edit, Kind, Offer, edited
from readlevel_gui.rewriting.rules.explanations import Explanation, explain_terms
from readlevel_gui.rewriting.rules.proposing import propose, quotations
from readlevel_gui.rewriting.rules.rule import Proposal
from readlevel_gui.rewriting.rules.tree import Tree
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Document, LeftOut, Sentence, SentenceKind
from readlevel_gui.text.spans import Span
from readlevel_gui.vocabulary.finding import topic_terms

_LEAST_GAIN = 0.05  # Grades.
_LONGEST_SENTENCE = 120  # Words. The parse of a longer one is not worth acting on.
_CONTEXT = 600  # Characters on each side, which tell names from words and wraps from headings.
_EARLIER_WORDS = 1000  # As far back as a term's last use can make it known.
_MOST_STEPS = 12  # For one sentence.
_STRETCH = 0.5  # Grades above the goal, up to which a word needs no explaining.


class _Draft(NamedTuple):
    """What one sentence has become so far, among its neighbours."""

    text: str
    quoted: list[Span]
    left_out: list[Span]
    sentences: tuple[Sentence, ...]
    grades: tuple[float, ...]
    earlier: Sequence[Sentence] = ()

    @property
    def wording(self) -> tuple[str, ...]:
        return tuple(self.text[sentence.start : sentence.end] for sentence in self.sentences)


class _Step(NamedTuple):
    proposal: Proposal
    draft: _Draft  # What it leads to.


class Rewriter:
    """Holds what one text's offers share, so that each sentence's are quick.

    A sentence is named by its `start`. `taught` words need neither a swap nor an explanation.
    Words to `keep` are never swapped, and nor are the topic's terms. Both are in lower case.
    """

    def __init__(self, document: Document, models: Models) -> None:
        self.document, self._models = document, models
        self._terms = topic_terms(document)
        self._quotations = quotations(document.text)
        self._left_out = [(p.start, p.end) for p in document.left_out if p.what != "blank"]
        self._explanations: dict[int, list[Explanation]] = defaultdict(list)
        for start, explanation in explain_terms.apply(document):
            self._explanations[start].append(explanation)

    def offers(
        self, start: int, taught: frozenset[str] = frozenset(), progress: Progress = unwatched
    ) -> list[Offer]:
        """The most helpful first."""
        found = self._offers(start, taught, progress)
        return sorted(found, key=lambda offer: -offer.gain)[:MOST_OFFERS]

    def offered(
        self,
        starts: Sequence[int],
        taught: frozenset[str] = frozenset(),
        progress: Progress = unwatched,
    ) -> list[int]:
        """Those of the sentences that have an offer. Each is searched only as far as its first."""
        found = []
        for done, start in enumerate(starts):
            progress(done / len(starts))
            if any(self._offers(start, taught, unwatched)):
                found.append(start)
        return found

    def easier(
        self,
        start: int,
        keep: frozenset[str] = frozenset(),
        goal: float = -math.inf,
        progress: Progress = unwatched,
        taught: frozenset[str] = frozenset(),
    ) -> Offer | None:
        """Offer upon offer, while they help and some part's standard grade is above `goal`."""
        first = draft = self._draft(start)
        steps: list[_Step] = []
        index = 0
        while index < len(draft.sentences) and len(steps) < _MOST_STEPS:
            is_hard = draft.grades[index] > goal
            found = self._steps(draft, index, keep | taught, progress) if is_hard else ()
            if best := min(found, key=lambda step: max(step.draft.grades), default=None):
                steps.append(best)
                draft = best.draft
            else:
                index += 1
        if first.grades[0] > goal and (last := self._explained(start, draft, taught, goal)):
            steps.append(last)
            draft = last.draft
        if not steps:
            return None
        sentence, (old,) = self._sentence_at(start), first.wording
        new = draft.text[draft.sentences[0].start : draft.sentences[-1].end]
        kind, edits = steps[0].proposal.kind, (Edit(sentence.start, sentence.end, new),)
        title = "; ".join(step.proposal.title for step in steps)
        return Offer(kind, title, edits, start, old, first.grades[0], draft.wording, draft.grades)

    def proposals(self, sentence: Sentence) -> Iterator[Proposal]:
        """All that the rules suggest, whether or not it helps."""
        whole = _Draft(self.document.text, self._quotations, self._left_out, (sentence,), ())
        yield from self._proposals(whole, 0, frozenset())
        for explanation in self._explanations[sentence.start]:
            yield from _added(explanation, whole)

    def _offers(self, start: int, taught: frozenset[str], progress: Progress) -> Iterator[Offer]:
        first = self._draft(start)
        shift, (old,), (before,) = start - first.sentences[0].start, first.wording, first.grades

        def offer(step: _Step) -> Offer:
            (kind, title, made, *_), draft = step
            edits = tuple(Edit(edit.start + shift, edit.end + shift, edit.new) for edit in made)
            return Offer(kind, title, edits, start, old, before, draft.wording, draft.grades)

        yield from map(offer, self._steps(first, 0, taught, progress))
        if step := self._explained(start, first, taught, -math.inf):
            yield offer(step)

    def _steps(
        self, draft: _Draft, index: int, keep: frozenset[str], progress: Progress
    ) -> Iterator[_Step]:
        """Each proposal for one of the draft's sentences that makes it easier."""
        for proposal in self._proposals(draft, index, keep):
            progress(0)
            if new := self._tried(draft, proposal):
                after = max(new.grades[index : index + proposal.sentences])
                if after <= draft.grades[index] - _LEAST_GAIN:
                    yield _Step(proposal, new)

    def _explained(
        self, start: int, draft: _Draft, taught: frozenset[str], goal: float
    ) -> _Step | None:
        """Of the hardest word that is still there, in a sentence easier than the one it follows."""
        wording = " ".join(draft.wording).lower()
        for explanation in sorted(self._explanations[start], key=lambda e: -e.term.grade):
            term = explanation.term
            uses = (self.document.text[a:b].lower() for a, b in term.places)
            is_needed = term.word not in taught and term.grade > goal + _STRETCH
            if not (is_needed and any(use in wording for use in uses)):
                continue
            for proposal in _added(explanation, draft):
                new = self._tried(draft, proposal)
                if new and new.grades[-1] < max(draft.grades):
                    return _Step(proposal, new)
        return None

    def _proposals(self, draft: _Draft, index: int, keep: frozenset[str]) -> Iterator[Proposal]:
        """Verse, headings and sentences with blanks are worded as they are for a reason."""
        sentence = draft.sentences[index]
        is_prose = sentence.kind in (SentenceKind.PROSE, SentenceKind.LIST_ITEM)
        if not is_prose or len(sentence.words) > _LONGEST_SENTENCE:
            return
        tree = Tree(draft.text, sentence.words, sentence.tail, self._models.parser)
        quoted, left_out = (
            [(a, b) for a, b in spans if a < sentence.end and b > sentence.start]
            for spans in (draft.quoted, draft.left_out)
        )
        for proposal in propose(tree, quoted + left_out, self._terms | keep):
            if proposal.kind is Kind.WORD or not left_out:  # A page number must not be moved.
                yield proposal

    def _tried(self, draft: _Draft, proposal: Proposal) -> _Draft | None:
        """None unless the text splits into sentences as the rule meant it to."""
        text, edits = edited(draft.text, proposal.edits), proposal.edits
        start, end = draft.sentences[0].start, draft.sentences[-1].end + len(text) - len(draft.text)
        quoted, left_out = (
            [_moved(a, b, edits) for a, b in spans] for spans in (draft.quoted, draft.left_out)
        )
        parts = [LeftOut(*span, what="") for span in left_out]
        found = analyse(text, self._models.parser, left_out=parts).sentences
        sentences = tuple(sentence for sentence in found if start <= sentence.start < end)
        if len(sentences) != len(draft.sentences) - 1 + proposal.sentences:
            return None
        grades = self._grades(sentences, draft.earlier)
        return _Draft(text, quoted, left_out, sentences, grades, draft.earlier)

    def _draft(self, start: int) -> _Draft:
        sentence, sentences = self._sentence_at(start), self.document.sentences
        first = sentences[self._index_at(sentence.start - _CONTEXT)].start
        last = sentences[self._index_at(sentence.end + _CONTEXT) - 1].end
        quoted = [(a - first, b - first) for a, b in self._quotations if a < last and b > first]
        left_out = [(a - first, b - first) for a, b in self._left_out if first <= a < b <= last]
        words = tuple(replace(w, start=w.start - first, end=w.end - first) for w in sentence.words)
        moved = replace(sentence, start=start - first, end=sentence.end - first, words=words)
        text = self.document.text[first:last]
        earlier = self._earlier(start)
        return _Draft(text, quoted, left_out, (moved,), self._grades([sentence], earlier), earlier)

    def _earlier(self, start: int) -> Sequence[Sentence]:
        sentences, words = self.document.sentences, 0
        first = stop = self._index_at(start)
        while first and words < _EARLIER_WORDS:
            first -= 1
            words += len(sentences[first].words)
        return sentences[first:stop]

    def _grades(self, new: Sequence[Sentence], earlier: Sequence[Sentence]) -> tuple[float, ...]:
        """As the verdict will give them, where a term is hard only when it first comes."""
        as_read = list(with_terms_known([*earlier, *new]))[len(earlier) :]
        return tuple(score.difficulty for score in self._models.sentence_model.score(as_read))

    def _sentence_at(self, start: int) -> Sentence:
        return self.document.sentences[self._index_at(start)]

    def _index_at(self, offset: int) -> int:
        return bisect_left(self.document.sentences, offset, key=lambda sentence: sentence.start)


def _added(explanation: Explanation, draft: _Draft) -> Iterator[Proposal]:
    """After the draft's last sentence, unless that is inside a quotation."""
    end = draft.sentences[-1].end
    if not any(a < end < b for a, b in draft.quoted):
        edit = Edit(end, end, f" {explanation.sentence}.")
        title = f"Explain “{explanation.term.word}”"
        yield Proposal(Kind.EXPLANATION, title, (edit,), rule=explain_terms.name)


def _moved(start: int, end: int, edits: Iterable[Edit]) -> Span:
    """Of a stretch that no edit touches."""
    shift = sum(len(new) - (b - a) for a, b, new in edits if b <= start)
    return start + shift, end + shift
