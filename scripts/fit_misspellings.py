"""Refit rules/writing/misspellings.json, the weights that rank spelling suggestions.

A conditional logit is fitted to the development half of TOEFL-Spell (CC BY-SA 4.0), the half
that benchmarks/toefl_spell.py leaves out of its held-out figure.

Usage: python scripts/fit_misspellings.py DATA
"""

import csv
import json
import sys
import zlib
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from feedback_engine.writing.misspellings import WEIGHTS_FILE, candidates, resemblance


def development_pairs(data: str) -> list[tuple[str, str]]:
    with Path(data, "toefl_spell", "misspellings.csv").open(encoding="utf-8") as table:
        pairs = [(row["misspelling"], row["correction"].lower()) for row in csv.DictReader(table)]
    return [(slip.lower(), meant) for slip, meant in pairs if not zlib.crc32(meant.encode()) % 2]


def main(data: str) -> None:
    rows, starts, answers = [], [], []
    for slip, meant in development_pairs(data):
        words = candidates(slip)
        if meant in (lowered := [word.lower() for word in words]):
            starts.append(len(rows))
            answers.append(len(rows) + lowered.index(meant))
            rows += [resemblance(slip, word) for word in words]
    features = np.array([list(row.values()) for row in rows], dtype=float)
    sizes = np.diff([*starts, len(rows)])

    def loss(weights):
        scores = features @ weights
        totals = np.logaddexp.reduceat(scores, starts)
        expected = np.exp(scores - totals.repeat(sizes)) @ features
        penalty = weights @ weights / 4
        slope = expected - features[answers].sum(axis=0) + weights / 2
        return totals.sum() - scores[answers].sum() + penalty, slope

    weights = minimize(loss, np.zeros(features.shape[1]), jac=True, method="L-BFGS-B").x
    named = dict(zip(rows[0], weights.round(2).tolist(), strict=True))
    WEIGHTS_FILE.write_text(json.dumps(named, indent=2) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
