"""What the benchmarks share: timing, peak memory, and texts to check."""

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from readlevel_gui.research.corpora import ALL_FOLDS, read_corpus

READLEVEL = (sys.executable, "-m", "readlevel_gui")
_POLL_SECONDS = 0.05


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # The peak, over a process and its workers together.


def seconds_for(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def cost_of(*command: str | Path, home: Path) -> Cost:
    started, peak = time.perf_counter(), 0
    environment = os.environ | {"READLEVEL_HOME": str(home)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        watched = psutil.Process(process.pid)
        while process.returncode is None:
            with suppress(psutil.Error):
                family = (watched, *watched.children(recursive=True))
                peak = max(peak, sum(member.memory_info().rss for member in family))
            with suppress(subprocess.TimeoutExpired):
                process.wait(_POLL_SECONDS)
    if process.returncode:
        sys.exit(f"This failed: {command}")
    return Cost(time.perf_counter() - started, peak / 1e6)


def texts_of(corpora: Path, *names: str) -> list[str]:
    texts = [record.text for name in names for record in read_corpus(corpora, name, ALL_FOLDS)]
    random.Random(0).shuffle(texts)
    return list(dict.fromkeys(texts))


def cut_to(texts: Iterable[str], words: int) -> Iterator[str]:
    """Pieces of `words` words, none of which repeats, since repeats are remembered."""
    for text in texts:
        parts = text.split(" ")
        for start in range(0, len(parts) - words + 1, words):
            yield " ".join(parts[start : start + words])


def as_folder(texts: Iterable[str], folder: Path) -> Path:
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number}.txt").write_text(text, "utf-8")
    return folder
