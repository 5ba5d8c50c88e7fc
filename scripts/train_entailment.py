"""Train the entailment model's adapter. Needs `torch` and `transformers`, and half an hour.

    python scripts/entailment_pairs.py DATA pairs.jsonl
    python scripts/train_entailment.py pairs.jsonl

The published model takes a different time, thing or aspect for a contradiction. The adapter is a
low-rank update of its upper layers (LoRA, Hu et al. 2021) that unlearns this. A pair may allow
several answers, and the loss is that of their summed probability.
"""

import argparse
import json
import random
from pathlib import Path

import torch
from safetensors.torch import save_file
from transformers import AutoModelForSequenceClassification, AutoTokenizer

REPOSITORY = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
REVISION = "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
ADAPTER = Path(__file__).parents[1] / "engine/feedback_engine/language/entailment.safetensors"
ANSWERS = "+?-"
"""It follows, it is left open, it is ruled out: the order of the model's outputs."""
RANK, FIRST_LAYER, RATE, BATCH, LONGEST = 8, 4, 6e-4, 24, 128


class Adapted(torch.nn.Module):
    def __init__(self, frozen: torch.nn.Linear) -> None:
        super().__init__()
        self.frozen = frozen
        down = torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5
        self.down = torch.nn.Parameter(down)
        self.up = torch.nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        return self.frozen(states) + states @ self.down.T.bfloat16() @ self.up.T.bfloat16()


def adapt(model: torch.nn.Module) -> dict[str, Adapted]:
    adapted = {}
    for name, module in list(model.named_modules()):
        is_low = name.startswith(tuple(f"deberta.encoder.layer.{n}." for n in range(FIRST_LAYER)))
        if isinstance(module, torch.nn.Linear) and not is_low:
            adapted[name.removeprefix("deberta.")] = wrapped = Adapted(module)
            model.set_submodule(name, wrapped)
    return adapted


def narrow_positions(encoder: torch.nn.Module, table: torch.Tensor, length: int) -> None:
    """Only distances within the batch's length are looked up, so the rest need not be projected."""
    middle = len(table) // 2
    encoder.get_rel_embedding = lambda: table[middle - length : middle + length]
    for layer in encoder.layer:
        layer.attention.self.pos_ebd_size = length


def batches(pairs: list[dict], epochs: int) -> list[list[dict]]:
    """Pairs of like length go together, so that little padding is read."""
    found = []
    for _ in range(epochs):
        pairs.sort(key=lambda p: p["length"] + random.uniform(0, 3))
        epoch = [pairs[first : first + BATCH] for first in range(0, len(pairs), BATCH)]
        found += random.sample(epoch, len(epoch))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("pairs", type=Path)
    parser.add_argument("--epochs", type=int, default=2)
    options = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(REPOSITORY, revision=REVISION)
    model = AutoModelForSequenceClassification.from_pretrained(
        REPOSITORY, revision=REVISION, dtype=torch.bfloat16
    )
    adapted = adapt(model.eval().requires_grad_(False))
    positions = model.deberta.encoder.get_rel_embedding()
    pairs = list(map(json.loads, options.pairs.read_text("utf-8").splitlines()))
    for pair in pairs:
        pair["length"] = len(tokenizer(pair["premise"], pair["claim"])["input_ids"])
    steps = batches(pairs, options.epochs)
    optimiser = torch.optim.AdamW([p for p in model.parameters() if p.requires_grad], RATE)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, RATE, len(steps), pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    losses = []
    for batch in steps:
        sides = ([pair[side] for pair in batch] for side in ("premise", "claim"))
        inputs = tokenizer(
            *sides, padding=True, truncation=True, max_length=LONGEST, return_tensors="pt"
        )
        narrow_positions(model.deberta.encoder, positions, inputs["input_ids"].shape[1])
        allowed = torch.tensor([[each in pair["answers"] for each in ANSWERS] for pair in batch])
        chances = model(**inputs).logits.float().log_softmax(1)
        loss = -chances.masked_fill(~allowed, -torch.inf).logsumexp(1).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if len(losses) % 50 == 0:
            print(f"{len(losses)} of {len(steps)}: loss {sum(losses[-50:]) / 50:.3f}", flush=True)
    factors = {
        f"{name}.{side}": getattr(module, side).detach().half()
        for name, module in adapted.items()
        for side in ("up", "down")
    }
    save_file(factors, ADAPTER)


if __name__ == "__main__":
    main()
