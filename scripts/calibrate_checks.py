"""Fit the logistic models of the paraphrase checks, and write rules/paraphrase/weights.json.

    PYTHONPATH=benchmarks python scripts/calibrate_checks.py DATA [MODEL...]

None of the examples trained the entailment model's adapter. The first two models choose what the
entailment model reads, so they are fitted first. The others accuse: each one's intercept is moved
until, under cross-validation, only the allowed share of its correct suspects is flagged.
"""

import argparse
import json
from functools import partial
from pathlib import Path

import calibration_examples as examples
import numpy as np
from calibration_examples import Example
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from feedback_engine.degree import SURE
from feedback_engine.reasoning.paraphrase.calibration import WEIGHTS, calibration, log_odds
from feedback_engine.storage import write_atomically

Model = dict[str, object]


def linear(table: np.ndarray, names: list[str], slopes: np.ndarray, intercept: float) -> Model:
    """A model of standardised signs, as one of the signs themselves."""
    slopes = slopes / StandardScaler().fit(table).scale_
    return {
        "intercept": round(float(intercept - slopes @ table.mean(axis=0)), 3),
        "weights": dict(zip(names, slopes.round(3).tolist(), strict=True)),
    }


def logistic(found: list[Example], false_alarms: float | None = None) -> Model:
    table, wrong = tabled(found)
    model = make_pipeline(StandardScaler(), LogisticRegression(C=0.3, max_iter=500))
    weighed = {"logisticregression__sample_weight": [each.weight for each in found]}
    shift = 0.0
    if false_alarms is not None:
        folds = {"groups": [each.group for each in found], "cv": GroupKFold(10), "params": weighed}
        scores = cross_val_predict(model, table, wrong, method="decision_function", **folds)
        threshold = np.quantile(scores[~wrong], 1 - false_alarms)
        shift, flagged = log_odds(SURE) - threshold, scores > threshold
        print(f"{flagged[wrong].sum()} of {wrong.sum()} errors flagged,", end=" ")
        print(f"and {flagged[~wrong].sum()} of {(~wrong).sum()} others")
    fitted = model.fit(table, wrong, **weighed)[-1]
    return linear(table, list(found[0].signs), fitted.coef_[0], fitted.intercept_[0] + shift)


def network(found: list[Example]) -> Model:
    table, wrong = tabled(found)
    model = MLPClassifier((12,), alpha=0.1, learning_rate_init=0.005, random_state=0)
    model.fit(StandardScaler().fit_transform(table), wrong)
    (inner, outer), (biases, (intercept,)) = model.coefs_, model.intercepts_
    units = [f"unit_{number}" for number in range(len(biases))]
    return {
        "intercept": round(float(intercept), 3),
        "weights": dict(zip(units, outer[:, 0].round(3).tolist(), strict=True)),
        "hidden": {
            unit: linear(table, list(found[0].signs), slopes, bias)
            for unit, slopes, bias in zip(units, inner.T, biases, strict=True)
        },
    }


def tabled(found: list[Example]) -> tuple[np.ndarray, np.ndarray]:
    table = np.array([list(each.signs.values()) for each in found], dtype=float)
    return table, np.array([each.is_wrong for each in found])


MODELS = {
    "likeness": (examples.like_a_lesson, network),
    "echo": (examples.echoing, logistic),
    "packs": (examples.against_the_packs, partial(logistic, false_alarms=0.05)),
    "self": (examples.against_the_essay, partial(logistic, false_alarms=0.0)),
    "passage": (examples.against_a_passage, partial(logistic, false_alarms=0.04)),
    "brief": (examples.against_a_brief_source, partial(logistic, false_alarms=0.05)),
}


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("models", nargs="*", default=MODELS)
    options = parser.parse_args()
    for name in options.models:
        gather, fit = MODELS[name]
        print(name, flush=True)
        model = fit(list(gather(options.data)))
        fitted = json.loads(WEIGHTS.read_bytes()) | {name: model}
        write_atomically(WEIGHTS, f"{json.dumps(fitted, indent=2)}\n".encode())
        calibration.cache_clear()


if __name__ == "__main__":
    main()
