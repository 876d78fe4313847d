"""What to look at in a rewrite. Finding nothing does not show that it is right."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from readlevel_gui.errors import UnreadableError
from readlevel_gui.progress import Progress, in_batches, stage, unwatched
from readlevel_gui.rewriting.meaning.additions import Additions
from readlevel_gui.rewriting.meaning.alignment import Match, align
from readlevel_gui.rewriting.meaning.concerns import Concern, Kind
from readlevel_gui.rewriting.meaning.names import changed_name, keys_in
from readlevel_gui.rewriting.meaning.numbers import changed_number, numbers_in
from readlevel_gui.rewriting.meaning.overstatements import overstatement
from readlevel_gui.rewriting.meaning.reversals import reversal
from readlevel_gui.rewriting.meaning.statements import Statement
from readlevel_gui.rewriting.meaning.terms import explains_a_word, is_used, terms_to_keep
from readlevel_gui.text.document import Document, Sentence, count_words
from readlevel_gui.text.embeddings import TopicEncoder, Vectors
from readlevel_gui.text.recent import RecentResults

MOST_WORDS, MOST_SENTENCES = 30_000, 2_500  # Of each text, since each sentence meets every other.
_LONGEST_SENTENCE = 120  # Words. The encoder reads no more.

# Tuned on OneStopEnglish. Each is in the units of `Match.support`.
_LEAST_OF_KEPT, _BEING_CHOSEN = 0.25, 0.25
_MOST_OF_EXPLANATION = 0.7  # With more, it retells a definition that the original gives.
_UNSOURCED = "The original does not seem to say this."


class MeaningCheck:
    """It remembers each sentence's vector, so that it can follow typing. For one thread."""

    def __init__(self, encoder: TopicEncoder) -> None:
        self._embed: RecentResults[str, Vectors] = RecentResults(
            lambda texts: list(map(encoder.of_query, texts)), size=4 * MOST_SENTENCES
        )
        self.additions = Additions(self._embed)

    def compare(
        self,
        original: Document,
        rewrite: Document,
        pinned: Iterable[str] = (),
        progress: Progress = unwatched,
    ) -> list[Concern]:
        """The rewrite's in its order, then what it dropped, then the terms that it lost."""
        refuse_long_passage(original.sentences)
        refuse_long_passage(rewrite.sentences)
        theirs = self.statements(original.sentences, stage(progress, 0, 0.45))
        ours = self.statements(rewrite.sentences, stage(progress, 0.45, 0.9))
        if not (theirs and ours):
            return [
                *(
                    Concern(Kind.DROPPED, _missing(0), old.span, None, None, old.span)
                    for old in theirs
                ),
                *(Concern(Kind.ADDED, _UNSOURCED, None, new.span) for new in ours),
            ]
        sources, results = align(theirs, ours)
        return [
            *self.changes(results, theirs),
            *_dropped(sources, original.text),
            *_lost_terms([*terms_to_keep(original), *pinned], sources, ours),
        ]

    def statements(
        self, sentences: Sequence[Sentence], progress: Progress = unwatched
    ) -> list[Statement]:
        statements: list[Statement] = []
        for batch in in_batches([p for s in sentences for p in _pieces(s)], 8, progress):
            vectors = self._embed([sentence.spelled(lambda word: word.text) for sentence in batch])
            statements += map(Statement, batch, vectors)
        return statements

    def changes(self, results: Sequence[Match], original: Sequence[Statement]) -> Iterator[Concern]:
        """What is amiss in the rewrite's own sentences."""
        numbers = {value for number in numbers_in(original) for value in number.values}
        names = keys_in(original)
        stems = frozenset[str]().union(*(statement.content for statement in original))
        for match in results:
            old, new = match.nearest.span, match.statement.span
            if match.statement.spellings == match.nearest.spellings:
                continue
            is_explanation = match.support < _MOST_OF_EXPLANATION and explains_a_word(match)
            is_added = not (is_explanation or self.additions.is_sourced(match))
            if is_added:
                yield Concern(Kind.ADDED, _UNSOURCED, None, new, near=old)
            if found := changed_number(match, numbers):
                ours, theirs = found
                said = _replaced(ours.beside(theirs), theirs and theirs.beside(ours))
                yield Concern(Kind.NUMBER, said, old, new)
            if named := changed_name(match, names):
                said = _replaced(named[0].written, named[1] and named[1].written)
                yield Concern(Kind.NAME, said, old, new)
            is_turned_bound = found and found[1] and found[0].bound * found[1].bound < 0
            if is_added or is_explanation or is_turned_bound:
                continue
            if turned := reversal(match):
                yield Concern(Kind.NEGATION, _reversed(*turned), old, new)
            elif stronger := overstatement(match):
                yield Concern(Kind.NEGATION, _replaced(*stronger, ", so it claims more"), old, new)
            elif words := self.additions.added_words(match, stems):
                said = f"The original does not seem to say all of this: {', '.join(words[:6])}."
                yield Concern(Kind.ADDED, said, None, new, near=old)
            elif nouns := self.additions.wrong_noun(match):
                yield Concern(Kind.ADDED, _replaced(*nouns), old, new)


