"""Predicts one score column from evidence, and says what moved the prediction."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from feedback_engine.arrays import Numbers
from feedback_engine.grading.evidence import Evidence, Vector
from feedback_engine.grading.regressors import Model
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


class Term(Struct, frozen=True, omit_defaults=True):
    """Points for one feature, held from `low` to `high`: slope * (feature ** power - mean)."""

    name: str
    aspect: str
    low: float
    high: float
    slope: float
    power: float = 1.0
    mean: float = 0.0

    def points(self, features: Mapping[str, float]) -> float:
        """A feature that was not measured earns what it did on average."""
        if self.name not in features:
            return 0.0
        value = min(max(features[self.name], self.low), self.high)
        return self.slope * (math.pow(value, self.power) - self.mean)

    def fitted(self, factor: float, evidence: Sequence[Evidence]) -> "Term":
        """That many times as steep, and giving no points to the average of these essays."""
        mean = np.mean([replace(self, slope=1).points(one.features) for one in evidence])
        return replace(self, slope=float(factor * self.slope), mean=self.mean + float(mean))


class Scorer(Struct, frozen=True, kw_only=True):
    """The sum of `prior` and `models`, stretched about `centre` to the human scores' spread."""

    name: str
    scale: Scale
    inputs: tuple[Input, ...]
    signals: dict[str, Signal]
    models: tuple[Model, ...]
    centre: float
    stretch: float
    prior: tuple[Term, ...] = ()

    @property
    def features(self) -> tuple[Input | Term, ...]:
        return (*self.inputs, *self.prior)

    def estimate(self, evidence: Sequence[Evidence]) -> Numbers:
        """Unrounded scores, which may lie a little off either end of the scale."""
        known = [sum(term.points(one.features) for term in self.prior) for one in evidence]
        estimates: Numbers = self._predict(self._rows(evidence)) + self.stretch * np.array(known)
        return estimates

    def explain(self, evidence: Evidence) -> tuple[float, dict[str, float]]:
        """The estimate for average work, and the points that each aspect adds to it.

        The features move from their means to their values one by one, first to last and then
        last to first. For a lasso that is exact; otherwise it samples the Shapley values.
        """
        (row,) = self._rows([evidence])
        moved = np.tri(len(row) + 1, len(row), k=-1)
        forward, backward = self._predict(moved * row), self._predict((1 - moved) * row)
        moves = ((np.diff(forward) - np.diff(backward)) / 2).tolist()
        moves += [self.stretch * term.points(evidence.features) for term in self.prior]
        points: defaultdict[str, float] = defaultdict(float)
        for feature, move in zip(self.features, moves, strict=True):
            points[feature.aspect] += move
        return float(forward[0]), points

    def predictions(self, evidence: Evidence) -> dict[str, float]:
        """The features that this scorer makes of the evidence's vectors."""
        return {n: round(one.predict(evidence.vectors[n]), 6) for n, one in self.signals.items()}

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
        if not all(0 <= one.low <= one.high and 0 < one.power <= 1 for one in self.prior):
            raise ValueError("a term of its prior is out of range")

    def _predict(self, rows: Numbers) -> Numbers:
        total: Numbers = np.sum([model.predict(rows) for model in self.models], axis=0)
        return self.centre + self.stretch * (total - self.centre)

    def _rows(self, evidence: Sequence[Evidence]) -> Numbers:
        values = [[self._value(one, feature) for feature in self.inputs] for one in evidence]
        return standardise(np.array(values), self.inputs)

    def _value(self, evidence: Evidence, feature: Input) -> float:
        if feature.name in self.signals and feature.name in evidence.vectors:
            return self.signals[feature.name].predict(evidence.vectors[feature.name])
        return evidence.features.get(feature.name, feature.mean)


def standardise(values: Numbers, inputs: Sequence[Input]) -> Numbers:
    table = np.array([(one.low, one.high, one.mean, one.spread) for one in inputs])
    low, high, mean, spread = table.reshape(-1, 4).T
    standard: Numbers = (np.clip(values, low, high) - mean) / spread
    return standard
