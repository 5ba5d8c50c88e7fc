"""Fit the weights and the two thresholds by which an idea is found in a text.

    python scripts/fit_ideas.py DATA

They are fitted to the development part of benchmarks/asap_points.jsonl, which is model-labelled:
essays of ASAP-AES 3-6, and answers of ASAP-SAS with their rubrics' points. No rater's score is
used. Each threshold lets through a small share of the essays' cases on its wrong side.
"""

import argparse
import json
from pathlib import Path

import msgspec
import numpy as np
from sklearn.linear_model import LogisticRegression

from feedback_engine.answers.points import points_of, split_answer
from feedback_engine.answers.question import Question
from feedback_engine.content.ideas import WEIGHTS_FILE, Weights, searches
from feedback_engine.content.likeness import DEFAULT_PREPARATION, Ideas, Sentences
from feedback_engine.language.parsing import parse_prose
from feedback_engine.reading import read_table

LABELS = Path(__file__).parents[1] / "benchmarks" / "asap_points.jsonl"
WRONGLY_MISSING, WRONGLY_COVERED = 0.025, 0.035


def texts(data: Path):
    """Each labelled text's ideas, sentences and labels, and whether it is an essay."""
    essays = {row["id"]: row for row in read_table(data / "asap_aes/essays.csv.gz", ["id"]).rows}
    answers = {row["id"]: row for row in read_table(data / "asap_sas/answers.csv.gz", ["id"]).rows}
    prompts = read_table(data / "asap_aes/prompts.jsonl", ["task"]).rows
    for group in map(json.loads, LABELS.read_text("utf-8").splitlines()):
        if group["part"] != "development":
            continue
        if "prompt" in group:
            ideas = Ideas(group["points"], prompts[group["prompt"] - 1]["task"])
            for essay, labels in group["labels"].items():
                yield ideas, Sentences.of(parse_prose(essays[essay]["text"])), labels, True
        else:
            rows = [answers[answer] for answer in group["labels"]]
            task, said = (rows[0]["question"], rows[0]["reference"]), [r["answer"] for r in rows]
            question = Question(*task, said, DEFAULT_PREPARATION)
            ideas = Ideas([question.reference[a:b] for a, b in points_of(question)], question.text)
            for row, labels in enumerate(group["labels"].values()):
                yield ideas, split_answer(question, row), labels, False


def examples(data: Path):
    for ideas, sentences, labels, is_essay in texts(data):
        if sentences.texts:
            for search, label in zip(searches(ideas, sentences), labels, strict=True):
                if label != "?":
                    yield search.signs(read=True), label == "1", is_essay


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights that find an idea in a text.")
    parser.add_argument("data", type=Path)
    signs, *labels = zip(*examples(parser.parse_args().data), strict=True)
    table, (is_made, is_essay) = np.array([list(row.values()) for row in signs]), np.array(labels)
    fitted = LogisticRegression(C=30, fit_intercept=False).fit(table, is_made).coef_[0].round(3)
    made, absent = table[is_essay & is_made] @ fitted, table[is_essay & ~is_made] @ fitted
    weights = Weights(
        dict(zip(signs[0], fitted.tolist(), strict=True)),
        missing=round(float(np.quantile(made, WRONGLY_MISSING)), 3),
        covered=round(float(np.quantile(absent, 1 - WRONGLY_COVERED)), 3),
    )
    WEIGHTS_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(weights)) + b"\n")
    print(f"covered {np.mean(made >= weights.covered):.0%} of the points made")
    print(f"missing {np.mean(absent < weights.missing):.0%} of the absent ones")


if __name__ == "__main__":
    main()
