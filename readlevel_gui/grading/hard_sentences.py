"""Putting a text's sentences on the scale of its grade, and telling which are hard."""

from bisect import bisect_left
from dataclasses import replace

import numpy as np

from readlevel_gui.grading.causes import sentence_causes
from readlevel_gui.grading.levels import KINDERGARTEN
from readlevel_gui.grading.measurements import Measurements
from readlevel_gui.grading.sentence_model import mean_grade
from readlevel_gui.grading.verdict import SentenceVerdict, Verdict

HARD_MARGIN = 2.0  # Grades above the reader.
# A text can be hard for the number of its terms while each sentence is easy, so less goes upward.
_MOST_CENTRING = (-3.0, 2.0)


def sentence_grade(found: Measurements, start: int, end: int) -> float:
    """The mean grade of the sentences in that stretch."""
    first, last = (bisect_left(found.sentences, at, key=lambda s: s.start) for at in (start, end))
    sentences = found.sentences[first:last]
    return mean_grade([s.difficulty for s in sentences], [s.obstacles.words for s in sentences])


def centring(found: Measurements, grade: float) -> float:
    """What brings the sentences' mean near the text's grade. A lone sentence keeps its own."""
    gap, count = grade - sentence_grade(found, 0, len(found.text)), len(found.sentences)
    return float(np.clip(gap, *_MOST_CENTRING)) * (count - 1) / count


def with_sentences(verdict: Verdict, found: Measurements, level: float | None) -> Verdict:
    """With no `level` to hold them to, the sentences are held to their own mean."""
    if not found.sentences:
        return verdict
    if level is None:
        level = max(KINDERGARTEN, sentence_grade(found, 0, len(found.text)) + verdict.shift)
    verdicts, headings = [], set(found.headings)
    for start, end, perplexity, unshifted, obstacles in found.sentences:
        text, difficulty = found.between(start, end), unshifted + verdict.shift
        hard = difficulty >= level + HARD_MARGIN and (start, end) not in headings
        causes = sentence_causes(obstacles, level) if hard else ()
        verdicts.append(SentenceVerdict(start, end, text, perplexity, difficulty, hard, causes))
    return replace(verdict, sentences=tuple(verdicts), hard_from=level + HARD_MARGIN)
