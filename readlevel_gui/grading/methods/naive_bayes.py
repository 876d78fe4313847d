"""Yeakel and Tzeng's naive Bayes, over the TF-IDF weights of n-grams."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from readlevel_gui.grading.arrays import Floats, OfArrays, load_arrays, save_arrays, softmax
from readlevel_gui.grading.methods.interface import Sample, Tokens
from readlevel_gui.grading.methods.three_levels import of_three_levels

WHOLE_TEXT = 0  # As a number of sentences.


def runs_of_sentences(sample: Sample, size: int) -> list[Tokens]:
    sentences = sample.sentences
    size = len(sentences) if size == WHOLE_TEXT else size
    return [tuple(chain(*sentences[at : at + size])) for at in range(0, len(sentences), size)]


def grams(tokens: Tokens, longest: int) -> list[str]:
    return [
        " ".join(tokens[at : at + size])
        for size in range(1, longest + 1)
        for at in range(len(tokens) - size + 1)
    ]


@dataclass(frozen=True)
class NaiveBayes(OfArrays):
    sentences: int  # In a segment.
    longest_gram: int
    terms: NDArray[np.str_]
    idf: Floats
    log_chances: Floats  # Of each term, under each level.
    log_priors: Floats

    def segments(self, sample: Sample) -> list[Tokens]:
        return runs_of_sentences(sample, self.sentences)

    def chances(self, segments: Sequence[Tokens]) -> Floats:
        return softmax(np.array([self._evidence(tokens) for tokens in segments]) + self.log_priors)

    def save(self, folder: Path) -> None:
        save_arrays(folder / "bayes.npz", self.to_arrays())

    @classmethod
    def load(cls, folder: Path) -> "NaiveBayes":
        return cls.from_arrays(load_arrays(folder / "bayes.npz"))

    def _evidence(self, tokens: Tokens) -> Floats:
        places = self._places
        known = [places[gram] for gram in grams(tokens, self.longest_gram) if gram in places]
        terms, counts = np.unique(np.array(known, np.intp), return_counts=True)
        weights = counts * self.idf[terms]
        return self.log_chances[:, terms] @ weights / (np.linalg.norm(weights) or 1)

    @cached_property
    def _places(self) -> dict[str, int]:
        return {term: place for place, term in enumerate(self.terms.tolist())}


METHOD = of_three_levels(
    "naive-bayes",
    NaiveBayes.load,
    "readlevel_gui.training.classifiers.segments:NaiveBayesClassifier",
    "Counts the words and phrases that mark easy or hard news stories.",
    "TF-IDF naive Bayes over 1- to 3-grams of sentence pairs",
)
