"""How many planted faults the meaning check catches, and how often it warns of a faithful rewrite.

python -m readlevel_gui.research.meaning_check CORPORA WORDNET [FOLD...]

WORDNET holds WordNet 3.0's database files, whose antonyms are planted.
"""

import random
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from readlevel_gui.grading.shipped import Models
from readlevel_gui.research.corpora import TEST_FOLDS, read_corpus, story_versions
from readlevel_gui.research.planting import Fault, Story, plant, read_antonyms
from readlevel_gui.research.workspace import SEED
from readlevel_gui.rewriting.meaning.check import MeaningCheck
from readlevel_gui.rewriting.meaning.concerns import Concern, Kind
from readlevel_gui.text.analysis import analyse


def read_stories(corpora: Path, folds: Collection[int], level: str, models: Models) -> list[Story]:
    """The advanced version of each, and its rewrite at `level`."""
    return [
        Story(*(analyse(texts[name], models.parser) for name in ("advanced", level)))
        for versions in story_versions(read_corpus(corpora, "onestop", folds))
        for texts in [{version.level: version.text for version in versions}]
    ]


def faults_in(stories: Sequence[Story], wordnet: Path, models: Models) -> Iterator[Fault]:
    antonyms, chance = read_antonyms(wordnet), random.Random(SEED)
    topics = np.array([models.topic_encoder.of_query(story.original.text) for story in stories])
    for story, likeness in zip(stories, topics @ topics.T, strict=True):
        yield from plant(story, stories[np.argsort(likeness)[-2]], antonyms, chance)


def is_caught(fault: Fault, concerns: Iterable[Concern]) -> bool:
    """By a warning of its own kind, at its own place."""
    start, end = fault.place
    return any(
        concern.kind == fault.kind and span[0] < end and start < span[1]
        for concern in concerns
        if (span := concern.extent if fault.kind == Kind.DROPPED else concern.rewrite)
    )


def main(corpora: Path, wordnet: Path, folds: Collection[int]) -> None:
    models = Models()
    check = MeaningCheck(models.topic_encoder)
    for level in ("elementary", "intermediate"):
        stories = read_stories(corpora, folds, level, models)
        print(f"\n{len(stories)} stories, from advanced to {level}")
        old, new = (sum(len(story[side].words) for story in stories) for side in (0, 1))
        print(_share("length of the rewrites, in words", new, old))
        _report_alarms(stories, check)
        caught = defaultdict(list)
        for fault in faults_in(stories, wordnet, models):
            texts = (analyse(text, models.parser) for text in (fault.original, fault.rewrite))
            was_caught = is_caught(fault, check.compare(next(texts), next(texts)))
            for name in (fault.name, "all faults"):
                caught[name].append(was_caught)
        for name, results in sorted(caught.items()):
            print(_share(f"{name}, caught", sum(results), len(results)))


def _report_alarms(stories: Sequence[Story], check: MeaningCheck) -> None:
    kinds, warned, dropped = Counter[str](), 0, 0
    for story in stories:
        concerns = check.compare(*story)
        kinds.update(concern.kind for concern in concerns)
        warned += len({concern.rewrite for concern in concerns} - {None})
        runs = [concern.extent for concern in concerns if concern.extent]
        dropped += sum(a <= s.start < b for s in story.original.sentences for a, b in runs)
    sources, results = (sum(len(story[side].sentences) for story in stories) for side in (0, 1))
    print(_share("rewritten sentences with a warning", warned, results))
    print(_share("original sentences called dropped", dropped, sources))
    print("warnings:", ", ".join(f"{count} {kind}" for kind, count in kinds.most_common()))


def _share(what: str, count: int, total: int) -> str:
    return f"{what}: {count} of {total} ({count / total:.1%})"


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), [*map(int, sys.argv[3:])] or TEST_FOLDS)
