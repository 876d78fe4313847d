"""The speed of this checkout beside that of a release, in one run.

python benchmarks/beside_release.py CORPORA RELEASE [--only MEASURE...] [--peer DIR]
"""

import argparse
import os
import random
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from measuring import (
    READLEVEL,
    THIS_CHECKOUT,
    Cost,
    as_folder,
    cost_of,
    cost_of_folder,
    cut_to,
    processor_seconds,
    texts_of,
)

_STARTS = 3
_EDITED_TEXTS, _EDITED_WORDS = 3, 2000
_PEER_COMPONENTS = ("descriptive_stats", "readability", "dependency_distance", "pos_proportions")
_WINDOW = Path(__file__).resolve().with_name("timed_window.py")


@dataclass(frozen=True)
class Trial:
    corpora: Path
    release: Path
    articles: list[str]
    peer: Path | None
    scratch: Path

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def side_by_side(self, run: Callable[..., Cost]) -> tuple[Cost, Cost]:
        """The release's cost, then ours. Both run at once, so that a busy spell slows both."""
        with ThreadPoolExecutor(2) as pool:
            theirs, ours = (
                pool.submit(run, home=self.new_folder(), checkout=checkout)
                for checkout in (self.release, THIS_CHECKOUT)
            )
            return theirs.result(), ours.result()


def start(trial: Trial) -> Iterator[str]:
    text = next(cut_to(texts_of(trial.corpora, "onestop"), 500))
    file = as_folder([text], trial.new_folder() / "texts") / "0.txt"
    commands = {"command line": (*READLEVEL, "check"), "window": (sys.executable, str(_WINDOW))}
    for where, command in commands.items():
        runs = [trial.side_by_side(partial(cost_of, *command, file)) for _ in range(_STARTS)]
        theirs, ours = (
            Cost(*map(statistics.median, zip(*costs, strict=True)))
            for costs in zip(*runs, strict=True)
        )
        yield f"A first verdict, {where}: {_speed_up(theirs, ours)}"
        yield (
            f"Its peak memory: {ours.megabytes:.0f} MB against {theirs.megabytes:.0f}, "
            f"{1 - ours.megabytes / theirs.megabytes:.0%} less"
        )


def folder(trial: Trial) -> Iterator[str]:
    articles = as_folder(trial.articles, trial.new_folder() / "articles")
    theirs, ours = trial.side_by_side(partial(cost_of_folder, articles, 1))
    yield f"A folder of {len(trial.articles)} articles, on one core: {_speed_up(theirs, ours)}"
    seconds = {"ReadLevel": ours.processor_seconds, "the release": theirs.processor_seconds}
    if trial.peer:
        seconds["textdescriptives"] = _seconds_of_peer(trial.peer, trial.articles)
    words = sum(len(text.split()) for text in trial.articles)
    yield "Words a second: " + ", ".join(f"{name} {words / s:,.0f}" for name, s in seconds.items())


def cores(trial: Trial) -> Iterator[str]:
    """By the clock, so nothing else may be running."""
    articles, home = as_folder(trial.articles, trial.new_folder() / "articles"), trial.new_folder()
    one = cost_of_folder(articles, 1, trial.new_folder()).wall_seconds
    two, again = (cost_of_folder(articles, 2, home).wall_seconds for _ in range(2))
    yield f"Two cores: {two:.1f} s by the clock against {one:.1f}, {one / two:.2f} times as fast"
    yield f"A second run, from the cache: {again:.1f} s, {two / again:.0f} times as fast"


def recheck(trial: Trial) -> Iterator[str]:
    from readlevel_gui.grading.criteria import Criteria
    from readlevel_gui.workflows.workbench import Workbench

    # Each has its own models, so the second has never seen the text.
    editing, fresh, criteria = Workbench(cache=None), Workbench(cache=None), Criteria(reader=4)
    editing.warm_up()
    fresh.warm_up()
    times = []
    for corpus in ("onestop", "bluebonnet"):
        texts = cut_to(["\n\n".join(texts_of(trial.corpora, corpus))], _EDITED_WORDS)
        for text in islice(texts, _EDITED_TEXTS):
            sentences = editing.check_text(text, criteria).sentences
            stop = random.Random(0).choice([s for s in sentences if s.text.endswith(".")]).end - 1
            edited = f"{text[:stop]}, as most people know{text[stop:]}"
            checks = [partial(bench.check_text, edited, criteria) for bench in (editing, fresh)]
            again, afresh = map(processor_seconds, checks)
            if checks[0]() != checks[1]():
                sys.exit("The two checks disagree.")
            times.append((afresh / again, again, afresh))
    ratio, again, afresh = map(statistics.median, zip(*times, strict=True))
    yield (
        f"Checking again after one edit in {_EDITED_WORDS:,} words: {again:.3f} s against "
        f"{afresh:.2f} afresh, {ratio:.1f} times as fast; {min(times)[0]:.1f} at worst"
    )


def _speed_up(theirs: Cost, ours: Cost) -> str:
    before, after = theirs.processor_seconds, ours.processor_seconds
    return f"{after:.2f} s against {before:.2f}, {before / after:.2f} times as fast"


def _seconds_of_peer(installed_in: Path, texts: list[str]) -> float:
    """It is kept off the path until now: spaCy imports it if it can, which slows every start."""
    import spacy

    from readlevel_gui.locations import MODELS

    sys.path.append(str(installed_in))
    import textdescriptives

    peer = spacy.load(MODELS / "parser")
    for component in _PEER_COMPONENTS:
        peer.add_pipe(f"textdescriptives/{component}")
    return processor_seconds(lambda: textdescriptives.extract_dict(peer.pipe(texts)))


def main() -> None:
    measures = {measure.__name__: measure for measure in (start, folder, cores, recheck)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("release", type=Path, help="a checkout of the release")
    parser.add_argument("--only", nargs="+", choices=measures, default=measures)
    parser.add_argument("--articles", type=int, default=200)
    parser.add_argument("--peer", type=Path, help="a folder that textdescriptives is installed in")
    given = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # As the command sets it.
    articles = texts_of(given.corpora, "wikinews")[: given.articles]
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(given.corpora, given.release.resolve(), articles, given.peer, Path(scratch))
        for name in given.only:
            for line in measures[name](trial):
                print(line, flush=True)


if __name__ == "__main__":
    main()
