"""Refit grading/prior.json, the merit from which a class's grader starts, on ASAP 2.0.

Scores and features are compared within a prompt. The features are few, and of sizes it takes roots
or logarithms, which hold from three sentences to three pages. The ridge is so heavy that the
weights are nearly equal: finer ones fit these prompts better, and other kinds of work worse.

Usage: python scripts/train_prior.py DATA
"""

import sys
from collections.abc import Sequence

import msgspec
import numpy as np
from sklearn.linear_model import Ridge
from train_default_grader import scored_essays

from feedback_engine.grading import FEATURES, Evidence
from feedback_engine.grading.prior import PRIOR_FILE
from feedback_engine.grading.scorer import Term
from feedback_engine.storage import write_atomically

ROOTS = ("characters", "word_types", "advanced_words", "clean_length", "well_divided_length")
AS_THEY_ARE = (
    *("log_vocabulary", "log_sentences", "vocabulary_richness", "word_rarity"),
    *("root_spelling_rate", "root_grammar_rate", "well_marked_share", "rambling_share"),
    *("position", "log_reasons", "other_side", "conclusion"),
)
PENALTY = 10
REACH = 2
"""How many times the greatest value here a feature may count for: some tasks are longer."""


def fit(evidence: Sequence[Evidence], scores: Sequence[float], prompts: Sequence[str]) -> None:
    powers = dict.fromkeys(ROOTS, 0.5) | dict.fromkeys(AS_THEY_ARE, 1.0)
    values = np.array([[one.features[name] for name in powers] for one in evidence])
    table = np.column_stack([values ** np.array([*powers.values()]), scores])
    for prompt in set(prompts):
        own = np.array(prompts) == prompt
        table[own] -= table[own].mean(axis=0)
    rows, spreads = table[:, :-1], table[:, :-1].std(axis=0)
    slopes = Ridge(PENALTY * len(rows)).fit(rows / spreads, table[:, -1]).coef_ / spreads
    slopes /= (rows @ slopes).std()
    terms = [
        Term(name, FEATURES[name].aspect or name, 0, round(high, 2), round(slope, 5), power)
        for (name, power), high, slope in zip(
            powers.items(), (REACH * values.max(axis=0)).tolist(), slopes.tolist(), strict=True
        )
    ]
    lines = b",\n".join(map(msgspec.json.encode, terms))
    write_atomically(PRIOR_FILE, b"[\n" + lines + b"\n]\n")


if __name__ == "__main__":
    fit(*scored_essays(sys.argv[1]))
