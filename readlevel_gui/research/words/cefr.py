"""Packing the CEFR-J and Octanove word lists, and checking our word grades against them.

python -m readlevel_gui.research.words.cefr LIST.csv...
"""

import csv
import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from scipy.stats import spearmanr

from readlevel_gui.research.words.__main__ import write_table
from readlevel_gui.text.lexicon import without_accents
from readlevel_gui.vocabulary.word_grades import usual_grade


def read_levels(lists: Iterable[Path]) -> dict[str, str]:
    """Each spelling's level, as the part of speech that is learnt first."""
    levels: dict[str, str] = {}
    for path in lists:
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                for word in without_accents(row["headword"].strip().lower()).split("/"):
                    levels[word] = min(levels.get(word, "C2"), row["CEFR"])
    return levels


def pack_levels(lists: Iterable[Path]) -> None:
    levels, words = read_levels(lists), defaultdict(list)
    for word, level in sorted(levels.items(), key=lambda entry: entry[::-1]):
        words[level].append(word)
    write_table("cefr", words)
    agreement = spearmanr([usual_grade(word) for word in levels], list(levels.values()))
    print(f"{len(levels)} words. Spearman with our word grades: {agreement.statistic:.2f}")
    for level, listed in words.items():
        print(f"{level}: median grade {median(map(usual_grade, listed))}")


if __name__ == "__main__":
    pack_levels(map(Path, sys.argv[1:]))
