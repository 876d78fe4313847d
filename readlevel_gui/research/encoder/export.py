"""Writing the trained encoder as int8 ONNX."""

import json
import logging
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import torch
import transformers
from onnxruntime.quantization import QuantType, quantize_dynamic

from readlevel_gui.errors import ModelError
from readlevel_gui.grading.encoder import run_network
from readlevel_gui.research.encoder.network import DifficultyNetwork, TokenIds
from readlevel_gui.text.networks import open_network

log = logging.getLogger(__name__)

MOST_LOSS_IN_R = 0.005


class _Unpadded(torch.nn.Module):
    """A network for one text at a time, which needs no attention mask."""

    def __init__(self, body: transformers.PreTrainedModel, head: torch.nn.Module) -> None:
        super().__init__()
        self.body, self.head = body, head

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        states = self.body.embeddings(input_ids=ids, token_type_ids=torch.zeros_like(ids))
        for layer in self.body.encoder.layer:
            states = layer(states)
        return self.head(states.mean(1))[0]


def export(
    network: DifficultyNetwork,
    tokenizer: transformers.PreTrainedTokenizerBase,
    folder: Path,
    checks: Sequence[tuple[TokenIds, float]],
) -> None:
    with _as_onnx(_Unpadded(network.body, network.head)) as (exact, small):
        loss = _agreement(exact, checks) - _agreement(small, checks)
        log.info("quantising costs %.4f in r", loss)
        if loss >= MOST_LOSS_IN_R:
            raise ModelError(f"Quantising the encoder costs {loss:.4f} in r.")
        _save(small, tokenizer, folder)
    (folder / "quantising.json").write_text(json.dumps({"loss_in_r": round(loss, 4)}) + "\n")


def export_pretrained(name: str, folder: Path) -> None:
    """A sentence encoder as its makers trained it."""
    body = transformers.AutoModel.from_pretrained(name, attn_implementation="eager")
    with _as_onnx(_Unpadded(body, torch.nn.Identity())) as (_, small):
        _save(small, transformers.AutoTokenizer.from_pretrained(name), folder)


@contextmanager
def _as_onnx(network: _Unpadded) -> Iterator[tuple[Path, Path]]:
    """Temporary files of the network in floats and in int8."""
    with tempfile.TemporaryDirectory() as scratch:
        exact, small = Path(scratch, "float.onnx"), Path(scratch, "int8.onnx")
        torch.onnx.export(
            network.cpu().eval(),
            (torch.arange(1000, 1016).unsqueeze(0),),
            exact,
            input_names=["ids"],
            dynamic_axes={"ids": {1: "tokens"}},
            opset_version=17,
            dynamo=False,
        )
        # Seven-bit weights give the same answers on processors without VNNI, where eight overflow.
        quantize_dynamic(
            exact,
            small,
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
        yield exact, small


def _save(network: Path, tokenizer: transformers.PreTrainedTokenizerBase, folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    (folder / "network.onnx").write_bytes(network.read_bytes())
    tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"), pretty=False)


def _agreement(path: Path, checks: Sequence[tuple[TokenIds, float]]) -> float:
    network = open_network(path)
    scores = [run_network(network, ids).passage for ids, _ in checks]
    return float(np.corrcoef(scores, [rating for _, rating in checks])[0, 1])
