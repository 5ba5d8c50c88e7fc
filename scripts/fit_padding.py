"""Refit rules/writing/padding.npz, the networks that find padding in an essay.

They learn from real essays, and from the same essays with sentences on another prompt put in: as a
passage, or scattered. The essays are folds 0-1 of ASAP-AES and two thirds of ASAP 2.0.

Usage: python scripts/fit_padding.py DATA
"""

import io
import random
import sys
import warnings
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from feedback_engine.coherence.padding import DETECTOR_FILE, Detector, in_context, network_odds
from feedback_engine.coherence.thread import FEWEST_SENTENCES
from feedback_engine.coherence.ties import Ties, sentence_tokens, words_in
from feedback_engine.language.parsing import parse_prose
from feedback_engine.logistic import probability
from feedback_engine.reading import read_table
from feedback_engine.storage import write_atomically

ROUNDS = 3
PADDING_SHARES = (0.18, 0.4)
LAYOUTS = {"at the end": 2, "within": 3, "scattered": 1, "scattered, from many essays": 2}
# With no source text to keep to, these essays range widest, and padding is hardest to see.
OPEN_PROMPTS = ("1", "2", "7", "8")
COPIES_OF_OPEN, COPIES_OF_OTHER = 1600, 300

chance = random.Random(0)


def read_essays(data: str) -> dict:
    """Essays to learn from, by prompt. Each lists its sentences."""
    by_prompt = defaultdict(list)
    for name in ("asap_aes", "asap2"):
        table = read_table(Path(data, name, "essays.csv.gz"), ["text", "prompt"])
        for number, row in enumerate(table.rows):
            fold = int(row["fold"]) if "fold" in table.columns else number % 3
            if fold < 2:
                parsed = parse_prose(row.cells["text"])
                essay = list(zip(sentence_tokens(parsed), parsed.vectors, strict=True))
                if len(essay) >= FEWEST_SENTENCES:
                    by_prompt[row["prompt"]].append(essay)
    return by_prompt


def padded(essay: list, other_prompts: list) -> tuple[list, list[bool]]:
    """The sentences, and which of them are padding."""
    (layout,) = chance.choices([*LAYOUTS], [*LAYOUTS.values()])
    wanted = chance.uniform(*PADDING_SHARES) * sum(words_in(tokens) for tokens, _ in essay)
    sentences, labels = [*essay], [False] * len(essay)
    place = len(essay) if layout == "at the end" else chance.randrange(len(essay))
    while wanted > 0:
        offered = chance.choice(chance.choice(other_prompts))
        for sentence in [chance.choice(offered)] if "many" in layout else offered:
            if wanted > 0:
                place = chance.randrange(len(sentences)) if "scattered" in layout else place
                sentences.insert(place, sentence)
                labels.insert(place, True)
                place, wanted = place + 1, wanted - words_in(sentence[0])
    return sentences, labels


def examples(by_prompt: dict) -> list[tuple[list, list[bool]]]:
    found = []
    for prompt, essays in by_prompt.items():
        found += [(essay, [False] * len(essay)) for essay in essays]
        for _ in range(COPIES_OF_OPEN if prompt in OPEN_PROMPTS else COPIES_OF_OTHER):
            others = [other for other in by_prompt.values() if other is not essays]
            # Drawing from ASAP 2.0's seven small prompts as often would wear them out.
            drawn = chance.choices(others, [len(other) for other in others], k=len(others))
            found.append(padded(chance.choice(essays), drawn))
    return found


def ties_of(sentences: list) -> Ties:
    tokens, vectors = zip(*sentences, strict=True)
    return Ties(tokens, np.array(vectors, float))


def fit_network(cues: np.ndarray, labels: list[bool], **settings) -> np.ndarray:
    mean, spread = cues.mean(axis=0), cues.std(axis=0) + 0.05
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = MLPClassifier(random_state=0, **settings).fit((cues - mean) / spread, labels)
    weights = fitted.coefs_[0] / spread[:, None]
    units = np.vstack([weights, fitted.intercepts_[0] - mean @ weights, fitted.coefs_[1].T])
    constant = np.concatenate([np.zeros(len(weights)), [1], fitted.intercepts_[1]])
    return np.column_stack([units, constant]).astype(np.float32)


def main(data: str) -> None:
    essays, labels = zip(*examples(read_essays(data)), strict=True)
    doubts, networks = [np.zeros(len(essay)) for essay in essays], []
    for _ in range(ROUNDS):
        cues = [
            in_context(*ties_of(essay).cues(doubt)).astype(np.float32)
            for essay, doubt in zip(essays, doubts, strict=True)
        ]
        settings = {"hidden_layer_sizes": 32, "batch_size": 512, "alpha": 0.05, "max_iter": 10}
        networks.append(fit_network(np.vstack(cues), np.concatenate(labels), **settings))
        doubts = [probability(network_odds(networks[-1], rows)) for rows in cues]
    cues = [ties_of(essay).cues(doubt)[1] for essay, doubt in zip(essays, doubts, strict=True)]
    settings = {"hidden_layer_sizes": 16, "alpha": 0.3, "max_iter": 30}
    both = np.array(networks), fit_network(np.array(cues), [*map(any, labels)], **settings)
    np.savez(stream := io.BytesIO(), **asdict(Detector(*both)))
    write_atomically(DETECTOR_FILE, stream.getvalue())
    print(f"{len(essays)} examples")


if __name__ == "__main__":
    main(*sys.argv[1:])
