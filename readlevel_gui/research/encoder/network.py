"""A pretrained transformer with linear outputs, and the loop that fine-tunes it."""

import logging
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch
import transformers

log = logging.getLogger(__name__)

TokenIds = Sequence[int]

# The processor's matrix kernels are compiled once a shape, so few shapes train faster.
PAD_TO_MULTIPLE = 16
RANKING_MARGIN = 0.25
SENTENCE_WEIGHT = 0.4
PAIR_WEIGHT = 0.5
EARLIER_EXIT_WEIGHT = 0.25
TOKENS_A_BATCH = 1500  # When predicting.
CHECKPOINT_SECONDS = 240


@dataclass(frozen=True)
class Step:
    """One update: rated passages, (easier, harder) pairs of one content, and rated sentences."""

    rated: Sequence[tuple[TokenIds, float]]
    pairs: Sequence[tuple[TokenIds, TokenIds]] = ()
    sentences: Sequence[tuple[TokenIds, float]] = ()


class DifficultyNetwork(torch.nn.Module):
    """Its first output is a passage's difficulty, and its second a sentence's.

    Outputs after `earlier_exits` layers learn too, so that one run tries smaller networks.
    """

    def __init__(
        self, pretrained: str, frozen_layers: int = 0, earlier_exits: Sequence[int] = ()
    ) -> None:
        super().__init__()
        # Dropout shifts the scale of a regression between training and use.
        self.body = transformers.AutoModel.from_pretrained(
            pretrained,
            attn_implementation="eager",
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
            add_pooling_layer=False,
        )
        self.head = self._new_head()
        self.earlier_heads = torch.nn.ModuleDict({str(n): self._new_head() for n in earlier_exits})
        self.body.embeddings.requires_grad_(False)
        self.body.encoder.layer[:frozen_layers].requires_grad_(False)
        self.to("cuda" if torch.cuda.is_available() else "cpu")

    @property
    def heads(self) -> dict[int, torch.nn.Module]:
        """By the number of layers below each, fewest first."""
        earlier = {int(layers): head for layers, head in self.earlier_heads.items()}
        return earlier | {len(self.body.encoder.layer): self.head}

    def cut_to(self, layers: int) -> None:
        self.head = self.heads[layers]
        self.earlier_heads.clear()
        del self.body.encoder.layer[layers:]

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        """By exit, text and output."""
        mask = ids != self.body.config.pad_token_id
        states = self.body(ids, attention_mask=mask, output_hidden_states=True).hidden_states
        weights = (mask / mask.sum(1, keepdim=True)).unsqueeze(-1)
        with torch.autocast(ids.device.type, enabled=False):
            return torch.stack(
                [head((states[n].float() * weights).sum(1)) for n, head in self.heads.items()]
            )

    def score(self, texts: Sequence[TokenIds], output: int = 0) -> torch.Tensor:
        """By exit and text."""
        device = self.head.weight.device
        width = -(-max(map(len, texts)) // PAD_TO_MULTIPLE) * PAD_TO_MULTIPLE
        padding = [self.body.config.pad_token_id]
        ids = torch.tensor([[*text, *padding * (width - len(text))] for text in texts])
        fast = device.type == "cuda" or torch.ops.mkldnn._is_mkldnn_bf16_supported()
        with torch.autocast(device.type, dtype=torch.bfloat16, enabled=fast):
            return self(ids.to(device))[..., output]

    def loss(self, step: Step) -> torch.Tensor:
        losses = self._squared_errors(step.rated, 0)
        if step.sentences:
            losses = losses + SENTENCE_WEIGHT * self._squared_errors(step.sentences, 1)
        if step.pairs:
            easier, harder = zip(*step.pairs, strict=True)
            low, high = self.score(easier + harder).chunk(2, dim=1)
            losses = losses + PAIR_WEIGHT * torch.relu(RANKING_MARGIN - (high - low)).mean(1)
        return losses[-1] + EARLIER_EXIT_WEIGHT * losses[:-1].sum()

    def _squared_errors(self, rated: Sequence[tuple[TokenIds, float]], output: int) -> torch.Tensor:
        texts, targets = zip(*rated, strict=True)
        scores = self.score(texts, output)
        return (scores - scores.new_tensor(targets)).square().mean(1)

    def _new_head(self) -> torch.nn.Linear:
        head = torch.nn.Linear(self.body.config.hidden_size, 2)
        torch.nn.init.normal_(head.weight, std=0.02)
        torch.nn.init.ones_(head.bias)  # About CLEAR's mean.
        return head


def batches_of_like_length(
    rated: Sequence[tuple[TokenIds, float]], size: int, rng: random.Random
) -> list[Sequence[tuple[TokenIds, float]]]:
    ordered = sorted(rated, key=lambda item: (-(-len(item[0]) // PAD_TO_MULTIPLE), rng.random()))
    batches: list[Sequence[tuple[TokenIds, float]]] = [
        ordered[start : start + size] for start in range(0, len(ordered), size)
    ]
    rng.shuffle(batches)
    return batches


def fine_tune(
    network: DifficultyNetwork, steps: Sequence[Step], rate: float, checkpoint: Path
) -> None:
    """Run `steps`, taking up from `checkpoint` if an earlier run left one."""
    layers = network.body.encoder.layer
    # Lower layers hold the most general knowledge, so they change least.
    groups = [
        {"params": layer.parameters(), "lr": rate * (0.4 + 0.6 * (depth + 1) / len(layers))}
        for depth, layer in enumerate(layers)
    ]
    groups += [{"params": head.parameters(), "lr": 5 * rate} for head in network.heads.values()]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)
    schedule = transformers.get_linear_schedule_with_warmup(optimiser, len(steps) // 16, len(steps))
    parts = {"network": network, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True, map_location="cpu")
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    losses: list[float] = []
    saved_at = time.monotonic()
    for number in range(schedule.last_epoch, len(steps)):
        loss = network.loss(steps[number])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if len(losses) == 25:
            log.info("step %d of %d: loss %.3f", number + 1, len(steps), sum(losses) / 25)
            losses.clear()
        if time.monotonic() - saved_at > CHECKPOINT_SECONDS or number + 1 == len(steps):
            unfinished = checkpoint.with_suffix(".part")
            torch.save({name: part.state_dict() for name, part in parts.items()}, unfinished)
            unfinished.replace(checkpoint)
            saved_at = time.monotonic()


def predict(
    network: DifficultyNetwork, texts: Sequence[TokenIds], output: int = 0, exit_number: int = -1
) -> list[float]:
    waiting = sorted(range(len(texts)), key=lambda index: len(texts[index]), reverse=True)
    scores = [0.0] * len(texts)
    with torch.inference_mode():
        while waiting:
            size = TOKENS_A_BATCH // len(texts[waiting[0]])
            batch, waiting = waiting[:size], waiting[size:]
            scored = network.score([texts[index] for index in batch], output)[exit_number]
            for index, score in zip(batch, scored, strict=True):
                scores[index] = float(score)
    return scores
