"""Training the shipped encoder in two stages, each of which resumes from its checkpoint."""

import json
import logging
import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np
import torch
import transformers

from readlevel_gui.research.corpora import TRAINING_FOLDS, TUNING_FOLDS
from readlevel_gui.research.encoder import lessons
from readlevel_gui.research.encoder.excerpts import PASSAGE, SENTENCE
from readlevel_gui.research.encoder.export import export
from readlevel_gui.research.encoder.network import (
    DifficultyNetwork,
    Step,
    TokenIds,
    batches_of_like_length,
    fine_tune,
    predict,
)
from readlevel_gui.research.workspace import SEED, Workspace
from readlevel_gui.text.networks import MOST_TOKENS

log = logging.getLogger(__name__)

PRETRAINED = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS = 2
PASSAGES_A_STEP = 12
SENTENCES_A_STEP = 9
STEPS_A_PAIR = 2
EARLIER_EXITS = (3, 4)  # Layers.
MOST_LOSS_FOR_SPEED = 0.005  # In r.

Item = TypeVar("Item")
Rated = list[tuple[TokenIds, float]]


class SmallModel:
    def __init__(self, workspace: Workspace) -> None:
        torch.manual_seed(SEED)
        self._workspace = workspace
        self._rng = random.Random(SEED)
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(PRETRAINED)
        self._network = DifficultyNetwork(PRETRAINED, earlier_exits=EARLIER_EXITS)
        pairs = lessons.rewrites(workspace, TRAINING_FOLDS)
        self._pairs = self._endless([(self._ids(easy), self._ids(hard)) for easy, hard in pairs])
        sentences = self._tokenized(
            lessons.rated_sentences(workspace, TRAINING_FOLDS)
            + lessons.rated_by_large_model(workspace, SENTENCE)
        )
        self._sentences = self._endless(
            batches_of_like_length(sentences, SENTENCES_A_STEP, self._rng)
        )
        self._model_rated = self._tokenized(lessons.rated_by_large_model(workspace, PASSAGE))

    def learn_training_folds(self) -> None:
        """Mostly the large model's ratings at first, and mostly teachers' at the end."""
        last = self._rng.sample(self._model_rated, len(self._model_rated) // 8)
        epochs = [self._model_rated + self._clear(TRAINING_FOLDS, 0.4) for _ in range(EPOCHS)]
        self._train("training-folds", [*epochs, last + self._clear(TRAINING_FOLDS, 0.1)], 1.5e-4)

    def keep_fewest_layers(self) -> None:
        """Of the exits that agree with teachers about as well as the best does."""
        passages, ratings = zip(*self._tuning_passages(), strict=True)
        agreements = {
            layers: np.corrcoef(predict(self._network, passages, exit_number=number), ratings)[0, 1]
            for number, layers in enumerate(self._network.heads)
        }
        log.info("r on the tuning fold, by layers: %s", agreements)
        enough = max(agreements.values()) - MOST_LOSS_FOR_SPEED
        self._network.cut_to(min(layers for layers, r in agreements.items() if r >= enough))

    def learn_tuning_fold(self) -> None:
        """A last, gentle stage, with earlier lessons mixed in so that the scale stays put."""
        again = self._rng.sample(self._clear(TRAINING_FOLDS, cropped=0) + self._model_rated, 750)
        self._train("tuning-fold", [again + self._clear(TUNING_FOLDS, cropped=0)], 4e-5)

    def save_unseen_ratings(self) -> None:
        """Rate the tuning fold before it is learnt, for the blend with the features."""
        texts = self._workspace.texts("clear", TUNING_FOLDS)
        scores = predict(self._network, [ids for ids, _ in self._tuning_passages()])
        ratings = {text.record.id: score for text, score in zip(texts, scores, strict=True)}
        (self._workspace.models / "encoder").mkdir(exist_ok=True)
        (self._workspace.models / "encoder/unseen_ratings.json").write_text(json.dumps(ratings))

    def export(self) -> None:
        folder = self._workspace.models / "encoder"
        export(self._network, self._tokenizer, folder, self._tuning_passages())

    def _tuning_passages(self) -> Rated:
        passages = lessons.rated_passages(self._workspace, TUNING_FOLDS)
        return [(self._ids(" ".join(text)), rating) for text, rating in passages]

    def _train(self, stage: str, epochs: Sequence[Rated], rate: float) -> None:
        batches = [
            batch
            for rated in epochs
            for batch in batches_of_like_length(rated, PASSAGES_A_STEP, self._rng)
        ]
        steps = [
            Step(batch, [] if number % STEPS_A_PAIR else [next(self._pairs)], next(self._sentences))
            for number, batch in enumerate(batches)
        ]
        fine_tune(self._network, steps, rate, self._workspace.work / f"small-{stage}.pt")

    def _clear(self, folds: Sequence[int], cropped: float) -> Rated:
        """Some passages are cut short, so that a short window is rated like a long one."""
        rated = []
        for sentences, rating in lessons.rated_passages(self._workspace, folds):
            kept = len(sentences)
            if self._rng.random() < cropped:
                kept = max(1, round(kept * self._rng.uniform(0.5, 0.9)))
            start = self._rng.randint(0, len(sentences) - kept)
            rated.append((self._ids(" ".join(sentences[start : start + kept])), rating))
        return rated

    def _tokenized(self, rated: Sequence[tuple[str, float]]) -> Rated:
        return [(self._ids(text), rating) for text, rating in rated]

    def _ids(self, text: str) -> TokenIds:
        return list(self._tokenizer(text, truncation=True, max_length=MOST_TOKENS).input_ids)

    def _endless(self, items: Sequence[Item]) -> Iterator[Item]:
        while True:
            yield from self._rng.sample(items, len(items))


def build_encoder(workspace: Workspace) -> None:
    model = SmallModel(workspace)
    model.learn_training_folds()
    model.keep_fewest_layers()
    model.save_unseen_ratings()
    model.learn_tuning_fold()
    model.export()
