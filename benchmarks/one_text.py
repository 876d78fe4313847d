"""Time to the window and to a first verdict, and the cost of 500 words.

python benchmarks/one_text.py CORPORA
"""

import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import islice
from pathlib import Path

from measuring import READLEVEL, as_folder, cost_of, cut_to, seconds_for, texts_of

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.workflows.workbench import Workbench

_RUNS = 5
_WINDOW = Path(__file__).with_name("timed_window.py")


def main(corpora: Path) -> None:
    texts = list(islice(cut_to(texts_of(corpora, "onestop"), 500), 30))
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        first = as_folder(texts[:1], home / "texts") / "0.txt"
        (bare,) = _moments(home)
        window, verdict = _moments(home, first)
        print(f"an empty Qt window: {bare:.2f} s")
        print(f"ReadLevel's window: {window:.2f} s, {window / bare:.1f} times that")
        print(f"first verdict: {verdict:.2f} s, {verdict / bare:.1f} times that")
        in_window = cost_of(sys.executable, _WINDOW, home, first, home=home)
        in_terminal = cost_of(*READLEVEL, "check", first, "--no-cache", home=home)
        print(f"memory: {in_window.megabytes:.0f} MB, {in_terminal.megabytes:.0f} with no window")

    bench = Workbench(cache=None)
    bench.warm_up()
    loaded = statistics.median(
        seconds_for(partial(bench.check_text, text, Criteria())) for text in texts
    )
    print(f"500 words once loaded: {loaded:.3f} s, {loaded / verdict:.3f} of a first verdict")


def _moments(*arguments: Path) -> list[float]:
    """The median seconds from starting the process to each moment that it reports."""
    runs = []
    for _ in range(_RUNS):
        started = time.time()
        reported = subprocess.check_output([sys.executable, _WINDOW, *arguments])
        runs.append([float(moment) - started for moment in reported.split()])
    return [statistics.median(moment) for moment in zip(*runs, strict=True)]


if __name__ == "__main__":
    main(Path(sys.argv[1]))
