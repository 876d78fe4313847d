"""How many hard sentences get an offer, and a random hundred of those offers to be judged.

python -m readlevel_gui.research.offer_sample CORPORA [FOLD [BATCH]]

Each batch has other texts, so that rules changed after reading one can be judged on the next.
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.research.corpora import TEST_FOLDS, read_corpus
from readlevel_gui.research.workspace import SEED
from readlevel_gui.rewriting.edits import Offer
from readlevel_gui.workflows.workbench import Workbench

_SOURCES = {"fiction": ("clear",), "news": ("onestop", "wikinews"), "science": ("ck12", "siyavula")}
_READERS = {"no readers chosen": Criteria(), "Grade 4 readers": Criteria(reader=4)}
_TEXTS = 30  # Of each kind.
_WORDS = 300  # A text is cut at the end of the paragraph that passes this.
_SAMPLE = 100


class HardSentence(NamedTuple):
    kind: str
    hard_for: list[str]
    offers: list[Offer]


def main(corpora: Path, fold: int = TEST_FOLDS[0], batch: int = 0) -> None:
    bench = Workbench(cache=None)
    sentences = [
        sentence
        for kind in _SOURCES
        for text in _texts(corpora, kind, fold, batch)
        for sentence in _hard_sentences(bench, kind, text)
    ]
    for readers in _READERS:
        for kind in (*_SOURCES, "all"):
            hard = [s for s in sentences if readers in s.hard_for and kind in (s.kind, "all")]
            helped = sum(bool(sentence.offers) for sentence in hard)
            print(f"{readers}, {kind}: {helped} of {len(hard)} have an offer")
    offers = [(sentence.kind, offer) for sentence in sentences for offer in sentence.offers]
    print(dict(Counter(str(offer.kind) for _, offer in offers)))
    for number, (kind, offer) in enumerate(random.Random(SEED).sample(offers, _SAMPLE), 1):
        print(f"\n{number}. {kind}: {offer.title}\n{offer.old}\n{offer.new}")


def _texts(corpora: Path, kind: str, fold: int, batch: int) -> list[str]:
    """One text of a story or chapter, and as many from each corpus."""
    count, texts = _TEXTS // len(_SOURCES[kind]), []
    for corpus in _SOURCES[kind]:
        records = read_corpus(corpora, corpus, [fold])
        random.Random(SEED).shuffle(records)
        wanted = (r for r in records if corpus != "clear" or r.genre == "literary")
        by_story = {r.group if corpus == "onestop" else r.id: r.text for r in wanted}
        texts += list(by_story.values())[batch * count : (batch + 1) * count]
    return [_opening(text) for text in texts]


def _opening(text: str) -> str:
    paragraphs, words = [], 0
    for paragraph in text.split("\n\n"):
        paragraphs.append(paragraph)
        words += len(paragraph.split())
        if words >= _WORDS:
            break
    return "\n\n".join(paragraphs)


def _hard_sentences(bench: Workbench, kind: str, text: str) -> Iterator[HardSentence]:
    verdicts = {name: bench.check_text(text, criteria) for name, criteria in _READERS.items()}
    for versions in zip(*(verdict.sentences for verdict in verdicts.values()), strict=True):
        if hard_for := [name for name, s in zip(verdicts, versions, strict=True) if s.hard]:
            yield HardSentence(kind, hard_for, bench.offers(text, versions[0].start, Criteria()))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
