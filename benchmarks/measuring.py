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
THIS_CHECKOUT = Path(__file__).resolve().parents[1]
_POLL_SECONDS = 0.05


class Cost(NamedTuple):
    processor_seconds: float
    wall_seconds: float
    megabytes: float  # The peak, over a process and its workers together.


def processor_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def cost_of(*command: str | Path, home: Path, checkout: Path = THIS_CHECKOUT) -> Cost:
    """Runs `command` on the ReadLevel in `checkout`, with `home` as its data folder."""
    started, peak = time.perf_counter(), 0
    environment = os.environ | {"READLEVEL_HOME": str(home), "PYTHONPATH": str(checkout)}
    environment.setdefault("QT_QPA_PLATFORM", "offscreen")
    process = psutil.Popen(command, cwd=checkout, env=environment, stdout=subprocess.DEVNULL)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        with suppress(psutil.Error):
            family = (process, *process.children(recursive=True))
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(_POLL_SECONDS)
    _, status, usage = ended
    if status:
        sys.exit(f"This failed in {checkout}: {command}")
    return Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, peak / 1e6)


def cost_of_folder(folder: Path, jobs: int, home: Path, checkout: Path = THIS_CHECKOUT) -> Cost:
    options = ("--format", "csv", "--jobs", str(jobs))
    return cost_of(*READLEVEL, "check", folder, *options, home=home, checkout=checkout)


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
