"""Boil a long vector down to one feature: the score that a ridge regression predicts from it.

The model on top must learn how far to trust that feature on unseen work, so in training it gets
each essay's prediction from a ridge that never saw the essay (Wolpert 1992).
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse

from feedback_engine.arrays import Numbers
from feedback_engine.grading.evidence import Vector
from feedback_engine.grading.scorer import Signal

Groups = NDArray[np.intp]

FEWEST_WRITERS = 3
"""An n-gram that fewer essays have gets no weight, so no one's wording can be read back."""

_BATCH = 2000
_PENALTIES = (0.1, 0.3, 1.0, 3.0, 10.0)
_COMMON = 0.04


def fit_signals(
    vectors: Sequence[Vector], scores: Numbers, groups: Groups | None, dimensions: int | None = None
) -> tuple[list[Signal], Numbers]:
    """A signal for each column of `scores`, and its held-out predictions.

    Each row is held out alone, or with its group. With `dimensions`, the regression is in an LSA
    space of that size. Large tables are fitted in batches and averaged (Zhang et al. 2013).
    """
    matrix = _matrix(vectors)
    writers = np.bincount(matrix.indices, minlength=matrix.shape[1])
    matrix.data[(writers < FEWEST_WRITERS)[matrix.indices]] = 0
    matrix.eliminate_zeros()
    count = -(-len(vectors) // _BATCH)
    weights, intercepts = np.zeros((matrix.shape[1], scores.shape[1])), np.zeros(scores.shape[1])
    held_out = np.zeros_like(scores)
    for batch in (np.arange(first, len(vectors), count) for first in range(count)):
        rows, mean = matrix[batch], scores[batch].mean(axis=0)
        within = None if groups is None else groups[batch]
        duals, errors = _ridge(_gram(rows), scores[batch] - mean, within, dimensions)
        slopes = rows.T @ duals
        intercept = mean - rows.mean(axis=0) @ slopes
        predicted = matrix @ slopes.astype(np.float32) + intercept
        predicted[batch] = scores[batch] - errors
        held_out += predicted / count
        weights += slopes / count
        intercepts += intercept / count
    return [_signal(*pair) for pair in zip(weights.T, intercepts, strict=True)], held_out


def _matrix(vectors: Sequence[Vector]) -> sparse.csr_array:
    places, values = zip(*(vector.entries() for vector in vectors), strict=True)
    starts = np.cumsum([0, *map(len, places)], dtype=np.int32)
    shape = (len(vectors), vectors[0].size)
    return sparse.csr_array((np.concatenate(values), np.concatenate(places), starts), shape=shape)


def _gram(rows: sparse.csr_array) -> Numbers:
    """Products of the centred rows. Common columns go through BLAS, many times faster."""
    common = np.bincount(rows.indices, minlength=rows.shape[1]) > _COMMON * rows.shape[0]
    dense, rare = rows[:, common].toarray(), rows[:, ~common]
    gram: Numbers = (dense @ dense.T + (rare @ rare.T).toarray()).astype(float)
    gram -= gram.mean(axis=0)
    gram -= gram.mean(axis=1, keepdims=True)
    return gram


def _ridge(
    gram: Numbers, targets: Numbers, groups: Groups | None, dimensions: int | None
) -> tuple[Numbers, Numbers]:
    """Dual weights and held-out errors, at the penalty that makes those errors least.

    With G = (K + penalty I)^-1, less its constant part since the intercept is free, the errors
    on a held-out set S are G[S, S]^-1 (G y)[S].
    """
    strengths, axes = linalg.eigh(gram.astype(np.float32), driver="evd")
    strengths, axes = strengths.clip(0).astype(float), axes.astype(float)
    typical = strengths.mean() or 1.0
    if dimensions:
        strengths[:-dimensions] = 0
    rotated = axes.T @ targets
    trials = []
    for penalty in _PENALTIES:
        inverse = 1 / (strengths + penalty * typical)
        intercept = 1 / (len(gram) * penalty * typical)
        duals = axes @ (inverse[:, None] * rotated)
        errors = duals / (axes**2 @ inverse - intercept)[:, None]
        for group in () if groups is None else np.unique(groups):
            members = groups == group
            block = (axes[members] * inverse) @ axes[members].T - intercept
            errors[members] = np.linalg.solve(block, duals[members])
        in_space = axes @ ((inverse * (strengths > 1e-4 * typical))[:, None] * rotated)
        trials.append((in_space, errors))
    return min(trials, key=lambda trial: float((trial[1] ** 2).sum()))


def _signal(weights: Numbers, intercept: float) -> Signal:
    unit = float(np.abs(weights).max()) or 1.0
    return Signal(float(intercept), unit, (weights / unit).astype("<f2").tobytes())
