"""Graded decks in a latent space, and the grade that they give another."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike

from feedback_engine.arrays import Numbers, cosines
from feedback_engine.errors import InputError
from feedback_engine.lsa import LsaSpace

Method = Literal["neighbours", "cosine"]

NEIGHBOURS = 3
_DIMENSIONS: dict[Method, int] = {"neighbours": 4, "cosine": 8}
"""The paper's best settings."""


class DeckSpace:
    """The truncated SVD A = U S V' of the references' levels. A deck q is placed at q' U S^-1."""

    def __init__(
        self,
        levels: ArrayLike,
        grades: Sequence[str],
        method: Method = "neighbours",
        dimensions: int | None = None,
        neighbours: int = NEIGHBOURS,
    ) -> None:
        if method not in get_args(Method):
            raise InputError(f'"{method}" is not a method. Choose "neighbours" or "cosine".')
        if neighbours < 1 or (dimensions is not None and dimensions < 1):
            raise InputError("The numbers of neighbours and of dimensions must be at least 1.")
        self._grades, self._method = grades, method
        self._voters = neighbours if method == "neighbours" else 1
        self.space = LsaSpace.fit(np.asarray(levels, float), dimensions or _DIMENSIONS[method])
        self.places = self.place(levels)

    def place(self, levels: ArrayLike) -> Numbers:
        return self.space.project(np.asarray(levels, float)) / self.space.singular_values

    def distances(self, levels: ArrayLike) -> Numbers:
        return np.asarray(np.linalg.norm(self.places - self.place(levels), axis=1)).round(9)

    def similarities(self, levels: ArrayLike) -> Numbers:
        return cosines(self.places, self.place(levels)[None])[:, 0].round(9)

    def ranking(self, levels: ArrayLike) -> list[int]:
        """The references' positions, the nearest first."""
        is_cosine = self._method == "cosine"
        far = -self.similarities(levels) if is_cosine else self.distances(levels)
        return [int(at) for at in np.argsort(far, kind="stable")]

    def grade(self, levels: ArrayLike) -> str:
        """The commonest grade among the nearest, and in a tie the nearer one.

        References in the very same place as the deck are never outvoted by others.
        """
        voters, distances = self.ranking(levels)[: self._voters], self.distances(levels)
        voters = [at for at in voters if distances[at] == 0] or voters
        return Counter(self._grades[at] for at in voters).most_common(1)[0][0]
