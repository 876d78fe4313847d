"""Fitting Yeakel and Tzeng's three classifiers of segments, each with a second stage."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from itertools import chain
from typing import ClassVar

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB

from readlevel_gui.errors import ReadLevelError
from readlevel_gui.grading.arrays import Ints
from readlevel_gui.grading.methods.interface import Reading, Sample
from readlevel_gui.grading.methods.language_models import LevelModels
from readlevel_gui.grading.methods.lstm import Lstm, numbered, padded
from readlevel_gui.grading.methods.naive_bayes import NaiveBayes, grams, runs_of_sentences
from readlevel_gui.grading.methods.second_stage import KINDS, SecondStage
from readlevel_gui.grading.methods.three_levels import VOTES, SegmentModel, shares
from readlevel_gui.grading.shipped import Models
from readlevel_gui.progress import Progress, stage
from readlevel_gui.training.classifiers.interface import (
    FOLDS,
    TOO_FEW_STORIES,
    Bounds,
    LevelClassifier,
    Options,
    picked,
    story_folds,
)
from readlevel_gui.training.classifiers.scores import ShippedClassifier
from readlevel_gui.training.detectors import fit_second_stage
from readlevel_gui.training.kneser_ney import HIGHEST_ORDER, estimate

_STAGE_OPTIONS: Options = {"second_stage": KINDS, "votes": VOTES, "folds": FOLDS}
_MOST_WORDS, _FEWEST_USES = 10_000, 3  # Of the LSTM's vocabulary.


class SegmentClassifier(LevelClassifier):
    second_stage: str
    votes: str
    folds: int
    # A model that is costly to train holds out one fold only, and is not trained again.
    _trains_once = False

    def read(self, samples: Sequence[Sample]) -> Reading:
        return self.stage_.read(shares(self.model_, samples)[self.votes])

    def stage_for(self, second_stage: str, votes: str) -> SecondStage:
        """Any second stage for this fitted model, without training it again."""
        if votes not in VOTES:
            raise ValueError(f"Votes are {' or '.join(VOTES)}, not {votes!r}.")
        return fit_second_stage(self.unseen_shares_[votes], self.unseen_places_, second_stage)

    def _train(self, samples: Sequence[Sample], places: Ints, progress: Progress) -> SegmentModel:
        raise NotImplementedError

    def _learn(
        self, samples: Sequence[Sample], places: Ints, stories: Ints, progress: Progress
    ) -> None:
        folds = story_folds(places, stories, self.folds)
        if self._trains_once:
            folds = [fold for fold in folds if set(places[fold[1]]) == set(places)][:1]
        if not folds:
            raise ReadLevelError(TOO_FEW_STORIES)
        steps = len(folds) + (not self._trains_once)
        unseen = []
        for number, (learnt, held) in enumerate(folds):
            share = stage(progress, number / steps, (number + 1) / steps)
            self.model_ = self._train(picked(samples, learnt), places[learnt], share)
            unseen.append(shares(self.model_, picked(samples, held)))
        self.unseen_shares_ = {votes: np.vstack([s[votes] for s in unseen]) for votes in VOTES}
        self.unseen_places_ = np.concatenate([places[held] for _, held in folds])
        self.stage_ = self.stage_for(self.second_stage, self.votes)
        if not self._trains_once:
            self.model_ = self._train(samples, places, stage(progress, 1 - 1 / steps, 1))


class NaiveBayesClassifier(SegmentClassifier):
    """A term counts if it is in `fewest_documents` to `most_documents` segments."""

    options: ClassVar[Options] = {
        "sentences": Bounds(0, 3),
        "longest_gram": Bounds(1, 3),
        "fewest_documents": Bounds(1, 10**6),
        "most_documents": Bounds(1, 10**6),
        **_STAGE_OPTIONS,
    }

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

    def _train(self, samples: Sequence[Sample], places: Ints, progress: Progress) -> NaiveBayes:
        progress(0)
        segments = [runs_of_sentences(sample, self.sentences) for sample in samples]
        terms = TfidfVectorizer(  # Its default smoothed IDF is the paper's.
            analyzer=partial(grams, longest=self.longest_gram),
            min_df=self.fewest_documents,
            max_df=self.most_documents,
        )
        try:
            weighted = terms.fit_transform(chain(*segments))
        except ValueError as error:
            raise ReadLevelError(f"Naive Bayes found no words to learn from. {error}") from error
        bayes = MultinomialNB().fit(weighted, np.repeat(places, list(map(len, segments))))
        return NaiveBayes(
            self.sentences,
            self.longest_gram,
            terms.get_feature_names_out().astype(str),
            terms.idf_,
            bayes.feature_log_prob_,
            bayes.class_log_prior_,
        )


class LanguageModelClassifier(SegmentClassifier):
    """N-grams seen `prune` times or fewer are dropped."""

    options: ClassVar[Options] = {
        "order": Bounds(1, HIGHEST_ORDER),
        "prune": Bounds(0, 10),
        **_STAGE_OPTIONS,
    }

    def __init__(
        self,
        order: int = 5,
        prune: int = 1,
        second_stage: str = "logistic",
        votes: str = "spread",
        folds: int = 3,
    ) -> None:
        self.order, self.prune = order, prune
        self.second_stage, self.votes, self.folds = second_stage, votes, folds

    def _train(self, samples: Sequence[Sample], places: Ints, progress: Progress) -> LevelModels:
        arpas, count = [], places.max() + 1
        for place in range(count):
            progress(place / count)
            own = picked(samples, np.flatnonzero(places == place))
            arpas.append(
                estimate((s for sample in own for s in sample.sentences), self.order, self.prune)
            )
        return LevelModels(arpas)


def can_train() -> bool:
    return bool(find_spec("torch") and find_spec("onnx"))


class LstmClassifier(SegmentClassifier):
    """`vectors` is a file in GloVe's text format, whose width then replaces `embedding_size`."""

    options: ClassVar[Options] = {
        "size": Bounds(1, 500),
        "layers": Bounds(1, 3),
        "optimiser": ("adam", "rmsprop"),
        "l1": Bounds(0, 1),
        "l2": Bounds(0, 1),
        "embedding_size": Bounds(1, 300),
        "vectors": (),
        "epochs": Bounds(1, 100),
        "seed": Bounds(0, 10**6),
        **_STAGE_OPTIONS,
    }
    _trains_once = True

    def __init__(
        self,
        size: int = 20,
        layers: int = 1,
        optimiser: str = "adam",
        l1: float = 0.0,
        l2: float = 0.0,
        embedding_size: int = 50,
        vectors: str = "",
        epochs: int = 4,
        seed: int = 0,
        second_stage: str = "logistic",
        votes: str = "spread",
        folds: int = 4,
    ) -> None:
        self.size, self.layers, self.optimiser, self.l1, self.l2 = size, layers, optimiser, l1, l2
        self.embedding_size, self.vectors = embedding_size, vectors
        self.epochs, self.seed = epochs, seed
        self.second_stage, self.votes, self.folds = second_stage, votes, folds

    @classmethod
    def for_method(cls, name: str, models: Models) -> LevelClassifier:
        """Without the training extra, it takes part as shipped."""
        return cls() if can_train() else ShippedClassifier(name)

    def _train(self, samples: Sequence[Sample], places: Ints, progress: Progress) -> Lstm:
        if not can_train():
            raise ReadLevelError('Training the LSTM needs an extra: pip install ".[train]"')
        from readlevel_gui.training.lstm_network import Settings, train_network

        sentences = [sentence for sample in samples for sentence in sample.sentences]
        uses = Counter(token for sentence in sentences for token in sentence)
        words = [word for word, count in uses.most_common(_MOST_WORDS) if count >= _FEWEST_USES]
        labels = np.repeat(places, [len(sample.sentences) for sample in samples])
        ids = numbered(words)
        settings = Settings(*(getattr(self, name) for name in Settings._fields))
        return Lstm(words, train_network(settings, ids, padded(sentences, ids), labels, progress))
