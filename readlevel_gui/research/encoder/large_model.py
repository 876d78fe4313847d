"""The large model that is too slow to ship. It rates unrated texts for the small one to learn."""

import random
from collections.abc import Sequence
from pathlib import Path

import torch
import transformers

from readlevel_gui.research.corpora import Record
from readlevel_gui.research.encoder.network import (
    DifficultyNetwork,
    Step,
    batches_of_like_length,
    fine_tune,
    predict,
)

PRETRAINED = "FacebookAI/roberta-base"
EPOCHS = 2
_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")


class LargeModel:
    def __init__(self, rated: Sequence[Record], checkpoint: Path, seed: int) -> None:
        torch.manual_seed(seed)
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(PRETRAINED)
        self._network = DifficultyNetwork(PRETRAINED, frozen_layers=3)
        examples = [(self._ids(r.text), r.rating) for r in rated if r.rating is not None]
        rng = random.Random(seed)
        steps = [
            Step(batch) for _ in range(EPOCHS) for batch in batches_of_like_length(examples, 8, rng)
        ]
        fine_tune(self._network, steps, 5e-5, checkpoint)

    def rate(self, texts: Sequence[str]) -> list[float]:
        return predict(self._network, [self._ids(text) for text in texts])

    def _ids(self, text: str) -> list[int]:
        plain = " ".join(text.translate(_STRAIGHT_QUOTES).split())
        return list(self._tokenizer(plain, truncation=True, max_length=256).input_ids)
