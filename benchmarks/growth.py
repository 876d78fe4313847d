"""What ten times the text costs: as prose, as one endless sentence or word, or in small files.

python benchmarks/growth.py CORPORA [WORDS [prose|sentence|word|files ...]]
"""

import re
import resource
import sys
import tempfile
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measuring import as_folder, cost_of_folder, cut_to, processor_seconds, texts_of

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.workflows.workbench import Workbench

SHAPES: dict[str, Callable[[str], str]] = {
    "prose": lambda text: text,
    "sentence": lambda text: ", ".join(re.split(r"[.!?:;\n]+\s*", text)).capitalize() + ".",
    "word": lambda text: re.sub("[^a-z]", "", text),
}
_FILES, _WORDS_A_FILE = "files", 80


def main(corpora: Path, words: int, names: Iterable[str]) -> None:
    prose = "\n\n".join(texts_of(corpora, "onestop", "ck12")).split(" ")
    for name in names:
        costs = []
        for size in (words // 10, words):
            with ProcessPoolExecutor(1) as fresh:
                costs.append(fresh.submit(_cost, name, " ".join(prose[:size])).result())
        (short, _), (long, megabytes) = costs
        print(f"{name}: {long:.1f} s, {long / short:.1f} times a tenth of it; {megabytes:.0f} MB")


def _cost(shape: str, prose: str) -> tuple[float, float]:
    """Processor seconds and peak megabytes. For one text, the models are loaded first."""
    if shape == _FILES:
        with tempfile.TemporaryDirectory() as home:
            folder = as_folder(cut_to([prose], _WORDS_A_FILE), Path(home, "texts"))
            cost = cost_of_folder(folder, 1, Path(home))
        return cost.processor_seconds, cost.megabytes
    bench = Workbench(cache=None)
    bench.warm_up()
    seconds = processor_seconds(lambda: bench.check_text(SHAPES[shape](prose), Criteria(reader=4)))
    return seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3


if __name__ == "__main__":
    main(
        Path(sys.argv[1]),
        int(sys.argv[2]) if sys.argv[2:] else 100_000,
        sys.argv[3:] or [*SHAPES, _FILES],
    )
