"""Copies and near copies among training essays, which would otherwise vouch for each other."""

from collections.abc import Sequence
from zlib import crc32

import msgspec
import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from feedback_engine.arrays import Numbers
from feedback_engine.grading.evidence import Evidence

_SKETCH = 2048
_NEAR_COPY = 0.65
"""The cosine of two essays' sets of words and word pairs. Classmates' is about 0.2."""
_BLOCK = 1000


def without_copies(evidence: Sequence[Evidence], table: Numbers) -> dict[int, int]:
    """The rows to learn from, each with a number that it shares with its near copies.

    Of copies with the same scores one stays. Those marked differently, as drafts are, all stay.
    The rows come in an order of their own, so the order in which they were given changes nothing.
    """
    order = sorted(range(len(evidence)), key=lambda row: _key(evidence[row], table[row]))
    sketches = np.array([_sketch(evidence[row]) for row in order])
    blocks = (sketches[first : first + _BLOCK] for first in range(0, len(order), _BLOCK))
    alike = sparse.vstack([sparse.csr_array(block @ sketches.T > _NEAR_COPY) for block in blocks])
    originals = connected_components(alike, directed=False)[1].tolist()
    kept = {(one, *table[row]): row for one, row in zip(originals, order, strict=True)}
    return {row: original for (original, *_), row in kept.items()}


def _key(evidence: Evidence, scores: Numbers) -> tuple[bytes, list[float]]:
    return msgspec.msgpack.encode(evidence, order="sorted"), scores.tolist()


def _sketch(evidence: Evidence) -> Numbers:
    """Hashed terms folded into fewer places, with signs, which keeps cosines (Charikar 2002).

    A report's evidence has no terms, so its features stand in: a copy has the same values.
    """
    if wording := evidence.vectors.get("wording_prediction"):
        places = wording.entries()[0]
    else:
        places = np.array(
            [crc32(repr(one).encode()) for one in evidence.features.items() if one[1]]
        )
    signs = np.where(places // _SKETCH % 2, 1, -1)
    sketch = np.bincount(places % _SKETCH, signs, _SKETCH).astype(np.float32)
    return np.asarray(sketch / (np.linalg.norm(sketch) or 1))
