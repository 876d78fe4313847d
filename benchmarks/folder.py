"""What a folder costs: with more cores, from the cache, at ten times the size, and beside peers.

python benchmarks/folder.py CORPORA [cores] [growth] [pipeline]
"""

import gzip
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import nltk
import spacy
from measuring import READLEVEL, Cost, as_folder, cost_of, cut_to, seconds_for, texts_of
from textstat import textstat

from readlevel_gui.grading import encoder
from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.locations import MODELS, RESOURCES
from readlevel_gui.workflows.workbench import Workbench

_ARTICLES = ("onestop", "wikinews")


def cores(corpora: Path, scratch: Path) -> None:
    folder = as_folder(texts_of(corpora, *_ARTICLES)[:600], scratch / "articles")
    one, two = (_check(folder, jobs, scratch / f"home-{jobs}").seconds for jobs in (1, 2))
    again = _check(folder, 2, scratch / "home-2").seconds
    print(f"600 articles: {one:.1f} s on one core, {one / two:.2f} times as fast on two")
    print(f"a second run: {again:.1f} s, {two / again:.1f} times as fast as the first on two")


def growth(corpora: Path, scratch: Path) -> None:
    texts = list(islice(cut_to(texts_of(corpora, "clear", *_ARTICLES), 80), 10_000))
    few, many = (
        _check(as_folder(texts[:count], scratch / str(count)), 2, scratch / f"home-{count}")
        for count in (len(texts) // 10, len(texts))
    )
    ratio = many.seconds / few.seconds
    print(f"{len(texts):,} files of 80 words: {ratio:.1f} times the time of a tenth of them")
    print(f"their peak memory with two workers: {many.megabytes:.0f} MB")


def pipeline(corpora: Path, scratch: Path) -> None:
    import textdescriptives

    texts = texts_of(corpora, "wikinews")[:150]
    paths = [str(path) for path in as_folder(texts, scratch / "news").iterdir()]
    bench = Workbench(cache=None, jobs=1)
    bench.warm_up()
    spent: list[float] = []
    parser: Any = bench.models.parser.pipeline
    pipe = parser.pipe
    parser.pipe = _timed(lambda pieces, **options: list(pipe(pieces, **options)), spent)
    encoder.run_network = _timed(encoder.run_network, spent)
    whole = seconds_for(lambda: list(bench.check_files(paths, Criteria())))
    print(f"the whole pipeline: {whole / sum(spent):.2f} times its parser and encoder")

    _give_textstat_its_dictionary(scratch)
    peer = spacy.load(MODELS / "parser")
    for part in ("descriptive_stats", "readability", "dependency_distance", "pos_proportions"):
        peer.add_pipe(f"textdescriptives/{part}")
    seconds = {
        "ReadLevel": whole,
        "textdescriptives": seconds_for(lambda: textdescriptives.extract_dict(peer.pipe(texts))),
        "textstat": seconds_for(lambda: [textstat.text_standard(text) for text in texts]),
    }
    words = sum(len(text.split()) for text in texts)
    for name, taken in seconds.items():
        print(f"{name}: {words / taken:,.0f} words a second, {whole / taken:.2f} times ours")


def _give_textstat_its_dictionary(scratch: Path) -> None:
    """It would download the CMU dictionary, which ReadLevel already ships."""
    packed = (RESOURCES / "dictionaries/pronunciations.txt.gz").read_bytes()
    entries = (line.replace(" ", " 1 ", 1) for line in gzip.decompress(packed).decode().split("\n"))
    folder = scratch / "corpora/cmudict"
    folder.mkdir(parents=True)
    (folder / "cmudict").write_text("\n".join(entries))
    nltk.data.path.append(str(scratch))
    textstat.syllable_count("Loaded before the clock starts.")


def _check(folder: Path, jobs: int, home: Path) -> Cost:
    return cost_of(*READLEVEL, "check", folder, "--format", "csv", "--jobs", str(jobs), home=home)


def _timed(work: Callable[..., Any], spent: list[float]) -> Callable[..., Any]:
    def timed(*arguments: Any, **options: Any) -> Any:
        started = time.perf_counter()
        result = work(*arguments, **options)
        spent.append(time.perf_counter() - started)
        return result

    return timed


if __name__ == "__main__":
    for benchmark in (cores, growth, pipeline):
        if benchmark.__name__ in sys.argv[2:] or not sys.argv[2:]:
            with tempfile.TemporaryDirectory() as scratch:
                benchmark(Path(sys.argv[1]), Path(scratch))
