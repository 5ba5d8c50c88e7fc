"""Retrain the shipped 1-6 grader on ASAP 2.0. Run it whenever a feature changes, after
train_prior.py.

Prompts are held out whole, so the grader learns only what carries over to a new assignment.

Usage: python scripts/train_default_grader.py DATA
"""

import sys
from pathlib import Path

from msgspec.structs import replace

from feedback_engine.evidence_cache import EvidenceCache
from feedback_engine.grading import Evidence, Scale
from feedback_engine.grading.grader import DEFAULT_GRADER
from feedback_engine.grading.training import train_essay_grader
from feedback_engine.reading import Submission, read_table

NOTE = (
    "This grade is generic, learnt from US pupils' essays in grades 6 to 10, until a teacher "
    "trains a grader on their own marks with `feedback-engine train`."
)
FREE_WAFFLE = 0.1
"""The waffle detector learnt from these very essays, and finds more in honest work elsewhere."""


def scored_essays(data: str) -> tuple[list[Evidence], list[float], list[str]]:
    """The evidence, the score and the prompt of each essay."""
    rows = read_table(Path(data, "asap2", "essays.csv.gz"), ["text", "score", "prompt"]).rows
    results = EvidenceCache().gather([Submission(row["id"], row.cells["text"]) for row in rows])
    usable = [
        (row, one) for row, one in zip(rows, results, strict=True) if isinstance(one, Evidence)
    ]
    scores, prompts = (
        [float(row["score"]) for row, _ in usable],
        [row["prompt"] for row, _ in usable],
    )
    return [evidence for _, evidence in usable], scores, prompts


def fit(evidence: list[Evidence], scores: list[float], prompts: list[str]) -> None:
    scales = {"score": Scale(1, 6, 1)}
    grader = train_essay_grader(evidence, {"score": scores}, scales=scales, groups=prompts)
    terms = tuple(
        replace(term, low=FREE_WAFFLE) if term.name == "empty_share" else term
        for term in grader.scorer.prior
    )
    scorer = replace(grader.scorer, prior=terms)
    replace(grader, scorer=scorer, note=NOTE, generic=True).save(DEFAULT_GRADER)
    print(grader.agreement["score"])


if __name__ == "__main__":
    fit(*scored_essays(sys.argv[1]))
