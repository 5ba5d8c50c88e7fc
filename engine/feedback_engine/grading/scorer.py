"""Predicts one score column from evidence, and says what moved the prediction."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from feedback_engine.grading.evidence import Evidence, Numbers, Vector
from feedback_engine.grading.models import Model
from feedback_engine.grading.scale import Scale


class Signal(Struct, frozen=True):
    """A ridge regression that turns one of the evidence's vectors into a single feature."""

    intercept: float
    unit: float
    weights: bytes

    @property
    def size(self) -> int:
        return len(np.frombuffer(self.weights, "<f2"))

    def predict(self, vector: Vector) -> float:
        places, values = vector.entries()
        weights = np.frombuffer(self.weights, "<f2")[places].astype(float)
        return self.intercept + self.unit * float(weights @ values)


class Input(Struct, frozen=True):
    """A feature as it was in training. Values are held to that range, never extrapolated."""

    name: str
    aspect: str
    low: float
    high: float
    mean: float
    spread: float


class Scorer(Struct, frozen=True, kw_only=True):
    """The sum of `models`, stretched about `centre` to the spread of the human scores."""

    name: str
    scale: Scale
    inputs: tuple[Input, ...]
    signals: dict[str, Signal]
    models: tuple[Model, ...]
    centre: float
    stretch: float

    def estimate(self, evidence: Sequence[Evidence]) -> Numbers:
        """Unrounded scores, which may lie a little off either end of the scale."""
        return self._predict(self._rows(evidence))

    def explain(self, evidence: Evidence) -> tuple[float, dict[str, float]]:
        """The estimate for average work, and the points that each feature adds to it.

        The features move from their means to their values one by one, first to last and then
        last to first. For a lasso that is exact; otherwise it samples the Shapley values.
        """
        (row,) = self._rows([evidence])
        moved = np.tri(len(row) + 1, len(row), k=-1)
        forward, backward = self._predict(moved * row), self._predict((1 - moved) * row)
        points = (np.diff(forward) - np.diff(backward)) / 2
        names = (feature.name for feature in self.inputs)
        return float(forward[0]), dict(zip(names, points.tolist(), strict=True))

    def predictions(self, evidence: Evidence) -> dict[str, float]:
        """The features that this scorer makes of the evidence's vectors."""
        return {name: round(self._value(evidence, name), 6) for name in self.signals}

    def strangeness(self, evidence: Evidence) -> float:
        """The root mean square of the features' distances from their means, in deviations."""
        return float(np.sqrt(np.mean(np.append(self._rows([evidence]), 0) ** 2)))

    def rehearse(self) -> None:
        """Raise ValueError or IndexError now if the parts of a damaged file do not fit together."""
        self._predict(np.zeros((1, len(self.inputs))))
        weights = (np.frombuffer(signal.weights, "<f2") for signal in self.signals.values())
        if not all(np.isfinite(numbers).all() for numbers in weights):
            raise ValueError("a weight is not a number")
        if not self.models or any(one.spread <= 0 for one in self.inputs):
            raise ValueError("it has no model, or a feature with no spread")

    def _predict(self, rows: Numbers) -> Numbers:
        total: Numbers = np.sum([model.predict(rows) for model in self.models], axis=0)
        return self.centre + self.stretch * (total - self.centre)

    def _rows(self, evidence: Sequence[Evidence]) -> Numbers:
        values = [[self._value(one, feature.name) for feature in self.inputs] for one in evidence]
        return standardise(np.array(values), self.inputs)

    def _value(self, evidence: Evidence, name: str) -> float:
        if name in self.signals and name in evidence.vectors:
            return self.signals[name].predict(evidence.vectors[name])
        return evidence.features[name]


def standardise(values: Numbers, inputs: Sequence[Input]) -> Numbers:
    table = np.array([(one.low, one.high, one.mean, one.spread) for one in inputs])
    low, high, mean, spread = table.reshape(-1, 4).T
    standard: Numbers = (np.clip(values, low, high) - mean) / spread
    return standard
