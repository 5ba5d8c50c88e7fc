"""An essay as a path through its own LSA space: a window of words slides along it."""

from collections.abc import Sequence

import numpy as np

from feedback_engine.arrays import unit_rows
from feedback_engine.coherence import spatial
from feedback_engine.lsa import LsaSpace, TfIdf

WIDTH = 40
STEP = 20
DIMENSIONS = 5
_FEWEST_WINDOWS = 4
_MOST_WINDOWS = 60

STATISTICS = {
    "neighbour_cosine": "Mean cosine between neighbouring windows",
    "neighbour_distance": "Mean distance between neighbouring windows",
    "pairwise_cosine": "Mean cosine between any two windows",
    "pairwise_distance": "Mean distance between any two windows",
    "diameter": "Greatest distance between two windows",
    "clark_evans": "Clark and Evans's ratio of nearest-neighbour distances",
    "nearest_distribution": "Share of windows whose nearest neighbour is within the mean distance",
    "standard_distance": "Root mean square distance of the windows from their centre",
    "relative_distance": "Standard distance over the greatest distance from the centre",
    "morans_i": "Moran's I between neighbouring windows",
    "gearys_c": "Geary's C between neighbouring windows",
    "getis_ord_g": "Getis and Ord's G on TF-IDF, for windows closer than the mean distance",
}


def window_statistics(
    terms: Sequence[str | None], width: int = WIDTH, step: int = STEP
) -> dict[str, float]:
    """`terms` has an entry a word: its base form, or None for a function word."""
    windows = _slide(terms, width, step)
    if len(windows) < 2:
        return dict.fromkeys(STATISTICS, 0.0)
    weights = unit_rows(TfIdf.fit(windows).weigh(windows))
    points = LsaSpace.fit(weights, DIMENSIONS).project(weights)
    between, cosine = spatial.distances(points), weights @ weights.T
    nearest = spatial.nearest_distances(between)
    pairs = ~np.eye(len(points), dtype=bool)
    neighbours = np.eye(len(points), k=1) + np.eye(len(points), k=-1)
    close = pairs & (between <= between[pairs].mean() + 1e-9)
    statistics = {
        "neighbour_cosine": cosine.diagonal(1).mean(),
        "neighbour_distance": between.diagonal(1).mean(),
        "pairwise_cosine": cosine[pairs].mean(),
        "pairwise_distance": between[pairs].mean(),
        "diameter": between.max(),
        "clark_evans": spatial.clark_evans(nearest),
        "nearest_distribution": spatial.nearest_distribution(nearest),
        "standard_distance": spatial.standard_distance(points),
        "relative_distance": spatial.relative_distance(points),
        "morans_i": spatial.morans_i(points, neighbours),
        "gearys_c": spatial.gearys_c(points, neighbours),
        "getis_ord_g": spatial.getis_ord_g(weights, close.astype(float)),
    }
    return {name: round(float(value), 4) for name, value in statistics.items()}


def _slide(terms: Sequence[str | None], width: int, step: int) -> list[list[str]]:
    """Windows shrink for a short text and grow for a long one, to keep their number in bounds."""
    narrowest = len(terms) / (width + step * (_MOST_WINDOWS - 1))
    widest = len(terms) / (width + step * (_FEWEST_WINDOWS - 1))
    zoom = min(max(1.0, narrowest), widest)
    width, step = max(1, int(width * zoom)), max(1, int(step * zoom))
    spans = (terms[start : start + width] for start in range(0, len(terms) - width + 1, step))
    return [window for span in spans if (window := [term for term in span if term])]
