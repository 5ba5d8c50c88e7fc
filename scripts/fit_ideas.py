"""Fit the five weights and two thresholds by which an idea is found in a text.

    python scripts/fit_ideas.py DATA/asap_aes

They are fitted to the development part of benchmarks/asap_points.jsonl, which is model-labelled.
Each threshold lets through 3.5% of the cases on its wrong side.
"""

import argparse
import csv
import gzip
import json
from pathlib import Path

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression

from feedback_engine.content.ideas import WEIGHTS_FILE, Search, Sentences, Weights, ideas_of
from feedback_engine.language.parsing import parse_prose

LABELS = Path(__file__).parents[1] / "benchmarks" / "asap_points.jsonl"
WRONG_SHARE = 0.035


def examples(folder: Path):
    with gzip.open(folder / "essays.csv.gz", "rt", encoding="utf-8") as table:
        essays = {row["id"]: row["text"] for row in csv.DictReader(table)}
    prompts = map(json.loads, (folder / "prompts.jsonl").read_text("utf-8").splitlines())
    tasks = {prompt["prompt"]: prompt["task"] for prompt in prompts}
    for group in map(json.loads, LABELS.read_text("utf-8").splitlines()):
        if group["part"] == "development":
            ideas = ideas_of(group["points"], tasks[group["prompt"]])
            for essay, labels in group["labels"].items():
                sentences = Sentences.of(parse_prose(essays[essay]))
                for idea, label in zip(ideas, labels, strict=True):
                    if label != "?":
                        yield Search(idea, sentences).signs(read=True), label == "1"


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights that find an idea in a text.")
    parser.add_argument("folder", type=Path)
    signs, labels = zip(*examples(parser.parse_args().folder), strict=True)
    table, is_made = np.array([list(row.values()) for row in signs]), np.array(labels)
    fitted = LogisticRegression(C=10, fit_intercept=False).fit(table, is_made).coef_[0].round(3)
    odds = table @ fitted
    weights = Weights(
        dict(zip(signs[0], fitted.tolist(), strict=True)),
        missing=round(float(np.quantile(odds[is_made], WRONG_SHARE)), 3),
        covered=round(float(np.quantile(odds[~is_made], 1 - WRONG_SHARE)), 3),
    )
    WEIGHTS_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")
    print(f"covered {np.mean(odds[is_made] >= weights.covered):.0%} of the points made")
    print(f"missing {np.mean(odds[~is_made] < weights.missing):.0%} of the absent ones")


if __name__ == "__main__":
    main()
