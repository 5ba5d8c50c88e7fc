"""Fitted models as plain data, evaluated in NumPy. Each reads standardised features."""

from itertools import pairwise
from typing import Literal

import numpy as np
from msgspec import Struct

from feedback_engine.arrays import Numbers


class Linear(Struct, frozen=True, tag="linear"):
    intercept: float
    weights: tuple[float, ...]

    def predict(self, rows: Numbers) -> Numbers:
        total: Numbers = rows @ np.array(self.weights) + self.intercept
        return total


class Additive(Struct, frozen=True, tag="additive"):
    """A line for each feature that may bend at the mean and one deviation above it.

    `slopes` has all the features' slopes below the mean, then between the bends, then above.
    """

    intercept: float
    slopes: tuple[float, ...]

    def predict(self, rows: Numbers) -> Numbers:
        return Linear(self.intercept, self.slopes).predict(self.segments(rows))

    @staticmethod
    def segments(rows: Numbers) -> Numbers:
        return np.hstack([np.minimum(rows, 0), rows.clip(0, 1), np.maximum(rows - 1, 0)])


class MaximumEntropy(Struct, frozen=True, tag="maximum-entropy"):
    """A probability for each score, by softmax. It predicts the expected score."""

    scores: tuple[float, ...]
    logits: tuple[Linear, ...]

    def predict(self, rows: Numbers) -> Numbers:
        logits = np.column_stack([logit.predict(rows) for logit in self.logits])
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        expected: Numbers = odds @ np.array(self.scores) / odds.sum(axis=1)
        return expected


class Tree(Struct, frozen=True):
    """Nodes in depth-first order, so a left child follows its parent. A leaf's `right` is -1.

    `number` is a leaf's value, or the most that `column` may be for a row to go left.
    """

    column: tuple[int, ...]
    number: tuple[float, ...]
    right: tuple[int, ...]

    def __post_init__(self) -> None:
        size = len(self.right)
        downward = all(right == -1 or at < right < size for at, right in enumerate(self.right))
        if not (size and size == len(self.column) == len(self.number) and downward):
            raise ValueError("a tree's branches must lead down to its leaves")


class Trees(Struct, frozen=True, tag="trees"):
    """A sum of trees: a random forest, or gradient boosting."""

    intercept: float
    trees: tuple[Tree, ...]

    def predict(self, rows: Numbers) -> Numbers:
        starts = np.cumsum([0, *(len(tree.right) for tree in self.trees)])
        column = np.concatenate([tree.column for tree in self.trees])
        number = np.concatenate([tree.number for tree in self.trees])
        right = np.concatenate([tree.right for tree in self.trees])
        root = np.concatenate([np.full(end - start, start) for start, end in pairwise(starts)])
        nodes = np.tile(starts[:-1], (len(rows), 1))
        while (branching := right[nodes] >= 0).any():
            goes_left = np.take_along_axis(rows, column[nodes], axis=1) <= number[nodes]
            below = np.where(goes_left, nodes + 1, root[nodes] + right[nodes])
            nodes = np.where(branching, below, nodes)
        total: Numbers = number[nodes].sum(axis=1) + self.intercept
        return total


Model = Linear | Additive | MaximumEntropy | Trees
ModelName = Literal["lasso", "maxent", "forest", "boosting"]
