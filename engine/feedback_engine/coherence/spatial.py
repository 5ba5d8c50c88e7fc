"""Statistics of a point pattern, a row a point. Those of one variable are averaged over axes."""

import numpy as np

from feedback_engine.arrays import Numbers

_NEGLIGIBLE = 1e-12


def distances(points: Numbers) -> Numbers:
    """The Euclidean distance between every two points."""
    between: Numbers = np.linalg.norm(points[:, None] - points[None], axis=-1)
    return between


def nearest_distances(between: Numbers) -> Numbers:
    """How far each point is from its nearest neighbour."""
    nearest: Numbers = np.sort(between, axis=1)[:, 1]
    return nearest


def clark_evans(nearest: Numbers) -> float:
    """Clark and Evans (1954), for N points in a unit area: R = 2 sqrt(N) mean(nearest)."""
    return float(2 * np.sqrt(len(nearest)) * nearest.mean())


def nearest_distribution(nearest: Numbers) -> float:
    """The G function at the mean: the share of points whose nearest neighbour is no further."""
    return float((nearest <= nearest.mean() + _NEGLIGIBLE).mean())


def standard_distance(points: Numbers) -> float:
    """Bachi (1963): the root mean square distance from the mean centre."""
    return float(np.sqrt(points.var(axis=0).sum()))


def relative_distance(points: Numbers) -> float:
    """The standard distance over the greatest distance from the mean centre."""
    furthest = float(np.linalg.norm(points - points.mean(axis=0), axis=1).max())
    return standard_distance(points) / furthest if furthest > _NEGLIGIBLE else 0.0


def morans_i(points: Numbers, weights: Numbers) -> float:
    """Moran (1950): I = N / W * sum(w_ij z_i z_j) / sum(z_i^2), z the deviation from the mean."""
    z = points - points.mean(axis=0)
    products = (z * (weights @ z)).sum(axis=0)
    return _mean_ratio(len(z) * products, weights.sum() * (z**2).sum(axis=0), otherwise=0.0)


def gearys_c(points: Numbers, weights: Numbers) -> float:
    """Geary (1954): C = (N - 1) / 2W * sum(w_ij (x_i - x_j)^2) / sum(z_i^2)."""
    z = points - points.mean(axis=0)
    differences = np.tensordot(weights, (z[:, None] - z[None]) ** 2)
    spread = 2 * weights.sum() * (z**2).sum(axis=0)
    return _mean_ratio((len(z) - 1) * differences, spread, otherwise=1.0)


def getis_ord_g(values: Numbers, weights: Numbers) -> float:
    """Getis and Ord (1992): G = sum(w_ij x_i x_j) / sum(x_i x_j) over i != j, for x >= 0."""
    near = (values * (weights @ values)).sum(axis=0)
    return _mean_ratio(near, values.sum(axis=0) ** 2 - (values**2).sum(axis=0), otherwise=0.0)


def _mean_ratio(above: Numbers, below: Numbers, otherwise: float) -> float:
    """The mean over the axes on which the ratio is defined."""
    defined = below > _NEGLIGIBLE
    return float((above[defined] / below[defined]).mean()) if defined.any() else otherwise
