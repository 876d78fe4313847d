"""The large model that is too slow to ship. It rates unrated texts for the small one to learn."""

import json
import logging
import random
from collections.abc import Collection, Iterator, Sequence
from itertools import cycle

import numpy as np
import torch
import transformers

from readlevel_gui.research.corpora import TRAINING_FOLDS, TUNING_FOLDS, read_corpus
from readlevel_gui.research.encoder import excerpts
from readlevel_gui.research.encoder.excerpts import PASSAGE, SENTENCE, Excerpt
from readlevel_gui.research.encoder.lessons import MIDDLE_CEFR
from readlevel_gui.research.encoder.network import (
    DifficultyNetwork,
    Step,
    TokenIds,
    batches_of_like_length,
    fine_tune,
    predict,
)
from readlevel_gui.research.workspace import SEED, Workspace
from readlevel_gui.storage.saving import saving

log = logging.getLogger(__name__)

PRETRAINED = "FacebookAI/roberta-base"
EPOCHS = 2
TO_RATE = {PASSAGE: 8000, SENTENCE: 8000}
_SAVED_AFTER = 500  # Excerpts.
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")


class LargeModel:
    """It reads names as they are written, and never learns the tuning fold."""

    def __init__(self, workspace: Workspace) -> None:
        torch.manual_seed(SEED)
        self._workspace = workspace
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(PRETRAINED)
        self._network = DifficultyNetwork(PRETRAINED, frozen_layers=4)

    def learn(self) -> None:
        rng = random.Random(SEED)
        passages = self._rated("clear", TRAINING_FOLDS)
        sentences = self._rated("sentences_cefr_sp", TRAINING_FOLDS, MIDDLE_CEFR)
        batches = [b for _ in range(EPOCHS) for b in batches_of_like_length(passages, 8, rng)]
        steps = [
            Step(batch, sentences=beside)
            for batch, beside in zip(batches, cycle(batches_of_like_length(sentences, 10, rng)))
        ]
        fine_tune(self._network, steps, 6e-5, self._workspace.work / "large.pt")

    def agreement(self) -> float:
        """With teachers, on the tuning fold."""
        passages, ratings = zip(*self._rated("clear", TUNING_FOLDS), strict=True)
        return float(np.corrcoef(predict(self._network, passages), ratings)[0, 1])

    def rate(self, kind: str) -> Iterator[tuple[Excerpt, float]]:
        texts = excerpts.unrated_texts(self._workspace.corpora)
        drawn = excerpts.draw_excerpts(texts, kind, TO_RATE[kind])
        for first in range(0, len(drawn), _SAVED_AFTER):
            some = drawn[first : first + _SAVED_AFTER]
            saved = self._workspace.work / f"large-{kind}-{first}.json"
            if not saved.exists():
                ids = [self._ids(texts[e.corpus, e.id][e.start : e.end]) for e in some]
                ratings = predict(self._network, ids, output=int(kind == SENTENCE))
                with saving(saved) as file:
                    file.write(json.dumps(ratings).encode())
                log.info("rated %d of %d %ss", first + len(some), len(drawn), kind)
            yield from zip(some, json.loads(saved.read_bytes()), strict=True)

    def _rated(
        self, corpus: str, folds: Collection[int], middle: float = 0
    ) -> Sequence[tuple[TokenIds, float]]:
        records = read_corpus(self._workspace.corpora, corpus, folds)
        return [(self._ids(r.text), r.rating - middle) for r in records if r.rating is not None]

    def _ids(self, text: str) -> TokenIds:
        plain = " ".join(text.translate(_STRAIGHT_QUOTES).split())
        return list(self._tokenizer(plain, truncation=True, max_length=256).input_ids)


def build_ratings(workspace: Workspace) -> None:
    model = LargeModel(workspace)
    model.learn()
    log.info("r on the tuning fold: %.4f", model.agreement())
    rated = [one for kind in TO_RATE for one in model.rate(kind)]
    excerpts.save_ratings(workspace.models / excerpts.RATINGS, rated)
