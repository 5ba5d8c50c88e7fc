"""Rebuild the network that names the parts of an argument, and the list of words that it reads.

    python scripts/train_argument.py DATA/persuade

It needs PyTorch. A fifth of the essays, picked by a hash of their ids, are left for
benchmarks/argument.py.
"""

import argparse
import gzip
import json
import zlib
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from feedback_engine.content.roles import CUES_FILE, NETWORK_FILE, ROLES, cues_of, measure
from feedback_engine.language.embedding import DIMENSIONS
from feedback_engine.language.parsing import parse_prose

LAYOUT, CUES, WIDTH, EPOCHS, BATCH = 40, 2000, 64, 10, 16
VECTOR_DROPOUTS = 0.1, 0.35, 0.6
BALANCE = 0.3
"""A role's errors weigh as its rarity to this power, so that rare ones are not given up."""


class Essay(NamedTuple):
    text: str
    spans: list[tuple[int, int]]
    vectors: np.ndarray
    parts: list[dict]


class Network(nn.Module):
    """From sentences by essays by inputs, to the log probability of each role."""

    def __init__(self, vector_dropout: float) -> None:
        super().__init__()
        self.vector_dropout = vector_dropout
        self.layout, self.vector = nn.Linear(LAYOUT, WIDTH), nn.Linear(DIMENSIONS, WIDTH)
        self.cues = nn.Sequential(nn.Linear(CUES, 24, bias=False), nn.Linear(24, WIDTH))
        self.context = nn.LSTM(WIDTH + LAYOUT, WIDTH, bidirectional=True)
        self.role = nn.Linear(3 * WIDTH, len(ROLES))

    def forward(self, sentences):
        drop = partial(nn.functional.dropout, training=self.training)
        layout, vectors, cues = sentences.split([LAYOUT, DIMENSIONS, CUES], -1)
        cues = cues * drop(torch.full_like(cues[:1], 0.3), 0.45)
        alone = self.layout(layout) + self.vector(drop(vectors, self.vector_dropout))
        alone = drop((alone + self.cues(cues)).relu(), 0.3)
        together, _ = self.context(torch.cat([alone, layout], -1))
        return self.role(drop(torch.cat([alone, together], -1), 0.2)).log_softmax(-1)


class Ensemble(nn.ModuleList):
    def forward(self, sentences):
        return sum(network(sentences[:, None])[:, 0].exp() for network in self) / len(self)


def is_held_out(essay_id: str) -> bool:
    return zlib.crc32(essay_id.encode()) % 5 == 0


def read_essays(folder: Path):
    with gzip.open(folder / "essays.jsonl.gz", "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            if not is_held_out(row["id"]):
                parsed = parse_prose(row["text"])
                spans = [(sentence.start_char, sentence.end_char) for sentence in parsed.sentences]
                yield Essay(parsed.text, spans, parsed.vectors, row["parts"])


def role_shares(essay: Essay) -> np.ndarray:
    """For each sentence, the share of its characters in each role."""
    marked = np.full(len(essay.text), ROLES.index(None))
    for part in essay.parts:
        marked[part["start"] : part["end"]] = ROLES.index(part["role"])
    return np.array([np.eye(len(ROLES))[marked[a:b]].mean(axis=0) for a, b in essay.spans], "f4")


def common_cues(essays: list[Essay]) -> dict[str, int]:
    uses = Counter()
    for essay in essays:
        uses.update({cue for start, end in essay.spans for cue in cues_of(essay.text[start:end])})
    return {cue: at for at, cue in enumerate(sorted(uses, key=lambda c: (-uses[c], c))[:CUES])}


def batches_of(essays: list[Essay], cues: dict[str, int]) -> list[list[torch.Tensor]]:
    by_length = {}
    for number, essay in enumerate(essays):
        # Many essays come with no paragraph breaks, so some are learnt without them.
        text = essay.text if number % 12 else essay.text.replace("\n", " ")
        example = measure(text, essay.spans, essay.vectors, cues), role_shares(essay)
        by_length.setdefault(len(essay.spans), []).append(example)
    return [
        [torch.tensor(np.stack(part, 1)) for part in zip(*group[at : at + BATCH], strict=True)]
        for group in by_length.values()
        for at in range(0, len(group), BATCH)
    ]


def train(network: Network, batches: list[list[torch.Tensor]]) -> Network:
    """Cross-entropy on each sentence's role, and on which sentence of an essay is the position."""
    counts = sum(shares.sum((0, 1)) for _, shares in batches)
    weights, position = (counts / counts.sum()) ** -BALANCE, ROLES.index("position")
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, EPOCHS * len(batches))
    for _ in range(EPOCHS):
        for at in torch.randperm(len(batches)):
            inputs, shares = batches[at]
            guesses = network(inputs)
            where = nn.functional.normalize(shares[..., position], p=1, dim=0)
            picked = guesses[..., position].exp().logit(1e-6).log_softmax(0)
            optimiser.zero_grad()
            (-(guesses * shares * weights).sum() - 4 * (picked * where).sum()).backward()
            optimiser.step()
            schedule.step()
    return network


def save(essays: list[Essay]) -> None:
    torch.manual_seed(0)
    cues = common_cues(essays)
    batches = batches_of(essays, cues)
    torch.onnx.export(
        Ensemble(train(Network(rate), batches) for rate in VECTOR_DROPOUTS).eval(),
        (torch.tensor(measure(*essays[0][:3], cues)),),
        NETWORK_FILE,
        input_names=["sentences"],
        dynamic_axes={"sentences": [0]},
        dynamo=False,
    )
    CUES_FILE.write_text("".join(f"{cue}\n" for cue in cues), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train the network for an argument's parts.")
    parser.add_argument("folder", type=Path)
    save(list(read_essays(parser.parse_args().folder)))
