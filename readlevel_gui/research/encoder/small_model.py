"""Training the shipped encoder in two stages, each of which resumes from its checkpoint."""

import json
import logging
import random
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar

import numpy as np
import torch
import transformers

from readlevel_gui.research.corpora import TRAINING_FOLDS, TUNING_FOLDS
from readlevel_gui.research.encoder import lessons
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
PASSAGES_A_STEP = 12
PAIRS_A_STEP = 1
SENTENCES_A_STEP = 6
_MIDDLE_CEFR = 2.0  # Taken off the sentence ratings, to put both outputs near 1.

Item = TypeVar("Item")
Rated = list[tuple[TokenIds, float]]


class SmallModel:
    def __init__(self, workspace: Workspace) -> None:
        torch.manual_seed(SEED)
        self._workspace = workspace
        self._rng = random.Random(SEED)
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(PRETRAINED)
        self._network = DifficultyNetwork(PRETRAINED, outputs=2)
        pairs = lessons.rewrites(workspace, TRAINING_FOLDS)
        self._pairs = self._endless([(self._ids(easy), self._ids(hard)) for easy, hard in pairs])
        sentences = lessons.rated_sentences(workspace, TRAINING_FOLDS)
        rated = [(self._ids(text), score - _MIDDLE_CEFR) for text, score in sentences]
        self._sentences = self._endless(batches_of_like_length(rated, SENTENCES_A_STEP, self._rng))

    def learn_training_folds(self) -> None:
        epochs = [self._clear(TRAINING_FOLDS, cropped) for cropped in (0.4, 0.4, 0.1)]
        self._train("training-folds", epochs, 1.2e-4)

    def learn_tuning_fold(self) -> None:
        """A last, gentle stage, with earlier lessons mixed in so that the scale stays put."""
        again = self._rng.sample(self._clear(TRAINING_FOLDS, cropped=0), 500)
        self._train("tuning-fold", [again + self._clear(TUNING_FOLDS, cropped=0)], 4e-5)

    def save_unseen_ratings(self) -> None:
        """Rate the tuning fold before it is learnt, for the blend with the features."""
        texts = self._workspace.texts("clear", TUNING_FOLDS)
        passages = lessons.rated_passages(self._workspace, TUNING_FOLDS)
        scores = predict(self._network, [self._ids(" ".join(text)) for text, _ in passages])
        agreement = np.corrcoef(scores, [rating for _, rating in passages])[0, 1]
        log.info("r on the tuning fold: %.4f", agreement)
        ratings = {text.record.id: score for text, score in zip(texts, scores, strict=True)}
        (self._workspace.models / "encoder").mkdir(exist_ok=True)
        (self._workspace.models / "encoder/unseen_ratings.json").write_text(json.dumps(ratings))

    def export(self) -> None:
        passages = lessons.rated_passages(self._workspace, TUNING_FOLDS)
        checks = [(self._ids(" ".join(text)), rating) for text, rating in passages]
        export(self._network, self._tokenizer, self._workspace.models / "encoder", checks)

    def _train(self, stage: str, epochs: Sequence[Rated], rate: float) -> None:
        steps = [
            Step(batch, list(islice(self._pairs, PAIRS_A_STEP)), next(self._sentences))
            for rated in epochs
            for batch in batches_of_like_length(rated, PASSAGES_A_STEP, self._rng)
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

    def _ids(self, text: str) -> TokenIds:
        return list(self._tokenizer(text, truncation=True, max_length=MOST_TOKENS).input_ids)

    def _endless(self, items: Sequence[Item]) -> Iterator[Item]:
        while True:
            yield from self._rng.sample(items, len(items))


def build_encoder(workspace: Workspace) -> None:
    model = SmallModel(workspace)
    model.learn_training_folds()
    model.save_unseen_ratings()
    model.learn_tuning_fold()
    model.export()
