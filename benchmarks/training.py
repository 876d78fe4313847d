"""What training on 100 texts costs beside checking them, and how soon a correction shows.

python benchmarks/training.py CORPORA
"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from measuring import READLEVEL, as_folder, cost_of

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.research.corpora import ALL_FOLDS, read_corpus, story_versions
from readlevel_gui.workflows.labelled_folder import read_labelled_folder
from readlevel_gui.workflows.workbench import Workbench

_TEXTS = 100


def main(corpora: Path, scratch: Path) -> None:
    stories = story_versions(read_corpus(corpora, "onestop", ALL_FOLDS))
    levels = defaultdict(list)
    for record in [record for versions in stories for record in versions][:_TEXTS]:
        levels[record.level].append(record.text)
    (folder := scratch / "levels").mkdir()
    for level, texts in levels.items():
        as_folder(texts, folder / level)
    check = ("check", folder, "--format", "json")
    train = ("train", folder, "--profile", scratch / "levels.readlevel")
    for cache in ("empty", "full"):
        checking = _processor_seconds(*check, home=scratch / "checking")
        training = _processor_seconds(*train, home=scratch / "training")
        print(f"cache {cache}: training {training:.1f} s, {training / checking:.2f} times checking")
    print(f"a correction, to the next verdict: {_correction(folder, scratch / 'training'):.2f} s")


def _processor_seconds(*arguments: str | Path, home: Path) -> float:
    return cost_of(*READLEVEL, *arguments, "--jobs", "1", home=home).processor_seconds


def _correction(folder: Path, home: Path) -> float:
    os.environ["READLEVEL_HOME"] = str(home)
    bench = Workbench(home / "cache.sqlite", jobs=1)
    training = bench.labelling.train(read_labelled_folder(bench, str(folder)))
    name = bench.labelling.keep(training.profile, training.texts).name
    _, level, text, *_ = training.folder.texts[0]
    verdict = bench.check_text(text, Criteria())
    started = time.process_time()
    profile = bench.labelling.relabel(name, [("", text, verdict)], level)
    bench.check_text(text, Criteria(profile=profile))
    return time.process_time() - started


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1]), Path(temporary))
