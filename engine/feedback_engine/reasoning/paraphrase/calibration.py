"""Logistic models that turn the signs of a clash into its probability.

scripts/calibrate_checks.py fits them.
"""

import math
from collections.abc import Mapping
from functools import cache

import msgspec
from msgspec import Struct

from feedback_engine.storage import RULES

WEIGHTS = RULES / "paraphrase" / "weights.json"
_FLOOR = 1e-3

Signs = Mapping[str, float]


class Logistic(Struct, frozen=True):
    intercept: float
    weights: dict[str, float]
    hidden: dict[str, "Logistic"] = {}
    """Rectified units that the weights may name, where signs only mean something together."""

    def probability(self, signs: Signs) -> float:
        units = {name: max(0.0, unit._total(signs)) for name, unit in self.hidden.items()}
        return round((1 + math.tanh(self._total({**signs, **units}) / 2)) / 2, 4)

    def _total(self, signs: Signs) -> float:
        return self.intercept + sum(weight * signs[name] for name, weight in self.weights.items())


@cache
def calibration(name: str) -> Logistic:
    return msgspec.json.decode(WEIGHTS.read_bytes(), type=dict[str, Logistic])[name]


def log_odds(probability: float) -> float:
    return math.log((probability + _FLOOR) / (1 - probability + _FLOOR))
