"""The offers for one sentence. Each is tried on the text, and kept only if it helps."""

from bisect import bisect_left
from collections.abc import Container, Iterator

from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, unwatched
from readlevel_gui.rewriting.asides import asides
from readlevel_gui.rewriting.edits import MOST_OFFERS, Offer, Proposal, edited
from readlevel_gui.rewriting.quotations import quotations
from readlevel_gui.rewriting.splits import splits
from readlevel_gui.rewriting.swaps import swaps
from readlevel_gui.rewriting.tree import Tree
from readlevel_gui.text.analysis import analyse
from readlevel_gui.text.document import Document, Sentence, SentenceKind
from readlevel_gui.vocabulary.finding import topic_terms

_LEAST_GAIN = 0.05  # Grades.
_LONGEST_SENTENCE = 120  # Words. The parse of a longer one is not worth acting on.
_CONTEXT = 1500  # Characters on each side, which tell names from words and wraps from headings.


class Rewriter:
    """Holds what one text's offers share, so that each sentence's are quick."""

    def __init__(self, document: Document, models: Models) -> None:
        self.document, self._models = document, models
        self._terms = topic_terms(document)
        self._quotations = quotations(document.text)

    def offers(
        self, start: int, known: frozenset[str] = frozenset(), progress: Progress = unwatched
    ) -> list[Offer]:
        """For the sentence at `start`, the most helpful first. `known` words need no swap."""
        sentence = self.document.sentences[self._index_at(start)]
        old = self.document.text[sentence.start : sentence.end]
        (score,) = self._models.sentence_model.score([sentence])
        offers = []
        for proposal in self.proposals(sentence, self._terms | known):
            progress(0)
            new, after = self._outcome(sentence, proposal)
            if after and max(after) <= score.difficulty - _LEAST_GAIN:
                kind, title, edits, _ = proposal
                offers.append(Offer(kind, title, edits, start, old, score.difficulty, new, after))
        return sorted(offers, key=lambda offer: -offer.gain)[:MOST_OFFERS]

    def proposals(self, sentence: Sentence, kept: Container[str]) -> Iterator[Proposal]:
        """Verse, headings and sentences with blanks are worded as they are for a reason."""
        if sentence.kind not in (SentenceKind.PROSE, SentenceKind.LIST_ITEM):
            return
        if len(sentence.words) > _LONGEST_SENTENCE:
            return
        tree = Tree(self.document.text, sentence.words, sentence.tail, self._models.parser)
        proposals = list(swaps(tree, kept))
        if "?" not in sentence.tail:
            proposals += (*splits(tree), *asides(tree))
        quoted = [(a, b) for a, b in self._quotations if a < sentence.end and b > sentence.start]
        for proposal in proposals:
            if not any(e.start < b and e.end > a for e in proposal.edits for a, b in quoted):
                yield proposal

    def _outcome(
        self, sentence: Sentence, proposal: Proposal
    ) -> tuple[tuple[str, ...], tuple[float, ...]]:
        """The new sentences and their grades, if the text splits as the rule meant it to."""
        sentences, text = self.document.sentences, self.document.text
        first = sentences[self._index_at(sentence.start - _CONTEXT)].start
        last = sentences[self._index_at(sentence.end + _CONTEXT) - 1].end
        passage = edited(text[first:last], proposal.edits, first)
        start, end = sentence.start - first, len(passage) - (last - sentence.end)
        new = [s for s in analyse(passage, self._models.parser).sentences if start <= s.start < end]
        if len(new) != proposal.sentences:
            return (), ()
        scores = self._models.sentence_model.score(new)
        return tuple(passage[s.start : s.end] for s in new), tuple(s.difficulty for s in scores)

    def _index_at(self, offset: int) -> int:
        return bisect_left(self.document.sentences, offset, key=lambda sentence: sentence.start)
