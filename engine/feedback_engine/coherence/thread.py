"""The thread of an essay: how its sentences' meanings follow from one another."""

from collections.abc import Sequence

import numpy as np

from feedback_engine.arrays import Numbers, cosines
from feedback_engine.logistic import probability

FEWEST_SENTENCES = 4

_REACH = 3
_FULL_LINK = 0.55
_PASSAGE = 150
_LOOSE_LINK, _LOOSE_SEAM = 0.12, 0.17
_FEWEST_PARTS, _MOST_PARTS, _SHORTEST_PART = 4, 12, 400


def thread_score(vectors: Numbers) -> float:
    """The geometric mean of two numbers in [0, 1], over passages of bounded length.

    Linkage: how like each sentence is to the likest of the three before it.
    Order: how sure it is that like sentences stand closer together than chance would put them.
    """
    passages = np.array_split(vectors, -(-len(vectors) // _PASSAGE))
    linkage = np.clip(links(vectors).mean() / _FULL_LINK, 0, 1)
    order = np.mean([probability(mantel_z(one @ one.T) / 2 - 0.5) for one in passages])
    return float(np.sqrt(linkage * order))


def links(vectors: Numbers) -> Numbers:
    """For each sentence but the first, its greatest cosine with one of the three before it."""
    best = np.full(len(vectors), -1.0)
    for gap in range(1, _REACH + 1):
        best[gap:] = np.maximum(best[gap:], (vectors[gap:] * vectors[:-gap]).sum(axis=1))
    return best[1:]


def mantel_z(similarity: Numbers) -> float:
    """Mantel (1967): the correlation of similarity with nearness in the text, 1 / |i - j|, in
    standard deviations of that correlation over all orders of the sentences.
    """
    count = len(similarity)
    gaps = np.abs(np.subtract.outer(np.arange(count), np.arange(count)))
    alike, near = _u_centred(similarity), _u_centred(1 / np.maximum(gaps, 1))
    norm = np.linalg.norm(alike) * np.linalg.norm(near)
    correlation = (alike * near).sum() / norm if norm > 1e-6 else 0
    return float(correlation * np.sqrt(count * (count - 3) / 2))


def seams(vectors: Numbers) -> list[int]:
    """Sentences at which the subject changes outright, the sharpest change first.

    The sentence is unlike those before it, and so are the next two: one odd remark is no break.
    """
    link = np.concatenate([[1], links(vectors)])
    across = {
        at: (vectors[at : at + _REACH] @ vectors[max(0, at - _REACH) : at].T).max()
        for at in np.flatnonzero(link < _LOOSE_LINK).tolist()
        if 2 <= at < len(vectors) - 1
    }
    return sorted((at for at in across if across[at] < _LOOSE_SEAM), key=lambda at: across[at])


def unity(vectors: Numbers, lengths: Sequence[int]) -> float:
    """The mean cosine of the less alike half of the pairs of a text's parts. `lengths` are in
    characters. It is 1 for a text too short to have four parts.
    """
    sizes = np.array(lengths)
    count = min(_MOST_PARTS, sizes.sum() // _SHORTEST_PART)
    owners = (sizes.cumsum() - sizes / 2) * count // max(1, sizes.sum())
    parts = np.array(
        [sizes[owners == part] @ vectors[owners == part] for part in sorted({*owners})]
    )
    if len(parts) < _FEWEST_PARTS:
        return 1.0
    alike = np.sort(cosines(parts, parts)[np.triu_indices(len(parts), 1)])
    return float(alike[: (len(alike) + 1) // 2].mean())


def _u_centred(matrix: Numbers) -> Numbers:
    """Székely and Rizzo (2014): take out what is due to a sentence being like all the others."""
    count, off_diagonal = len(matrix), 1 - np.eye(len(matrix))
    sums = (matrix * off_diagonal).sum(axis=1) / (count - 2)
    centred: Numbers = (matrix - sums - sums[:, None] + sums.sum() / (count - 1)) * off_diagonal
    return centred
