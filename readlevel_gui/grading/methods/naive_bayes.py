"""Yeakel and Tzeng's naive Bayes, over the TF-IDF weights of n-grams."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np
from scipy.special import softmax
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.arrays import Floats, load_arrays, save_arrays
from readlevel_gui.grading.methods.interface import Ints, Passage, Tokens
from readlevel_gui.grading.methods.segments import SegmentClassifier
from readlevel_gui.progress import Progress

WHOLE_TEXT = 0  # As a number of sentences.


class NaiveBayesClassifier(SegmentClassifier):
    """A term counts if it is in `fewest_documents` to `most_documents` segments."""

    def __init__(
        self,
        sentences: int = 2,
        longest_gram: int = 3,
        fewest_documents: int = 5,
        most_documents: int = 1000,
        second_stage: str = "logistic",
        votes: str = "spread",
        folds: int = 4,
    ) -> None:
        self.sentences, self.longest_gram = sentences, longest_gram
        self.fewest_documents, self.most_documents = fewest_documents, most_documents
        self.second_stage, self.votes, self.folds = second_stage, votes, folds

    def _train(self, passages: Sequence[Passage], places: Ints, progress: Progress) -> "NaiveBayes":
        progress(0)
        segments = [_segments(passage, self.sentences) for passage in passages]
        terms = _vectoriser(
            self.longest_gram, min_df=self.fewest_documents, max_df=self.most_documents
        )
        try:
            weighted = terms.fit_transform(map(" ".join, chain(*segments)))
        except ValueError as error:
            raise ReadLevelError(f"Naive Bayes found no words to learn from. {error}") from error
        bayes = MultinomialNB().fit(weighted, np.repeat(places, list(map(len, segments))))
        return NaiveBayes(self.sentences, terms, bayes.feature_log_prob_, bayes.class_log_prior_)


@dataclass(frozen=True)
class NaiveBayes:
    sentences: int
    terms: TfidfVectorizer
    log_chances: Floats  # Of each term, under each level.
    log_priors: Floats

    def segments(self, passage: Passage) -> list[Tokens]:
        return _segments(passage, self.sentences)

    def chances(self, segments: Sequence[Tokens]) -> Floats:
        weighted = self.terms.transform(map(" ".join, segments))
        return np.asarray(softmax(weighted @ self.log_chances.T + self.log_priors, axis=1))

    def save(self, folder: Path) -> None:
        arrays = {
            "sentences": self.sentences,
            "longest_gram": self.terms.ngram_range[1],
            "terms": self.terms.get_feature_names_out().astype(str),
            "idf": self.terms.idf_,
            "log_chances": self.log_chances,
            "log_priors": self.log_priors,
        }
        save_arrays(folder / "bayes.npz", arrays)

    @classmethod
    def load(cls, folder: Path) -> "NaiveBayes":
        arrays = load_arrays(folder / "bayes.npz")
        terms = _vectoriser(int(arrays["longest_gram"]), vocabulary=arrays["terms"].tolist())
        terms.idf_ = arrays["idf"]
        return cls(int(arrays["sentences"]), terms, arrays["log_chances"], arrays["log_priors"])


def _segments(passage: Passage, size: int) -> list[Tokens]:
    sentences = passage.sentences
    size = len(sentences) if size == WHOLE_TEXT else size
    return [tuple(chain(*sentences[at : at + size])) for at in range(0, len(sentences), size)]


def _vectoriser(longest_gram: int, **options: object) -> TfidfVectorizer:
    """Its default smoothed IDF is the paper's."""
    return TfidfVectorizer(
        lowercase=False, token_pattern=r"\S+", ngram_range=(1, longest_gram), **options
    )
