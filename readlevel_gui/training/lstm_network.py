"""Training the LSTM. This is the only module of the product that needs torch."""

import io
import warnings
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from readlevel_gui.errors import UnreadableError
from readlevel_gui.grading.arrays import Ints
from readlevel_gui.grading.methods.lstm import FIRST_WORD, PADDING
from readlevel_gui.progress import Progress

_OPTIMISERS = {"adam": torch.optim.Adam, "rmsprop": torch.optim.RMSprop}
_BATCH, _LEARNING_RATE, _FIRST_SPREAD = 64, 0.003, 0.05


class Settings(NamedTuple):
    size: int
    layers: int
    optimiser: str
    l1: float
    l2: float
    embedding_size: int
    vectors: str
    epochs: int
    seed: int


class _Network(torch.nn.Module):
    def __init__(self, vectors: torch.Tensor, size: int, layers: int, levels: int) -> None:
        super().__init__()
        self.embedding = torch.nn.Embedding.from_pretrained(vectors, freeze=False)
        self.lstm = torch.nn.LSTM(vectors.shape[1], size, layers, batch_first=True)
        self.dense = torch.nn.Linear(size, levels)

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        """Log odds, from the state at each sentence's last token, so that padding is not read."""
        states, _ = self.lstm(self.embedding(ids))
        is_token = (ids != PADDING).float()
        is_last = is_token - torch.nn.functional.pad(is_token[:, 1:], (0, 1))
        return self.dense((states * is_last.unsqueeze(2)).sum(1))


def train_network(
    options: Settings,
    ids: Mapping[str, int],
    sentences: NDArray[np.int64],
    places: Ints,
    progress: Progress,
) -> bytes:
    """The network as ONNX: from padded sentences to each level's chance."""
    if options.optimiser not in _OPTIMISERS:
        raise ValueError(f"The optimiser is {' or '.join(_OPTIMISERS)}, not {options.optimiser!r}.")
    torch.manual_seed(options.seed)
    network = _Network(_first_vectors(options, ids), options.size, options.layers, places.max() + 1)
    optimiser = _OPTIMISERS[options.optimiser](network.parameters(), lr=_LEARNING_RATE)
    chance, lengths = np.random.default_rng(options.seed), (sentences != PADDING).sum(1)
    for epoch in range(options.epochs):
        # Sentences of about one length share a batch, which halves the work.
        by_length = np.argsort(lengths * chance.uniform(0.6, 1.4, len(lengths)))
        starts = chance.permutation(range(0, len(lengths), _BATCH))
        for done, start in enumerate(starts):
            progress((epoch + done / len(starts)) / options.epochs)
            batch = by_length[start : start + _BATCH]
            odds = network(torch.from_numpy(sentences[batch, : lengths[batch].max()]))
            loss = torch.nn.functional.cross_entropy(odds, torch.from_numpy(places[batch]))
            if options.l1 or options.l2:
                for weights in network.lstm.parameters():  # Input, recurrent and bias.
                    loss += options.l1 * weights.abs().sum() + options.l2 * weights.square().sum()
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return _as_onnx(torch.nn.Sequential(network, torch.nn.Softmax(1)))


def _first_vectors(options: Settings, ids: Mapping[str, int]) -> torch.Tensor:
    known = _read_vectors(options.vectors, ids) if options.vectors else {}
    width = len(next(iter(known.values()))) if known else options.embedding_size
    vectors = _FIRST_SPREAD * torch.randn(FIRST_WORD + len(ids), width)
    for word, vector in known.items():
        vectors[ids[word]] = torch.tensor(vector)
    return vectors


def _read_vectors(path: str, wanted: Mapping[str, int]) -> dict[str, list[float]]:
    try:
        with open(path, encoding="utf-8-sig") as file:
            lines = (line.split() for line in file)
            # A line of two fields is word2vec's header.
            known = {f[0]: list(map(float, f[1:])) for f in lines if f[2:] and f[0] in wanted}
    except (OSError, ValueError) as error:
        raise UnreadableError(f"The vectors file could not be read: {error}.") from error
    if len(set(map(len, known.values()))) != 1:
        raise UnreadableError(
            "Each line of the vectors file must hold a word and the same count of numbers, "
            "and some of the words must be in the texts."
        )
    return known


def _as_onnx(network: torch.nn.Module) -> bytes:
    file = io.BytesIO()
    # The warnings are about the exporter's age, and about initial states, which are zero here.
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            network.eval(),
            (torch.ones((1, 4), dtype=torch.int64),),
            file,
            input_names=["ids"],
            output_names=["chances"],
            dynamic_axes={"ids": {0: "sentences", 1: "tokens"}, "chances": {0: "sentences"}},
            opset_version=17,
            dynamo=False,
        )
    return file.getvalue()
