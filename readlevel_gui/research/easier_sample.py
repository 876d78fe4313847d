"""How far "Make it easier" lowers the grade of articles, with its changes to be judged.

python -m readlevel_gui.research.easier_sample CORPORA COUNT WORDS [ADDRESS MODEL]

It takes the first WORDS or so of COUNT articles from the test fold that read at grades 7 to 9.
"""

import random
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.reading.source import Source
from readlevel_gui.research.corpora import TEST_FOLDS, read_corpus
from readlevel_gui.research.workspace import SEED
from readlevel_gui.rewriting.writers.server import ServedModel
from readlevel_gui.workflows.rewriting.task import Task
from readlevel_gui.workflows.workbench import Workbench

_CORPORA = ("ck12", "siyavula", "wikinews", "clear")
_CRITERIA = Criteria(reader=4)
_LOWEST, _HIGHEST = 7, 9.5


def main(corpora: Path, count: int, words: int, model: ServedModel | None) -> None:
    bench, falls = Workbench(cache=None), []
    for text in islice(_articles(corpora, words, bench), count):
        result = bench.rewriting.simplify(Task(Source.of(text), _CRITERIA), model)
        before, after = result.comparison.before, result.comparison.after
        if result.failure or not (before.estimate and after.estimate):
            sys.exit(result.failure or "A rewrite could not be graded.")
        falls.append(before.estimate.grade - after.estimate.grade)
        print(f"\n{before.estimate.grade:.1f} to {after.estimate.grade:.1f}", end=", ")
        print(f"{len(result.changes)} of {len(before.sentences)} sentences changed")
        for start, end, new in (change.edit for change in result.changes):
            print(f"- {text[start:end]}\n+ {new}", flush=True)
    print(f"\nThe mean fall over {len(falls)} articles is {fmean(falls):.2f} grades.")


def _articles(corpora: Path, words: int, bench: Workbench) -> Iterator[str]:
    """From each corpus in turn, cut at the end of a sentence."""
    shelves = [
        [r for r in read_corpus(corpora, name, TEST_FOLDS) if r.genre != "literary"]
        for name in _CORPORA
    ]
    for shelf in shelves:
        random.Random(SEED).shuffle(shelf)
    for record in (record for turn in zip(*shelves, strict=False) for record in turn):
        sentences = Source.of(record.text[: 10 * words]).parsed(bench.models.parser).body
        end = next((s.end for s in sentences if len(record.text[: s.end].split()) >= words), 0)
        estimate = bench.check_text(record.text[:end], _CRITERIA).estimate
        if estimate and _LOWEST <= estimate.grade <= _HIGHEST:
            yield record.text[:end]


if __name__ == "__main__":
    served = ServedModel.named(*sys.argv[4:6]) if sys.argv[4:] else None
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]), served)
