"""Where the meanings of the listed words come from, and a sample of them to judge.

python -m readlevel_gui.research.words.listings CORPORA [SEED]
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.research.corpora import TEST_FOLDS, read_corpus
from readlevel_gui.workflows.glossary import Entry
from readlevel_gui.workflows.workbench import Workbench

_TEXTS = {
    "clear": 30,
    "bluebonnet": 12,
    "onestop": 12,
    "storybooks": 8,
    "gutenberg_readers": 8,
    "ck12": 10,
    "siyavula": 4,
    "openstax": 6,
    "wikinews": 4,
    "wiki_pairs_swipe": 6,
}
_LONGEST_TEXT = 3000  # Characters.
_FIRST = 10  # Of each text's words.
_READER, _JUDGED = 4, 100


class Listing(NamedTuple):
    level: float
    entry: Entry


def listings(texts: Sequence[str], bench: Workbench, reader: int | None) -> Iterator[Listing]:
    for text in texts:
        vocabulary = bench.check_text(text, Criteria(reader=reader)).vocabulary
        for term in vocabulary.to_teach[:_FIRST]:
            yield Listing(vocabulary.level, bench.look_up(term, text))


def report(corpora: Path, seed: int) -> None:
    chance, bench = random.Random(seed), Workbench(cache=None)
    texts = [
        record.text[: record.text.rfind(".", 0, _LONGEST_TEXT) + 1]
        for name, count in _TEXTS.items()
        for record in chance.sample(read_corpus(corpora, name, TEST_FOLDS), count)
    ]
    by_reader = {reader: list(listings(texts, bench, reader)) for reader in (None, _READER)}
    for reader, found in by_reader.items():
        counts = Counter(entry.source.name.lower() for _, entry in found)
        counts["flagged"] = sum(bool(entry.warning(level)) for level, entry in found)
        shares = ", ".join(f"{kind} {count / len(found):.1%}" for kind, count in counts.items())
        print(f"Readers' grade {reader}, {len(found)} listings: {shares}")
    for level, entry in chance.sample(by_reader[None], _JUDGED):
        said = entry.term.word, entry.source.name.lower(), entry.definition, entry.warning(level)
        print(f"grade {level:.0f}", *said, entry.sentence, sep="\t")


if __name__ == "__main__":
    report(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)
