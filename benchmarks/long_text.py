"""What ten times the text costs, for prose and for one endless sentence or word.

python benchmarks/long_text.py CORPORA [WORDS [SHAPE...]]
"""

import re
import resource
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measuring import texts_of

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.workflows.workbench import Workbench

SHAPES: dict[str, Callable[[str], str]] = {
    "prose": lambda text: text,
    "sentence": lambda text: ", ".join(re.split(r"[.!?:;\n]+\s*", text)).capitalize() + ".",
    "word": lambda text: re.sub("[^a-z]", "", text),
}


def main(corpora: Path, words: int, names: Iterable[str]) -> None:
    prose = "\n\n".join(texts_of(corpora, "onestop", "ck12")).split(" ")
    for name in names:
        shape, costs = SHAPES[name], []
        for size in (words // 10, words):
            with ProcessPoolExecutor(1) as fresh:
                costs.append(fresh.submit(_cost, shape(" ".join(prose[:size]))).result())
        (short, _), (long, megabytes) = costs
        print(f"{name}: {long:.1f} s, {long / short:.1f} times a tenth of it; {megabytes:.0f} MB")


def _cost(text: str) -> tuple[float, float]:
    """Processor seconds once the models are loaded, and the peak memory."""
    bench = Workbench(cache=None)
    bench.warm_up()
    started = time.process_time()
    bench.check_text(text, Criteria(reader=4))
    return time.process_time() - started, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 100_000, sys.argv[3:] or SHAPES)
