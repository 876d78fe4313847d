"""Passages and sentences of the unrated corpora, and the file of the large model's ratings.

The file holds offsets and no text, so it can ship, and spares a rebuild the large model.
"""

import csv
import gzip
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from readlevel_gui.research.corpora import TRAINING_FOLDS, read_corpus
from readlevel_gui.research.workspace import SEED
from readlevel_gui.text.sentences import split_sentences
from readlevel_gui.text.spans import Span

PASSAGE, SENTENCE = "passage", "sentence"
RATINGS = "large-model/ratings.csv.gz"
# How often each corpus is drawn from: about the mix of CLEAR's own sources.
SHARES = {
    "gutenberg_readers": 38,
    "wiki_pairs_swipe": 12,
    "bluebonnet": 11,
    "openstax": 10,
    "ck12": 9,
    "onestop": 7,
    "storybooks": 6,
    "wikinews": 4,
    "siyavula": 3,
}
_FEWEST_WORDS = {PASSAGE: range(60, 160), SENTENCE: range(1, 2)}  # One is drawn for each.
_WORDS = {PASSAGE: range(45, 200), SENTENCE: range(4, 50)}


class Excerpt(NamedTuple):
    kind: str
    corpus: str
    id: str
    start: int
    end: int


def unrated_texts(corpora: Path) -> dict[tuple[str, str], str]:
    return {
        (name, record.id): record.text
        for name in SHARES
        for record in read_corpus(corpora, name, TRAINING_FOLDS)
    }


def draw_excerpts(texts: dict[tuple[str, str], str], kind: str, count: int) -> list[Excerpt]:
    """Seeded, so that a larger draw starts with a smaller one."""
    rng = random.Random(SEED)
    left: dict[str, list[Excerpt]] = {name: [] for name in SHARES}
    for (name, key), text in texts.items():
        left[name] += (Excerpt(kind, name, key, *span) for span in _spans(text, kind, rng))
    for excerpts in left.values():
        rng.shuffle(excerpts)
    drawn: list[Excerpt] = []
    while len(drawn) < count and (names := [name for name in SHARES if left[name]]):
        drawn.append(left[rng.choices(names, [SHARES[name] for name in names])[0]].pop())
    return drawn


def _spans(text: str, kind: str, rng: random.Random) -> Iterator[Span]:
    """Runs of whole sentences, which do not overlap."""
    ends = [
        paragraph.start() + end
        for paragraph in re.finditer(r"[^\n]+", text)
        for _, end in split_sentences(paragraph[0])
    ]
    start, wanted = 0, rng.choice(_FEWEST_WORDS[kind])
    for end in ends:
        words = len(text[start:end].split())
        if words >= wanted or end == ends[-1]:
            if words in _WORDS[kind]:
                yield end - len(text[start:end].lstrip()), end
            start, wanted = end, rng.choice(_FEWEST_WORDS[kind])


def save_ratings(path: Path, rated: Iterable[tuple[Excerpt, float]]) -> None:
    rows = [
        (*Excerpt._fields, "rating"),
        *((*one, f"{rating:.2f}") for one, rating in sorted(rated)),
    ]
    with gzip.open(path, "wt", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def load_ratings(path: Path) -> list[tuple[Excerpt, float]]:
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return [
        (Excerpt(kind, corpus, key, int(start), int(end)), float(rating))
        for kind, corpus, key, start, end, rating in rows
    ]
