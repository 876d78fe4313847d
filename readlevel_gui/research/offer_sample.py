"""How far the rules bring grade 8 articles down, and a random hundred of their edits to be judged.

python -m readlevel_gui.research.offer_sample CORPORA [FOLD [BATCH]]

Each batch has other texts, so that rules changed after reading one can be judged on the next.
"""

import random
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.shipped import Models
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.reading.source import Source
from readlevel_gui.research.corpora import TEST_FOLDS, read_corpus
from readlevel_gui.research.workspace import SEED
from readlevel_gui.rewriting.edits import Offer, edited
from readlevel_gui.rewriting.rules.offers import Rewriter
from readlevel_gui.workflows.check import check_text

_CORPORA = ("onestop", "wikinews", "ck12", "siyavula", "clear")
_READER, _EASIEST, _HARDEST = 4, 7.0, 9.5  # Grades.
_TEXTS = 8  # From each corpus.
_WORDS = 300  # A text is cut at the end of the paragraph that passes this.
_SAMPLE = 100
_BATCHES = 2


class Result(NamedTuple):
    fall: float
    length: float  # As a share of the original's.
    hard: int  # Sentences.
    hard_with_offer: int
    rewrites: list[Offer]


def main(corpora: Path, fold: int = TEST_FOLDS[0], batch: int = 0) -> None:
    models, results = Models(), {}
    for corpus in _CORPORA:
        articles = islice(_articles(corpora, corpus, fold, batch, models), _TEXTS)
        results[corpus] = [_rewritten(text, verdict, models) for text, verdict in articles]
    results["all"] = [result for of_corpus in results.values() for result in of_corpus]
    for name, found in results.items():
        falls, lengths, hard, with_offer, _ = zip(*found, strict=True)
        print(
            f"{name}: {len(found)} texts fall by {fmean(falls):.2f} grades and keep at least "
            f"{min(lengths):.0%} of their words; {sum(with_offer)} of {sum(hard)} hard sentences "
            "have an offer"
        )
    rewrites = [rewrite for result in results["all"] for rewrite in result.rewrites]
    random.Random(SEED).shuffle(rewrites)
    edits = 0
    while rewrites and edits < _SAMPLE:
        rewrite = rewrites.pop()
        edits += len(rewrite.title.split("; "))
        print(f"\n{edits}. {rewrite.title}\n{rewrite.old}\n{rewrite.new}")


def _articles(
    corpora: Path, corpus: str, fold: int, batch: int, models: Models
) -> Iterator[tuple[str, Verdict]]:
    """One version of a story."""
    records = read_corpus(corpora, corpus, [fold])
    random.Random(SEED).shuffle(records)
    wanted = (r for r in records if r.genre != "literary" and r.level != "elementary")
    by_story = {r.group if corpus == "onestop" else r.id: r.text for r in wanted}
    for text in map(_opening, list(by_story.values())[batch::_BATCHES]):
        verdict = check_text(text, models, Criteria(reader=_READER))
        if verdict.estimate and _EASIEST <= verdict.estimate.grade <= _HARDEST:
            yield text, verdict


def _opening(text: str) -> str:
    paragraphs, words = [], 0
    for paragraph in text.split("\n\n"):
        paragraphs.append(paragraph)
        words += len(paragraph.split())
        if words >= _WORDS:
            break
    return "\n\n".join(paragraphs)


def _rewritten(text: str, verdict: Verdict, models: Models) -> Result:
    rewriter = Rewriter(Source.of(text).parsed(models.parser), models)
    found = (rewriter.easier(sentence.start, goal=_READER) for sentence in verdict.sentences)
    rewrites = list(filter(None, found))
    new = edited(text, (edit for rewrite in rewrites for edit in rewrite.edits))
    before, after = verdict.estimate, check_text(new, models, Criteria()).estimate
    hard = {sentence.start for sentence in verdict.sentences if sentence.hard}
    return Result(
        fall=before.grade - after.grade if before and after else 0.0,
        length=len(new.split()) / len(text.split()),
        hard=len(hard),
        hard_with_offer=sum(rewrite.start in hard for rewrite in rewrites),
        rewrites=rewrites,
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
