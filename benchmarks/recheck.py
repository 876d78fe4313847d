"""A check after one sentence of 2,000 words is edited, beside a fresh check of the same text.

python benchmarks/recheck.py CORPORA
"""

import random
import statistics
import sys
import time
from itertools import islice
from pathlib import Path

from measuring import cut_to, texts_of

from readlevel_gui.grading.criteria import Criteria
from readlevel_gui.grading.verdict import Verdict
from readlevel_gui.workflows.workbench import Workbench

_TEXTS, _WORDS = 12, 2000
_CRITERIA = Criteria(reader=4)


def main(corpora: Path) -> None:
    # Each has its own models, so the second has never seen the text.
    editing, fresh = Workbench(cache=None), Workbench(cache=None)
    editing.warm_up()
    fresh.warm_up()
    for corpus in ("onestop", "bluebonnet"):
        texts = islice(cut_to(["\n\n".join(texts_of(corpora, corpus))], _WORDS), _TEXTS)
        times = []
        for text in texts:
            edited = _with_one_edit(text, editing.check_text(text, _CRITERIA))
            again, rechecked = _timed_check(editing, edited)
            afresh, expected = _timed_check(fresh, edited)
            if rechecked != expected:
                sys.exit("The two checks disagree.")
            times.append((afresh / again, again, afresh))
        ratio, again, afresh = map(statistics.median, zip(*times, strict=True))
        print(
            f"{corpus}: {again:.3f} s against {afresh:.3f} s, {ratio:.1f} times as fast; "
            f"{min(times)[0]:.1f} at worst"
        )


def _with_one_edit(text: str, verdict: Verdict) -> str:
    sentence = random.Random(0).choice([s for s in verdict.sentences if s.text.endswith(".")])
    return f"{text[: sentence.end - 1]}, as most people know{text[sentence.end - 1 :]}"


def _timed_check(bench: Workbench, text: str) -> tuple[float, Verdict]:
    started = time.process_time()
    verdict = bench.check_text(text, _CRITERIA)
    return time.process_time() - started, verdict


if __name__ == "__main__":
    main(Path(sys.argv[1]))