def _pieces(sentence: Sentence) -> Iterator[Sentence]:
    """An endless one is cut up, so that comparing two is always quick."""
    count = len(sentence.words)
    for first in range(0, count, _LONGEST_SENTENCE):
        words = sentence.words[first : first + _LONGEST_SENTENCE]
        start = words[0].start if first else sentence.start
        end = words[-1].end if first + len(words) < count else sentence.end
        yield replace(sentence, start=start, end=end, words=words)


def refuse_long_passage(sentences: Sequence[Sentence]) -> None:
    if len(sentences) > MOST_SENTENCES or count_words(sentences) > MOST_WORDS:
        raise UnreadableError(
            f"A rewrite is checked up to {MOST_WORDS:,} words and {MOST_SENTENCES:,} sentences. "
            "Take this text a chapter at a time."
        )


def is_dropped(match: Match) -> bool:
    if match.is_slight:
        return False
    return match.support + _BEING_CHOSEN * match.is_mutual < _LEAST_OF_KEPT


def _dropped(sources: Sequence[Match], text: str) -> Iterator[Concern]:
    """A run of sentences in one paragraph is one thing to look at."""
    breaks = [match.start() for match in re.finditer(r"\n\s*\n", text)]
    for (is_gone, _), run in groupby(
        sources, lambda match: (is_dropped(match), bisect(breaks, match.statement.span[0]))
    ):
        if is_gone:
            first, *rest = run
            span, near = first.statement.span, first.nearest.span
            extent = span[0], (rest or [first])[-1].statement.span[1]
            yield Concern(Kind.DROPPED, _missing(len(rest)), span, None, near, extent)


def _lost_terms(
    terms: Iterable[str], sources: Sequence[Match], rewrite: Sequence[Statement]
) -> Iterator[Concern]:
    for term in dict.fromkeys(term.lower().strip() for term in terms):
        if not is_used(term, rewrite):
            uses = (match for match in sources if is_used(term, [match.statement]))
            # A term that went with its sentences has been reported with them.
            if match := next((match for match in uses if not is_dropped(match)), None):
                message = f"The term “{term}” is no longer in the text."
                yield Concern(Kind.TERM, message, match.statement.span, None, match.nearest.span)


def _missing(more: int) -> str:
    which = (
        f"and the {more} after it seem" if more > 1 else "and the next seem" if more else "seems"
    )
    return f"This sentence {which} to be missing from the rewrite."


def _replaced(ours: str, theirs: str | None, so: str = "") -> str:
    if theirs:
        return f"The rewrite has “{ours}” where the original has “{theirs}”{so}."
    return f"“{ours}” is not in this part of the original."


def _reversed(ours: str, theirs: str) -> str:
    if ours and theirs:
        return _replaced(ours, theirs, ", which may reverse it")
    if ours:
        return f"The rewrite says “{ours}”, which may reverse the original."
    return f"The original says “{theirs}”, and the rewrite may have lost the denial."
