"""How the meaning check does on free rewrites, with faults of other shapes than the planted ones.

python -m readlevel_gui.research.free_rewrites
"""

import tomllib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.grading.shipped import Models
from readlevel_gui.rewriting.meaning.check import MeaningCheck
from readlevel_gui.rewriting.meaning.concerns import Concern, Kind, quoted
from readlevel_gui.text.analysis import analyse

Compare = Callable[[str, str], list[Concern]]


class Sample(NamedTuple):
    original: str
    rewrite: str
    faults: Sequence[tuple[str, str, str]]  # A shape, the rewrite's words, and what replaces them.
    held_out: bool = False


def read_samples() -> list[Sample]:
    stored = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return [Sample(**each) for each in stored["rewrites"]]


def catches(sample: Sample, compare: Compare) -> Iterator[bool]:
    """For each fault, whether it brings a warning at its place that was not there before."""
    original, faithful = sample.original, sample.rewrite
    known = {_key(concern, faithful) for concern in compare(original, faithful)}
    for _, old, new in sample.faults:
        start, rewrite = faithful.index(old), faithful.replace(old, new, 1)
        fresh = [c for c in compare(original, rewrite) if _key(c, rewrite) not in known]
        places = (concern.rewrite for concern in fresh if concern.rewrite)
        if new:
            yield any(first < start + len(new) and start < last for first, last in places)
        else:
            yield any(concern.kind == Kind.DROPPED for concern in fresh)


def _key(concern: Concern, rewrite: str) -> tuple[object, ...]:
    """A warning of no source is told from another by how its sentence starts."""
    return concern.message, concern.original or (quoted(rewrite, concern.rewrite) or "")[:12]


def main() -> None:
    models = Models()
    check = MeaningCheck(models.topic_encoder)

    def compare(original: str, rewrite: str) -> list[Concern]:
        return check.compare(analyse(original, models.parser), analyse(rewrite, models.parser))

    for held_out in (False, True):
        planted, caught, alarms, sentences = Counter[str](), Counter[str](), Counter[str](), 0
        for sample in (each for each in read_samples() if each.held_out == held_out):
            alarms.update(concern.kind for concern in compare(sample.original, sample.rewrite))
            sentences += len(analyse(sample.rewrite, models.parser).sentences)
            for (shape, *_), is_caught in zip(sample.faults, catches(sample, compare), strict=True):
                planted[shape] += 1
                caught[shape] += is_caught
        print("\nHeld out" if held_out else "Tuned on")
        print(f"{alarms.total()} warnings of {sentences} faithful sentences:", *alarms.elements())
        for shape, count in planted.items():
            print(f"{shape}: {caught[shape]} of {count}")
        print(f"all faults: {caught.total()} of {planted.total()}")


if __name__ == "__main__":
    main()
